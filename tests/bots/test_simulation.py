"""Many games at once: the figures and the cores."""

import multiprocessing
import os

import pytest

from tabletop.bots.cores import spread
from tabletop.bots.simulation import Clock, Result, Tally, simulate
from tabletop.games import corrected_game, game_named
from tabletop.rules.files import Document


def games_of(tally):
    return [(each.seed, each.won, each.ending, each.moves) for each in tally.results]


def test_the_games_are_the_same_on_any_number_of_cores_and_keep_their_corrections():
    boxed = game_named("horrified")
    game = corrected_game(boxed.name, (Document("brief.toml", "version = 1\n[numbers]\nterror_limit = 4"),))

    alone, shared = (simulate(game, 2, {}, "random", range(5), cores=cores) for cores in (1, 2))

    assert games_of(alone) == games_of(shared) != games_of(simulate(boxed, 2, {}, "random", range(5)))
    assert multiprocessing.active_children() == []


@pytest.mark.parametrize(
    ("wins", "games", "interval"), [(0, 10, (0, 0.2775)), (81, 263, (0.2553, 0.3662)), (20, 20, (0.8389, 1))]
)
def test_the_interval_is_wilsons(wins, games, interval):
    tally = Tally([Result(seed, seed < wins, "", 1, Clock()) for seed in range(games)])

    assert tally.interval() == pytest.approx(interval, abs=1e-4)


def test_in_a_contest_only_the_bots_own_wins_count():
    game, seeds = game_named("dark-venture"), range(2)

    assert simulate(game, 2, {}, "random", seeds).wins == 2
    assert simulate(game, 2, {}, "random", seeds, against_steady=True).wins == 0


def test_an_interruption_leaves_no_worker_behind():
    def interrupt(done):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        simulate(game_named("horrified"), 2, {}, "random", range(1000), cores=2, show_done=interrupt)

    assert multiprocessing.active_children() == []


@pytest.mark.parametrize(("work", "error"), [(len, RuntimeError), (os._exit, ChildProcessError)])
def test_a_worker_that_fails_or_dies_is_reported_and_not_waited_for(work, error):
    with pytest.raises(error):
        list(spread(work, [1, 2], cores=2))

    assert multiprocessing.active_children() == []
