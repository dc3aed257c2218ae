"""The ground, its cliffs and what grows on it: mid-toned, so that the spreading black shows."""

import math
from collections.abc import Iterator
from random import Random

from art.effects import noise
from art.heart_of_darkness.board.coastline import Coast
from art.heart_of_darkness.board.layout import Island
from art.heart_of_darkness.scenery.parts import (
    BONE,
    DARK_SLATE,
    FOAM,
    LIMESTONE,
    MOSS,
    SLATE,
    TAR,
    dead_tree,
    pool,
    ribs,
)
from art.kit.scenery.lights import halo
from art.kit.scenery.materials import through
from art.kit.scenery.nature import bush, pine, reeds, rock
from art.kit.scenery.props import cross, grave
from art.palette import INK, mix
from art.svg import Point, clipped, ellipse, filtered, line, placed, rect, shape

GROUND = "#93937a"
WET_SAND = "#968e70"
CLIFF_HEIGHT = 22
# The tint of the country round a location.
REGIONS = {
    "Cave": SLATE, "Cliffs": BONE, "Dead Forest": "#74706c", "Graveyard": "#6a7c6c", "Lighthouse": BONE,
    "Old Military Complex": SLATE, "Ritual Cabin": "#5c7048", "Ruins": BONE, "Stranded Ship": "#dcc890",
    "Swamp": "#6c9028", "Village": "#8c9c58",
}  # fmt: skip


def flats(banks: list[Coast]) -> str:
    random = Random("flats")
    sand = "".join(bank.outline for bank in banks)
    layers = "".join(
        shape(sand, colour, stroke=colour, stroke_width=margin)
        for colour, margin in (("#6c9c8e", 26), ("#c4dccc", 14), ("#6c8474", 11), (WET_SAND, 1))
    )
    marks = ""
    for bank in banks:
        for shore in bank.points[::3]:
            spot = bank.centre + (complex(*shore) - bank.centre) * random.uniform(0.7, 0.9)
            puddle = ellipse(0, 0, random.uniform(4, 10), 2, "#84b4ac")
            marks += placed(
                random.choice([puddle, line("M-7 0q3 -3 7 0t7 0", "#6c6650", 0.9)]), spot.real, spot.imag
            )
    return layers + placed(marks, opacity=0.8)


def _cliffs(random: Random, coast: Coast, height: float) -> str:
    surf = line(coast.outline, FOAM, 22, opacity=0.2) + line(
        coast.outline, FOAM, 12, stroke_dasharray="30 16 8 18", opacity=0.6
    )
    surf += line(coast.outline, FOAM, 7) + line(coast.outline, INK, 3)
    faces = ""
    points = coast.points
    for start, end in sorted(zip(points, points[1:] + points[:1], strict=True), key=lambda edge: edge[0][1]):
        facing = math.atan2(end[1] - start[1], start[0] - end[0])
        tone = mix(LIMESTONE, "#2c343c", min(1, max(0, 0.55 + facing * 0.3 + random.uniform(-0.14, 0.14))))
        face = through([start, end, (end[0], end[1] + height), (start[0], start[1] + height)]) + "z"
        faces += shape(face, tone, stroke=mix(tone, INK, 0.4), stroke_width=0.6)
    return placed(surf, 0, height) + faces


def land(island: Island, coast: Coast, height: float = CLIFF_HEIGHT) -> str:
    random = Random("land")
    across, down = zip(*coast.points, strict=True)
    sheet = rect(min(across), min(down), max(across) - min(across), max(down) - min(down), GROUND)
    patches = "".join(
        noise(name, frequency, tint, gain, bias) + placed(filtered(sheet, name), opacity=opacity)
        for name, frequency, tint, gain, bias, opacity in (
            ("lichen", ".008 .016", (0.4, 0.5, 0.24), 22, -11.6, 0.45),
            ("chalk", ".011 .024", (0.8, 0.77, 0.64), -22, 8.8, 0.36),
            ("grit", ".3", (0.15, 0.17, 0.14), 2, -0.9, 0.22),
        )
    )
    regions = "".join(
        halo(*island.locations[name].at, 240, colour, 0.9, 0.75)
        for name, colour in REGIONS.items()
        if coast.inland(island.locations[name].at) > 0
    )
    brink = line(coast.outline, BONE, 26, opacity=0.2) + line(coast.outline, BONE, 8, opacity=0.55)
    top = clipped(coast.outline, sheet + patches + regions + brink) + line(coast.outline, INK, 1.5)
    return _cliffs(random, coast, height) + top


