"""The storybook's controls at each moment: the open page, the result that lingers, or the bookmarks."""

from collections.abc import Callable
from functools import partial

from tabletop.games.dark_venture.content import Content
from tabletop.games.dark_venture.state import World
from tabletop.games.dark_venture.story import pages
from tabletop.games.dark_venture.story.pages import PageView
from tabletop.rules.decision import Decision
from tabletop.rules.moves import Move
from tabletop.scene.node import Node, centred
from tabletop.scene.widgets import button_width
from tabletop.tables.dark_venture import book
from tabletop.tables.dark_venture.handles import ACTION, CONSENTS, STORY
from tabletop.tables.dark_venture.landscape import Landscape
from tabletop.tables.dark_venture.layout import LAND
from tabletop.tables.dark_venture.reading import Leaf, Reading
from tabletop.tables.table import Seating


def lay_open(land: Landscape, leaf: Leaf | None, foot: list[Node]) -> Node:
    """The land slides aside, so that the scene's location shows beside the page."""
    on_the_left = land.make_way(leaf.place, book.width_on_table()) if leaf else land.make_way("", 0)
    return book.book_page(leaf, foot, on_the_left=on_the_left) if leaf else Node()


def keys_toward(content: Content, view: World, reading: Reading, move: Move) -> list[str]:
    """The buttons that turn the book to a choice."""
    for page in [] if view.story.bookmarks else pages.pages_here(content, view, move.seat):
        if page.entry != reading.browsing and any(choice.move == move for choice in page.choices):
            return [f"page {page.entry}", book.CLOSE]
    return [f"actor: {move.piece}"]


class Storybook:
    def __init__(
        self, content: Content, view: World, land: Landscape, reading: Reading, seating: Seating
    ) -> None:
        self._content, self._view, self._land = content, view, land
        self._reading, self._seating = reading, seating

    def controls(self, decision: Decision | None) -> Node:
        reading, seating = self._reading, self._seating
        if seating.is_reaching() and (reading.is_over or reading.browsing):
            reading.close()
        leaf = reading.leaf
        self._land.make_way("", 0)
        if decision is None:
            return lay_open(self._land, leaf, []) if leaf and not reading.is_over else Node()
        is_asked = decision.seat in seating.people
        if decision.topic == STORY and (page := pages.open_page(self._content, self._view, reading.actor)):
            return (
                self._choosing(page, page.actors, [])
                if is_asked
                else lay_open(self._land, self._leaf_of(page), [])
            )
        if leaf and reading.is_over and decision.topic == ACTION and is_asked:
            return lay_open(self._land, leaf, [book.plain_button(book.GO_ON, self._then(reading.close))])
        if decision.topic in CONSENTS:
            return book.slip(decision.prompt)
        if leaf:
            return book.slip(leaf.latest)
        return self._lasting(decision.seat) if decision.topic == ACTION and is_asked else Node()

    def _lasting(self, seat: int) -> Node:
        reading, here = self._reading, pages.pages_here(self._content, self._view, seat)
        if opened := [page for page in here if page.entry == reading.browsing]:
            page = next((page for page in opened if page.actor == reading.actor), opened[0])
            close = book.plain_button(book.CLOSE, self._then(reading.close))
            return self._choosing(page, tuple(each.actor for each in opened), [close])
        marks, x = Node(), LAND.right - 34
        for entry, title in (
            {page.entry: page.title for page in here}.items() if not self._seating.is_reaching() else ()
        ):
            width = button_width(title, symbol=True)
            rect = centred(x - width / 2, LAND.bottom - 15, width, 26)
            marks.add(
                book.bookmark(title, entry, rect, self._then(partial(setattr, reading, "browsing", entry)))
            )
            x -= width + 6
        return marks

    def _choosing(self, page: PageView, actors: tuple[str, ...], more: list[Node]) -> Node:
        foot = [book.choice_button(choice, self._seating) for choice in page.choices]
        if len(actors) > 1:
            foot.insert(0, book.actor_switch(actors, page.actor, self._name_actor))
        return lay_open(self._land, self._leaf_of(page), [*foot, *more])

    def _name_actor(self, actor: str) -> None:
        self._reading.actor = actor
        self._seating.renew_gestures()

    def _leaf_of(self, page: PageView) -> Leaf:
        leaf = self._reading.leaf
        results = leaf.results if leaf and leaf.entry == page.entry else []
        return Leaf(page.entry, page.title, page.picture, page.place, page.seat, page.prose, results)

    def _then(self, action: Callable[[], None]) -> Callable[[], None]:
        def act_and_redraw() -> None:
            action()
            self._seating.renew_gestures()

        return act_and_redraw
