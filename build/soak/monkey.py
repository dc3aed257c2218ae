"""Random input, as the events that a window would send."""

from collections.abc import Callable
from random import Random

import pygame
from pygame import Vector2

from tabletop.app.app import App
from tabletop.scene.gamepad import BUTTONS

_KEYS = [
    *(pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, pygame.K_TAB) * 3,
    *(pygame.K_RETURN,) * 14,
    *(pygame.K_ESCAPE, pygame.K_SPACE, pygame.K_e, pygame.K_u) * 2,
    *(pygame.K_PAGEUP, pygame.K_PAGEDOWN, pygame.K_HOME, pygame.K_END, pygame.K_BACKSPACE, pygame.K_PAUSE),
    *(pygame.K_PLUS, pygame.K_MINUS, pygame.K_LEFTBRACKET, pygame.K_RIGHTBRACKET, pygame.K_F1, pygame.K_F11),
    *(pygame.K_h, pygame.K_l, pygame.K_m, pygame.K_r, pygame.K_t, pygame.K_z),
    *(pygame.K_1, pygame.K_2, pygame.K_3, pygame.K_4, pygame.K_5),
]
_TYPED = ["a", "e", "7", " ", "Zoë", "**", "*", "../", "?", "\\", "界", "🎲", "W" * 30]
# Pixels and points. They are small, as drawing is most of the cost.
_WINDOWS = [((480, 270), (480, 270)), ((480, 270), (240, 135)), ((480, 390), (320, 260))]


class Monkey:
    """It mostly aims at things that answer, so that the game goes on."""

    def __init__(self, app: App, random: Random) -> None:
        self._app, self._random = app, random
        self._acts: dict[Callable[[], None], float] = {
            self._tap_key: 26,
            self._click: 20,
            self._drag: 14,
            self._carry: 4,
            self._press: 3,
            self._release: 4,
            self._point: 4,
            self._wheel: 3,
            self._right_click: 1,
            self._hold_key: 2,
            self._type: 1,
            self._pad_button: 6,
            self._pad_stick: 3,
            self._unplug: 1,
            self._resize: 2,
            self._upset: 3,
        }
        self._resize()

    def fidget(self) -> None:
        """One input: a whole click or drag counts as one."""
        if self._app.screen.dialogs and self._random.random() < 0.15:
            self.tap(pygame.K_ESCAPE)
        else:
            self._random.choices(list(self._acts), list(self._acts.values()))[0]()

    def send(self, kind: int, **fields: object) -> None:
        self._app.handle(pygame.Event(kind, fields))

    def tap(self, key: int, modifiers: int = 0) -> None:
        self.send(pygame.KEYDOWN, key=key, mod=modifiers)
        self.send(pygame.KEYUP, key=key, mod=modifiers)

    def _tap_key(self) -> None:
        self.tap(self._random.choice(_KEYS), pygame.KMOD_SHIFT if self._random.random() < 0.1 else 0)

    def _hold_key(self) -> None:
        self.send(self._random.choice([pygame.KEYDOWN, pygame.KEYUP]), key=self._random.choice(_KEYS), mod=0)

    def _type(self) -> None:
        self.send(pygame.TEXTINPUT, text=self._random.choice(_TYPED))

    def _point(self) -> None:
        self._mouse(pygame.MOUSEMOTION, self._somewhere())

    def _press(self) -> None:
        self._point()
        self._mouse(pygame.MOUSEBUTTONDOWN)

    def _release(self) -> None:
        self._mouse(pygame.MOUSEBUTTONUP)

    def _click(self) -> None:
        self._press()
        self._release()

    def _carry(self) -> None:
        self._press()
        self._mouse(pygame.MOUSEMOTION, self._app.screen.pointer + (9, 9))
        self._app.update(self._random.choice([0, 0.016]))
        self._point()

    def _drag(self) -> None:
        self._carry()
        self._release()

    def _right_click(self) -> None:
        self._mouse(pygame.MOUSEBUTTONDOWN, button=pygame.BUTTON_RIGHT)

    def _wheel(self) -> None:
        self.send(pygame.MOUSEWHEEL, precise_y=self._random.choice([-5, -2, 0, 0.3, 1]))

    def _pad_button(self) -> None:
        pad, button = self._random.randrange(2), self._random.choice(list(BUTTONS))
        self.send(pygame.CONTROLLERBUTTONDOWN, instance_id=pad, button=button)
        if self._random.random() < 0.9:
            self.send(pygame.CONTROLLERBUTTONUP, instance_id=pad, button=button)

    def _pad_stick(self) -> None:
        axis, value = self._random.randrange(6), self._random.choice([-32_768, 0, 0, 15_000, 32_767])
        self.send(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=axis, value=value)

    def _unplug(self) -> None:
        self.send(pygame.CONTROLLERDEVICEREMOVED, instance_id=self._random.randrange(2))

    def _resize(self) -> None:
        self.pixels, self._points = self._random.choice(_WINDOWS)
        self._app.stage.resize(self.pixels, self._points)

    def _upset(self) -> None:
        self.send(self._random.choice([pygame.WINDOWFOCUSLOST, pygame.WINDOWLEAVE, pygame.WINDOWEXPOSED]))

    def _mouse(self, kind: int, at: Vector2 | None = None, button: int = pygame.BUTTON_LEFT) -> None:
        frame, at = self._app.stage.frame, self._app.screen.pointer if at is None else at
        points = (at * frame.scale + (frame.x, frame.y)) * self._points[0] / self.pixels[0]
        self.send(kind, pos=tuple(points), button=button)

    def _somewhere(self) -> Vector2:
        screen, random = self._app.screen, self._random
        nodes = (screen.dialogs[-1] if screen.dialogs else screen.page).walk()
        lively = [node for node in nodes if node.piece or node.targets or node.on_click]
        glowing = [node for node in lively if node.glow] or lively
        if chosen := random.choice([lively, lively, glowing, glowing, glowing, []]):
            return Vector2(random.choice(chosen).screen_rect().center)
        return Vector2(random.uniform(-50, 1330), random.uniform(-50, 770))
