"""The Hint button, and the ghost that it shows."""

import re
from functools import partial

import pygame
import pytest

from tabletop.app.match import hinting
from tabletop.app.match.screen import MatchScreen
from tabletop.bots import bot_named
from tabletop.bots.advice import advise
from tabletop.bots.steady.dark_venture.answers import UNWEIGHED
from tabletop.games import GAMES, game_named
from tabletop.rules.match import Match
from tabletop.scene.pieces import Twin
from tabletop.storage.saves import Seat, Sitting
from tabletop.tables.ways import Drag, Press
from tests.app.following import make, settle
from tests.app.players import Gamepad, Keys, Mouse
from tests.app.thinkers import wait_until
from tests.bots.playing import STEADY

WHOLE_GAMES = {
    "horrified": (3, {"monsters": ["dracula", "mummy", "frankenstein"]}),
    "heart-of-darkness": (3, {}),
    "heroquest": (1, {"quest": 1}),
}


@pytest.fixture
def quick_hints(monkeypatch):
    """`steady` answers at once, in this process."""
    monkeypatch.setattr(hinting, "bot_named", lambda name, seed: STEADY)


def sit(name, seats, *, until=lambda move: True, hands=Mouse, **settings):
    person, game = hands(pace="instant", **settings), game_named(name)
    match = Match.new(game, len(seats) - game.game_master, 3, {})
    while not until(move := STEADY.choose(match)):
        match.play(move)
    person.app.sit_down(Sitting(match, seats + [Seat()] * (len(match.seat_names()) - len(seats))))
    settle(person)
    return person


def a_walk(move):
    return move.verb == "move"


@pytest.mark.parametrize("name", GAMES)
def test_every_hint_of_a_game_is_legal_and_specific_and_each_kind_can_be_shown(name):
    """The table is brought up only for the first of each kind, which keeps this quick."""
    players, options = WHOLE_GAMES.get(name, (2, {}))
    match, person, kinds, sentences = Match.new(game_named(name), players, 5, options), Mouse(), [], set()
    seats = [Seat("Ann")] * len(match.seat_names())
    person.app.show(screen := MatchScreen(person.app, Sitting(match, seats), saving=False))
    while decision := match.decision:
        advice = advise(STEADY, match, decision.seat)
        assert re.fullmatch(r"[A-Z][^.{}_]{11,150}\.", advice.why.replace("Dr. ", "").replace("Prof. ", ""))
        assert UNWEIGHED not in advice.why and "None" not in advice.why
        sentences.add(advice.why)
        kinds.append((decision.topic, advice.moves[0].verb, len(advice.moves)))
        if kinds.count(kinds[-1]) == 1:
            screen.director.reshow()
            screen.director.skip()
            screen.usher.show(advice.moves)
            screen.update(0)
            assert screen.usher.ghost.rects, advice
        rehearsal = match.copy()
        for move in advice.moves:
            rehearsal.play(move)
        match.play(advice.moves[0])
    assert len(sentences) > 40


def test_it_is_strongs_move_and_the_ghost_makes_it():
    person = sit("horrified", [Seat(), Seat()])
    advice = advise(bot_named("strong", 0), person.match, person.match.decision.seat)

    person.press("Hint")
    assert "Thinking" in person.reads()
    wait_until(lambda: not person.screen.hints.is_waiting, partial(person.wait, 0.02))

    assert advice.why in person.reads()
    make(person, advice.moves)
    person.app.quit()
    assert person.match.history[0] == str(advice.moves[0])
    assert advice.why not in person.reads() and not person.screen.usher.ghost.rects


@pytest.mark.usefixtures("quick_hints")
class TestOnTheScreen:
    @pytest.mark.parametrize("hands", [Mouse, Keys, Gamepad])
    def test_it_is_reached_and_put_away(self, hands):
        person = sit("horrified", [Seat()], hands=hands)
        person.press("Hint")
        assert person.screen.usher.ghost.rects
        person.key(pygame.K_ESCAPE)
        assert not (person.screen.usher.ghost.rects or person.screen.hints.words or person.dialog)

    def test_the_twin_glides_to_its_target_a_few_times_and_then_the_loop_sleeps(self):
        person = sit("horrified", [Seat()], until=a_walk)
        person.key(pygame.K_h)
        ghost, nearest = person.screen.usher.ghost, []
        assert isinstance(ghost.way, Drag)
        for _ in range(60):
            person.app.update(0.1)
            twin = next(node for node in ghost.children if isinstance(node, Twin))
            nearest.append(twin.pos.distance_to(ghost.rects[-1].center))
        assert min(nearest) == 0 < max(nearest)
        assert ghost.rects and not person.app.is_busy

    def test_nothing_glides_with_reduced_motion(self):
        person = sit("horrified", [Seat()], until=a_walk, reduced_motion=True)
        person.key(pygame.K_h)
        assert person.screen.usher.ghost.rects and not person.screen.usher.ghost.is_moving

    def test_the_move_is_brought_into_view_and_the_words_keep_off_it(self):
        person = sit("heroquest", [Seat(), Seat(bot="steady")], until=a_walk)
        camera = person.screen.table.camera
        camera.pan(pygame.Vector2(-9000, -9000))
        person.key(pygame.K_h)
        person.watch()
        rects = person.screen.usher.ghost.rects
        assert len(rects) > 1 and all(map(camera.screen_rect().contains, rects))
        assert person.screen.hints.note.children[0].screen_rect().collidelist(rects) == -1

    def test_open_hands_need_no_peek(self):
        person, match = Mouse(), Match.new(game_named("heart-of-darkness"), 3, 10, {"open_hands": True})
        while match.view(seat := match.decision.seat) == match.view(None) or match.decision.topic != "action":
            match.play(STEADY.choose(match))
        person.app.sit_down(Sitting.of_people(match))
        settle(person)
        person.key(pygame.K_h)
        assert advise(STEADY, person.match, seat).why in person.reads() and person.screen.usher.ghost.rects

    def test_there_is_none_for_a_bots_decision(self):
        person = Mouse()
        person.app.sit_down(Sitting(Match.new(game_named("horrified"), 2, 3, {}), [Seat(bot="steady")] * 2))
        person.key(pygame.K_h)
        assert "A bot is deciding" in person.reads() and not person.screen.hints.is_open

    @pytest.mark.parametrize(
        ("name", "until"),
        [
            ("heart-of-darkness", lambda move: move.verb == "play"),
            ("dark-venture", lambda move: move.verb == "play"),
            ("heroquest", lambda move: move.seat == 1),
        ],
    )
    def test_a_shared_screen_shows_it_only_during_a_peek(self, name, until):
        person = sit(name, [Seat(), Seat()], until=until)
        seat, ghost = person.match.decision.seat, person.screen.usher.ghost
        why = advise(STEADY, person.match, seat).why

        person.press("Hint")
        assert why not in person.reads() and ghost.way == Press(f"peek {seat}")
        person.send(pygame.KEYDOWN, key=pygame.K_1 + seat, mod=0)
        assert why in person.reads() and ghost.rects and ghost.way != Press(f"peek {seat}")
        person.send(pygame.KEYUP, key=pygame.K_1 + seat, mod=0)
        assert why not in person.reads() and ghost.way == Press(f"peek {seat}")
        assert not any(isinstance(node, Twin) for node in ghost.children)
