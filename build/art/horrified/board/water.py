"""The river, its pools and streams, and the dashed wakes that mark the water paths."""

import math
from random import Random

from art.horrified.board.layout import PLAZA, Course, Space, Town
from art.kit.scenery.lights import halo
from art.kit.scenery.materials import through
from art.palette import INK, MOON
from art.svg import Point, circle, ellipse, line, tag

DEEP = "#1d4a70"
WAKE = "#c4ecff"
Disc = tuple[float, float, float]


def _channel(course: Course) -> list[Disc]:
    """The river proper runs under the bridges; the other water paths are streams."""
    radius = 27 if any(end.bridge for end in course.ends) else 14
    return [(x, y, radius * (1 + 0.13 * math.sin(x / 19 + y / 23))) for x, y in course.points]


def _pool(space: Space, radius: float) -> list[Disc]:
    random = Random(space.name)
    return [
        (space.x + across, space.y + 6 + random.uniform(-5, 5), radius - abs(across) * 0.22)
        for across in range(-72, 73, 12)
    ]


def _bay(town: Town) -> list[Disc]:
    """From the Waterfront and the Docks out to sea."""
    waterfront, docks = town.spaces["Waterfront"], town.spaces["Docks"]
    harbour = [(docks.x + across, (waterfront.y + docks.y) / 2, 76.0) for across in range(-40, 120, 20)]
    return harbour + [
        (x, shore.y + (x - shore.x) * drift, 50 + (x - shore.x) * 0.28 + 4 * math.sin(x / 17))
        for shore, drift in ((waterfront, -0.15), (docks, 0.1))
        for x in range(int(shore.x), town.width + 40, 8)
    ]


def extent(town: Town) -> list[Disc]:
    """All the water, as overlapping discs."""
    discs = _bay(town)
    for course in town.waterways:
        discs += _channel(course)
    for space in town.spaces.values():
        if space.water or space.bridge or space.name == "Docks":
            discs += _pool(space, 62 if space.water else 52)
    return discs


def depth(discs: list[Disc], point: Point) -> float:
    """How far the point is from the shore: negative on land."""
    return max(radius - math.dist(point, (x, y)) for x, y, radius in discs)


def _flood(discs: list[Disc], margin: float, colour: str, opacity: float = 1) -> str:
    sheet = "".join(circle(x, y, radius + margin, colour) for x, y, radius in discs if radius + margin > 0)
    return tag("g", sheet, opacity=opacity)


def _wavelets(town: Town, discs: list[Disc]) -> str:
    random = Random("wavelets")
    waves = ""
    for _ in range(5000):
        x, y = random.uniform(0, town.width), random.uniform(0, town.height)
        if depth(discs, (x, y)) > 10 and all(course.distance((x, y)) > 12 for course in town.waterways):
            crest = f"M{x - 6:.1f} {y:.1f}q3 1.8 6 -1q3 2.8 {random.uniform(4, 8):.1f} 1"
            waves += line(crest, MOON, 0.8, opacity=random.uniform(0.15, 0.45))
    return waves


def _calm_pool(space: Space) -> str:
    surface = ellipse(space.x, space.y, *PLAZA, "#4888ac", stroke=WAKE, stroke_width=1.6, stroke_opacity=0.8)
    rings = "".join(
        ellipse(
            space.x, space.y, PLAZA[0] * share, PLAZA[1] * share, "none",
            stroke=WAKE, stroke_width=0.9, stroke_dasharray="46 9 14 12", opacity=0.35,
        )
        for share in (0.4, 0.64, 0.86, 1.12)
    )  # fmt: skip
    return surface + halo(space.x, space.y, 80, MOON, 0.45, 0.42) + rings


def _wake(course: Course) -> str:
    track = through(course.points)
    return line(track, "#58b0e0", 11, opacity=0.3) + line(track, WAKE, 4, stroke_dasharray="8 10")


def waters(town: Town) -> str:
    discs = extent(town)
    banks = _flood(discs, 12, "#3c5c5c", 0.35) + _flood(discs, 5, "#47625f") + _flood(discs, 1.6, INK)
    shallows = _flood(discs, 0, "#4c86a0") + _flood(discs, -1.5, "#2b6084") + _flood(discs, -6, "#235478")
    wakes = "".join(_wake(course) for course in town.waterways)
    pools = "".join(_calm_pool(space) for space in town.spaces.values() if space.water)
    return banks + shallows + _flood(discs, -14, DEEP) + _wavelets(town, discs) + wakes + pools
