"""The button that shows a seat its secrets."""

from functools import partial

from pygame.typing import RectLike

from tabletop.scene.node import Node
from tabletop.scene.tips import tip
from tabletop.scene.widgets import Button
from tabletop.tables.table import Seating


def peek_button(seat: int, rect: RectLike, seating: Seating, whose: str = "") -> Node:
    """`whose` names the seat, where several such buttons lie together."""
    whose = f"{whose}: " if whose else ""
    words = "Hide" if seating.peeking == seat else f"{whose}Peek"
    button = Button(words, rect, partial(seating.toggle_peek, seat), symbol="eye", key=f"{whose}peek {seat}")
    button.on_hold = partial(seating.hold_peek, seat)
    how = f"Hold this, or the {seat + 1} key, while the others look away. A tap lasts for one move."
    return button.explained(partial(tip, "Peek", how))
