"""A number on a player's panel, such as health."""

from pygame import FRect
from pygame.typing import RectLike

from tabletop.scene.node import Node
from tabletop.scene.shapes import Box, Label
from tabletop.scene.theme import ALARM, CREAM, INK, Style


def reading(value: str, rect: RectLike, *, alarming: bool) -> Node:
    """One that is alarming is dark on light, so that no eye needs the colour."""
    plate = Box(FRect(rect), ALARM if alarming else None, radius=5)
    style = Style("title", 16, INK if alarming else CREAM)
    return plate.holding(Label(value, style, plate.area, "centre" if alarming else "left"))
