"""Which controls are on show at each moment of a match, and what they do."""

from functools import partial
from typing import Any, Protocol

from pygame import FRect

from tabletop.app.match import hud
from tabletop.app.match.director import Director
from tabletop.app.match.hinting import Hinting
from tabletop.app.preferences import PACES
from tabletop.app.shell import Shell
from tabletop.rules.decision import Decision
from tabletop.rules.moves import Refusal
from tabletop.rules.words import capital
from tabletop.scene.node import Node, centred
from tabletop.scene.tips import tip
from tabletop.scene.widgets import Button, Look, split_across, switch
from tabletop.storage.settings import Pace
from tabletop.tables.hand import Hand, Listener
from tabletop.tables.intents import Intent, Slot
from tabletop.tables.picker import CONFIRM_KEY, Picker
from tabletop.tables.stops import piece_key
from tabletop.tables.table import END_TURN, Seating, Table

SKIP = "Skip"
HALT = "Halt"
HINT = "Hint"
_HINT_WIDTH = 75


class Host(Listener, Protocol):
    """The match screen, as its controls see it."""

    shell: Shell
    table: Table[Any]
    director: Director
    hand: Hand
    hints: Hinting
    picker: Picker | None

    @property
    def seating(self) -> Seating: ...

    def narrow(self, verb: str) -> None: ...
    def answer(self, intent: Intent) -> None: ...
    def end_turn(self) -> None: ...
    def halt(self) -> None: ...
    def set_pace(self, pace: Pace) -> None: ...
    def undo(self) -> None: ...
    def toggle_lens(self) -> None: ...
    def toggle_hint(self) -> None: ...
    def open_log(self) -> None: ...
    def pause(self) -> None: ...
    def renew_gestures(self) -> None: ...


def first_focus(table: Table[Any], decision: Decision) -> str:
    """Enter alone always does the sensible thing."""
    if decision.picking:
        return CONFIRM_KEY
    if own := table.first_focus(decision):
        return own
    if decision.suggested:
        labels = (answer.label for answer in table.answers(decision) if answer.is_suggested)
        return next(labels, str(decision.suggested))
    if table.is_spent(decision):
        return END_TURN
    return piece_key(table.default_piece(decision))


