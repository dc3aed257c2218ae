"""The dialogs over a match: the pause menu, saving by name, the log and the ending."""

from collections.abc import Callable, Container, Sequence
from functools import partial
from typing import Any

from pygame import FRect

from tabletop.app.help import controls_list
from tabletop.rules.events import Event
from tabletop.rules.play import Outcome
from tabletop.scene.canvas import Canvas
from tabletop.scene.comfort import room
from tabletop.scene.dialog import Answer, Dialog
from tabletop.scene.gamepad import Pad
from tabletop.scene.node import Frame, Node
from tabletop.scene.pictures import band
from tabletop.scene.shapes import Box, Label, Panel, Picture
from tabletop.scene.theme import BODY, BRASS, HEADING, MUTED, SMALL, STRONG, UMBER, WINE, WRITING
from tabletop.scene.widgets import Button, Scroller, TextField
from tabletop.tables.table import Table

_LONG_REASON = 70
_LINES_A_PAGE = 150
_PAUSE_SIZE = (1220, 680)


class PauseMenu(Dialog):
    def __init__(self, entries: Sequence[Answer], table: Table[Any], *, returning: Container[str]) -> None:
        """It stays open under whatever the `returning` entries open."""
        super().__init__(_PAUSE_SIZE, "Paused")
        self._entries, self._table, self._returning = entries, table, returning
        self.pad_shortcuts = {Pad.START: self.closing(None)}
        self.first_focus = entries[0][0]
        self.text_resized()

    def text_resized(self) -> None:
        self.resize(room(_PAUSE_SIZE))
        width, height = self.panel.size
        step, side = min(52, (height - 90) / len(self._entries)), width * 0.19
        for index, (words, action) in enumerate(self._entries):
            press = action if action and words in self._returning else self.closing(action)
            box = (30, 76 + step * index, side, 40)
            self.panel.add(Button(words, box, press, look="plain" if index else "primary"))
        self.scroller = self.panel.add(
            controls_list(FRect(side + 50, 70, width - side - 74, height - 92), self._table)
        )


class Naming(Dialog):
    """Asks for a save's name."""

    def __init__(self, title: str, words: str, verb: str, name: str, named: Callable[[str], None]) -> None:
        super().__init__((560, 250), title)
        self.panel.add(Label(words, BODY.coloured(MUTED), (36, 70, 488, 42)))
        field = self.panel.add(
            TextField("title", (60, 122, 440, 40), name, lambda name: None, hint="Type a name", longest=40)
        )
        self.first_focus = field.key
        self.answer_with([(verb, lambda: named(field.value.strip() or "Saved game")), ("Cancel", None)])


class Log(Dialog):
    """A page at a time, as a campaign has tens of thousands of lines."""

    opening_sound = "page"

    def __init__(self, events: Sequence[Event], open_rule: Callable[[str], None]) -> None:
        super().__init__(room((820, 680)), "The story so far")
        self._events, self._open_rule = events, open_rule
        self.first_focus = "Close"
        self._turn_to(len(events))

    def _turn_to(self, end: int, *, at_top: bool = False) -> None:
        self.reset()
        start = max(0, end - _LINES_A_PAGE)
        page = self.panel.add(Panel("parchment", self.body.inflate(8, 0)))
        foot, answers = page.size.y - 34, self.body.bottom + 11
        self.scroller = scroller = page.add(Scroller((24, 16, 730, foot - 20)))
        for index in range(start, min(end, len(self._events))):
            scroller.append(self._line(index), gap=12 if self._events[index].kind == "turn" else 2)
        scroller.show_from(0 if at_top else scroller.sheet.size.y)
        words = "Press any line to read the rule behind it." if self._events else "Nothing has happened yet."
        page.add(Label(words, SMALL.sized(15).coloured(UMBER), (24, foot, 710, 20), "right"))
        if start:
            self.panel.add(
                Button("Earlier", (26, answers, 150, 42), partial(self._turn_to, start), symbol="up")
            )
        if end < len(self._events):
            later = partial(self._turn_to, end + _LINES_A_PAGE, at_top=True)
            self.panel.add(Button("Later", (644, answers, 150, 42), later, symbol="down"))
        self.answer_with([("Close", None)])

    def _line(self, index: int) -> Node:
        event = self._events[index]
        if event.kind == "turn":
            text = Label(event.text, HEADING.coloured(WINE), (0, 0, 630, 0), "left")
        else:
            style = STRONG.coloured(WRITING.colour) if event.kind in ("drew", "ended") else WRITING
            text = Label(event.text, style, (14, 0, 616, 0), "left")
        line = _Link((0, 0, 710, text.size.y), "#ffc45e70", radius=4)
        line.key, line.rule = f"line {index}", event.rule
        line.on_click = partial(self._open_rule, event.rule)
        return line.holding(text, Label(event.rule, SMALL.coloured(UMBER), (636, 1, 70, 0), "right"))


class _Link(Box):
    """It is lit only while it is pointed at."""

    def paint(self, canvas: Canvas, frame: Frame) -> None:
        if self.hovered:
            super().paint(canvas, frame)


class Ending(Dialog):
    def __init__(self, game: str, outcome: Outcome, summary: str, answers: Sequence[Answer]) -> None:
        super().__init__(room((780, 580)), "Victory" if outcome.won else "Defeat")
        self.opening_sound = "victory" if outcome.won else "defeat"
        place = FRect(70, 72, 640, self.panel.size.y - 280)
        is_a_story = len(outcome.reason) >= _LONG_REASON
        style = BODY._replace(face="italic", size=20) if is_a_story else HEADING.sized(22)
        self.panel.holding(
            Picture(
                f"{game}/ending-{'won' if outcome.won else 'lost'}",
                place,
                crop=band(place.height / 300),
                radius=6,
            ),
            Box(place, None, BRASS, 6, 2),
            Label(outcome.reason, style, (40, place.bottom + 6, 700, 76)),
            Label(summary, BODY.sized(19).coloured(MUTED), (40, place.bottom + 82, 700, 48)),
        )
        self.first_focus = answers[1][0]  # so that a hurried Enter does not begin another game
        self.answer_with(answers)
