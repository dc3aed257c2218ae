"""The country seen from the ground, and each location's picture."""

from collections.abc import Iterator
from random import Random

from art.dark_venture.lands.parts import (
    BONE,
    CREAM,
    GLOOM,
    ROAD,
    billow,
    blob,
    boulders,
    limb,
    trinket,
    tufts,
)
from art.dark_venture.lands.places import PLACES, Place, Sky
from art.kit.modelling import box, disc, halo, washed
from art.kit.scenery.materials import through
from art.kit.scenery.sky import cloud, stars
from art.kit.stage import HEIGHT, WIDTH, illustration
from art.palette import mix
from art.sprite import Sprite
from art.svg import Point, circle, clipped, ellipse, flipped, line, mirrored, placed, shape

SEA = "#243c80"
ENLARGED = 1.9  # a picture is drawn at the scale of its landmark, and shrunk to fit its card
VIEW = (WIDTH * ENLARGED, HEIGHT * ENLARGED)
FOOT = 147


def frond(colour: str) -> str:
    curls = "M0 0Q-2-16 3-19t2 5M-1 0Q-6-12-11-11t0 4M1 0Q7-10 12-8"
    return limb(curls, colour, 1.6)


def toadstool(colour: str) -> str:
    spots = circle(-3, -11, 1.3, CREAM) + circle(3, -10, 1, CREAM)
    return limb("M0 0V-8", BONE, 3) + trinket("M-8-7C-7-17 7-17 8-7z", colour, spots)


def shrub(colour: str) -> str:
    return billow(colour, (1, -10, 6.5), (-7, -5, 5.5), (8, -4, 5), (0, -3, 5))


def footing(random: Random, soil: str) -> str:
    """Shrubs and stones that bed a landmark into the ground."""
    leaves = mix(soil, "#48b078", 0.55)
    left = placed(shrub(leaves), -97, 6) + boulders(random, mix(soil, "#a8a0c0", 0.5), (-84, 12, 14))
    return left + placed(shrub(leaves), 98, 6, 0.85) + placed(frond(leaves), 88, 13, 0.7)


def waves(random: Random, count: int, area: tuple[float, float, float, float]) -> str:
    left, top, right, bottom = area
    crests = (
        f"M{random.uniform(left, right):.0f} {random.uniform(top, bottom):.0f}q5 1 8-3q3 4 9 3"
        for _ in range(count)
    )
    return line("".join(crests), "#78b0e8", 1, opacity=0.55)


def planet(radius: float, colour: str, ringed: bool = False) -> str:
    bands = "".join(
        line(f"M-20 {y}q20 6 40 0", GLOOM, width, opacity=0.12)
        for y, width in ((-11, 2), (-2, 4.4), (8, 2.8))
    )
    globe = circle(0, 0, 20, colour) + clipped(disc(0, 0, 20), bands)
    ring = line("M-19.4-4.8a34 6 0 1 0 38.8 0", CREAM, 2.2, opacity=0.7) if ringed else ""
    return placed(halo(0, 0, 60, colour, 0.6) + globe + ring, scale=radius / 20, turn=-16)


def heavens(random: Random, size: Point, sky: Sky) -> str:
    width, height = size
    clouds = "".join(
        placed(
            cloud(random.uniform(70, 150), random.choice(sky.colours[1:]), 0.4),
            x,
            height * random.uniform(0.15, 0.8),
        )
        for x in range(0, int(width), 44)
    )
    night = stars(random, width, height * 0.8, int(width / 5)) if sky.starry else ""
    return washed(box(-2, -2, width + 4, height + 4), *sky.colours) + night + clouds


