"""Any number of gamepads, as one set of controls that go down, repeat and come up."""

import contextlib
from collections.abc import Callable
from enum import Enum, auto

import pygame
from pygame._sdl2 import controller


class Pad(Enum):
    """SDL maps every make of pad to the layout of an Xbox's."""

    LEFT, RIGHT, UP, DOWN = auto(), auto(), auto(), auto()  # the D-pad or the left stick
    PUSH, PULL = auto(), auto()  # the right stick
    A, B, X, Y = auto(), auto(), auto(), auto()
    LB, RB, LT, RT = auto(), auto(), auto(), auto()
    LEFT_CLICK, RIGHT_CLICK, BACK, START = auto(), auto(), auto(), auto()


BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Pad.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Pad.RIGHT,
    pygame.CONTROLLER_BUTTON_DPAD_UP: Pad.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Pad.DOWN,
    pygame.CONTROLLER_BUTTON_A: Pad.A,
    pygame.CONTROLLER_BUTTON_B: Pad.B,
    pygame.CONTROLLER_BUTTON_X: Pad.X,
    pygame.CONTROLLER_BUTTON_Y: Pad.Y,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Pad.LB,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Pad.RB,
    pygame.CONTROLLER_BUTTON_LEFTSTICK: Pad.LEFT_CLICK,
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: Pad.RIGHT_CLICK,
    pygame.CONTROLLER_BUTTON_BACK: Pad.BACK,
    pygame.CONTROLLER_BUTTON_START: Pad.START,
}
# What each axis presses at its two ends.
_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: (Pad.LEFT, Pad.RIGHT),
    pygame.CONTROLLER_AXIS_LEFTY: (Pad.UP, Pad.DOWN),
    pygame.CONTROLLER_AXIS_RIGHTY: (Pad.PUSH, Pad.PULL),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: (None, Pad.LT),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: (None, Pad.RT),
}
_LEFT_STICK = (pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY)
_FULL_TILT = 32_767
_PRESSED_AT, _RELEASED_AT = 0.55, 0.35  # apart, so that a trembling thumb presses once
# Held down, any other control counts once: a repeated A or X would end turn after turn.
_REPEATING = {Pad.LEFT, Pad.RIGHT, Pad.UP, Pad.DOWN, Pad.PUSH, Pad.PULL, Pad.LB, Pad.RB}
_FIRST_REPEAT, _NEXT_REPEAT = 0.38, 0.11

_Source = tuple[int, str, int]  # a pad, "button" or "axis", and which one


def listen_for_pads() -> None:
    """SDL then announces each pad that is already there, as it does one that is plugged in later."""
    with contextlib.suppress(pygame.error):
        pygame.joystick.init()
        controller.init()


class Gamepads:
    def __init__(self, pressed: Callable[[Pad], None], released: Callable[[Pad], None]) -> None:
        self._pressed, self._released = pressed, released
        self._open: list[controller.Controller] = []  # a pad is heard only while it is open
        self._tilts: dict[tuple[int, int], float] = {}
        self._held: dict[_Source, Pad] = {}
        self._repeating: _Source | None = None
        self._repeat_in = 0.0

    @property
    def is_repeating(self) -> bool:
        """A held stick sends no events, so the loop must not sleep."""
        return self._repeating is not None

    def handle(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                with contextlib.suppress(pygame.error, IndexError):  # it may be gone again already
                    self._open.append(controller.Controller(event.device_index))
            case pygame.CONTROLLERDEVICEREMOVED:
                self._open = [pad for pad in self._open if pad.attached()]
                self._let_go(lambda pad: bool(pad == event.instance_id))
            case pygame.WINDOWFOCUSLOST:
                self._let_go(lambda pad: True)
            case pygame.CONTROLLERBUTTONDOWN:
                self._hold((event.instance_id, "button", event.button), BUTTONS.get(event.button))
            case pygame.CONTROLLERBUTTONUP:
                self._hold((event.instance_id, "button", event.button), None)
            case pygame.CONTROLLERAXISMOTION if event.axis in _AXES:
                self._tilts[event.instance_id, event.axis] = event.value / _FULL_TILT
                self._follow(event.instance_id, _LEFT_STICK if event.axis in _LEFT_STICK else (event.axis,))

    def update(self, dt: float) -> None:
        if self._repeating:
            self._repeat_in -= dt
            if self._repeat_in <= 0:
                self._repeat_in = _NEXT_REPEAT
                self._pressed(self._held[self._repeating])

    def _follow(self, pad: int, axes: tuple[int, ...]) -> None:
        """A stick presses one way at a time: the way it leans most, until it has come back from there."""
        source, tilts = (pad, "axis", axes[0]), {axis: self._tilts.get((pad, axis), 0) for axis in axes}
        leaning = {_AXES[axis][tilt > 0]: abs(tilt) for axis, tilt in tilts.items()}
        if source not in self._held or leaning.get(self._held[source], 0) < _RELEASED_AT:
            way = max(leaning, key=leaning.__getitem__)
            self._hold(source, way if leaning[way] >= _PRESSED_AT else None)

    def _hold(self, source: _Source, control: Pad | None) -> None:
        if source == self._repeating:
            self._repeating = None
        if before := self._held.pop(source, None):
            self._released(before)
        if control:
            self._held[source] = control
            self._repeating, self._repeat_in = source if control in _REPEATING else None, _FIRST_REPEAT
            self._pressed(control)

    def _let_go(self, is_gone: Callable[[int], bool]) -> None:
        self._tilts = {(pad, axis): tilt for (pad, axis), tilt in self._tilts.items() if not is_gone(pad)}
        for source in [source for source in self._held if is_gone(source[0])]:
            self._hold(source, None)
