"""Surfaces that are slow to make, kept up to a limit in bytes."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

from pygame import Surface

_LEAST_BYTES = 120_000_000
_WINDOWS_KEPT = 8  # a zoomed-in table takes pictures of about five times the window's area


class SurfaceCache:
    def __init__(self, most_bytes: int) -> None:
        self.most_bytes = most_bytes
        self._bytes = 0
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        if (surface := self._surfaces.get(key)) is not None:
            self._surfaces.move_to_end(key)
            return surface
        surface = self._surfaces[key] = make()
        self._bytes += _size(surface)
        while self._bytes > self.most_bytes and len(self._surfaces) > 1:
            self._bytes -= _size(self._surfaces.popitem(last=False)[1])
        return surface


def _size(surface: Surface) -> int:
    return surface.width * surface.height * 4 + 500


drawn = SurfaceCache(_LEAST_BYTES)


def make_room_for(window: tuple[int, int]) -> None:
    """If one frame's pictures did not all fit, each would push out another, on every frame."""
    drawn.most_bytes = max(_LEAST_BYTES, _WINDOWS_KEPT * window[0] * window[1] * 4)
