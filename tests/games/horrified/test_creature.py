import pytest

from tabletop.games.horrified.monsters.creature import Boat
from tests.games.horrified.scenario import CONTENT, hero, scenario

LAIR = 19


@pytest.mark.rule("HO-57", "HO-58", "HO-63", "HO-G16")
@pytest.mark.parametrize(("item", "mark"), [("Rifle", 1), ("Wine", 2), ("Kite", 3), ("Fossil", 3)])
def test_worked_example_3_the_boat_goes_to_the_next_mark_of_the_items_colour(item, mark):
    game = scenario(hero("Mayor", "Camp", holding=[item]))

    game.advance("Creature", item)

    assert (game.task("Creature").mark, game.state.item_discards) == (mark, [item])


@pytest.mark.rule("HO-58")
def test_the_boat_takes_one_item_an_action_at_the_camp():
    game = scenario(hero("Mayor", "Cave", holding=["Dart", "Kite"]))

    assert game.refusal("advance Creature") == "HO-58"
    game.play("move Mayor to Camp", "advance Creature", "pick Dart")
    assert game.refusal("pick Kite") == "HO-58"


@pytest.mark.rule("HO-63")
def test_a_colour_with_no_mark_ahead_is_refused():
    game = scenario(hero("Mayor", "Camp", holding=["Wine", "Kite"]), tasks=[Boat(17)])

    game.play("advance Creature")
    assert game.refusal("pick Wine") == "HO-63"
    game.choose("Kite")

    assert game.task("Creature").mark == LAIR
    only_yellow = scenario(hero("Mayor", "Camp", holding=["Wine"]), tasks=[Boat(17)])
    assert only_yellow.refusal("advance Creature") == "HO-63"


@pytest.mark.rule("HO-63")
def test_the_lair_takes_at_least_7_items():
    creature, marks, items = CONTENT.monsters["Creature"], {0}, 0
    while LAIR not in marks:
        marks = {creature.next_mark(mark, colour) for mark in marks for colour in ("red", "yellow", "blue")}
        items += 1

    assert items == 7


@pytest.mark.rule("HO-59", "HO-60", "HO-26")
def test_from_the_lair_one_item_of_each_colour_defeats_it():
    mayor = hero("Mayor", "Cave", holding=["Dart", "Rifle", "Wine", "Kite"])
    game = scenario(
        mayor, monsters={"Creature": "Cave", "Dracula": "Crypt", "Mummy": "Museum"}, tasks=[Boat(LAIR)]
    )

    game.play("defeat Creature", "pick Dart", "pick Wine")
    assert game.refusal("pick Rifle") == "HO-60"
    assert game.refusal("confirm") == "HO-60"
    game.choose("Kite")

    assert (game.where("Creature"), game.hero("Mayor").items, game.state.frenzy) == (
        None,
        ["Rifle"],
        "Dracula",
    )


@pytest.mark.rule("HO-61", "HO-62")
def test_worked_example_8_a_boat_pushed_off_the_lair_must_return():
    mayor = hero("Mayor", "Camp", holding=["Dart", "Wine", "Kite", "Kite"])
    game = scenario(mayor, monsters={"Creature": "Camp"}, tasks=[Boat(LAIR)], cards=["Thief"], dice=["power"])

    game.end_turn()
    assert game.task("Creature").mark == 18
    assert game.refusal("defeat Creature") == "HO-22"
    game.advance("Creature", "Kite")
    game.defeat("Creature", "Dart", "Wine", "Kite")

    assert game.outcome.won


@pytest.mark.rule("HO-41", "HO-G15")
@pytest.mark.parametrize(("before", "after"), [(5, 2), (2, 0)])
def test_each_power_pushes_the_boat_back_but_never_past_its_start(before, after):
    game = scenario(hero("Mayor", "Cave"), tasks=[Boat(before)], cards=["Thief"], dice=["power"] * 3)

    game.end_turn()

    assert game.task("Creature").mark == after
