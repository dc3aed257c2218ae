"""When the bots move, and what: never faster than people can follow."""

from collections.abc import Callable
from typing import Any

from tabletop.app.match.company import Company
from tabletop.app.match.thinking import Thinking
from tabletop.bots.thinker import whole_choice
from tabletop.rules.decision import Decision
from tabletop.rules.match import Match
from tabletop.rules.moves import Move
from tabletop.tables.table import Table

_SHORTEST_PAUSE = 0.15  # always time for a person to reach for a perk


class BotTurns:
    def __init__(
        self, match: Match[Any], company: Company, table: Table[Any], began_thinking: Callable[[], None]
    ) -> None:
        self._match, self._company, self._table = match, company, table
        self._began_thinking = began_thinking
        self.thinking = Thinking(match)
        self._waited = 0.0
        self._may_interrupt = False

    @property
    def must_decide(self) -> bool:
        decision, people = self._match.decision, self._company.people
        return decision is not None and not any(seat in people for seat in self._table.concerned(decision))

    @property
    def have_work(self) -> bool:
        return self.must_decide or (self._may_interrupt and self._match.decision is not None)

    def start_over(self, *, may_interrupt: bool) -> None:
        """The position is new. After an undo they keep their asides to themselves."""
        self._waited, self._may_interrupt = 0, may_interrupt

    def wait(self, dt: float) -> None:
        self._waited += dt

    def have_paused(self, speed: float) -> bool:
        return self._waited >= self._table.bot_pause / speed

    def next_moves(self, decision: Decision, speed: float) -> list[Move]:
        """An aside, a whole gesture, or nothing yet."""
        if self._may_interrupt:
            self._may_interrupt = False
            for seat in self._company.bot_seats:
                decides = seat == decision.seat and self.must_decide
                if not decides and (aside := self._company.bot(seat).choose_aside(self._match, seat)):
                    return [aside]
        is_due = self._waited >= _SHORTEST_PAUSE and self.have_paused(speed)
        return self._gesture(decision, is_due) if self.must_decide else []

    def _gesture(self, decision: Decision, is_due: bool) -> list[Move]:
        if decision.seat in self._company.people:  # in name only, as the question concerns none of the people
            return [decision.suggested or decision.moves[0]] * is_due
        bot = self._company.bot(decision.seat)
        if not self.thinking.is_under_way and (is_due or bot.is_slow):
            self.thinking.ponder(whole_choice, bot)
            self._began_thinking()
        if not (is_due and (answer := self.thinking.take())):
            return []
        moves: list[Move] = answer[0]
        bot.chance = answer[1]
        return moves
