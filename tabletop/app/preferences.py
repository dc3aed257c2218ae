"""The settings dialog."""

from collections.abc import Mapping
from functools import partial
from typing import Any, get_args

from tabletop.app.shell import Shell
from tabletop.scene.comfort import room
from tabletop.scene.dialog import Dialog
from tabletop.scene.shapes import Label
from tabletop.scene.theme import BODY
from tabletop.scene.widgets import switch
from tabletop.storage.settings import Pace, TextSize

PACES: dict[Pace, str] = {"slow": "Slow", "normal": "Normal", "fast": "Fast", "instant": "Instant"}

_VOLUMES = {0: "Off", 35: "Quiet", 75: "Normal", 100: "Loud"}
_ROWS: list[tuple[str, str, Mapping[Any, str]]] = [
    ("text_size", "Text size", {size: f"{size}%" for size in get_args(TextSize)}),
    ("reduced_motion", "Motion", {False: "Full", True: "Reduced"}),
    ("pace", "Speed of monsters and bots", PACES),
    ("throw_dice_for_me", "Dice", {False: "I throw them", True: "Throw them for me"}),
    ("volume", "Sound effects", _VOLUMES),
    ("ambience", "Ambience at the table", _VOLUMES),
    ("full_screen", "Screen (F11)", {False: "Window", True: "Full screen"}),
]
_SIZE = (700, 164 + 52 * len(_ROWS))


class SettingsDialog(Dialog):
    def __init__(self, shell: Shell) -> None:
        super().__init__(_SIZE, "Settings")
        self._shell = shell
        self._build()

    def _build(self) -> None:
        self.resize(room(_SIZE))
        step = self.body.height / len(_ROWS)
        for index, (name, words, choices) in enumerate(_ROWS):
            y, current = self.body.y + step * (index + 0.5) - 18, getattr(self._shell.settings, name)
            self.panel.add(Label(words, BODY.sized(19), (36, y, 240, 36), "left"))
            self.panel.add(switch(name, (284, y, 380, 36), choices, current, partial(self._set, name)))
        self.answer_with([("Done", None)])

    def _set(self, name: str, value: object) -> None:
        setattr(self._shell.settings, name, value)
        self._shell.settings_changed()
        self._build()
        if name == "volume":
            self._shell.speaker.play("coins")
