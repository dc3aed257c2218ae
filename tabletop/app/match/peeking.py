"""Looking at one's own hand while the others look away."""

import math
from collections.abc import Callable

from tabletop.app.match.company import Company

_TAP = 0.3  # seconds


class Peeking:
    """A peek lasts while its key or button is held.

    Nobody can hold a button and drag a card with one mouse, so a tap keeps the hand open for one move.
    """

    def __init__(self, company: Company, changed: Callable[[], None]) -> None:
        self._company, self._changed = company, changed
        self._held_for: float | None = None  # None while nothing is held

    @property
    def may_be_a_tap(self) -> bool:
        return self._held_for is not None and self._held_for < _TAP

    @property
    def is_held(self) -> bool:
        return self._held_for is not None

    def update(self, dt: float) -> None:
        if self._held_for is not None:
            self._held_for += dt

    def hold(self, seat: int, *, can_tap: bool) -> None:
        company = self._company
        if seat in company.people and (seat != company.viewer or company.peeking is not None):
            self._held_for = 0 if can_tap and company.peeking != seat else math.inf
            self._show(seat)

    def let_go(self, seat: int) -> None:
        if self._company.peeking == seat and self.is_held:
            tapped, self._held_for = self.may_be_a_tap, None
            if not tapped:
                self.end()

    def toggle(self, seat: int) -> None:
        self.hold(seat, can_tap=True)
        self.let_go(seat)

    def end(self) -> None:
        self._held_for = None
        self._show(None)

    def _show(self, seat: int | None) -> None:
        if self._company.peeking != seat:
            self._company.peeking = seat
            self._changed()
