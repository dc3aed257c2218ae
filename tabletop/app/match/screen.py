"""The screen of any match: what the pointer and the keys do at each moment."""

import pygame
from pygame import Vector2

from tabletop.app.match import hud
from tabletop.app.match.running import RunningMatch
from tabletop.scene.camera import ZOOM_KEYS
from tabletop.scene.focus import stop_toward
from tabletop.scene.gamepad import Pad
from tabletop.scene.node import Node
from tabletop.scene.screen import CONFIRM_KEYS, DRAG_BEGINS
from tabletop.tables.intents import Intent
from tabletop.tables.stops import piece_key

_FLING = 7.0  # a flick's length, to its speed
_PEEK_KEYS = (pygame.K_1, pygame.K_2, pygame.K_3, pygame.K_4, pygame.K_5)
_WAYS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
_PAD_KEYS = {
    Pad.X: pygame.K_e,
    Pad.Y: pygame.K_u,
    Pad.LEFT_CLICK: pygame.K_l,
    Pad.PUSH: pygame.K_PLUS,
    Pad.PULL: pygame.K_MINUS,
    Pad.START: pygame.K_PAUSE,
}


class MatchScreen(RunningMatch):
    _flick_from: Vector2 | None = None  # where the press began that may throw the dice

    def text_resized(self) -> None:
        super().text_resized()
        if not self.director.is_acting:
            self.table.show(self.table.view).finish()
        self.hand_changed()

    # The pointer

    @property
    def is_dragging(self) -> bool:
        return self.hand.is_dragging

    def press(self, at: Vector2) -> None:
        if not self.dialogs:
            self.director.catch_up()
        self.refresh()
        super().press(at)
        control = self.control_at(at)
        if self.dialogs or (control and control.key == hud.RULE_LINK):
            return
        self._dismiss_refusal()
        if control and control.on_click:
            return
        if self.director.awaiting_throw:
            self._flick_from = at
        elif self.director.is_acting:
            self.director.finish_step()
        else:
            self.hand.press(at, list(self.nodes_at(at)))

    def point(self, at: Vector2) -> None:
        by = at - self.pointer
        super().point(at)
        if not (self.dialogs or self.director.is_acting or self.by_keys):
            self.hand.point(at, by, self._table_nodes_at(at))

    def release(self, at: Vector2) -> None:
        flick_from, self._flick_from = self._flick_from, None
        if flick_from is not None and self.director.awaiting_throw:
            flick = at - flick_from
            self.director.throw(flick * _FLING if flick.length() > DRAG_BEGINS else None)
        elif not self.dialogs:
            self.hand.release(self._table_nodes_at(at))
        super().release(at)

    def _table_nodes_at(self, at: Vector2) -> list[Node]:
        nodes = list(self.nodes_at(at))
        return [] if any(node.on_click for node in nodes) else nodes

    def right_click(self) -> None:
        self.interrupt() if self.hand.held else super().right_click()

    def interrupt(self) -> None:
        super().interrupt()
        self._flick_from = None
        self.hand.let_go()
        self._peeks.end()
        self.hand_changed()

    # The keys

    def stops(self) -> list[Node]:
        self.refresh()
        if self.dialogs:
            return super().stops()
        if self._stops is None:
            on_table = [] if self.director.is_acting or self.picker else self.hand.stops()
            self._stops = on_table if self.hand.held and on_table else [*on_table, *super().stops()]
        return self._stops

    def key(self, key: int, modifiers: int) -> None:
        shortcuts = {
            pygame.K_e: self.end_turn,
            pygame.K_u: self.undo,
            pygame.K_z: self.undo,
            pygame.K_h: self.toggle_hint,
            pygame.K_l: self.open_log,
            pygame.K_r: self.open_rules,
            pygame.K_PAUSE: self.pause,
            self.table.lens.key: self.toggle_lens,
        }
        if self.dialogs:
            super().key(key, modifiers)
        elif key in shortcuts:
            shortcuts[key]()
        elif key in _PEEK_KEYS and self.table.has_hands:
            self._peeks.hold(_PEEK_KEYS.index(key), can_tap=False)
        elif key in ZOOM_KEYS:
            focused = self.focused() if self.by_keys else None
            camera = self.table.camera
            camera.scroll(
                ZOOM_KEYS[key], Vector2((focused or camera).screen_rect().clamp(camera.screen_rect()).center)
            )
        elif key in _WAYS and self.table.is_grid and self.hand.held and (focused := self.focused()):
            stop = stop_toward(self.stops(), focused, _WAYS[key]) or focused
            self.focus, self.by_keys = stop.key, True
            stop.reveal(stop.screen_rect())
        elif self.director.is_narrating and key in CONFIRM_KEYS and not (self.by_keys and self.focused()):
            self._hurry()
        else:
            self.director.catch_up()
            super().key(key, modifiers)

    def pad_keys(self) -> dict[Pad, int]:
        keys = super().pad_keys() | _PAD_KEYS | {Pad.RT: self.table.lens.key}
        if (decision := self.match.decision) and decision.seat < len(_PEEK_KEYS):
            keys[Pad.LT] = _PEEK_KEYS[decision.seat]
        return keys

    def key_released(self, key: int) -> None:
        if key in _PEEK_KEYS:
            self._peeks.let_go(_PEEK_KEYS.index(key))

    def confirm(self, focused: Node | None) -> None:
        if focused is None or focused.key != hud.RULE_LINK:
            self._dismiss_refusal()
        held = self.hand.held
        super().confirm(focused)
        if self.hand.held and self.hand.held != held:
            self.focus = self.hand.nearest_target_key()

    def back(self) -> None:
        if self.director.is_following_orders:
            self.halt()
        elif self.director.is_narrating:
            self.director.skip()
        elif self.hand.held or self.hand.gestures.only:
            self.focus = piece_key(self.hand.held) if self.hand.held else self._first_focus()
            self.narrow("")
        elif self.refusal:
            self._dismiss_refusal()
        elif self.hints.is_open:
            self.hints.close()
        elif self.company.peeking is not None:
            self._peeks.end()
        elif self.picker and (move := self.picker.cancel):
            self.commit(Intent(move))
        elif self._bots_wait() and self.by_keys:
            self.focus = ""
        else:
            self.pause()
