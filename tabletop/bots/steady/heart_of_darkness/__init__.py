"""How `steady` plays In the Heart of Darkness.

The way to win gives `aims`, and the creatures give `threats`. Both become `errands`, which `plans` fit
into the turn so that it ends out of `danger`. Cards that cost no action are `tricks`.
Every number that is a matter of judgement is in `weights`.
"""

from tabletop.bots.steady.heart_of_darkness.answers import answer
from tabletop.bots.steady.heart_of_darkness.survey import Survey
from tabletop.bots.steady.heart_of_darkness.talk import signal
from tabletop.games.heart_of_darkness.content import Content
from tabletop.games.heart_of_darkness.state import Island
from tabletop.rules.decision import Decision
from tabletop.rules.moves import Move


def decide(content: Content, view: Island, decision: Decision) -> Move:
    """A move of the deciding seat, or its signal or pointer."""
    return answer(Survey(content, view, view.players[decision.seat]), decision)


def interrupt(content: Content, view: Island, decision: Decision, seat: int) -> Move | None:
    """That seat's signal, while the next player is being picked."""
    return signal(Survey(content, view, view.players[seat]), decision) if decision.topic == "order" else None
