"""What every bot does, and the simplest one."""

from abc import ABC, abstractmethod
from typing import Any

from tabletop.rules.chance import Chance
from tabletop.rules.decision import Decision
from tabletop.rules.match import Match
from tabletop.rules.moves import Move


class Bot(ABC):
    """A bot keeps nothing between calls but its own chance, and never reads the history."""

    is_slow = False  # a window must not wait for it

    def __init__(self, seed: int) -> None:
        self.chance = Chance.seeded(seed)

    def choose(self, match: Match[Any]) -> Move:
        """A move or an aside of the deciding seat."""
        if match.decision is None:
            raise ValueError("The game is over, so there is nothing to choose.")
        return self._decide(match, match.decision)

    def choose_aside(self, match: Match[Any], seat: int) -> Move | None:
        match.check_seat(seat)
        decision = match.decision
        if decision and any(aside.seat == seat for aside in decision.asides):
            return self._interrupt(match, decision, seat)
        return None

    @abstractmethod
    def _decide(self, match: Match[Any], decision: Decision) -> Move: ...

    def _interrupt(self, match: Match[Any], decision: Decision, seat: int) -> Move | None:
        return None


class RandomBot(Bot):
    def _decide(self, match: Match[Any], decision: Decision) -> Move:
        return self.chance.choice(decision.moves)
