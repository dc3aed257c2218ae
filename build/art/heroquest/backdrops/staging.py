"""The dungeon seen from within: walls, floors, arches, light and cast."""

import cmath
from itertools import pairwise
from random import Random

from art.heroquest.dungeon import stonework
from art.heroquest.dungeon.stonework import laid, oblong, strewn
from art.heroquest.figures.cast import figure
from art.kit.covers import Pose, posed
from art.kit.modelling import IRON, WALNUT, flame, halo, rod, solid, washed
from art.kit.scenery.grading import blended
from art.kit.scenery.materials import arch
from art.palette import INK, mix
from art.svg import Point, circle, clipped, line, placed, rect, shape

STORY = (640, 220)
FIRELIGHT = "#ffc878"
FROSTLIGHT = "#a8dcff"
MASONRY = "#948c94"

Light = tuple[float, float, float, str]  # an x, a y, a reach and a colour


def cast(*poses: Pose) -> str:
    return posed(figure, poses, shadow=(56, 9))


def wall(random: Random, size: Point, colour: str = MASONRY, course: int = 19) -> str:
    blocks = []
    for y in range(0, int(size[1]), course):
        x = -random.uniform(0, 30)
        while x < size[0]:
            length = course * random.uniform(1.3, 2.6)
            blocks.append(oblong(x, y, length, course))
            x += length
    wear = strewn(random, *size, 16, stonework.fissure) + strewn(random, *size, 260, stonework.pock)
    return rect(0, 0, *size, mix(colour, INK, 0.62)) + laid(random, blocks, colour, 0.6, 3) + wear


def floor(random: Random, size: Point, top: float, colour: str = MASONRY) -> str:
    """Flagstones that run back to the foot of a wall."""
    width, depth = size[0], size[1] - top

    def seen(across: float, near: float) -> complex:
        return complex(width / 2 + across * 44 * (1 + near * 1.2), top + near * depth)

    slabs = [
        [seen(left, far), seen(left + 1, far), seen(left + 1, near), seen(left, near)]
        for row, (far, near) in enumerate(pairwise((0, 0.15, 0.36, 0.64, 1.02)))
        for left in (column + row % 2 / 2 for column in range(-9, 9))
    ]
    foot = washed(f"M0 {top - 14}H{width}v32H0z", INK + "00", INK + "90", INK + "00")
    return rect(0, top, width, depth, mix(colour, INK, 0.65)) + laid(random, slabs, colour, 0.5) + foot


def chamber(random: Random, size: Point, top: float, colour: str = MASONRY) -> str:
    """The wall is sunk in shadow, so that whatever stands before it stands out."""
    vault = washed(f"M0 0H{size[0]}V{top}H0z", "#10102890", "#10102848", "#10102838")
    return wall(random, size, colour) + vault + floor(random, size, top, mix(colour, "#807078", 0.4))


def archway(random: Random, width: float, height: float, within: str = "", colour: str = "#b8aca4") -> str:
    """Its threshold is on the origin, about which `within` is drawn too."""
    half, opening = width / 2, arch(0, 0, width, height)
    rim, spring = half + 8 + width / 16, complex(0, half - height)
    turns = [cmath.rect(1, cmath.pi * (1 + step / 9)) for step in range(10)]
    voussoirs = [
        [spring + corner for corner in (start * rim, end * rim, end * half * 0.96, start * half * 0.96)]
        for start, end in pairwise(turns)
    ]
    rise = (height - half) / 4
    jambs = [oblong(x, -rise * step, rim - half, rise) for x in (-rim, half) for step in (1, 2, 3, 4)]
    bed = shape(
        "".join(stonework.outline(each) for each in voussoirs + jambs), INK, stroke=INK, stroke_width=2
    )
    depth = clipped(opening, shape(opening, "#0c0814") + within + line(opening, INK, 9, opacity=0.45))
    return depth + bed + laid(random, voussoirs + jambs, colour, 0.5)


def pillar(random: Random, height: float, colour: str = MASONRY) -> str:
    drums = [oblong(-15, -y - 28, 30, 28) for y in range(0, int(height), 28)]
    rounded = rect(6, -height, 9, height, INK, opacity=0.35) + rect(
        -10, -height, 5, height, "#ffffff", opacity=0.12
    )
    base = rect(-22, -15, 44, 16, INK, 2) + laid(
        random, [oblong(-18, -14, 36, 6), oblong(-21, -8, 42, 8)], colour, 0.4, 1.5
    )
    return rect(-16, -height, 32, height, INK) + laid(random, drums, colour, 0.4) + rounded + base


def torch() -> str:
    bracket = rod("M0 26V2", WALNUT, 3.4) + solid("M-6-2H6L3 7H-3z", IRON) + rod("M-4 17h8", IRON, 2.4)
    return bracket + halo(0, -10, 44, "#ffa030", 0.8) + placed(flame(0), 0, -1, 1.05)


def lit(body: str, size: Point, gloom: str, *lights: Light) -> str:
    """Sunk in the gloom, except where the lights reach."""
    pools = "".join(halo(x, y, reach, colour, 1.7) for x, y, reach, colour in lights)
    bloom = "".join(halo(x, y, reach * 0.6, colour, 0.22) for x, y, reach, colour in lights)
    return body + blended(rect(0, 0, *size, gloom) + pools, "multiply") + bloom


def drifting(random: Random, size: Point, count: int, colour: str) -> str:
    """Embers, dust or snow."""
    return strewn(random, *size, count, lambda _: halo(0, 0, 4, colour, 0.6) + circle(0, 0, 0.9, colour))
