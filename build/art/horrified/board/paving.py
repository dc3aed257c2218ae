"""The cobbled roads, and the plaza of each space on land."""

import math
from random import Random

from art.horrified.board.layout import PLAZA, Course, Space, Town
from art.kit.scenery.lights import halo
from art.kit.scenery.materials import DARK_STONE, SHADOW, TIMBER, arch, rod, surface, through
from art.kit.scenery.plazas import oval, stone_ring
from art.palette import INK, mix
from art.svg import clipped, ellipse, inked, line, placed, rect, shape

ROAD_WIDTH = 21
COBBLES = ("#c9b488", "#bca67c", "#d6c294", "#ae9c78", "#c2a874")
KERB = "#a8a08c"
FLAGSTONES = "#77767c"
EARTH = "#75684f"
TURF = "#526c58"
UNPAVED = {"Barn": EARTH, "Camp": EARTH, "Cave": EARTH, "Abbey": TURF, "Graveyard": TURF}


def _road(course: Course, random: Random) -> str:
    track = through(course.points)
    bed = line(track, INK, ROAD_WIDTH + 4.5) + line(track, "#7c6c54", ROAD_WIDTH)
    cobbles = ""
    for index in range(len(course.points)):
        row = (-7.5, -2.5, 2.5, 7.5) if index % 2 else (-6.8, 0, 6.8)
        breadth = ROAD_WIDTH / len(row) - 0.9
        for offset in row:
            stone = rect(-2.2, -breadth / 2, 4.4, breadth, random.choice(COBBLES), 1.6)
            cobbles += placed(
                stone, *course.beside(index, offset), turn=course.heading(index) + random.uniform(-9, 9)
            )
    return bed + cobbles


def roads(town: Town) -> str:
    random = Random("cobbles")
    verges = "".join(
        line(through(road.points), "#6c6448", ROAD_WIDTH + 16, opacity=0.2) for road in town.roads
    )
    return verges + "".join(_road(road, random) for road in town.roads)


def _floor(space: Space, random: Random) -> str:
    outline = oval(*PLAZA)
    if space.name == "Docks":
        return surface(outline, mix(TIMBER, KERB, 0.25), "planks")
    if space.name in UNPAVED:
        colour = UNPAVED[space.name]
        pebbles = "".join(
            ellipse(
                random.uniform(-78, 78), random.uniform(-33, 33), random.uniform(1, 3.5), 1,
                mix(colour, random.choice([INK, KERB]), 0.3),
            )
            for _ in range(130)
        )  # fmt: skip
        return shape(outline, colour) + clipped(outline, pebbles)
    rings = (stone_ring(random, PLAZA, share / 8, (share - 1) / 8, FLAGSTONES) for share in range(2, 8))
    return shape(outline, FLAGSTONES) + "".join(rings)


def _piers(space: Space) -> str:
    """What holds a plaza above the water."""
    rx, ry = PLAZA
    feet = [(x, ry * math.sqrt(1 - (x / rx) ** 2)) for x in range(-66, 67, 22)]
    if not space.bridge:
        return "".join(rod(f"M{x} {y:.1f}v11", TIMBER, 4) for x, y in feet)
    wall = surface(f"M{-rx} 0v17a{rx} {ry} 0 0 0 {2 * rx} 0v-17z", DARK_STONE, "ashlar")
    return wall + "".join(inked(arch(x, y + 17, 13, 13), SHADOW, 0.8) for x, y in feet)


def plaza(space: Space) -> str:
    random = Random(space.name)
    base = (
        _piers(space)
        if space.bridge or space.name == "Docks"
        else placed(inked(oval(*PLAZA), "#383848", 2), 0, 3)
    )
    kerb = stone_ring(random, PLAZA, 1, 0.89, KERB) + line(oval(*PLAZA), INK, 1.4)
    light = halo(0, 2, 110, strength=0.3, flat=0.5) + ellipse(0, -12, 80, 13, "url(#shade)", opacity=0.7)
    return placed(base + _floor(space, random) + kerb + light, space.x, space.y)
