"""Runs a match in time: plays moves, acts out their events one by one, and lets the bots take their turns."""

import math
from collections import deque
from collections.abc import Callable, Iterator
from typing import Any

from pygame import Vector2

from tabletop.app.match.journal import Journal
from tabletop.bots import BOTS, bot_named
from tabletop.rules.events import Beat
from tabletop.rules.moves import Move, Refusal
from tabletop.rules.picking import CANCEL, CONFIRM, PICK
from tabletop.scene.tweens import Script, Tween, pause
from tabletop.storage.saves import Sitting
from tabletop.storage.settings import Settings
from tabletop.tables.intents import Intent
from tabletop.tables.table import Table

_SPEEDS = {"slow": 0.6, "normal": 1.0, "fast": 2.2, "instant": math.inf}
_BOT_PAUSE = 0.5
_SHORTEST_BOT_PAUSE = 0.15  # always time for a person to reach for a perk


class Director:
    def __init__(
        self, sitting: Sitting, table: Table[Any], settings: Settings,
        *, changed: Callable[[], None], moved: Callable[[], None],
    ) -> None:  # fmt: skip
        """It calls `moved` when the match has changed, and `changed` when what should be on show has."""
        self.match, self._table, self._settings = sitting.match, table, settings
        self._changed, self._moved = changed, moved
        seed = (self.match.origin.seed or 0) + len(self.match.history)
        self._bots = {
            index: bot_named(seat.bot if seat.bot in BOTS else "steady", ~(seed + index))
            for index, seat in enumerate(sitting.seats)
            if seat.bot
        }
        self.people = [index for index in range(len(sitting.seats)) if index not in self._bots]
        self.viewer = self.people[0] if len(self.people) == 1 else None
        self.journal = Journal(self.match, self.viewer)
        self.beat: Beat[Any] | None = None  # the one being acted out
        self.line = ""  # what is being said of it
        self.awaiting_throw = False
        self._beats: deque[tuple[int, Beat[Any]]] = deque()
        self._tween: Tween | None = None
        self._fling: Vector2 | None = None
        self._by_bot = False
        self._bot_wait = 0.0
        self._bots_may_interrupt = False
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
    def bot_must_decide(self) -> bool:
        return self.match.decision is not None and self.match.decision.seat in self._bots

    def reshow(self) -> None:
        self.beat, self.line = None, ""
        self._tween = self._table.show(self.match.view(self.viewer))

    # Moves

    def commit(self, intent: Intent) -> None:
        decision = self.match.decision
        if decision and not decision.picking:  # a selection belongs to the gesture that opened it
            self._gestures_began.append(len(self.match.history))
        self._play(intent.moves(self.match), by_bot=False)

    def _play(self, moves: Iterator[Move], *, by_bot: bool) -> None:
        for move in moves:
            beats = self.match.watch(move, self.viewer)
            self._beats.extend((len(self.match.history), beat) for beat in beats)
        self._by_bot, self._bot_wait, self._bots_may_interrupt = by_bot, 0, True
        self._moved()
        self._next()
        self._changed()

    def undo_refusal(self) -> Refusal | None:
        return self.match.undo_refusal(len(self.match.history) - self._undo_goal())

    def undo(self) -> None:
        """Take back a person's whole gesture, and any bot moves since."""
        self.skip()
        goal = self._undo_goal()
        while len(self.match.history) > goal:
            self.match.undo()
        self._gestures_began = [began for began in self._gestures_began if began < goal]
        self.journal.forget_after(goal)
        self._bot_wait, self._bots_may_interrupt, self._by_bot = 0, False, False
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
                and step.seat in self.people
                and step.verb not in (PICK, CONFIRM, CANCEL)
            ):
                return len(self.match.history) - back
        return -1

    # Time

    def update(self, dt: float, *, bots_wait: bool) -> None:
        if self._tween:
            self._act(dt * self._speed() if dt else 0)
        elif self.match.decision and not bots_wait:
            self._bot_wait += dt
            self._let_bots_play()

    @property
    def has_work(self) -> bool:
        waiting_bots = self.bot_must_decide or (self._bots_may_interrupt and self.match.decision is not None)
        return not self.awaiting_throw if self._tween else waiting_bots

    def throw(self, fling: Vector2 | None = None) -> None:
        self.awaiting_throw, self._fling = False, fling
        self._changed()

    def finish_step(self) -> None:
        if self._tween:
            self.awaiting_throw = False
            self._tween.finish()
            self._act(0)

    def catch_up(self) -> None:
        """Finish what merely moves, and stop at anything that is there to be watched."""
        while self._tween and not self.is_narrating:
            self.finish_step()

    def skip(self) -> None:
        while self._tween:
            self.finish_step()

    def _speed(self) -> float:
        speed = _SPEEDS[self._settings.pace] if self._by_bot or self.is_narrating else 1
        thrown_by_hand = self.beat and self.beat.event.faces and self._throws_by_hand(self.beat)
        return min(speed, _SPEEDS["fast"]) if thrown_by_hand else speed

    def _act(self, dt: float) -> None:
        while self._tween and not self.awaiting_throw and self._tween.advance(dt) is not None:
            self._next()
            self._changed()
            dt = math.inf if self._speed() == math.inf else 0

    def _next(self) -> None:
        """Go on to the next event; after the last, settle on the match's own view."""
        if self._beats:
            number, self.beat = self._beats.popleft()
            self._tween = Script(self._perform(number, self.beat))
            if self.beat.event.faces:
                self._table.tray.lay_out(len(self.beat.event.faces))
                self.awaiting_throw, self._fling = self._throws_by_hand(self.beat), None
        elif self.beat or self._tween is None:
            self.reshow()
        else:
            self._tween = None

    def _perform(self, number: int, beat: Beat[Any]) -> Iterator[Tween]:
        if beat.event.faces:
            yield self._table.tray.roll(beat.event.faces, self._fling)
        self.journal.note(number, beat.event)
        self.line = beat.event.text or self.line
        self._changed()
        yield self._table.perform(beat)
        if self._by_bot and not self._table.is_narrated(beat):
            yield pause(0.1)

    def _throws_by_hand(self, beat: Beat[Any]) -> bool:
        return not self._settings.throw_dice_for_me and self._table.thrower(beat) in self.people

    # Bots

    def _let_bots_play(self) -> None:
        decision = self.match.decision
        assert decision is not None
        if self._bots_may_interrupt:
            self._bots_may_interrupt = False
            for seat, bot in self._bots.items():
                if seat != decision.seat and (aside := bot.choose_aside(self.match, seat)):
                    self._play(iter([aside]), by_bot=True)
                    return
        if self.bot_must_decide and self._bot_wait >= max(
            _SHORTEST_BOT_PAUSE, _BOT_PAUSE / _SPEEDS[self._settings.pace]
        ):
            self._play(self._bot_gesture(), by_bot=True)

    def _bot_gesture(self) -> Iterator[Move]:
        """One move, with the whole of any selection that it opens."""
        while (decision := self.match.decision) and decision.seat in self._bots:
            yield self._bots[decision.seat].choose(self.match)
            after = self.match.decision
            if not (after and after.picking and not self._beats):
                return
