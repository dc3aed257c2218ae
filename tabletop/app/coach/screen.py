"""A match with a coach, who holds it to the lesson until that is over or left."""

from itertools import takewhile
from pathlib import Path

from tabletop.app.coach.bubble import ONWARD, Remark
from tabletop.app.coach.easel import Easel
from tabletop.app.coach.lesson import PUPIL, Course
from tabletop.app.match.screen import MatchScreen
from tabletop.app.shell import Shell
from tabletop.rules.moves import CONCEDE, IllegalMove, Move
from tabletop.rules.picking import CONFIRM, PICK
from tabletop.storage.saves import Seat, Sitting
from tabletop.tables.intents import Intent
from tabletop.tables.stops import piece_key, target_key
from tabletop.tables.ways import Drag, Press, Way, rest_of

_NOT_YET = "Not that just yet. Follow the arrow, or leave the lesson to play freely."
_READ_FIRST = "Not that just yet. Press Next, or leave the lesson to play freely."
_ASTRAY = "This game has gone its own way, so the lesson ends here. **Rules**, in the menu, has the rest."
_TRAY = "the dice tray"


class CoachedScreen(MatchScreen):
    def __init__(self, shell: Shell, sitting: Sitting, opened_from: Path | None = None) -> None:
        self.course = Course(sitting.match)
        self._is_ready = False
        super().__init__(shell, sitting, opened_from)
        self.easel = self.page.add(Easel(self.page, self.table))
        self.page.add(self.table.air)  # a carried piece is not in the dusk
        self.table.tray.key = _TRAY
        self._is_kept = True
        self._is_released = False  # Next has been pressed on a step that the others play
        self._has_strayed = False  # the pupil has tried something else at this step
        self._own: list[Move] = []  # what the pupil is to do next
        self._due: list[Move] = []  # or what is to be done for the others
        self._led_to = ""  # where the focus was last put
        self._is_ready, self.director.prompter = True, lambda: self._due
        self._moment_changed()

    @property
    def is_coaching(self) -> bool:
        return self._is_ready and self.sitting.lesson_step is not None

    @property
    def step(self) -> int:
        return self.sitting.lesson_step or 0

    # Going through the lesson

    def _moved(self) -> None:
        self._is_released = self._has_strayed = False
        super()._moved()

    def _moment_changed(self) -> None:
        super()._moment_changed()
        self._take_stock()

    def _take_stock(self) -> None:
        if not self.is_coaching:
            return
        course, self._own, self._due, self._led_to = self.course, [], [], ""
        self._is_kept = course.is_kept
        if self.match.outcome:
            self.leave_lesson()
            return
        self.sitting.lesson_step = course.step_near(self.step)
        way = None
        if self._is_kept and not self.director.is_acting and (left := course.left_in(self.step)):
            is_begun, way = course.is_begun(self.step), course.steps[self.step].way
            if left[0].seat == PUPIL and not (way and is_begun):
                self._own = list(takewhile(lambda move: move.seat == PUPIL, left))
            elif is_begun or self._is_released:
                self._due = [left[0], *takewhile(lambda move: move.verb in (PICK, CONFIRM), left[1:])]
        self.usher.show((way or self._own) if self._own else ())
        if self._is_kept and not self.director.is_acting and not self._own:
            for node in self.easel.subjects(course.steps[self.step].look):
                node.reveal(node.screen_rect())

    def _go_on(self) -> None:
        self._has_strayed = False
        if self._own:
            self._commit_moves(self._own)
        elif self.course.steps[self.step].moves:
            self._is_released = True
        else:
            self.sitting.lesson_step = self.step + 1
            self._saving.save()
        self._moment_changed()

    def leave_lesson(self) -> None:
        self.sitting.lesson_step = self.director.prompter = None
        self.usher.hide()
        self.easel.show(None, [])
        self._saving.save()
        if self.match.game.name not in self.shell.settings.lessons_played:
            self.shell.settings.lessons_played.append(self.match.game.name)
            self.shell.settings_changed()
        self.focus = self._first_focus()

    def toggle_hint(self) -> None:
        """Other advice would only be refused, so the way is shown again."""
        if self.is_coaching:
            self.usher.ghost.show(None, self.page)
            self._take_stock()
        else:
            super().toggle_hint()

    # Holding the pupil to it

    def commit(self, intent: Intent) -> None:
        """Another route to the same place is taken to mean the lesson's own."""
        self.director.skip()
        way = self.usher.ghost.way
        if self.is_coaching and isinstance(way, Drag) and not (intent.order or self._follows_lesson(intent)):
            meant = self._gestures().legal(way.piece, way.target)
            ends_alike = meant and meant.route and meant.route[-1:] == intent.route[-1:]
            if meant and ends_alike and meant.first.piece == intent.first.piece:
                intent = meant
        super().commit(intent)

    def allows(self, intent: Intent) -> bool:
        if not super().allows(intent):
            return False
        if self.is_coaching and not self._follows_lesson(intent):
            self._has_strayed = True
            self.speaker.play("refusal")
            self.director.reshow()  # a piece that was dropped goes back
            self._moment_changed()
            return False
        return True

    def _reseat(self, seats: list[Seat]) -> None:
        if self.is_coaching and seats != self.sitting.seats:
            self.leave_lesson()
        super()._reseat(seats)

    def lifted(self, piece: str) -> None:
        decision = self.match.decision
        move = self.table.lifting_move(decision, piece) if decision else None
        if not self.is_coaching or (move and self._follows_lesson(Intent(move))):
            super().lifted(piece)
            self._take_stock()

    def _follows_lesson(self, intent: Intent) -> bool:
        if intent.first.verb == CONCEDE or not self._is_kept:
            return True
        if intent.order:
            way = self.course.steps[self.step].way
            meant = self._gestures().legal(way.piece, way.target) if isinstance(way, Drag) else intent
            if not (way and meant and (meant.label, meant.route) == (intent.label, intent.route)):
                return False
        rehearsal = self.match.copy()
        try:
            for move in intent.moves(rehearsal):
                rehearsal.play(move)
        except IllegalMove:
            return False
        return rest_of(self.course.ahead(), rehearsal.history[len(self.match.history) :]) is not None

    def _commit_moves(self, moves: list[Move]) -> None:
        self.director.commit(Intent(moves[0], then=lambda match: iter(moves[1:])))

    # What shows

    def update(self, dt: float) -> None:
        super().update(dt)
        if not self.is_coaching:
            return
        remark = None if self.dialogs else self._remark()
        is_shifting = self.table.camera.is_moving or self.hand.is_dragging
        if remark != self.easel.remark or not is_shifting:  # a spotlight is too slow to redraw on every frame
            self.easel.show(remark, self.usher.ghost.rects if remark else [])
        self._lead_focus(remark)

    def text_resized(self) -> None:
        super().text_resized()
        self.easel.show(None, [])

    def _remark(self) -> Remark | None:
        director, steps = self.director, self.course.steps
        leave = ("Leave the lesson", self.leave_lesson)
        if not self._is_kept:
            play_on = ("Play on", self.leave_lesson)
            return None if director.is_acting else Remark("Your first game", 1, _ASTRAY, onward=play_on)
        is_waiting = director.is_acting or bool(self._due)
        index = self.course.step_of_last_move() if director.is_acting else self.step
        step, heading, part = steps[index], f"Step {index + 1} of {len(steps)}", (index + 1) / len(steps)
        if director.awaiting_throw:
            how = f"press {self._confirm_key}" if self.by_keys else "click them, or flick them"
            words = f"{step.meanwhile} **Throw the dice**: {how}.".lstrip()
            return Remark(heading, part, words, look=(_TRAY,), leave=leave, dims=False)
        if is_waiting:
            return Remark(heading, part, step.meanwhile, leave=leave, dims=False) if step.meanwhile else None
        if index == len(steps) - 1:
            return Remark(heading, part, step.words, look=step.look, onward=("Play on", self.leave_lesson))
        onward = ("Next", self._go_on)
        aside = _READ_FIRST if self._has_strayed else ""
        if self._own:
            is_lost = self._has_strayed or not self.usher.ghost.rects
            aside = _NOT_YET if self._has_strayed else self._key_words(self.usher.ghost.way)
            return Remark(
                heading, part, step.words, aside, step.look,
                ("Do it for me", self._go_on) if is_lost else None, leave, dims=not self.refusal,
            )  # fmt: skip
        return Remark(heading, part, step.words, aside, step.look, onward, leave, dims=not self.refusal)

    @property
    def _confirm_key(self) -> str:
        return "A" if self.by_pad else "Enter"

    def _key_words(self, way: Way | None) -> str:
        if not (self.by_keys and way):
            return ""
        key = self._confirm_key
        return (
            f"{key} picks it up, and {key} puts it down."
            if isinstance(way, Drag) and way.target
            else f"Press {key}."
        )

    def _lead_focus(self, remark: Remark | None) -> None:
        """Enter alone follows the lesson. The focus is moved only when the goal does, so it may wander."""
        way, goal = self.usher.ghost.way, ONWARD if remark and remark.onward else ""
        if isinstance(way, Press):
            goal = way.key
        elif way and self.usher.ghost.rects:
            goal = target_key(way.target) if self.hand.held == way.piece else piece_key(way.piece)
        if goal and goal != self._led_to:
            self.focus = goal
            self.hand_changed()
        self._led_to = goal

    def wants_tips(self) -> bool:
        """A tip that nobody asked for would cover the coach's words."""
        is_led = self.is_coaching and self.by_keys and self.focus == self._led_to
        return super().wants_tips() and not is_led
