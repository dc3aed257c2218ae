"""A person at the screen with only a mouse, or only the keys, who reaches the app by pygame events."""

from itertools import count

import pygame
from pygame import Vector2

from tabletop.app.headless import headless_app, photograph
from tabletop.scene.gamepad import BUTTONS, Pad
from tabletop.storage.settings import Settings
from tabletop.tables.stops import piece_key, target_key

FRAME = 1 / 60


class Person:
    def __init__(self, size=(1280, 720), density=1, **settings):
        """`size` is in points, as the mouse is."""
        pixels = round(size[0] * density), round(size[1] * density)
        self.app = headless_app(pixels, Settings(**settings))
        self.app.stage.resize(pixels, size)
        self.density, self.pixels = density, pixels
        self.presses = 0

    @property
    def screen(self):
        return self.app.screen

    @property
    def match(self):
        return self.screen.match

    @property
    def dialog(self):
        return self.screen.dialogs[-1] if self.screen.dialogs else None

    def send(self, kind, **fields):
        self.app.handle(pygame.Event(kind, fields))
        self.screen.update(0)

    def wait(self, seconds):
        for _ in range(round(seconds / FRAME)):
            self.app.update(FRAME)

    def watch(self):
        """Until nothing moves by itself."""
        for frames in count():
            self.screen.update(0.5)
            assert frames < 5000, "The screen never comes to rest."
            if not self.screen.is_busy:
                return

    def nodes(self):
        return list((self.dialog or self.screen.page).walk())

    def find(self, key):
        return next((node for node in self.nodes() if node.key == key and node.on_click), None)

    def reads(self):
        """All the words on show."""
        nodes = [*self.nodes(), *self.screen.notes.walk()]
        return "\n".join(node.words for node in nodes if hasattr(node, "words")).replace("**", "")

    def photograph(self):
        return photograph(self.app)

    def key(self, key, modifiers=0):
        self.presses += 1
        self.send(pygame.KEYDOWN, key=key, mod=modifiers)
        self.send(pygame.KEYUP, key=key, mod=modifiers)

    def type(self, text):
        self.send(pygame.TEXTINPUT, text=text)


class Mouse(Person):
    drags = True

    def points(self, at):
        frame = self.app.stage.frame
        return tuple((Vector2(at) * frame.scale + (frame.x, frame.y)) / self.density)

    def point(self, at):
        self.send(pygame.MOUSEMOTION, pos=self.points(at))

    def down(self, at):
        self.presses += 1
        self.point(at)
        self.send(pygame.MOUSEBUTTONDOWN, pos=self.points(at), button=1)

    def up(self, at):
        self.send(pygame.MOUSEBUTTONUP, pos=self.points(at), button=1)

    def click(self, at):
        self.down(at)
        self.up(at)

    def carry(self, start, end):
        self.down(start)
        self.point(Vector2(start) + (9, 9))
        self.point(end)

    def drag(self, start, end):
        self.carry(start, end)
        self.up(end)

    def press(self, key):
        button = self.find(key)
        assert button, f"There is no {key!r} among {[node.key for node in self.nodes() if node.on_click]}"
        self.click(self._uncovered([button], lambda nodes: next(n for n in nodes if n.on_click) is button))

    def at_piece(self, piece):
        def is_on_top(nodes):
            top = next((node for node in nodes if node.piece), None)
            return top and top.piece == piece and not any(node.on_click for node in nodes)

        return self._uncovered([node for node in self.nodes() if node.piece == piece], is_on_top)

    def at_target(self, target, piece):
        wanted = self.screen.table.targets_for(piece)

        def is_on_top(nodes):
            top = next((name for node in nodes for name in node.targets if name in wanted), None)
            return top == target and not any(node.on_click for node in nodes)

        return self._uncovered([node for node in self.nodes() if target in node.targets], is_on_top)

    def gesture(self, piece, target):
        """By dragging, or else by click-then-click."""
        if not target:
            self.click(self.at_piece(piece))
        elif self.drags:
            self.drag(self.at_piece(piece), self.at_target(target, piece))
        else:
            self.click(self.at_piece(piece))
            self.click(self.at_target(target, piece))

    def throw(self):
        tray = self.screen.table.tray.screen_rect()
        self.drag(tray.center, tray.topright) if self.drags else self.click(tray.center)

    def _uncovered(self, nodes, is_on_top):
        fractions = (0.5, 0.3, 0.7, 0.15, 0.85, 0.4, 0.6, 0.05, 0.95, 0.22, 0.78)
        for rect in (node.screen_rect() for node in nodes):
            for point in (
                Vector2(rect.x + rect.w * x, rect.y + rect.h * y) for y in fractions for x in fractions
            ):
                if self.screen.root.contains(point) and is_on_top(list(self.screen.nodes_at(point))):
                    return point
        raise AssertionError(
            f"No part of {[node.piece or node.targets or node.key for node in nodes]} shows."
        )


class Clicks(Mouse):
    drags = False


class Keys(Person):
    def step_to(self, key):
        keys = [stop.key for stop in self.screen.stops()]
        assert key in keys, f"The arrows do not reach {key!r}, only {keys}"
        now = keys.index(self.screen.focus) if self.screen.focus in keys else -1
        onward = (keys.index(key) - now) % len(keys) <= len(keys) / 2
        arrow = (pygame.K_RIGHT if onward else pygame.K_LEFT, 0)
        if hasattr(self.screen, "table") and self.screen.table.is_grid:
            arrow = (pygame.K_TAB, 0 if onward else pygame.KMOD_SHIFT)
        for presses in count():
            if self.screen.focus == key:
                return
            # The first press may finish an animation, and the table's pieces are then stops too.
            assert presses < len(keys) or presses <= len(self.screen.stops()), f"The arrows pass {key!r} by."
            self.key(*arrow)

    def press(self, key):
        self.step_to(key)
        self.key(pygame.K_RETURN)

    def gesture(self, piece, target):
        if self.screen.hand.held != piece:
            self.press(piece_key(piece))
        if target:
            self.press(target_key(target))

    def throw(self):
        self.key(pygame.K_RETURN)


class Gamepad(Keys):
    """The bumpers go round, as Left and Right do on the keys."""

    _BUTTON_OF = {control: button for button, control in BUTTONS.items()}
    _CONTROL_OF = {
        pygame.K_LEFT: Pad.LB,
        pygame.K_RIGHT: Pad.RB,
        pygame.K_RETURN: Pad.A,
        pygame.K_ESCAPE: Pad.B,
    }

    def hold(self, control, pad=0):
        self.send(pygame.CONTROLLERBUTTONDOWN, instance_id=pad, button=self._BUTTON_OF[control])

    def tap(self, *controls):
        for control in controls:
            self.hold(control)
            self.send(pygame.CONTROLLERBUTTONUP, instance_id=0, button=self._BUTTON_OF[control])

    def tilt(self, axis, part, pad=0):
        self.send(pygame.CONTROLLERAXISMOTION, instance_id=pad, axis=axis, value=round(part * 32_767))

    def key(self, key, modifiers=0):
        self.tap(self._CONTROL_OF[key])
