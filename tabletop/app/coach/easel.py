"""Puts what the coach says on the screen: the spotlight, the rings, the bubble and its arrow."""

from collections.abc import Sequence
from typing import Any

from pygame import FRect, Vector2

from tabletop.app.coach.bubble import WIDTHS, Bubble, Remark, arrow, best_place
from tabletop.app.coach.pointing import SCREEN, Spotlight, named, ring
from tabletop.scene.comfort import magnified
from tabletop.scene.node import Node, around
from tabletop.tables.table import Table

_DEARER = 4  # to hide the way of a drag or what the game is saying, than to hide a piece


class Easel(Node):
    def __init__(self, page: Node, table: Table[Any]) -> None:
        super().__init__()
        self._page, self._table = page, table
        self.remark: Remark | None = None
        self.lit: list[FRect] = []
        self._place = FRect()

    def subjects(self, names: Sequence[str]) -> list[Node]:
        self.visible = False  # so that its own words are not found
        found = [named(name, self._page) or self._table.pieces.node(name) for name in names]
        self.visible = True
        return list(filter(None, found))

    def show(self, remark: Remark | None, way: Sequence[FRect]) -> None:
        """`way` is where the pupil must reach, which is ringed already. Beside it, the rest is only lit."""
        looks = [node.screen_rect().clip(SCREEN) for node in self.subjects(remark.look)] if remark else []
        lit = [*(rect.clip(SCREEN) for rect in way), *looks]
        if (remark, lit) == (self.remark, self.lit):
            return
        has_same_words = self.remark and remark and self.remark.words == remark.words
        self.remark, self.lit = remark, lit
        self.clear()
        if remark is None:
            return
        for width in WIDTHS:
            bubble = magnified(Bubble(remark, width))
            place = FRect(self._place.topleft, bubble.size * bubble.scale)
            if not (has_same_words and SCREEN.contains(place) and place.collidelist([*lit, *_span(way)]) < 0):
                place = self._place_for(Vector2(place.size), way, dims=remark.dims)
            if place.collidelist(lit) < 0:
                break
        self._place = place
        bubble.pos.update(place.topleft)
        if remark.dims:
            self.add(Spotlight(lit))
        self.holding(*map(ring, () if way else looks), bubble)
        if lit:
            self.add(arrow(place, lit[0]))

    def _place_for(self, size: Vector2, way: Sequence[FRect], *, dims: bool) -> FRect:
        """While the table is there to be watched, it keeps off the board."""
        table = self._table
        board = table.camera.screen_rect()
        near = self.lit[0] if self.lit else around(board.center if dims else SCREEN.midleft, 1)
        pieces = [node.screen_rect() for node in self._page.walk() if node.piece or node.on_click]
        dear = [*_span(way), table.areas.banner, table.areas.picker, table.tray.screen_rect()]
        return best_place(size, near, self.lit, [*pieces, *dear * _DEARER, *([] if dims else [board])])


def _span(way: Sequence[FRect]) -> list[FRect]:
    return [way[0].unionall(way)] if way else []
