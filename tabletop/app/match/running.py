"""A match on the screen: it joins the table, the hand, the director and the controls."""

from functools import partial
from pathlib import Path

from pygame import Vector2

from tabletop.app.match import hud, pausing
from tabletop.app.match.company import Company
from tabletop.app.match.controls import Controls, first_focus
from tabletop.app.match.dialogs import Log
from tabletop.app.match.director import Director
from tabletop.app.match.double_clicks import DoubleClicks
from tabletop.app.match.hinting import Hinting
from tabletop.app.match.peeking import Peeking
from tabletop.app.match.saving import Saving
from tabletop.app.match.seating import ScreenSeating
from tabletop.app.match.usher import Usher
from tabletop.app.rulebook import Rulebook
from tabletop.app.shell import Shell
from tabletop.rules.moves import Move, Refusal
from tabletop.scene.dialog import message
from tabletop.scene.node import Node
from tabletop.scene.screen import Screen
from tabletop.scene.theme import LAMP
from tabletop.scene.tweens import Tween, together
from tabletop.storage.saves import Seat, Sitting
from tabletop.storage.settings import Pace
from tabletop.tables import TITLES
from tabletop.tables.gestures import Gestures
from tabletop.tables.hand import Hand
from tabletop.tables.intents import Intent
from tabletop.tables.picker import Picker
from tabletop.tables.stops import piece_key

_REFUSAL_STAYS = 8.0


