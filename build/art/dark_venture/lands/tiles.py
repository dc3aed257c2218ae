"""The location cards as land. All have the same heath and the same roads at their edges, so any two join."""

import cmath
from collections.abc import Iterator
from random import Random

from art.dark_venture.lands.parts import (
    ACID,
    BASALT,
    CREAM,
    GLOOM,
    MAGENTA,
    ORANGE,
    ROAD,
    billow,
    blob,
    boulders,
    crag,
    limb,
    mass,
    tufts,
    wake,
)
from art.dark_venture.lands.places import PLACES, Place
from art.dark_venture.lands.vistas import SEA, footing, frond, shrub, toadstool, waves
from art.kit.modelling import disc
from art.kit.scenery.materials import through
from art.kit.scenery.tracks import curve
from art.palette import mix
from art.sprite import Sprite
from art.svg import Point, ellipse, line, placed, rect, shape

SIDE = 240
FOOT = (120, 150)  # of the landmark
HEATH = "#503878"
ROAD_WIDTH = 6.5  # from its middle to its verge
WOODS = ("#286878", "#783890", "#305888")
VERGES = ((16, 172), (24, 208), (56, 228), (88, 232), (154, 232), (186, 228), (218, 206), (226, 170))


def _dabs(random: Random, count: int, colour: str, opacity: float, reach: complex) -> str:
    """Patches of colour about the landmark, none of which touches an edge."""
    spots = (cmath.rect(random.random() ** 0.5, random.uniform(0, cmath.tau)) for _ in range(count))
    return "".join(
        shape(
            blob(random, 120 + at.real * reach.real, 112 + at.imag * reach.imag, 17, 7, 0.35),
            colour,
            opacity=opacity,
        )
        for at in spots
    )


def _heath(random: Random, soil: str) -> str:
    patches = "".join(
        shape(
            blob(random, random.uniform(20, 220), random.uniform(8, 232), 16, 6, 0.3),
            random.choice([GLOOM, MAGENTA]),
            opacity=0.11,
        )
        for _ in range(70)
    )
    own = _dabs(random, 150, soil, 0.45, 98 + 88j) + _dabs(random, 110, soil, 0.6, 84 + 66j)
    grass = tufts(random, 50, (4, 7, 232, 238), "#c8a8f040") + tufts(
        random, 60, (4, 7, 232, 238), GLOOM + "50"
    )
    return rect(0, 0, SIDE, SIDE, HEATH) + patches + own + grass


def _courses(random: Random) -> list[Point]:
    """Each road leaves its edge squarely. The northern one goes round the landmark, by either side."""
    side = random.choice([-1, 1])
    clearing = 120 + 192j
    points = curve(120 + 246j, 120 + 222j, 120 + side * 12 + 216j, clearing)
    for way in (-1, 1):
        edge, bend = 120 + way * 126 + 120j, 120 + way * random.uniform(52, 80) + 186j
        points += curve(edge, edge - way * 50, bend, clearing - 6j)
    fork = 120 + side * 80 + 142j
    return points + curve(120 - 6j, 120 + 56j, 120 + side * 104 + 28j, fork)


def _roads(random: Random) -> str:
    points = _courses(random)
    course = "".join(
        disc(round(x, 1), round(y, 1), round(ROAD_WIDTH + random.uniform(-0.7, 0.9), 1)) for x, y in points
    )
    clearing = blob(random, 120, 190, random.uniform(50, 62), 24, 0.16)
    layers = ((mix(HEATH, GLOOM, 0.4), 5), (mix(ROAD, HEATH, 0.45), 2.6), (ROAD, 0))
    dirt = "".join(
        shape(part, colour, stroke=colour, stroke_width=more)
        for colour, more in layers
        for part in (course, clearing)
    )
    trodden = [*points, *((random.gauss(120, 20), random.uniform(176, 204)) for _ in range(30))]
    grit = "".join(
        ellipse(
            x + random.uniform(-4, 4),
            y + random.uniform(-4, 4),
            random.uniform(1, 3),
            1.1,
            random.choice([GLOOM, CREAM]),
            opacity=0.2,
        )
        for x, y in trodden
    )
    return dirt + grit


def _tree(colour: str) -> str:
    crown = billow(colour, (0, -24, 7), (-6, -17, 6), (6, -16, 6))
    return ellipse(0, 0, 13, 4, "url(#shade)") + limb("M0 0Q2-8 0-14", BASALT, 2.4) + crown


def _verges(random: Random) -> str:
    copses = "".join(
        placed(
            _tree(random.choice(WOODS)),
            120 + side * (across + random.uniform(-3, 3)),
            y,
            random.uniform(0.7, 0.9),
        )
        for across, y in ((82, 30), (104, 34), (96, 52), (106, 78))
        for side in (-1, 1)
        if random.random() < 0.75
    )
    stones = boulders(random, "#8070a8", (0, 0, 16), (8, 2, 9))
    things = (frond(ACID), frond(MAGENTA), toadstool(ORANGE), stones, *map(shrub, WOODS))
    return copses + "".join(
        placed(
            random.choice(things),
            x + random.uniform(-4, 4),
            y + random.uniform(-3, 3),
            random.uniform(0.6, 0.85),
        )
        for x, y in random.sample(VERGES, 6)
    )


def _island(random: Random, soil: str) -> str:
    headlands = [cmath.rect(random.uniform(0.88, 1), cmath.tau * step / 30) for step in range(30)]
    shore = through((120 + at.real * 108, 162 + at.imag * 54) for at in headlands) + "z"
    surf = line(shore, "#68b8e0", 20, opacity=0.25) + line(
        shore, CREAM, 7, opacity=0.8, stroke_dasharray="22 9 9 10"
    )
    cliffs = placed(surf + crag(random, shore, "#302848"), 0, 9) + mass(
        shore, soil, _dabs(random, 90, GLOOM, 0.14, 100 + 110j)
    )
    skerries = "".join(
        wake(x, y, size * 0.6) + boulders(random, BASALT, (x, y, size))
        for x, y, size in (
            (random.randint(24, 34), random.randint(30, 70), 22),
            (214, random.randint(24, 60), 16),
            (26, 228, 14),
        )
    )
    shingle = boulders(random, BASALT, (46, 186, 16), (58, 192, 9), (184, 196, 13))
    return rect(0, 0, SIDE, SIDE, SEA) + waves(random, 70, (4, 6, 218, 236)) + skerries + cliffs + shingle


def land(place: Place) -> str:
    random = Random(place.slug)
    ground = (
        _island(random, place.soil)
        if place.island
        else _heath(random, place.soil) + _roads(random) + _verges(random)
    )
    bedding = "" if place.island else footing(random, place.soil)
    return ground + placed(
        ellipse(0, 2, 108, 24, "url(#shade)", opacity=0.6) + place.landmark() + bedding, *FOOT, 0.95
    )


def sprites() -> Iterator[Sprite]:
    for place in PLACES:
        yield Sprite(f"dark-venture/lands/{place.slug}", (SIDE, SIDE), land(place), zoom=3)
