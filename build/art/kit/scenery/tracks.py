"""Curves as evenly spaced points, to lay roads and walls along."""

import math
from dataclasses import dataclass

from art.kit.scenery.materials import Point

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
