"""The sprites at their files' size, premultiplied. Given notice, other threads decode them."""

import os
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from pathlib import Path

import pygame
from pygame import Surface

from tabletop.assets import SPRITES
from tabletop.scene.cache import NotYet, SurfaceCache
from tabletop.scene.theme import BRASS

_STAND_IN = "#4a4560"

# A board takes a fifth of a second to decode, so no run of small pictures may push it out.
_boards, _others = SurfaceCache(45_000_000), SurfaceCache(80_000_000)
_decoders = ThreadPoolExecutor(2 if (os.cpu_count() or 1) > 2 else 1, "decoder")  # one core is the frames'
_coming: dict[str, Future[Surface]] = {}
_may_wait = True
stood_in_for: set[str] = set()  # a user's own card may have no picture, but one from the box must


def original(name: str) -> Surface:
    if not (_may_wait or name in _shelf(name)):
        foresee(name)
        if name in _coming:
            raise NotYet

    def decode() -> Surface:
        coming = _coming.pop(name, None)
        return coming.result() if coming and not coming.cancel() else _decoded(name)

    return _shelf(name).get(name, decode)


@cache
def size_of(name: str) -> tuple[int, int]:
    return original(name).size


def is_board(name: str) -> bool:
    return "/board" in name


def foresee(*names: str) -> None:
    """Begin to decode pictures that will soon be wanted."""
    for name in [name for name, coming in _coming.items() if coming.done()]:
        _shelf(name).get(name, _coming.pop(name).result)
    for name in names:
        if name not in _coming and name not in _shelf(name):
            _coming[name] = _decoders.submit(_decoded, name)


def are_ready_for(make: Callable[[], object]) -> bool:
    """Calls it, but gives up and foresees if it needs a picture that is not decoded yet."""
    global _may_wait
    could_wait, _may_wait = _may_wait, False
    try:
        make()
    except NotYet:
        return False
    finally:
        _may_wait = could_wait
    return True


def finish_decoding() -> None:
    """pygame must not be shut down under a decoder."""
    while _coming:
        coming = _coming.popitem()[1]
        coming.cancel() or coming.exception()


def _shelf(name: str) -> SurfaceCache:
    return _boards if is_board(name) else _others


def _decoded(name: str) -> Surface:
    path = SPRITES / f"{name}.webp"
    if not path.exists():
        stood_in_for.add(name)
        return _stand_in(path.parent)
    loaded = pygame.image.load(path)
    picture = loaded.convert(Surface((1, 1), pygame.SRCALPHA))
    return picture.premul_alpha() if loaded.get_flags() & pygame.SRCALPHA else picture


def _stand_in(folder: Path) -> Surface:
    """A blank in the shape of the folder's other pictures, with a star on it."""
    model = min(folder.glob("*.webp"), default=SPRITES / "common" / "panel.webp")
    shape = pygame.image.load(model).convert(Surface((1, 1), pygame.SRCALPHA))
    shape.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
    shape.fill(_STAND_IN, special_flags=pygame.BLEND_RGBA_MULT)
    shape, side = shape.premul_alpha(), min(shape.size) * 2 // 5
    star = pygame.transform.smoothscale(_decoded("common/icons/special"), (side, side))
    star.fill(BRASS, special_flags=pygame.BLEND_RGBA_MULT)
    shape.blit(star, star.get_rect(center=shape.get_rect().center), special_flags=pygame.BLEND_PREMULTIPLIED)
    return shape
