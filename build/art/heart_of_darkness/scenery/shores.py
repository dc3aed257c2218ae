"""The landmarks of the Western Shores."""

from random import Random

from art.heart_of_darkness.scenery.parts import (
    BONE,
    DARK_SLATE,
    DRIFTWOOD,
    FOAM,
    LIMESTONE,
    RUST,
    SICK_GREEN,
    SLATE,
    TAR,
    VOID,
    gull,
    moss,
    pool,
    ribs,
    rocks,
    skull,
    wisp,
)
from art.kit.scenery.buildings import chimney, gabled, smoke, spire
from art.kit.scenery.lights import doorway, fire, halo, lantern, rose_window, window
from art.kit.scenery.materials import arch, box, rod, surface
from art.kit.scenery.nature import reeds
from art.kit.scenery.props import barrel, cross
from art.palette import BRASS, INK
from art.svg import circle, ellipse, inked, line, mirrored, placed, shape

LAGOON = "#58b8b0"


def causeway(random: Random) -> str:
    deck = surface("M-68 0v-24h136v24z", SLATE, "ashlar") + surface(
        "M-70 -24l6 -7h128l6 7z", LIMESTONE, "ashlar"
    )
    culverts = "".join(
        inked(arch(x, 0, 20, 17), VOID, 1) + shape(box(x, 0, 18, 4), LAGOON) for x in (-48, -16, 16, 48)
    )
    posts = "".join(
        placed(
            rod("M0 0v-38", FOAM, 3)
            + line("M0 -4v-34", RUST, 3, stroke_dasharray="6 7", stroke_linecap="butt")
            + lantern(0, -43),
            x,
            -28,
            scale,
            random.uniform(-6, 6),
        )
        for x, scale in ((-52, 0.8), (0, 1.05), (52, 0.8))
    )
    rope = line("M-52 -50q26 14 52 -6q26 20 52 6", TAR, 1.3)
    return (
        pool(0, 0, 72) + rope + posts + deck + culverts + moss(-36, -23, 8, 14, 6) + moss(28, -23, 12, 7, 10)
    )


def salt_marsh(random: Random) -> str:
    legs = line("M-2 0v-26M4 0l2 -13 -4 -13", INK, 1.5)
    body = surface(
        "M-20 -24q8 -20 26 -18q5 -2 0 -9q-5 -12 6 -13q5 0 6 4l14 4 -16 1q-5 0 -2 6q8 20 -12 24z", FOAM, edge=1
    )
    wing = shape("M-20 -24q8 -16 24 -14q0 12 -24 14z", SLATE) + circle(14, -60, 1, INK)
    heron = placed(legs + body + wing, -6, -2, 1.2)
    salt = "".join(
        surface(
            f"M{x - size} 2q{size * 0.6} {-size * 0.5} {size} {-size * 1.2}"
            f"q{size * 0.4} {size * 0.7} {size} {size * 1.2}z",
            "#f8f8f0",
            edge=0.9,
        )
        for x, size in ((36, 20), (56, 13), (-42, 12))
    )
    rushes = "".join(placed(reeds(random, 32), x, -4, 1.4) for x in (-58, -36, 22, 52))
    return pool(0, -2, 64, "#8cb0a0") + rushes + heron + salt + wisp(-46, -56)


def whaling_station(random: Random) -> str:
    works = (
        chimney(12, -40, 28) + smoke(12, -68, TAR) + gabled(48, 32, 20, 18, "#9c3c30", DARK_SLATE, "planks")
    )
    flukes = shape("M-2 -28q1 -7 -2 -9q-7 0 -8 -7q8 0 12 3q4 -3 12 -3q-1 7 -8 7q-3 2 -2 9z", BONE)
    shed = placed(works + flukes + doorway(0, 0, 18, 22), -40, -2)
    jaws = placed(mirrored(surface("M22 0q4 -46 -22 -76q16 34 14 76z", BONE)), 40)
    carcass = rod("M14 -1h52", BONE, 2.4) + placed(ribs(5, 36), 20)
    return shed + jaws + carcass + placed(barrel(), -4, 3, 1.1, random.uniform(-4, 4)) + gull(66, -66, 0.8)


