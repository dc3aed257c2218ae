"""The real app in a real window, driven a frame at a time."""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import get_context
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any, TypeVar

import pygame
from pygame import Vector2

from desktop import Point, virtual_display
from tabletop.app.app import App
from tabletop.app.launch import open_window
from tabletop.app.loop import FRAMES_A_SECOND, Loop
from tabletop.app.match.screen import MatchScreen
from tabletop.app.memory import put_off_sweeping
from tabletop.scene.originals import finish_decoding
from tabletop.scene.sound import Speaker
from tabletop.storage.settings import Settings

T = TypeVar("T")

_FRAME = 1 / FRAMES_A_SECOND
_IDLE = 0.005  # seconds
_PATIENCE = 5000  # frames


@contextmanager
def surroundings(size: Point, *xvfb_options: str) -> Iterator[dict[str, str]]:
    """The environment of a new user, at a display of this size. Sounds are mixed, and go nowhere."""
    with virtual_display(size, *xvfb_options) as display, TemporaryDirectory() as home:
        yield {
            "DISPLAY": display,
            "TABLETOP_HOME": home,
            "SDL_VIDEODRIVER": "x11",
            "SDL_AUDIODRIVER": "dummy",
            "SDL_FRAMEBUFFER_ACCELERATION": "0",
        }


def apart(size: Point, measure: Callable[..., T], *arguments: Any) -> T:
    """Call `measure(size, *arguments)` in a new process, so that it finds nothing loaded."""
    with (
        surroundings(size) as variables,
        ProcessPoolExecutor(1, get_context("spawn"), _enter, (variables,)) as process,
    ):
        return process.submit(_measured, measure, size, *arguments).result()


def _enter(variables: dict[str, str]) -> None:
    os.environ.update(variables)


def _measured(measure: Callable[..., T], *arguments: Any) -> T:
    try:
        return measure(*arguments)
    finally:
        finish_decoding()
        pygame.quit()


def full_window(size: Point) -> pygame.Window:
    window = open_window()
    window.size, window.position = size, (0, 0)
    pygame.event.pump()
    assert window.get_surface().size == size
    return window


class Driver:
    def __init__(self, size: Point, settings: Settings, *, paced: bool = True) -> None:
        """When `paced`, it waits between frames as the app does."""
        put_off_sweeping()
        window = full_window(size)
        self.app = App(settings, Speaker())
        self._loop, self._clock = Loop(self.app, window), pygame.Clock()
        self._rate = FRAMES_A_SECOND * paced
        self.has_drawn = False
        self.app.show_menu()
        self.frame()

    @property
    def screen(self) -> MatchScreen:
        assert isinstance(self.app.screen, MatchScreen)
        return self.app.screen

    def frame(
        self, *events: pygame.Event, act: Callable[[], object] = lambda: None, dt: float = _FRAME
    ) -> float:
        """The seconds that it took: input, `act`, update, drawing and flip."""
        self._clock.tick(self._rate)
        began = perf_counter()
        pygame.event.clear()
        act()
        self.has_drawn = self._loop.frame(events, dt)
        return perf_counter() - began

    def frames_until_still(self) -> Iterator[float]:
        """Those with nothing to draw or work out are left out, as they would flatter any percentile."""
        for _ in range(_PATIENCE):
            if not self.app.is_busy:
                return
            seconds = self.frame()
            if self.has_drawn or seconds > _IDLE:
                yield seconds
        raise RuntimeError("The table never came to rest.")

    def settle(self) -> None:
        """Read every page, and wait for everything that moves."""
        while sum(self.frames_until_still()) or self.screen.dialogs:
            self.frame(*self.key(pygame.K_ESCAPE) if self.screen.dialogs else ())

    def mouse(self, kind: int, at: Vector2) -> pygame.Event:
        frame = self.app.stage.frame
        return pygame.Event(kind, pos=tuple(at * frame.scale + (frame.x, frame.y)), button=pygame.BUTTON_LEFT)

    def key(self, key: int) -> Sequence[pygame.Event]:
        return [pygame.Event(kind, key=key, mod=0) for kind in (pygame.KEYDOWN, pygame.KEYUP)]
