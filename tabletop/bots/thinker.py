"""Thinking in another process, as a busy thread would slow the window."""

import os
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

from tabletop.bots.bot import Bot
from tabletop.bots.cores import Worker, answer_from, hire
from tabletop.games import game_named
from tabletop.rules.chance import Chance
from tabletop.rules.files import Document
from tabletop.rules.game import Game
from tabletop.rules.match import Match, Origin
from tabletop.rules.moves import Move
from tabletop.rules.trail import Trail

R = TypeVar("R")

_NICENESS = 5  # when cores are short, the window goes first


def whole_choice(bot: Bot, match: Match[Any]) -> tuple[list[Move], Chance]:
    """One move, with the whole of any selection that it opens; and where that leaves the bot's chance."""
    assert match.decision is not None
    seat, match, moves = match.decision.seat, match.copy(), []
    while True:
        moves.append(bot.choose(match))
        happened: list[object] = []
        match.play(moves[-1], happened.append)
        after = match.decision
        if happened or not (after and after.picking and after.seat == seat):
            return moves, bot.chance


class _Question(NamedTuple):
    """A quest of the user's own is in the options, and so in `origin`."""

    work: Callable[[Match[Any]], Any]
    game: str
    corrections: tuple[Document, ...]
    origin: Origin
    trail: Trail


class Thinker:
    """Has one thought at a time. Its process starts with the first, and ends with this one at the latest."""

    def __init__(self) -> None:
        self._worker: Worker | None = None
        self._thought: Future[Any] | None = None

    @property
    def pid(self) -> int | None:
        return self._worker.process.pid if self._worker else None

    def think(self, work: Callable[[Match[Any]], R], match: Match[Any]) -> "Future[R]":
        """Returns at once. `work` is pickled, and given a copy of the match as it is now."""
        self.cancel()
        game, thought = match.game, Future[R]()
        question = _Question(work, game.name, game.corrections, match.origin, match.trail.copy())
        try:
            is_new = self._worker is None
            self._worker = self._worker or _hire_humbly()
        except OSError as error:
            thought.set_exception(error)
            return thought
        self._thought = thought
        letters = [_answer, question] if is_new else [question]
        # Even sending may block, while the process is still starting.
        threading.Thread(target=_carry, args=(self._worker, letters, thought), daemon=True).start()
        return thought

    def cancel(self) -> None:
        """A thought that is still running takes its process with it, and so does one that failed."""
        if self._thought and (not self._thought.done() or self._thought.exception()):
            self.stop()

    def stop(self) -> None:
        worker, self._worker, self._thought = self._worker, None, None
        if worker:
            worker.process.kill()
            threading.Thread(target=worker.process.join, daemon=True).start()


def _hire_humbly() -> Worker:
    worker = hire()
    if sys.platform != "win32" and worker.process.pid:  # Windows favours the window in front by itself
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, worker.process.pid, _NICENESS)
    return worker


def _carry(worker: Worker, letters: list[object], thought: "Future[Any]") -> None:
    try:
        for letter in letters:
            worker.pipe.send(letter)
        thought.set_result(answer_from(worker.pipe))
    except Exception as error:
        thought.set_exception(error)


def _answer(question: _Question) -> object:
    game = _game(question.game, question.corrections)
    return question.work(Match(game, question.origin, question.trail, history=[]))


@lru_cache(1)
def _game(name: str, corrections: tuple[Document, ...]) -> Game[Any, Any]:
    """The corrections were tried out when the match was made, which is too slow to do again."""
    return game_named(name).from_box(corrections) if corrections else game_named(name)
