"""Every sort of card, and everything on the map, used by hand."""

import pytest

from tabletop.games.heart_of_darkness.state import Body
from tabletop.tables.heart_of_darkness.handles import DISCARD_PILE, fixture, in_hand
from tabletop.tables.parts.map import TABLE
from tests.app.following import settle
from tests.app.players import Keys, Mouse
from tests.app.seating import make, press
from tests.games.heart_of_darkness.scenario import HIT, player
from tests.tables.island import known, on_island

NEAR = {"creatures": {"Crawler 1": "Harbor"}}
CARDS = [
    ("Knife", "Crawler 1", {"creatures": {"Crawler 1": "Village"}}, "fight Knife"),
    ("Snare", TABLE, {}, "play Snare"),
    ("Banish", "Crawler 1", NEAR, "play Banish to Crawler 1"),
    ("Flare", "Crawler 1", NEAR, "play Flare to Crawler 1"),
    ("Mend", "Western Gate", {"gates": {"Western Gate": 1}}, "play Mend to Western Gate"),
    ("Far Step", "Lighthouse", {}, "play Far Step to Lighthouse"),
    ("Dawn", TABLE, {"darkness": 3}, "play Dawn"),
    ("Bandage", TABLE, {}, "play Bandage"),
    ("Bag", "Doctor", {}, "play Bag to Doctor"),
    ("The Hanging Tree", TABLE, {}, "play The Hanging Tree"),
    ("Radio Part", DISCARD_PILE, {}, "discard Radio Part"),
]


@pytest.mark.parametrize("hands", [Mouse, Keys])
@pytest.mark.parametrize(("card", "target", "position", "move"), CARDS, ids=[row[0] for row in CARDS])
def test_a_card_is_taken_to_its_target(hands, card, target, position, move):
    doctor = player("Doctor", "Village", *[card] * (card != "Bag"), strength_damage=1)
    person = on_island(doctor, person=hands(), **position)

    make(person, in_hand(0, card), target)

    assert person.match.history[0].endswith(move)


def test_the_odds_show_while_a_weapon_is_aimed():
    person = on_island(player("Doctor", "Village", "Knife"), creatures={"Crawler 1": "Village"})
    knife = in_hand(0, "Knife")

    person.carry(person.at_piece(knife), person.at_target("Crawler 1", knife))

    assert "Fight: 3 dice, " in person.reads()
    assert not person.dialog


def test_a_quest_is_paid_for_with_a_card_or_finished_with_a_click():
    quests = ["The Hanging Tree", "The Miner's Map"]
    person = on_island(player("Doctor", "Cave", "Whisky", quests=quests), dice=[HIT])

    make(person, in_hand(0, "Whisky"), "The Miner's Map")
    make(person, "Doctor", "Dead Forest")
    make(person, "The Hanging Tree")
    settle(person)

    assert known(person).completed == quests


@pytest.mark.parametrize(
    ("at", "verb", "piece", "position"),
    [
        ("Western Gate", "repair", "", {"gates": {"Western Gate": 1}}),
        ("Cave", "loot", "", {}),
        ("Cave", "work", "", {"scenario": 1, "sites": ["Cave"]}),
        ("Cave", "recover", "Priest", {"fallen": ["Priest"], "bodies": [Body("Priest", "Cave", [], None)]}),
        ("Lighthouse", "hail", "", {}),
    ],
)
def test_a_thing_on_the_map_is_used_with_a_click(at, verb, piece, position):
    person = on_island(player("Doctor", at, *["Radio Part"] * 3), **position)

    if person.dialog:
        press(person, "Begin")

    make(person, fixture(verb, at, piece))

    assert verb in person.match.history[0]


def test_the_tide_turns_on_the_screen():
    person = on_island(player(), western=True)
    assert "Low tide" in person.reads()

    person.press("End turn")
    settle(person)

    assert "High tide" in person.reads()


def test_fight_asks_which_weapon_when_one_is_in_view():
    person = on_island(player("Priest", "Cave", "Knife"), creatures={"Crawler 1": "Cave"})

    person.press("Fight")
    assert person.match.history == []
    person.gesture("Knife of seat 0", "Crawler 1")

    assert person.match.history == ["0: fight Knife"]


def test_the_banner_says_when_a_quest_can_begin_and_the_crate_warns_of_a_creature_next_door():
    person = on_island(player("Priest", "Swamp", "Arms for the Dead"), creatures={"Crawler 1": "Harbor"})
    person.point(person.at_piece("loot: at the Swamp"))
    person.watch()
    assert "near enough to come and attack" in person.reads()

    person = on_island(player("Priest", "Stranded Ship", "The Captain's Log"))
    assert "You can begin The Captain's Log now" in person.reads()
