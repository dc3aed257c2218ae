"""The Hint button: asking, waiting, and showing the advice only to the eyes that it is for."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from pygame import FRect

from tabletop.app.match.company import Company
from tabletop.app.match.director import Director
from tabletop.app.match.usher import Usher
from tabletop.bots import bot_named
from tabletop.bots.advice import Advice, advise
from tabletop.rules.decision import Decision
from tabletop.rules.moves import Refusal
from tabletop.scene import text
from tabletop.scene.comfort import magnified, room
from tabletop.scene.node import Decoration, Node, centred
from tabletop.scene.shapes import Box, Label, icon
from tabletop.scene.theme import ADVICE, BODY
from tabletop.tables.parts.layout import BOARD
from tabletop.tables.table import Table
from tabletop.tables.ways import Press

_SEED = 0  # always the same, so that asking again gives the same advice
_INSET = 6
_TRIM = 62  # the width of the note that is not words
_THINKING = "Thinking it over…"
_PEEK_FIRST = "A hint may give your secrets away, so it shows only while you peek."


class Hinting:
    """A hint lasts until the next move."""

    def __init__(self, director: Director, company: Company, table: Table[Any], usher: Usher) -> None:
        self._director, self._company, self._table, self._usher = director, company, table, usher
        self._match, self._thinking = director.match, director.thinking
        self.note = Decoration()
        self.words = ""  # on show
        self._asked_at: Decision | None = None
        self._advice: dict[int, Advice] = {}  # by seat, as several may be asked one question
        self._pondering: int | None = None

    @property
    def is_open(self) -> bool:
        return self._asked_at is not None

    @property
    def is_waiting(self) -> bool:
        return self._pondering is not None

    def refusal(self) -> Refusal | None:
        match = self._match
        if match.outcome:
            return Refusal(match.outcome.rule, "The game is over.")
        if self._director.bot_must_decide:
            return Refusal(match.game.turn_rule, "A bot is deciding. Ask again when the choice is yours.")
        return None

    def ask(self) -> None:
        self._asked_at = self._match.decision
        self.look_again()

    def close(self) -> None:
        if self.is_waiting:
            self._thinking.cancel()
        if self.is_open:
            self._usher.hide()
        self._asked_at, self._advice, self._pondering = None, {}, None
        self._say("")

    def look_again(self) -> None:
        """Someone may have begun or ended a peek."""
        if not self._asked_at:
            return
        people = self._company.people
        asking = [seat for seat in self._table.concerned(self._asked_at) if seat in people]
        seat = next(filter(self._may_show, asking), None)
        if seat is None:
            self._usher.show(Press(f"peek {asking[0]}"))
            self._say(_PEEK_FIRST)
        elif advice := self._advice.get(seat):
            self._usher.show(advice.moves)
            self._say(advice.why)
        else:
            self._usher.hide()
            self._say(_THINKING)
            self._ponder(seat)

    def update(self) -> None:
        if self._pondering is not None and (advice := self._thinking.take()):
            self._advice[self._pondering], self._pondering = advice, None
            self.look_again()

    def keep_clear(self, controls: Node) -> None:
        for note in self.note.children:
            _place(
                note,
                self._usher.ghost.rects,
                [each.screen_rect() for each in controls.walk() if each.on_click],
            )

    def _may_show(self, seat: int) -> bool:
        """If the seat's own view is up already, or it plays with its hand open to all."""
        table, match = self._table, self._match
        is_open = table.viewer is None and table.sees(seat) and seat != match.game_master
        return is_open or match.view(seat) == table.view

    def _ponder(self, seat: int) -> None:
        if self._pondering is None:
            self._pondering = seat
            bot = bot_named("steady" if seat == self._match.game_master else "strong", _SEED)
            self._thinking.ponder(partial(advise, seat=seat), bot)

    def _say(self, words: str) -> None:
        self.words = words
        self.note.clear()
        if words:
            self.note.add(_note(words))


def _place(note: Node, pointed_at: Sequence[FRect], buttons: Sequence[FRect]) -> None:
    """Along an edge of the board, off what the ghost points at, and off any buttons if it can be."""
    size, board = note.size * note.scale, BOARD.inflate(-2 * _INSET, -2 * _INSET)
    places = [
        FRect((0, 0), size).move_to(**{edge: getattr(board, edge)})
        for edge in ("midtop", "midbottom", "topleft", "topright", "bottomleft", "bottomright")
    ]
    shown = [rect.inflate(24, 24) for rect in pointed_at]
    best = min(places, key=lambda place: [len(place.collidelistall(each)) for each in (shown, buttons)])
    note.pos.update(best.topleft)


def _note(words: str) -> Node:
    style, widest = BODY.sized(18), room(BOARD.size, BOARD.size).x - _TRIM - 2 * _INSET
    label = Label(words, style, (46, 8, min(widest, text.width_of(words, style) + 2), 0), "left")
    note = Box((0, 0, label.size.x + _TRIM, label.size.y + 16), "#1d1029f4", ADVICE, 9, 2).raised(6)
    return magnified(note.holding(icon("hint", centred(25, note.size.y / 2, 24), ADVICE), label))
