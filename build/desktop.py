"""A virtual X display with a real pointer, for trying the packaged program as a player would."""

import os
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

T = TypeVar("T")
Point = tuple[int, int]

SIZE = (1600, 900)
PATIENCE = 60  # seconds, for a busy machine
_DRAG_STEPS = 6


def wait_for(what: str, look: Callable[[], T | None]) -> T:
    deadline = time.monotonic() + PATIENCE
    while not (found := look()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited {PATIENCE} seconds for {what}.")
        time.sleep(0.2)
    return found


@contextmanager
def virtual_display(size: Point = SIZE, *options: str) -> Iterator[str]:
    """Gives the value for DISPLAY. Xvfb picks a free number, and prints it when it is ready."""
    screen = f"{size[0]}x{size[1]}x24"
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", screen, "-nolisten", "tcp", "-noreset", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            number = server.stdout.readline().strip() if server.stdout else ""
            if not number:
                raise RuntimeError(f"Xvfb did not start. To see why, run: {' '.join(command)}")
            yield f":{number}"
        finally:
            server.terminate()


class Window:
    """A window on that display. Points are in pixels from its top left."""

    def __init__(self, display: str, title: str) -> None:
        self._display, self._title = display, title

    @property
    def _id(self) -> str:
        """Looked up each time, as SDL may replace its window when it first draws."""
        # By its class too, as in a locale that Xlib lacks the window gets no name.
        search = ("search", "--onlyvisible", "--name", "--class", self._title)
        return wait_for("the window", lambda: self._xdotool(*search)).split()[-1]

    @property
    def size(self) -> Point:
        lines = wait_for("its size", lambda: self._xdotool("getwindowgeometry", "--shell", self._id)).split()
        geometry = dict(line.split("=") for line in lines)
        return int(geometry["WIDTH"]), int(geometry["HEIGHT"])

    def click(self, at: Point) -> None:
        self.point(at)
        self._xdotool("mousedown", 1, "sleep", 0.1, "mouseup", 1)

    def drag(self, start: Point, end: Point) -> None:
        self.point(start)
        self._xdotool("mousedown", 1)
        for step in range(1, _DRAG_STEPS + 1):
            x, y = (near + (far - near) * step // _DRAG_STEPS for near, far in zip(start, end, strict=True))
            self.point((x, y))
        self._xdotool("mouseup", 1)

    def point(self, at: Point) -> None:
        self._xdotool("mousemove", "--window", self._id, *at, "sleep", 0.1)

    def _xdotool(self, *words: object) -> str:
        command = ["xdotool", *map(str, words)]
        variables = {**os.environ, "DISPLAY": self._display}
        return subprocess.run(command, env=variables, capture_output=True, text=True, timeout=PATIENCE).stdout
