"""The round floors that pieces stand on."""

import math
from random import Random

from art.kit.scenery.materials import SHADOW, through
from art.palette import INK, mix
from art.svg import Point, shape


def oval(rx: float, ry: float) -> str:
    return f"M{-rx} 0a{rx} {ry} 0 0 0 {2 * rx} 0a{rx} {ry} 0 0 0 {-2 * rx} 0z"


def stone_ring(random: Random, radii: Point, outer: float, inner: float, colour: str) -> str:
    """A course of stones between two shares of the plaza's size."""
    count = round(outer * 38)
    start = random.random()
    stones = ""
    for index in range(count):
        corners = [
            (radii[0] * share * math.cos(angle), radii[1] * share * math.sin(angle))
            for share, part in ((outer, 0), (outer, 0.5), (outer, 1), (inner, 1), (inner, 0))
            for angle in [start + math.tau * (index + part) / count]
        ]
        tone = mix(colour, SHADOW, random.uniform(0, 0.22))
        stones += shape(through(corners) + "z", tone, stroke=mix(colour, INK, 0.55), stroke_width=0.6)
    return stones
