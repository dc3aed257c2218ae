"""The open book: its chapters and a search on the left, and one page on the right."""

from functools import partial
from typing import Any

from tabletop.app.rulebook.book import Chapter, Passage, Place, book_of, emphasised
from tabletop.app.rulebook.rows import NUMBER_WIDTH, marked, number_tag, row_of
from tabletop.rules.game import Game
from tabletop.rules.words import counted
from tabletop.scene.comfort import room
from tabletop.scene.dialog import Dialog
from tabletop.scene.node import Node
from tabletop.scene.shapes import Box, Label, Panel
from tabletop.scene.theme import SMALL, STRONG, TITLE, UMBER, WINE, WRITING
from tabletop.scene.widgets import Button, Look, Scroller, TextField

SEARCH = "Search"
_MOST_HITS = 30
_NOTE = SMALL.sized(15).coloured(UMBER)
_HINT_WIDTH = 346


class Rulebook(Dialog):
    opening_sound = button_sound = "page"
    scroller: Scroller
    search: TextField

    def __init__(self, game: Game[Any, Any], rule: str = "") -> None:
        """Opens at `rule`, and marks it. A name that has no entry is searched for."""
        super().__init__(room((1196, 704)), f"The rules of {game.title}")
        width, height = self.panel.size
        self._width, self._foot = width - 376, height - 122  # of the text on the page
        self._book = book = book_of(game.name)
        self.place = place = book.find(rule) or Place(book.chapters[0])
        self.search = self.panel.add(
            TextField(SEARCH, (28, 70, 230, 36), "", self._look_for, hint="Type to search", longest=30)
        )
        # Next after the search, so that Enter goes from it to what was found.
        self._page = self.panel.add(Panel("parchment", (276, 68, width - 300, height - 84)))
        self._tabs = self.panel.add(Scroller((28, 112, 244, height - 180)))
        self.panel.add(Button("Close", (28, height - 60, 230, 42), self.closing(None), look="primary"))
        self._open(place)
        self.first_focus = place.chapter.title
        if rule and not book.find(rule) and book.search(rule):
            self.search.type(rule)

    @property
    def chapter(self) -> Chapter:
        return self.place.chapter

    def _open(self, place: Place) -> None:
        self.place, self.search.value = place, ""
        self._show_tabs(place.chapter)
        scroller = self._new_page(place.chapter.title)
        rows = {
            passage: scroller.append(row_of(passage, self._width), gap=8)
            for passage in place.chapter.passages
        }
        if place.passage:
            scroller.show_from(marked(rows[place.passage]).pos.y - scroller.size.y * 0.28)
        self._finish_page()

    def _look_for(self, query: str) -> None:
        if not query.strip():
            self._open(self.place)
            return
        hits = self._book.search(query)
        self._show_tabs(None)
        scroller = self._new_page(f"Found in {counted(len(hits), 'place')}" if hits else "Nothing found")
        for index, (chapter, passage) in enumerate(hits[:_MOST_HITS]):
            scroller.append(self._hit(index, chapter, passage, query), gap=6)
        if not 0 < len(hits) <= _MOST_HITS:
            words = f"These are the first {_MOST_HITS}. Add a word to narrow the search."
            words = words if hits else "Try one word, the name of a card, or a rule's number."
            scroller.append(Label(words, WRITING.sized(18.5), (0, 0, self._width, 0), "left"), gap=12)
        self._finish_page()

    def _hit(self, index: int, chapter: Chapter, passage: Passage, query: str) -> Node:
        hit = Box((0, 0, self._width + 6, 0), "#5d402018", radius=6)
        where = hit.add(
            Label(chapter.title, STRONG.sized(15).coloured(UMBER), (8, 4, self._width - 16, 0), "left")
        )
        row = hit.add(row_of(passage, self._width, emphasised(passage.text, query)))
        row.pos.update(6, where.size.y + 7)
        hit.size.y = row.pos.y + row.size.y + 7
        hit.key, hit.on_click = f"found {index}", partial(self._open, Place(chapter, passage))
        return hit

    def _show_tabs(self, chosen: Chapter | None) -> None:
        chapters, sheet = self._book.chapters, self._tabs.sheet
        sheet.clear()
        sheet.size.y = 0
        height = max(27, min(35, self._tabs.size.y / len(chapters) - 3))
        for chapter in chapters:
            look: Look = "chosen" if chapter is chosen else "plain"
            press = partial(self._open, Place(chapter))
            self._tabs.append(Button(chapter.title, (0, 0, 230, height), press, look=look), gap=3)
        if chosen:
            self._tabs.reveal(sheet.children[chapters.index(chosen)].screen_rect())

    def _new_page(self, title: str) -> Scroller:
        self._page.clear()
        self.scroller = self._page.add(Scroller((26, 16, self._width + Scroller.BAR + 16, self._foot - 20)))
        self.scroller.sheet.pos.x = 4  # room for a mark's edge
        self.scroller.append(Label(title, TITLE.coloured(WINE), (0, 0, self._width, 0), "left"))
        return self.scroller

    def _finish_page(self) -> None:
        page, y = self._page, self._foot + 6
        page.add(Box((30, self._foot, self._width + 16, 1), "#6e4d2290"))
        for x, name, words in (
            (30, "Published", "in our own words"),
            (250, "Ours", "a ruling, or an addition"),
        ):
            page.add(number_tag(name, is_ours=name == "Ours")).pos.update(x, y)
            page.add(Label(words, _NOTE, (x + NUMBER_WIDTH + 6, y, 140, 20), "left"))
        if self.scroller.sheet.size.y > self.scroller.size.y and page.size.x >= 520 + _HINT_WIDTH:
            page.add(
                Label(
                    "Scroll with the wheel, or Page Up and Page Down",
                    _NOTE,
                    (520, y, _HINT_WIDTH, 20),
                    "right",
                )
            )
