"""The dialogs over a match: the pause menu, saving by name, the log and the ending."""

from collections.abc import Callable, Sequence
from typing import Any

from tabletop.rules.events import Event
from tabletop.rules.play import Outcome
from tabletop.scene.dialog import Answer, Dialog
from tabletop.scene.shapes import Box, Label, Panel, Picture
from tabletop.scene.theme import BODY, BRASS, HEADING, MUTED, STRONG, WINE, WRITING
from tabletop.scene.widgets import Button, Scroller, TextField
from tabletop.tables.table import Table

_CONTROLS = """**Drag** a piece to where it should go, or **click** both.
Whatever glows is legal.
**Point** at anything to enlarge it and learn what it does.
**Wheel**, or **+** and **-**, zooms the board. Drag the board to pan.

**Arrows** step through pieces, places and buttons.
**Enter** takes the one that is ringed, and throws the dice.
**Escape** backs out, and skips what is being acted out.

**E** ends the turn. **U** undoes. **{key}** shows the {lens}.
**L** opens the log, and **R** the rules. **F11** fills the screen."""
_PEEKING = "\nHold **1** to **4** to peek at that seat's hand."
_LONG_REASON = 70


class PauseMenu(Dialog):
    def __init__(self, entries: Sequence[Answer], table: Table[Any]) -> None:
        super().__init__((800, 106 + 52 * len(entries)), "Paused")
        for index, (words, action) in enumerate(entries):
            box = (34, 80 + 52 * index, 260, 44)
            self.panel.add(Button(words, box, self.closing(action), look="plain" if index else "primary"))
        controls = _CONTROLS.format(key=chr(table.lens.key).upper(), lens=table.lens.label.lower())
        controls += _PEEKING if table.has_hands else ""
        self.panel.add(Label(controls, BODY.sized(18), (326, 76, 440, self.panel.size.y - 106), "left"))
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
