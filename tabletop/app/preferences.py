"""The settings dialog."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from tabletop.app.shell import Shell
from tabletop.scene.dialog import Dialog
from tabletop.scene.shapes import Label
from tabletop.scene.theme import BODY
from tabletop.scene.widgets import switch
from tabletop.storage.settings import Pace

PACES: dict[Pace, str] = {"slow": "Slow", "normal": "Normal", "fast": "Fast", "instant": "Instant"}

_VOLUMES = {0: "Off", 35: "Quiet", 75: "Normal", 100: "Loud"}
_ROWS: list[tuple[str, str, Mapping[Any, str]]] = [
    ("pace", "Speed of monsters and bots", PACES),
    ("throw_dice_for_me", "Dice", {False: "I throw them", True: "Throw them for me"}),
    ("volume", "Sound effects", _VOLUMES),
    ("ambience", "Ambience at the table", _VOLUMES),
    ("full_screen", "Screen (F11)", {False: "Window", True: "Full screen"}),
]


class SettingsDialog(Dialog):
    def __init__(self, shell: Shell) -> None:
        super().__init__((700, 164 + 52 * len(_ROWS)), "Settings")
        self._shell = shell
        self._build()

    def _build(self) -> None:
        self.reset()
        for index, (name, words, choices) in enumerate(_ROWS):
            y, current = 82 + 52 * index, getattr(self._shell.settings, name)
            self.panel.add(Label(words, BODY.sized(19), (36, y, 240, 36), "left"))
            self.panel.add(switch(name, (284, y, 380, 36), choices, current, partial(self._set, name)))
        self.answer_with([("Done", None)])

    def _set(self, name: str, value: object) -> None:
        setattr(self._shell.settings, name, value)
        self._build()
        self._shell.settings_changed()
        if name == "volume":
            self._shell.speaker.play("coins")
