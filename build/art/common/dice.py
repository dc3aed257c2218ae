"""The faces of an ordinary die."""

from collections.abc import Iterator

from art.kit.modelling import disc, washed
from art.kit.pieces import die_face
from art.sprite import Sprite
from art.svg import circle

MIDDLE = [(0, 0)]
RISING = [(-23, 23), (23, -23)]
CORNERS = [*RISING, (-23, -23), (23, 23)]
PIPS = (MIDDLE, RISING, RISING + MIDDLE, CORNERS, CORNERS + MIDDLE, [*CORNERS, (-23, 0), (23, 0)])


def pip(x: float, y: float, radius: float) -> str:
    """Drilled, so that the light catches its lower edge."""
    return circle(x + 0.6, y + 1.1, radius + 0.4, "#ffffff") + washed(
        disc(x, y, radius), "#1c0a12", "#8c1c28"
    )


def sprites() -> Iterator[Sprite]:
    for spots in PIPS:
        radius = 14 if spots == MIDDLE else 9.6
        yield die_face(f"common/dice/{len(spots)}", "".join(pip(x, y, radius) for x, y in spots))
