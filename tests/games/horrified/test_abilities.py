import pytest

from tabletop.games.horrified.monsters.wolf_man import Slots
from tests.games.horrified.scenario import hero, scenario


def jumps(game):
    return {move.target for move in game.decision.moves if move.verb == "jump"}


@pytest.mark.rule("HO-27", "HO-G17")
def test_the_archaeologist_collects_from_one_neighbouring_space_an_action():
    game = scenario(hero("Archaeologist", "Theatre"), lying=["Rifle", "Torch", "Kite", "Dart"])

    assert game.refusal("collect Inn") == "HO-27"
    assert game.refusal("collect Fountain") == "HO-27"
    game.play("collect Barn")
    assert game.refusal("pick Kite") == "HO-19"
    game.choose("Rifle", "Torch")
    game.play("collect Tower")

    assert game.hero("Archaeologist").items == ["Kite", "Rifle", "Torch"]
    assert (game.where("Archaeologist"), game.state.actions) == ("Theatre", 2)


@pytest.mark.rule("HO-27", "HO-G04")
def test_the_courier_jumps_to_another_hero_and_leaves_villagers_behind():
    game = scenario(
        hero("Courier"), hero("Mayor", "Cave"), hero("Explorer", None), villagers={"Fritz": "Shop"}
    )

    assert jumps(game) == {"Cave"}
    assert game.refusal("jump Courier to Camp") == "HO-27"
    game.play("jump Courier to Cave")

    assert (game.where("Courier"), game.where("Fritz"), game.state.actions) == ("Cave", "Shop", 3)


@pytest.mark.rule("HO-27", "HO-12")
def test_the_explorer_jumps_to_any_land_space_again_and_again():
    game = scenario(hero("Explorer"))

    assert len(jumps(game)) == 22
    assert game.refusal("jump Explorer to River") == "HO-27"
    game.play("jump Explorer to Dungeon", "jump Explorer to Crypt")

    assert (game.where("Explorer"), game.state.actions) == ("Crypt", 1)


@pytest.mark.rule("HO-27", "HO-12")
def test_the_inspector_jumps_to_a_monster_on_land():
    game = scenario(hero("Inspector"), monsters=["Frankenstein", "Creature"])

    assert jumps(game) == {"Graveyard", "Dungeon"}
    assert game.refusal("jump Inspector to Lagoon") == "HO-12"
    game.play("jump Inspector to Dungeon")

    assert game.where("Inspector") == "Dungeon"


@pytest.mark.rule("HO-27", "HO-16")
def test_the_professor_moves_another_hero_or_a_villager_from_afar():
    game = scenario(hero("Professor"), hero("Mayor", "Theatre"), villagers={"Maria": "Cave"})

    assert game.refusal("lead Professor to Church") == "HO-27"
    assert game.refusal("lead Dracula to Abbey") == "HO-27"
    assert game.refusal("lead Mayor to Inn") == "HO-11"
    game.play("lead Mayor to Barn", "lead Maria to Camp")

    assert (game.where("Mayor"), game.state.rescued, game.state.actions) == ("Barn", ["Maria"], 2)
    assert len(game.hero("Professor").perks) == 1


@pytest.mark.rule("HO-27")
@pytest.mark.parametrize("move", ["jump Mayor to Crypt", "collect Barn", "lead Courier to Lamp"])
def test_the_mayor_has_five_actions_and_no_ability(move):
    game = scenario(hero("Mayor"), hero("Courier"), lying=["Rifle"])

    assert game.state.actions == 5
    assert game.refusal(move) == "HO-27"


@pytest.mark.rule("HO-27", "HO-G05", "HO-G26")
def test_each_of_the_scientists_items_counts_1_higher_toward_a_total():
    game = scenario(hero("Scientist", "Cave", holding=["Dart", "Shovel"]))

    game.advance("Dracula", "Dart", "Shovel")

    assert "Cave" not in game.task("Dracula").standing
    assert game.state.actions == 3


@pytest.mark.rule("HO-G05", "HO-G26")
@pytest.mark.parametrize(("slot", "index"), [("Slot 1", 0), ("Slot 2", 2)])
def test_the_scientist_chooses_between_two_slots(slot, index):
    game = scenario(hero("Scientist", "Laboratory", holding=["Kite"]), monsters=["Wolf Man"])

    game.advance("Wolf Man", "Kite")
    assert game.refusal("fill Slot 3") == "HO-G05"
    game.play(f"fill {slot}")

    assert game.task("Wolf Man").items.index("Kite") == index


@pytest.mark.rule("HO-G26")
def test_the_scientist_is_not_asked_when_one_slot_fits():
    slots = Slots(["Centrifuge", "Centrifuge", None, None, None, None])
    game = scenario(hero("Scientist", "Laboratory", holding=["Kite"]), monsters=["Wolf Man"], tasks=[slots])

    game.advance("Wolf Man", "Kite")

    assert game.task("Wolf Man").items[2] == "Kite"


@pytest.mark.rule("HO-G05")
def test_the_scientist_teaches_1_more_and_walks_1_further():
    game = scenario(hero("Scientist", "Dungeon", holding=["Kite"]), monsters=["Frankenstein"])

    game.advance("Frankenstein", "Kite")

    assert game.task("Frankenstein").dials == [0, 2]
    assert game.targets("Bride") == {"Tower", "Theatre", "Docks"}


@pytest.mark.rule("HO-G05")
def test_the_scientist_gets_1_more_scarab_move():
    game = scenario(hero("Scientist", "Museum", holding=["Wine"]), monsters=["Mummy"])

    game.advance("Mummy", "Wine")

    assert "3 moves left" in game.decision.prompt
