"""Orders run over several turns, through ordinary moves, and stop at any surprise."""

import pygame

from tabletop.games.heroquest.quests.quest import FurnitureTrap
from tabletop.tables.heroquest.gestures import PARTY
from tests.app.seating import make, press
from tests.games.heroquest.scenario import chest, door, foe, hero, squares, trap
from tests.tables.dungeon import in_dungeon, where

HEROES = ("Barbarian", "Dwarf", "Elf", "Wizard")
SLOWLY = "12" * 60
WAY_HOME = [door("A2-B2", open=True)]


def party_at(names, **position):
    """With all of the dungeon that is known in the window."""
    person = in_dungeon(*map(hero, HEROES, names.split()), **position)
    press(person, "Map")
    person.presses = 0
    return person


def places(person):
    return [where(person, name) for name in HEROES]


def verbs(person):
    return [text.split()[1] for text in person.match.history]


def test_one_drag_takes_the_party_to_a_square_with_its_leader_in_front():
    person = party_at("I10 H10 G10 F10", dice=SLOWLY)

    make(person, PARTY, "A10")

    assert where(person, "Barbarian") == "A10"
    assert set(places(person)) == {"A10", "B10", "A9", "A11"}
    assert person.match.view(None).round > 2
    assert (person.presses, person.screen.table.orders.words) == (1, "")


def test_the_party_gathers_at_a_door_and_its_leader_opens_it_on_a_fresh_turn():
    person = party_at("P12 P11 P10 P9", doors=[door("J10-K10")], foes=[foe("Orc", "F10")], dice=SLOWLY)

    make(person, PARTY, "J10-K10")

    view = person.match.view(None)
    assert set(places(person)) == {"K10", "K9", "K11", "L10"}
    assert person.match.history[-1] == "0: open Barbarian to J10-K10"
    assert (view.turn.hero, view.turn.roll, len(view.dungeon.monsters)) == ("Barbarian", None, 1)


def test_one_hero_goes_on_alone_while_the_others_are_played_as_usual():
    person = party_at("I10 K8 L8 M8", dice=SLOWLY)

    make(person, "Barbarian", "C10")
    assert (where(person, "Barbarian"), person.match.view(None).turn.hero) == ("F10", "Dwarf")
    for _ in range(3):
        press(person, "End turn")
        person.wait(0.5)

    assert places(person) == ["C10", "K8", "L8", "M8"]


def test_an_order_stops_for_a_trap():
    person = party_at("I10 H10 G10 F10", traps=[trap("pit", "E10")], dice=SLOWLY)

    make(person, PARTY, "A10")

    assert "E10" in places(person)
    assert not set(places(person)) & {"A10", "B10", "C10", "D10"}
    assert person.screen.table.orders.words == ""


def test_an_order_stops_when_a_monster_comes_into_sight():
    person = party_at("D10 G10 H10 I10", foes=[foe("Orc", "A17")], dice="33")

    make(person, PARTY, "A10")

    assert places(person) == ["A10", "G10", "H10", "I10"]
    assert person.screen.table.orders.words == ""


def test_no_order_walks_a_hero_through_rock():
    elf = hero("Elf", "K8", effects={"through-rock": 0})
    person = in_dungeon(hero("Dwarf", "I10"), elf, dice=SLOWLY)
    press(person, "Map")

    make(person, PARTY, "A10")

    assert (where(person, "Elf"), person.match.view(None).turn.hero) == ("K8", "Elf")
    assert person.screen.table.orders.words == ""


def test_escape_halts_an_order():
    person = party_at("I10 H10 G10 F10", dice=SLOWLY)
    person.gesture(PARTY, "A10")
    person.wait(0.1)

    person.key(pygame.K_ESCAPE)
    person.watch()

    assert len(person.match.history) < 4
    assert person.dialog is None


def test_no_order_is_given_with_a_monster_on_the_board():
    person = party_at("K8 L8 M8 N8", foes=[foe("Orc", "P12")])

    press(person, "Search all")

    assert person.match.history == []
    assert "no monster" in person.reads()
    assert PARTY not in {node.piece for node in person.nodes()}


def test_one_press_searches_a_room_for_traps_then_secret_doors_then_treasure():
    person = party_at("K8 L8 M8 N8", dice="[Gem]")

    press(person, "Search all")

    assert [verb for verb in verbs(person) if verb != "end-turn"] == [
        "search-traps",
        "search-doors",
        "search-treasure",
    ]
    assert (person.presses, person.match.view(None).hero("Elf").gold) == (1, 35)


def test_a_search_stops_at_a_trapped_chest_and_never_springs_it():
    person = party_at("K8 L8 M8 N8", furniture=[chest("P12", trap=FurnitureTrap(2, "A needle."))])

    press(person, "Search all")
    assert verbs(person) == ["search-traps"]
    press(person, "Search all")

    assert "search-doors" in verbs(person)
    assert "search-treasure" not in verbs(person)


def test_one_press_takes_the_party_home_and_wins():
    def meet_objective(state):
        state.dungeon.is_met = True

    person = party_at("A7 A8 A9 A10", doors=WAY_HOME, prepare=meet_objective, dice=SLOWLY)

    press(person, "Go home")

    assert person.match.outcome.won
    assert {each.square for each in person.match.view(None).heroes} <= {*squares("B2 C2 B3 C3"), -1}


def test_an_order_jumps_a_pit_that_has_no_way_round():
    person = party_at("F10 K8 L8 M8", traps=[trap("pit", "D10")], dice="33 W")
    press(person, "Traps")

    make(person, PARTY, "B10")

    assert where(person, "Barbarian") == "B10"
    assert "jump" in verbs(person)
