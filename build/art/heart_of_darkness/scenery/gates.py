"""The great gate at each stage of its ruin."""

from collections.abc import Iterator
from random import Random

from art.heart_of_darkness.scenery.heart import WALL
from art.heart_of_darkness.scenery.parts import BONE, DARK_SLATE, VIOLET, VOID, rocks, tendril
from art.kit.scenery.lights import halo
from art.kit.scenery.materials import arch, box, rod, surface
from art.palette import BRASS, INK
from art.sprite import Sprite
from art.svg import circle, clipped, flipped, inked, line, mirrored, placed, shape

OAK = "#c08848"
SPLINTER = "#f0d49c"
GLARE = "#ecc8ff"
OPENING = arch(0, 0, 72, 70)


def _frame() -> str:
    ring = surface(arch(0, 0, 90, 80), WALL, "ashlar", 1.6)
    pier = surface(box(45, 1, 17, 62), WALL, "ashlar", 1.6) + surface("M34 -61h22l-11 -16z", DARK_SLATE)
    keystone = surface("M-7 -84h14l-2 15h-10z", BONE)
    return ring + mirrored(pier) + keystone + inked(OPENING, VOID)


def _leaf() -> str:
    """The right-hand door."""
    outline = "M0 0V-70C20 -70 36 -54 36 -34V0z"
    bands = "".join(
        inked(box(18, y, 36, 6), DARK_SLATE, 1)
        + "".join(circle(x, y - 3, 1.2, BONE) for x in range(5, 36, 9))
        for y in (-8, -46)
    )
    return surface(outline, OAK, "planks", 1.5) + clipped(outline, bands)


def _plank(x: float, y: float, turn: float) -> str:
    return placed(inked("M-16 -3h28l5 2 -4 1 3 3h-32z", OAK, 1), x, y, turn=turn)


def whole() -> str:
    bar = surface(box(0, -25, 80, 9), DARK_SLATE) + circle(0, -29.5, 8, BRASS, stroke=INK, stroke_width=1.4)
    return _frame() + mirrored(_leaf()) + bar + line("M0 -32v5", INK, 2.6)


def cracked() -> str:
    split = "M8 -69l-14 17 12 9 -14 16 11 9 -7 18M6 -43l15 -4 7 9M-8 -27l-13 -8 -7 5"
    light = (
        halo(0, -36, 34, VIOLET, 0.8)
        + line(split, VOID, 7)
        + line(split, VIOLET, 4)
        + line(split, GLARE, 1.6)
    )
    bar = placed(surface(box(0, 0, 32, 8), DARK_SLATE), 26, -16, turn=-28)
    return _frame() + mirrored(_leaf()) + bar + light


def splintered() -> str:
    hole = (
        "M-14 -66l9 9 7 -12 6 12 14 -6 -2 13 13 5 -10 9 9 12 -13 1 2 16"
        " -12 -8 -7 14 -6 -14 -14 7 3 -15 -14 -4 11 -10 -10 -11 15 -2z"
    )
    breach = shape(hole, VOID, stroke=SPLINTER, stroke_width=2) + halo(0, -36, 32, VIOLET)
    arms = placed(tendril(150, 44, -3, 10), -8, -24) + placed(tendril(-50, 52, 4, 10), 12, -38)
    fissures = line("M-46 -58l5 10 -6 8 5 12M26 -72l-4 6M48 -30l-6 8 5 9", INK, 2)
    doors = _leaf() + placed(flipped(_leaf()), -1, 2, turn=-4)
    return _frame() + fissures + doors + breach + arms + _plank(-22, 4, 10) + _plank(26, 4, -14)


def destroyed() -> str:
    stumps = surface("M-54 1v-44l6 -6 4 10 7 4v36zM37 1v-20l7 -8 4 6 6 -3v25z", WALL, "ashlar", 1.6)
    arms = "".join(
        placed(tendril(heading, length, curl, 11), x, -2)
        for x, heading, length, curl in ((-14, -105, 56, -4), (2, -88, 70, 4), (16, -62, 50, 4))
    )
    rubble = rocks(
        Random("rubble"), (-34, 6, 26, 16), (34, 7, 28, 15), (4, 8, 18, 9), (-50, 8, 14, 8), colour=WALL
    )
    hinge = rod("M-38 -26l12 6 2 9", DARK_SLATE, 3.5)
    return (
        halo(0, -28, 40, VIOLET) + arms + stumps + hinge + _plank(-14, 0, 20) + _plank(20, -5, -32) + rubble
    )


def sprites() -> Iterator[Sprite]:
    for stage, drawing in (("0", whole), ("1", cracked), ("2", splintered), ("destroyed", destroyed)):
        yield Sprite(f"heart-of-darkness/gate-{stage}", (120, 100), drawing(), corner=(-60, -88))
