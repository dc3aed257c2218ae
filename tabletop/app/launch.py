"""Opening the real window."""

import os
from pathlib import Path

import pygame

from tabletop.app.memory import put_off_sweeping
from tabletop.games import GAMES
from tabletop.scene import pictures
from tabletop.scene.gamepad import listen_for_pads
from tabletop.scene.originals import finish_decoding, foresee
from tabletop.scene.sound import Speaker
from tabletop.scene.theme import HEIGHT, WIDTH
from tabletop.storage.log import log
from tabletop.storage.saves import Sitting
from tabletop.storage.settings import load_settings

_SMALLEST = (960, 540)


class NoDisplay(Exception):
    pass


def launch(sitting: Sitting | None, opened_from: Path | None) -> None:
    put_off_sweeping()
    if sitting is None:  # the other core decodes the menu's pictures while this one imports
        foresee("common/room", "common/box-shade", *(f"{name}/box" for name in GAMES))
    from tabletop.app.app import App
    from tabletop.app.loop import Loop

    window = open_window()
    listen_for_pads()
    app = App(load_settings(), Speaker())
    app.disk.try_folder()
    with app.surviving_errors():
        app.sit_down(sitting, opened_from) if sitting else app.show_menu()
    try:
        Loop(app, window).run()
    finally:
        finish_decoding()
        app.speaker.catch_up()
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
