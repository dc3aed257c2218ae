"""The screen of a replay: what the pointer, the keys and a pad do."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Vector2

from tabletop.app.match.dialogs import Log
from tabletop.app.replay.controls import PLAY, Controls, track_of
from tabletop.app.replay.projector import Projector
from tabletop.app.replay.reel import Reel
from tabletop.app.rulebook import Rulebook
from tabletop.app.shell import Shell
from tabletop.scene.camera import ZOOM_KEYS
from tabletop.scene.dialog import message
from tabletop.scene.gamepad import Pad
from tabletop.scene.node import Node
from tabletop.scene.screen import Screen
from tabletop.storage.saves import Sitting

_LEAPS = 40  # of the right stick, from one end to the other
_PAD_KEYS = {
    Pad.X: pygame.K_SPACE,
    Pad.START: pygame.K_SPACE,
    Pad.LT: pygame.K_PAGEUP,
    Pad.RT: pygame.K_PAGEDOWN,
    Pad.PULL: pygame.K_LEFTBRACKET,
    Pad.PUSH: pygame.K_RIGHTBRACKET,
    Pad.LEFT_CLICK: pygame.K_l,
}


class ReplayScreen(Screen):
    def __init__(self, shell: Shell, sitting: Sitting, reel: Reel) -> None:
        """Leaving it goes back to the screen that is on show now, just as that was left."""
        super().__init__()
        self._shell, self._sitting, self._behind = shell, sitting, shell.screen
        game = sitting.match.game
        self.ambience, self.rulebook, self.focus = game.name, partial(Rulebook, game), PLAY
        self._stale = True
        self._is_scrubbing = self._is_panning = False
        self.projector = Projector(sitting, reel, shell.speaker, self._changed)
        self._refresh()

    # What the controls do

    def go_to(self, moment: int) -> None:
        self.projector.is_playing = False
        self.projector.seek(moment)

    def step_forward(self) -> None:
        self.projector.is_playing = False
        self.projector.step()

    def toggle_playing(self) -> None:
        projector = self.projector
        if not projector.is_playing and projector.moment == len(projector.reel):
            projector.seek(0)
        projector.is_playing = not projector.is_playing
        self._changed()

    def hold_scrubber(self, is_down: bool) -> None:
        self._follow_scrubber()
        self._is_scrubbing = is_down

    def open_log(self) -> None:
        self.open(Log(self.projector.journal.events, self._open_rule))

    def open_rules(self) -> None:
        if not self.look_up():
            self._open_rule("")

    def _open_rule(self, rule: str) -> None:
        self.open(Rulebook(self._sitting.match.game, rule))

    def play_on(self) -> None:
        projector = self.projector
        if projector.match.outcome:
            self.open(message("This is the end", "Go back to any moment before it, and play on from there."))
        else:
            match = projector.reel.match_at(projector.moment)
            self._shell.sit_down(Sitting(match, list(self._sitting.seats), played_on_from=projector.moment))

    def back(self) -> None:
        self._shell.show(self._behind)

    # Input

    def press(self, at: Vector2) -> None:
        super().press(at)
        self._is_panning = self.projector.table.camera in self.nodes_at(at)

    def point(self, at: Vector2) -> None:
        if self._is_panning:
            self.projector.table.camera.pan(at - self.pointer)
        super().point(at)

    def release(self, at: Vector2) -> None:
        self._is_panning = False
        super().release(at)

    def interrupt(self) -> None:
        self._is_panning = self._is_scrubbing = False
        super().interrupt()

    def key(self, key: int, modifiers: int) -> None:
        """Left and Right belong to the moves, so the focus goes by Up, Down and Tab."""
        self._refresh()
        reel, now, camera = self.projector.reel, self.projector.moment, self.projector.table.camera
        leap = -(-len(reel) // _LEAPS)
        moments = {
            pygame.K_LEFT: now - 1,
            pygame.K_PAGEUP: reel.turn_before(now),
            pygame.K_PAGEDOWN: reel.turn_after(now),
            pygame.K_LEFTBRACKET: now - leap,
            pygame.K_RIGHTBRACKET: now + leap,
            pygame.K_HOME: 0,
            pygame.K_END: len(reel),
            **{pygame.K_0 + tenths: len(reel) * tenths // 10 for tenths in range(10)},
        }
        actions: dict[int, Callable[[], None]] = {
            pygame.K_RIGHT: self.step_forward,
            pygame.K_SPACE: self.toggle_playing,
            pygame.K_l: self.open_log,
            pygame.K_r: self.open_rules,
            pygame.K_UP: partial(super().key, pygame.K_TAB, pygame.KMOD_SHIFT),
            pygame.K_DOWN: partial(super().key, pygame.K_TAB, 0),
        }
        if self.dialogs:
            super().key(key, modifiers)
        elif key in moments:
            self.by_keys = True
            self.go_to(moments[key])
        elif key in actions:
            actions[key]()
        elif key in ZOOM_KEYS:
            camera.scroll(ZOOM_KEYS[key], Vector2(camera.screen_rect().center))
        else:
            super().key(key, modifiers)

    def pad_keys(self) -> dict[Pad, int]:
        return super().pad_keys() | _PAD_KEYS

    def wants_tips(self) -> bool:
        """The focus rests on Play all through a replay, and its tip would lie over the board."""
        is_watching = self.by_keys and self.focus == PLAY and self.projector.moment > 0
        return super().wants_tips() and not is_watching

    def stops(self) -> list[Node]:
        return super().stops() if self.dialogs else [node for node in self._controls.walk() if node.on_click]

    # Time

    @property
    def is_busy(self) -> bool:
        projector = self.projector
        stirring = projector.is_playing or projector.is_acting or projector.table.camera.is_moving
        return super().is_busy or (stirring and not self.dialogs)

    def update(self, dt: float) -> None:
        if self._is_scrubbing:  # once a frame, however often the pointer moved
            self._follow_scrubber()
        if not self.dialogs:
            self.projector.update(dt)
        self._refresh()
        super().update(dt)

    def _follow_scrubber(self) -> None:
        projector = self.projector
        track = track_of(projector.table.areas.bar)
        moment = round(len(projector.reel) * min(1, max(0, (self.pointer.x - track.x) / track.width)))
        if moment != projector.moment or projector.is_playing:
            self.go_to(moment)

    def _changed(self) -> None:
        self._stale = True

    def _refresh(self) -> None:
        if self._stale:
            self._stale, table = False, self.projector.table
            self.forget_tip()
            table.fan.visible = not table.covers_log
            self._controls = Controls(self)
            self.page.clear()
            self.page.holding(table, self._controls, table.air)
