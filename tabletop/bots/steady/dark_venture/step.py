"""One thing that a plan can do."""

from typing import NamedTuple

from tabletop.bots.steady.dark_venture.aims import Ticks
from tabletop.bots.steady.dark_venture.odds import Fight
from tabletop.rules.moves import Move


class Step(NamedTuple):
    """It may take several moves, of which `move` is the first."""

    move: Move
    uses: str  # what a plan can use only once: a card, a place or a kind of action
    worth: float = 0  # apart from quests, healing and the fight
    why: str = ""  # that worth in words, as in "for its scene"
    ticks: Ticks = ()
    ap: int = 1
    again: float = 0  # what is left of it for each time that the plan has tried it
    heals: float = 0
    fight: Fight | None = None  # `ticks` count only if it is won
    to: str = ""
    lays: str = ""
    gains: str = ""  # the item that it makes room for
