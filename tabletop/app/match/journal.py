"""The log of a match, in plain words."""

from collections.abc import Callable
from itertools import islice
from typing import Any

from tabletop.app.replay.reel import NoReplay, Reel
from tabletop.rules.events import Event
from tabletop.rules.match import Match

Entry = tuple[int, Event]  # with the length of the history after its move


class Journal:
    def __init__(self, entries: list[Entry], may_read: Callable[[Event], bool]) -> None:
        self._entries = entries
        self._may_read = may_read  # asked afresh each time, as people come and go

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


def recall(match: Match[Any]) -> list[Entry]:
    """A save holds no log, so the game is played again. Under changed rules, the log starts empty."""
    if not match.history:
        return []
    try:
        reel = Reel(match)
        reel.wind(len(reel))
    except NoReplay:
        return []
    return reel.events
