"""The user's own quests and corrections: the list of them, and what is wrong with a bad one."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from tabletop.app.shell import Shell
from tabletop.games import game_named
from tabletop.rules.words import counted
from tabletop.scene.comfort import room
from tabletop.scene.dialog import Dialog, message
from tabletop.scene.shapes import Label, icon
from tabletop.scene.theme import ALARM, BODY, GOLD, MUTED, SMALL, STRONG
from tabletop.scene.widgets import Button, Scroller
from tabletop.storage.content import Checked, content_folder, read_collection
from tabletop.tables.parts.reports import findings

_HOW = "Drop a HeroScribe quest (.xml), a quest of your own or a file of corrections (.toml) on this window"


class ContentDialog(Dialog):
    def __init__(self, shell: Shell, play: Callable[[Checked], None], *, only_quests: bool = False) -> None:
        super().__init__(room((820, 620)), "Your own quests" if only_quests else "Your own content")
        shelf = FRect(30, 72, 766, self.body.height - 74)
        self.scroller = self.panel.add(Scroller(shelf))
        files = [
            each for each in read_collection().files if each.is_quest or each.report.errors or not only_quests
        ]
        for index, each in enumerate(sorted(files, key=lambda each: not each.report.errors)):
            is_playable = each.is_quest and not each.report.errors
            press = self.closing(partial(play, each)) if is_playable else partial(_explain, shell, each)
            row = self.scroller.append(_row(each, press, f"{index}: {each.document.name}"))
            self.first_focus = self.first_focus or row.key
        if not files:
            self.panel.add(Label("There is nothing here yet.", BODY.sized(20), shelf))
        how = f"{_HOW}, or put it in\n{content_folder()}"
        self.panel.add(Label(how, SMALL.sized(16), (30, shelf.bottom + 10, 760, 60)))
        self.answer_with([("Close", None)])


def _explain(shell: Shell, checked: Checked) -> None:
    shell.screen.open(faults_of(checked) if checked.report.errors else _about(checked))


def faults_of(checked: Checked) -> Dialog:
    errors = checked.report.errors
    lines = findings(
        FRect((34, 76), room((696, 580)) - (0, 200)),
        [each.removeprefix(f"{checked.document.name}: ") for each in errors],
        ALARM,
    )
    lines.size.y = min(lines.size.y, lines.sheet.size.y + 1)
    dialog = Dialog((760, lines.size.y + 200), "This file cannot be used")
    words = f"**{checked.document.name.replace('*', ' ')}** has {counted(len(errors), 'problem')}."
    dialog.panel.add(Label(words, BODY.sized(18), (34, 70, 696, 26), "left"))
    lines.pos.y = 106
    dialog.scroller = dialog.panel.add(lines)
    dialog.answer_with([("Close", None)])
    return dialog


def _about(checked: Checked) -> Dialog:
    words = (
        f"It corrects every new game of {game_named(checked.game).title}. "
        f"A save keeps what it began with. To go back to the box, take it out of {content_folder()}"
    )
    return message(checked.document.name, "\n".join([words, *checked.report.warnings[:3]]))


def _row(checked: Checked, press: Callable[[], None], key: str) -> Button:
    report, name = checked.report, checked.document.name
    if report.errors:
        symbol, title, colour = "warning", name, ALARM
        details = f"Left out, for {counted(len(report.errors), 'problem')}. Press to see."
    elif checked.is_quest:
        symbol, title, colour = "stairs", str(report.facts["name"]), MUTED
        details = f"A quest for {game_named(checked.game).title}, from {name}"
    else:
        symbol, title, colour = "tick", name, MUTED
        details = f"Corrections to {game_named(checked.game).title}, in use"
    row = Button("", (0, 0, 748, 56), press, key=key)
    row.holding(
        icon(symbol, (16, 15, 26, 26), ALARM if report.errors else GOLD),
        Label(title, STRONG.sized(19), (56, 7, 676, 22), "left"),
        Label(details, SMALL.sized(15.5).coloured(colour), (56, 30, 676, 18), "left"),
    )
    return row
