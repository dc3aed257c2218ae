"""A page of the storybook: the scene, what came of it, and the choices with their cost and odds."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from tabletop.games.dark_venture.story.pages import ChoiceView
from tabletop.rules.events import Event
from tabletop.rules.words import capital, percent
from tabletop.scene.comfort import grown, magnified, magnified_sheet, room
from tabletop.scene.node import Node, centred
from tabletop.scene.shapes import Box, Label, Panel, icon
from tabletop.scene.text import width_of
from tabletop.scene.theme import CREAM, GOLD, INK, SEPIA, SMALL, STRONG, UMBER, WINE, WRITING, Style
from tabletop.scene.tips import tip
from tabletop.scene.widgets import Button, Scroller, switch
from tabletop.tables.dark_venture import looks
from tabletop.tables.dark_venture.layout import SKY
from tabletop.tables.dark_venture.looks import ART, ITALIC
from tabletop.tables.dark_venture.reading import Leaf
from tabletop.tables.intents import Intent
from tabletop.tables.parts.layout import BOARD, clear_board
from tabletop.tables.table import Seating

GO_ON, CLOSE = "Go on", "Close the book"
_WIDTH = 396
_MARGIN = 26
_TITLE, _GAP = 32, 4
_LEAST_PICTURE, _TALLEST_PICTURE = 40, 228
_SIGNS = {"scored": "qp", "hurt": "health", "healed": "health", "appeared": "aggressive"}


def width_on_table() -> float:
    """With larger text it has less height for its words, and so it grows wider than they do."""
    return min(BOARD.width - 4, grown(grown(_WIDTH)))


def book_page(leaf: Leaf, foot: Sequence[Node], *, on_the_left: bool) -> Node:
    """`foot` is the buttons. The picture takes what room the words leave, and the oldest results give way."""
    free, inner = clear_board().inflate(-4, -4), _inner()
    place = FRect(free.topleft, (width_on_table(), free.height))
    sheet = magnified_sheet(place if on_the_left else place.move_to(right=free.right))
    cover = sheet.add(Box(sheet.area, "#40185c", INK, 9, 1.5))
    cover.raised(8).solid = True
    cover.holding(
        Box(cover.area.inflate(-7, -7), None, "#c9a25a", 7, 1),
        Panel("parchment", cover.area.inflate(-16, -16)),
    )
    words = [Label(leaf.prose, WRITING, (0, 0, inner, 0), "left")] * bool(leaf.prose)
    lines: list[Node] = [*words, *map(_result, leaf.results)]
    page = cover.add(Scroller((_MARGIN, 16, inner + Scroller.BAR, cover.size.y - 34)))
    spare = page.size.y - _TITLE - _height(foot)
    while len(lines) > 1 and _height(lines) > spare:
        del lines[0]
    if (height := min(_TALLEST_PICTURE, spare - _height(lines))) >= _LEAST_PICTURE:
        picture = page.append(looks.picture(leaf.picture, (0, 0, inner, height), 5))
        picture.add(Box(picture.area, None, SEPIA, 5, 1.5))
    for line in (Label(leaf.title, Style("title", 20, WINE), (0, 0, inner, 26)), *lines):
        page.append(line, _GAP)
    page.sheet.size.y = max(page.sheet.size.y, page.size.y - _height(foot) - 1)
    for button in foot:
        page.append(button, _GAP)
    return sheet


def _inner() -> float:
    return width_on_table() / grown(1) - 2 * _MARGIN


def choice_button(choice: ChoiceView, seating: Seating) -> Node:
    """A choice that is refused can still be pressed, to learn why."""
    notes = [choice.test, choice.refusal.reason if choice.refusal else capital(choice.hint)]
    details = Label(
        ". ".join(filter(None, notes)), SMALL.sized(14).coloured(CREAM), (12, 24, _inner() - 22, 0), "left"
    )
    height = 30 + details.size.y if details.words else 32
    button = Button(
        "",
        (0, 0, _inner(), height),
        partial(seating.commit, Intent(choice.move)),
        look="barred" if choice.refusal else "plain",
        key=str(choice.move),
    )
    right = _inner() - 8.0
    for words, colour in (
        (choice.cost, "#8a4a10"),
        ("" if choice.odds is None else percent(choice.odds), "#28509c"),
    ):
        if words:
            width = width_of(words, STRONG.sized(14)) + 14
            right -= width + 3
            tag = button.add(Box((right + 3, 6, width, 19), colour, GOLD, 9, 1))
            tag.add(Label(words, STRONG.sized(14), tag.area))
    button.add(Label(choice.label, STRONG.coloured(GOLD), (12, 5, right - 12, 21), "left"))
    return button.holding(details) if details.words else button


def slip(words: str) -> Node:
    """A line of the story over the sky, while a question needs the rest of the table."""
    width = room(SKY.size, SKY.size).x
    line = Label(words, ITALIC.sized(16.5), (18, 0, width - 36, 0))
    height = max(line.size.y + 12, (SKY.height + 6) / grown(1))
    note = Panel("parchment", (SKY.x, clear_board().y - 2, width, height)).raised(4)
    note.solid, line.pos.y = True, (height - line.size.y) / 2
    return magnified(note.holding(line))


def actor_switch(actors: Sequence[str], actor: str, choose: Callable[[str], None]) -> Node:
    row = Node((0, 0, _inner(), 26))
    return row.holding(
        Label("Who?", STRONG.sized(15).coloured(WINE), (0, 0, 44, 26), "left"),
        switch("actor", (44, 0, _inner() - 44, 26), dict(zip(actors, actors, strict=True)), actor, choose),
    )


def plain_button(words: str, press: Callable[[], None]) -> Node:
    return Button(words, (0, 0, _inner(), 34), press, look="primary" if words == GO_ON else "plain")


def bookmark(title: str, entry: str, rect: FRect, press: Callable[[], None]) -> Node:
    """Opens a page whose choices last."""
    button = Button(title, rect, press, symbol="book", look="chosen", key=f"page {entry}")
    return button.explained(
        partial(tip, title, "There is still something to be done here. Press to read it.")
    )


def _result(event: Event) -> Node:
    if event.kind == "story":
        return Label(event.text, ITALIC.coloured(WINE), (0, 0, _inner(), 0), "left")
    words = Label(event.text, STRONG.sized(15).coloured(SEPIA), (24, 0, _inner() - 24, 0), "left")
    place = centred(9, 8.5, 18)
    sign = (
        ART.token_picture(_SIGNS[event.kind], place)
        if event.kind in _SIGNS
        else icon("dice" if event.faces else "right", place.inflate(-3, -3), UMBER)
    )
    return Node((0, 0, _inner(), words.size.y)).holding(sign, words)


def _height(nodes: Sequence[Node]) -> float:
    return sum(node.size.y + _GAP for node in nodes)
