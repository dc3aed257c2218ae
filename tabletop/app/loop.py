"""Frames while anything moves, and sleep while nothing does."""

from collections.abc import Sequence

import pygame

from tabletop.app.app import App
from tabletop.app.memory import sweep

FRAMES_A_SECOND = 60
_LONGEST_STEP = 0.1  # after a stall, an animation goes on from where it was
_SPARE_SECONDS = 0.003  # of each frame, for sharpening the picture after a zoom
_REST_MILLISECONDS, _GLANCE_MILLISECONDS = 500, 8
_SWEEP_SECONDS = 60  # of play with no rest, as between bots


class Loop:
    def __init__(self, app: App, window: pygame.Window) -> None:
        self.app, self._window = app, window
        self._full_screen = False
        self._size: tuple[tuple[int, int], tuple[int, int]] | None = None
        self._unswept = 0.0

    def run(self) -> None:
        app, clock = self.app, pygame.Clock()
        events: list[pygame.Event] = []
        while app.running:
            with app.surviving_errors():
                self.frame(events, min(_LONGEST_STEP, clock.tick(FRAMES_A_SECOND) / 1000))
            events = pygame.event.get()
            is_settled = not app.is_busy and app.settings.full_screen == self._full_screen
            if app.running and is_settled and not events:
                events = _wait_for_events()
                app.screen.rest(clock.tick() / 1000)
                if not events and self._unswept:
                    self._sweep()

    def frame(self, events: Sequence[pygame.Event], dt: float) -> bool:
        """Gives whether the picture changed."""
        app, window = self.app, self._window
        if app.settings.full_screen != self._full_screen:
            self._full_screen = app.settings.full_screen
            window.set_fullscreen(desktop=True) if self._full_screen else window.set_windowed()
        surface = window.get_surface()
        resized = any(event.type == pygame.WINDOWSIZECHANGED for event in events)
        if resized or self._size != (surface.size, window.size):
            self._size = surface.size, window.size
            app.stage.resize(*self._size)
        for event in events:
            app.handle(event)
        app.update(dt)
        if has_drawn := app.stage.draw(surface, _SPARE_SECONDS):
            window.flip()
            self._unswept += dt
        if self._unswept > _SWEEP_SECONDS:
            self._sweep()
        return has_drawn

    def _sweep(self) -> None:
        self._unswept = 0
        sweep()


def _wait_for_events() -> list[pygame.Event]:
    """pygame's own wait looks every millisecond, which takes 4% of a core."""
    for _ in range(_REST_MILLISECONDS // _GLANCE_MILLISECONDS):
        pygame.time.wait(_GLANCE_MILLISECONDS)
        if events := pygame.event.get():
            return events
    return []
