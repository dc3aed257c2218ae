"""The board in torchlight, and in darkness where no hero has looked."""

from collections.abc import Collection
from itertools import product
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from tabletop.games.heroquest.content import COLUMNS, GRID, ROWS
from tabletop.scene import pictures
from tabletop.scene.cache import drawn
from tabletop.scene.canvas import Canvas
from tabletop.scene.node import Frame, Node
from tabletop.scene.originals import original
from tabletop.scene.tweens import Tween, change, together
from tabletop.tables.heroquest.layout import FLOOR

_BOARD = "heroquest/board"
_DARK, _DIM, _SPILT = "#12121e", "#686490", "#58442c"
_FINE, _COARSE = 16, 4  # pixels of light to a square
_PATCH = 4  # squares to a side: only the patches that show, and that have changed, are scaled
_DAWN = 0.45


class _Patch(NamedTuple):
    squares: tuple[int, int, int, int]
    light: bytes


class Floor(Node):
    def __init__(self) -> None:
        super().__init__(FLOOR)
        self.dawn = 1.0  # how far the latest light has come up
        self._lighting: tuple[frozenset[int], frozenset[int]] | None = None
        self._patches: list[_Patch] = []
        self._before: list[_Patch] = []

    def light(self, seen: Collection[int], dim: Collection[int]) -> Tween:
        """A change in what is `dim` is not faded, as it is Zargon's map that comes and goes."""
        was, self._lighting = self._lighting, (frozenset(seen), frozenset(dim))
        if was == self._lighting:
            return together()
        self._before, self._patches = self._patches, _patches(_light(seen, dim))
        self.dawn = 0 if was and not was[1] and not dim else 1
        return change(self, _DAWN, dawn=1)

    def paint(self, canvas: Canvas, frame: Frame) -> None:
        step = self.size.x * frame.scale / COLUMNS
        for index, patch in enumerate(self._patches):
            column, row, across, down = patch.squares
            left, top = round(column * step), round(row * step)
            size = round((column + across) * step) - left, round((row + down) * step) - top
            place = Rect((round(frame.x) + left, round(frame.y) + top), size)
            if place.colliderect(canvas.clip):
                canvas.put(_lit(patch, size), place.x, place.y)
                if self.dawn < 1 and self._before[index] != patch:
                    canvas.put(_lit(self._before[index], size), place.x, place.y, 1 - self.dawn)


def _light(seen: Collection[int], dim: Collection[int]) -> Surface:
    """One pixel larger each way, so that neighbouring patches meet smoothly."""
    size = (COLUMNS * _FINE + 1, ROWS * _FINE + 1)
    light = Surface(size, depth=32)
    light.fill(_DARK)
    for squares, colour in ((dim, _DIM), (seen, "#ffffff")):
        for square in squares:
            column, row = GRID.place(square)
            # A little more than the square, to take in its walls.
            with_walls = Rect(column * _FINE, row * _FINE, _FINE, _FINE).inflate(4, 4)
            light.fill(colour, with_walls.clip(light.get_rect()))
    light.blit(pygame.transform.smoothscale(_spill(seen), size), special_flags=pygame.BLEND_RGB_ADD)
    return pygame.transform.box_blur(light, 1)


def _spill(seen: Collection[int]) -> Surface:
    """The glow that strays into the dark. It is so soft that a coarse picture will do."""
    spill = Surface((COLUMNS * _COARSE + 1, ROWS * _COARSE + 1), depth=32)
    for column, row in map(GRID.place, seen):
        spill.fill(_SPILT, (column * _COARSE, row * _COARSE, _COARSE + 1, _COARSE + 1))
    return pygame.transform.box_blur(pygame.transform.box_blur(spill, _COARSE // 2), _COARSE // 2)


def _patches(light: Surface) -> list[_Patch]:
    patches = []
    for row, column in product(range(0, ROWS, _PATCH), range(0, COLUMNS, _PATCH)):
        across, down = min(_PATCH, COLUMNS - column), min(_PATCH, ROWS - row)
        part = light.subsurface(column * _FINE, row * _FINE, across * _FINE + 1, down * _FINE + 1)
        patches.append(_Patch((column, row, across, down), pygame.image.tobytes(part, "RGBX")))
    return patches


def _lit(patch: _Patch, size: pictures.Size) -> Surface:
    def make() -> Surface:
        column, row, across, down = patch.squares
        crop = (column / COLUMNS, row / ROWS, across / COLUMNS, down / ROWS)
        stone = pictures.cropped(original(_BOARD), crop, size)
        light = pygame.image.frombytes(patch.light, (across * _FINE + 1, down * _FINE + 1), "RGBX")
        stone.blit(
            pygame.transform.smoothscale(light.convert(stone), size), special_flags=pygame.BLEND_RGB_MULT
        )
        return stone

    return drawn.get((patch, size), make)
