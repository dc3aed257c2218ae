"""What happened, for the log and for animation."""

from typing import Generic, TypeVar

from msgspec import Struct

S = TypeVar("S")


class Event(Struct, frozen=True, gc=False):
    kind: str
    rule: str
    text: str  # a sentence for the log, or nothing if the picture says it all
    piece: str = ""
    target: str = ""
    route: tuple[str, ...] = ()  # the spaces walked through, without the one it started in
    faces: tuple[str, ...] = ()
    seen_by: tuple[int, ...] | None = None  # None is everyone
    source: str = ""  # where the piece came from
    amount: int = 0  # of damage, healing or points, or what is added to a roll
    needed: int = 0  # the least total with which a roll succeeds

    def is_seen_by(self, seat: int | None) -> bool:
        return self.seen_by is None or seat in self.seen_by


class Beat(Struct, Generic[S], frozen=True):
    """An event with the view just after it, so that a table never works out a position itself."""

    event: Event
    view: S
