"""Where a match gets its quest: the campaign, the seed, or a file."""

from functools import cache
from pathlib import Path

from tabletop.assets import BOARDS
from tabletop.games.heroquest.content import Content
from tabletop.games.heroquest.quests.check import faults
from tabletop.games.heroquest.quests.ingredients import Ingredients
from tabletop.games.heroquest.quests.quest import Quest
from tabletop.games.heroquest.quests.reader import read_quest
from tabletop.games.heroquest.quests.stocking import random_quest
from tabletop.rules.chance import Chance
from tabletop.rules.files import ContentError, read_content

CAMPAIGN_LENGTH = 10
RANDOM = "random"
FOLDER = BOARDS / "heroquest" / "quests"


@cache
def campaign_quest(content: Content, number: int) -> Quest:
    return read_quest(FOLDER / f"{number:02}.toml", content)


@cache
def _ingredients() -> Ingredients:
    return read_content(FOLDER / "random.toml", Ingredients)


def quest_from_file(path: Path, content: Content) -> Quest:
    """Raises ContentError unless it can be read and finished."""
    quest = read_quest(path, content)
    if found := faults(quest, content):
        raise ContentError(*(f"{path.name}: {fault}" for fault in found))
    return quest


def choose_quest(content: Content, which: int | str, difficulty: str, chance: Chance) -> Quest:
    """Raises ValueError, with a line for each problem."""
    word = str(which).strip()
    if word.lower() == RANDOM:
        return random_quest(content, _ingredients(), difficulty, chance)
    if word.lstrip("-").isdecimal():
        if not 1 <= int(word) <= CAMPAIGN_LENGTH:
            raise ValueError(f"quest must be 1 to {CAMPAIGN_LENGTH}, {RANDOM} or a file's path, not {word}.")
        return campaign_quest(content, int(word))
    try:
        return quest_from_file(Path(word), content)
    except ContentError as error:
        raise ValueError(str(error)) from error
