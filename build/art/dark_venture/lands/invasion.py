"""What fell from the sky, the isle on which some of it landed, and the chapel where it is worshipped."""

from random import Random

from art.dark_venture.lands.parts import (
    ACID,
    BASALT,
    BLOOD,
    BONE,
    BRASS,
    CREAM,
    GLOOM,
    MAGENTA,
    ORANGE,
    SKY_BLUE,
    STONE,
    TIMBER,
    TURF,
    YOLK,
    above,
    billow,
    blob,
    boulders,
    built,
    crag,
    egg,
    etched,
    fumes,
    light,
    limb,
    mass,
    robed,
)
from art.kit.modelling import around, disc, halo, oval, washed
from art.kit.scenery.materials import arch
from art.kit.scenery.props import rowing_boat
from art.palette import INK
from art.svg import circle, flipped, inked, line, mirrored, placed, rect, repeated, shape

HULL = "#b058f0"
EARTH = "#b86838"


def _ribbed(outline: str, *stations: float) -> str:
    """A length of hull that lies along the picture."""
    ribs = "".join(limb(f"M{x} -50q-14 50 0 100", "#e0a8ff", 4) for x in stations)
    ports = "".join(inked(oval(x + 5, -16, 3.4, 5), ACID, 1) for x in stations)
    return mass(outline, HULL, rect(-120, 16, 240, 40, GLOOM, opacity=0.3) + ribs + ports, 5)


def _spoil(random: Random) -> str:
    heap = crag(
        random, "M-100 6L-84-14L-64-10L-50-22L-26-8L4-14L30-6L56-20L74-8L88-12L102 6Q0 20-100 6z", EARTH
    )
    return heap + boulders(random, EARTH, (-70, 12, 20), (44, 14, 16), (82, 10, 18))


def dhargon_starship_bow(random: Random) -> str:
    spines = "".join(mass(f"M{x} -32l22-26 2 26z", ORANGE, depth=2) for x in (-22, 6, 34))
    hull = _ribbed(
        "M-104 6C-70-34-10-44 72-40L60-26L78-14L62-2L76 14L60 24L70 40C0 44-60 38-104 6z", -30, -6, 18, 42
    )
    canopy = mass("M-78-6Q-62-26-40-26Q-44-4-78-6z", ACID, depth=2)
    breach = halo(12, 14, 54, ACID) + inked(
        "M-12 8L0 2L4-6L14 2L30-2L26 12L36 22L20 24L12 34L4 24L-12 26L-6 16z", "#e8ff90", 2
    )
    cables = limb("M66-20q22 0 20 22M66 4q16 4 10 26", ACID, 2.4)
    ship = placed(cables + spines + hull + canopy + breach, 4, -56, 1, -33)
    return (
        fumes(58, -100, "#8878a0", 0.9)
        + above(0, ship)
        + _spoil(random)
        + limb("M16-34v9M27-36v14", ACID, 2.4)
    )


def dhargon_starship_stern(random: Random) -> str:
    bell = (
        mass("M0-9L26-15V15L0 9z", "#8088a8", etched("M9-12v24M17-14v28"), 2)
        + inked(oval(26, 0, 6, 15), ORANGE)
        + light(26, 0, 4, YOLK)
    )
    engines = repeated(bell, (44, -27), (44, 27), (52, 0, 1.1))
    wings = mass("M-34 30L6 84L-6 108L30 86L28 30z", ORANGE, etched("M-10 34L16 84H30")) + mass(
        "M-30-32L22-72H36L26-32z", ORANGE, etched("M0-34L28-70")
    )
    hull = _ribbed("M-90-42Q0-44 50-32V32Q0 44-90 42z", -46, 16, 38)
    hatch = (
        mass(disc(-20, 4, 18), BRASS, depth=2)
        + inked(disc(-20, 4, 12), GLOOM)
        + placed(around(line("M0 0q8-2 9-8", ACID, 1.6), 6), -20, 4)
    )
    ship = placed(flipped(wings + engines + hull + hatch), 4, -44, 0.98, 54)
    return (
        above(0, ship) + _spoil(random) + fumes(-14, -118, "#8878a0", 0.6) + fumes(-76, -90, "#8878a0", 0.8)
    )


