"""From what `steady` would like to do to what the rules offer."""

from collections.abc import Iterable

from tabletop.rules.decision import Decision
from tabletop.rules.moves import Move


def first_offered(decision: Decision, wishes: Iterable[Move]) -> Move | None:
    return next((move for move in wishes if move in decision.moves), None)
