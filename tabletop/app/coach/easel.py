"""Puts what the coach says on the screen: the spotlight, the rings, the bubble and its arrow."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from pygame import FRect, Vector2

from tabletop.app.coach.bubble import Action, Bubble, arrow, best_place
from tabletop.app.coach.pointing import SCREEN, Spotlight, named, ring
from tabletop.scene.comfort import magnified
from tabletop.scene.node import Node, around
from tabletop.tables.table import Table

_DEARER = 4  # to hide the way of a drag or what the game is saying, than to hide a piece


@dataclass(frozen=True)
class Remark:
    heading: str
    part: float  # of the lesson that is done
    words: str
    aside: str = ""
    look: tuple[str, ...] = ()
    onward: Action | None = None
    leave: Action | None = None
    dims: bool = True  # the rest of the table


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
        bubble = Bubble(remark.heading, remark.part, remark.words, remark.aside, remark.onward, remark.leave)
        place = FRect(self._place.topleft, magnified(bubble).size * bubble.scale)
        crossed = [way[0].unionall(way)] if way else []
        if not (has_same_words and SCREEN.contains(place) and place.collidelist([*lit, *crossed]) < 0):
            board, areas = self._table.camera.screen_rect(), self._table.areas
            near = lit[0] if lit else around(board.center if remark.dims else SCREEN.midleft, 1)
            pieces = [node.screen_rect() for node in self._page.walk() if node.piece or node.on_click]
            dear = [*crossed, areas.banner, areas.picker, self._table.tray.screen_rect()] * _DEARER + (
                [] if remark.dims else [board]
            )
            place = best_place(Vector2(place.size), near, lit, [*pieces, *dear])
        self._place = place
        bubble.pos.update(place.topleft)
        if remark.dims:
            self.add(Spotlight(lit))
        self.holding(*map(ring, () if way else looks), bubble)
        if lit:
            self.add(arrow(place, lit[0]))
