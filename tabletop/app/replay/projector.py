"""Puts any moment of a reel on a real table, and acts out the moves from there."""

from collections.abc import Callable, Iterator
from typing import Any

from tabletop.app.match.company import Company
from tabletop.app.match.journal import Journal
from tabletop.app.replay.reel import Reel
from tabletop.rules.events import Beat
from tabletop.rules.moves import parse_move
from tabletop.scene.sound import Speaker
from tabletop.scene.tweens import Script, Tween, pause
from tabletop.storage.saves import Sitting
from tabletop.tables import TITLES
from tabletop.tables.table import Table

SPEEDS = (1, 2, 4, 8)
_BETWEEN_MOVES = 0.35


class Projector:
    def __init__(self, sitting: Sitting, reel: Reel, speaker: Speaker, changed: Callable[[], None]) -> None:
        self.reel, self._speaker, self._changed = reel, speaker, changed
        self._game, self._is_over = sitting.match.game, sitting.match.outcome is not None
        company = Company(sitting)
        self.names, self._people = company.names, company.people
        own = company.people if company.is_one_person else []
        # Whose view may be shown. Until the game is over, that is only what its own screen would show.
        self.choice_of_eyes: list[int | None] = list(own) or [None]
        if self._is_over:
            others = (None, *company.people, *company.bot_seats)
            self.choice_of_eyes += [eyes for eyes in others if eyes not in self.choice_of_eyes]
        self.eyes = self.choice_of_eyes[0]
        self.speed, self.is_playing = SPEEDS[0], False
        self._tween: Tween | None = None
        self._sound = ""
        self.table = self._new_table()
        self.seek(0)

    @property
    def moment(self) -> int:
        return len(self.match.history)

    @property
    def is_acting(self) -> bool:
        return self._tween is not None

    @property
    def viewer(self) -> int | None:
        is_theirs = self._is_over or self.eyes is None or self.moment >= self.reel.seated_since[self.eyes]
        return self.eyes if is_theirs else None

    def seek(self, moment: int) -> None:
        """On a new table, as one is made to go forward only, and may remember what it has shown."""
        self.match = self.reel.match_at(max(0, min(len(self.reel), moment)))
        self.journal = Journal(self.reel.events_by(self.moment), lambda event: event.is_seen_by(self.viewer))
        self.line, self._tween = "", None
        before, self.table = self.table.camera, self._new_table()
        self._show().finish()
        camera = self.table.camera
        if before.zoom > 1 and camera.zoom == 1:  # the player had zoomed in
            camera.look_at(before.middle, before.zoom)
        camera.settle()
        self._changed()

    def step(self) -> None:
        """Act out the next move, cutting short the one before."""
        if self._tween:
            self._tween.finish()
        self._tween, self._sound = None, ""
        if self.moment == len(self.reel):
            self.is_playing = False
        else:
            move = parse_move(
                self.reel.history[self.moment], self.match.decision.seat if self.match.decision else 0
            )
            assert move is not None
            self._tween = Script(self._perform(self.match.watch(move, self.viewer)))
        self._changed()

    def next_eyes(self) -> None:
        choice = self.choice_of_eyes
        self.eyes = choice[(choice.index(self.eyes) + 1) % len(choice)]
        self.seek(self.moment)

    def next_speed(self) -> None:
        self.speed = SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]
        self._changed()

    def update(self, dt: float) -> None:
        if self._tween and self._tween.advance(dt * self.speed) is not None:
            self._tween = None
            self._changed()
        self._speaker.play(self._sound)
        self._sound = ""
        if self.is_playing and not self._tween:
            self.step()
        self.table.camera.update(dt)

    def _new_table(self) -> Table[Any]:
        table = TITLES[self._game.name].table(self._game, self.names, self._speaker)
        table.people = self._people
        return table

    def _show(self) -> Tween:
        self.table.viewer = self.viewer
        return self.table.show(self.match.view(self.viewer))

    def _perform(self, beats: list[Beat[Any]]) -> Iterator[Tween]:
        table = self.table
        for beat in beats:
            event = beat.event
            if event.faces:
                table.tray.lay_out(event.faces)
                yield table.tray.roll(event.faces)
            self.journal.note(self.moment, event)
            self.line, self._sound = table.line_of(event) or self.line, table.sound_of(event)
            self._changed()
            yield table.perform(beat)
        yield self._show()
        if beats:
            yield pause(_BETWEEN_MOVES)
