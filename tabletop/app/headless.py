"""The app with no display, for screenshots and the self-test."""

from pathlib import Path

import pygame

from tabletop.app.app import App
from tabletop.app.match.screen import MatchScreen
from tabletop.scene.sound import Speaker
from tabletop.storage.saves import Sitting
from tabletop.storage.settings import Settings


def headless_app(size: tuple[int, int], settings: Settings | None = None) -> App:
    """At an empty screen: call `show_menu`, `sit_down` or `show_table` next."""
    app = App(settings or Settings(), Speaker(silent=True))
    app.stage.resize(size, size)
    return app


def show_table(app: App, sitting: Sitting) -> MatchScreen:
    """The table as it stands, with nothing moving and nothing saved."""
    screen = MatchScreen(app, sitting, saving=False)
    app.show(screen)
    screen.director.skip()
    screen.refresh()
    return screen


def photograph(app: App) -> pygame.Surface:
    canvas = app.stage.paint()
    surface = pygame.Surface(canvas.clip[2:], depth=32)
    canvas.draw(surface)
    return surface


def screenshot(sitting: Sitting, path: Path, size: tuple[int, int]) -> None:
    app = headless_app(size)
    show_table(app, sitting)
    with path.open("wb") as file:
        pygame.image.save(photograph(app), file, "png")
