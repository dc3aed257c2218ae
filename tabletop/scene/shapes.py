"""The nodes that draw one thing: a picture, a stretched panel, a box, some text."""

from collections.abc import Iterable
from typing import Literal

from pygame import FRect, Surface
from pygame.typing import RectLike

from tabletop.scene import pictures, text
from tabletop.scene.canvas import Canvas
from tabletop.scene.node import Frame, Node
from tabletop.scene.pictures import WHOLE, Crop
from tabletop.scene.theme import Colour, Style

SHADOW = "#000000b0"
_SMALLEST_SHRINK = 0.8


class Shape(Node):
    """Draws one surface, which may turn, glow and cast a shadow."""

    shadow = 0.0  # how far above the table it lies, in units
    tint: Colour | None = None

    def surface(self, frame: Frame) -> Surface:
        raise NotImplementedError

    def raised(self, shadow: float = 3) -> "Shape":
        self.shadow = shadow
        return self

    def paint(self, canvas: Canvas, frame: Frame) -> None:
        surface = self.surface(frame)
        surface = pictures.tinted(surface, self.tint) if self.tint else surface
        surface = pictures.turned(surface, round(self.angle * 2) / 2)
        x, y = frame.middle(self.size)
        if self.shadow:
            drop = self.shadow * frame.scale
            shadow = pictures.halo(surface, SHADOW, max(1, round(drop)))
            canvas.put_centred(shadow, x + drop * 0.5, y + drop, frame.alpha)
        if self.glow:
            glow = pictures.halo(surface, self.glow, max(2, round(min(surface.size) ** 0.5 * 0.5)))
            for _ in range(4):
                canvas.put_centred(glow, x, y, frame.alpha)
        canvas.put_centred(surface, x, y, frame.alpha)


class Picture(Shape):
    def __init__(
        self, name: str, rect: RectLike, *, crop: Crop = WHOLE, tint: Colour | None = None, radius: float = 0
    ) -> None:
        super().__init__(rect)
        self.name, self.crop, self.tint, self.radius = name, crop, tint, radius

    def surface(self, frame: Frame) -> Surface:
        surface = pictures.picture(self.name, frame.pixels(self.size), self.crop)
        return pictures.rounded(surface, round(self.radius * frame.scale)) if self.radius else surface


def icon(name: str, rect: RectLike, colour: Colour) -> Picture:
    return Picture(f"common/icons/{name}", rect, tint=colour)


class Panel(Shape):
    """One of the stretching pictures in common/: panel, parchment, ribbon, button and the like."""

    def __init__(self, name: str, rect: RectLike, tint: Colour | None = None) -> None:
        super().__init__(rect)
        self.name, self.tint = name, tint

    def surface(self, frame: Frame) -> Surface:
        return pictures.sliced(self.name, frame.pixels(self.size), frame.scale)


class Box(Shape):
    def __init__(
        self,
        rect: RectLike,
        fill: Colour | None,
        edge: Colour | None = None,
        radius: float = 0,
        thickness: float = 1.2,
    ) -> None:
        super().__init__(rect)
        self.fill, self.edge, self.radius, self.thickness = fill, edge, radius, thickness

    def surface(self, frame: Frame) -> Surface:
        size, radius = frame.pixels(self.size), round(self.radius * frame.scale)
        return pictures.rounded_box(
            size, radius, self.fill, self.edge, round(self.thickness * frame.scale, 1)
        )


def disc(rect: RectLike, fill: Colour | None, edge: Colour | None = None, thickness: float = 1.2) -> Box:
    return Box(rect, fill, edge, FRect(rect).height / 2, thickness)


class Label(Node):
    """Text in a box. It wraps, then shrinks a little, and only then is cut short.

    With a height of 0 the box grows to hold the text instead.
    """

    def __init__(
        self,
        words: str,
        style: Style,
        rect: RectLike,
        align: Literal["left", "centre", "right"] = "centre",
        *,
        top: bool = False,
    ) -> None:
        super().__init__(rect)
        self.words, self.align, self.top = words, align, top
        if not self.size.y:
            words = text.with_long_words_broken(words, style, self.size.x)
        self.style, self.lines = style, text.wrap(words, style, self.size.x)
        if not self.size.y:
            self.size.y = self.text_height
        while self.is_cut and self.style.size - 0.5 >= style.size * _SMALLEST_SHRINK:
            self.style = self.style.sized(self.style.size - 0.5)
            self.lines = text.wrap(words, self.style, self.size.x)

    @property
    def text_height(self) -> float:
        return len(self.lines) * text.line_height(self.style)

    @property
    def is_cut(self) -> bool:
        return len(self.lines) > self._room or any(line.endswith("…") for line in self.lines)

    @property
    def _room(self) -> int:
        return max(1, int(self.size.y / text.line_height(self.style) + 0.15))

    def paint(self, canvas: Canvas, frame: Frame) -> None:
        lines = self.lines[: self._room]
        if len(lines) < len(self.lines):
            lines = (
                *lines[:-1],
                text.shortened(f"{lines[-1]} {self.lines[len(lines)]}", self.style, self.size.x),
            )
        step = text.line_height(self.style)
        y = text.sink(self.style) + (0 if self.top else (self.size.y - len(lines) * step) / 2)
        across = {"left": 0, "centre": 0.5, "right": 1}[self.align]
        _, clip_top, _, clip_height = canvas.clip
        for index, line in enumerate(lines):
            middle = frame.y + (y + (index + 0.5) * step) * frame.scale
            if line and abs(middle - clip_top - clip_height / 2) < clip_height / 2 + step * frame.scale:
                surface = text.render(line, self.style, frame.scale)
                x = frame.x + (self.size.x * frame.scale - surface.width) * across
                canvas.put(surface, x, middle - surface.height / 2, frame.alpha)


def column(width: float, lines: Iterable[tuple[str, Style]], gap: float = 3) -> Node:
    """Paragraphs one below another, as tall as they need to be."""
    node = Node((0, 0, width, -gap))
    for words, style in lines:
        node.size.y += gap + node.add(Label(words, style, (0, node.size.y + gap, width, 0), "left")).size.y
    return node
