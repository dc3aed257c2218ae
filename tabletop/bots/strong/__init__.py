"""A partner that plans its turn: one `search`, with an `Outlook` from each game."""

from collections.abc import Callable
from typing import Any

from tabletop.bots.bot import Bot
from tabletop.bots.strong.outlook import Outlook
from tabletop.bots.strong.search import best_move
from tabletop.registry import Registry
from tabletop.rules.decision import Decision
from tabletop.rules.match import Match
from tabletop.rules.moves import Move

OUTLOOKS: Registry[Callable[[Any, Any, int], Outlook[Any, Any]]] = Registry(
    __name__,
    {
        "horrified": "horrified:TownOutlook",
        "heart-of-darkness": "heart_of_darkness:IslandOutlook",
        "heroquest": "heroquest:DungeonOutlook",
        "dark-venture": "dark_venture:VentureOutlook",
    },
)


class StrongBot(Bot):
    is_slow = True

    def _decide(self, match: Match[Any], decision: Decision) -> Move:
        outlook = _outlook(match, decision.seat)
        moves = outlook.first_moves(decision)
        return moves[0] if len(moves) == 1 else best_move(match, outlook, moves, self.chance)

    def _interrupt(self, match: Match[Any], decision: Decision, seat: int) -> Move | None:
        return _outlook(match, seat).interruption(decision)


def _outlook(match: Match[Any], seat: int) -> Outlook[Any, Any]:
    return OUTLOOKS[match.game.name](match.game.content, match.view(seat), seat)
