"""What is read aloud: a quest's opening, its lettered notes and its ending."""

from tabletop.games.heroquest.state import Adventure
from tabletop.rules.events import Beat
from tabletop.scene.canvas import Canvas
from tabletop.scene.comfort import room
from tabletop.scene.dialog import Dialog
from tabletop.scene.node import Frame, centred
from tabletop.scene.pictures import band
from tabletop.scene.shapes import Label, Panel, Picture, disc
from tabletop.scene.theme import HEADING, HEIGHT, INK, WINE, WRITING
from tabletop.scene.widgets import Button, Scroller
from tabletop.tables.heroquest import looks
from tabletop.tables.heroquest.layout import AREAS
from tabletop.tables.parts.pages import framed
from tabletop.tables.parts.reports import prose

_STORY = WRITING._replace(face="italic", size=19)
_WIDTH = 720
_TALLEST = 690
_PICTURE = 220
_LEAST_NOTE, _TALLEST_NOTE, _NOTE_BUTTON = 132, 420, 124
_GO_ON = "Go on"
_JUDGE = "This note is for the players to judge. Carry it out with the Referee button."


class Note(Dialog):
    """It lies below the board and dims nothing, as it speaks of what has just come into view."""

    opening_sound = "page"
    first_focus = _GO_ON

    def __init__(self, letter: str, words: str) -> None:
        width, tallest = room((AREAS.bar.width, _TALLEST_NOTE))
        inner = width - _NOTE_BUTTON - 116
        labels = list(prose(words, _STORY, inner - Scroller.BAR))
        needed = sum(label.size.y + 8 for label in labels)
        height = min(max(needed + 44, _LEAST_NOTE), tallest)
        super().__init__((width, height), f"Note {letter}")
        self.panel.clear()
        self.panel.anchor = (0.5, 1)
        self.panel.pos.update(AREAS.bar.centerx, HEIGHT - 4)
        page = self.panel.add(Panel("parchment", (12, 12, inner + 76, height - 24)))
        mark = page.add(disc(centred(34, page.size.y / 2, 36), WINE, INK, 1.5))
        mark.add(Label(letter, HEADING.sized(21), mark.area))
        shown = min(needed, page.size.y - 16)
        self.scroller = page.add(Scroller((66, (page.size.y - shown) / 2 + 3, inner, shown)))
        for label in labels:
            self.scroller.append(label, gap=8)
        place = centred(width - 16 - _NOTE_BUTTON / 2, height / 2, _NOTE_BUTTON, 46)
        self.panel.add(Button(_GO_ON, place, self.closing(None), look="primary"))

    def paint(self, canvas: Canvas, frame: Frame) -> None:
        pass


def opening(view: Adventure) -> Dialog:
    dungeon = view.dungeon
    title = looks.quest_title(view)
    paragraphs = [dungeon.opening, *dungeon.remarks]
    return _page(title, looks.quest_picture(dungeon.picture), paragraphs, dungeon.objective.text, "Begin")


def page_for(beat: Beat[Adventure]) -> Dialog | None:
    event, dungeon = beat.event, beat.view.dungeon
    if event.kind == "note":
        is_a_rule = any(note.letter == event.piece and note.referee for note in dungeon.notes)
        return Note(event.piece, f"{event.text} **{_JUDGE}**" if is_a_rule else event.text)
    if event.kind == "arrived":  # the opening is read before the spells are chosen, not after
        return opening(beat.view)
    if event.kind == "story" and event.piece == "ending":
        return _page(dungeon.title, looks.quest_picture(dungeon.picture), [event.text], "", _GO_ON)
    return None


def _page(title: str, picture: str, paragraphs: list[str], stressed: str, answer: str) -> Dialog:
    """As tall as its text, which scrolls if it must."""
    width = _WIDTH - 80
    labels = [label for words in paragraphs for label in prose(words, _STORY, width - 54)]
    labels += [
        Label(stressed, _STORY._replace(face="bold", colour=WINE), (0, 0, width - 54, 0), "left")
    ] * bool(stressed)
    tallest = room((_WIDTH, _TALLEST)).y
    shown = _PICTURE - (_TALLEST - tallest) * 0.6  # the picture gives up most of what must go
    top = 72 + shown + 10
    height = min(sum(label.size.y + 8 for label in labels) + 24, tallest - top - 82)
    dialog = Dialog((_WIDTH, top + height + 82), title)
    dialog.opening_sound = "page"
    dialog.panel.add(framed(Picture(picture, (40, 72, width, shown), crop=band(shown / _PICTURE), radius=6)))
    page = dialog.panel.add(Panel("parchment", (40, top, width, height)))
    dialog.scroller = page.add(Scroller((24, 15, width - 36, height - 30)))
    for label in labels:
        dialog.scroller.append(label, gap=8)
    dialog.answer_with([(answer, None)])
    return dialog
