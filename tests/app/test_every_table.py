"""Faults that players meet in other programs, closed at every table."""

import pygame
import pytest

from tabletop.bots import bot_named
from tabletop.bots.simulation import play_on
from tabletop.games import game_named
from tabletop.rules.match import Match
from tabletop.scene.sound import Speaker
from tabletop.storage.saves import Seat, Sitting
from tabletop.tables import TITLES
from tabletop.tables.intents import Intent
from tabletop.tables.ways import Drag
from tests.app.following import assert_picture_is_the_view
from tests.app.players import Mouse
from tests.tables.test_island_secrets import both

every_game = pytest.mark.parametrize("name", TITLES)
NAMES = ["Ann", "Bo", "Cy", "Di", "Ed"]
UPSETS = {
    "lost focus": lambda person: person.send(pygame.WINDOWFOCUSLOST),
    "resize": lambda person: person.app.stage.resize((1600, 900), (1600, 900)),
    "escape": lambda person: person.key(pygame.K_ESCAPE),
}


def new_match(name, players=2):
    return Match.new(game_named(name), players, 1, {})


def sit(match, person=None):
    """People in every seat."""
    person = person or Mouse()
    person.app.sit_down(Sitting(match, [Seat(NAMES[seat]) for seat in range(len(match.seat_names()))]))
    come_to_rest(person)
    return person


def come_to_rest(person):
    person.screen.director.skip()
    person.screen.director.pages.clear()
    while person.dialog:
        person.screen.close_dialog()
    person.watch()


def make_a_steady_move(person):
    person.screen.director.commit(Intent(bot_named("steady", 1).choose(person.match)))
    come_to_rest(person)


def a_drag(person):
    """Plays on until a piece can be dragged somewhere, with no dice to roll as it is lifted."""
    while True:
        screen, decision = person.screen, person.match.decision
        for move in decision.moves:
            way = screen.usher.way_to([move])
            if isinstance(way, Drag) and way.target and not screen.table.lifting_move(decision, way.piece):
                return way
        make_a_steady_move(person)


@every_game
def test_a_drag_that_is_upset_makes_no_move_and_can_be_made_again(name):
    person = sit(new_match(name, 1))
    drag, before = a_drag(person), person.match.digest()

    for cause, upset in UPSETS.items():
        end = person.at_target(drag.target, drag.piece)
        person.carry(person.at_piece(drag.piece), end)
        assert person.screen.hand.is_carrying
        upset(person)
        person.up(end)
        person.watch()
        assert (person.match.digest(), person.dialog) == (before, None), cause
        assert_picture_is_the_view(person)

    person.gesture(drag.piece, drag.target)
    assert person.match.digest() != before


@every_game
@pytest.mark.parametrize("density", [1.5, 2])
def test_a_drag_on_a_dense_screen_makes_the_same_move(name, density):
    plain, dense = sit(new_match(name, 1)), sit(new_match(name, 1), Mouse((1920, 1080), density))
    for person in (plain, dense):
        drag, made = a_drag(person), len(person.match.history)
        person.gesture(drag.piece, drag.target)
        assert len(person.match.history) > made

    assert dense.match.history == plain.match.history


@every_game
def test_a_shared_screen_names_whoever_must_decide(name):
    person, named = sit(new_match(name)), set()
    for _ in range(80):
        decision = person.match.decision
        if len(person.screen.table.concerned(decision)) == 1:
            [banner] = (node.words for node in person.nodes() if node.key == "banner")
            assert f"({NAMES[decision.seat]})" in banner
            named.add(decision.seat)
        if len(named) > 1:
            break
        make_a_steady_move(person)

    assert len(named) > 1


# A dungeon is imagined empty whatever the seed, so tests/tables/test_dungeon_secrets.py builds its own pairs.
@pytest.mark.parametrize("name", [name for name in TITLES if name != "heroquest"])
def test_no_secret_shows_whichever_piece_is_dragged(name):
    match = new_match(name)
    play_on(match, bot_named("steady", 1), 30)
    while not match.decision.asides:
        play_on(match, bot_named("steady", 1), 1)
    pair = [sit(match.imagine(None, seed)) for seed in (1, 2)]
    assert pair[0].match.digest() != pair[1].match.digest()
    places = [node.screen_rect().center for node in pair[0].nodes() if node.piece]

    for place in places:
        both(pair, lambda person, place=place: person.carry(place, (640, 300)), 0.1)
        both(pair, UPSETS["lost focus"], 1)

    assert places


@every_game
def test_a_game_is_played_with_no_sound_device(name, monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "absent")
    person, match = Mouse(pace="fast"), new_match(name)
    person.app.speaker = Speaker()
    person.app.settings_changed()

    person.app.sit_down(Sitting(match, [Seat(bot="steady") for _ in match.seat_names()]))
    for _ in range(40):
        person.app.update(0.5)

    assert match.history and pygame.mixer.get_init() is None
