"""The large cards of a set-up, each of which is one thing that may be played."""

from collections.abc import Callable, Sequence

from pygame import FRect

from tabletop.scene.node import Node
from tabletop.scene.shapes import Box, Label, Panel, disc, icon
from tabletop.scene.theme import CREAM, GOLD, HEADING, INK, LAMP, SMALL, TITLE
from tabletop.scene.widgets import split_across

_HEADING = 42


def heading(words: str, x: float = 4) -> Node:
    """Over a row of cards."""
    return Label(words, TITLE.coloured(GOLD), (x, 0, 150, 34), "left")


def card_cells(rect: FRect, count: int) -> list[FRect]:
    """Below the heading."""
    return split_across((0, _HEADING, rect.width, rect.height - _HEADING), count)


def captioned(picture: Node, title: str, words: str, words_height: float) -> list[Node]:
    """The parts of a card that has a picture across its top."""
    width, foot = picture.size.x + 2 * picture.pos.x, picture.pos.y + picture.size.y
    return [
        picture,
        Label(title, HEADING.sized(20).coloured(GOLD), (10, foot + 6, width - 20, 26)),
        Label(words, SMALL.sized(17).coloured(CREAM), (16, foot + 34, width - 32, words_height), top=True),
    ]


def choice_card(
    key: str, rect: FRect, choose: Callable[[], None], parts: Sequence[Node], *, chosen: bool
) -> Node:
    card = Panel("panel", rect).raised(4).holding(*parts)
    card.key, card.on_click = key, choose
    if chosen:
        card.holding(
            Box(card.area, None, LAMP, 8, 3),
            disc((10, 10, 26, 26), LAMP, INK),
            icon("tick", (14, 14, 18, 18), INK),
        )
    return card
