"""Runs a match in time: plays moves, acts out their events one by one, and lets the bots take their turns."""

import math
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from pygame import Vector2

from tabletop.app.match.bot_turns import BotTurns
from tabletop.app.match.company import Company
from tabletop.app.match.journal import Journal
from tabletop.rules.decision import Decision
from tabletop.rules.events import Beat
from tabletop.rules.match import Match
from tabletop.rules.moves import Move, Refusal
from tabletop.rules.picking import CANCEL, CONFIRM, PICK
from tabletop.scene.dialog import Dialog
from tabletop.scene.tweens import Script, Tween, pause, together
from tabletop.storage.saves import Seat
from tabletop.storage.settings import Settings
from tabletop.tables.intents import Intent
from tabletop.tables.table import Table

_SPEEDS = {"slow": 0.6, "normal": 1.0, "fast": 2.2, "instant": math.inf}
_ORDER_SPEED = 3.0  # there is nothing to follow in a quiet walk


class Director:
    def __init__(
        self, match: Match[Any], company: Company, table: Table[Any], settings: Settings,
        *, changed: Callable[[], None], moved: Callable[[], None],
    ) -> None:  # fmt: skip
        """It calls `moved` when the match has changed, and `changed` when what should be on show has."""
        self.match, self._company, self._table, self._settings = match, company, table, settings
        self._changed, self._moved = changed, moved
        self.journal = Journal([], company.may_read)
        self.journal.recall(match)
        self._bots = BotTurns(match, company, table, began_thinking=changed)
        self.thinking = self._bots.thinking
        self.beat: Beat[Any] | None = None  # the one being acted out
        self.line = ""  # what is being said of it
        self._sound = ""  # of the latest event to begin
        self.awaiting_throw = False
        self.pages: deque[Dialog] = deque()  # still to be read, and play waits for that
        # While a lesson runs, it gives the moves that are due, and the bots choose none.
        self.prompter: Callable[[], list[Move]] | None = None
        self._beats: deque[tuple[int, Beat[Any]]] = deque()
        self._tween: Tween | None = None
        self._fling: Vector2 | None = None
        self._peek_shown = False
        self._by_bot = False
        self._by_order = False
        self._orders_wait = False  # the match has moved since they were last asked
        self._gestures_began: list[int] = []  # lengths of the history
        self.reshow()

    @property
    def is_acting(self) -> bool:
        return self._tween is not None

    @property
    def is_narrating(self) -> bool:
        """Whether what is being acted out is there to be watched, as dice always are."""
        return self.beat is not None and (bool(self.beat.event.faces) or self._table.is_narrated(self.beat))

    @property
    def is_following_orders(self) -> bool:
        return self._by_order and bool(self._table.orders.words)

    @property
    def bot_must_decide(self) -> bool:
        return self._bots.must_decide

    def reshow(self) -> None:
        self.beat, self.line = None, ""
        self._tween = self._show_at_rest()

    def follow_peek(self) -> None:
        """Events are acted out for all to see, so the end of a peek need not cut them short."""
        if self._peek_shown or self._company.peeking is not None:
            self.skip()
            self._show_at_rest().finish()

    def reseat(self, seats: Sequence[Seat]) -> None:
        """The screen turns to the new company's view at once, so that nothing of the old one lingers."""
        self.skip()
        self.thinking.cancel()
        self._table.orders.halt()
        self._company.reseat(seats)
        self._peek_shown = False
        self._bots.start_over(may_interrupt=True)
        self._show(self._company.viewer, at_once=True)

    def _show_at_rest(self) -> Tween:
        """A hand is turned up and down at once, so that none of it lingers when the others look back."""
        peeking, was_peeking = self._company.peeking, self._peek_shown
        self._peek_shown = peeking is not None
        viewer = self._company.viewer if peeking is None else peeking
        return self._show(viewer, at_once=was_peeking or self._peek_shown)

    def _show(self, viewer: int | None, *, at_once: bool) -> Tween:
        self._table.viewer, self._table.people = viewer, self._company.people
        tween = self._table.show(self.match.view(viewer))
        if at_once:
            tween.finish()
            self._table.camera.forget_picture()
        return together() if at_once else tween

    # Moves

    def commit(self, intent: Intent) -> None:
        decision = self.match.decision
        if decision and not decision.picking:  # a selection belongs to the gesture that opened it
            self._gestures_began.append(len(self.match.history))
        if intent.order:
            intent.order()
        self._by_order = intent.order is not None
        self._play(intent.moves(self.match), by_bot=False)

    def play_in_passing(self, move: Move) -> Tween:
        """Make a move at once, under a piece that stays in the hand. Only its dice are left to act out."""
        self.thinking.cancel()
        beats = self.match.watch(move, self._company.viewer)
        self._gestures_began = [len(self.match.history)]
        for beat in beats:
            self.journal.note(len(self.match.history), beat.event)
        self._show_at_rest().finish()
        return Script(self._table.tray.roll(beat.event.faces) for beat in beats if beat.event.faces)

    def _play(self, moves: Iterator[Move], *, by_bot: bool) -> None:
        """Events are acted out as everyone may see them, even if someone is peeking."""
        self.thinking.cancel()
        viewer = self._company.viewer
        if self._peek_shown:
            self._show(viewer, at_once=True)
            self._peek_shown = False
        self._table.viewer = viewer
        for move in moves:
            beats = self.match.watch(move, viewer)
            self._beats.extend((len(self.match.history), beat) for beat in beats)
        self._by_bot = by_bot
        self._bots.start_over(may_interrupt=True)
        self._orders_wait = bool(self._table.orders.words)
        self._moved()
        self._next()
        self._changed()

    def undo_refusal(self) -> Refusal | None:
        return self.match.undo_refusal(len(self.match.history) - self._undo_goal())

    def undo(self) -> None:
        """Take back a person's whole gesture, and any bot moves since."""
        self.skip()
        self.thinking.cancel()
        self._table.orders.halt()
        goal = self._undo_goal()
        while len(self.match.history) > goal:
            self.match.undo()
        self._gestures_began = [began for began in self._gestures_began if began < goal]
        self.journal.forget_after(goal)
        self._by_bot = False
        self._bots.start_over(may_interrupt=False)
        self._moved()
        self.reshow()
        self._changed()

    def _undo_goal(self) -> int:
        """A save does not say where gestures began, so after loading, each of a person's actions is one."""
        if self._gestures_began:
            return self._gestures_began[-1]
        for back, step in enumerate(reversed(self.match.trail.steps), 1):
            if (
                isinstance(step, Move)
                and step.seat in self._company.people
                and step.verb not in (PICK, CONFIRM, CANCEL)
            ):
                return len(self.match.history) - back
        return -1

    # Time

    def update(self, dt: float, *, bots_wait: bool) -> None:
        if self._tween:
            self._act(dt * self._speed() if dt else 0)
        elif (decision := self.match.decision) and not bots_wait:
            self._bots.wait(dt)
            if not self._follow_orders() and (moves := self._bots_moves(decision)):
                self._play(iter(moves), by_bot=True)

    def _bots_moves(self, decision: Decision) -> list[Move]:
        speed = _SPEEDS[self._settings.pace]
        if self.prompter:
            return self.prompter() if self._bots.have_paused(speed) else []
        return self._bots.next_moves(decision, speed)

    @property
    def has_work(self) -> bool:
        waiting_bots = bool(self.prompter()) if self.prompter else self._bots.have_work
        return not self.awaiting_throw if self._tween else waiting_bots or self._orders_wait

    def take_sound(self) -> str:
        """One a frame, so that events which pass in an instant make no din."""
        sound, self._sound = self._sound, ""
        return sound

    def throw(self, fling: Vector2 | None = None) -> None:
        self.awaiting_throw, self._fling = False, fling
        self._changed()

    def finish_step(self) -> None:
        if self._tween:
            self.awaiting_throw = False
            self._tween.finish()
            self._sound = ""
            self._act(0)

    def catch_up(self) -> None:
        """Finish what merely moves, and stop at anything that is there to be watched."""
        while self._tween and not self.is_narrating:
            self.finish_step()

    def skip(self) -> None:
        while self._tween:
            self.finish_step()
        self._sound = ""

    def _speed(self) -> float:
        if self.is_following_orders:
            return _ORDER_SPEED * _SPEEDS[self._settings.pace]
        speed = _SPEEDS[self._settings.pace] if self._by_bot or self.is_narrating else 1
        thrown_by_hand = self.beat and self.beat.event.faces and self._throws_by_hand(self.beat)
        return min(speed, _SPEEDS["fast"]) if thrown_by_hand else speed

    def _act(self, dt: float) -> None:
        while self._tween and not self.awaiting_throw and self._tween.advance(dt) is not None:
            self._next()
            self._changed()
            if self.pages:
                return
            dt = math.inf if self._speed() == math.inf else 0

    def _next(self) -> None:
        """Go on to the next event; after the last, settle on the match's own view."""
        if self._beats:
            number, self.beat = self._beats.popleft()
            self._tween = Script(self._perform(number, self.beat))
            if self.beat.event.faces:
                self._table.tray.lay_out(self.beat.event.faces)
                self.line = self._table.stakes(self.beat.event) or self.line
                self.awaiting_throw, self._fling = self._throws_by_hand(self.beat), None
        elif self.beat or self._tween is None:
            self.reshow()
        else:
            self._tween = None

    def _perform(self, number: int, beat: Beat[Any]) -> Iterator[Tween]:
        if beat.event.faces:
            yield self._table.tray.roll(beat.event.faces, self._fling)
        self.journal.note(number, beat.event)
        self.line = self._table.line_of(beat.event) or self.line
        if beat.event.is_seen_by(None):  # the whole room hears
            self._sound = self._table.sound_of(beat.event) or self._sound
        self._changed()
        yield self._table.perform(beat)
        if self._company.people and (page := self._table.page_for(beat)):
            self.pages.append(page)
        if self._by_bot and not self._table.is_narrated(beat):
            yield pause(0.1)

    def _throws_by_hand(self, beat: Beat[Any]) -> bool:
        return not self._settings.throw_dice_for_me and self._table.thrower(beat) in self._company.people

    def _follow_orders(self) -> bool:
        """Their moves go through the gate like any other, and one that it would refuse ends them."""
        decision, orders = self.match.decision, self._table.orders
        if not (decision and self._orders_wait):
            return False
        move = None if self.bot_must_decide else orders.next_move(decision)
        self._orders_wait, self._by_order = False, move is not None
        if move and not self.match.refusal(move):
            self._play(iter([move]), by_bot=False)
            return True
        if move:
            orders.halt()
        self._changed()
        return False
