"""The tree. A node has a box in its parent's units, and is drawn before its children."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from operator import attrgetter
from typing import Self, TypeVar

from msgspec import Struct
from pygame import FRect, Rect, Surface, Vector2
from pygame.typing import Point, RectLike

from tabletop.scene.cache import drawn
from tabletop.scene.canvas import Bounds, Canvas, Painting
from tabletop.scene.pictures import Size, blank

N = TypeVar("N", bound="Node")


class Frame(Struct, frozen=True, gc=False):
    """Where a node's top left is in pixels, how many pixels make a unit, and how solid it is."""

    x: float
    y: float
    scale: float
    alpha: float = 1

    def pixels(self, size: Vector2) -> Size:
        return max(1, round(size.x * self.scale)), max(1, round(size.y * self.scale))

    def middle(self, size: Vector2) -> tuple[float, float]:
        return self.x + size.x * self.scale / 2, self.y + size.y * self.scale / 2


class Node:
    """It is painted again only when its frame or one of its attributes has changed.

    A `paint` that reads any other object must tell the canvas to `heed` that.
    """

    __slots__ = ("__dict__", "__weakref__", "_painted", "explain")  # as a change to those changes no picture

    # Defaults stand on the class, as most nodes never change them.
    anchor = (0.0, 0.0)  # the point of its box that `pos` places, in fractions
    scale = 1.0
    magnification = 1.0  # how much of its scale is for the sake of larger text
    angle = 0.0  # turns a picture or a card, but not its children
    alpha = 1.0
    depth = 0.0  # among siblings, the greater is drawn later
    visible = True
    clips = False
    parent: Node | None = None

    key = ""  # names it across rebuilds, for the focus
    solid = False  # nothing behind it gets the pointer
    hovered = False
    on_click: Callable[[], None] | None = None
    on_hold: Callable[[bool], None] | None = None  # hears the pointer go down and up, in place of a click
    rule = ""  # where the rulebook tells of it: a rule's number, or an entry's name
    piece = ""  # what a gesture calls it when it is taken
    targets: tuple[str, ...] = ()  # and when something is dropped on it
    glow: str | None = None

    def __init__(self, rect: RectLike = (0, 0, 0, 0)) -> None:
        box = FRect(rect)
        self.pos = Vector2(box.topleft)
        self.size = Vector2(box.size)
        self.children: list[Node] = []
        self.explain: Callable[[], Node] | None = None  # makes its tip
        self._painted: tuple[Frame, Bounds, Painting] | None = None

    def add(self, child: N) -> N:
        child.remove()
        child.parent = self
        self.children.append(child)
        return child

    def holding(self, *children: Node) -> Self:
        for child in children:
            self.add(child)
        return self

    def explained(self, explain: Callable[[], Node]) -> Self:
        self.explain = explain
        return self

    def remove(self) -> None:
        if self.parent:
            self.parent.children.remove(self)
            self.parent = None

    def clear(self) -> None:
        for child in self.children:
            child.parent = None
        self.children = []

    @property
    def area(self) -> FRect:
        """Its own box, in its own units."""
        return FRect((0, 0), self.size)

    def in_order(self) -> list[Node]:
        return sorted(self.children, key=_depth)

    def walk(self) -> Iterator[Node]:
        """Itself and all that shows within it, in the order that they were added."""
        waiting = [self]
        while waiting:
            if (node := waiting.pop()).visible:
                yield node
                waiting += reversed(node.children)

    # Places

    def frame_in(self, outer: Frame) -> Frame:
        scale = outer.scale * self.scale
        return Frame(
            outer.x + self.pos.x * outer.scale - self.anchor[0] * self.size.x * scale,
            outer.y + self.pos.y * outer.scale - self.anchor[1] * self.size.y * scale,
            scale,
            outer.alpha * self.alpha,
        )

    def screen_frame(self) -> Frame:
        """Its frame in the screen's units."""
        return self.frame_in(self.parent.screen_frame() if self.parent else Frame(0, 0, 1))

    def screen_rect(self) -> FRect:
        frame = self.screen_frame()
        return FRect((frame.x, frame.y), self.size * frame.scale)

    def to_screen(self, point: Point) -> Vector2:
        frame = self.screen_frame()
        return Vector2(frame.x, frame.y) + Vector2(point) * frame.scale

    def from_screen(self, point: Point) -> Vector2:
        frame = self.screen_frame()
        return (Vector2(point) - (frame.x, frame.y)) / frame.scale

    def move_into(self, parent: Node) -> None:
        """Change parent without moving on the screen."""
        if self.parent and self.parent is not parent:
            self.pos = parent.from_screen(self.parent.to_screen(self.pos))
            self.scale *= self.parent.screen_frame().scale / parent.screen_frame().scale
        parent.add(self)

    # Picking

    def contains(self, point: Vector2) -> bool:
        return 0 <= point.x < self.size.x and 0 <= point.y < self.size.y

    def under(self, point: Vector2) -> Iterator[Node]:
        """The nodes at a point of the parent, topmost first."""
        if not self.visible or self.scale <= 0:
            return
        local = (point - self.pos) / self.scale + (self.anchor[0] * self.size.x, self.anchor[1] * self.size.y)
        inside = self.contains(local)
        if self.children and (inside or not self.clips):
            # Most nodes are leaves, too far off for even a generous `contains`.
            near = [
                child
                for child in self.children
                if child.children or local.distance_to(child.pos) <= 2 * child.size.length() * child.scale
            ]
            for child in reversed(sorted(near, key=_depth) if len(near) > 1 else near):
                yield from child.under(local)
        if inside:
            yield self

    def scroll(self, amount: float, at: Vector2) -> bool:
        """The wheel turned over it. True if it made use of that."""
        return False

    def reveal(self, rect: FRect) -> None:
        """Bring this part of the screen, which lies within it, into view."""
        if self.parent:
            self.parent.reveal(rect)

    # Drawing

    def paint(self, canvas: Canvas, frame: Frame) -> None:
        """Draw this node alone."""

    def paint_all(self, canvas: Canvas, frame: Frame) -> None:
        self.paint(canvas, frame)
        if not self.children:
            return
        outer_clip = canvas.clip
        if self.clips:
            canvas.clip = self.clip_within(canvas, frame)
        for child in self.in_order():
            child.paint_in(canvas, frame)
        canvas.clip = outer_clip

    def clip_within(self, canvas: Canvas, frame: Frame) -> Bounds:
        inner = Rect((round(frame.x), round(frame.y)), frame.pixels(self.size)).clip(canvas.clip)
        return inner.x, inner.y, inner.width, inner.height

    def paint_in(self, canvas: Canvas, outer: Frame) -> None:
        """Within its parent's frame; and just as last time, if nothing has changed."""
        last = self._painted
        if last and last[0] == outer and last[1] == canvas.clip and canvas.reuse(last[2]):
            return
        mark = canvas.mark()
        if self.visible and self.alpha > 0:
            self.paint_all(canvas, self.frame_in(outer))
        canvas.heed(self)
        self._painted = outer, canvas.clip, canvas.since(mark)

    def flattened(self, scale: float) -> Surface:
        """It and its children as one picture."""
        frame = Frame(0, 0, scale)
        size = frame.pixels(self.size)
        canvas = Canvas(size)
        self.paint_all(canvas, frame)

        def make() -> Surface:
            surface = blank(size)
            canvas.draw(surface)
            return surface

        return drawn.get((canvas.clip, *canvas.blits), make)


class Decoration(Node):
    """What it holds is only drawn, and costs nothing when the pointer moves."""

    def under(self, point: Vector2) -> Iterator[Node]:
        return iter(())


_depth = attrgetter("depth")


def centred(x: float, y: float, width: float, height: float | None = None) -> FRect:
    height = width if height is None else height
    return FRect(x - width / 2, y - height / 2, width, height)


def around(point: Point, side: float) -> FRect:
    return centred(point[0], point[1], side)
