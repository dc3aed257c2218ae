"""What a flow yields when someone must choose."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterable, Sequence
from typing import TYPE_CHECKING, TypeAlias, TypeVar

from msgspec import Struct

from tabletop.rules.moves import Move, Refusal

if TYPE_CHECKING:
    from tabletop.rules.picking import Picking

T = TypeVar("T")

Check: TypeAlias = Callable[[Move], Refusal | None]
Asking: TypeAlias = Generator["Decision", Move, T]
"""A rule that may stop to ask, and then gives a `T`."""
Flow: TypeAlias = Asking[None]


class Offer(Struct):
    """Candidate moves, and the one check that decides between them. Neither changes anything."""

    candidates: Callable[[], Iterable[Move]]
    check: Check
    are_checked: bool = False  # whether `candidates` has itself put them to that check
    _moves: tuple[Move, ...] | None = None

    @property
    def moves(self) -> tuple[Move, ...]:
        if self._moves is None:
            moves, check = self.candidates(), self.check
            self._moves = tuple(
                moves if self.are_checked else [move for move in moves if check(move) is None]
            )
        return self._moves


class Decision(Struct):
    seat: int
    topic: str  # what kind of question it is, for bots and tables
    prompt: str
    rule: str
    offer: Offer
    # Only a flow that has changed nothing yet may offer asides, as the aside's flow replaces it.
    aside_offer: Offer | None = None
    suggested: Move | None = None
    picking: Picking | None = None
    restate: Callable[[], Decision] | None = None  # see `ask_privately`

    @property
    def moves(self) -> tuple[Move, ...]:
        return self.offer.moves

    @property
    def asides(self) -> tuple[Move, ...]:
        return self.aside_offer.moves if self.aside_offer else ()


def one_of(
    moves: Sequence[Move], *, topic: str, prompt: str, refusal: Refusal, suggested: Move | None = None
) -> Decision:
    """Anything but `moves` gets `refusal`."""
    offer = Offer(lambda: moves, lambda move: None if move in moves else refusal)
    return Decision(moves[0].seat, topic, prompt, refusal.rule, offer, suggested=suggested)


def choose(
    moves: Sequence[Move], *, topic: str, prompt: str, refusal: Refusal, suggested: Move | None = None
) -> Asking[Move]:
    """Ask for one of `moves`, unless there is only one."""
    if len(moves) == 1:
        return moves[0]
    return (yield one_of(moves, topic=topic, prompt=prompt, refusal=refusal, suggested=suggested))


def ask_privately(state_question: Callable[[], Decision]) -> Asking[Move]:
    """Ask about cards that another seat may imagine otherwise: a re-deal states the question afresh.

    It is asked even if it has one answer, as skipping it would tell the others so.
    """
    decision = state_question()
    decision.restate = state_question
    return (yield decision)


def no_questions() -> Flow:
    """The flow of a rule that has already done all that it does."""
    yield from ()
