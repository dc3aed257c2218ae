import json
import subprocess
import sys

import pygame
import pytest

from tabletop import cli
from tabletop.bots import simulation

SIMULATE = "simulate horrified --bot random --games 3 --seed 1"


@pytest.fixture
def run(capsys):
    """Gives the exit status, the output and the complaints of a command."""

    def run(command):
        try:
            status = cli.main(command.split())
        except SystemExit as stop:
            status = stop.code
        out, err = capsys.readouterr()
        assert "Traceback" not in out + err
        return status, out, err

    return run


def test_simulate_gives_its_figures_as_json_and_a_seed_repeats_them(run):
    command = f"{SIMULATE} --players 3 --set monsters=mummy,wolf-man,creature --json"

    status, out, _ = run(command)

    figures, again = json.loads(out), json.loads(run(command)[1])
    assert status == 0
    assert figures.pop("moves_per_second") > 0 < again.pop("moves_per_second")
    assert figures == again
    assert set(figures) == {"games", "wins", "win_rate", "interval", "mean_moves", "endings"}
    assert figures["games"] == sum(figures["endings"].values()) == 3


def test_simulate_says_the_same_in_words(run):
    status, out, _ = run(SIMULATE)

    assert status == 0
    assert "random won 0 of 3 games" in out
    assert "95% interval is 0.0% to 56.2%" in out


@pytest.mark.parametrize(("bot", "expected"), [("random", 0), ("steady", 1)])
def test_an_unfinished_game_is_a_stall_for_any_bot_but_random(run, monkeypatch, bot, expected):
    monkeypatch.setattr(simulation, "MOST_MOVES", 2)

    status, out, _ = run(f"simulate horrified --bot {bot} --games 1 --seed 1 --json")

    assert (status, json.loads(out)["endings"]) == (expected, {"unfinished": 1})


@pytest.mark.parametrize(
    ("command", "named"),
    [
        ("dance", "dance"),
        ("simulate", "GAME"),
        ("simulate chess", "chess"),
        ("simulate horrified --players 9", "players"),
        ("simulate horrified --games 0", "--games"),
        ("simulate horrified --seed x", "--seed"),
        ("simulate horrified --bot clever", "clever"),
        ("simulate horrified --set monsters", "KEY=VALUE"),
        ("simulate horrified --set monsters=dracula", "monsters"),
        ("simulate horrified --set colour=red", "colour"),
    ],
)
def test_a_wrong_call_exits_2_and_says_what_is_wrong(run, command, named):
    status, out, err = run(command)

    assert (status, out) == (2, "")
    assert named in err


def test_an_unexpected_error_exits_1_and_is_written_to_the_log(run, monkeypatch, home):
    monkeypatch.setattr(cli, "simulate", lambda *arguments, **settings: 1 / 0)

    status, _, err = run(SIMULATE)

    assert status == 1
    assert "tabletop.log" in err
    assert "ZeroDivisionError" in (home / "tabletop.log").read_text(encoding="utf-8")


def test_it_runs_without_standard_streams(monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)

    assert cli.main(SIMULATE.split()) == 0


def test_screenshot_draws_a_game_at_the_size_asked_for(run, tmp_path):
    status, _, _ = run(f"screenshot horrified {tmp_path}/table.png --size 800x600 --seed 1 --moves 20")

    assert (status, pygame.image.load(tmp_path / "table.png").size) == (0, (800, 600))


@pytest.mark.parametrize(
    ("command", "expected", "named"),
    [
        ("screenshot horrified {folder}/out.png --size huge", 2, "1920x1080"),
        ("screenshot horrified {folder}/absent/out.png", 1, "out.png"),
        ("screenshot {folder}/notes.json {folder}/out.png", 1, "not a Tabletop save"),
        ("play chess", 2, "chess"),
        ("play horrified --players 0", 2, "players"),
        ("play {folder}/absent.json", 1, "cannot be read"),
        ("play {folder}/notes.json", 1, "not a Tabletop save"),
        ("play {folder}/notes.json --seed 1", 2, "its own"),
    ],
)
def test_play_and_screenshot_say_what_is_wrong(run, tmp_path, command, expected, named):
    (tmp_path / "notes.json").write_text("{}")

    status, _, err = run(command.format(folder=tmp_path))

    assert status == expected
    assert named in err


def test_play_says_when_no_window_can_be_opened(run, monkeypatch):
    pygame.display.quit()
    monkeypatch.setenv("SDL_VIDEODRIVER", "absent")

    status, _, err = run("play horrified")

    assert status == 1
    assert "No window" in err


def test_a_selftest_that_fails_says_what_is_missing(run, monkeypatch, tmp_path):
    """tests/build/test_install.py runs one that passes."""
    monkeypatch.setattr("tabletop.app.selftest.SPRITES", tmp_path)

    status, _, err = run("selftest")

    assert status == 1
    assert "no pictures or sounds" in err


def test_a_reader_that_stops_early_gets_no_complaint():
    command = [sys.executable, "-m", "tabletop", "simulate", "horrified", "--bot=random", "--games=1"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()

        assert process.stderr.read() == b""
