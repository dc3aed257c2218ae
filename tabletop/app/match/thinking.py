"""The one thought that a table may be waiting for: a bot's move, or a hint."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import Any, NamedTuple, TypeVar

from tabletop.bots import Bot
from tabletop.bots.steady import SteadyBot
from tabletop.bots.thinker import Thinker
from tabletop.rules.decision import Decision
from tabletop.rules.match import Match
from tabletop.storage.log import log

R = TypeVar("R")

_MOST_FAILURES = 3  # at one table, after which no more processes are started


class _Thought(NamedTuple):
    decision: Decision | None  # every move and undo makes a new one
    work: Callable[[Bot, Match[Any]], Any]
    answer: "Future[Any]"


class Thinking:
    def __init__(self, match: Match[Any]) -> None:
        self._match, self.thinker = match, Thinker()
        self._thought: _Thought | None = None
        self._failures = 0

    @property
    def is_under_way(self) -> bool:
        return self._thought is not None and self._thought.decision is self._match.decision

    def ponder(self, work: Callable[[Bot, Match[Any]], R], bot: Bot) -> None:
        """Begin, unless this decision is being thought about already."""
        if self.is_under_way:
            return
        answer: Future[R] = Future()
        if not bot.is_slow:
            answer.set_result(work(bot, self._match))
        elif self._failures >= _MOST_FAILURES:
            answer.set_result(work(SteadyBot(0), self._match))
        else:
            answer = self.thinker.think(partial(work, bot), self._match)
        self._thought = _Thought(self._match.decision, work, answer)

    def take(self) -> Any:
        """The answer for this very decision, if there is one yet. If the thinker fails, it is `steady`'s."""
        thought = self._thought
        if not (thought and self.is_under_way and thought.answer.done()):
            return None
        self._thought = None
        if error := thought.answer.exception():
            log.error("A bot's thinking failed, so steady stands in", exc_info=error)
            self._failures += 1
            return thought.work(SteadyBot(0), self._match)
        return thought.answer.result()

    def cancel(self) -> None:
        self._thought = None
        self.thinker.cancel()

    def stop(self) -> None:
        self._thought = None
        self.thinker.stop()
