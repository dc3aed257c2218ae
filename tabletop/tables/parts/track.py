"""A track of numbers that ends in defeat, such as terror."""

from collections.abc import Sequence

from pygame import Vector2

from tabletop.scene.node import Node, around
from tabletop.scene.shapes import Box, Label, Panel, disc
from tabletop.scene.theme import BRASS, GOLD, HEADING, INK, WHITE, Style
from tabletop.tables.parts.layout import TRACK


def track_mark(levels: range, level: int) -> Vector2:
    """Where the marker lies on the screen."""
    along = (min(level, levels[-1]) - levels[0]) / (len(levels) - 1)
    return Vector2(TRACK.x + 21 + (TRACK.width - 42) * along, TRACK.y + 33)


def track(title: str, levels: range, colours: Sequence[str]) -> Node:
    panel = Panel("button", TRACK).raised()
    panel.add(Label(title, HEADING.sized(14).coloured(GOLD), (0, 4, TRACK.width, 17)))
    panel.add(Box((21, 32, TRACK.width - 42, 2), BRASS))
    for index, level in enumerate(levels):
        place = around(track_mark(levels, level) - TRACK.topleft, 21)
        colour = colours[index * (len(colours) - 1) // (len(levels) - 1)]
        panel.add(disc(place, colour, INK if level == levels[-1] else BRASS))
        panel.add(Label(str(level), Style("title", 13, WHITE), place.inflate(0, -5)))
    return panel
