"""The landmarks on hallowed ground."""

from random import Random

from art.kit.scenery.buildings import block, columns, gabled, pediment, rim_lit, spire, steps
from art.kit.scenery.lights import barred, doorway, halo, lantern, rose_window, window
from art.kit.scenery.materials import (
    BEAM,
    DARK_STONE,
    MARBLE,
    SLATE,
    STONE,
    TIMBER,
    arch,
    box,
    rod,
    surface,
)
from art.kit.scenery.nature import bare_tree, bush, pine, rock
from art.kit.scenery.props import cross, grave, railings
from art.palette import BRASS, BRASS_LIGHT, INK, LAMP, MOON
from art.svg import circle, ellipse, inked, line, mirrored, placed, shape

SPECTRAL = "#c08cff"


def _candle(x: float, y: float) -> str:
    return halo(x, y - 7, 13) + inked(box(x, y, 2.4, 5), "#f0e6c8", 0.5) + ellipse(x, y - 7, 1, 2, LAMP)


def abbey(random: Random) -> str:
    weathered = "#94948c"
    gable = surface("M-46 0v-58l26 -34 9 12 3 -2 2 11 7 3 1 10 6 2v56z", weathered, "ashlar")
    arcade = "M8 0v-46h14l3 5 9 -2 4 9 9 1 3 10 9 3 2 9 7 3v8z"
    gaps = inked(arch(23, 0, 14, 33, 0.8) + arch(44, 0, 13, 23, 0.8), "#141e2e", 1)
    buttresses = surface("M-62 0v-16l7 -8v-16l9 -10v50zM4 0v-44l7 9v35z", DARK_STONE, "ashlar")
    tracery = window(-27, -34, 9, 24, "#a8d0e8", 1) + window(-13, -34, 9, 24, "#a8d0e8", 1)
    oculus = rose_window(-20, -68, 6.5, "#a8d0e8")
    portal = surface(arch(-20, 0, 26, 30, 0.7), DARK_STONE) + inked(arch(-20, 0, 17, 24, 0.7), BEAM, 1)
    ivy = "".join(
        placed(bush(random, width, "#2c5c44"), x, y)
        for x, y, width in (
            (-44, -42, 10),
            (-44, -30, 13),
            (-48, -16, 12),
            (-46, 1, 20),
            (30, -36, 11),
            (8, 2, 14),
        )
    )
    rubble = placed(rock(random, 14, 8, weathered), 58, 4) + placed(rock(random, 10, 6, weathered), 36, 5)
    walls = rim_lit(surface(arcade, "#7c8084", "ashlar"), gaps, gable, buttresses)
    candles = halo(-20, -6, 26) + _candle(-23, 0) + _candle(-17, -2) + _candle(22, 0)
    return walls + tracery + oculus + portal + ivy + rubble + candles


def crypt(random: Random) -> str:
    cypresses = placed(pine(random, 70), -48, -8) + placed(pine(random, 62), 52, -8)
    vault = (
        block(62, 46, 12, DARK_STONE)
        + columns((-27, -18, 18, 27), -7, 39, STONE)
        + pediment(-46, 78, 22, STONE)
    )
    finial = placed(cross(), 0, -70, 0.85)
    skull = inked("M-3 4v-2q-3 -1 -3 -4q0 -5 6 -5t6 5q0 3 -3 4v2z", "#e8e4d0", 0.7) + mirrored(
        circle(2.4, -1.5, 1.6, INK)
    )
    tombs = mirrored(placed(block(22, 12, 0, STONE) + surface(box(0, -12, 26, 4), MARBLE), 54, 2))
    gate = halo(0, 5, 50, SPECTRAL, 0.9, 0.35) + barred(0, -7, 22, 33, SPECTRAL)
    candles = _candle(-58, -14) + _candle(-50, -14) + _candle(54, -14)
    return cypresses + rim_lit(finial, vault, steps(80), tombs) + gate + placed(skull, 0, -57) + candles


def church(random: Random) -> str:
    limestone = "#a4a8b4"
    nave = placed(gabled(48, 34, 28, 32, limestone, SLATE, "ashlar"), 4)
    steeple = (
        block(26, 58, 5, limestone) + spire(-58, 34, 32, SLATE) + placed(cross(BRASS_LIGHT), 0, -87, 0.55)
    )
    bell = window(0, -38, 12, 17, point=0.6) + inked("M-4 -41q1 -9 4 -9t4 9z", BRASS, 0.8)
    aisle = "".join(
        window(x, y, 5, 16, colour, 1) for x, y, colour in ((37, -10, "#ff8c70"), (50, -13, "#8cc0ff"))
    )
    lights = (
        placed(bell + window(0, -12, 7, 16, point=1), -34) + rose_window(4, -37, 9) + doorway(4, 0, 15, 22)
    )
    return placed(pine(random, 52), 62, -6) + rim_lit(nave, placed(steeple, -34, 1)) + lights + aisle


def graveyard(random: Random) -> str:
    mound = surface("M-70 0q10 -24 50 -27q60 -6 90 27z", "#34564e")
    tree = placed(bare_tree(random, 72), 36, -18)
    wings = mirrored(surface("M2 -30q8 -16 17 -16q1 16 -13 27z", MARBLE, edge=0.9))
    robe = surface("M-7 -10l3 -22h8l3 22z", MARBLE, edge=0.9) + circle(
        0, -35, 3.6, MARBLE, stroke=INK, stroke_width=0.9
    )
    angel = (
        halo(0, -28, 40, MOON, 0.5)
        + wings
        + robe
        + line("M-3 -28l3 3 3 -3M0 -22v11", INK, 0.6)
        + block(18, 11, 0)
    )
    stones = "".join(
        placed(stone, x, y, size, random.uniform(-11, 11))
        for stone, x, y, size in (
            (cross(), -44, -16, 1.1), (grave(), 16, -18, 1), (grave(), -58, 1, 1.2), (grave(), -32, 3, 1.1),
            (cross(MARBLE), 30, 2, 1.2), (grave(), 54, 2, 1.2),
        )
    )  # fmt: skip
    pit = (
        shape("M-16 -3h24l5 8h-27z", INK)
        + rod("M12 0l4 -19m-2 0h5", TIMBER, 1.2)
        + line("M12 0l1 -4", MARBLE, 3.5)
    )
    yard = placed(railings(130, 20), 0, -10) + tree + mound + placed(angel, -14, -20, 1.25)
    return yard + stones + pit + lantern(-20, -2, 0.9)
