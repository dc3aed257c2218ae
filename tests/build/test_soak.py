"""A seeded slice of the soak, and proof that each of its parts can fail."""

import pytest

from soak import kills
from soak.__main__ import PARTS, main
from soak.setups import OPTIONS
from soak.trial import Trial
from tabletop import GAMES
from tabletop.app.match.screen import MatchScreen
from tabletop.rules.match import Match


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("part", "trials", "done"), [("games", 8, "loads"), ("kills", 1, "moves saved"), ("inputs", 2, "moves")]
)
def test_nothing_crashes_stalls_or_is_lost(part, trials, done, game):
    verdicts = [Trial(PARTS[part][0], game, number).run() for number in range(trials)]

    assert not "\n".join(verdict.failure for verdict in verdicts).strip()
    assert any(verdict.counts[done] for verdict in verdicts)


def test_every_game_has_its_options():
    assert set(OPTIONS) == set(GAMES)


def test_an_undo_that_does_nothing_fails_the_soak_which_says_how_to_repeat_it(monkeypatch, capsys):
    monkeypatch.setattr(Match, "undo", lambda match: None)
    monkeypatch.setattr("soak.games._UNDOS", 1)

    assert main(["games", "--game", "horrified", "--first", "7", "--trials", "1"]) == 1

    assert "soak games --game horrified --first 7 --trials 1" in capsys.readouterr().out


def test_an_error_that_the_app_would_survive_is_a_failure(monkeypatch):
    monkeypatch.setattr(MatchScreen, "release", lambda screen, at: 1 / 0)

    assert "ZeroDivisionError" in Trial(PARTS["inputs"][0], "horrified", 0).run().failure


def test_a_move_that_a_kill_loses_is_a_failure(monkeypatch):
    live_and_die = kills._live_and_die
    monkeypatch.setattr(kills, "_live_and_die", lambda *life: [*live_and_die(*life), "0: one more"])

    assert "The save lacks" in Trial(kills.kill_a_program, "horrified", 0).run().failure
