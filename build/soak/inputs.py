"""Random input into the real app. No error is survived here, and one that is only logged counts too."""

from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from functools import partial
from itertools import count
from math import inf
from random import Random
from typing import Any, get_args
from unittest import mock

import pygame

from soak.monkey import Monkey
from soak.picture import assert_nothing_stale_is_painted, assert_table_shows_its_view
from soak.setups import any_match
from soak.trial import Counts
from tabletop.app.app import App
from tabletop.app.coach.lesson import first_game
from tabletop.app.headless import headless_app
from tabletop.app.match.screen import MatchScreen
from tabletop.app.replay.opening import replay
from tabletop.bots import bot_named
from tabletop.bots.simulation import play_on
from tabletop.bots.thinker import Thinker
from tabletop.rules.match import Match
from tabletop.storage.log import log
from tabletop.storage.saves import Seat, Sitting, read_save
from tabletop.storage.settings import Pace, Settings, TextSize
from tabletop.storage.shelf import list_saves

INPUTS = 250  # in a trial
_DRAWN = 0.02  # the share of frames
_FRAMES = (0, 0.016, 0.016, 0.1, 0.6)
_SPARE_SECONDS = (0, 0.003, inf)  # with few, pictures are rough or left for later
_MOST_IDLE_FRAMES = 300


def fidget_at_the_app(name: str, random: Random, counts: Counts) -> None:
    thoughts: list[_Thought] = []
    with _repeatable(random, thoughts), mock.patch.object(log, "error") as logged:
        app = headless_app((480, 270), _any_settings(random))
        monkey = Monkey(app, random)
        _begin_anywhere(app, name, random)
        for _ in range(INPUTS):
            screen, made = app.screen, _moves_made(app)
            counts.update(["inputs", f"in {'a dialog' if screen.dialogs else type(screen).__name__}"])
            counts["while busy"] += app.is_busy
            monkey.fidget()
            if not app.running:  # as if it were started again
                app.running = True
                app.show_menu()
            app.update(random.choice(_FRAMES))
            if random.random() < 0.3:
                _answer(thoughts)
            if random.random() < _DRAWN:
                app.stage.draw(pygame.Surface(monkey.pixels, depth=32), random.choice(_SPARE_SECONDS))
            counts["moves"] += max(0, _moves_made(app) - made) if app.screen is screen else 0
        assert_nothing_stale_is_painted(app.stage)
        if isinstance(app.screen, MatchScreen):
            _examine(app, app.screen, monkey, thoughts)
            counts["tables examined"] += 1
        app.quit()
        assert not (logged.called or app.scribe.failure), logged.call_args or app.scribe.failure
        for listed in list_saves():
            read_save(listed.path)


def _any_settings(random: Random) -> Settings:
    return Settings(
        pace=random.choice(get_args(Pace)),
        throw_dice_for_me=random.random() < 0.3,
        text_size=random.choice([100, *get_args(TextSize)]),
        reduced_motion=random.random() < 0.15,
    )


def _begin_anywhere(app: App, name: str, random: Random) -> None:
    match = any_match(name, random)
    play_on(match, bot_named("steady", 0), random.choice([0, random.randrange(60), random.randrange(400)]))
    seats = [Seat(bot=random.choice([None, None, None, "steady", "strong"])) for _ in match.seat_names()]
    [where] = random.choices(["table", "lesson", "replay", "menu"], [7, 1, 1, 1])
    app.sit_down(first_game(name) if where == "lesson" else Sitting(match, seats))
    if where == "replay":
        replay(app, Sitting(match, seats))
    elif where == "menu":
        app.show_menu()


def _moves_made(app: App) -> int:
    return len(app.screen.match.history) if isinstance(app.screen, MatchScreen) else 0


def _examine(app: App, screen: MatchScreen, monkey: Monkey, thoughts: list["_Thought"]) -> None:
    """The picture is true, the game is saved, and it can go on."""
    monkey.send(pygame.WINDOWFOCUSLOST)
    monkey.send(pygame.WINDOWLEAVE)
    screen.table.camera.show_all()
    while screen.dialogs:
        monkey.tap(pygame.K_ESCAPE)
    screen.director.skip()
    if screen.table.lens_on:
        screen.toggle_lens()
    with mock.patch.object(screen.director, "update"):
        app.update(5)
    assert_table_shows_its_view(screen)
    match = screen.match
    saves = (read_save(listed.path).match.digest() for listed in list_saves())
    assert match.digest() in saves, "No save holds the position."
    assert not match.audit(), match.audit()
    made, screen.by_keys = len(match.history), False
    for _ in range(_MOST_IDLE_FRAMES):
        if len(match.history) > made or not screen.director.bot_must_decide or screen.director.prompter:
            return
        if screen.dialogs:
            monkey.tap(pygame.K_ESCAPE)
        _answer(thoughts)
        app.update(0.5)
    raise AssertionError("A bot must decide, and never does.")


_Thought = tuple["partial[Any]", Match[Any], "Future[Any]"]


def _answer(thoughts: list[_Thought]) -> None:
    while thoughts:
        work, match, answer = thoughts.pop()
        answer.set_result(work.func(*work.args[:-1], bot_named("steady", 0), match, **work.keywords))


@contextmanager
def _repeatable(random: Random, thoughts: list[_Thought]) -> Iterator[None]:
    """New seeds come from the trial's own, and a replay is wound by frames and not by the clock.

    For a hint or a `strong` bot, `steady` answers a few inputs later, in place of a second process.
    """

    def think(thinker: Thinker, work: "partial[Any]", match: Match[Any]) -> "Future[Any]":
        thoughts.append((work, match.copy(), Future()))
        return thoughts[-1][2]

    with (
        mock.patch("secrets.randbelow", random.randrange),
        mock.patch("tabletop.app.replay.opening.perf_counter", partial(next, count(step=0.01))),
        mock.patch.object(Thinker, "think", think),
    ):
        yield
