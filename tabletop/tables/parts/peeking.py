"""The controls for looking at a secret hand while the others look away."""

from collections.abc import Mapping
from functools import partial

from pygame import FRect

from tabletop.scene.comfort import magnified
from tabletop.scene.node import Node
from tabletop.scene.shapes import Label, Panel
from tabletop.scene.theme import BODY
from tabletop.scene.tips import tip
from tabletop.scene.widgets import Button, split_across
from tabletop.tables.parts.layout import BOARD
from tabletop.tables.table import Seating

SIGN = FRect(22, 24, 60, 60)  # where the picture on a look-away panel goes


def peek_button(seat: int, rect: FRect, seating: Seating, name: str = "") -> Node:
    whose = f"{name}: " if name else ""
    words = "Hide" if seating.peeking == seat else f"{whose}Peek"
    button = Button(words, rect, partial(seating.toggle_peek, seat), symbol="eye", key=f"{whose}peek {seat}")
    button.on_hold = partial(seating.hold_peek, seat)
    how = f"Hold this, or the {seat + 1} key, while the others look away. A tap opens your hand for one move."
    return button.explained(partial(tip, "Peek", how))


def look_away(who: str, sign: Node, peekers: Mapping[int, str], seating: Seating) -> Node:
    """Stands in for a spread, and is the same whatever the cards are. `peekers` are names, by seat."""
    panel = magnified(Panel("panel", (BOARD.centerx, BOARD.bottom - 17, 520, 150)).raised(6))
    panel.solid, panel.anchor = True, (0.5, 1)
    words = f"**{who} in secret.**\nEveryone else, look away while they peek."
    panel.holding(sign, Label(words, BODY.sized(19), (92, 16, 410, 72), "left"))
    cells = split_across(FRect(92, 94, 336, 38).inflate(60 * (len(peekers) - 1), 0), len(peekers))
    for (seat, name), cell in zip(peekers.items(), cells, strict=True):
        panel.add(peek_button(seat, cell, seating, name))
    return panel
