"""A sensible partner: rules of thumb for each game, given only what the seat knows."""

from typing import Any, Protocol

from tabletop.bots.bot import Bot
from tabletop.registry import Registry
from tabletop.rules.decision import Decision
from tabletop.rules.match import Match
from tabletop.rules.moves import Move


class Habits(Protocol):
    def decide(self, content: Any, view: Any, decision: Decision) -> Move: ...

    def interrupt(self, content: Any, view: Any, decision: Decision, seat: int) -> Move | None: ...


HABITS: Registry[Habits] = Registry(
    __name__,
    {
        "horrified": "horrified",
        "heart-of-darkness": "heart_of_darkness",
        "heroquest": "heroquest",
        "dark-venture": "dark_venture",
    },
)


class SteadyBot(Bot):
    def _decide(self, match: Match[Any], decision: Decision) -> Move:
        return HABITS[match.game.name].decide(match.game.content, match.view(decision.seat), decision)

    def _interrupt(self, match: Match[Any], decision: Decision, seat: int) -> Move | None:
        return HABITS[match.game.name].interrupt(match.game.content, match.view(seat), decision, seat)
