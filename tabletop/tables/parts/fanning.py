"""A hand of cards along the bottom of the table."""

from collections.abc import Iterator

from pygame import FRect, Vector2

from tabletop.scene.pieces import CARD_SIZE, fan

_SCALE = 0.72


def fanned(count: int, area: FRect) -> Iterator[tuple[Vector2, float, float]]:
    """For each card: its middle, its scale and its angle."""
    width, height = Vector2(CARD_SIZE) * _SCALE
    for across, down, angle in fan(count, area.width - width - 24, width + 3):
        yield Vector2(area.centerx + across, area.top + height / 2 + down * 0.3), _SCALE, angle * 0.4
