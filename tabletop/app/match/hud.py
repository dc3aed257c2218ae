"""The controls that every game shares: the banner, the action bar, the log and the corner's buttons."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from pygame import FRect, Vector2

from tabletop.rules.events import Event
from tabletop.rules.moves import Refusal
from tabletop.rules.words import counted
from tabletop.scene import text
from tabletop.scene.node import Node, centred
from tabletop.scene.shapes import Box, Label, Panel, Picture, icon
from tabletop.scene.theme import ALARM, BODY, CREAM, HEIGHT, LEGAL, SEPIA, STRONG, UMBER, WIDTH, WINE, WRITING
from tabletop.scene.tips import tip
from tabletop.scene.widgets import Button, Look, button_width
from tabletop.tables.intents import Intent, Slot
from tabletop.tables.table import Answer, Table

RULE_LINK = "rule link"
LOG_LINES = 6  # the most that the note shows
_LOG_LINE = WRITING.sized(14.5)


def banner(area: FRect, words: str, face: Callable[[FRect], Node] | None) -> Node:
    ribbon = Panel("banner", area).raised()
    style = BODY.sized(19)
    width = min(text.width_of(words, style) + 2, area.width - (96 if face else 60))
    left = (area.width - width + (34 if face else 0)) / 2
    if face:
        ribbon.add(face(centred(left - 21, 19, 30)))
    ribbon.add(Label(words, style, (left, 3, width, 32))).key = "banner"
    return ribbon


def action_button(
    slot: Slot, rect: FRect, barred: Refusal | None, press: Callable[[], None], *, chosen: bool
) -> Node:
    look: Look = "barred" if barred else "chosen" if chosen else "plain"
    words = f"{slot.words}\n**Not now.** {barred.reason}" if barred else slot.words
    if slot.cost is None:
        button = Button(slot.label, rect, press, look=look, symbol=slot.symbol)
        return button.explained(partial(tip, slot.label, words))
    button = Button(slot.label, rect, press, look=look, symbol=slot.symbol, spare=20)
    pip = centred(rect.width - 16, rect.height / 2, 19, 23)
    button.add(Picture("common/pip-spent" if barred else "common/pip", pip))
    button.add(
        Label(str(slot.cost), STRONG._replace(face="title", size=11, colour=CREAM if barred else SEPIA), pip)
    )
    return button.explained(
        partial(tip, f"{slot.label}: {counted(slot.cost, 'action') if slot.cost else 'free'}", words)
    )


def answer_row(area: FRect, answers: Sequence[Answer], commit: Callable[[Intent], None]) -> Node:
    widths = [max(120, button_width(answer.label)) for answer in answers]
    shrink = min(1, area.width / (sum(widths) + 8 * len(widths) or 1))
    row, x = Node(), area.centerx - (sum(widths) + 8 * (len(widths) - 1)) * shrink / 2
    for answer, width in zip(answers, widths, strict=True):
        box = (x, area.y, width * shrink, area.height)
        look: Look = "primary" if answer.is_suggested else "plain"
        row.add(Button(answer.label, box, partial(commit, Intent(answer.move)), look=look))
        x += (width + 8) * shrink
    return row


def log_note(table: Table[Any], events: Sequence[Event], open_log: Callable[[], None]) -> Node:
    """As many of the latest lines as fit."""
    area = table.areas.log
    note = Panel("parchment", area).raised()
    note.key, note.on_click = "Log", open_log
    note.explain = partial(
        tip, "Log (L)", "Press to read all that has happened, and the rule behind each line."
    )
    bottom = area.height - 8
    lines: list[Label] = []
    for age, event in enumerate(filter(table.line_of, reversed(events[-LOG_LINES:]))):
        line = Label(
            table.line_of(event),
            _LOG_LINE.coloured(UMBER if age else SEPIA),
            (11, 0, area.width - 22, 0),
            "left",
        )
        if line.size.y > bottom - 4 and lines:
            break
        line.rule, line.size.y = event.rule, min(line.size.y, bottom - 4)
        bottom = line.pos.y = bottom - line.size.y
        lines.append(line)
    for line in lines:
        line.pos.y -= bottom - 7
    if not lines:
        note.add(icon("log", centred(area.width / 2 - 74, area.height / 2, 24), WINE))
        note.add(
            Label("The story begins.", _LOG_LINE._replace(face="italic", size=16), note.area.move(16, 0))
        )
    return note.holding(*lines)


def refusal_note(refusal: Refusal, top: Vector2, open_rule: Callable[[], None]) -> Node:
    """Only its link takes the pointer, so that it never gets in the way of a second try."""
    style = BODY.sized(18)
    width = min(470, max(text.width_of(line, style) for line in refusal.reason.split("\n")) + 2)
    words = Label(refusal.reason, style, (48, 12, width, 0), "left")
    size = Vector2(width + 214, max(50, words.size.y + 24))
    words.pos.y = (size.y - words.size.y) / 2
    note = Box((top.x - size.x / 2, top.y, *size), "#3a0f1af4", ALARM, 9, 2).raised(6)
    link = Button(
        f"Rule {refusal.rule}",
        (size.x - 152, size.y / 2 - 16, 140, 32),
        open_rule,
        symbol="book",
        key=RULE_LINK,
    )
    return note.holding(icon("warning", centred(26, size.y / 2, 24), ALARM), words, link)


def aim_label(words: str, target: FRect) -> Node:
    """What a drop would do, and its cost, just below the target."""
    box = centred(target.centerx, target.bottom + 8, text.width_of(words, STRONG) + 24, 28)
    label = Box(box.clamp((0, 0, WIDTH, HEIGHT)), "#0b0d18ee", LEGAL, 14, 1.5).raised()
    return label.holding(Label(words, STRONG, label.area))