def _is_clear(island: Island, coast: Coast, point: Point) -> bool:
    """Whether a thing standing here would hide no location, path or wall."""
    x, y = point
    return (
        coast.inland(point) > 12
        and all(math.hypot((x - at.x) / 96, (y - at.y + 2) / 76) > 1 for at in island.locations.values())
        and all(track.distance((x, y - 12)) > 29 for track in (*island.trails, *island.walls))
    )


def _peak(random: Random) -> str:
    half, height = random.uniform(17, 26), random.uniform(24, 40)
    summit, knee = (random.uniform(-4, 4), -height), (random.uniform(-5, 1), -height * 0.5)
    west, east = [(-half, 0.0), (-half * 0.45, -height * 0.6)], [(half * 0.4, -height * 0.55), (half, 0.0)]
    ridge = through([*west, summit, *east])
    shaded_side = through([*west, summit, knee, (3, 0)]) + "z"
    return (
        shape(ridge, "#b0b09c")
        + shape(shaded_side, SLATE)
        + shape(shaded_side, "url(#hatch)")
        + line(ridge, INK, 1.2)
    )


def _wild_thing(random: Random, region: str) -> str:
    """Something that belongs in the country round the location named."""
    height = random.uniform(26, 38)
    match region:
        case "Heart" | "Northern Gate":
            return (
                rock(random, 14, 8, DARK_SLATE) if random.random() < 0.6 else dead_tree(random, height, TAR)
            )
        case "Dead Forest" | "Eastern Gate" | "Western Gate":
            return dead_tree(random, height, random.choice([TAR, LIMESTONE]))
        case "Graveyard" if random.random() < 0.7:
            return placed(random.choice([grave(), cross(LIMESTONE)]), scale=0.7, turn=random.uniform(-14, 14))
        case "Swamp" | "Harbor":
            return random.choice([pool(0, -3, 17, "#6c8c38"), ""]) + reeds(random, 22)
        case "Cave" | "East Tunnel" | "Cliffs" | "Old Military Complex" if random.random() < 0.6:
            return _peak(random)
        case "Stranded Ship" | "Ruins" if random.random() < 0.6:
            return random.choice([placed(ribs(3, 30), -6, 0, 0.6), rock(random, 18, 11, LIMESTONE)])
        case "Village" | "Old Well" | "Ruins" if random.random() < 0.7:
            return bush(random, 24, mix(MOSS, DARK_SLATE, random.uniform(0.1, 0.5)))
    return pine(random, height, random.choice(["#3c5438", "#48603a", "#3a4e44"]))


def _sites(random: Random, island: Island, coast: Coast) -> Iterator[Point]:
    taken: list[Point] = []
    for _ in range(5200):
        site = x, y = random.uniform(0, island.width), random.uniform(0, island.height)
        thicket = math.sin(x / 47 + 2) * math.sin(y / 39) > -0.25
        if thicket and all(math.dist(site, other) > 17 for other in taken) and _is_clear(island, coast, site):
            taken.append(site)
            yield site


def growth(island: Island, coast: Coast) -> str:
    random = Random("growth")
    scattered = ((random.uniform(0, island.width), random.uniform(0, island.height)) for _ in range(1600))
    tufts = "".join(
        f"M{x:.0f} {y:.0f}l-2 -4m4 4v-6m2 6l2 -4" for x, y in scattered if coast.inland((x, y)) > 12
    )
    things = ""
    for x, y in sorted(_sites(random, island, coast), key=lambda site: site[1]):
        nearest = min(
            (math.dist((x, y), each.at), each.name) for each in island.locations.values() if not each.western
        )
        things += ellipse(x - 2, y, 18, 5, "url(#shade)", opacity=0.35) + placed(
            _wild_thing(random, nearest[1]), x, y
        )
    return line(tufts, "#46562c", 0.8, opacity=0.45) + placed(things, opacity=0.78)
