"""The packaged program, watched from outside: how soon it shows things, and what it does at rest."""

import mmap
import os
import struct
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

import psutil

from bench.positions import late_game, replayed
from bench.window import surroundings
from desktop import PATIENCE, Point, Window
from freeze import pyinstaller_arguments
from project import BUILD, DIST, WORK, run
from tabletop.app.headless import headless_app
from tabletop.bots import bot_named
from tabletop.bots.simulation import play_on
from tabletop.scene.theme import WIDTH
from tabletop.storage.saves import Seat, Sitting, write_save

PROGRAM = DIST / "Tabletop" / "Tabletop"
_SIZE = (1920, 1080)
_SAMPLES = [(x, y) for x in range(300, 1700, 200) for y in range(200, 900, 100)]
_GLANCE = 0.002  # seconds between looks at the screen
_AT_ONCE = 0.15  # a hand's pause between two clicks
_REST = 10


def freeze_bare_window() -> Path:
    folder, script = WORK / "bench", BUILD / "bench" / "bare_window.py"
    # Only what pygame cannot do without, as in Tabletop's own build.
    unused = [f"--exclude-module={name}" for name in ("numpy", "PIL", "setuptools", "pkg_resources")]
    run(
        sys.executable, *pyinstaller_arguments(folder / "work", folder, script), "--specpath", folder, *unused
    )
    return folder / script.stem / script.stem


class _Display:
    """Xvfb keeps its pixels in a file, which costs next to nothing to watch."""

    def __init__(self, variables: dict[str, str], file: Path) -> None:
        self.variables, self.window = variables, Window(variables["DISPLAY"], "Tabletop")
        with file.open("rb") as opened:
            self._pixels = mmap.mmap(opened.fileno(), 0, access=mmap.ACCESS_READ)
        header = struct.unpack(">25I", self._pixels[:100])  # of an XWD file
        self._start, self._row = header[0] + 12 * header[19], header[12]

    def samples(self) -> list[bytes]:
        places = (self._start + y * self._row + x * 4 for x, y in _SAMPLES)
        return [self._pixels[place : place + 3] for place in places]

    def seconds_until_changed(self, act: Callable[[], object]) -> float:
        """Until most of the screen is different. A screen's first frame is whole, and takes input."""
        before, began = self.samples(), perf_counter()
        act()
        while sum(map(bytes.__ne__, before, self.samples())) < 0.8 * len(before):
            if perf_counter() - began > PATIENCE:
                raise TimeoutError("The screen did not change.")
            sleep(_GLANCE)
        return perf_counter() - began

    def xdotool(self, *words: str) -> None:
        subprocess.run(["xdotool", *words], env=os.environ | self.variables, check=True)


@contextmanager
def _launched(*command: str | Path) -> Iterator[tuple[_Display, psutil.Process, float]]:
    """For a user who has never run it. Gives the seconds until it showed something, too."""
    with TemporaryDirectory() as folder, surroundings(_SIZE, "-fbdir", folder) as variables:
        display, started = _Display(variables, Path(folder, "Xvfb_screen0")), []
        try:
            seconds = display.seconds_until_changed(
                lambda: started.append(
                    subprocess.Popen(command, env=os.environ | variables, stdout=subprocess.DEVNULL)
                )
            )
            yield display, psutil.Process(started[0].pid), seconds
        finally:
            for process in started:
                process.kill()
                process.wait()


def bare_start(program: Path) -> float:
    with _launched(program) as (_, _, seconds):
        return seconds


def start(name: str) -> tuple[float, float]:
    """The seconds from launch to the menu, and from a click on Quick start to the table."""
    box, button = _menu_points(name)
    with _launched(PROGRAM) as (display, _, to_menu):
        scale = display.window.size[0] / WIDTH
        display.window.click((round(box[0] * scale), round(box[1] * scale)))
        display.window.point((round(button[0] * scale), round(button[1] * scale)))
        sleep(_AT_ONCE)
        return to_menu, display.seconds_until_changed(lambda: display.xdotool("click", "1"))


def _menu_points(name: str) -> tuple[Point, Point]:
    app = headless_app((1280, 720))
    app.show_menu()
    box = next(stop for stop in app.screen.stops() if stop.key == f"box: {name}")
    at = box.screen_rect().center
    assert box.on_click
    box.on_click()
    button = next(stop for stop in app.screen.stops() if stop.key == "Quick start").screen_rect().center
    return (round(at[0]), round(at[1])), (round(button[0]), round(button[1]))


def share_at_rest(name: str) -> float:
    """Of one core, at a crowded table. A hint is asked for and put away, so the thinking process is there."""
    with TemporaryDirectory() as folder:
        save = Path(folder, "save.json")
        match = replayed(name, *late_game(name))
        while match.decision and match.decision.seat == match.game_master:
            play_on(match, bot_named("steady", 0), 1)
        sitting = Sitting.of_people(match)
        # One person in every seat, as a hint would otherwise wait for a peek.
        sitting.seats = [seat if seat.bot else Seat("You") for seat in sitting.seats]
        write_save(save, sitting)
        with _launched(PROGRAM, "play", save) as (display, process, _):
            display.window.point((600, 400))
            sleep(2)
            for seconds in (5, 2):
                display.xdotool("key", "h")
                sleep(seconds)
            assert process.children(), f"No hint was asked for in {name}."
            before = _processor_seconds(process)
            sleep(_REST)
            return (_processor_seconds(process) - before) / _REST


def _processor_seconds(process: psutil.Process) -> float:
    return sum(sum(each.cpu_times()[:2]) for each in (process, *process.children(recursive=True)))
