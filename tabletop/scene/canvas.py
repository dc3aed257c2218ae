"""A frame as a list of blits, so that only what differs from the last frame is painted or drawn."""

from collections.abc import Callable
from contextlib import suppress
from math import inf
from time import perf_counter
from typing import Any

from msgspec import Struct
from pygame import FRect, Rect, Surface, Vector2

from tabletop.scene.cache import drawn
from tabletop.scene.originals import are_ready_for
from tabletop.scene.pictures import PREMULTIPLIED, faded

Bounds = tuple[int, int, int, int]
Attributes = dict[str, Any]

_CHANGED_IN_PLACE = {Vector2, FRect, list, dict, set}
_MOST_AREAS = 24


class Blit(Struct, frozen=True, gc=False, cache_hash=True):
    surface: Surface
    x: int
    y: int
    rect: Bounds  # the part that shows


class Painting(Struct):
    """Some blits, which hold good until an attribute of anything that they were painted from changes."""

    blits: list[Blit]
    heeded: list[Attributes]
    as_they_were: list[Attributes]


class _Overdue(Exception):
    pass


class Canvas:
    def __init__(self, size: tuple[int, int], spare_seconds: float = inf) -> None:
        """`spare_seconds` is how long a job may take that could wait for another frame."""
        self.clip: Bounds = (0, 0, *size)
        self.spare_seconds = spare_seconds
        self.is_finished = True
        self.blits: list[Blit] = []
        self._heeded: list[Attributes] = []
        self._as_they_were: list[Attributes] = []
        self._deadline = inf
        self._spent = 0.0  # on what is new in this frame

    @property
    def may_wait(self) -> bool:
        return self.spare_seconds == inf

    @property
    def takes_drafts(self) -> bool:
        """Whether something in flight may be rough, as another frame follows. An `attempt` is never rough."""
        return not self.may_wait and self._deadline == inf

    def put(self, surface: Surface, x: float, y: float, alpha: float = 1) -> None:
        x, y = round(x), round(y)
        if rect := surface.get_rect(topleft=(x, y)).clip(self.clip):
            shown = surface if alpha >= 1 else faded(surface, alpha)
            self.blits.append(Blit(shown, x, y, (rect.x, rect.y, rect.w, rect.h)))
        if self._deadline < inf and perf_counter() > self._deadline:
            raise _Overdue

    def put_centred(self, surface: Surface, x: float, y: float, alpha: float = 1) -> None:
        self.put(surface, x - surface.width / 2, y - surface.height / 2, alpha)

    # Painting only what has changed

    def heed(self, source: object) -> None:
        """What is being painted depends on this object's attributes. A node's own are heeded for it."""
        now = source.__dict__
        self._heeded.append(now)
        self._as_they_were.append(
            {name: each.copy() if type(each) in _CHANGED_IN_PLACE else each for name, each in now.items()}
        )

    def leave_unfinished(self) -> None:
        """What is being painted needs another frame, whether or not anything changes."""
        self.is_finished = False
        self._heeded.append({"is_finished": False})
        self._as_they_were.append({"is_finished": True})

    def mark(self) -> tuple[int, int]:
        return len(self.blits), len(self._heeded)

    def since(self, mark: tuple[int, int]) -> Painting:
        blits, heeded = mark
        return Painting(self.blits[blits:], self._heeded[heeded:], self._as_they_were[heeded:])

    def reuse(self, painting: Painting) -> bool:
        """False, and nothing is added, if it is out of date."""
        if painting.heeded != painting.as_they_were:
            return False
        self.blits += painting.blits
        self._heeded += painting.heeded
        self._as_they_were += painting.as_they_were
        return True

    def can_afford(self, make: Callable[[], object]) -> bool:
        """Whether something new may appear now. If not, it is asked again in the next frame."""
        if self.may_wait:
            return True
        began = perf_counter()
        drawn.may_make = not self.takes_drafts or self._spent <= self.spare_seconds
        try:
            is_ready = are_ready_for(make)
        finally:
            drawn.may_make = True
        self._spent += perf_counter() - began
        if not is_ready:
            self.leave_unfinished()
        return is_ready

    def attempt(self, paint: Callable[[], None], seconds: float) -> bool:
        """Gives up rather than overrun, or wait for a decoder. What it made is kept, for the next try."""
        if self.may_wait:
            paint()
            return True
        count, clip, is_done = len(self.blits), self.clip, False
        self._deadline = perf_counter() + seconds
        with suppress(_Overdue):
            is_done = are_ready_for(paint)
        self._deadline = inf
        if not is_done:
            del self.blits[count:]
            self.clip = clip
        return is_done

    # Drawing only what has changed

    def draw(self, target: Surface, *areas: Rect) -> None:
        """With no areas, all of it."""
        blits, rects = self.blits, [blit.rect for blit in self.blits]
        for area in areas or [target.get_rect()]:
            target.set_clip(area)
            for index in area.collidelistall(rects):
                blit = blits[index]
                left, top, width, height = blit.rect
                target.blit(
                    blit.surface, (left, top), (left - blit.x, top - blit.y, width, height), PREMULTIPLIED
                )
        target.set_clip(None)

    def changed_since(self, before: "Canvas") -> list[Rect]:
        """The areas in which the two frames differ."""
        if self.blits == before.blits:
            return []
        changed = set(before.blits).symmetric_difference(self.blits)
        old, new = ([blit for blit in each.blits if blit not in changed] for each in (before, self))
        if old != new:
            changed.update(*(pair for pair in zip(old, new, strict=False) if pair[0] != pair[1]))
            changed.update(old[len(new) :], new[len(old) :])
        return _merged([Rect(blit.rect) for blit in changed])


def _merged(rects: list[Rect]) -> list[Rect]:
    """A few rectangles, none touching another, that cover these."""
    areas: list[Rect] = []
    for rect in rects:
        while (touched := rect.collidelist(areas)) >= 0:
            rect.union_ip(areas.pop(touched))
        areas.append(rect)
    return areas if len(areas) <= _MOST_AREAS else [areas[0].unionall(areas)]
