import pytest

from tabletop.games.horrified.monsters.dracula import Coffins
from tests.games.horrified.scenario import hero, scenario


@pytest.mark.rule("HO-22", "HO-24", "HO-53", "HO-54")
def test_worked_example_4_one_smashed_coffin_is_not_enough():
    mayor = hero("Mayor", "Dungeon", holding=["Dart", "Torch", "Stake", "Stake"])
    game = scenario(mayor, monsters={"Dracula": "Dungeon"})

    game.advance("Dracula", "Dart", "Torch")

    assert game.task("Dracula").standing == ["Cave", "Crypt", "Graveyard"]
    assert (game.state.item_discards, game.state.actions) == (["Dart", "Torch"], 4)
    assert game.refusal("defeat Dracula") == "HO-22"


@pytest.mark.rule("HO-23")
def test_a_total_takes_items_of_one_colour_that_reach_it():
    game = scenario(hero("Mayor", "Cave", holding=["Dart", "Knife", "Knife", "Crucifix"]))

    game.play("advance Dracula", "pick Dart", "pick Knife")
    assert game.refusal("pick Crucifix") == "HO-54"
    assert game.refusal("confirm") == "HO-54"
    game.choose("Knife")

    assert game.hero("Mayor").items == ["Crucifix"]


@pytest.mark.rule("HO-23")
@pytest.mark.parametrize(
    ("holding", "suggested"),
    [
        (["Dart", "Knife", "Pitchfork", "Torch"], ["Dart", "Pitchfork"]),
        (["Knife", "Knife", "Rifle", "Kite"], ["Rifle"]),
        (["Torch", "Torch", "Knife"], ["Knife", "Torch"]),
    ],
)
def test_the_suggested_payment_wastes_least_with_the_fewest_items(holding, suggested):
    game = scenario(hero("Mayor", "Cave", holding=holding))

    game.play("advance Dracula")

    assert sorted(game.decision.picking.suggestion()) == suggested


@pytest.mark.rule("HO-54")
@pytest.mark.parametrize(("space", "item"), [("Camp", "Rifle"), ("Cave", "Rifle"), ("Dungeon", "Torch")])
def test_smashing_needs_a_standing_coffin_and_enough_red(space, item):
    game = scenario(hero("Mayor", space, holding=[item]), tasks=[Coffins(["Dungeon"])])

    assert game.refusal("advance Dracula") == "HO-54"


@pytest.mark.rule("HO-22", "HO-25", "HO-26", "HO-55")
def test_dracula_falls_to_6_yellow_in_his_space_and_the_frenzy_passes_on():
    game = scenario(hero("Mayor", "Abbey", holding=["Wine", "Crucifix"]), tasks=[Coffins([])])

    assert game.refusal("defeat Dracula") == "HO-22"
    game.play("move Mayor to Crypt")
    game.defeat("Dracula", "Wine", "Crucifix")

    assert (list(game.state.monsters), list(game.state.tasks)) == (["Creature"], ["Creature"])
    assert (game.state.frenzy, game.state.actions, game.outcome) == ("Creature", 3, None)
    assert game.state.item_discards == ["Crucifix", "Wine"]


@pytest.mark.rule("HO-55")
def test_5_yellow_is_too_little():
    game = scenario(hero("Mayor", "Crypt", holding=["Wine", "Stake", "Rifle"]), tasks=[Coffins([])])

    assert game.refusal("defeat Dracula") == "HO-55"
