"""A number on a player's panel, such as health."""

from functools import partial

from pygame import FRect
from pygame.typing import RectLike

from tabletop.scene.node import Node
from tabletop.scene.shapes import Box, Label
from tabletop.scene.theme import ALARM, CREAM, INK, Style
from tabletop.tables.parts.art import Art


def reading(value: str, rect: RectLike, *, alarming: bool) -> Node:
    """One that is alarming is dark on light, so that no eye needs the colour."""
    plate = Box(FRect(rect), ALARM if alarming else None, radius=5)
    style = Style("title", 16, INK if alarming else CREAM)
    return plate.holding(Label(value, style, plate.area, "centre" if alarming else "left"))


def token_reading(art: Art, token: str, value: str, words: str, rect: RectLike, *, alarming: bool) -> Node:
    """With its token before it, and `words` for a tip."""
    cell = Node(rect).explained(partial(art.token_tip, token, f"{token.capitalize()}: {value}", words))
    width, side = cell.size
    return cell.holding(
        art.token_picture(token, (0, 0, side, side)),
        reading(value, (side + 2, 0, width - side - 2, side), alarming=alarming),
    )
