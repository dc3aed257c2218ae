"""What is read aloud: a quest's opening, its lettered notes and its ending."""

from tabletop.games.heroquest.state import Adventure
from tabletop.rules.events import Beat
from tabletop.scene.comfort import room
from tabletop.scene.dialog import Dialog
from tabletop.scene.pictures import band
from tabletop.scene.shapes import Box, Label, Panel, Picture
from tabletop.scene.theme import BRASS, WINE, WRITING
from tabletop.scene.widgets import Scroller
from tabletop.tables.heroquest import looks
from tabletop.tables.parts.reports import prose

_STORY = WRITING._replace(face="italic", size=19)
_WIDTH = 720
_TALLEST = 690
_PICTURE = 220
_JUDGE = "This note is for the players to judge. Carry it out with the Referee button."


def opening(view: Adventure) -> Dialog:
    dungeon = view.dungeon
    title = f"{view.number}. {dungeon.title}" if view.number else dungeon.title
    paragraphs = [dungeon.opening, *dungeon.remarks]
    return _page(title, looks.quest_picture(dungeon.picture), paragraphs, dungeon.objective.text, "Begin")


def page_for(beat: Beat[Adventure]) -> Dialog | None:
    event, dungeon = beat.event, beat.view.dungeon
    if event.kind == "note":
        is_a_rule = any(note.letter == event.piece and note.referee for note in dungeon.notes)
        return _page(f"Note {event.piece}", "", [event.text], _JUDGE if is_a_rule else "", "Go on")
    if event.kind == "arrived":  # the opening is read before the spells are chosen, not after
        return opening(beat.view)
    if event.kind == "story" and event.piece == "ending":
        return _page(dungeon.title, looks.quest_picture(dungeon.picture), [event.text], "", "Go on")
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
    top = 72 + (shown + 10 if picture else 0)
    height = min(sum(label.size.y + 8 for label in labels) + 24, tallest - top - 82)
    dialog = Dialog((_WIDTH, top + height + 82), title)
    dialog.opening_sound = "page"
    if picture:
        scene = dialog.panel.add(
            Picture(picture, (40, 72, width, shown), crop=band(shown / _PICTURE), radius=6)
        )
        scene.add(Box(scene.area, None, BRASS, 6, 2))
    page = dialog.panel.add(Panel("parchment", (40, top, width, height)))
    dialog.scroller = page.add(Scroller((24, 15, width - 36, height - 30)))
    for label in labels:
        dialog.scroller.append(label, gap=8)
    dialog.answer_with([(answer, None)])
    return dialog
