"""A program that is playing and autosaving is killed, and must leave every move that it had saved."""

import multiprocessing
import time
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path
from random import Random
from typing import Any
from unittest import mock

from soak.setups import any_match
from soak.trial import Counts
from tabletop.app.headless import headless_app
from tabletop.app.match.screen import MatchScreen
from tabletop.storage.disk import user_folder
from tabletop.storage.record import read_record
from tabletop.storage.saves import Seat, Sitting, read_save
from tabletop.storage.settings import load_settings
from tabletop.storage.shelf import saves_folder

_MOST_FRAMES = 60  # that it is sure to live
_LAST_MOMENTS = 0.02  # the most seconds after those
_PATIENCE = 120
KILLS = 2  # in a trial. Each life but the first continues the save that the last one left


def kill_a_program(name: str, random: Random, counts: Counts) -> None:
    """The moment of a kill goes by the clock, so a repeat comes only near it."""
    seed, saved = random.randrange(10**9), list[str]()
    for _ in range(KILLS):
        saved = _live_and_die(name, seed, random.randint(1, _MOST_FRAMES), random.uniform(0, _LAST_MOMENTS))
        [path] = saves_folder().glob("*.json")
        sitting = read_save(path)
        assert sitting.match.history[: len(saved)] == saved, f"The save lacks some of {len(saved)} moves."
        for each in saves_folder().rglob("*.json"):
            assert not read_save(each).notice
        assert not read_record().faults
        assert load_settings().volume == 0, "The settings were lost."
        counts["kills"] += 1
    counts["moves saved"] += len(saved)
    counts["kills in mid-write"] += len(list(user_folder().rglob("*.draft")))


def _live_and_die(name: str, seed: int, frames: int, seconds: float) -> list[str]:
    """The history that the program last reported to be on the disk."""
    context: Any = multiprocessing.get_context("spawn")
    if "forkserver" in multiprocessing.get_all_start_methods():  # which imports the app only once
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(["tabletop.app.headless"])
    reports, far_end = context.Pipe(duplex=False)
    program = context.Process(target=_play, args=(name, seed, user_folder(), far_end))
    with far_end:
        program.start()
    with reports:
        try:
            for _ in range(frames):
                assert reports.poll(_PATIENCE), "The program has stalled."
                saved = reports.recv()
            time.sleep(seconds)
            assert program.is_alive(), "The program has crashed."
        finally:
            program.kill()
            program.join()
        with suppress(EOFError, OSError):
            while True:
                saved = reports.recv()
    return list(saved)


def _play(name: str, seed: int, home: Path, reports: Any) -> None:
    """Bots play at the real table, and the settings change all the while."""
    with mock.patch.dict("os.environ", TABLETOP_HOME=str(home)):
        app = headless_app((640, 360), load_settings())
        app.settings.pace, app.settings.volume = "instant", 0
        if path := next(saves_folder().glob("*.json"), None):
            app.sit_down(read_save(path), path)
        else:
            match = any_match(name, Random(seed))
            app.sit_down(Sitting(match, [Seat(bot="steady") for _ in match.seat_names()]))
        assert isinstance(app.screen, MatchScreen)
        for frame in count():
            app.settings.ambience = frame % 100
            app.settings_changed()
            assert not app.scribe.failure
            # The scribe works in order, so it sends this only once those moves are written.
            app.scribe.write(frame, partial(reports.send, list(app.screen.match.history)))
            app.update(1)
            time.sleep(0.001)  # as the real loop waits for its next frame
