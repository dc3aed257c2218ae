"""Surfaces that are slow to make, kept up to a limit in bytes."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from weakref import WeakValueDictionary

from pygame import Surface


class NotYet(Exception):
    """A picture is wanted that would hold up the frame."""


class SurfaceCache:
    may_make = True

    def __init__(self, most_bytes: int) -> None:
        self._most_bytes = most_bytes
        self._bytes = 0
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()
        # A picture that is still on show is not asked for, but must not be made again when it is.
        self._pushed_out: WeakValueDictionary[Hashable, Surface] = WeakValueDictionary()

    def __contains__(self, key: Hashable) -> bool:
        return key in self._surfaces or key in self._pushed_out

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        if (surface := self._surfaces.get(key)) is not None:
            self._surfaces.move_to_end(key)
            return surface
        if (surface := self._pushed_out.pop(key, None)) is None:
            if not self.may_make:
                raise NotYet
            surface = make()
        self._surfaces[key] = surface
        self._bytes += _size(surface)
        while self._bytes > self._most_bytes and len(self._surfaces) > 1:
            oldest_key, oldest = self._surfaces.popitem(last=False)
            self._pushed_out[oldest_key] = oldest
            self._bytes -= _size(oldest)
        return surface


def _size(surface: Surface) -> int:
    return surface.width * surface.height * 4 + 500


drawn = SurfaceCache(90_000_000)
