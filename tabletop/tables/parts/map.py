"""A painted board of named spaces. Measures are in the board's own units."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from itertools import pairwise

from pygame import FRect, Vector2
from pygame.typing import Point

from tabletop.scene import pictures
from tabletop.scene.arrangement import Spot
from tabletop.scene.camera import Backdrop, Camera
from tabletop.scene.canvas import Canvas
from tabletop.scene.node import Decoration, Frame, Node, around, centred
from tabletop.scene.originals import foresee
from tabletop.scene.shapes import Box, Label, Panel, Picture, disc
from tabletop.scene.text import width_of
from tabletop.scene.theme import BRASS, CREAM, INK, LEGAL, SEPIA, UMBER, WHITE, Style
from tabletop.scene.tweens import Tween, glide, sequence

TABLE = "the table"  # the target of a card that is simply played

_NAME = Style("title", 23, SEPIA)
_RING, _AIMED_RING = "common/ring", "common/ring-aimed"
_WATER = "#bfdcf0"
_ROW = 4  # standees abreast
_ROW_RISE = 46
_ASIDES = {1: (42, -24, -42), 2: (16, -16, -48)}  # for so many standees
_STEP_SECONDS = 0.24


class Space(Node):
    """The patch that a drop counts for. When it glows, a ring lies on its plaza and its name is lit."""

    def __init__(self, name: str, at: Vector2) -> None:
        super().__init__((at.x - 100, at.y - 82, 200, 150))
        self.targets = (name,)

    def paint(self, canvas: Canvas, frame: Frame) -> None:
        if self.glow:
            name = _AIMED_RING if self.glow == WHITE else _RING
            ring = pictures.picture(name, frame.pixels(Vector2(240, 130)))
            edge = pictures.halo(ring, INK, max(2, round(5 * frame.scale)))  # for a pale board
            for surface in (edge, edge, edge, ring, ring):
                canvas.put_centred(surface, frame.x + 100 * frame.scale, frame.y + 82 * frame.scale)


class Name(Node):
    """Dark on light; or, while its space glows, light on dark, so that no eye needs the colour."""

    def __init__(self, space: Space, rect: FRect, tint: str | None) -> None:
        super().__init__(rect)
        self._space, place = space, (13, 3, rect.width - 26, 29)
        self._plain = self.add(Panel("ribbon", self.area, tint).raised(3))
        self._plain.add(Label(space.targets[0], _NAME, place))
        self._lit = self.add(Box(self.area.inflate(-8, 0), INK, LEGAL, 19, 4).raised(3))
        self._lit.add(Label(space.targets[0], _NAME.coloured(WHITE), FRect(place).move(-4, 2)))
        self._lit.visible = False

    def paint(self, canvas: Canvas, frame: Frame) -> None:
        canvas.heed(self._space)
        self._plain.visible, self._lit.visible = not self._space.glow, bool(self._space.glow)


class Map(Camera):
    """Its layers, from the back: `ground`, the rings, the trail, the names, `standing` and `notes`."""

    def __init__(
        self,
        rect: FRect,
        backdrop: str,
        size: Point,
        places: Mapping[str, Point],
        explain: Callable[[str], Callable[[], Node]],
        watery: Sequence[str] = (),
    ) -> None:
        foresee(_RING, _AIMED_RING)
        self.backdrop = Backdrop(backdrop, size)
        super().__init__(rect, self.backdrop)
        self.targets = (TABLE,)
        self._places = places
        self._ribbons = {name: self._ribbon_of(name) for name in places}
        self._asides: dict[tuple[str, int], float] = {}
        self._chart = self.world.add(Decoration())
        self.ground = self.world.add(Decoration())
        self._spaces = {name: Space(name, self.at(name)).explained(explain(name)) for name in places}
        self.world.holding(*self._spaces.values())
        self._trail = self.world.add(Decoration())
        self._names = {
            name: Name(space, self._ribbons[name], _WATER if name in watery else None)
            for name, space in self._spaces.items()
        }
        self.world.holding(*self._names.values())
        self.standing = self.world.add(Node())
        self.notes = self.world.add(Node())

    def paint_all(self, canvas: Canvas, frame: Frame) -> None:
        super().paint_all(canvas, frame)
        if self.glow:
            edge = pictures.rounded_box(frame.pixels(self.size), 0, None, self.glow, round(8 * frame.scale))
            canvas.put(edge, frame.x, frame.y, 0.75)

    def chart(self, paths: Mapping[str, Collection[str]], waterways: Mapping[str, Collection[str]]) -> None:
        """For a map that its owner has corrected: the painting would lie, so a plain chart covers it."""
        self._chart.clear()
        self._chart.add(Backdrop("common/wood", self.world.size))
        for ways, colour in ((paths, CREAM), (waterways, _WATER)):
            for here, neighbours in ways.items():
                self._chart.holding(
                    *(self.dots(here, [there], colour) for there in neighbours if here < there)
                )
        self._chart.holding(
            *(disc(around(self.at(name), 60).inflate(50, 0), UMBER, BRASS, 3) for name in paths)
        )

    def show_only(self, spaces: Collection[str]) -> None:
        if set(spaces) != set(filter(self.is_shown, self._places)):
            self._asides.clear()
        for name in self._places:
            self._spaces[name].visible = self._names[name].visible = name in spaces

    def is_shown(self, space: str) -> bool:
        return self._spaces[space].visible

    def at(self, space: str) -> Vector2:
        return Vector2(self._places[space])

    def ribbon_of(self, space: str) -> FRect:
        return self._ribbons[space]

    def _ribbon_of(self, space: str) -> FRect:
        at = self.at(space)
        ribbon = centred(at.x, at.y + 42, width_of(space, _NAME) + 42, 38)
        return ribbon.clamp(self.world.area.inflate(-8, -8))

    def dots(self, start: str, route: Sequence[str], colour: str = WHITE, edge: str = INK) -> Node:
        """A dotted line from space to space."""
        line = Node()
        for here, there in pairwise(map(self.at, (start, *route))):
            count = round(here.distance_to(there) / 24)
            for index in range(2, count - 1):
                line.add(disc(around(here.lerp(there, index / count), 16), colour, edge, 2.5))
        return line

    def show_trail(self, start: str | None, route: Sequence[str]) -> None:
        self._trail.clear()
        if start and route:
            self._trail.add(self.dots(start, route))

    def crowd(self, space: str, count: int) -> Iterator[tuple[Vector2, float]]:
        """Where each standee goes, and how much smaller. Rows behind stand higher, to show their faces."""
        at = self.at(space)
        if (space, count) not in self._asides:
            self._asides[space, count] = self._aside(space, count)
        abreast = _ROW if count <= 3 * _ROW else _ROW + 2
        shrink = 1 if count <= 2 else 0.9 if count == 3 else 0.8
        for index in range(count):
            row, place = divmod(index, abreast)
            in_row = min(abreast, count - row * abreast)
            step = min(84, 186 / max(1, in_row - 1))
            half = (in_row - 1) / 2 * step
            middle = at.x + self._asides[space, count]
            middle = min(self.world.size.x - half - 48, max(half + 48, middle))
            # Along the top edge there is no room above, so the rows come forward instead.
            rows = -(-count // abreast)
            front = max(at.y + 3, 118 + (rows - 1) * _ROW_RISE)
            yield Vector2(middle - half + place * step, front - row * _ROW_RISE), shrink

    def _aside(self, space: str, count: int) -> float:
        """One or two standees leave the landmark in view, on whichever side hides less of other names."""
        if count not in _ASIDES:
            return 0
        at = self.at(space)
        names = [self.ribbon_of(other) for other in self._places if other != space and self.is_shown(other)]

        def hidden(offset: float) -> float:
            standing = centred(at.x + offset, at.y - 62, 88 * count, 130)
            return sum((part := standing.clip(name)).width * part.height for name in names)

        return min(_ASIDES[count], key=hidden)

    def turn_marker(self, standee: Spot) -> Spot:
        """A diamond over the standee whose turn it is."""
        top = Vector2(standee.pos) - (0, 182 * standee.scale + 6)
        return Spot("turn marker", "", _diamond, self.standing, top, scale=1, depth=4000)

    def hop_through(self, standee: Node, spaces: Sequence[str]) -> Tween:
        return sequence(*(glide(standee, self.at(space), _STEP_SECONDS, hop=22) for space in spaces))


def _diamond() -> Node:
    diamond = Picture("common/pip", (0, 0, 34, 40)).raised()
    diamond.anchor = (0.5, 0.5)
    return diamond
