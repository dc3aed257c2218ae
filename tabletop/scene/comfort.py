"""How large text is and whether things move: the two settings that every node heeds.

What is read at length is laid out in a smaller `room` and then `magnified`, as a browser zooms a page.
Any other label grows by itself, as far as its box allows.
"""

from dataclasses import dataclass
from typing import TypeVar

from pygame import FRect, Vector2
from pygame.typing import Point, RectLike

from tabletop.scene.node import Node
from tabletop.scene.theme import HEIGHT, WIDTH

N = TypeVar("N", bound=Node)

_LARGEST = (WIDTH - 16, HEIGHT - 16)


@dataclass
class Comfort:
    text_scale: float = 1
    reduced_motion: bool = False


comfort = Comfort()  # the app keeps it in step with the settings


def grown(measure: float) -> float:
    return measure * comfort.text_scale


def room(size: Point, within: Point = _LARGEST) -> Vector2:
    """As much of this size as will fit once it is magnified."""
    scale = comfort.text_scale
    return Vector2(min(size[0], within[0] / scale), min(size[1], within[1] / scale))


def magnified(node: N, within: Point = _LARGEST) -> N:
    """By the size of the text, or as nearly as will fit."""
    fitting = min(within[0] / max(1, node.size.x), within[1] / max(1, node.size.y))
    node.scale = node.magnification = max(1, min(comfort.text_scale, fitting))
    return node


def magnified_sheet(rect: RectLike) -> Node:
    """An empty node that covers `rect`. Its own `area` is the smaller room to lay things out in."""
    box = FRect(rect)
    return magnified(Node((box.topleft, room(box.size, box.size))), box.size)
