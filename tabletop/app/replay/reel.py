"""A game's history, played through once so that any moment of it is quick to reach."""

from bisect import bisect_left, bisect_right
from typing import Any

from tabletop.rules.events import Event
from tabletop.rules.match import Match
from tabletop.rules.moves import IllegalMove
from tabletop.rules.trail import Trail

_MOVES_APART = 25  # of the copies that are kept, and so the most that a seek must play

_CHANGED = "The rules or the content have changed since it was played."


class NoReplay(Exception):
    """The message says why, in a player's words."""


class Reel:
    """A moment is the number of moves made by then."""

    def __init__(self, match: Match[Any]) -> None:
        """Raises NoReplay. `wind` must then reach the end before the reel is used."""
        origin = match.origin
        if origin.seed is None:
            raise NoReplay("This game was set up from a position, so its beginning is not known.")
        try:
            self._match = Match.new(match.game, origin.players, origin.seed, origin.options)
        except ValueError as error:
            raise NoReplay(f"Its beginning cannot be set up again: {error}") from error
        self.history, self._digest = list(match.history), match.digest()
        self.events: list[tuple[int, Event]] = []  # each with the moment just after its move
        self.turns = [0]  # the moments at which one begins
        self.seated_since = [0] * len(match.seat_names())  # before then, a seat was somebody else's
        self._copies: list[Trail] = [self._match.trail.copy()]
        self.is_wound = False

    def __len__(self) -> int:
        return len(self.history)

    @property
    def wound(self) -> int:
        return len(self._match.history)

    def wind(self, moves: int) -> None:
        """Play on by this many moves. Raises NoReplay."""
        match = self._match
        for move in self.history[self.wound : self.wound + moves]:
            try:
                match.play(move, self._witness)
            except IllegalMove as refused:
                words = f"The rules refuse move {self.wound + 1:,} of {len(self):,}: {refused.reason:.200}"
                raise NoReplay(f"{words} {_CHANGED}") from refused
            for seat in match.empty_seats():
                self.seated_since[seat] = self.wound + 1
            if self.wound % _MOVES_APART == 0:
                self._copies.append(match.trail.copy())
        if self.wound == len(self):
            if match.digest() != self._digest:
                raise NoReplay(f"Its moves no longer lead to the position that was saved. {_CHANGED}")
            self.is_wound = True

    def match_at(self, moment: int) -> Match[Any]:
        """A match of its own, which may be played on."""
        copy, beyond = divmod(moment, _MOVES_APART)
        game, origin = self._match.game, self._match.origin
        match = Match(game, origin, self._copies[copy].copy(), self.history[: moment - beyond])
        for move in self.history[moment - beyond : moment]:
            match.play(move)
        return match

    def events_by(self, moment: int) -> list[tuple[int, Event]]:
        return self.events[: bisect_right(self.events, moment, key=lambda entry: entry[0])]

    def turn_before(self, moment: int) -> int:
        return self.turns[max(0, bisect_left(self.turns, moment) - 1)]

    def turn_after(self, moment: int) -> int:
        return next(iter(self.turns[bisect_right(self.turns, moment) :]), len(self))

    def _witness(self, event: Event) -> None:
        moment = self.wound + 1
        if event.text:
            self.events.append((moment, event))
        if event.kind == "turn" and self.turns[-1] != moment:
            self.turns.append(moment)
