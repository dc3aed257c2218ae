"""How `steady` plays Horrified."""

from tabletop.games.horrified.content import Content
from tabletop.games.horrified.state import State
from tabletop.rules.decision import Decision
from tabletop.rules.moves import Move


def decide(content: Content, view: State, decision: Decision) -> Move:
    return decision.suggested or decision.moves[-1]


def interrupt(content: Content, view: State, decision: Decision, seat: int) -> Move | None:
    return None
