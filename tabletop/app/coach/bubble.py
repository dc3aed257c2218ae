"""The coach's words on parchment, and where to put them."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import pygame
from pygame import FRect, Surface, Vector2
from pygame.typing import Point

from tabletop.app.coach.pointing import SCREEN
from tabletop.scene import pictures
from tabletop.scene.cache import drawn
from tabletop.scene.node import Decoration, Frame, Node
from tabletop.scene.shapes import Box, Label, Panel, Shape
from tabletop.scene.theme import ADVICE, HEADING, INK, UMBER, WINE, WRITING, Style
from tabletop.scene.widgets import Button, split_across
from tabletop.tables.parts.layout import clear_board

BUBBLE, WORDS, ONWARD, LEAVE = "coach", "coach: words", "coach: onward", "coach: leave"
WIDTHS = (330, 176)  # the narrow one fits beside a board that is all lit
_PADDING = 18
_BUTTON = 32
_ROOM = SCREEN.inflate(-12, -12)
_STRIDE = 24  # between the places that are tried
_CLEARANCE = 34  # room for the arrow
_ARROW = ((1, 0), (-0.1, 0.85), (-0.1, 0.36), (-1, 0.36), (-1, -0.36), (-0.1, -0.36), (-0.1, -0.85))
_ARROW_SIDE = 40
# What a square unit costs when it is covered, beside 1 for each unit of distance.
_HIDING_THE_SUBJECT, _HIDING_A_PIECE = 100, 0.03

Action = tuple[str, Callable[[], None]]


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


class Bubble(Panel):
    """As tall as its words need."""

    solid = True

    def __init__(self, remark: Remark, width: float) -> None:
        super().__init__("parchment", (0, 0, width, 0))
        self.key, self.shadow, self._inner = BUBBLE, 7, width - 2 * _PADDING
        self.size.y = _PADDING - 4
        self._write(remark.heading, HEADING.sized(14).coloured(WINE))
        self.add(Box((_PADDING, self.size.y - 3, self._inner, 3), f"{UMBER}40"))
        self.add(Box((_PADDING, self.size.y - 3, self._inner * remark.part, 3), WINE))
        self.size.y += 6
        self._write(remark.words, WRITING.sized(18)).key = WORDS
        if remark.aside:
            self._write(remark.aside, WRITING._replace(face="italic", size=16, colour=WINE))
        row = FRect(_PADDING, self.size.y + 3, self._inner, _BUTTON)
        left, right = split_across(row, 2, 10) if width == WIDTHS[0] else (row, row)
        if remark.onward:
            self.add(Button(remark.onward[0], right, remark.onward[1], look="primary", key=ONWARD))
            left = left.move(0, _BUTTON + 6) if left == right and remark.leave else left
        if remark.leave:
            self.add(Button(remark.leave[0], left, remark.leave[1], key=LEAVE))
        self.size.y = left.bottom + _PADDING - 2

    def _write(self, words: str, style: Style) -> Label:
        label = self.add(Label(words, style, (_PADDING, self.size.y, self._inner, 0), "left"))
        self.size.y += label.size.y + 5
        return label


def best_place(size: Vector2, near: FRect, lit: Sequence[FRect], pieces: Sequence[FRect]) -> FRect:
    """Clear of all that is lit, close to `near`, and hiding as little else as may be."""
    middle = Vector2(near.center)
    kept_clear = [rect.inflate(2 * _CLEARANCE, 2 * _CLEARANCE) for rect in lit]

    def covered(box: FRect, rects: Sequence[FRect]) -> float:
        parts = (box.clip(rects[index]) for index in box.collidelistall(rects))
        return sum(part.width * part.height for part in parts)

    def far(box: FRect) -> float:
        """A little is added for being off to one side."""
        return _nearest_in(box, middle).distance_to(middle) + middle.distance_to(box.center) / 4

    def hidden(box: FRect) -> float:
        subject = covered(box, kept_clear) + _HIDING_THE_SUBJECT * covered(box, lit)
        return subject + _HIDING_A_PIECE * covered(box, pieces)

    free = _ROOM.clip(_ROOM.move_to(top=clear_board().top))  # below the banner
    spare = Vector2(free.size) - size
    across, down = (range(0, int(room) + _STRIDE, _STRIDE) for room in spare)
    places = sorted(
        (FRect((x, y), size).move(free.topleft).clamp(free) for x in across for y in down), key=far
    )
    best, least = places[0], math.inf
    for place in places:
        if far(place) >= least:
            break
        if (cost := far(place) + hidden(place)) < least:
            best, least = place, cost
    return best


def arrow(bubble: FRect, subject: FRect) -> Node:
    """Just outside the subject, on the bubble's side of it."""
    start = _nearest_in(bubble, subject.center)
    tip = _nearest_in(subject.inflate(8, 8), start)
    if start == tip:
        return Decoration()
    way = (tip - start).normalize()
    return Decoration().holding(_Arrow(tip - way * _ARROW_SIDE * 0.42, round(way.as_polar()[1])).raised(2))


class _Arrow(Shape):
    def __init__(self, middle: Vector2, bearing: int) -> None:
        super().__init__(FRect(0, 0, _ARROW_SIDE, _ARROW_SIDE).move_to(center=middle))
        self._bearing = bearing

    def surface(self, frame: Frame) -> Surface:
        size = frame.pixels(self.size)

        def make() -> Surface:
            side = 4 * size[0]  # drawn large and scaled down, for smooth edges
            large = pictures.blank((side, side))
            points = [
                Vector2(each).rotate(self._bearing) * side * 0.4 + (side / 2, side / 2) for each in _ARROW
            ]
            pygame.draw.polygon(large, ADVICE, points)
            pygame.draw.polygon(large, INK, points, side // 22)
            return pygame.transform.smoothscale(large, size)

        return drawn.get(("arrow", size, self._bearing), make)


def _nearest_in(rect: FRect, point: Point) -> Vector2:
    return Vector2(FRect(point, (0, 0)).clamp(rect).topleft)
