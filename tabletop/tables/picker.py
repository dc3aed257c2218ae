"""The panel for choosing several things. Its selection becomes moves only when it is confirmed."""

from collections.abc import Callable
from functools import partial, reduce
from typing import Any

from pygame import FRect

from tabletop.rules.decision import Decision
from tabletop.rules.moves import Move, Refusal
from tabletop.rules.picking import CANCEL, Picking
from tabletop.scene.node import Node, centred
from tabletop.scene.shapes import Box, Label, Panel, disc, icon
from tabletop.scene.theme import CREAM, INK, LAMP, SMALL
from tabletop.scene.widgets import Button
from tabletop.tables.hand import Listener
from tabletop.tables.intents import Intent, pick_and_confirm
from tabletop.tables.table import Table

CONFIRM_KEY = "Confirm"
_BUTTONS = 150
_CELL = 80
_NARROWEST_NAMED = 70


class Picker:
    def __init__(
        self, decision: Decision, table: Table[Any], listener: Listener, changed: Callable[[], None]
    ) -> None:
        assert decision.picking is not None
        self._seat, self._picking = decision.seat, decision.picking
        self._table, self._listener, self._changed = table, listener, changed
        self.offered = [piece for piece in self._picking.left if self._picking.check_pick(piece) is None]
        self.chosen: list[int] = []  # places in `offered`, oldest first
        for piece in self._picking.suggestion():
            self.chosen.append(self._unchosen(piece))

    @property
    def way_out(self) -> Move | None:
        return Move(self._seat, self._picking.way_out) if self._picking.way_out else None

    @property
    def cancel(self) -> Move | None:
        """The way out, if it costs nothing, so that Escape may take it."""
        return self.way_out if self._picking.way_out == CANCEL else None

    def key_of(self, index: int) -> str:
        return f"pick {index}: {self.offered[index]}"

    def toggle_name(self, piece: str) -> None:
        if piece in self.offered:
            self.toggle(self._unchosen(piece))
        elif refusal := self._picking.check_pick(piece):
            self._listener.refuse(refusal)

    def toggle(self, index: int) -> None:
        """A piece that does not fit beside the others takes the place of one, if that is enough."""
        if index in self.chosen:
            self.chosen.remove(index)
        else:
            without_one = [[each for each in self.chosen if each != dropped] for dropped in self.chosen]
            for others in (self.chosen, *without_one):
                if self._with(others).check_pick(self.offered[index]) is None:
                    self.chosen = [*others, index]
                    break
        self._changed()

    def build(self) -> Node:
        panel = Panel("panel", self._table.areas.picker)
        panel.solid = True
        room = panel.area.inflate(-24, -20)
        fixed = self._picking.picked
        cells = _cells(
            FRect(room.x, room.y, room.width - _BUTTONS - 8, room.height), len(fixed) + len(self.offered)
        )
        for piece, cell in zip(fixed, cells, strict=False):
            panel.add(self._cell(piece, cell, chosen=True))
        for index, cell in enumerate(cells[len(fixed) :]):
            node = panel.add(self._cell(self.offered[index], cell, chosen=index in self.chosen))
            node.key, node.on_click = self.key_of(index), partial(self.toggle, index)
        top = FRect(room.right - _BUTTONS, room.y + 6, _BUTTONS - 4, 52)
        barred = self._refusal() is not None
        panel.add(Button(CONFIRM_KEY, top, self._confirm, look="barred" if barred else "primary"))
        if move := self.way_out:
            leave = partial(self._listener.commit, Intent(move))
            below = FRect(top.x, top.bottom + 10, top.width, 36)
            panel.add(Button(self._table.way_out_label(move), below, leave, key=move.verb.capitalize()))
        return panel

    def _cell(self, piece: str, rect: FRect, *, chosen: bool) -> Node:
        cell = Box(
            rect.inflate(-4, -4), "#ffc45e38" if chosen else "#00000040", LAMP if chosen else None, 7, 2
        )
        named = rect.height > 80
        likeness = cell.add(self._table.likeness(piece))
        likeness.scale *= min(1.15, (cell.size.x - 6) / 48, (cell.size.y - 6) / 48)
        likeness.pos.update(cell.size.x / 2, 38 if named else cell.size.y / 2)
        if named:
            cell.add(Label(piece, SMALL.coloured(CREAM), (2, 68, cell.size.x - 4, 38)))
        if chosen:
            cell.add(disc(centred(9, 9, 18), LAMP, INK))
            cell.add(icon("tick", centred(9, 9, 12), INK))
        cell.explain = likeness.explain
        likeness.explain = None
        return cell

    def _unchosen(self, piece: str) -> int:
        places = [index for index, each in enumerate(self.offered) if each == piece]
        return min(places, key=lambda index: index in self.chosen)

    def _with(self, chosen: list[int]) -> Picking:
        return reduce(Picking.having, (self.offered[index] for index in chosen), self._picking)

    def _refusal(self) -> Refusal | None:
        return self._with(self.chosen).check_confirm()

    def _confirm(self) -> None:
        if refusal := self._refusal():
            self._listener.refuse(refusal)
            return
        first, *rest = pick_and_confirm(self._seat, [self.offered[index] for index in self.chosen])
        self._listener.commit(Intent(first, then=lambda match: iter(rest)))


def _cells(room: FRect, count: int) -> list[FRect]:
    rows = 1 if count * _NARROWEST_NAMED <= room.width else 2 if count <= 24 else 3
    across = -(-count // rows) or 1
    width, height = min(_CELL, room.width / across), room.height / rows
    left = room.centerx - across * width / 2
    return [
        FRect(left + index % across * width, room.y + index // across * height, width, height)
        for index in range(count)
    ]
