"""The dungeon under the camera: its floor, what lies on it, and the squares that pieces are dropped on."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import pairwise
from math import isclose

from msgspec.structs import replace
from pygame import FRect, Vector2

from tabletop.games.heroquest.content import GRID, Content
from tabletop.games.heroquest.state import SEEN, Adventure
from tabletop.scene import pictures
from tabletop.scene.camera import Camera
from tabletop.scene.canvas import Canvas
from tabletop.scene.node import Decoration, Frame, Node, around
from tabletop.scene.shapes import Label, disc
from tabletop.scene.theme import INK, LAMP, LEGAL, WHITE, Style
from tabletop.scene.tweens import Tween
from tabletop.tables.heroquest import fittings
from tabletop.tables.heroquest.floor import Floor
from tabletop.tables.heroquest.layout import FLOOR, SQUARE, WORLD, middle_of, rect_of
from tabletop.tables.parts.layout import BOARD
from tabletop.tables.parts.map import TABLE

_ZOOMS = (3.0, 2.5, 2.1)  # it draws back as more is known, but only so far
_MOST_ZOOM = 3.6
_FRINGE = 2.2 * SQUARE  # of darkness, round what is explored
_COORDINATE = Style("title", 22, "#8c8498")
_OVERHANG = 3 * SQUARE  # for what is turned, or casts a shadow
_MARGIN = 5 * SQUARE  # kept in view round whoever acts


class Square(Node):
    """One that a move can reach is filled. One that only an order can reach has a dot."""

    def __init__(self, square: int) -> None:
        super().__init__(rect_of(square))
        self.targets = (GRID.names[square],)
        self.in_reach: bool | None = None  # None where every legal square is in reach

    def paint(self, canvas: Canvas, frame: Frame) -> None:
        if self.glow == WHITE:
            side, fill, edge, thickness = 56, "#ffffff50", WHITE, 4.0
        elif self.in_reach or (self.glow and self.in_reach is None):
            side, fill, edge, thickness = 52, f"{LEGAL}38", LEGAL, 3.0
        elif self.glow:
            side, fill, edge, thickness = 11, f"{LEGAL}c0", INK, 1.0
        else:
            return
        size, scale = frame.pixels(Vector2(side, side)), frame.scale
        mark = pictures.rounded_box(size, round(8 * scale), fill, edge, round(thickness * scale, 1))
        outer = frame.pixels(Vector2(side + 5, side + 5))  # a dark edge, for a pale floor
        rim = pictures.rounded_box(outer, round(10 * scale), None, f"{INK}d0", round(3 * scale, 1))
        canvas.put_centred(rim, *frame.middle(self.size))
        canvas.put_centred(mark, *frame.middle(self.size))


class Squares(Node):
    """There are hundreds, so the one under the pointer is looked up, and only those that show are drawn."""

    def __init__(self) -> None:
        super().__init__()
        self.by_number: dict[int, Square] = {}
        self.marked: list[Square] = []

    def keep(self, squares: Iterable[int]) -> None:
        if (wanted := dict.fromkeys(squares)).keys() != self.by_number.keys():
            self.by_number = {square: self.by_number.get(square) or Square(square) for square in wanted}
            self.clear()
            self.holding(*self.by_number.values())
            self.marked = [node for node in self.marked if node.parent]

    def under(self, point: Vector2) -> Iterator[Node]:
        column, row = (point - FLOOR.topleft) // SQUARE
        if (square := GRID.at(int(column), int(row))) in self.by_number:
            yield self.by_number[square]

    def paint_all(self, canvas: Canvas, frame: Frame) -> None:
        for square in self.marked:
            square.paint_in(canvas, frame)


class Fittings(Node):
    """What it holds never moves, so the many that lie out of sight are passed over as the camera glides."""

    def paint_all(self, canvas: Canvas, frame: Frame) -> None:
        clip = FRect(canvas.clip).move(-frame.x, -frame.y)
        shown = FRect(Vector2(clip.topleft) / frame.scale, Vector2(clip.size) / frame.scale)
        shown.inflate_ip(_OVERHANG, _OVERHANG)
        for child in self.in_order():
            if shown.colliderect(child.pos, child.size):
                child.paint_in(canvas, frame)


class DungeonMap(Camera):
    """Its layers, from the back: the floor, what lies on it, squares, doors, `standing` and the trail."""

    def __init__(self, content: Content) -> None:
        super().__init__(BOARD, Node(((0, 0), WORLD)), _MOST_ZOOM)
        self._content, self.targets = content, (TABLE,)
        self._floor = self.world.add(Floor())
        self.world.add(Decoration()).add(Fittings()).holding(*_rim())
        self._lying, self._squares = self.world.add(Fittings()), self.world.add(Squares())
        self._doors, self.standing = self.world.add(Node()), self.world.add(Node())
        self._trail = self.world.add(Decoration())
        self._known: list[int] = []
        self._seen: list[int] = []
        self._dim: list[int] = []  # on Zargon's map
        self._fitted: object = None  # all of the view that the fittings show
        self._close_view: tuple[Vector2, float] | None = None  # to go back to, after standing back

    def lay_out(self, view: Adventure, beyond: Collection[int]) -> Tween:
        """`beyond` are the squares in the dark that a hero can be dropped on."""
        dungeon, searched = view.dungeon, [(hero.name, hero.searched) for hero in view.heroes]
        if (fittings_of := (replace(dungeon, monsters=[], captive=None), searched)) != self._fitted:
            self._fitted = fittings_of
            self._fit_out(view)
        self._known = self._dim or [*self._seen, *(beyond if len(beyond) < len(GRID.squares) else ())]
        self._squares.keep((*self._seen, *beyond))
        return self._floor.light(self._seen, self._dim)

    def _fit_out(self, view: Adventure) -> None:
        quest = view.dungeon.quest
        self._seen = [square for square, marks in enumerate(view.dungeon.marks) if marks & SEEN]
        self._dim = sorted(set(GRID.squares) - set(quest.rock)) if quest else []
        self._lying.clear()
        self._lying.holding(*fittings.lying(self._content, view))
        self._doors.clear()
        self._doors.holding(*fittings.doors(view), *(fittings.unexplored(view, quest) if quest else ()))

    def show_reach(self, reach: Collection[int] | None) -> None:
        """Call it whenever the squares' glows have changed."""
        squares, within = self._squares, set(reach or ())
        for square, node in squares.by_number.items():
            node.in_reach = None if reach is None else square in within
        squares.marked = [node for node in squares.by_number.values() if node.glow or node.in_reach]

    def show_trail(self, walk: Sequence[int], aim: int | None) -> None:
        """Footsteps along `walk`, which begins under the figure, and a line of sight from its end."""
        self._trail.clear()
        for here, there in pairwise(map(middle_of, walk)):
            for part, side in ((0.5, 10), (1, 17)):
                self._trail.add(disc(around(here.lerp(there, part), side), WHITE, INK, 2))
        if aim is not None:
            start, end = middle_of(walk[-1]), middle_of(aim)
            count = round(start.distance_to(end) / 13)
            for index in range(2, count - 1):
                self._trail.add(disc(around(start.lerp(end, index / count), 10), LAMP, INK, 1.5))

    # Where it looks, which goes only by what the view shows

    def begin_at(self, squares: Sequence[int]) -> None:
        self._close_view = None
        self.look_at(rect_of(*squares).center, _ZOOMS[0])
        self.follow(squares)
        self.settle()

    def follow(self, squares: Sequence[int]) -> None:
        """A zoom that a player has chosen is left alone."""
        if not squares or self._close_view:
            return
        explored = rect_of(*squares, *self._seen).inflate(_FRINGE, _FRINGE)
        zoom = next((each for each in _ZOOMS if each <= self.zoom_for(explored)), _ZOOMS[-1])
        if any(isclose(self.zoom, each) for each in _ZOOMS) and zoom < self.zoom:
            self.look_at(self.middle, zoom)
        self.look_at(self.shown.clamp(explored).center, self.zoom)  # no more darkness than must be
        self.keep_in_view(rect_of(*squares).inflate(_MARGIN, _MARGIN).clip(explored))

    def stand_back(self, is_back: bool) -> None:
        """Show all that is known, or go close again."""
        if is_back and self._known:
            self._close_view = self._close_view or (self.middle, self.zoom)
            self.frame(rect_of(*self._known).inflate(SQUARE, SQUARE), self._close_view[1])
        elif self._close_view:
            self.look_at(*self._close_view)
            self._close_view = None


def _rim() -> Iterator[Node]:
    """The letters and numbers by which the log names a square."""
    for square, name in enumerate(GRID.names):
        column, row = GRID.place(square)
        for words, is_rim, way in ((name[0], row == 0, (0, -1)), (name[1:], column == 0, (-1, 0))):
            if is_rim:
                yield Label(words, _COORDINATE, around(middle_of(square) + Vector2(way) * SQUARE * 0.9, 40))
