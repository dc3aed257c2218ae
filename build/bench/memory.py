"""Memory over many games in a row, in one window."""

from itertools import cycle, islice

import psutil

from bench.positions import new_match
from bench.window import Driver
from desktop import Point
from tabletop.bots import bot_named
from tabletop.bots.thinker import whole_choice
from tabletop.games import GAMES
from tabletop.storage.saves import Seat, Sitting
from tabletop.storage.settings import Settings

_STEP = 1.0  # seconds of play to a frame, so that about every event is drawn once


def after_each_game(size: Point, games: int) -> list[int]:
    """Resident bytes at each ending, with the thinking process there too. The games take turns."""
    driver, resident = Driver(size, Settings(pace="fast"), paced=False), []
    for seed, name in enumerate(islice(cycle(GAMES), games)):
        match = new_match(name, seed)
        driver.app.sit_down(Sitting(match, [Seat(bot="steady") for _ in match.seat_names()]))
        thinking = driver.screen.director.thinking
        thinking.ponder(whole_choice, bot_named("strong", 0))
        while not thinking.take():
            driver.frame(dt=0)
        while not (match.outcome and driver.screen.dialogs):
            driver.frame(dt=_STEP)
        process = psutil.Process()
        assert thinking.thinker.pid
        resident.append(sum(each.memory_info().rss for each in (process, *process.children(recursive=True))))
        driver.app.show_menu()
        driver.frame()
    driver.app.quit()
    return resident
