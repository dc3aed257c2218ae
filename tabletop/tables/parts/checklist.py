"""A line of a list of things to do, on parchment."""

from pygame import FRect

from tabletop.scene.node import Node, centred
from tabletop.scene.shapes import Box, Label, icon
from tabletop.scene.theme import CREAM, SEPIA, UMBER, WRITING


def checklist_line(words: str, rect: FRect, size: float, *, done: bool) -> Node:
    """`size` is that of the writing."""
    line, side = Node(rect), size + 1
    box = line.add(Box(centred(side / 2, rect.height / 2, side), "#3f7020" if done else None, SEPIA, 3, 1.4))
    if done:
        box.add(icon("tick", box.area.inflate(-3, -3), CREAM))
    style, left = WRITING.sized(size).coloured(UMBER if done else SEPIA), side * 1.44
    return line.holding(Label(words, style, (left, 0, rect.width - left, rect.height), "left"))
