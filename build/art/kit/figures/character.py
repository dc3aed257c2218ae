"""What the framing needs to know about a figure."""

from dataclasses import dataclass

from art.svg import Point


@dataclass(frozen=True)
class Character:
    drawing: str  # full length, with the origin at the feet
    sky: tuple[str, str]  # of the portrait, above and at the horizon
    skyline: str  # of the portrait: an outline 240 wide and 150 high
    face: Point = (0, -112)
    closeness: float = 2.14  # how much the portrait enlarges the drawing
    pale: bool = False  # a pale monster needs a dark sky on its standee
