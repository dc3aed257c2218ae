"""A frame as a list of blits, so that only what differs from the last frame is drawn."""

from typing import NamedTuple

from pygame import Rect, Surface

from tabletop.scene.pictures import PREMULTIPLIED, faded

Bounds = tuple[int, int, int, int]


class Blit(NamedTuple):
    surface: Surface
    x: int
    y: int
    clip: Bounds

    @property
    def rect(self) -> Rect:
        return Rect(self.x, self.y, *self.surface.size).clip(self.clip)


class Canvas:
    def __init__(self, size: tuple[int, int]) -> None:
        self.clip: Bounds = (0, 0, *size)
        self.blits: list[Blit] = []

    def put(self, surface: Surface, x: float, y: float, alpha: float = 1) -> None:
        self.blits.append(
            Blit(surface if alpha >= 1 else faded(surface, alpha), round(x), round(y), self.clip)
        )

    def put_centred(self, surface: Surface, x: float, y: float, alpha: float = 1) -> None:
        self.put(surface, x - surface.width / 2, y - surface.height / 2, alpha)

    def draw(self, target: Surface, area: Rect) -> None:
        for blit in self.blits:
            if part := blit.rect.clip(area):
                target.blit(blit.surface, part, part.move(-blit.x, -blit.y), special_flags=PREMULTIPLIED)

    def changed_since(self, before: "Canvas") -> Rect | None:
        """The area in which the two frames differ."""
        if self.blits == before.blits:
            return None
        old, new = set(before.blits), set(self.blits)
        changed = list(old ^ new)
        kept = zip((b for b in before.blits if b in new), (b for b in self.blits if b in old), strict=False)
        changed += [blit for pair in kept if pair[0] != pair[1] for blit in pair]
        rects = [rect for blit in changed if (rect := blit.rect)]
        return rects[0].unionall(rects[1:]) if rects else None
