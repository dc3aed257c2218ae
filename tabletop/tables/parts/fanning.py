"""A hand of cards along the bottom of the table."""

from collections.abc import Iterator

from pygame import FRect, Vector2

from tabletop.scene.node import Node
from tabletop.scene.pieces import CARD_SIZE, fan
from tabletop.scene.shapes import Box, Label
from tabletop.scene.theme import INK, STRONG

_SCALE = 0.72
_WHOLE_TITLE = 0.88  # of a card's width


def fanned(count: int, area: FRect) -> Iterator[tuple[Vector2, float, float]]:
    """For each card: its middle, its scale and its angle."""
    width, height = Vector2(CARD_SIZE) * _SCALE
    for across, down, angle in fan(count, area.width - width - 24, width + 3):
        yield Vector2(area.centerx + across, area.top + height / 2 + down * 0.3), _SCALE, angle * 0.4


def name_plate(title: str, colour: str, shown: float) -> Iterator[Node]:
    """For a card of which only so much shows, in its own units: its title again, wrapped to fit that."""
    if shown < CARD_SIZE[0] * _WHOLE_TITLE:
        plate = Box((4, 5, CARD_SIZE[0] - 8, 44), colour, INK, 6)
        yield plate.holding(Label(title, STRONG.sized(19), (3, 0, shown - 9, 44)))
