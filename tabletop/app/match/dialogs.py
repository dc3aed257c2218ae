"""The dialogs over a match: the pause menu, saving by name, the log and the ending."""

from collections.abc import Callable, Container, Sequence
from typing import Any

from pygame import FRect

from tabletop.app.help import controls_list
from tabletop.rules.events import Event
from tabletop.rules.play import Outcome
from tabletop.scene.dialog import Answer, Dialog
from tabletop.scene.gamepad import Pad
from tabletop.scene.shapes import Box, Label, Panel, Picture
from tabletop.scene.theme import BODY, BRASS, HEADING, MUTED, STRONG, WINE, WRITING
from tabletop.scene.widgets import Button, Scroller, TextField
from tabletop.tables.table import Table

_LONG_REASON = 70


class PauseMenu(Dialog):
    def __init__(self, entries: Sequence[Answer], table: Table[Any], *, returning: Container[str]) -> None:
        """It stays open under whatever the `returning` entries open."""
        super().__init__((1220, 640), "Paused")
        for index, (words, action) in enumerate(entries):
            press = action if action and words in returning else self.closing(action)
            box = (34, 80 + 52 * index, 230, 44)
            self.panel.add(Button(words, box, press, look="plain" if index else "primary"))
        self.scroller = self.panel.add(controls_list(FRect(290, 70, 904, 548), table))
        self.pad_shortcuts = {Pad.START: self.closing(None)}
        self.first_focus = entries[0][0]


class SaveAs(Dialog):
    def __init__(self, save: Callable[[str], None]) -> None:
        super().__init__((560, 250), "Save this game")
        words = "The game saves itself after every move. A named save keeps this moment to come back to."
        self.panel.add(Label(words, BODY.coloured(MUTED), (36, 70, 488, 42)))
        field = self.panel.add(
            TextField("title", (60, 122, 440, 40), "", lambda title: None, hint="Type a name", longest=40)
        )
        self.first_focus = field.key
        self.answer_with([("Save", lambda: save(field.value.strip() or "Saved game")), ("Cancel", None)])


class Log(Dialog):
    opening_sound = "page"

    def __init__(self, events: Sequence[Event]) -> None:
        super().__init__((720, 660), "The story so far")
        page = self.panel.add(Panel("parchment", (26, 70, 668, 514)))
        self.scroller = scroller = page.add(Scroller((24, 16, 630, 482)))
        for event in events:
            if event.kind == "turn":
                scroller.append(Label(event.text, HEADING.coloured(WINE), (0, 0, 610, 0), "left"), gap=12)
            else:
                style = STRONG.coloured(WRITING.colour) if event.kind in ("drew", "ended") else WRITING
                scroller.append(Label(event.text, style, (14, 0, 596, 0), "left"), gap=2)
        scroller.show_from(scroller.sheet.size.y)
        self.answer_with([("Close", None)])


class Ending(Dialog):
    def __init__(self, game: str, outcome: Outcome, summary: str, answers: Sequence[Answer]) -> None:
        super().__init__((720, 580), "Victory" if outcome.won else "Defeat")
        self.opening_sound = "victory" if outcome.won else "defeat"
        place = (40, 72, 640, 300)
        is_a_story = len(outcome.reason) >= _LONG_REASON
        style = BODY._replace(face="italic", size=20) if is_a_story else HEADING.sized(22)
        self.panel.holding(
            Picture(f"{game}/ending-{'won' if outcome.won else 'lost'}", place, radius=6),
            Box(place, None, BRASS, 6, 2),
            Label(outcome.reason, style, (40, 378, 640, 76)),
            Label(summary, BODY.sized(19).coloured(MUTED), (40, 454, 640, 48)),
        )
        self.first_focus = answers[1][0]  # so that a hurried Enter does not begin another game
        self.answer_with(answers)
