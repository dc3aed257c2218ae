"""From what `steady` would like to do to what the rules offer."""

from collections.abc import Iterable

from tabletop.rules.decision import Decision
from tabletop.rules.moves import Move
from tabletop.rules.picking import CONFIRM, PICK


def first_offered(decision: Decision, wishes: Iterable[Move]) -> Move | None:
    return next((move for move in wishes if move in decision.moves), None)


def as_suggested(decision: Decision) -> Move:
    if decision.picking is None:
        return decision.suggested or decision.moves[-1]
    picks = (Move(decision.seat, PICK, piece) for piece in decision.picking.suggestion())
    return first_offered(decision, [*picks, Move(decision.seat, CONFIRM)]) or decision.moves[-1]
