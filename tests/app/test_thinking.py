"""A bot that thinks in its own process, and seats that change hands."""

import subprocess
import sys
from functools import partial
from itertools import count
from pathlib import Path

import pygame
import pytest

from tabletop.bots import BOTS, bot_named
from tabletop.bots.thinker import Thinker, whole_choice
from tabletop.games import game_named
from tabletop.rules.match import Match
from tabletop.storage.content import read_collection
from tabletop.storage.saves import Seat, Sitting, read_save
from tabletop.storage.shelf import list_saves
from tabletop.tables import TITLES
from tests.app.following import assert_picture_is_the_view, settle
from tests.app.players import Keys, Mouse
from tests.app.thinkers import Dawdler, Dropout, darts_strength, is_alive, wait_until
from tests.storage.own import DART, correct

watches_processes = pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc.")


def sit(seats, name="horrified", options=None, hands=Mouse):
    person, game = hands(pace="instant"), game_named(name)
    matches = (Match.new(game, len(seats) - game.game_master, seed, options or {}) for seed in count())
    match = next(match for match in matches if match.decision.seat == 0)
    person.app.sit_down(Sitting(match, seats + [Seat()] * (len(match.seat_names()) - len(seats))))
    person.screen.update(0)
    return person


def hand_over(person, *keys):
    for key in ("Menu", "Players", *keys):
        person.press(key)


def test_the_process_has_the_corrected_content_and_no_pygame_and_makes_the_same_move():
    correct(DART)
    match, thinker = Match.new(read_collection().game("horrified"), 2, 1, {}), Thinker()
    try:
        assert thinker.think(darts_strength, match).result(60) == (5, False)
        there = thinker.think(partial(whole_choice, bot_named("strong", 1)), match).result(60)
    finally:
        thinker.stop()
    assert there == whole_choice(bot_named("strong", 1), match)


def test_strong_plays_at_the_table_as_it_does_anywhere():
    person = sit([Seat(bot="strong"), Seat()])
    expected = person.match.copy()
    bot = bot_named("strong", ~expected.origin.seed)

    wait_until(lambda: len(person.match.history) > 1, partial(person.wait, 0.05))
    person.app.quit()

    for text in person.match.history:
        expected.play(move := bot.choose(expected))
        assert str(move) == text


@watches_processes
class TestAThoughtThatNeverEnds:
    @pytest.fixture
    def person(self, monkeypatch):
        """The person has taken a step, and then given the seat to the bot."""
        monkeypatch.setitem(BOTS, "strong", Dawdler)
        person = sit([Seat(), Seat()])
        step = next(move for move in person.match.decision.moves if move.verb == "move")
        person.gesture(step.piece, step.target)
        settle(person)
        hand_over(person, "seat 0: Strong", "Done")
        person.point((0, 0))
        person.wait(0.1)
        self.pid = person.screen.director.thinking.thinker.pid
        assert is_alive(self.pid)
        yield person
        person.app.quit()

    def test_the_window_goes_on(self, person):
        assert "is thinking" in person.reads()
        person.key(pygame.K_l)
        assert person.dialog.title == "The story so far"

    @pytest.mark.parametrize(
        "keys",
        [["Undo"], ["Menu", "Main menu"], ["Menu", "Quit"], ["Menu", "Players", "seat 0: Person", "Done"]],
    )
    def test_it_is_ended_by(self, person, keys):
        for key in keys:
            person.press(key)
        wait_until(lambda: not is_alive(self.pid))

    def test_loading_ends_it(self, person):
        person.app.sit_down(Sitting.of_people(person.match.copy()))
        wait_until(lambda: not is_alive(self.pid))


def test_an_answer_to_an_earlier_position_is_never_given():
    person = sit([Seat(), Seat()])
    thinking, match = person.screen.director.thinking, person.match
    thinking.ponder(whole_choice, bot_named("steady", 0))

    match.play(next(move for move in match.decision.moves if move.verb == "move"))
    match.undo()

    assert thinking.take() is None


def test_when_the_process_dies_it_is_logged_and_steady_plays(monkeypatch, caplog):
    monkeypatch.setitem(BOTS, "strong", Dropout)
    person = sit([Seat(bot="strong"), Seat()])
    steadys = bot_named("steady", 0).choose(person.match)

    wait_until(lambda: person.match.history, partial(person.wait, 0.05))
    person.app.quit()

    assert person.match.history[0] == str(steadys)
    assert "steady stands in" in caplog.text


@watches_processes
def test_the_process_ends_when_the_app_is_killed():
    script = (
        "import time, tabletop\n"
        "from tabletop.bots.thinker import Thinker\n"
        "from tests.app.thinkers import Dawdler, darts_strength\n"
        "thinker, match = Thinker(), tabletop.new_match('horrified', players=1, seed=1)._match\n"
        "thinker.think(darts_strength, match).result()\n"
        "thought = thinker.think(Dawdler(0).choose, match)\n"
        "time.sleep(0.3)\n"
        "print(thinker.pid, flush=True)\n"
        "thought.result()\n"
    )
    root = Path(__file__).parents[2]
    with subprocess.Popen([sys.executable, "-c", script], cwd=root, stdout=subprocess.PIPE) as app:
        pid = int(app.stdout.readline())
        assert is_alive(pid)
        app.kill()
    wait_until(lambda: not is_alive(pid))


class TestPassingASeat:
    @pytest.mark.parametrize("name", TITLES)
    def test_a_bot_plays_on_for_a_person_who_then_takes_the_seat_back(self, name):
        person = sit([Seat("Ann"), *[Seat(bot="steady")] * game_named(name).game_master], name, hands=Keys)
        settle(person)
        hand_over(person, "seat 0: Steady", "Done")
        wait_until(lambda: len(person.match.history) > 3, partial(person.wait, 0.05))

        hand_over(person, "seat 0: Person", "Done")
        settle(person)

        assert person.screen.company.names[0] == "Ann" and not person.screen.director.bot_must_decide
        assert_picture_is_the_view(person)

    def test_it_is_saved_at_once(self):
        person = sit([Seat(), Seat()])
        hand_over(person, "seat 1: Strong", "Done")
        assert read_save(list_saves()[0].path).seats == [Seat(), Seat(bot="strong")]

    def test_cancel_changes_nothing(self):
        person = sit([Seat(), Seat()])
        hand_over(person, "seat 1: Strong", "Cancel")
        assert person.screen.company.people == [0, 1]

    def test_a_hand_is_hidden_as_soon_as_a_second_person_sits_down(self):
        person = sit([Seat(), Seat(bot="steady")], "heart-of-darkness")
        settle(person)
        assert person.screen.table.view == person.match.view(0) != person.match.view(None)

        hand_over(person, "seat 1: Person", "Done")

        assert person.screen.table.view == person.match.view(None)
        assert all(event.is_seen_by(None) for event in person.screen.director.journal.events)
        assert_picture_is_the_view(person)

    def test_zargons_map_is_not_shown_to_the_heroes_while_seats_are_being_changed(self):
        person = sit([Seat(), Seat(bot="steady")], "heroquest", {"quest": 1})
        settle(person)
        for keys in (["Menu", "Players", "seat 1: Person", "seat 0: Steady"], ["seat 0: Person", "Done"]):
            for key in keys:
                person.press(key)
            assert person.screen.table.view == person.match.view(None) != person.match.view(1)
        assert person.screen.company.people == [0, 1] and person.find("peek 1")