def tide_pools(random: Random) -> str:
    ledges = rocks(random, (-34, -6, 60, 48), (30, -6, 70, 36), colour=DARK_SLATE)
    arm = inked("M-4 0Q-2 -8 0 -14Q2 -8 4 0z", "#f08048", 0.8)
    starfish = "".join(placed(arm, turn=turn) for turn in range(10, 360, 72)) + circle(0, 0, 3.8, "#f08048")
    shell = surface("M-15 0q-8 -16 6 -24l8 -12 5 -12 5 14q14 12 6 34z", "#f0d0b8") + line(
        "M-10 -23q12 8 24 -2M-1 -35q5 3 11 1", INK, 0.9
    )
    conch = placed(shell + ellipse(3, -9, 7, 8, "#d8707c", stroke=INK), 26, -26, 1, 20)
    fronds = "".join(placed(rod("M0 0q3 -6 0 -12", "#d878b0", 1.6), turn=turn) for turn in range(-60, 61, 24))
    pools = "".join(
        ellipse(x, y + 1, radius + 4, radius * 0.22 + 3, SLATE, stroke=INK) + pool(x, y, radius, LAGOON)
        for x, y, radius in ((0, -12, 26), (-34, 0, 30), (34, 1, 28))
    )
    return (
        ledges
        + conch
        + placed(starfish, -34, -30, 1.1)
        + pools
        + placed(fronds, -62, -3)
        + placed(fronds, 60, -4, 1.2)
    )


def drowned_chapel(random: Random) -> str:
    nave = gabled(44, 22, 26, 26, LIMESTONE, "#3f6a64", "ashlar") + rose_window(0, -27, 7, SICK_GREEN)
    bell = inked(arch(0, -32, 12, 16, 0.5), VOID, 1) + inked("M-4.5 -34q1 -9 4.5 -9t4.5 9z", BRASS, 0.6)
    belfry = surface(box(0, 0, 24, 52), LIMESTONE, "ashlar") + bell + spire(-52, 30, 22, "#3f6a64")
    steeple = belfry + placed(cross(BONE), 0, -72, 0.5) + window(0, -10, 6, 12, SICK_GREEN, 0.6)
    chapel = placed(nave + inked(arch(0, 0, 16, 14, 0.5), VOID) + placed(steeple, -32), 6, -1, 1, 8)
    waves = inked("M-68 2q8 -2 12 -9" + "q8 6 16 0" * 7 + "q4 7 12 9q-68 14 -136 0z", "#4c9490", 1)
    crests = line("M-56 -5" + "q8 6 16 0" * 7, FOAM, 1.6)
    return (
        chapel + placed(cross(), -56, -3, 1, random.uniform(-22, -12)) + moss(20, -30, 9, 15) + waves + crests
    )


def wreckers_point(random: Random) -> str:
    crag = rocks(random, (-42, 0, 46, 24), (-10, 0, 76, 40), colour=DARK_SLATE)
    gibbet = rod("M-14 -36v-46h38M-14 -66l16 -16", DRIFTWOOD, 3.4) + line("M20 -82v8", INK, 1.2)
    false_light = halo(20, -62, 42, "#ff5030") + lantern(20, -62, 2, "#ff6a40")
    wreck = placed(ribs(4, 42, "#7a5438"), 34, 1) + rod("M26 1l42 -2", TAR, 3)
    loot = placed(barrel(), -58, 3, 1.1, -20) + skull(-8, -16, 1.4) + placed(fire(), -36, -20, 0.6)
    return gibbet + crag + false_light + wreck + loot


def sea_cave(random: Random) -> str:
    pillars = "".join(
        surface(f"M{x - 6} 0v{-height:.1f}l6 -3 6 3V0z", DARK_SLATE if index % 2 else SLATE, edge=1)
        for index, x in enumerate(range(-60, 61, 12))
        for height in [76 - x * x / 80 + random.uniform(-5, 5)]
    )
    mouth = (
        inked(arch(0, 0, 58, 56, 0.3), VOID)
        + halo(0, -8, 40, "#50f0d8")
        + inked(arch(0, 0, 26, 28, 0.3), "#0c2830", 0)
    )
    surf = rod("M-62 2q6 -8 12 -1q6 -7 14 1M36 2q6 -8 12 -1q6 -7 14 1", FOAM, 2.2)
    return pillars + mouth + pool(0, 1, 46, LAGOON) + surf + moss(-10, -53, 10, 17, 8) + moss(8, -51, 13, 7)
