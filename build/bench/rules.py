"""The rules with no window: random moves a second, and what a long history costs."""

import random
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from itertools import count, product
from operator import truediv
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, process_time
from typing import Any

import tabletop
from tabletop.bots import bot_named
from tabletop.bots.simulation import MOST_MOVES, play_on
from tabletop.games import game_named
from tabletop.rules.match import Match
from tabletop.storage.saves import Sitting, read_save, write_save

_TURNS, _TURN_SECONDS = 50, 0.1
_REPEATS = 101
COSTS = ("move", "undo", "save", "load")


def moves_a_second() -> list[float]:
    """Of catanatron, and then of each game. They take short turns, as a machine's speed drifts."""
    players: list[Callable[[int], int]] = [partial(_play, name) for name in tabletop.GAMES]
    players.insert(0, _play_catanatron)
    for play in players:
        play(1)  # which loads its code and content
    moves, seconds, seeds = [0] * len(players), [0.0] * len(players), count(2)
    for turn in range(1, _TURNS + 1):
        for index, play in enumerate(players):
            while seconds[index] < turn * _TURN_SECONDS:
                began = process_time()
                moves[index] += play(next(seeds))
                seconds[index] += process_time() - began
    return list(map(truediv, moves, seconds))


def _play_catanatron(seed: int) -> int:
    import catanatron  # type: ignore[import-untyped, import-not-found, unused-ignore]

    game = catanatron.Game([catanatron.RandomPlayer(colour) for colour in catanatron.Color], seed=seed)
    game.play()
    return len(game.state.actions)


def _play(name: str, seed: int) -> int:
    """A whole game with its set-up, through the public interface, which lists every move and aside."""
    match, chance = tabletop.new_match(name, seed=seed), random.Random(seed)
    for _ in range(MOST_MOVES):
        if (decision := match.decision) is None:
            break
        match.play(chance.choice(decision.moves))
    return len(match.history)


def costs_of_history(name: str) -> tuple[int, dict[str, tuple[float, float]]]:
    """A usual game's moves; and the seconds for each of COSTS, at that length and at ten times it.

    Few games can last so long, so the long one is the same position with its history written ten times over.
    """
    usual = _near_its_end(name)
    long = usual.copy()
    long.history *= 10
    move = bot_named("steady", 0).choose(usual.copy())
    with TemporaryDirectory() as folder:
        paths = {usual: Path(folder, "usual.json"), long: Path(folder, "long.json")}
        timed = _by_turns(usual, long, lambda match: match.play(move), Match.undo)
        timed += _by_turns(
            usual,
            long,
            lambda match: write_save(paths[match], Sitting.of_people(match)),
            lambda match: read_save(paths[match]),
        )
    return len(usual.history), dict(zip(COSTS, timed, strict=True))


def _by_turns(
    usual: Match[Any], long: Match[Any], *jobs: Callable[[Match[Any]], object]
) -> list[tuple[float, float]]:
    """For each job, its median seconds on the two matches."""
    times: dict[object, list[float]] = defaultdict(list)
    for match, job in product([usual, long] * _REPEATS, jobs):
        began = perf_counter()
        job(match)
        times[match, job].append(perf_counter() - began)
    return [(median(times[usual, job]), median(times[long, job])) for job in jobs]


def _near_its_end(name: str) -> Match[Any]:
    """The last position of a `steady` game at which its next move could be taken back."""
    match, latest = Match.new(game_named(name), 2, 1, {}), None
    while match.decision:
        before = match.copy()
        play_on(match, bot_named("steady", 0), 1)
        latest = before if match.decision and not match.undo_refusal() else latest
    assert latest
    return latest
