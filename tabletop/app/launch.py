"""The real window and its loop."""

import gc
import os
from collections.abc import Sequence
from pathlib import Path

import pygame

from tabletop.app.app import App
from tabletop.scene import pictures
from tabletop.scene.gamepad import listen_for_pads
from tabletop.scene.sound import Speaker
from tabletop.scene.theme import HEIGHT, WIDTH
from tabletop.storage.log import log
from tabletop.storage.saves import Sitting
from tabletop.storage.settings import load_settings

FRAMES_A_SECOND = 60
_LONGEST_STEP = 0.1  # after a stall, an animation goes on from where it was
_SPARE_SECONDS = 0.003  # of each frame, for sharpening the picture after a zoom
_REST_MILLISECONDS = 500
_SWEEP_SECONDS = 60  # of play with no rest, as between bots
_SMALLEST = (960, 540)


class NoDisplay(Exception):
    pass


def launch(sitting: Sitting | None, opened_from: Path | None) -> None:
    window = open_window()
    listen_for_pads()
    app = App(load_settings(), Speaker())
    app.disk.try_folder()
    with app.surviving_errors():
        app.sit_down(sitting, opened_from) if sitting else app.show_menu()
    try:
        Loop(app, window).run()
    finally:
        pygame.quit()


def open_window() -> pygame.Window:
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    # The click that brings the window forward also counts, as it does on a real table.
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplay(f"No window can be opened: {error}.") from error
    driver = pygame.display.get_driver()
    log.info("Started with the %s video driver", driver)
    # With no display, SDL quietly picks a driver that shows nothing.
    if driver in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
        raise NoDisplay("There is no display to open a window on. `simulate` and `screenshot` need none.")
    across, down = pygame.display.get_desktop_sizes()[0]
    scale = max(0.86 * min(across / WIDTH, down / HEIGHT), min(1, across / WIDTH, down / HEIGHT))
    size = round(WIDTH * scale), round(HEIGHT * scale)
    window = pygame.Window("Tabletop", size, resizable=True, allow_high_dpi=True)
    window.minimum_size = min(_SMALLEST, size)
    window.set_icon(pictures.picture("common/icon", (128, 128)))
    pygame.key.set_repeat(380, 90)
    return window


class Loop:
    def __init__(self, app: App, window: pygame.Window) -> None:
        self.app, self._window = app, window
        self._full_screen = False
        self._size: tuple[tuple[int, int], tuple[int, int]] | None = None
        # A full collection of garbage takes several frames, so it is put off until the picture is at rest.
        gc.set_threshold(*gc.get_threshold()[:2], 1 << 30)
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
                events = [pygame.event.wait(_REST_MILLISECONDS)]
                app.screen.rest(clock.tick() / 1000)
                if events[0].type == pygame.NOEVENT and self._unswept:
                    self._sweep()

    def frame(self, events: Sequence[pygame.Event], dt: float) -> None:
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
        if app.stage.draw(surface, _SPARE_SECONDS):
            window.flip()
            self._unswept += dt
        if self._unswept > _SWEEP_SECONDS:
            self._sweep()

    def _sweep(self) -> None:
        self._unswept = 0
        gc.collect()
