"""The log of a match, in plain words."""

from collections.abc import Callable
from typing import Any

from tabletop.rules.events import Event
from tabletop.rules.match import Match
from tabletop.rules.moves import IllegalMove


class Journal:
    def __init__(self, match: Match[Any], may_read: Callable[[Event], bool]) -> None:
        self._may_read = may_read  # asked afresh each time, as people come and go
        self._entries: list[tuple[int, Event]] = []  # each with the length of the history after its move
        if match.history and match.origin.seed is not None:
            self._recall(match, match.origin.seed)

    @property
    def events(self) -> list[Event]:
        return [event for _, event in self._entries if self._may_read(event)]

    def note(self, move_number: int, event: Event) -> None:
        if event.text:
            self._entries.append((move_number, event))

    def forget_after(self, move_number: int) -> None:
        self._entries = [entry for entry in self._entries if entry[0] <= move_number]

    def _recall(self, match: Match[Any], seed: int) -> None:
        """A save holds no log, so the game is played again. Under changed rules, the log starts empty."""
        again = Match.new(match.game, match.origin.players, seed, match.origin.options)

        def witness(event: Event) -> None:
            self.note(len(again.history) + 1, event)

        try:
            for move in match.history:
                again.play(move, witness)
        except IllegalMove:
            self._entries = []
        if again.digest() != match.digest():
            self._entries = []
