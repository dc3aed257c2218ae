"""What an art module offers: any module under art/ with a `sprites()` function is rendered."""

from dataclasses import dataclass

from art.effects import EFFECTS
from art.svg import tag


@dataclass(frozen=True)
class Sprite:
    name: str  # its path under sprites/, without the ending
    size: tuple[float, float]
    body: str
    zoom: float = 4  # pixels to a unit of the drawing
    corner: tuple[float, float] = (0, 0)  # the drawing's top left

    def svg(self) -> str:
        box = " ".join(map(str, (*self.corner, *self.size)))
        return tag(
            "svg",
            tag("defs", EFFECTS) + self.body,
            xmlns="http://www.w3.org/2000/svg",
            viewBox=box,
            width=round(self.size[0] * self.zoom),
            height=round(self.size[1] * self.zoom),
            stroke_linejoin="round",
            stroke_linecap="round",
        )
