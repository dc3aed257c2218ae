"""Surfaces that are slow to make, kept up to a limit in bytes."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

from pygame import Surface


class SurfaceCache:
    def __init__(self, most_bytes: int) -> None:
        self._most_bytes = most_bytes
        self._bytes = 0
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        if (surface := self._surfaces.get(key)) is not None:
            self._surfaces.move_to_end(key)
            return surface
        surface = self._surfaces[key] = make()
        self._bytes += _size(surface)
        while self._bytes > self._most_bytes and len(self._surfaces) > 1:
            self._bytes -= _size(self._surfaces.popitem(last=False)[1])
        return surface


def _size(surface: Surface) -> int:
    return surface.width * surface.height * 4 + 500


# Enough for everything on a 3840x2160 screen, and the screen before it.
drawn = SurfaceCache(170_000_000)
