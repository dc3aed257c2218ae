"""Curves as evenly spaced points, to lay roads and walls along."""

import cmath
import math
from dataclasses import dataclass

from art.svg import Point

STEP = 5  # between the points of a curve


@dataclass(frozen=True)
class Track:
    points: list[Point]

    def beside(self, index: int, offset: float) -> Point:
        """The point `offset` to the right of the track."""
        x, y = self.points[index]
        heading = math.radians(self.heading(index))
        return x - offset * math.sin(heading), y + offset * math.cos(heading)

    def heading(self, index: int) -> float:
        from_x, from_y = self.points[max(index - 1, 0)]
        to_x, to_y = self.points[min(index + 1, len(self.points) - 1)]
        return math.degrees(math.atan2(to_y - from_y, to_x - from_x))

    def distance(self, point: Point) -> float:
        return min(math.dist(point, each) for each in self.points)


def curve(*controls: complex) -> list[Point]:
    """The cubic Bezier curve of four control points."""
    start, *_, end = controls
    points = [start]
    for along in (step / 1000 for step in range(1001)):
        weights = (math.comb(3, power) * along**power * (1 - along) ** (3 - power) for power in range(4))
        point = sum((weight * control for weight, control in zip(weights, controls, strict=True)), 0j)
        if abs(point - points[-1]) >= STEP:
            points.append(point)
    return [(point.real, point.imag) for point in [*points, end]]


@dataclass(frozen=True)
class Routing:
    """How paths run between a board's plazas. A heading is in degrees clockwise from east."""

    rim: Point  # the two radii at which a path leaves a plaza
    # The steepest up and down. A landmark stands above each plaza and a name below, so paths leave sideways.
    slopes: tuple[float, float]
    sweep: float  # the share of its length for which a path holds to its heading

    def _heading(self, start: Point, towards: Point) -> float:
        across, down = towards[0] - start[0], towards[1] - start[1]
        slope = max(self.slopes[0], min(self.slopes[1], math.degrees(math.atan2(down, abs(across)))))
        return slope if across > 0 else 180 - slope

    def course(self, first: Point, second: Point, headings: tuple[float, float] | None = None) -> list[Point]:
        """`headings` are those at which it leaves each end, for a path that must go round something."""
        leaving, arriving = headings or (self._heading(first, second), self._heading(second, first))
        (start, out), (end, back) = self._way_out(first, leaving), self._way_out(second, arriving)
        reach = abs(end - start) * self.sweep
        return curve(start, start + out * reach, end + back * reach, end)

    def _way_out(self, plaza: Point, heading: float) -> tuple[complex, complex]:
        way = cmath.rect(1, math.radians(heading))
        return complex(plaza[0] + self.rim[0] * way.real, plaza[1] + self.rim[1] * way.imag), way
