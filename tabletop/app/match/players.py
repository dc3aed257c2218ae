"""Passing a seat between a person and a bot, in mid-game."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace
from pygame import FRect

from tabletop.rules.words import capital
from tabletop.scene.dialog import Dialog
from tabletop.scene.node import Node
from tabletop.scene.shapes import Label
from tabletop.scene.theme import BODY, MUTED
from tabletop.scene.tips import tip
from tabletop.scene.widgets import switch
from tabletop.storage.saves import Seat, Sitting
from tabletop.tables.table import Table

_KINDS = {None: "Person", "steady": "Steady", "strong": "Strong"}
_EXPLAINED = "**Steady** is a quick, sensible bot. **Strong** looks ahead, and takes a moment to think."
_MASTERS = {None: "Person", "steady": "Computer"}  # how well it plays is the game's difficulty
_ROW = 48


def kind_switch(index: int, rect: FRect, seat: Seat, choose: Callable[[str | None], None]) -> Node:
    row = switch(f"seat {index}", rect, _KINDS, seat.bot, choose)
    for button in row.children[1:]:
        button.explain = partial(tip, "Bots", _EXPLAINED)
    return row


class PlayersDialog(Dialog):
    """Nothing changes until Done, as a person who was alone for a moment would be shown their secrets."""

    def __init__(self, sitting: Sitting, table: Table[Any], reseat: Callable[[list[Seat]], None]) -> None:
        self._match, self._table, self._reseat = sitting.match, table, reseat
        self._seats = list(sitting.seats)
        self._taken = [seat for seat in range(len(self._seats)) if seat not in self._match.empty_seats()]
        super().__init__((780, 206 + _ROW * len(self._taken)), "Players")
        self._build()

    def _build(self) -> None:
        self.reset()
        match, panel = self._match, self.panel
        for row, index in enumerate(self._taken):
            y, seat = 74 + _ROW * row, self._seats[index]
            words = f"**{capital(match.seat_names()[index])}** ({seat.called(index)})"
            kinds = _MASTERS if index == match.game_master else _KINDS
            panel.holding(
                self._table.face(index, FRect(34, y, 38, 38)),
                Label(words, BODY.sized(19), (82, y, 330, 38), "left"),
                switch(f"seat {index}", (422, y, 324, 38), kinds, seat.bot, partial(self._hand_to, index)),
            )
        panel.add(Label(_EXPLAINED, BODY.coloured(MUTED), (34, panel.size.y - 126, 712, 44)))
        self.answer_with([("Done", lambda: self._reseat(self._seats)), ("Cancel", None)])

    def _hand_to(self, index: int, bot: str | None) -> None:
        self._seats[index] = replace(self._seats[index], bot=bot)
        self._build()
