"""The import screen: what was understood of a user's quest, and what is left to settle. It shows no map."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from pygame import FRect

from tabletop.games.heroquest.content import Content
from tabletop.games.heroquest.heroscribe.choices import Aim, Choices, Start
from tabletop.games.heroquest.heroscribe.importing import Import
from tabletop.games.heroquest.quests.owned import own_quest
from tabletop.games.heroquest.quests.quest import Quest
from tabletop.rules.files import Document
from tabletop.rules.words import counted
from tabletop.scene.comfort import room
from tabletop.scene.dialog import Dialog
from tabletop.scene.node import Node, centred
from tabletop.scene.shapes import Box, Label, Panel, Picture, icon
from tabletop.scene.theme import BODY, CREAM, GOLD, HEADING, MUTED, SMALL, STRONG, WRITING
from tabletop.scene.tips import tip
from tabletop.scene.widgets import Button, Look, Scroller, split_across
from tabletop.tables.heroquest import looks
from tabletop.tables.parts.pages import framed
from tabletop.tables.parts.reports import findings, prose

T = TypeVar("T")

ACCEPT = "Use this quest"
_SIZE = (1160, 676)
_LEFT, _RIGHT = FRect(34, 74, 480, 516), FRect(540, 70, 586, 520)
_PICTURE = 150
_STORY = WRITING._replace(face="italic", size=18)
_CAVEATS = "Not quite as it was drawn"
_ROW = 36
_CAPTION = 150
# Each kind of objective, with why a quest may not offer it.
_KINDS = {
    "clear": ("Slay all", "The dungeon has no monsters."),
    "slay": ("Slay a foe", "No letter on the map marks a monster."),
    "reach": ("Reach", "The map has no letters."),
    "search": ("Search", "No letter on the map marks a room."),
    "escape": ("Escape", "The only way out is where the heroes start."),
}


class ImportScreen(Dialog):
    opening_sound = "page"

    def __init__(self, document: Document, content: Content, accept: Callable[[Quest], None]) -> None:
        super().__init__(room(_SIZE), "")
        self._accept = accept
        if document.is_xml:
            self._found = Import(document, content)
            self._settle(self._found.usual_choices())
        else:
            quest = own_quest(document, content)
            told = {"Objective": quest.objective.text, "Wandering monster": quest.wandering}
            rows = [_row(caption).holding(_words(words, 0)) for caption, words in told.items()]
            self._draw(quest, rows, [])

    def _settle(self, chosen: Choices) -> None:
        found, self._chosen = self._found, chosen
        aims = found.aims(chosen.start)
        alike = sorted((aim for aim in aims if aim.kind == chosen.aim.kind), key=lambda aim: aim.letter)
        rows = [
            self._kinds(aims),
            _stepper("", chosen.aim.words, alike, chosen.aim, self._aim_at),
            _stepper("Wandering monster", chosen.wandering, found.wanderers, chosen.wandering, self._wander),
            _stepper("Start", chosen.start.words, found.starts, chosen.start, self._start_at),
        ]
        quest, caveats = found.build(chosen)
        self._draw(quest, rows, [caveat.text for caveat in caveats])

    def _aim_at(self, aim: Aim) -> None:
        self._settle(self._chosen._replace(aim=aim))

    def _wander(self, kind: str) -> None:
        self._settle(self._chosen._replace(wandering=kind))

    def _start_at(self, start: Start) -> None:
        aims, aim = self._found.aims(start), self._chosen.aim
        self._settle(self._chosen._replace(start=start, aim=aim if aim in aims else aims[0]))

    def _kinds(self, aims: list[Aim]) -> Node:
        row = _row("Objective")
        cells = split_across((_CAPTION, 0, row.size.x - _CAPTION, _ROW), len(_KINDS), 4)
        for (kind, (words, why_not)), cell in zip(_KINDS.items(), cells, strict=True):
            aim = next((aim for aim in aims if aim.kind == kind), None)
            look: Look = "barred" if aim is None else "chosen" if kind == self._chosen.aim.kind else "plain"
            button = row.add(Button(words, cell, partial(self._aim_at, aim or self._chosen.aim), look=look))
            if aim is None:
                button.explain = partial(tip, words, why_not)
        return row

    def _draw(self, quest: Quest, rows: list[Node], caveats: list[str]) -> None:
        self.title = quest.name
        self.reset()
        parts = [_heading("In the dungeon"), _counts(quest), _heading("The quest"), *rows]
        arrange = self._side_by_side if self.panel.size.x == _SIZE[0] else self._one_below_another
        arrange(quest, parts, caveats)
        self.answer_with([(ACCEPT, partial(self._accept, quest)), ("Cancel", None)])

    def _one_below_another(self, quest: Quest, parts: list[Node], caveats: list[str]) -> None:
        scrolled = -self.scroller.sheet.pos.y if self.scroller else 0
        self.scroller = page = self.panel.add(Scroller(self.body))
        if caveats:
            parts = [*parts, _heading(_CAVEATS), *findings(_RIGHT, caveats).sheet.children]
        story = prose("\n".join([quest.opening, *quest.remarks]), _STORY.coloured(CREAM), _RIGHT.width)
        for part in (*parts, _heading("The story"), *story):
            page.append(part).pos.x = (page.sheet.size.x - _RIGHT.width) / 2
        page.show_from(scrolled)

    def _side_by_side(self, quest: Quest, parts: list[Node], caveats: list[str]) -> None:
        story = self._story(quest)
        side, y = self.panel.add(Node(_RIGHT)), 0.0
        for part in parts:
            part.pos.y = y
            y += side.add(part).size.y + 6
        self.scroller = story
        if caveats:
            side.add(_heading(_CAVEATS)).pos.y = y
            warnings = side.add(findings(FRect(0, y + 34, side.size.x, side.size.y - y - 34), caveats))
            if story.sheet.size.y <= story.size.y:
                self.scroller = warnings

    def _story(self, quest: Quest) -> Scroller:
        scene = Picture(looks.quest_picture(quest.picture), (*_LEFT.topleft, _LEFT.width, _PICTURE), radius=6)
        self.panel.add(framed(scene))
        top = _PICTURE + 8
        page = self.panel.add(Panel("parchment", (_LEFT.x, _LEFT.y + top, _LEFT.width, _LEFT.height - top)))
        story = page.add(Scroller(page.area.inflate(-40, -30)))
        for label in prose("\n".join([quest.opening, *quest.remarks]), _STORY, story.sheet.size.x):
            story.append(label, gap=8)
        return story


def _heading(words: str) -> Node:
    return Label(words, HEADING.sized(18).coloured(GOLD), (0, 0, _RIGHT.width, 28), "left")


def _counts(quest: Quest) -> Node:
    row, secret = Node((0, 0, _RIGHT.width, 58)), sum(door.secret for door in quest.doors)
    letters = {note.letter[0] for note in quest.notes if note.referee or note.treasure or not note.letter[1:]}
    counts = {
        "attack": counted(len(quest.foes), "monster"),
        "door": counted(len(quest.doors) - secret, "door"),
        "secret-door": counted(secret, "secret door"),
        "trap": counted(len(quest.traps) + sum(bool(piece.trap) for piece in quest.furniture), "trap"),
        "book": counted(len(letters), "note"),
    }
    for (symbol, words), cell in zip(counts.items(), split_across(row.area, len(counts)), strict=True):
        tile = row.add(Box(cell, "#00000048", "#c9a25a50", 6))
        tile.add(icon(symbol, centred(cell.width / 2, 19, 24), GOLD))
        tile.add(Label(words, SMALL.sized(16).coloured(CREAM), (2, 34, cell.width - 4, 20)))
    return row


def _row(caption: str) -> Node:
    row = Node((0, 0, _RIGHT.width, _ROW))
    return row.holding(Label(caption, BODY.coloured(MUTED), (0, 0, _CAPTION, _ROW), "left"))


def _words(words: str, margin: float) -> Node:
    field = Panel("field", (_CAPTION + margin, 0, _RIGHT.width - _CAPTION - 2 * margin, _ROW))
    return field.holding(Label(words, STRONG, field.area.inflate(-12, 0)))


def _stepper(caption: str, words: str, ring: Sequence[T], current: T, choose: Callable[[T], None]) -> Node:
    row = _row(caption).holding(_words(words, _ROW + 4 if ring[1:] else 0))
    for step, symbol, x in ((-1, "left", _CAPTION), (1, "right", row.size.x - _ROW)) if ring[1:] else ():
        turn = partial(choose, ring[(ring.index(current) + step) % len(ring)])
        row.add(
            Button("", (x, 0, _ROW, _ROW), turn, symbol=symbol, key=f"{caption or 'Objective'}: {symbol}")
        )
    return row
