"""The one move out of turn: conceding."""

from functools import cache

from tabletop.games.dark_venture.state import World
from tabletop.rules.decision import Decision, Offer
from tabletop.rules.moves import CONCEDE, Move, Refusal

VERBS = frozenset({CONCEDE})
NOT_NOW = Refusal("DV-T02", "Answer the open question first; that is done between actions.")


def with_asides(state: World, decision: Decision) -> Decision:
    """Only for the first decision of a flow that has changed nothing yet."""
    decision.aside_offer = _concessions(len(state.players))
    return decision


@cache
def _concessions(players: int) -> Offer:
    return Offer(lambda: [Move(seat, CONCEDE) for seat in range(players)], lambda _: None)
