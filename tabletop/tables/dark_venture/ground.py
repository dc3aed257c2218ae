"""The lands themselves, each on its cliff. A new one swells from its middle, while the others make room."""

from collections.abc import Collection, Mapping
from functools import partial

from pygame import FRect, Surface, Vector2, transform

from tabletop.assets import slug
from tabletop.scene.node import Decoration, Frame, around
from tabletop.scene.shapes import Box, Picture
from tabletop.scene.theme import INK
from tabletop.scene.tweens import Tween, call, ease, motion, pause, sequence, together
from tabletop.tables.dark_venture.looks import ART

GROWING = 0.32  # as long as the pieces take to glide
_SHARPENING = 0.008  # seconds between one land and the next
_CLIFF = 12
_SHADOW = 7


class Land(Picture):
    """Scaling every land well in one frame is too slow, so it is rough while it grows."""

    def __init__(self, place: str, rect: FRect, *, is_isle: bool) -> None:
        super().__init__(f"{ART.folder}/lands/{slug(place)}", rect)
        self.cliff = Box(rect, "#4c78d0" if is_isle else "#9a5230", INK, 7, 1.5)
        self._is_rough = False
        self._sharp: Surface | None = None

    def surface(self, frame: Frame) -> Surface:
        size = frame.pixels(self.size)
        if not self._is_rough:
            self._sharp = super().surface(frame)
        if self._sharp is None:
            return super().surface(frame)
        return self._sharp if size == self._sharp.size else transform.scale(self._sharp, size)

    def grow_to(self, rect: FRect, turn: int) -> Tween:
        """It is the `turn`th to be sharpened afterwards."""
        growth = motion(GROWING, partial(self._reshape, FRect(self.pos, self.size), rect))
        return sequence(growth, pause(turn * _SHARPENING), call(self._sharpen))

    def _reshape(self, was: FRect, rect: FRect, progress: float) -> None:
        self._is_rough, self.cliff.shadow = True, 0
        self.pos = Vector2(was.topleft).lerp(rect.topleft, ease(progress))
        self.size = Vector2(was.size).lerp(rect.size, ease(progress))
        self.cliff.pos, self.cliff.size = self.pos - (4, 4), self.size + (8, 4 + _CLIFF)

    def _sharpen(self) -> None:
        self._is_rough, self.cliff.shadow = False, _SHADOW


class Ground(Decoration):
    def __init__(self) -> None:
        super().__init__()
        self._cliffs, self._tops = self.add(Decoration()), self.add(Decoration())
        self._lands: dict[str, Land] = {}

    def grow(self, rects: Mapping[str, FRect], isle: Collection[str]) -> Tween | None:
        """None if every land is in its place already."""
        for place in [place for place in self._lands if place not in rects]:
            self._lands[place].cliff.remove()
            self._lands.pop(place).remove()
        growing: list[Tween] = []
        for place, rect in rects.items():
            if place not in self._lands:
                self._lands[place] = self._tops.add(
                    Land(place, around(rect.center, 8), is_isle=place in isle)
                )
                self._cliffs.add(self._lands[place].cliff)
            land, shown = self._lands[place], rect.height / rect.width
            land.cliff.depth = land.depth = rect.y + rect.x / 10_000
            land.crop = (0, (1 - shown) * 0.35, 1, shown)
            if FRect(land.pos, land.size) != rect:
                growing.append(land.grow_to(rect, len(growing)))
        return together(*growing) if growing else None
