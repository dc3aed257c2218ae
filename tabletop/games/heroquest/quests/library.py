"""Where a match gets its quest: the campaign or the seed."""

from dataclasses import replace
from functools import cache

from tabletop.assets import BOARDS
from tabletop.games.heroquest.content import Content
from tabletop.games.heroquest.loading import load_content
from tabletop.games.heroquest.quests.check import faults
from tabletop.games.heroquest.quests.ingredients import Ingredients
from tabletop.games.heroquest.quests.quest import Quest
from tabletop.games.heroquest.quests.reader import read_quest
from tabletop.games.heroquest.quests.stocking import random_quest
from tabletop.rules.chance import Chance
from tabletop.rules.edition import Edition
from tabletop.rules.files import ContentError, read_content

CAMPAIGN_LENGTH = 10
RANDOM = "random"
FOLDER = BOARDS / "heroquest" / "quests"


@cache
def campaign_quest(content: Content, number: int) -> Quest:
    """It is drawn on the box's board, and must still be possible on one that has been corrected."""
    box = _box()
    quest = read_quest(
        FOLDER / f"{number:02}.toml", replace(content, board=box.board, furniture=box.furniture)
    )
    if found := faults(quest, content):
        raise ContentError(*(f"quest {number}: {fault}" for fault in found))
    return quest


@cache
def _box() -> Content:
    return load_content(Edition(FOLDER.parent))


@cache
def _ingredients() -> Ingredients:
    return read_content(FOLDER / "random.toml", Ingredients)


def choose_quest(content: Content, which: int | str, difficulty: str, chance: Chance) -> Quest:
    if which == RANDOM:
        return random_quest(content, _ingredients(), difficulty, chance)
    if not 1 <= int(which) <= CAMPAIGN_LENGTH:
        raise ValueError(f"quest must be 1 to {CAMPAIGN_LENGTH}, {RANDOM} or a file's path, not {which}.")
    return campaign_quest(content, int(which))
