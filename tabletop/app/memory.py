"""Tidying memory takes frames, so it waits until the picture is at rest."""

import gc
import sys
from contextlib import suppress

_NEVER = 1 << 30
_ARENA_MAX = -8  # from malloc.h


def put_off_sweeping() -> None:
    """Call it before any thread starts, or each keeps a heap of its own with room for a whole board."""
    gc.set_threshold(gc.get_threshold()[0], _NEVER)  # the youngest garbage is quick to collect
    _ask_glibc("mallopt", _ARENA_MAX, 1)


def sweep() -> None:
    """Pictures of every size come and go, and leave 100 MB of gaps that glibc would keep."""
    gc.collect()
    _ask_glibc("malloc_trim", 0)


def _ask_glibc(function: str, *arguments: int) -> None:
    if sys.platform == "linux":
        import ctypes

        with suppress(AttributeError):  # another C library
            getattr(ctypes.CDLL(None), function)(*arguments)