class RunningMatch(Screen):
    """All that can be done in a match. `MatchScreen` says which press or key does it."""

    def __init__(
        self, shell: Shell, sitting: Sitting, opened_from: Path | None = None, *, saving: bool = True
    ) -> None:
        super().__init__()
        self.shell, self.sitting, self.match = shell, sitting, sitting.match
        game, self.company = sitting.match.game, Company(sitting)
        self.ambience, self.rulebook = game.name, partial(Rulebook, game)
        self._peeks = Peeking(self.company, self._peek_changed)
        self.seating = ScreenSeating(
            self.company,
            self._peeks,
            self.commit,
            self.allows,
            self.open,
            self.renew_gestures,
            self._change_seat,
            lambda: bool(self.hand.held or self.hand.gestures.only),
        )
        self.table = self.page.add(TITLES[game.name].table(game, self.company.names, shell.speaker))
        self._overlay = self.page.add(Node())
        self.page.add(self.table.air)
        self.refusal: Refusal | None = None
        self._refused_for = 0.0
        self.picker: Picker | None = None
        self._stops: list[Node] | None = None
        self._passing: Tween = together()  # dice that a lifted piece has set rolling
        self._stale, self._has_waited = True, False
        self._last_view: object = None
        self._ending_shown = False
        self._clicks = DoubleClicks()
        self.director = Director(
            self.match,
            self.company,
            self.table,
            shell.settings,
            changed=self._moment_changed,
            moved=self._moved,
        )
        self.hand = Hand(self.table, self, self._gestures())
        self.usher = Usher(self)
        self.hints = Hinting(self.director, self.company, self.table, self.usher)
        self.page.add(self.hints.note)
        if sitting.notice:
            self.open(message("About this save", sitting.notice))
        elif saving and self.company.people and not self.match.history and (opening := self.table.opening()):
            self.open(opening)
        self._saving = Saving(shell.scribe if saving else None, sitting, opened_from)
        self._moment_changed()

    # What the director, the hand and the controls report

    def _moved(self) -> None:
        self.refusal, self._ending_shown = None, False
        self.usher.hide()
        self.hints.close()
        if self.company.peeking is not None:
            self._drop_everything()
        decision = self.match.decision
        choosing_on = decision and decision.seat == self.company.peeking and self.table.is_private(decision)
        if not (self._peeks.is_held or choosing_on):
            self.company.peeking = None
        self._saving.moved()

    def _peek_changed(self) -> None:
        """Nothing that was done under one pair of eyes may stay on the screen for another."""
        self._drop_everything()
        self.refusal = None
        self.director.follow_peek()
        self.hints.look_again()
        self._moment_changed()

    def _drop_everything(self) -> None:
        """At once, as a card that flew back to the hand would show its face on the way."""
        self.hand.let_go()
        self.finish_animations()

    def _change_seat(self, move: Move, bot: bool) -> None:
        if refusal := self.match.refusal(move):
            self.refuse(refusal)
            return
        if move.seat in self.match.empty_seats():
            self.company.seat_newcomer(move.seat, bot=bot)
        self.director.skip()
        self.director.commit(Intent(move))

    def _reseat(self, seats: list[Seat]) -> None:
        self.hints.close()
        self.director.reseat(seats)
        self._saving.save()
        self._peek_changed()

    def _moment_changed(self) -> None:
        self.hand.begin(self._gestures())
        decision, self.picker = self.match.decision, None
        self.table.tray.glow = LAMP if self.director.awaiting_throw else None
        if self.director.awaiting_throw and not self.dialogs:
            self.focus = ""  # so that Enter throws, whichever button it pressed last
        if not self.director.is_acting:
            if decision and decision.picking and not self.director.bot_must_decide:
                self.picker = Picker(decision, self.table, self, self.hand_changed)
            if not self.dialogs:
                self.focus = self._first_focus()
        self.hand_changed()

    def _first_focus(self) -> str:
        decision = None if self.director.bot_must_decide else self.match.decision
        return first_focus(self.table, decision) if decision else ""

    def _gestures(self, only: str = "") -> Gestures:
        return Gestures(self.match, self.table, self.company.people, only)

    def hand_changed(self) -> None:
        self._stale, self._stops = True, None

    def commit(self, intent: Intent) -> None:
        self.director.skip()
        if self.allows(intent):
            self._passing.finish()
            self._clicks.moved()
            self.director.commit(intent)

    def lifted(self, piece: str) -> None:
        decision = self.match.decision
        move = self.table.lifting_move(decision, piece) if decision else None
        if move and not (self.hand.gestures.only or self.hand.gestures.refusal(Intent(move))):
            self._passing = self.director.play_in_passing(move)
            self.animate(self._passing)
            self._saving.save()
            self.usher.hide()
            self.hints.close()
            self.renew_gestures()

    def halt(self) -> None:
        self.table.orders.halt()
        self.director.skip()
        self.hand_changed()

    def allows(self, intent: Intent) -> bool:
        if refusal := self._gestures().last_word(intent):
            self.refuse(refusal)
        return refusal is None

    def refuse(self, refusal: Refusal) -> None:
        self.refusal, self._refused_for = refusal, 0
        self.speaker.play("refusal")
        self.hand_changed()

    def _dismiss_refusal(self) -> None:
        if self.refusal:
            self.refusal = None
            self.hand_changed()

    def toggle_pick(self, name: str) -> None:
        if self.picker:
            self.picker.toggle_name(name)

    def narrow(self, verb: str) -> None:
        self.hand.begin(self._gestures(verb))
        self.hand_changed()
        if verb and (pieces := self.hand.stops()):
            self.focus = pieces[0].key
            if len(pieces) == 1:
                self.confirm(pieces[0])

    def renew_gestures(self) -> None:
        self.hand.gestures = self._gestures(self.hand.gestures.only)
        self.hand_changed()

    def answer(self, intent: Intent) -> None:
        if self._clicks.may_answer(intent.first):
            self.commit(intent)

    def end_turn(self) -> None:
        is_meant = self._clicks.may_end_turn()
        self.director.catch_up()
        if self.director.is_narrating:
            self._hurry()
        elif self.match.decision and is_meant:
            self.commit(Intent(self.table.end_turn(self.match.decision)))

    def set_pace(self, pace: Pace) -> None:
        """The switch appears where the actions were, and a double click on one must not press it."""
        if not self._clicks.has_just_moved:
            self.shell.settings.pace = pace
            self.shell.settings_changed()
            self.hand_changed()

    def _hurry(self) -> None:
        self.director.throw() if self.director.awaiting_throw else self.director.finish_step()

    def undo(self) -> None:
        if refusal := self.director.undo_refusal():
            self.refuse(refusal)
        else:
            self.director.undo()

    def toggle_lens(self) -> None:
        self.director.catch_up()
        self.table.lens_on = not self.table.lens_on
        if not self.director.is_acting:
            self.table.show(self.table.view).finish()
        self.hand_changed()

    def toggle_hint(self) -> None:
        self.director.skip()
        if self.hints.is_open:
            self.hints.close()
        elif refusal := self.hints.refusal():
            self.refuse(refusal)
        else:
            self._dismiss_refusal()
            self.hints.ask()

    def open_log(self) -> None:
        self.open(Log(self.director.journal.events, self._open_rule))

    def open_rules(self) -> None:
        if self.refusal or not self.look_up():
            self._open_rule(self.refusal.rule if self.refusal else "")

    def _open_rule(self, rule: str) -> None:
        self.open(Rulebook(self.match.game, rule))

    def pause(self) -> None:
        self.open(pausing.pause_menu(self.shell, self.sitting, self.table, self.commit, self._reseat))

    def put_away(self) -> None:
        self.hints.close()
        self.director.thinking.stop()

    # Time

    @property
    def is_busy(self) -> bool:
        stirring = self.director.has_work and (self.director.is_acting or not self._bots_wait())
        stirring = stirring or bool(self.director.pages)
        creeping = self.hand.is_carrying and bool(self.table.camera.creeping(self.pointer))
        timing = self.table.is_busy or creeping or self._peeks.may_be_a_tap or self._clicks.is_timing
        timing = timing or self.usher.ghost.is_moving or self.hints.is_waiting or self._has_waited
        return (
            super().is_busy or timing or self.director.journal.is_recalling or (stirring and not self.dialogs)
        )

    def update(self, dt: float) -> None:
        was_acting = self.director.is_acting
        self._clicks.update(dt)
        self._peeks.update(dt)
        if (journal := self.director.journal).is_recalling:
            journal.recall_more()
            self._stale = self._stale or not journal.is_recalling
        if not (self.dialogs or self.director.pages):
            self.director.update(dt, bots_wait=self._bots_wait())
            self.speaker.play(self.director.take_sound())
        if self.director.pages and not self.dialogs:
            self.open(self.director.pages.popleft())
        if self.hand.is_carrying and (speed := self.table.camera.creeping(self.pointer)):
            self.table.camera.pan(speed * dt)
            self.point(self.pointer)
        self.table.update(dt)
        if self.match.outcome and not (self.director.is_acting or self._ending_shown or self.dialogs):
            self._ending_shown = True
            self.open(pausing.ending(self.shell, self.sitting, self.table))
        self.hints.update()
        self._refresh_when_free(was_acting)
        self.usher.update(dt)
        self.hints.keep_clear(self._overlay)
        super().update(dt)
        self._show_aim()

    def rest(self, seconds: float) -> None:
        self._refused_for += seconds
        if self._refused_for > _REFUSAL_STAYS and not self.dialogs:
            self._dismiss_refusal()

    def _bots_wait(self) -> bool:
        """Bots hold back while a person is reaching for something."""
        if self.hand.is_engaged or self.company.peeking is not None:
            return True
        if self.director.is_acting or not self.director.bot_must_decide:
            return False
        if self.by_keys:
            return self.focus.startswith(piece_key(""))
        node = self.control_at(self.pointer)
        return bool(node and node.piece and self.hand.gestures.any_intent(node.piece))

    def _refresh_when_free(self, was_acting: bool) -> None:
        """A frame in which an event changes the table is full, so the controls wait for the next."""
        is_full = was_acting and self.table.view is not self._last_view
        self._last_view = self.table.view
        self._has_waited = self.is_hurried and is_full and not self._has_waited
        if not self._has_waited:
            self.refresh()

    def refresh(self) -> None:
        if not self._stale:
            return
        self._stale = False
        self.forget_tip()
        self.table.fan.visible = not (self.picker or self.table.covers_log)
        self._overlay.clear()
        self._overlay.add(Controls(self))
        self.hints.note.visible = not self.refusal
        if self.refusal:
            top = Vector2(self.table.camera.screen_rect().midtop) + (0, 52)
            self._overlay.add(hud.refusal_note(self.refusal, top, self.open_rules))
        self.hand.dim() if self.director.is_acting else self.hand.highlight()
        self.usher.look_again()

    def _show_aim(self) -> None:
        if self.director.is_acting or self.dialogs:
            return
        if self.by_keys:
            self.hand.aim_at_stop(self.focus)
        if (aimed := self.hand.aimed) and aimed[1].label:
            self.notes.add(hud.aim_label(aimed[1].label, self.hand.aimed_rect(self.pointer)))

    def wants_tips(self) -> bool:
        return super().wants_tips() and (bool(self.dialogs) or not (self.hand.is_engaged or self.hand.aimed))
