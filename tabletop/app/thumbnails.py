"""Small pictures of saved games. They are drawn when a list first shows them, and never during play."""

import contextlib
import io
import os
from pathlib import Path

import pygame
from pygame import Surface
from pygame.typing import RectLike

from tabletop.app.match.company import Company
from tabletop.scene import pictures
from tabletop.scene.cache import drawn
from tabletop.scene.canvas import Canvas
from tabletop.scene.node import Frame
from tabletop.scene.screen import Screen
from tabletop.scene.shapes import Shape
from tabletop.scene.sound import Speaker
from tabletop.scene.theme import INK, WIDTH
from tabletop.storage import disk
from tabletop.storage.saves import LoadError, Sitting, read_save
from tabletop.storage.shelf import thumbnail_path
from tabletop.tables import TITLES

_PIXELS = (480, 270)


class Thumbnail(Shape):
    """Dark until `develop` is called, which is worth doing once it has been shown."""

    def __init__(self, save: Path, rect: RectLike) -> None:
        super().__init__(rect)
        self._save = save
        self.picture: Surface | None = None
        self._is_shown = self._is_developed = False

    @property
    def is_wanted(self) -> bool:
        return self._is_shown and not self._is_developed

    def paint(self, canvas: Canvas, frame: Frame) -> None:
        mark = canvas.mark()
        super().paint(canvas, frame)
        self._is_shown = bool(canvas.since(mark).blits)

    def develop(self) -> None:
        self._is_developed = True
        with contextlib.suppress(LoadError, OSError):  # the row says what is wrong when it is pressed
            self.picture = _picture_of(self._save)

    def surface(self, frame: Frame) -> Surface:
        size, radius, picture = frame.pixels(self.size), round(4 * frame.scale), self.picture
        if picture is None:
            return pictures.rounded_box(size, radius, INK, None, 0)
        scaled = drawn.get((picture, size), lambda: pygame.transform.smoothscale(picture, size))
        return pictures.rounded(scaled, radius)


def _picture_of(save: Path) -> Surface:
    """A stored one is given its save's time, and is good for as long as the two agree."""
    path, saved_at = thumbnail_path(save), save.stat().st_mtime_ns
    with contextlib.suppress(OSError, pygame.error):
        if path.stat().st_mtime_ns == saved_at:
            return pygame.image.load(path).convert(pictures.blank((1, 1)))
    picture, data = _photograph(read_save(save)), io.BytesIO()
    pygame.image.save(picture, data, "png")
    with contextlib.suppress(OSError):
        disk.write_whole(path, data.getvalue(), durable=False)
        os.utime(path, ns=(saved_at, saved_at))
    return picture


def _photograph(sitting: Sitting) -> Surface:
    """Anyone may look at the list, so it shows only what everyone knows."""
    game, company = sitting.match.game, Company(sitting)
    table = TITLES[game.name].table(game, company.names, Speaker(silent=True))
    table.people = company.people
    table.show(sitting.match.view(None)).finish()
    table.camera.settle()
    canvas, picture = Canvas(_PIXELS), pictures.blank(_PIXELS)
    canvas.put(pictures.picture(Screen.backdrop, _PIXELS), 0, 0)
    table.paint_all(canvas, Frame(0, 0, _PIXELS[0] / WIDTH))
    canvas.draw(picture)
    return picture
