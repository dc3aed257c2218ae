"""The nodes that draw one thing: a picture, a stretched panel, a box, some text."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Literal

from pygame import FRect, Surface, transform
from pygame.typing import RectLike

from tabletop.scene import pictures, text
from tabletop.scene.canvas import Canvas
from tabletop.scene.comfort import comfort
from tabletop.scene.node import Frame, Node
from tabletop.scene.pictures import WHOLE, Crop
from tabletop.scene.theme import INK, Colour, Style

Align = Literal["left", "centre", "right"]

SHADOW = "#000000b0"
_OUTLINE_COATS = 5


class Shape(Node):
    """Draws one surface, which may turn, glow and cast a shadow."""

    shadow = 0.0  # how far above the table it lies, in units
    tint: Colour | None = None
    _last_size = (0, 0)
    _last_shadow: Surface | None = None

    def surface(self, frame: Frame) -> Surface:
        raise NotImplementedError

    def raised(self, shadow: float = 3) -> "Shape":
        self.shadow = shadow
        return self

    def paint(self, canvas: Canvas, frame: Frame) -> None:
        surface = self.surface(frame)
        surface = pictures.tinted(surface, self.tint) if self.tint else surface
        size, angle, drop = surface.size, round(self.angle * 2) / 2, self.shadow * frame.scale
        blur = max(1, round(drop))
        shadow: Surface | None
        if self._last_shadow and self._last_size != size and canvas.takes_drafts:
            # Growing or turning over, it is new in every frame, and gone before it can be looked at.
            canvas.leave_unfinished()
            surface = transform.rotate(surface, -angle) if angle else surface
            shadow = transform.scale(self._last_shadow, (surface.width + 4 * blur, surface.height + 4 * blur))
        else:
            surface = pictures.turned(surface, angle)
            shadow = self._last_shadow = pictures.halo(surface, SHADOW, blur) if drop else None
        self._last_size = size
        x, y = frame.middle(self.size)
        if shadow:
            canvas.put_centred(shadow, x + drop * 0.5, y + drop, frame.alpha)
        if self.glow:
            glow = pictures.halo(surface, self.glow, max(2, round(min(surface.size) ** 0.5 * 0.5)))
            for _ in range(4):
                canvas.put_centred(glow, x, y, frame.alpha)
        canvas.put_centred(surface, x, y, frame.alpha)


class Illustrated(Shape):
    """Rather than hold up a frame while its picture is made, it appears a frame or two later."""

    _has_appeared = False

    def paint_all(self, canvas: Canvas, frame: Frame) -> None:
        if self._has_appeared or canvas.can_afford(partial(self.surface, frame)):
            self._has_appeared = True
            super().paint_all(canvas, frame)


class Picture(Illustrated):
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
    """Text in a box. It grows with the text size as far as the box allows.

    If the box is too small it wraps, then shrinks a little, and only then is cut short.
    With a height of 0 the box is made to hold the text instead, and it grows only by being magnified.
    """

    is_outlined = False
    _has_appeared = False

    def __init__(
        self,
        words: str,
        style: Style,
        rect: RectLike,
        align: Align = "centre",
        *,
        top: bool = False,
    ) -> None:
        super().__init__(rect)
        self.words, self.align, self.top = words, align, top
        self._text, self._usual, self._grows = words, style, bool(self.size.y)
        if not self._grows:
            self._text = text.with_long_words_broken(words, style, self.size.x)
            self.size.y = self.text_height

    def outlined(self) -> "Label":
        """With a dark edge, to be read over any picture."""
        self.is_outlined = True
        return self

    @property
    def style(self) -> Style:
        if not self.size.y:
            return self._usual
        return text.fitted(
            self._text, self._usual, self.size.x, self.size.y, self._owed if self._grows else 1
        )

    @property
    def lines(self) -> tuple[str, ...]:
        return text.wrap(self._text, self.style, self.size.x)

    @property
    def text_height(self) -> float:
        return len(self.lines) * text.line_height(self.style)

    @property
    def is_cut(self) -> bool:
        return text.overflows(self._text, self.style, self.size.x, self.size.y)

    @property
    def is_full_size(self) -> bool:
        """Whether it has grown by all that the text size asks."""
        at_first = text.fitted(self._text, self._usual, self.size.x, self.size.y, 1)
        return self.style.size >= text.grown_size(at_first.size, self._owed) - 0.01

    @property
    def _owed(self) -> float:
        """The part of the text size that no magnifying has given it."""
        owed, node = comfort.text_scale, self.parent
        while node and owed > 1:
            owed, node = owed / node.magnification, node.parent
        return max(1, round(owed, 3))

    def placed_lines(self) -> Iterator[tuple[str, FRect]]:
        """Each line that shows, with the box of its ink."""
        style, lines = self.style, self.lines
        if len(lines) > (room := text.lines_within(self.size.y, style)):
            last = text.shortened(f"{lines[room - 1]} {lines[room]}", style, self.size.x)
            lines = (*lines[: room - 1], last)
        step, height = text.line_height(style), text.ink_height(1, style)
        y = (step - height) / 2 + (0 if self.top else (self.size.y - len(lines) * step) / 2)
        across = {"left": 0, "centre": 0.5, "right": 1}[self.align]
        for index, line in enumerate(lines):
            if width := text.width_of(line, style):
                yield line, FRect((self.size.x - width) * across, y + index * step, width, height)

    def paint(self, canvas: Canvas, frame: Frame) -> None:
        canvas.heed(comfort)
        style, (_, clip_top, _, clip_height), is_whole = self.style, canvas.clip, True
        for line, ink in self.placed_lines():
            x = frame.x + ink.centerx * frame.scale
            y = frame.y + (ink.centery + text.sink(style)) * frame.scale
            if abs(y - clip_top - clip_height / 2) < clip_height / 2 + ink.height * frame.scale:
                coats = partial(self._coats, line, style, frame.scale)
                if self._has_appeared or canvas.can_afford(coats):
                    for coat in coats():
                        canvas.put_centred(coat, x, y, frame.alpha)
                else:
                    is_whole = False
        self._has_appeared = is_whole

    def _coats(self, line: str, style: Style, scale: float) -> list[Surface]:
        surface = text.render(line, style, scale)
        if not self.is_outlined:
            return [surface]
        outline = pictures.halo(surface, INK, max(2, round(style.size**0.5 * scale / 2)))
        return [outline] * _OUTLINE_COATS + [surface]


def column(width: float, lines: Iterable[tuple[str, Style]], gap: float = 3, align: Align = "left") -> Node:
    """Paragraphs one below another, as tall as they need to be."""
    node = Node((0, 0, width, -gap))
    for words, style in lines:
        node.size.y += gap + node.add(Label(words, style, (0, node.size.y + gap, width, 0), align)).size.y
    return node
