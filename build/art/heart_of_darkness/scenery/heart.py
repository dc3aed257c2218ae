"""The Heart, and the gates that hold it in."""

from random import Random

from art.effects import gradient
from art.heart_of_darkness.scenery.parts import (
    DARK_SLATE,
    SICK_GREEN,
    SLATE,
    VIOLET,
    VOID,
    coil,
    moss,
    rocks,
    tapered,
    tendril,
)
from art.kit.scenery.buildings import battlements
from art.kit.scenery.lights import halo, lantern
from art.kit.scenery.materials import box, surface
from art.svg import clipped, ellipse, line, mirrored, placed, shape

WALL = "#8d9488"
_VESSELS = (
    (-12, -52, -112, 40, -3), (2, -52, -88, 40, 3), (14, -52, -58, 38, 3.5),
    (-6, -16, 150, 40, 3), (8, -16, 30, 40, -3),
)  # fmt: skip
_ARMS = ((-34, -160, 44, 4), (34, -20, 44, -4), (-30, -125, 74, 4.5), (30, -55, 78, -4.5))


def _veins() -> str:
    random = Random("veins")
    veins = ""
    for index, heading in enumerate(range(10, 360, 32)):
        side = (-1) ** index
        vein = coil(heading, random.uniform(26, 36), side * 1.5, 0.6)
        branch = [vein[15] + point for point in coil(heading - side * 45, 13, side)]
        veins += tapered(vein, 2.4) + tapered(branch, 1.1)
    return placed(shape(veins, "#c488ff"), 0, -36)


def growth() -> str:
    """The black thing itself, 85 tall."""
    limbs = "".join(
        placed(tendril(heading, length, curl, 13), x, y) for x, y, heading, length, curl in _VESSELS
    )
    outline = (
        "M-6 2Q-10 -10 -22 -18q-11 -6 -9 -17q-5 -11 5 -18q1 -13 15 -12q9 -4 15 3"
        "q15 -5 20 8q11 7 6 19q1 13 -11 19Q10 -8 8 2z"
    )
    flesh = gradient("flesh", "#48206c", "#1c0c30", VOID, slant=0.4) + shape(outline, "url(#flesh)")
    sinews = line("M-25 -52q-4 20 10 34M24 -53q3 22 -12 38M4 -62q-8 4 -18 3M-30 -34q6 2 9 10", VOID, 2)
    pulse = clipped(
        outline, halo(0, -36, 34, VIOLET) + sinews + _veins() + line(outline, VOID, 5, opacity=0.7)
    )
    socket = shape("M0 -53q19 17 0 34q-19 -17 0 -34z", VOID)
    iris = shape("M0 -50q14 14 0 28q-14 -14 0 -28z", SICK_GREEN) + halo(0, -36, 18, SICK_GREEN, 0.8)
    pupil = shape("M0 -47q4.5 11 0 22q-4.5 -11 0 -22z", VOID)
    return limbs + placed(shape(outline, VIOLET), 0.8, -0.7) + flesh + pulse + socket + iris + pupil


def heart(random: Random) -> str:
    pit = ellipse(0, -1, 56, 12, VOID, stroke=VIOLET, stroke_width=1.4)
    arms = "".join(placed(tendril(heading, length, curl, 13), x, -2) for x, heading, length, curl in _ARMS)
    rim = rocks(
        random, (-54, 6, 18, 15), (55, 6, 18, 17), (-34, 11, 13, 8), (36, 11, 14, 7), colour=DARK_SLATE
    )
    return halo(0, -34, 84, VIOLET, 0.9) + pit + arms + growth() + rim


def threshold(random: Random) -> str:
    """Stubs of wall on both sides of the gap in which the gate's own sprite stands."""
    stub = surface(box(0, 0, 24, 36), WALL, "ashlar") + battlements(-36, 28, WALL)
    flank = placed(stub + moss(-6, -33, *(random.uniform(5, 15) for _ in range(4))), 62)
    sill = surface("M-50 -5h100l3 7h-106z", SLATE, "ashlar", 1)
    return sill + mirrored(flank + lantern(66, -16, 0.8))