class Controls(Node):
    """Built afresh whenever anything changes."""

    def __init__(self, host: Host) -> None:
        super().__init__()
        self._host, self._table, self._director = host, host.table, host.director
        self._areas = host.table.areas
        decision = host.director.match.decision
        self._banner(decision)
        if self._director.is_following_orders:
            bar = self._areas.bar
            self.add(Button(HALT, centred(*bar.center, 200, bar.height), host.halt, symbol="cross"))
        elif self._director.is_narrating:
            self._pace_bar()
        elif host.picker and not self._director.is_acting:
            self.add(host.picker.build())
        elif decision:
            self._bar(decision)
        if not (host.picker or self._table.covers_log):
            self.add(hud.log_note(self._table, self._director.journal.latest(hud.LOG_LINES), host.open_log))
        self._corner(decision)
        if decision or self._director.is_acting:
            self.add(self._table.controls(None if self._director.is_acting else decision, host.seating))

    def _who(self, decision: Decision) -> str:
        name = self._table.deciding(decision) or self._director.match.seat_names()[decision.seat]
        return f"**{capital(name)}** ({self._host.seating.players[decision.seat]})"

    def _banner(self, decision: Decision | None) -> None:
        director, hand, seat = self._director, self._host.hand, None
        if director.awaiting_throw and director.beat:
            seat = self._table.thrower(director.beat)
            assert seat is not None
            player = self._host.seating.players[seat]
            words = f"{director.line} **{player}: click, flick or press Enter to throw.**"
        elif director.is_following_orders:
            words = f"{self._table.orders.words} Escape halts."
        elif director.line:
            words = director.line
        elif decision is None:
            words = director.match.outcome.reason if director.match.outcome else ""
        elif hand.held:
            legal = hand.gestures.targets(hand.held)
            words = (
                self._table.held_hint(decision, hand.held)
                if legal
                else "It has nowhere to go now. Try a place to learn why."
            )
        elif director.bot_must_decide:
            seat = decision.seat
            words = (
                f"{self._who(decision)} is {'thinking…' if director.thinking.is_under_way else 'playing.'}"
            )
            if any(hand.gestures.any_intent(card.piece) for card in self._table.fan.children if card.piece):
                words += " Reach for a card of yours, and the bots will wait."
        elif len(self._table.concerned(decision)) > 1:
            words = self._table.hint(decision)
        else:
            seat = decision.seat
            narrowed = next((slot for slot in hand.gestures.slots if slot.verb == hand.gestures.only), None)
            words = f"{self._who(decision)}: {narrowed.words if narrowed else self._table.hint(decision)}"
        self.add(
            hud.banner(self._areas.banner, words, None if seat is None else partial(self._table.face, seat))
        )

    def _pace_bar(self) -> None:
        host, bar = self._host, self._areas.bar
        self.add(
            switch("pace", (bar.x, bar.y, 340, bar.height), PACES, host.shell.settings.pace, host.set_pace)
        )
        skip = Button(SKIP, (bar.right - 150, bar.y, 150, bar.height), self._director.skip, symbol="skip")
        self.add(
            skip.explained(
                partial(
                    tip,
                    "Skip (Escape)",
                    "Goes on to the next choice. A click anywhere else hurries one step.",
                )
            )
        )

    def _bar(self, decision: Decision) -> None:
        host = self._host
        if slots := host.hand.gestures.slots:
            for slot, cell in zip(slots, split_across(self._areas.bar, len(slots), 4), strict=True):
                barred = host.hand.gestures.why_barred(slot)
                press = partial(self._press_slot, slot)
                self.add(
                    hud.action_button(slot, cell, barred, press, chosen=host.hand.gestures.only == slot.verb)
                )
        elif not (self._director.bot_must_decide or self._director.is_acting or decision.picking):
            self.add(hud.answer_row(self._areas.bar, self._table.answers(decision), host.answer))

    def _press_slot(self, slot: Slot) -> None:
        host = self._host
        gestures = host.hand.gestures
        moves = (
            [move for move in gestures.decision.moves if move.verb == slot.verb] if gestures.decision else []
        )
        if barred := gestures.why_barred(slot):
            host.refuse(barred)
        elif slot.direct or (len(moves) == 1 and not moves[0].target and self._table.sees(moves[0].seat)):
            host.commit(Intent(slot.direct or moves[0]))
        else:
            host.narrow("" if gestures.only == slot.verb else slot.verb)

    def _hint_button(self, rect: FRect) -> Node:
        hints = self._host.hints
        barred = hints.refusal()
        look: Look = "barred" if barred else "chosen" if hints.is_open else "plain"
        words = barred.reason if barred else "Shows a good move, and says why. It knows only what you know."
        return Button(HINT, rect, self._host.toggle_hint, look=look).explained(
            partial(tip, "Hint (H)", words)
        )

    def _corner(self, decision: Decision | None) -> None:
        host, area, lens = self._host, self._areas.corner, self._table.lens
        look: Look = "barred"
        if (
            decision
            and not self._director.is_narrating
            and not host.hand.gestures.refusal(Intent(self._table.end_turn(decision)))
        ):
            look = "primary" if self._table.is_spent(decision) else "plain"
        width = area.width - _HINT_WIDTH - 4
        self.holding(
            Button(END_TURN, (area.topleft, (width, 42)), host.end_turn, look=look, symbol="end-turn"),
            self._hint_button(FRect(area.right - _HINT_WIDTH, area.y, _HINT_WIDTH, 42)),
        )
        undo, lens_cell, menu = split_across((area.x, area.y + 45, area.width, area.height - 45), 3, 4)
        barred: Refusal | None = self._director.undo_refusal()
        words = barred.reason if barred else "Takes back your last move."
        self.holding(
            Button("Undo", undo, host.undo, look="barred" if barred else "plain").explained(
                partial(tip, "Undo (U)", words)
            ),
            Button(
                lens.label, lens_cell, host.toggle_lens, look="chosen" if self._table.lens_on else "plain"
            ).explained(partial(tip, f"{lens.label} ({chr(lens.key).upper()})", lens.words)),
            Button("Menu", menu, host.pause),
        )
