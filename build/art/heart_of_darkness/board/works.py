"""What people have built: paths, plazas and the ring wall."""

from random import Random

from art.heart_of_darkness.board.layout import PLAZA, Island, Location, Trail
from art.heart_of_darkness.scenery.heart import WALL
from art.heart_of_darkness.scenery.parts import BONE, DARK_SLATE, DRIFTWOOD, LIMESTONE, TAR
from art.kit.scenery.lights import lantern
from art.kit.scenery.materials import rod, surface, through
from art.kit.scenery.plazas import oval, stone_ring
from art.kit.scenery.tracks import Track
from art.palette import INK, mix
from art.svg import ellipse, inked, line, placed, rect, shape

PATH_WIDTH = 18
WALL_HEIGHT = 17
SAND = "#e8dcb4"


def _footpath(trail: Trail, random: Random) -> str:
    track = through(trail.points)
    bed = (
        line(track, TAR, PATH_WIDTH + 5)
        + line(track, "#c4b084", PATH_WIDTH)
        + line(track, SAND, PATH_WIDTH - 5)
    )
    kerbs = "".join(
        ellipse(
            *trail.beside(index, side * (PATH_WIDTH / 2 + 1)), random.uniform(1.8, 3.2), 1.9, LIMESTONE,
            stroke=TAR, stroke_width=0.8,
        )
        for index in range(len(trail.points))
        for side in (-1, 1)
        if random.random() < 0.3
    )  # fmt: skip
    grit = "".join(
        ellipse(*trail.beside(index, random.uniform(-6, 6)), random.uniform(1, 2.8), 1.1, "#c4b084")
        for index in range(len(trail.points))
    )
    return bed + grit + kerbs


def _boardwalk(trail: Trail, random: Random) -> str:
    planks = "".join(
        placed(
            rect(-2.1, -PATH_WIDTH / 2, 4.2, PATH_WIDTH, mix(SAND, "#b8945c", random.uniform(0, 0.5))),
            *point, turn=trail.heading(index) + random.uniform(-5, 5),
        )
        for index, point in enumerate(trail.points)
    )  # fmt: skip
    return line(through(trail.points), TAR, PATH_WIDTH + 4) + planks


def paths(island: Island) -> str:
    random = Random("paths")
    return "".join((_boardwalk if trail.western else _footpath)(trail, random) for trail in island.trails)


def _wall(wall: Track) -> str:
    """Built a block at a time from the back, so that it is solid whichever way it runs."""
    blocks = ""
    for index in sorted(range(len(wall.points) - 1), key=lambda index: wall.points[index][1]):
        corners = [wall.beside(index + ahead, side) for ahead, side in ((0, -6), (1, -6), (1, 6), (0, 6))]
        top = WALL_HEIGHT + (5 if index % 4 < 2 else 0)
        for (x, y), (next_x, next_y) in zip(corners, corners[1:] + corners[:1], strict=True):
            face = through([(x, y), (next_x, next_y), (next_x, next_y - top), (x, y - top)]) + "z"
            blocks += shape(
                face, mix(DARK_SLATE, WALL, 0.1 + index % 3 * 0.08), stroke=INK, stroke_width=0.35
            )
        blocks += placed(inked(through(corners) + "z", WALL, 0.5), 0, -top)
    return line(through(wall.points), INK, 24, opacity=0.2) + line(through(wall.points), INK, 15) + blocks


def ring_wall(island: Island) -> str:
    """With the blighted ground that it encloses."""
    west, east, south = (wall.points for wall in island.walls)
    blight = shape(through(west + south + east[::-1]) + "z", "#5c5468", opacity=0.6)
    return blight + "".join(map(_wall, island.walls))


def jetty(harbor: Location) -> str:
    piles = rod("".join(f"M{x} 46v-26" for x in range(92, 160, 21)), TAR, 4)
    deck = surface("M60 14h92l8 18h-100z", DRIFTWOOD, "planks")
    return placed(piles + deck + rod("M155 32v-12M150 15v-22", TAR, 3) + lantern(150, -10), *harbor.at)


def plaza(location: Location) -> str:
    random = Random(location.name)
    colour = "#584a6c" if location.name == "Heart" else "#84a8a0" if location.tidal else "#aca68c"
    rings = "".join(stone_ring(random, PLAZA, share / 6, (share - 1) / 6, colour) for share in range(2, 7))
    floor = surface(oval(*PLAZA), colour) + placed(rings, opacity=0.6)
    kerb = stone_ring(random, PLAZA, 1, 0.89, mix(colour, BONE, 0.7)) + line(oval(*PLAZA), INK, 1.6)
    base = placed(inked(oval(*PLAZA), DARK_SLATE, 2), 0, 3.5)
    return placed(base + floor + kerb + ellipse(0, -10, 78, 12, "url(#shade)", opacity=0.55), *location.at)
