"""Scaling every sprite for every frame of a zoom is too slow, so snapshots stand in for them."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect, Rect, Surface, Vector2, transform

from tabletop.scene.canvas import Bounds, Canvas
from tabletop.scene.node import Frame, Node
from tabletop.scene.pictures import Size, blank

_MARGIN = 32  # pixels by which a scaled snapshot may overlap the window
_IMPATIENCE = 1.03  # each try may take a little longer than the last, so that any machine gets there


class _Snapshot(NamedTuple):
    picture: Surface
    corner: Vector2  # where it begins, in the world's units
    scale: float  # pixels to a unit

    def place_in(self, frame: Frame) -> FRect:
        size = Vector2(self.picture.size) * frame.scale / self.scale
        return FRect(self.corner * frame.scale + (frame.x, frame.y), size)


class StandIn:
    """The last sharp picture, and round it the whole world at its smallest. It does one slow job a frame."""

    def __init__(self, world: Node, sharp: Frame, window: Bounds, smallest: float) -> None:
        """`sharp` is the world's frame in that picture, and `window` the part of the screen that it fills."""
        self._world, self._sharp, self._window, self._smallest = world, sharp, Rect(window), smallest
        self._screen = blank(self._window.bottomright)
        corner = (self._window.topleft - Vector2(sharp.x, sharp.y)) / sharp.scale
        self._near = _Snapshot(self._screen.subsurface(window), corner, sharp.scale)
        self._near_canvas: Canvas | None = None
        self._whole: _Snapshot | None = None
        self._shown, self._parts = sharp, [(self._near.picture, *self._window.topleft)]
        self._sheets: dict[Surface, Surface] = {}
        self._patience = 1.0

    def attempt(self, canvas: Canvas, paint: Callable[[], None]) -> bool:
        self._patience *= _IMPATIENCE
        return canvas.attempt(paint, canvas.spare_seconds * self._patience)

    def paint(self, canvas: Canvas, frame: Frame, *, is_zooming: bool) -> None:
        """`frame` is the world's. Once the zoom is over, the time goes to the sharp picture instead."""
        canvas.leave_unfinished()
        while not self._work_toward(frame, canvas.spare_seconds, is_zooming) and canvas.may_wait:
            pass
        for part in self._parts:
            canvas.put(*part)

    def _work_toward(self, frame: Frame, seconds: float, is_zooming: bool) -> bool:
        """True once it shows the world in this frame."""
        is_covered = self._near.place_in(frame).inflate(2, 2).contains(self._window)
        if self._near_canvas is None:
            self._follow_world(seconds)
        elif not (is_covered or self._whole):
            self._take_whole(seconds)
        elif frame != self._shown:
            if is_zooming:
                self._follow_world(seconds)
            snapshots = [self._near] if is_covered or not self._whole else [self._whole, self._near]
            self._shown = frame
            self._parts = [part for each in snapshots if (part := self._scaled(each, frame))]
        return frame == self._shown

    def _follow_world(self, seconds: float) -> None:
        """Pieces go on moving during a zoom."""
        canvas = Canvas(self._window.bottomright, seconds)
        canvas.clip = (*self._window.topleft, *self._window.size)
        paint = partial(self._world.paint_all, canvas, self._sharp)
        if self._near_canvas is None:
            paint()
            canvas.draw(self._screen, self._window)
        elif canvas.attempt(paint, seconds):
            for area in canvas.changed_since(self._near_canvas):
                self._screen.fill((0, 0, 0, 0), area)
                canvas.draw(self._screen, area)
        else:
            return
        self._near_canvas = canvas

    def _take_whole(self, seconds: float) -> None:
        frame = Frame(0, 0, self._smallest)
        canvas = Canvas(frame.pixels(self._world.size), seconds)
        if self.attempt(canvas, partial(self._world.paint_all, canvas, frame)):
            picture = blank(frame.pixels(self._world.size))
            canvas.draw(picture)
            self._whole = _Snapshot(picture, Vector2(), frame.scale)

    def _scaled(self, snapshot: _Snapshot, frame: Frame) -> tuple[Surface, int, int] | None:
        """Unfiltered, which is several times faster and is gone before it is noticed."""
        place, ratio = snapshot.place_in(frame), frame.scale / snapshot.scale
        shown = place.clip(self._window)
        part = Rect((shown.topleft - Vector2(place.topleft)) / ratio, Vector2(shown.size) / ratio + (2, 2))
        if not (shown and (part := part.clip(snapshot.picture.get_rect()))):
            return None
        size = int(part.width * ratio) + 1, int(part.height * ratio) + 1
        scaled = transform.scale(snapshot.picture.subsurface(part), size, self._sheet(snapshot, size))
        return scaled, round(place.x + part.x * ratio), round(place.y + part.y * ratio)

    def _sheet(self, snapshot: _Snapshot, size: Size) -> Surface:
        """Used over and over, as fresh memory of this size costs more than the scaling does."""
        sheet = self._sheets.get(snapshot.picture)
        if sheet is None or not sheet.get_rect().contains((0, 0), size):
            room = self._window.inflate(_MARGIN, _MARGIN)
            sheet = blank((max(size[0], room.width), max(size[1], room.height)))
            self._sheets[snapshot.picture] = sheet
        return sheet.subsurface((0, 0), size)
