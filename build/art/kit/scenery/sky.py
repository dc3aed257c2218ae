"""The night sky and the far hills."""

import math
from random import Random

from art.kit.scenery.lights import halo
from art.kit.scenery.materials import SHADOW, through
from art.palette import INK, MOON, mix
from art.svg import circle, mirrored, placed, rect, shape, tag

_CRATERS = (
    (-0.32, -0.26, 0.22),
    (0.36, 0.2, 0.15),
    (-0.1, 0.48, 0.11),
    (0.4, -0.42, 0.1),
    (-0.6, 0.25, 0.07),
)


def moon(radius: float = 36, colour: str = "#eef3e2") -> str:
    """Centred on its origin."""
    dusty = mix(colour, SHADOW, 0.12)
    disc = circle(0, 0, radius, dusty) + circle(radius * 0.05, -radius * 0.04, radius * 0.93, colour)
    craters = "".join(circle(x * radius, y * radius, size * radius, dusty) for x, y, size in _CRATERS)
    return halo(0, 0, radius + 85, colour, 0.75) + disc + craters


def bat(colour: str = INK) -> str:
    return mirrored(shape("M0 -2l2 -3 1 3q5 -7 15 -4-4 2-3 6-4-2-6 2-4-1-9 4z", colour))


def bats(random: Random, count: int, width: float, height: float) -> str:
    """A flight of them, centred on the origin."""
    return "".join(
        placed(
            bat(),
            width * ((index + random.random()) / count - 0.5),
            height * random.uniform(-0.5, 0.5),
            random.uniform(0.35, 0.9),
            random.uniform(-25, 25),
        )
        for index in range(count)
    )


def stars(random: Random, width: float, height: float, count: int) -> str:
    return "".join(
        circle(
            random.uniform(0, width), random.uniform(0, height), random.uniform(0.3, 1), MOON,
            opacity=random.uniform(0.3, 0.9),
        )
        for _ in range(count)
    )  # fmt: skip


def cloud(width: float, colour: str, opacity: float = 0.6) -> str:
    """A long, low cloud, centred on its origin."""
    outline = "M-50 2q10 -4 20 -3q4 -6 14 -4q7 -7 17 -1q10 -3 15 3q16 -1 34 4q-22 3 -40 2q-30 3 -60 -1z"
    return placed(shape(outline, colour), scale=width / 100, opacity=opacity)


def hills(random: Random, width: float, y: float, height: float, colour: str, depth: float = 200) -> str:
    """A range that rises up to `height` above `y`, filled for `depth` below it."""
    phase = random.uniform(0, math.tau)
    crest = [
        (x, y - height * (0.45 + 0.3 * math.sin(x / 83 + phase) + 0.25 * random.uniform(-1, 1) ** 3))
        for x in range(-20, int(width) + 40, 18)
    ]
    return shape(through(crest) + f"V{y + depth}H-20z", colour)


def vignette(width: float, height: float, strength: float = 0.5) -> str:
    """Darkens the corners of a picture."""
    stops = (
        tag("stop", offset=at, stop_color=INK, stop_opacity=dark) for at, dark in ((0.55, 0), (1, strength))
    )
    paint = tag("radialGradient", "".join(stops), id="vignette", r=0.75)
    return paint + rect(0, 0, width, height, "url(#vignette)")
