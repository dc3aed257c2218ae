"""A game's rules.md, read a chapter at a time."""

import re
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from tabletop.assets import BOARDS
from tabletop.rules.game import Game
from tabletop.scene.dialog import Dialog
from tabletop.scene.node import Node, centred
from tabletop.scene.shapes import Box, Label, Panel, disc
from tabletop.scene.theme import HEADING, SMALL, STRONG, TITLE, UMBER, WINE, WRITING
from tabletop.scene.widgets import Button, Scroller

_RULE = re.compile(r"- \*\*([A-Z]{2}-[A-Z]?\d+)\*\* (.*)")
_SUBHEADING = re.compile(r"\*\*([^*]+)\*\*")
_TEXT = WRITING.sized(18.5)
_WIDTH = 726


@dataclass
class Chapter:
    title: str
    lines: list[str] = field(default_factory=list)

    def has(self, rule: str) -> bool:
        return any((found := _RULE.match(line)) and found[1] == rule for line in self.lines)


def read_chapters(game: str) -> list[Chapter]:
    chapters: list[Chapter] = []
    for line in (BOARDS / game / "rules.md").read_text(encoding="utf-8").splitlines():
        if line.startswith("## "):
            chapters.append(Chapter(line.removeprefix("## ")))
        elif chapters and line.strip():
            chapters[-1].lines.append(line)
    return chapters


class Rulebook(Dialog):
    opening_sound = button_sound = "page"

    def __init__(self, game: Game[Any, Any], rule: str = "") -> None:
        """Opens at `rule`, and marks it."""
        super().__init__((1100, 690), f"The rules of {game.title}")
        self._chapters, self.rule = read_chapters(game.name), rule
        self._open(next((chapter for chapter in self._chapters if chapter.has(rule)), self._chapters[0]))
        self.first_focus = self.chapter.title

    def _open(self, chapter: Chapter) -> None:
        self.chapter = chapter
        self.reset()
        step = min(38, 556 / len(self._chapters))
        for index, each in enumerate(self._chapters):
            box = (28, 70 + index * step, 230, step - 3)
            self.panel.add(
                Button(
                    each.title, box, partial(self._open, each), look="chosen" if each is chapter else "plain"
                )
            )
        self.panel.add(Button("Close", (28, 630, 230, 42), self.closing(None), look="primary"))
        page = self.panel.add(Panel("parchment", (272, 70, 804, 602)))
        self.scroller = scroller = page.add(Scroller((30, 20, _WIDTH + Scroller.BAR + 12, 544)))
        scroller.append(Label(chapter.title, TITLE.coloured(WINE), (0, 0, _WIDTH, 36), "left"))
        rows = [scroller.append(self._row(line), gap=8) for line in chapter.lines]
        if marked := next((row for row in rows if self.rule and row.key == self.rule), None):
            scroller.show_from(marked.pos.y - 200)
        if scroller.sheet.size.y > scroller.size.y:
            words = "Scroll with the wheel, or Page Up and Page Down"
            page.add(Label(words, SMALL.coloured(UMBER), (30, 570, _WIDTH, 18), "right"))

    def _row(self, line: str) -> Node:
        row = Node()
        if rule := _RULE.match(line):
            row.key = rule[1]
            text = Label(rule[2], _TEXT, (78, 0, _WIDTH - 82, 0), "left")
            if rule[1] == self.rule:
                row.add(Box((0, -4, _WIDTH, text.size.y + 8), "#ffc45e90", WINE, 5))
            row.add(Label(rule[1], STRONG.sized(15).coloured(WINE), (6, 1, 68, 19), "left"))
        elif heading := _SUBHEADING.fullmatch(line):
            text = Label(heading[1], HEADING.sized(18).coloured(WINE), (0, 8, _WIDTH, 0), "left")
        elif line.startswith("- "):
            row.add(disc(centred(12, 11, 6), WINE))
            text = Label(line.removeprefix("- "), _TEXT, (26, 0, _WIDTH - 30, 0), "left")
        else:
            text = Label(line, _TEXT, (0, 0, _WIDTH, 0), "left")
        row.size.update(_WIDTH, text.pos.y + text.size.y)
        return row.holding(text)
