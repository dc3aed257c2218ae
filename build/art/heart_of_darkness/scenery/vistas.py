"""What the wide pictures are staged with: skies, seas, ground and cast."""

from random import Random

from art.effects import gradient
from art.heart_of_darkness.figures.cast import figure
from art.heart_of_darkness.scenery.parts import (
    BONE,
    DARK_SLATE,
    FOAM,
    RUST,
    TAR,
    VOID,
    dead_tree,
    rocks,
    tendril,
)
from art.heart_of_darkness.scenery.places import place
from art.kit.covers import Pose, posed
from art.kit.scenery.buildings import smoke
from art.kit.scenery.grading import wash
from art.kit.scenery.lights import lantern, window
from art.kit.scenery.materials import box, rod, surface, through
from art.kit.scenery.sky import cloud
from art.palette import INK, mix
from art.svg import Point, circle, inked, line, placed, shape


def cast(*poses: Pose) -> str:
    return posed(figure, poses, shadow=(44, 7))


def landmarks(*poses: Pose) -> str:
    return posed(place, poses)


def sky(random: Random, size: Point, *colours: str) -> str:
    width, height = size
    clouds = "".join(
        placed(
            cloud(random.uniform(130, 260), random.choice(colours), 0.35),
            x,
            height * random.uniform(0.2, 0.8),
        )
        for x in range(0, int(width), 60)
    )
    return wash("sky", 0, (width, height + 1), *colours) + clouds


def sea(random: Random, horizon: float, size: Point, far: str, near: str) -> str:
    """From the horizon to the foot of a picture of this size."""
    width, depth = size[0], size[1] - horizon
    waves = ""
    for _ in range(130):
        nearness = random.random() ** 1.6
        crest = line(
            "M-14 0q5 2 9 -2q4 4 10 2q5 1 9 -1", mix(far, FOAM, 0.5), 0.9, opacity=random.uniform(0.2, 0.6)
        )
        waves += placed(crest, random.uniform(0, width), horizon + 2 + nearness * depth, 0.4 + nearness * 1.3)
    return wash("water", horizon, (width, depth), far, near) + waves


def ground(random: Random, y: float, size: Point, colour: str) -> str:
    """From about `y` to the foot of a picture of this size."""
    width, height = size
    brow = (
        through((x, y + random.uniform(-3, 3)) for x in range(-20, int(width) + 40, 22))
        + f"V{height + 2}H-20z"
    )
    spots = [(random.uniform(0, width), random.uniform(y + 8, height)) for _ in range(70)]
    tufts = line(
        "".join(f"M{x:.0f} {foot:.0f}l-3 -5m5 5v-7m2 7l3 -5" for x, foot in spots), INK, 0.8, opacity=0.4
    )
    stones = rocks(random, *((x, foot, 13, 6) for x, foot in spots[:9]), colour=mix(colour, DARK_SLATE, 0.5))
    return (
        gradient("ground", colour, mix(colour, VOID, 0.75)) + inked(brow, "url(#ground)", 1) + tufts + stones
    )


def dead_wood(random: Random, width: int, y: float, height: float, colour: str) -> str:
    trees = (
        placed(dead_tree(random, height * random.uniform(0.6, 1), colour), x, y)
        for x in range(0, width + 20, 27)
    )
    return placed("".join(trees), opacity=0.6)


def writhing(random: Random, count: int, length: float) -> str:
    """A fan of tendrils that rises from the origin."""
    return "".join(
        tendril(
            -168 + 156 * index / (count - 1), length * random.uniform(0.7, 1),
            (-1) ** index * random.uniform(3.5, 6), length * 0.11,
        )
        for index in range(count)
    )  # fmt: skip


def far_island(colour: str) -> str:
    """About 260 wide, with its origin on the horizon."""
    crags = "M-130 0l8 -16 22 -4 14 -16 18 4 20 -22 16 6 22 -24 20 22"
    crags += " 14 -4 18 22 26 4 34 -2 4 18 12 12z"
    return shape(crags, colour) + placed(place("Lighthouse"), 90, -27, 0.4)


def trawler(passengers: str = "") -> str:
    """About 250 long and heading right, with its origin on the waterline and its deck at y = -26."""
    rigging = line("M-120 -34L-92 -128L72 -120L128 -54", INK, 0.8) + rod("M-92 -30v-100M72 -30v-92", TAR, 2.6)
    funnel = surface("M-78 -60l-3 -40h17l3 40z", RUST) + inked(box(-72.5, -96, 19, 7), TAR, 1)
    fumes = placed(smoke(0, 0, BONE), -74, -104, 1.9, -75)
    wheelhouse = surface(box(-76, -26, 56, 44), BONE, "planks") + inked(box(-76, -68, 64, 5), DARK_SLATE, 1)
    panes = "".join(window(x, -48, 9, 13) for x in (-92, -76, -60))
    hull = surface("M-124 -36q130 14 254 -20q-6 38 -26 58h-210q-16 -12 -18 -38z", "#2c4450", edge=1.6)
    stripes = rod("M-124 -36q130 14 254 -20", BONE, 2.6) + line("M-110 -5q110 4 217 -2", RUST, 7)
    portholes = "".join(circle(x, -21 - x * 0.05, 3, "#ffc45e", stroke=INK) for x in range(-80, 100, 34))
    wake = rod("M-150 3" + "q9 -7 17 -1" * 2 + "q12 7 24 0" * 9 + "q12 -16 24 2", FOAM, 2.4)
    upperworks = rigging + fumes + funnel + wheelhouse + panes + lantern(72, -124)
    return upperworks + passengers + hull + stripes + portholes + wake
