"""The log of a match, in plain words."""

import contextlib
from collections.abc import Callable
from itertools import islice
from typing import Any

from tabletop.app.replay.reel import NoReplay, Reel
from tabletop.rules.events import Event
from tabletop.rules.match import Match

Entry = tuple[int, Event]  # with the length of the history after its move

# A campaign takes seconds to play again, so the rest is done while its table is already in use.
_MOVES_AT_FIRST = 1000
_MOVES_A_FRAME = 25


class Journal:
    def __init__(self, entries: list[Entry], may_read: Callable[[Event], bool]) -> None:
        self._entries = entries
        self._may_read = may_read  # asked afresh each time, as people come and go
        self._reel: Reel | None = None
        self._recalled_as_far_as = 0

    @property
    def events(self) -> list[Event]:
        return self.latest(len(self._entries))

    def latest(self, count: int) -> list[Event]:
        readable = (event for _, event in reversed(self._entries) if self._may_read(event))
        return list(islice(readable, count))[::-1]

    def note(self, move_number: int, event: Event) -> None:
        if event.text:
            self._entries.append((move_number, event))

    def forget_after(self, move_number: int) -> None:
        self._entries = [entry for entry in self._entries if entry[0] <= move_number]
        self._recalled_as_far_as = min(self._recalled_as_far_as, move_number)

    def recall(self, match: Match[Any]) -> None:
        """A save holds no log, so the game is played again. Under changed rules, the log starts empty."""
        self._recalled_as_far_as = len(match.history)
        with contextlib.suppress(NoReplay):
            self._reel = Reel(match) if match.history else None
        self.recall_more(_MOVES_AT_FIRST)

    @property
    def is_recalling(self) -> bool:
        return self._reel is not None

    def recall_more(self, moves: int = _MOVES_A_FRAME) -> None:
        if self._reel is None:
            return
        try:
            self._reel.wind(moves)
        except NoReplay:
            self._reel = None
        if self._reel is not None and self._reel.is_wound:
            self._entries[:0] = self._reel.events_by(self._recalled_as_far_as)
            self._reel = None
