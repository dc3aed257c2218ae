"""Each monster's task, done by hand."""

import pytest

from tabletop.games.horrified.monsters.mummy import SPOTS
from tabletop.games.horrified.sharing import held
from tests.app.players import Clicks, Keys, Mouse
from tests.app.seating import make, press, seated, town
from tests.games.horrified.scenario import hero

pytestmark = pytest.mark.parametrize("hands", [Mouse, Clicks, Keys])


def spending(hands, item, at, monster):
    person = seated(hero("Mayor", at, holding=[item]), person=hands(), monsters=[monster])
    make(person, held("Mayor", item), monster)
    return person


def test_a_coffin_is_smashed_with_two_items_in_one_gesture(hands):
    person = seated(hero("Mayor", "Cave", holding=["Dart", "Pitchfork"]), person=hands())

    make(person, held("Mayor", "Dart"), "Dracula")

    assert "Cave" not in town(person).tasks["Dracula"].standing


def test_the_boat_moves(hands):
    assert town(spending(hands, "Kite", "Camp", "Creature")).tasks["Creature"].mark > 0


def test_a_slot_of_the_cure_is_filled(hands):
    assert "Kite" in town(spending(hands, "Kite", "Laboratory", "Wolf Man")).tasks["Wolf Man"].items


def test_evidence_is_handed_in(hands):
    assert "Dart" in town(spending(hands, "Dart", "Precinct", "Invisible Man")).tasks["Invisible Man"].items


def test_a_scarab_slides(hands):
    person = spending(hands, "Wine", "Museum", "Mummy")

    make(person, "Scarab 6", SPOTS[0] if hands is Mouse else "")

    assert town(person).tasks["Mummy"].spots[:2] == [6, 0]


def test_turning_a_dial_spends_the_item_that_takes_it_there(hands):
    mayor = hero("Mayor", "Graveyard", holding=["Wine", "Crucifix"])
    person = seated(mayor, person=hands(), monsters=["Frankenstein", "Bride"])

    make(person, "needle of Frankenstein", "Frankenstein at 4")
    if person.screen.picker:
        press(person, "Confirm")

    assert town(person).tasks["Frankenstein"].dials == [4, 0]
    assert town(person).hero("Mayor").items == ["Wine"]
