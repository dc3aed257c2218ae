"""The threat view, and the odds behind it."""

from collections import Counter

import pygame
import pytest

from tabletop.app.headless import show_table
from tabletop.games.horrified.monsters.dracula import Coffins
from tabletop.games.horrified.threat import attack_odds, headings
from tabletop.rules.chance import Chance
from tabletop.rules.moves import Move
from tabletop.rules.words import percent
from tabletop.scene.tips import labels_on
from tabletop.storage.saves import Sitting
from tabletop.tables.intents import Intent, take_suggestion
from tests.app.players import Mouse
from tests.app.seating import press, seated
from tests.games.horrified.scenario import CONTENT, GAME, hero, scenario

# Dracula strikes on the first, and not on the second.
TWO_CARDS = {"monsters": ["Dracula"], "cards": ["Reincarnated Soul", "Thief"], "all_drawn": ["monster_deck"]}


def odds(*heroes, **position):
    return attack_odds(GAME, scenario(*heroes, **position).state)


def crowded():
    return scenario(
        hero("Mayor", "Lamp", holding=["Dart", "Kite"]), hero("Courier", "Lamp"), hero("Scientist", "Shop"),
        hero("Explorer", "Church", holding=["Wine"]), hero("Professor", "Mansion"),
        monsters={"Dracula": "Lamp", "Wolf Man": "Lamp", "Invisible Man": "Shop", "Frankenstein": "Church",
                  "Bride": "Mansion"},
        villagers={"Maria": "Lamp", "Fritz": "Shop", "Lucy": "Church", "Maleva": "Museum"},
    )  # fmt: skip


def test_one_card_of_two_brings_an_attack_on_the_closest_hero():
    assert odds(hero("Mayor", "Abbey"), hero("Courier"), **TWO_CARDS) == {"Mayor": 0.5, "Courier": 0}


def test_a_tie_goes_either_way():
    assert odds(hero("Mayor", "Abbey"), hero("Courier", "Abbey"), **TWO_CARDS) == {
        "Mayor": 0.25,
        "Courier": 0.25,
    }


def test_nobody_is_attacked_before_a_dawn():
    assert odds(hero("Mayor", "Abbey"), dawns=1, **TWO_CARDS) == {"Mayor": 0}


def test_the_order_of_the_deck_changes_nothing():
    assert odds(hero("Mayor", "Abbey"), cards=["Thief"]) == odds(hero("Mayor", "Abbey"), cards=["Sunrise"])


def test_a_monster_heads_for_the_closest_person():
    view = scenario(hero("Mayor", "Mansion"), hero("Courier"), monsters=["Dracula"]).state

    assert headings(view, CONTENT) == {"Dracula": {"Mayor": ("Abbey", "Mansion")}}


def test_the_odds_of_a_crowded_table_agree_with_real_monster_phases():
    match, nights, attacks, ties = crowded().match, 600, Counter(), Chance.seeded(1)
    expected = attack_odds(GAME, match.view(None))

    for seed in range(nights):
        night, events = match.imagine(None, seed), []
        night.play("end-turn", events.append)
        while night.decision and night.view(None).phase == "monster":
            moves = list(night.decision.moves)
            ties.shuffle(moves)
            for move in list(take_suggestion(night)) or moves[:1]:
                night.play(move, events.append)
        attacks.update({event.target for event in events if event.kind == "attacked"})

    assert {name: attacks[name] / nights for name in expected} == pytest.approx(expected, abs=0.06)


def test_a_key_shows_the_threats_and_a_button_hides_them():
    person = seated(hero("Mayor", "Abbey"), **TWO_CARDS)

    person.key(pygame.K_t)
    assert "50%" in person.reads()
    press(person, "Threats")

    assert "%" not in person.reads()


def test_the_odds_of_a_crowded_table_come_over_several_frames():
    match, person = crowded().match, Mouse()
    show_table(person.app, Sitting.of_people(match))

    person.key(pygame.K_t)
    assert "%" not in person.reads() and person.screen.is_busy
    person.watch()

    shown = [words for words in person.reads().split("\n") if words.endswith("%")]
    assert shown == [percent(chance) for chance in attack_odds(GAME, match.view(None)).values()]


def test_the_threats_can_be_put_away_while_pieces_are_settling():
    person = seated(hero("Mayor", "Abbey"), **TWO_CARDS)
    person.key(pygame.K_t)
    person.gesture("Mayor", "Mansion")
    person.key(pygame.K_u)

    person.key(pygame.K_t)
    person.watch()

    assert "%" not in person.reads()


def test_there_are_no_threats_once_the_last_monster_has_fallen():
    person = seated(
        hero("Mayor", "Crypt", holding=["Wine", "Crucifix"]), monsters=["Dracula"], tasks=[Coffins([])]
    )
    person.key(pygame.K_t)

    person.screen.commit(Intent(Move(0, "defeat", "Dracula"), then=take_suggestion))
    person.watch()

    assert person.match.outcome.won
    assert not any("%" in label.words for label in labels_on(person.screen.table))


def test_only_the_impossible_and_the_certain_read_so():
    assert [percent(chance) for chance in (0, 0.001, 0.999, 1)] == ["0%", "1%", "99%", "100%"]
