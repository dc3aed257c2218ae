"""What lies in the floor or blocks it: stairs, rubble, pits, and the marks of traps that have been found."""

import cmath
from random import Random

from art.heroquest.dungeon.stonework import (
    CHALK,
    chipped,
    laid,
    oblong,
    outline,
    pebble,
    regular,
    shrunk,
    stone,
)
from art.kit.modelling import GOLD, RUBY, STEEL, WALNUT, Material, around, disc, halo, rod, solid, star
from art.palette import INK, mix
from art.svg import circle, clipped, ellipse, inked, line, mirrored, placed, rect, shape

STEPS = 13
WARNING = Material("#ffe890", "#ffb428", "#c86810")


def _wedge(inner: float, outer: float, start: float, end: float) -> list[complex]:
    """Its two ends are shares of a whole turn."""
    corners = ((outer, start), (outer, (start + end) / 2), (outer, end), (inner, end), (inner, start))
    return [cmath.rect(radius, cmath.tau * share) for radius, share in corners]


def stairs(random: Random) -> str:
    """A spiral that climbs into daylight."""
    landing = rect(-62, -62, 124, 124, INK, 5) + laid(
        random, [oblong(x, y, 61, 61) for x in (-61, 0) for y in (-61, 0)], "#70687c", 0.6, 5
    )
    treads = ""
    for step in range(STEPS):
        start, end = step / STEPS, (step + 1) / STEPS
        treads += shape(outline(_wedge(9, 52, start - 0.02, end)), INK, opacity=0.45)
        treads += stone(_wedge(9, 52, start, end), mix("#484460", "#fff0c4", step / (STEPS - 1)), 1.6, 1)
    kerb = laid(
        random, [_wedge(50, 60, step / 18, (step + 1) / 18) for step in range(18)], "#c4b8a4", 0.5, 1.5
    )
    newel = solid(disc(0, 0, 12), GOLD, shape(star(8, 9, 4), GOLD.dark), ink=1.4)
    return landing + circle(0, 0, 61, INK) + treads + kerb + halo(24, -20, 44, CHALK, 0.45) + newel


def rubble(random: Random) -> str:
    heap = inked(outline(chipped(random, oblong(-30, -30, 60, 60), 9)), "#302838", 1.5)
    for reach, count, radius, colour in (
        (25, 13, 6.5, "#6c6474"),
        (17, 7, 10.5, "#8c8490"),
        (6, 3, 11.5, "#b4a8a4"),
    ):
        for spot in regular(0, 0, reach, count, random.random()):
            squared = spot * min(1.2, reach / max(abs(spot.real), abs(spot.imag)))
            heap += placed(pebble(random, radius, colour), squared.real, squared.imag)
    return heap


def fallen_block(random: Random) -> str:
    chips = "".join(placed(pebble(random, 3.4), at.real, at.imag) for at in regular(0, 0, 28, 9, 0.3))
    block = stone(chipped(random, oblong(-26, -26, 52, 52), 7), "#a8a0a4", 6, 1.8)
    split = line("M-6-25l5 11-6 9 9 8-2 10 7 12M-7-5l-10 4-3 8M4 3l10-5", INK, 1.4, opacity=0.75)
    return chips + placed(block + split, turn=5)


def pit(random: Random) -> str:
    mouth = chipped(random, oblong(-27, -27, 54, 54), 11)
    shaft = "".join(
        shape(
            outline([corner * (1 - depth * 0.11) for corner in mouth]),
            mix("#6c5048", "#040308", min(1, depth / 3.4)),
            stroke=INK,
            stroke_width=0.7,
        )
        for depth in range(5)
    )
    spike = shape("M-3 3L0-6L3 3z", "#707890") + shape("M0-6L3 3H0z", "#383c54")
    spikes = "".join(placed(spike, at.real, at.imag) for at in [0j, *regular(0, 0, 11, 6)])
    lip = "".join(placed(pebble(random, 3, "#a09498"), at.real, at.imag) for at in shrunk(mouth, -0.5))
    return line(outline(mouth), "#b4a498", 4) + shaft + line(outline(mouth), INK, 1.5) + spikes + lip


def _mark(plate: str, material: Material, sign: str) -> str:
    hatched = line(
        outline(oblong(-28, -28, 56, 56)), "#ff5038", 2.6, stroke_dasharray="7 7", stroke_dashoffset=3.5
    )
    return rect(-28, -28, 56, 56, "#801010", opacity=0.35) + hatched + solid(plate, material, sign, 1.6, 1.8)


def trap_pit(_: Random) -> str:
    """Spikes at the foot of a shaft."""
    spikes = "".join(
        solid(f"M{x - 4} 15L{x} {top}L{x + 4} 15z", STEEL, depth=0.7)
        for x, top in ((-9, -3), (9, -3), (0, -11))
    )
    shaft = circle(0, 0, 16, INK) + halo(0, 9, 16, "#e03020", 0.8) + spikes
    chevrons = around(shape("M-3-23H3L2-15H-2z", INK), 10)
    return _mark(
        disc(0, 0, 23), WARNING, chevrons + clipped(disc(0, 0, 16), shaft) + line(disc(0, 0, 16), INK, 1.4)
    )


def trap_block(random: Random) -> str:
    rush = line("M-9-17v5M0-18v4M9-17v5", CHALK, 2.2)
    block = stone(chipped(random, oblong(-13, -10, 26, 20), 3), "#d8d0cc", 3, 1.5)
    split = line("M-3-10l3 6-4 4 3 5M0-4l6 1", INK, 1.1)
    shadow = ellipse(0, 16, 14, 2.6, INK, opacity=0.75)
    return _mark(outline(oblong(-22, -22, 44, 44)), RUBY, rush + shadow + placed(block + split, 0, 1, 1, -8))


def trap_spear(_: Random) -> str:
    head = solid("M0-22Q9-10 3-5H-3Q-9-10 0-22z", STEEL, line("M0-19V-6", STEEL.dark, 1), 1, 1.3)
    spear = rod("M0-5V17", WALNUT, 3.4, 1.1) + head + rod("M-3-4H3", GOLD, 2)
    slot = ellipse(0, 16, 17, 3, INK)
    spears = slot + mirrored(placed(spear, 10, 5, 0.62, 14)) + placed(spear, 0, -1)
    return _mark("M0-27L26 21H-26z", Material(CHALK, "#ff8030", "#b03c10"), "") + spears
