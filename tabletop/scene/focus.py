"""Stepping between controls with the arrow keys."""

from collections.abc import Sequence

from pygame import Vector2
from pygame.typing import Point

from tabletop.scene.node import Node


def next_stop(stops: Sequence[Node], current: Node | None, step: int) -> Node:
    """Left and Right go round them all in order, so that nothing is out of reach."""
    if current not in stops:
        return stops[0 if step > 0 else -1]
    return stops[(stops.index(current) + step) % len(stops)]


def stop_beyond(stops: Sequence[Node], current: Node | None, step: int) -> Node:
    """Up and Down go to the nearest that way, or else on in order."""
    if current is None:
        return stops[0]
    return stop_toward(stops, current, (0, step)) or next_stop(stops, current, step)


def stop_toward(stops: Sequence[Node], current: Node, way: Point) -> Node | None:
    """The nearest that way, with what lies straight ahead counting as nearer."""
    origin = Vector2(current.screen_rect().center)
    offsets = [(Vector2(stop.screen_rect().center) - origin, stop) for stop in stops]
    ahead = [(by.dot(way) + 1.5 * abs(by.cross(way)), stop) for by, stop in offsets if by.dot(way) > 8]
    return min(ahead, key=lambda pair: pair[0])[1] if ahead else None
