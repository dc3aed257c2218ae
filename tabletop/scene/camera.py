"""A window onto a painted board that zooms and pans."""

from functools import partial
from math import isclose

import pygame
from pygame import FRect, Rect, Vector2
from pygame.typing import Point, RectLike

from tabletop.scene import pictures
from tabletop.scene.canvas import Canvas
from tabletop.scene.comfort import comfort
from tabletop.scene.node import Frame, Node
from tabletop.scene.stand_in import StandIn

ZOOM_KEYS = {
    pygame.K_PLUS: 1,
    pygame.K_EQUALS: 1,
    pygame.K_KP_PLUS: 1,
    pygame.K_MINUS: -1,
    pygame.K_KP_MINUS: -1,
}
MOST_ZOOM = 3.0
_ZOOM_STEP = 1.25
_SETTLING = 16.0  # how fast the view closes on its goal, per second
_GLIDING = 7.0  # the same, when it only follows the play
_RIM = 36
_CREEPING = 14.0  # units a second, for each unit that the pointer is within the rim
_TILE = 400  # pixels


class Backdrop(Node):
    """A large picture, scaled a tile at a time so that only what shows is paid for."""

    def __init__(self, name: str, size: Point) -> None:
        super().__init__(((0, 0), size))
        self.name = name

    def paint(self, canvas: Canvas, frame: Frame) -> None:
        width, height = frame.pixels(self.size)
        across, down = -(-width // _TILE), -(-height // _TILE)
        for column in range(across):
            for row in range(down):
                left, top = width * column // across, height * row // down
                size = width * (column + 1) // across - left, height * (row + 1) // down - top
                tile = Rect((round(frame.x) + left, round(frame.y) + top), size)
                if tile.colliderect(canvas.clip):
                    crop = (column / across, row / down, 1 / across, 1 / down)
                    canvas.put(pictures.picture(self.name, size, crop), tile.x, tile.y)


class Camera(Node):
    """`world` holds the board, in the board's own units. It fills the camera when zoomed right out."""

    clips = True

    def __init__(self, rect: RectLike, world: Node, most_zoom: float = MOST_ZOOM) -> None:
        super().__init__(rect)
        self.world, self._most_zoom = self.add(world), most_zoom
        self._fit = world.scale = max(self.size.x / world.size.x, self.size.y / world.size.y)
        self._goal = (world.pos.copy(), self._fit)
        self._sharp: tuple[Frame, Frame] | None = None  # its own frame and the world's, when last sharp
        self._stand_in: StandIn | None = None

    @property
    def zoom(self) -> float:
        return self._goal[1] / self._fit

    @property
    def middle(self) -> Vector2:
        """The point of the world that it is looking at."""
        pos, scale = self._goal
        return (self.size / 2 - pos) / scale

    @property
    def shown(self) -> FRect:
        """The part of the world that it is looking at."""
        pos, scale = self._goal
        return FRect(-pos / scale, self.size / scale)

    @property
    def is_moving(self) -> bool:
        return (self.world.pos, self.world.scale) != self._goal

    def scroll(self, amount: float, at: Vector2) -> bool:
        """Zoom about the point under the pointer."""
        pos, scale = self._goal
        zoomed = self._scale_at(self.zoom * _ZOOM_STEP**amount)
        pivot = self.from_screen(at)
        self._aim(pivot - (pivot - pos) * (zoomed / scale), zoomed)
        return True

    def show_all(self) -> None:
        self._aim(Vector2(), self._fit)

    def look_at(self, middle: Point, zoom: float) -> None:
        scale = self._scale_at(zoom)
        self._aim(self.size / 2 - Vector2(middle) * scale, scale)

    def frame(self, part: FRect, most_zoom: float) -> None:
        """Show all of this part of the world, as large as may be."""
        self.look_at(part.center, min(self.zoom_for(part), most_zoom))

    def zoom_for(self, part: FRect) -> float:
        """At which this part of the world would just fit."""
        return min(self.size.x / part.width, self.size.y / part.height) / self._fit

    def keep_in_view(self, part: FRect) -> None:
        """Glide no further than it takes to show this part of the world."""
        if not self.shown.contains(part):
            self.look_at(self.middle + part.center - Vector2(part.clamp(self.shown).center), self.zoom)

    def pan(self, by: Vector2) -> None:
        self._aim(self._goal[0] + by, self._goal[1])
        self.settle()

    def creeping(self, pointer: Vector2) -> Vector2:
        """How fast to pan, for a piece that is carried just inside an edge with more beyond it."""
        rect = self.screen_rect()
        inner = rect.inflate(-2 * _RIM, -2 * _RIM)
        if inner.collidepoint(pointer) or not rect.collidepoint(pointer):
            return Vector2()
        inward = FRect(pointer, (0, 0)).clamp(inner).topleft - pointer
        pos, scale = self._goal
        has_room = self._within(pos + inward, scale).distance_to(pos) > 0.5
        return inward * _CREEPING if has_room else Vector2()

    def reveal(self, rect: FRect) -> None:
        wanted = rect.inflate(40, 40)
        if by := Vector2(wanted.clamp(self.screen_rect()).topleft) - wanted.topleft:
            self._goal = (self.world.pos.copy(), self.world.scale)
            self.pan(by)

    def settle(self) -> None:
        self.world.pos, self.world.scale = self._goal[0].copy(), self._goal[1]

    def forget_picture(self) -> None:
        """What it last showed may not stand in for a zoom, as when that held a secret."""
        self._sharp = self._stand_in = None

    def update(self, dt: float) -> None:
        pos, scale = self._goal
        is_zooming = self.world.scale != scale
        part = 1 if comfort.reduced_motion else min(1, dt * (_SETTLING if is_zooming else _GLIDING))
        self.world.pos = self.world.pos.lerp(pos, part)
        self.world.scale += (scale - self.world.scale) * part
        if abs(self.world.scale / scale - 1) < 0.004:
            self.world.scale = scale
            if self.world.pos.distance_to(pos) < 1:
                self.settle()

    def paint_all(self, canvas: Canvas, frame: Frame) -> None:
        inner, paint_sharp = self.world.frame_in(frame), partial(super().paint_all, canvas, frame)
        is_zooming = self.world.scale != self._goal[1]
        if self._sharp is None or self._sharp[0] != frame or self._sharp[1].scale == inner.scale:
            paint_sharp()
        else:
            window, outer_clip = self.clip_within(canvas, frame), canvas.clip
            if self._stand_in is None:
                self._stand_in = StandIn(self.world, self._sharp[1], window, self._fit * frame.scale)
            if is_zooming or not self._stand_in.attempt(canvas, paint_sharp):
                canvas.clip = window
                self._stand_in.paint(canvas, inner, is_zooming=is_zooming)
                canvas.clip = outer_clip
                return
        self._sharp, self._stand_in = (frame, inner), None

    def _scale_at(self, zoom: float) -> float:
        # A zoom that comes back unchanged must not count as a new one, for a rounding error.
        return self._goal[1] if isclose(zoom, self.zoom) else self._fit * min(self._most_zoom, max(1, zoom))

    def _aim(self, pos: Vector2, scale: float) -> None:
        self._goal = (self._within(pos, scale), scale)

    def _within(self, pos: Vector2, scale: float) -> Vector2:
        least = self.size - self.world.size * scale
        return Vector2(min(0, max(least.x, pos.x)), min(0, max(least.y, pos.y)))
