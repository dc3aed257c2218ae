"""The note that enlarges and explains whatever is pointed at."""

from pygame import FRect

from tabletop.scene.node import Node
from tabletop.scene.shapes import Label, Panel
from tabletop.scene.theme import BODY, GOLD, HEADING, HEIGHT, SMALL, WIDTH

_PADDING = 16
_WIDTH = 236
_SCREEN = FRect(4, 44, WIDTH - 8, HEIGHT - 48)  # the top line says who must decide, and stays in view


def tip(title: str, words: str = "", picture: Node | None = None) -> Node:
    """`picture` is shown above the title, at its own size and scale."""
    inner = max(_WIDTH, picture.size.x * picture.scale if picture else 0)
    panel = Panel("panel", (0, 0, inner + 2 * _PADDING, 0)).raised(6)
    y: float = _PADDING
    if picture:
        panel.rule, picture.anchor = picture.rule, (0.5, 0)
        picture.pos.update(panel.size.x / 2, y)
        y += panel.add(picture).size.y * picture.scale + 8
    for line, style in ((title, HEADING.coloured(GOLD)), (words, BODY.sized(16))):
        if line:
            y += panel.add(Label(line, style, (_PADDING, y, inner, 0))).size.y + 3
    panel.size.y = y + _PADDING - 3
    return panel


def add_footnote(note: Node, words: str) -> None:
    line = note.add(
        Label(words, SMALL, (_PADDING, note.size.y - _PADDING + 6, note.size.x - 2 * _PADDING, 0))
    )
    note.size.y += line.size.y + 4


def place_beside(note: Node, subject: FRect) -> None:
    """On the side with more room; or above, for something along the bottom."""
    box = FRect((0, 0), note.size)
    if subject.centery > HEIGHT * 0.8:
        box.midbottom = subject.centerx, subject.top - 8
    elif subject.centerx < WIDTH / 2:
        box.midleft = subject.right + 10, subject.centery
    else:
        box.midright = subject.left - 10, subject.centery
    note.pos.update(box.clamp(_SCREEN).topleft)
