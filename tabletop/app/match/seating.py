"""The match screen, as a game's own controls may use it."""

from collections.abc import Callable
from dataclasses import dataclass

from tabletop.app.match.company import Company
from tabletop.app.match.peeking import Peeking
from tabletop.rules.moves import Move
from tabletop.scene.dialog import Dialog
from tabletop.tables.intents import Intent


@dataclass(frozen=True)
class ScreenSeating:
    """The `Seating` of tabletop.tables.table."""

    company: Company
    peeks: Peeking
    commit: Callable[[Intent], None]
    allows: Callable[[Intent], bool]
    open: Callable[[Dialog], None]
    renew_gestures: Callable[[], None]
    change_seat: Callable[[Move, bool], None]
    is_reaching: Callable[[], bool]

    @property
    def people(self) -> list[int]:
        return self.company.people

    @property
    def players(self) -> list[str]:
        return self.company.names

    @property
    def peeking(self) -> int | None:
        return self.company.peeking

    def toggle_peek(self, seat: int) -> None:
        self.peeks.toggle(seat)

    def hold_peek(self, seat: int, is_down: bool) -> None:
        self.peeks.hold(seat, can_tap=True) if is_down else self.peeks.let_go(seat)
