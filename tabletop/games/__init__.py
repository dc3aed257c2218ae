"""The rules of each game."""

from collections.abc import Callable
from functools import cache
from typing import Any

from tabletop.games.heart_of_darkness.game import HeartOfDarkness
from tabletop.games.heroquest.game import HeroQuest
from tabletop.games.horrified.game import Horrified
from tabletop.rules.game import Game
from tabletop.rules.options import hint

GAMES: dict[str, Callable[[], Game[Any, Any]]] = {
    Horrified.name: Horrified.from_box,
    HeartOfDarkness.name: HeartOfDarkness.from_box,
    HeroQuest.name: HeroQuest.from_box,
}


@cache
def game_named(name: str) -> Game[Any, Any]:
    if name not in GAMES:
        raise ValueError(f"There is no game {name!r}; {hint(name, GAMES)}")
    return GAMES[name]()
