"""What a game gives the search."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar, Generic, NamedTuple, TypeVar

from tabletop.rules.decision import Decision
from tabletop.rules.moves import Move
from tabletop.rules.play import Outcome

S = TypeVar("S")
C = TypeVar("C")


class Worth(NamedTuple):
    now: float  # if the turn ended here
    to_come: float | None  # a guess at what the rest of the turn will add; None if nothing is left of it


class Throw(NamedTuple):
    """Faces that stand for every roll with the same effect."""

    chance: float
    faces: Sequence[str]


class Outlook(ABC, Generic[S, C]):
    """One seat's judgement, for one decision. Every state that it is shown is a view, or imagined."""

    beam: int  # how many lines of play are followed at once
    positions: ClassVar[int]  # the search begins no further action once it has played this many moves
    samples: ClassVar[int] = 1  # how many imagined matches try a move whose luck has no `throws`
    victory: ClassVar[float]  # what a win is worth; a loss is worth as much below nothing

    def __init__(self, content: C, view: S, seat: int) -> None:
        self.content, self.view, self.seat = content, view, seat

    @abstractmethod
    def moves(self, state: S, decision: Decision) -> Sequence[Move]:
        """The legal moves that are worth trying, for whoever decides. The likeliest is first."""

    def first_moves(self, decision: Decision) -> Sequence[Move]:
        """The same for the real decision. If there is only one, it is made without a search."""
        return self.moves(self.view, decision)

    @abstractmethod
    def is_pause(self, state: S, decision: Decision) -> bool:
        """Whether an action is over, so that the position can be judged."""

    @abstractmethod
    def judge(self, state: S) -> Worth: ...

    def judge_ending(self, state: S, outcome: Outcome) -> float:
        return self.victory if self.seat in outcome.winners else -self.victory

    def is_rest(self, move: Move) -> bool:
        """Whether the move is worth just what the position is now, and so need not be played."""
        return move.verb == "end-turn"

    def throws(self, state: S, move: Move) -> Sequence[Throw]:
        """Every way that the move's dice can fall, if that is known."""
        return ()

    def favour(self, move: Move) -> float:
        """What a first move is worth beyond what the search can see."""
        return 0.0

    def interruption(self, decision: Decision) -> Move | None:
        """An aside of this seat, on another's decision."""
        return None
