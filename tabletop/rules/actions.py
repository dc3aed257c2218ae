"""What each of a turn's actions is made of."""

from collections.abc import Callable, Iterable, Mapping
from typing import Generic, TypeVar

from msgspec import Struct

from tabletop.rules.decision import Flow, Offer
from tabletop.rules.moves import Move, Refusal

T = TypeVar("T")


class Action(Struct, Generic[T], frozen=True):
    """`T` is whatever the game knows about the one who acts.

    `check` also answers a move that names no piece, with the reason why the whole action is barred.
    """

    candidates: Callable[[T], Iterable[Move]]
    check: Callable[[T, Move], Refusal | None]
    perform: Callable[[T, Move], Flow]


def offer_actions(
    actions: Mapping[str, Action[T]],
    actor: T,
    end_turn: Move,
    refuse_verb: Callable[[T, Move], Refusal],
    worth_listing: Iterable[str] | None = None,
) -> Offer:
    """The actions by their verbs, and then the end of the turn. A verb not worth listing is still checked."""

    def legal_moves() -> list[Move]:
        moves = []
        for verb in actions if worth_listing is None else worth_listing:
            action = actions[verb]
            for move in action.candidates(actor):
                if action.check(actor, move) is None:
                    moves.append(move)
        moves.append(end_turn)
        return moves

    def check(move: Move) -> Refusal | None:
        if action := actions.get(move.verb):
            return action.check(actor, move)
        return None if move.verb == end_turn.verb else refuse_verb(actor, move)

    return Offer(legal_moves, check, are_checked=True)