def mesas(random: Random, width: float, y: float, height: float, colour: str) -> str:
    """A far range of tables and needles."""
    crest: list[Point] = []
    x = -20.0
    while x < width + 20:
        top, span = y - height * random.uniform(0.3, 1), random.choice([1, 3, 10, 22])
        crest += [
            (x, y - height * 0.12),
            (x + 8, (y + top) / 2 + 3),
            (x + 11, top),
            (x + 11 + span, top + 2),
            (x + 15 + span, (y + top) / 2 + 4),
        ]
        x += span + random.uniform(24, 40)
        crest.append((x - 2, y - height * 0.12))
    return shape(through(crest) + f"V{y + 2}H-20z", colour)


def country(random: Random, size: Point, horizon: float, sky: Sky, soil: str) -> str:
    """From the far ranges to the foot of the picture."""
    width, height = size
    haze = sky.colours[2]
    ranges = mesas(random, width, horizon, 40, mix(haze, sky.colours[0], 0.35)) + mesas(
        random, width, horizon, 20, mix(haze, sky.colours[0], 0.62)
    )
    plain = washed(
        box(-2, horizon, width + 4, height - horizon + 2), mix(soil, haze, 0.35), soil, mix(soil, GLOOM, 0.5)
    )
    patches = "".join(
        shape(
            blob(random, random.uniform(0, width), random.uniform(horizon + 6, height), 26, 3, 0.3),
            GLOOM,
            opacity=0.15,
        )
        for _ in range(int(width / 12))
    )
    return (
        ranges
        + plain
        + patches
        + tufts(random, int(width / 5), (0, horizon + 12, width, height), mix(soil, GLOOM, 0.55))
    )


def undergrowth(random: Random, size: Point) -> str:
    """Dark fronds in both of the lower corners."""

    def blade(x: int) -> str:
        lean, tall = random.randint(-4, 18), random.randint(22, 44) - x * 2 // 3
        return (
            f"M{x} 2q{lean // 4} {-tall * 2 // 3} {lean} {-tall}q{-lean // 3} {tall // 2} {6 - lean} {tall}z"
        )

    def clump() -> str:
        return shape("".join(blade(x) for x in range(-4, 34, 5)), GLOOM)

    return placed(clump(), 0, size[1]) + placed(flipped(clump()), *size)


def _ocean(random: Random, horizon: float, place: Place) -> str:
    water = washed(box(0, horizon, VIEW[0], VIEW[1]), mix(SEA, place.sky.colours[2], 0.4), SEA, GLOOM)
    surf = shape(blob(random, VIEW[0] / 2, FOOT + 3, 104, 14, 0.14), CREAM, opacity=0.7)
    return water + waves(random, 60, (0, horizon + 5, *VIEW)) + surf


def picture(place: Place) -> str:
    random = Random(place.slug)
    horizon, side = FOOT - place.horizon, random.choice([-1, 1])
    orb = placed(
        planet(random.uniform(13, 26), place.sky.orb, random.random() < 0.4),
        VIEW[0] / 2 + side * 94,
        horizon * 0.36,
    )
    if place.island:
        ground, near = _ocean(random, horizon, place), ""
    else:
        ground, near = (
            country(random, VIEW, horizon, place.sky, place.soil),
            placed(footing(random, place.soil), VIEW[0] / 2, FOOT) + undergrowth(random, VIEW),
        )
    if place.junction:
        ground += placed(
            mirrored(shape("M-1-6Q50-14 88-30h8Q64-10 30 0L96 26H40L-1 10z", ROAD)), VIEW[0] / 2, FOOT
        )
    landmark = placed(
        ellipse(0, 4, 112, 20, "url(#shade)", opacity=0.6) + place.landmark(), VIEW[0] / 2, FOOT
    )
    return heavens(random, (VIEW[0], horizon), place.sky) + orb + ground + landmark + near


def card_picture(slug: str, view: str) -> Sprite:
    return illustration(f"dark-venture/pictures/{slug}", [placed(view, scale=1 / ENLARGED)])


def sprites() -> Iterator[Sprite]:
    for place in PLACES:
        yield card_picture(place.slug, picture(place))
