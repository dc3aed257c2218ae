"""The list of controls, for the mouse, the keys and a gamepad."""

from collections.abc import Iterator
from itertools import accumulate
from typing import Any

from pygame import FRect

from tabletop.scene.comfort import room
from tabletop.scene.dialog import Dialog
from tabletop.scene.gamepad import Pad
from tabletop.scene.node import Node
from tabletop.scene.shapes import Box, Label
from tabletop.scene.theme import BODY, GOLD, HEADING, STRONG, Style
from tabletop.scene.widgets import Scroller
from tabletop.tables.table import Table

Row = tuple[str, str, str, str]

_HEADINGS = ("To", "Mouse", "Keys", "Gamepad")
_COLUMNS = (0.28, 0.27, 0.21, 0.24)  # shares of the width
_MARGIN = 10
_PADDING = 4.6


def _rows(table: Table[Any] | None) -> Iterator[Row]:
    yield "Look at something", "Point", "Arrows", "D-pad or left stick"
    yield "Step through everything", "", "Tab, Shift+Tab", "RB, LB"
    yield "Press, pick up or put down", "Click, or drag to what glows", "Enter", "A"
    yield "Put back, back out or skip", "Right-click, or the button", "Escape", "B"
    yield "Throw the dice", "Click or flick", "Enter", "A"
    yield "End the turn", "End turn", "E", "X"
    yield "Undo", "Undo", "U", "Y"
    yield "Ask for a hint", "Hint", "H", "Go to Hint, then A"
    if table is None or table.has_hands:
        yield "Peek at your hand", "Hold Peek", "Hold your seat's number", "Hold LT on your turn"
    if table:
        lens = table.lens
        yield f"Show the {lens.label.lower()}", lens.label, chr(lens.key).upper(), "RT"
    yield "Zoom the board", "Wheel; drag to pan", "+ and -", "Right stick"
    yield "Scroll a page", "Wheel", "Page Up, Page Down", "Right stick"
    yield "Read the log", "Click the note", "L", "Press the left stick"
    yield "Read the rules", "Menu, then Rules", "R", "Press the right stick"
    yield "Type a name", "Click it, and type", "Go to it, and type", "A opens a keyboard"
    yield "Pause, save or quit", "Menu", "Escape", "Start"
    yield "Fill the screen", "Settings", "F11", "Settings"
    yield "See this list", "Menu", "? or F1", "Back"


def controls_list(rect: FRect, table: Table[Any] | None) -> Scroller:
    """With a table, it lists only what that game has."""
    sheet = Scroller(rect)
    width = sheet.sheet.size.x
    heading = HEADING.coloured(GOLD)
    sheet.append(_line(_HEADINGS, width, heading, heading, shaded=False))
    for index, row in enumerate(_rows(table)):
        sheet.append(_line(row, width, STRONG, BODY, shaded=index % 2 == 0), gap=0)
    return sheet


def _line(row: Row, width: float, first: Style, others: Style, *, shaded: bool) -> Node:
    cells = [
        Label(
            words,
            others if left else first,
            (left * width + _MARGIN, _PADDING, share * width - _MARGIN, 0),
            "left",
        )
        for words, share, left in zip(row, _COLUMNS, accumulate(_COLUMNS, initial=0.0), strict=False)
    ]
    box = (0, 0, width, max(cell.size.y for cell in cells) + 2 * _PADDING)
    return (Box(box, "#ffffff10", radius=4) if shaded else Node(box)).holding(*cells)


class ControlsDialog(Dialog):
    def __init__(self, table: Table[Any] | None) -> None:
        super().__init__(room((960, 680)), "Controls")
        self.scroller = self.panel.add(controls_list(self.body, table))
        self.pad_shortcuts = {Pad.START: self.closing(None)}
        self.answer_with([("Close", None)])
