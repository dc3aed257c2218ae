"""Between a screen and the window: pygame's events go in, and pixels come out."""

from math import inf

import pygame
from pygame import Surface, Vector2
from pygame.typing import Point

from tabletop.scene import pictures
from tabletop.scene.canvas import Canvas
from tabletop.scene.node import Frame
from tabletop.scene.screen import Screen
from tabletop.scene.theme import HEIGHT, WIDTH


class Stage:
    def __init__(self, screen: Screen) -> None:
        self.screen = screen
        self._pixels = (WIDTH, HEIGHT)
        self._density = 1.0
        self._shown: Canvas | None = None
        self._shown_screen: Screen | None = None

    def resize(self, pixels: tuple[int, int], points: tuple[int, int]) -> None:
        """A dense screen has more pixels than points, and the mouse is in points."""
        self._pixels, self._density = pixels, pixels[0] / points[0]
        self._shown = None
        self.screen.interrupt()

    @property
    def frame(self) -> Frame:
        width, height = self._pixels
        scale = min(width / WIDTH, height / HEIGHT)
        return Frame(round((width - WIDTH * scale) / 2), round((height - HEIGHT * scale) / 2), scale)

    def to_units(self, points: Point) -> Vector2:
        frame = self.frame
        return (Vector2(points) * self._density - (frame.x, frame.y)) / frame.scale

    def handle(self, event: pygame.Event) -> None:
        screen = self.screen
        match event.type:
            case pygame.MOUSEMOTION:
                screen.point(self.to_units(event.pos))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                screen.press(self.to_units(event.pos))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
                screen.right_click()
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                screen.release(self.to_units(event.pos))
            case pygame.MOUSEWHEEL:
                screen.scroll(event.precise_y)
            case pygame.KEYDOWN:
                screen.by_pad = False
                screen.key(event.key, event.mod)
            case pygame.KEYUP:
                screen.key_released(event.key)
            case pygame.TEXTINPUT:
                screen.type(event.text)
            case pygame.WINDOWFOCUSLOST:
                screen.interrupt()
            case pygame.WINDOWLEAVE:
                screen.leave()
            case pygame.WINDOWEXPOSED:
                self._shown = None

    @property
    def is_unfinished(self) -> bool:
        """Whether the next frame will improve on the last, even if nothing changes."""
        return self._shown is not None and not self._shown.is_finished

    def paint(self, spare_seconds: float = inf) -> Canvas:
        canvas = Canvas(self._pixels, spare_seconds)
        canvas.put(self._backdrop(), 0, 0)
        self.screen.root.paint_all(canvas, self.frame)
        self.screen.notes.paint_all(canvas, self.frame)
        return canvas

    def draw(self, surface: Surface, spare_seconds: float = inf) -> bool:
        """Draw what has changed since the last call; False if nothing has. A first frame is whole."""
        canvas = self.paint(spare_seconds if self._shown_screen is self.screen else inf)
        self._shown_screen, self.screen.is_hurried = self.screen, spare_seconds < inf
        areas = canvas.changed_since(self._shown) if self._shown else [surface.get_rect()]
        self._shown = canvas
        if areas:
            canvas.draw(surface, *areas)
        return bool(areas)

    def _backdrop(self) -> Surface:
        """Covers the window. The page is centred on it, so the two line up in a window of the same shape."""
        width, height = self._pixels
        scale = max(width / WIDTH, height / HEIGHT)
        across, down = width / (WIDTH * scale), height / (HEIGHT * scale)
        return pictures.picture(
            self.screen.backdrop, self._pixels, ((1 - across) / 2, (1 - down) / 2, across, down)
        )
