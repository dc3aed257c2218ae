"""Cards laid out over the board, for a choice between them."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from tabletop.rules.moves import Move
from tabletop.scene.node import Node, centred
from tabletop.scene.pieces import CARD_SIZE
from tabletop.scene.shapes import Label, Panel
from tabletop.scene.theme import GOLD, HEADING
from tabletop.tables.intents import Intent
from tabletop.tables.parts.layout import BOARD
from tabletop.tables.table import Seating

SPREAD = FRect(BOARD.x + 10, BOARD.bottom - 262, BOARD.width - 20, 254)
SPREAD_ROW = FRect(16, 38, SPREAD.width - 32, 202)


def spread_panel(rect: FRect, caption: str) -> Node:
    panel = Panel("panel", rect).raised(6)
    panel.solid = True
    return panel.holding(Label(caption, HEADING.coloured(GOLD), (16, 11, rect.width - 32, 22)))


def card_row(room: FRect, count: int) -> Sequence[FRect]:
    height = room.height if count <= 5 else room.height * 0.8
    width = height * CARD_SIZE[0] / CARD_SIZE[1]
    step = min(width + 8, (room.width - width) / max(1, count - 1))
    return [
        centred(room.centerx + (index - (count - 1) / 2) * step, room.centery, width, height)
        for index in range(count)
    ]


def lay_card(panel: Node, card: Node, place: FRect, move: Move, seating: Seating) -> Node:
    """A click on it makes the move."""
    card.pos.update(place.center)
    card.scale = place.height / CARD_SIZE[1]
    twins = sum(child.key.startswith(str(move)) for child in panel.children)
    card.key, card.on_click = str(move) + " again" * twins, partial(seating.commit, Intent(move))
    return panel.add(card)
