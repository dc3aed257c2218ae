"""What each of a turn's actions is made of."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic, TypeVar

from tabletop.rules.decision import Flow
from tabletop.rules.moves import Move, Refusal

T = TypeVar("T")


@dataclass(frozen=True)
class Action(Generic[T]):
    """`T` is whatever the game knows about the one who acts.

    `check` also answers a move that names no piece, with the reason why the whole action is barred.
    """

    candidates: Callable[[T], Iterable[Move]]
    check: Callable[[T, Move], Refusal | None]
    perform: Callable[[T, Move], Flow]
