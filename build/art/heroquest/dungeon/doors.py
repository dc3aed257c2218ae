"""Doors, in a wall that runs from left to right through the origin."""

from random import Random

from art.heroquest.dungeon.clutter import OAK, studs
from art.heroquest.dungeon.stonework import CHALK, chipped, laid, oblong, stone
from art.kit.modelling import GOLD, IRON, LAPIS, VIOLET, Material, box, disc, halo, rod, solid, star, washed
from art.svg import circle, inked, line, mirrored, placed, rect, shape

DOOR_WOOD = Material("#ffc878", "#dc8430", "#8c4418")
JAMB = "#e8dcc4"
SECRET_JAMB = "#a884e0"


def _jambs(random: Random, colour: str) -> str:
    return "".join(stone(chipped(random, oblong(x, -16, 10, 32), 3), colour, 2, 1.5) for x in (-31, 21))


def _threshold(random: Random, colour: str, light: str) -> str:
    """Paving that hides the wall, and light that spills both ways."""
    spill = washed("M-22 0L-27-30H27L22 0L27 30H-27z", light + "00", light + "38", light + "00")
    return (
        rect(-24, -13, 48, 26, "#484050")
        + laid(random, [oblong(x, -13, 24, 26) for x in (-24, 0)], colour, 0.5)
        + spill
    )


def door_closed(random: Random) -> str:
    planks = line("".join(f"M{x}-14v28" for x in range(-14, 15, 7)), DOOR_WOOD.dark, 1)
    bands = rod("M-22-8H22M-22 8H22", IRON._replace(body="#484c64"), 2.4, 0.4)
    nails = studs(*((x, y) for x in (-17, -10, 10, 17) for y in (-8, 8)))
    leaf = solid(box(-23, -14, 46, 28), DOOR_WOOD, planks + bands + nails, 1.4, 1.6)
    return leaf + rod(disc(0, 0, 4.6), GOLD, 2.4) + _jambs(random, JAMB)


def door_open(random: Random) -> str:
    leaf = solid(box(-3, 0, 6, 24, 1), DOOR_WOOD, line("M-3 9h6M-3 19h6", OAK.dark, 2), 1, 1.3)
    return (
        _threshold(random, "#605868", "#ffd890")
        + mirrored(placed(leaf, 21, 6, turn=-12))
        + _jambs(random, JAMB)
    )


def secret_door_closed(random: Random) -> str:
    eye = (
        inked("M-14 0Q0-14 14 0Q0 14-14 0z", "#f8ecff", 1.2)
        + circle(0, 0, 5, VIOLET.dark)
        + circle(0, 0, 2, CHALK)
    )
    slab = solid(box(-23, -14, 46, 28), VIOLET, depth=2, ink=1.6)
    return halo(0, 0, 31, "#c080ff", 1) + slab + eye + _jambs(random, SECRET_JAMB)


def secret_door_open(random: Random) -> str:
    half = solid(box(-3.5, 0, 7, 24, 1), VIOLET, line("M0 10v8", "#f8ecff", 1.6), 1.2, 1.4)
    halves = mirrored(placed(half, 21, 6, turn=-12))
    return _threshold(random, "#5c5470", "#d8a8ff") + halves + _jambs(random, SECRET_JAMB)


def door_exit(random: Random) -> str:
    daylight = LAPIS._replace(light="#ffffff", body="#80c8ff", dark="#3c80d0")
    gate = solid("M-23-12Q0-24 23-12V12Q0 24-23 12z", daylight, depth=2, ink=1.6)
    sun = shape(star(8, 15, 7), "#ffffff") + solid(disc(0, 0, 6), GOLD)
    return halo(0, 0, 32, "#d8f0ff", 1) + gate + sun + _jambs(random, GOLD.body)
