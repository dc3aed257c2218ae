"""A move that has been weighed."""

from typing import NamedTuple

from tabletop.rules.moves import Move


class Option(NamedTuple):
    move: Move
    score: float  # in QP, against the other options of the same decision
    why: str  # for a player to read, as in "Heads for the Moth Inn, for Forty Winks"
