"""The real window and its loop."""

import os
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

_FRAMES_A_SECOND = 60
_LONGEST_STEP = 0.1  # after a stall, an animation goes on from where it was
_REST_MILLISECONDS = 500
_SMALLEST = (960, 540)


class NoDisplay(Exception):
    pass


def launch(sitting: Sitting | None, opened_from: Path | None) -> None:
    window = _open_window()
    listen_for_pads()
    app = App(load_settings(), Speaker())
    with app.surviving_errors():
        app.sit_down(sitting, opened_from) if sitting else app.show_menu()
    try:
        _run(app, window)
    finally:
        pygame.quit()


def _open_window() -> pygame.Window:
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


def _run(app: App, window: pygame.Window) -> None:
    clock = pygame.Clock()
    full_screen, size = False, None
    events: list[pygame.Event] = []
    while app.running:
        if app.settings.full_screen != full_screen:
            full_screen = app.settings.full_screen
            window.set_fullscreen(desktop=True) if full_screen else window.set_windowed()
        surface = window.get_surface()
        resized = any(event.type == pygame.WINDOWSIZECHANGED for event in events)
        if resized or size != (surface.size, window.size):
            size = surface.size, window.size
            app.stage.resize(*size)
        with app.surviving_errors():
            for event in events:
                app.handle(event)
            app.update(min(_LONGEST_STEP, clock.tick(_FRAMES_A_SECOND) / 1000))
            if app.stage.draw(surface):
                window.flip()
        events = pygame.event.get()
        if app.running and not events and not app.is_busy and app.settings.full_screen == full_screen:
            events = [pygame.event.wait(_REST_MILLISECONDS)]
            app.screen.rest(clock.tick() / 1000)
