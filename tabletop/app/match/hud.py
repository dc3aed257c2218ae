"""The controls that every game shares: the banner, the action bar, the log and the corner's buttons."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from typing import Any

from pygame import FRect, Vector2

from tabletop.rules.events import Event
from tabletop.rules.moves import Refusal
from tabletop.rules.words import counted, first_sentence
from tabletop.scene import text
from tabletop.scene.comfort import comfort, grown, magnified, magnified_sheet, room
from tabletop.scene.node import Node, centred
from tabletop.scene.shapes import Box, Label, Panel, Picture, icon
from tabletop.scene.theme import ALARM, BODY, CREAM, HEIGHT, LEGAL, SEPIA, STRONG, UMBER, WIDTH, WINE, WRITING
from tabletop.scene.tips import tip
from tabletop.scene.widgets import Button, Look, button_width
from tabletop.tables.intents import Intent, Slot
from tabletop.tables.parts.layout import BOARD
from tabletop.tables.table import Answer, Table

RULE_LINK = "rule link"
LOG_LINES = 6  # the most that the note shows
_BANNER = BODY.sized(19)
_LOG_LINE = WRITING.sized(14.5)


def banner(area: FRect, words: str, face: Callable[[FRect], Node] | None) -> Node:
    """A ribbon; or, for more than that can hold, a panel that reaches down as far as it must."""
    width = min(text.width_of(words, _BANNER) + 2, area.width - (96 if face else 60))
    left = (area.width - width + (34 if face else 0)) / 2
    ribbon, line = Panel("banner", area).raised(), Label(words, _BANNER, (left, 3, width, 32))
    if comfort.text_scale > 1 or line.is_cut:
        across, left = area.width / comfort.text_scale, 42 if face else 8
        line = Label(words, _BANNER, (left, 2, across - left - 8, 0))
        ribbon = magnified(Panel("button", (area.topleft, (across, line.size.y + 5))).raised())
    if face:
        ribbon.add(face(centred(left - 21, ribbon.size.y / 2, min(30, ribbon.size.y - 4))))
    line.key = "banner"
    return ribbon.holding(line)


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
    cost = Label(
        str(slot.cost), STRONG.coloured(CREAM if barred else SEPIA), pip.move(0, -1.5).inflate(0, -7)
    )
    button.add(cost.outlined() if barred else cost)
    return button.explained(
        partial(tip, f"{slot.label}: {counted(slot.cost, 'action') if slot.cost else 'free'}", words)
    )


def answer_row(area: FRect, answers: Sequence[Answer], commit: Callable[[Intent], None]) -> Node:
    widths = [max(120, grown(button_width(answer.label))) for answer in answers]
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
    told = [event for event in events[-LOG_LINES:] if table.line_of(event)]
    if not told:
        note.add(icon("log", centred(28, area.height / 2, 24), WINE))
        style = _LOG_LINE._replace(face="italic", size=16)
        return note.holding(Label("The story begins.", style, (44, 0, area.width - 56, area.height)))
    inside = note.area.inflate(-22, -12)
    sheet, lines = magnified_sheet(inside), list[Label]()
    for age, event in enumerate(reversed(told)):
        style = _LOG_LINE.coloured(UMBER if age else SEPIA)
        line = Label(table.line_of(event), style, (0, 0, sheet.size.x, 0), "left")
        line.rule = event.rule
        if sum(each.size.y for each in (line, *lines)) > sheet.size.y + 2:
            break
        lines.insert(0, line)
    if not lines:
        return note.holding(_long_line(table.line_of(told[-1]), told[-1].rule, inside))
    for above, line in pairwise(lines):
        line.pos.y = above.pos.y + above.size.y
    return note.holding(sheet.holding(*lines))


def _long_line(words: str, rule: str, place: FRect) -> Label:
    """As large as the note allows. Of a passage, it shows the start."""
    line = Label(words, _LOG_LINE, place, "left", top=True)
    if line.is_cut:
        line = Label(first_sentence(words), _LOG_LINE, place, "left", top=True)
    line.rule = rule
    return line


def refusal_note(refusal: Refusal, top: Vector2, open_rule: Callable[[], None]) -> Node:
    """Only its link takes the pointer, so that it never gets in the way of a second try."""
    style = BODY.sized(18)
    width = min(
        470,
        room(BOARD.size, BOARD.size).x - 214,
        max(text.width_of(line, style) for line in refusal.reason.split("\n")) + 2,
    )
    words = Label(refusal.reason, style, (48, 12, width, 0), "left")
    size = Vector2(width + 214, max(50, words.size.y + 24))
    words.pos.y = (size.y - words.size.y) / 2
    note = magnified(Box((top, size), "#3a0f1af4", ALARM, 9, 2).raised(6))
    note.anchor = (0.5, 0)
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
    line = Label(words, STRONG, (12, 4.5, min(text.width_of(words, STRONG) + 1, room((WIDTH, 0)).x - 24), 0))
    label = magnified(Box((0, 0, line.size.x + 24, line.size.y + 9), "#0b0d18ee", LEGAL, 14, 1.5).raised())
    box = FRect((0, 0), label.size * label.scale).move_to(midtop=(target.centerx, target.bottom - 6))
    label.pos.update(box.clamp((0, 0, WIDTH, HEIGHT)).topleft)
    return label.holding(line)
