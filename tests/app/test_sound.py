"""What is heard, and when."""

import pygame
import pytest
from msgspec.structs import replace

from tabletop.games import game_named
from tabletop.rules.match import Match
from tabletop.scene.sound import Speaker, takes_of
from tabletop.storage.saves import Sitting
from tabletop.storage.settings import load_settings
from tabletop.tables import TITLES
from tests.app.players import Keys, Mouse
from tests.app.seating import make, press, seated


class Ear(Speaker):
    def __init__(self):
        super().__init__(silent=True)
        self.heard, self.around, self.volumes = [], "", None

    def play(self, effect, loudness=1):
        if effect:
            assert takes_of(effect), f"There is no sound called {effect}."
            self.heard.append(effect)

    def surround_with(self, game):
        self.around = game

    def set_volumes(self, effects, ambience):
        self.volumes = effects, ambience


def listener(hands=Mouse, **settings):
    person = hands(throw_dice_for_me=True, **settings)
    person.app.speaker = ear = Ear()
    person.app.show_menu()
    return person, ear


@pytest.mark.parametrize("name", TITLES)
def test_a_table_has_its_sounds_and_its_ambience_until_it_is_left(name):
    person, ear = listener()
    game = game_named(name)

    person.app.sit_down(Sitting.of_people(Match.new(game, game.player_counts[0], 1, {})))
    assert ear.around == name
    assert person.screen.table.sounds and all(map(takes_of, person.screen.table.sounds.values()))

    person.app.show_menu()
    assert ear.around == ""


@pytest.mark.parametrize("hands", [Mouse, Keys])
def test_buttons_pages_and_defeat(hands):
    person, ear = listener(hands)

    press(person, "Rules", "Close")
    assert ear.heard == ["button", "page", "page"]

    press(person, "Together", "Start", "Menu", "Concede", "Concede")
    assert ear.heard[-1] == "defeat"


def test_a_move_is_heard_once_and_so_is_a_refusal():
    person, ear = listener()
    seated(person=person)
    person.key(pygame.K_u)
    walk = next(move for move in person.match.decision.moves if move.verb == "move")

    make(person, walk.piece, walk.target)

    assert ear.heard == ["refusal", "footsteps"]


def test_the_monster_phase_is_heard_if_it_is_watched():
    person, ear = listener()
    seated(person=person)

    person.key(pygame.K_e)
    person.watch()

    assert {"card-draw", "turn"} <= set(ear.heard)


def test_skipped_events_are_silent():
    person, ear = listener()
    seated(person=person)
    person.key(pygame.K_e)
    ear.heard.clear()
    assert person.screen.director.is_narrating

    person.key(pygame.K_ESCAPE)
    person.watch()

    assert ear.heard == []


def test_an_event_that_only_one_seat_sees_is_silent(monkeypatch):
    person, ear = listener()
    seated(person=person, bots=[1])
    watch = person.match.watch

    def in_secret(move, seat):
        return [replace(beat, event=replace(beat.event, seen_by=(0,))) for beat in watch(move, seat)]

    monkeypatch.setattr(person.match, "watch", in_secret)
    walk = next(move for move in person.match.decision.moves if move.verb == "move")
    make(person, walk.piece, walk.target)

    assert person.match.history[-1] == str(walk) and ear.heard == []


def test_the_two_volumes_are_set_apart_and_last():
    person, ear = listener()

    press(person, "Settings", "volume: Loud", "ambience: Off")

    assert ear.volumes == (1, 0)
    assert (load_settings().volume, load_settings().ambience) == (100, 0)
