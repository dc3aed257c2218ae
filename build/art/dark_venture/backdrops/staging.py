"""What the scenes are staged with: the cast, the landmarks, and the starship within and without."""

from random import Random

from art.dark_venture.figures.cast import figure
from art.dark_venture.lands.invasion import HULL
from art.dark_venture.lands.parts import (
    ACID,
    BRASS,
    CREAM,
    GLOOM,
    ORANGE,
    TURF,
    YOLK,
    built,
    etched,
    eyeball,
    light,
    limb,
    mass,
    trinket,
)
from art.dark_venture.lands.places import PLACES, Sky
from art.dark_venture.lands.vistas import VIEW, country, heavens
from art.kit.covers import Pose, posed
from art.kit.modelling import box, halo, oval, washed
from art.palette import INK, mix
from art.svg import Point, inked, line, mirrored, placed, rect, shape

MIDDLE = VIEW[0] / 2
FLESH = "#d05890"


def cast(*poses: Pose) -> str:
    return posed(figure, poses, shadow=(50, 8))


def landmarks(*poses: Pose) -> str:
    places = {place.slug: place for place in PLACES}
    return posed(lambda slug: places[slug].landmark(), poses)


def outdoors(random: Random, size: Point, horizon: float, sky: Sky, soil: str, aloft: str = "") -> str:
    """`aloft` hangs in the sky, behind the far ranges."""
    return heavens(random, (size[0], horizon), sky) + aloft + country(random, size, horizon, sky, soil)


def indoors(wall: str, floor: str) -> str:
    stonework = placed(built(box(-140, -140, 280, 140), wall), MIDDLE, 132)
    return stonework + washed(box(0, 130, *VIEW), floor, GLOOM) + line("M0 130H260", INK, 1.4)


def gangway() -> str:
    """Inside the starship, whose ribs run away to a green light."""
    ribs = "".join(
        placed(
            limb("M-120 80C-170-10-100-92 0-92S170-10 120 80", mix(HULL, GLOOM, 0.72 - near * 0.4), 15),
            MIDDLE,
            84,
            near,
        )
        for near in (0.22, 0.32, 0.45, 0.62, 0.82, 1.05)
    )
    deck = washed("M104 100H154L270 172H-12z", "#487830", "#281448")
    return rect(0, 0, *VIEW, GLOOM) + halo(MIDDLE, 88, 130, ACID, 0.6) + deck + ribs


def tank(within: str) -> str:
    glass = mass(
        box(-17, -68, 34, 60, 6),
        "#68c040",
        within + rect(-17, -68, 34, 60, ACID, opacity=0.3) + line("M-11-60v40", CREAM, 2, opacity=0.6),
        2,
    )
    caps = trinket(box(-20, -10, 40, 10, 3), HULL) + trinket("M-20-64Q0-86 20-64z", HULL)
    return halo(0, -38, 50, ACID, 0.6) + limb("M0-74Q-4-110 14-230", FLESH, 4) + glass + caps


def starship() -> str:
    """In flight, seen from the front, and 200 across."""
    wing = mass(
        "M36-20Q96-30 112 44Q98 16 88 14L84 34Q74 12 62 14L40 16z",
        ORANGE,
        etched("M56-14Q84-10 88 14M56-4L66 14"),
    ) + mass("M8-28Q26-36 26-56Q42-36 36-20z", ORANGE, depth=2)
    ribs = "".join(limb(f"M{x}-34q{x / 2} 34 0 68", "#e0a8ff", 3) for x in (-44, -24, 24, 44))
    hull = mass("M-66 0Q-50-32 0-32T66 0Q44 30 0 32T-66 0z", HULL, ribs, 5)
    ports = mirrored(limb("M26 26q14 10 4 24M42 20q16 8 10 22", HULL, 3)) + mirrored(
        light(38, 0, 3, ACID) + light(56, 0, 2, ACID)
    )
    return mirrored(wing) + hull + ports + eyeball(0, -2, 17, TURF) + inked(oval(0, 29, 22, 5), ACID)


def hourglass() -> str:
    """Centred on its origin, and 64 high."""
    sand = shape("M-14-14H14L1 0V18L18 28H-18L-1 18V0z", YOLK)
    bulbs = mass("M-16-28H16Q18-10 3 0Q18 10 16 28H-16Q-18 10-3 0Q-18-10-16-28z", "#88d8f0", sand, 1.6)
    return (
        halo(0, 0, 56, YOLK, 0.8)
        + bulbs
        + limb("M-20-28V28M20-28V28", BRASS, 2)
        + limb("M-22-30H22M-22 30H22", BRASS, 4)
    )


def glyphs(random: Random, columns: int, rows: int, colour: str = ACID) -> str:
    """Alien writing, 8 to a letter, from the origin."""
    letters = (
        "l5 0-3 5",
        "q6 2 0 5h5",
        "m0 5l2.5-5 2.5 5",
        "m0 2.5a2.5 2.5 0 1 1 2.5 2.5",
        "l5 5m0-5v2",
        "v5m2.5-4v3m2.5-4v5",
    )
    return line(
        "".join(f"M{8 * x} {8 * y}{random.choice(letters)}" for x in range(columns) for y in range(rows)),
        colour,
        1.1,
    )


def sparks(random: Random, size: Point, count: int, colour: str) -> str:
    return "".join(
        light(random.uniform(0, size[0]), random.uniform(0, size[1]), random.uniform(0.5, 1.2), colour)
        for _ in range(count)
    )
