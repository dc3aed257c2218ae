"""The rules of each game."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any

from tabletop.assets import BOARDS
from tabletop.registry import Registry, deferred
from tabletop.rules.edition import Edition
from tabletop.rules.files import ContentError, Document, Report
from tabletop.rules.game import Game
from tabletop.rules.options import hint
from tabletop.rules.trial import failures

__all__ = ["GAMES", "QUEST_GAME", "check_corrections", "check_quest", "corrected_game", "game_named"]

GAMES: Registry[type[Game[Any, Any]]] = Registry(
    __name__,
    {
        "horrified": "horrified.game:Horrified",
        "heart-of-darkness": "heart_of_darkness.game:HeartOfDarkness",
        "heroquest": "heroquest.game:HeroQuest",
        "dark-venture": "dark_venture.game:DarkVenture",
    },
)
QUEST_GAME = "heroquest"  # the one for which people write quests
check_quest: Callable[..., Report] = deferred(__name__, "heroquest.quests.owned:check_quest")


@cache
def game_named(name: str) -> Game[Any, Any]:
    """As it is in the box."""
    if name not in GAMES:
        raise ValueError(f"There is no game {name!r}; {hint(name, GAMES)}")
    return GAMES[name].from_box()


@lru_cache(16)
def corrected_game(name: str, corrections: tuple[Document, ...]) -> Game[Any, Any]:
    """Raises a ContentError with every problem, which it lays to the last correction."""
    boxed = game_named(name)
    if not corrections:
        return boxed
    game = boxed.from_box(corrections)
    if found := failures(game):
        raise ContentError(
            *(f"{corrections[-1].name}: {game.title} could not be played: {each}" for each in found)
        )
    return game


def check_corrections(name: str, corrections: tuple[Document, ...]) -> Report:
    """The last of them, on top of the others."""
    try:
        game = corrected_game(name, corrections)
    except ContentError as error:
        return Report(error.problems)
    edition = Edition(BOARDS / name, corrections)
    edition.load(game.read_content)
    return Report([], edition.doubts())
