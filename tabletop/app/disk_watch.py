"""Tells the player when the disk takes nothing, and keeps trying until it does."""

from functools import partial
from time import monotonic

from tabletop.scene import text
from tabletop.scene.comfort import magnified
from tabletop.scene.dialog import Dialog, message
from tabletop.scene.node import Node, centred
from tabletop.scene.screen import Screen
from tabletop.scene.shapes import Box, Label, icon
from tabletop.scene.theme import ALARM, STRONG
from tabletop.storage.disk import try_folder, user_folder
from tabletop.storage.scribe import Scribe
from tabletop.tables.parts.layout import clear_board

RETRY_AFTER = 2.0  # seconds of the clock, as the loop sleeps at rest
_BADGE = "Not saving"


class DiskWatch:
    """A dialog explains the first failure. After that a badge is enough, for as long as one lasts."""

    def __init__(self, scribe: Scribe) -> None:
        self._scribe = scribe
        self._has_explained = False
        self._tried_at = monotonic()

    def try_folder(self) -> None:
        """So that the player hears of it before there is a game to lose."""
        self._scribe.write(self, partial(try_folder, user_folder()))

    def update(self, screen: Screen) -> None:
        """Call it after the screen's own update, which clears the notes."""
        self._scribe.raise_fault()
        if (failure := self._scribe.failure) is None:
            return
        if monotonic() - self._tried_at >= RETRY_AFTER:
            self._tried_at = monotonic()
            self._scribe.retry()
        if not self._has_explained:
            self._has_explained = True
            screen.open(explanation(failure))
        if not screen.dialogs:
            screen.notes.add(badge())


def explanation(failure: OSError) -> Dialog:
    return message(
        "Tabletop cannot save",
        f"**{failure.strerror or failure}.** Games and settings are kept in {user_folder()}\n"
        "You can play on. All will be saved as soon as that folder can be written, unless you quit first.",
    )


def badge() -> Node:
    words = Label(_BADGE, STRONG, (38, 5, text.width_of(_BADGE, STRONG) + 1, 0))
    size = words.size + (50, 10)
    box = magnified(Box((clear_board().move(-6, 6).topright, size), "#3a0f1af4", ALARM, 9, 2).raised())
    box.anchor = (1, 0)
    return box.holding(icon("warning", centred(21, size.y / 2, 20), ALARM), words)