def deathbed_isle_forge(random: Random) -> str:
    rock = crag(
        random, "M-88 4L-82-30L-72-20L-62-40H58L66-26L78-44L90 4L62 8L50 2L30 12L-36 10L-52 3L-66 10z", BASALT
    )
    chimney = (
        built("M22-70L26-118H46L52-60z", "#a85848", "bricks")
        + halo(36, -120, 30, ORANGE)
        + limb("M24-118H48", BASALT, 4)
    )
    walls = built("M26-34V-72L58-76V-40z", "#6c6494") + built("M-56-34V-72L-15-102L26-72V-34z", STONE)
    roof = built("M-15-106L22-108L66-74L30-66z", "#386890", "shingles") + limb(
        "M-62-68L-15-105L30-67", TIMBER, 4
    )
    fire = halo(-15, -54, 74, ORANGE) + inked(arch(-15, -40, 40, 38), ORANGE, 2) + halo(-15, -50, 22, CREAM)
    anvil = shape("M-24-41l5-6q-8-1-12-7H-3v4q-7 0-8 3l5 6z", INK)
    steps = limb("".join(f"M{-26 + step * 3} {-28 + step * 9}h22" for step in range(4)), STONE, 3.6)
    sparks = "".join(light(x, y, 1.3, ORANGE) for x, y in ((30, -130), (20, -136), (44, -138)))
    return (
        rock
        + fumes(42, -118, "#8878a0", 0.6)
        + walls
        + roof
        + chimney
        + fire
        + anvil
        + steps
        + sparks
        + placed(rowing_boat(), 70, 17, 1.2)
    )


def deathbed_isle_crater(random: Random) -> str:
    veins = line("M-40-38l-8 16 6 8-8 14M30-36l8 14-4 8 10 14M-4-32l4 14-6 10", ACID, 2)
    cone = crag(
        random,
        "M-98 4L-80-34L-72-70L-56-64L-40-80L44-76L56-66L72-72L82-32L98 4L60 6L34 14L4 6L-30 14L-56 5z",
        "#544878",
        veins,
    )
    bowl = inked(blob(random, 0, -54, 66, 21), "#284818") + halo(0, -70, 84, ACID)
    half = mass(
        "M4-48L12-62L4-74L14-88L8-108C48-108 56-52 22-44z",
        "#685c70",
        line("M4-48L12-62L4-74L14-88L8-108", ACID, 9)
        + circle(32, -82, 5, GLOOM, opacity=0.4)
        + circle(28, -60, 3, GLOOM, opacity=0.4),
    )
    beam = washed("M-10-48L-24-142H24L10-48z", ACID + "00", ACID + "c0", CREAM)
    eggs = repeated(
        egg(HULL, ACID),
        (-66, -34, 0.6, -14),
        (-50, -26, 0.72),
        (58, -28, 0.7, 12),
        (74, -2, 0.55, 8),
        (-72, 6, 0.5),
    )
    return fumes(54, -70, "#8878a0", 1.3) + cone + bowl + beam + mirrored(half) + eggs


def rose_window(radius: float) -> str:
    panes = "".join(
        placed(inked("M0 0L-3.4-8Q0-11 3.4-8z", colour, 0.5), scale=radius / 10, turn=45 * index)
        for index, colour in enumerate((ORANGE, GLOOM, GLOOM, MAGENTA, ACID, ORANGE, SKY_BLUE, MAGENTA))
    )
    return limb(disc(0, 0, radius), BONE, 4) + circle(0, 0, radius, GLOOM) + panes


def ruined_chapel(_: Random) -> str:
    gable = built("M-46-26V-100L-4-140L8-128L6-118L22-116L26-102L46-92V-26z", "#d8c0a8") + placed(
        rose_window(20), -2, -96
    )
    aisle = built("M44-26V-84L58-72L60-58L74-56L78-34L90-26V4z", "#a88c90") + inked(
        arch(62, -24, 12, 28, 0.5), GLOOM
    )
    nave = built("M-46-28H46L90 4Q0 20-90 4z", "#786890") + inked(arch(0, -27, 30, 40, 0.5), GLOOM)
    ivy = billow(TURF, (-44, -96, 6), (-38, -88, 5), (-46, -82, 5), (76, -50, 5), (82, -40, 5))
    dancer = robed(BLOOD, "M5-23L13-28L15-38")
    ring = repeated(
        dancer,
        (-28, -16, 0.8, 8),
        (28, -16, 0.8, -8),
        (-56, 4, 1, -10),
        (56, 4, 1, 10),
        (-22, 16, 1.05, 7),
        (24, 16, 1.05, -7),
    )
    return (
        gable
        + nave
        + mirrored(aisle)
        + ivy
        + halo(0, -44, 70, MAGENTA, 0.7)
        + light(0, -46, 11, "#d070ff")
        + ring
    )
