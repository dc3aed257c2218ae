"""A keyboard on the screen, for typing with a gamepad."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from tabletop.scene import text
from tabletop.scene.dialog import Dialog
from tabletop.scene.gamepad import Pad
from tabletop.scene.node import centred
from tabletop.scene.shapes import Box, Label, Panel
from tabletop.scene.theme import BODY, GOLD, STRONG
from tabletop.scene.widgets import Button, Look, TextField, split_across

_ROWS = ("1234567890", "qwertyuiop", "asdfghjkl'", "zxcvbnm-.!", "áàäçéèñöøü")
_FIRST_ROW = FRect(36, 132, 688, 45)
_ROW_STEP = 50
_TYPED = BODY.sized(24)


class Keyboard(Dialog):
    first_focus = "key g"

    def __init__(self, field: TextField) -> None:
        super().__init__((760, 464), "Type")
        self._field = field
        self.pad_shortcuts = {
            Pad.X: self._delete,
            Pad.Y: partial(self._type, " "),
            Pad.LT: self._shift,
            Pad.START: self.closing(None),
        }
        self._begin_letter()

    def _begin_letter(self) -> None:
        self._capitals = not self._field.value
        self._build()

    def _build(self) -> None:
        self.reset()
        line = self.panel.add(Panel("field", (36, 74, 688, 48)))
        inside = line.area.inflate(-28, -8)
        caret = inside.x + min(inside.width, text.width_of(self._field.value, _TYPED)) + 2
        line.holding(
            Label(self._field.value, _TYPED, inside, "left"), Box(centred(caret, inside.centery, 2, 26), GOLD)
        )
        for index, row in enumerate(_ROWS):
            cells = split_across(_FIRST_ROW.move(0, _ROW_STEP * index), len(row))
            for letter, cell in zip(row, cells, strict=True):
                typed = letter.upper() if self._capitals else letter
                button = self.panel.add(Button("", cell, partial(self._type, typed), key=f"key {letter}"))
                button.add(
                    Label(typed, STRONG.sized(24), button.area)
                )  # a button's own face has no small letters
        commands: list[tuple[str, str, Callable[[], None], Look]] = [
            ("Shift", "LT", self._shift, "chosen" if self._capitals else "plain"),
            ("Space", "Y", partial(self._type, " "), "plain"),
            ("Delete", "X", self._delete, "plain"),
            ("Done", "Start", self.closing(None), "primary"),
        ]
        cells = split_across(_FIRST_ROW.move(0, _ROW_STEP * len(_ROWS) + 12), len(commands))
        for (words, control, action, look), cell in zip(commands, cells, strict=True):
            self.panel.add(Button(f"{words} ({control})", cell, action, look=look, key=words))

    def _type(self, letter: str) -> None:
        self._field.type(letter)
        self._begin_letter()

    def _delete(self) -> None:
        self._field.press(pygame.K_BACKSPACE)
        self._begin_letter()

    def _shift(self) -> None:
        self._capitals = not self._capitals
        self._build()
