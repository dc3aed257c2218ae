"""Parchment, story pictures and panels that cover the board."""

from pygame import FRect

from tabletop.scene.node import Node
from tabletop.scene.shapes import Box, Label, Panel
from tabletop.scene.theme import BRASS, HEADING, WINE
from tabletop.tables.parts.layout import clear_board

SAVED = "The campaign is saved. You may stop here, and Continue another evening."


def titled_parchment(rect: FRect, title: str, size: float, head: float) -> Node:
    """The title has this `size`, and is ruled off at `head`."""
    return (
        Panel("parchment", rect)
        .raised(4)
        .holding(
            Label(title, HEADING.sized(size).coloured(WINE), (14, 10, rect.width - 28, head - 12)),
            Box((18, head, rect.width - 36, 1), "#6e4d2290"),
        )
    )


def framed(picture: Node) -> Node:
    return picture.holding(Box(picture.area, None, BRASS, 6, 2))


def board_cover() -> Node:
    page = Panel("panel", clear_board().inflate(-16, -16)).raised(8)
    page.solid = True
    return page
