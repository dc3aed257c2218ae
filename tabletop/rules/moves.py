"""A move, its text, and the reason why it may be refused."""

import re

from msgspec import Struct

CONCEDE = "concede"  # an aside in every game

_TEXT = re.compile(r"(?:(\d{1,3}): )?([a-z-]+)(?: (.+?))??(?: to (.+))?")


class Move(Struct, frozen=True, gc=False):
    """A seat does `verb`, taking `piece` to `target`. Either may be empty."""

    seat: int
    verb: str
    piece: str = ""
    target: str = ""

    def __str__(self) -> str:
        piece = f" {self.piece}" if self.piece else ""
        target = f" to {self.target}" if self.target else ""
        return f"{self.seat}: {self.verb}{piece}{target}"


def parse_move(text: str, seat: int) -> Move | None:
    """Read "0: move Mayor to Crypt". Text that names no seat is a move of `seat`."""
    found = _TEXT.fullmatch(" ".join(text.split()))
    if found is None:
        return None
    named_seat, verb, piece, target = found.groups(default="")
    return Move(int(named_seat) if named_seat else seat, verb, piece, target)


class Refusal(Struct, frozen=True, gc=False):
    rule: str
    reason: str
    secret: bool = False  # it rests on what only the moving seat knows


class IllegalMove(Exception):
    """A move or an undo was refused, and nothing has changed."""

    def __init__(self, reason: str, rule: str) -> None:
        super().__init__(reason, rule)
        self.reason = reason
        self.rule = rule

    def __str__(self) -> str:
        return f"{self.reason} ({self.rule})"
