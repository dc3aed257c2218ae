"""What the storybook has open. A page outlasts its scene, so that its result can be read at leisure."""

from dataclasses import dataclass, field

from tabletop.games.dark_venture.content import Content
from tabletop.games.dark_venture.state import World
from tabletop.games.dark_venture.story import pages
from tabletop.rules.events import Beat, Event

PROSE = ("page", "story")  # the kinds of event that the book tells in its own words
_CLOSING = ("combat-began", "turn-ended", "turn", "round", "ended")
_LETTERS_A_SECOND = 36


@dataclass
class Leaf:
    entry: str
    title: str
    picture: str
    place: str
    seat: int
    prose: str = ""
    results: list[Event] = field(default_factory=list)

    @property
    def latest(self) -> str:
        told = (event.text for event in reversed(self.results) if event.kind == "story")
        return next(told, self.prose or self.title)


class Reading:
    def __init__(self, content: Content) -> None:
        self._content = content
        self.leaf: Leaf | None = None
        self.is_over = False  # the scene has ended, and the page only waits to be closed
        self.browsing = ""  # the entry of a lasting page that the player has opened
        self.actor = ""  # whom the player has named to make the choice
        self._unread = 0  # letters

    @property
    def is_telling(self) -> bool:
        return self.leaf is not None and not self.is_over

    def line_of(self, event: Event) -> str:
        """Prose is left to the page."""
        if event.kind == "page":
            return f"**{pages.page_heading(self._content, event.target)[0]}.**"
        return "" if event.kind in PROSE else event.text

    def catch_up(self) -> float:
        """The seconds that it takes to read what is new, which then counts as read."""
        seconds, self._unread = self._unread / _LETTERS_A_SECOND, 0
        return seconds

    def time_to_read(self, event: Event) -> float:
        """How long the page must stay before this event takes it away."""
        is_taken = event.kind == "page" or event.kind in _CLOSING
        return self.catch_up() if is_taken else 0

    def follow(self, beat: Beat[World]) -> None:
        event = beat.event
        if self.is_over or event.kind in _CLOSING or beat.view.combat:
            self.close()
        if beat.view.combat:
            return
        self.browsing = ""
        if event.kind == "page" or (
            event.kind == "story" and not (self.leaf and self.leaf.entry == event.target)
        ):
            self._turn_to(event.target, beat.view, event.piece)
        if self.leaf and event.text:
            self._unread += len(event.text) if event.kind in PROSE else 0
            if event.kind == "page":
                self.leaf.prose = event.text
            else:
                self.leaf.results.append(event)

    def come_to_rest(self, view: World, *, has_moved_on: bool) -> None:
        """A view that no event has led to comes of an undo, a peek or a loaded game."""
        self._unread = 0
        page = pages.open_page(self._content, view)
        if not has_moved_on and not (page and self.leaf and self.leaf.entry == page.entry):
            self.leaf = None
        self.is_over = self.leaf is not None and not view.story.bookmarks

    def close(self) -> None:
        self.leaf, self.is_over, self.browsing, self._unread = None, False, "", 0

    def _turn_to(self, entry: str, view: World, actor: str) -> None:
        title, picture = pages.page_heading(self._content, entry)
        figure, page = view.figures.get(actor), self._content.story.pages.get(entry)
        seat = figure.seat if figure and figure.seat is not None else view.turn.seat
        self.leaf, self._unread = Leaf(entry, title, picture, page.place if page else entry, seat), 0
