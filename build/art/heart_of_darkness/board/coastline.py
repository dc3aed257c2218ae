"""The shapes of the land, grown round the locations and paths that it must carry."""

import cmath
import math
from dataclasses import dataclass
from random import Random

from art.heart_of_darkness.board.layout import Island, Location
from art.kit.scenery.materials import through
from art.svg import Point

BEARINGS = 480
STEEPEST = 9  # how fast, on average, a shore may fall back from one bearing to the next
Disc = tuple[complex, float]


@dataclass(frozen=True)
class Coast:
    """A shore, as its distance from a centre on each of evenly spaced bearings."""

    centre: complex
    reaches: list[float]

    def reach(self, angle: float) -> float:
        return self.reaches[round(angle / math.tau * len(self.reaches)) % len(self.reaches)]

    def inland(self, point: Point) -> float:
        """Roughly how far the point is from the shore: negative at sea."""
        distance, angle = cmath.polar(complex(*point) - self.centre)
        return self.reach(angle) - distance

    @property
    def points(self) -> list[Point]:
        step = math.tau / len(self.reaches)
        shore = (self.centre + cmath.rect(reach, index * step) for index, reach in enumerate(self.reaches))
        return [(point.real, point.imag) for point in shore]

    @property
    def outline(self) -> str:
        return through(self.points) + "z"


def _farthest(discs: list[Disc], centre: complex, angle: float) -> float:
    seen = [((middle - centre) * cmath.rect(1, -angle), radius) for middle, radius in discs]
    return max(at.real + math.sqrt(radius**2 - at.imag**2) for at, radius in seen if abs(at.imag) < radius)


def _grown(random: Random, discs: list[Disc], centre: complex, bearings: int, roughness: float) -> Coast:
    reaches = [_farthest(discs, centre, index * math.tau / bearings) for index in range(bearings)]
    # Filled in from both sides, or a gap between two discs would cut a slit right to the centre.
    for step in (1, -1):
        for index in range(0, step * bearings, step):
            reaches[index] = max(
                reaches[index], reaches[(index - step) % bearings] - random.uniform(0, 2 * STEEPEST)
            )
    drift = 0.0
    for index in range(bearings):
        drift = drift * 0.72 + random.uniform(-roughness, roughness)
        reaches[index] += drift
    return Coast(centre, reaches)


def _footing(location: Location) -> list[Disc]:
    """The Harbor keeps to the water's edge, so that a boat can lie beside it."""
    radius = 44 if location.name == "Harbor" else 62
    return [(complex(location.x + across, location.y - 8), radius) for across in (-40, 0, 40)]


def mainland(island: Island) -> Coast:
    discs = [disc for each in island.locations.values() if not each.western for disc in _footing(each)]
    discs += [
        (complex(*point), 40) for trail in island.trails if not trail.western for point in trail.points[::3]
    ]
    return _grown(Random("mainland"), discs, complex(*island.locations["Heart"].at), BEARINGS, 6)


def sandbanks(island: Island) -> list[Coast]:
    """The wet sand under the Western Shores and along the paths that link them."""
    random = Random("sandbanks")
    banks = [
        _grown(random, _footing(each), complex(*each.at), 64, 4)
        for each in island.locations.values()
        if each.western
    ]
    stops = (complex(*point) for trail in island.trails if trail.western for point in trail.points[::5])
    return banks + [_grown(random, [(stop, random.uniform(20, 32))], stop, 20, 3) for stop in stops]


def islet(location: Location) -> Coast:
    discs = [(middle + 4j, radius - 10) for middle, radius in _footing(location)]
    return _grown(Random(location.name), discs, complex(*location.at), 64, 4.5)
