"""Who is at the table: the people, the bots, and whose eyes the screen is for."""

from collections.abc import Sequence

from tabletop.bots import BOTS, Bot, bot_named
from tabletop.rules.events import Event
from tabletop.storage.saves import Seat, Sitting


class Company:
    def __init__(self, sitting: Sitting) -> None:
        self._match, self._seats = sitting.match, sitting.seats
        self.names = [seat.called(index) for index, seat in enumerate(self._seats)]
        self.peeking: int | None = None
        self._bots: dict[int, Bot] = {}
        self._last_viewer: int | None = None

    @property
    def people(self) -> list[int]:
        return [seat for seat in self._taken() if not self._seats[seat].bot]

    @property
    def bot_seats(self) -> list[int]:
        return [seat for seat in self._taken() if self._seats[seat].bot]

    @property
    def is_one_person(self) -> bool:
        """Seats that share a name are played by one person, who has no secrets from themself."""
        return len({self.names[seat] for seat in self.people}) == 1

    @property
    def viewer(self) -> int | None:
        """Whose view may be on the screen for all to see. It is never a bot's."""
        people, decision = self.people, self._match.decision
        if not self.is_one_person:
            return None
        if decision and decision.seat in people:
            self._last_viewer = decision.seat
        return self._last_viewer if self._last_viewer in people else people[0]

    def may_read(self, event: Event) -> bool:
        """A secret is for the log only while one person has the screen to themself."""
        return event.is_seen_by(None) or (self.is_one_person and any(map(event.is_seen_by, self.people)))

    def bot(self, seat: int) -> Bot:
        """A save from a newer Tabletop may name a bot that this one lacks."""
        if seat not in self._bots:
            name, match = self._seats[seat].bot or "", self._match
            seed = (match.origin.seed or 0) + len(match.history) + seat
            self._bots[seat] = bot_named(name if name in BOTS else "steady", ~seed)
        return self._bots[seat]

    def seat_newcomer(self, seat: int, *, bot: bool) -> None:
        self._seat(seat, Seat(bot="steady" if bot else None))

    def reseat(self, seats: Sequence[Seat]) -> None:
        self.peeking = None
        for index, seat in enumerate(seats):
            if seat != self._seats[index]:
                self._seat(index, seat)

    def _seat(self, index: int, seat: Seat) -> None:
        """In place, as the save and the table hold these same lists."""
        self._seats[index], self.names[index] = seat, seat.called(index)
        self._bots.pop(index, None)

    def _taken(self) -> list[int]:
        empty = self._match.empty_seats()
        return [seat for seat in range(len(self._seats)) if seat not in empty]
