"""Text from a user's file, which may be of any length."""

import textwrap
from collections.abc import Sequence

from pygame import FRect

from tabletop.scene.node import Node
from tabletop.scene.shapes import Label, icon
from tabletop.scene.text import LONGEST
from tabletop.scene.theme import CREAM, LAMP, SMALL, Colour, Style
from tabletop.scene.widgets import Scroller

_MOST_FINDINGS = 200
_FINDING = SMALL.sized(16).coloured(CREAM)


def prose(words: str, style: Style, width: float) -> list[Label]:
    """A label for each paragraph, and more for one that is too long for a label."""
    parts = (part for line in words.split("\n") for part in textwrap.wrap(line, LONGEST * 9 // 10))
    return [Label(part, style, (0, 0, width, 0), "left") for part in parts]


def findings(rect: FRect, lines: Sequence[str], colour: Colour = LAMP) -> Scroller:
    scroller, more = Scroller(rect), len(lines) - _MOST_FINDINGS
    for line in (*lines[:_MOST_FINDINGS], *[f"And {more} more, which `tabletop check` lists."] * (more > 0)):
        label = Label(line.replace("**", "* *"), _FINDING, (26, 0, scroller.sheet.size.x - 26, 0), "left")
        row = Node((0, 0, scroller.sheet.size.x, label.size.y))
        scroller.append(row.holding(icon("warning", (1, 1, 17, 17), colour), label), gap=5)
    return scroller
