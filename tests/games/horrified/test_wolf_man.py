import pytest

from tabletop.games.horrified.monsters.wolf_man import Slots
from tests.games.horrified.scenario import hero, scenario

BREW = ["Kite", "Kite", "Research", "Research", "Fossil", "Camera"]


def brewed(*heroes, **fields):
    return scenario(*heroes, monsters=["Wolf Man", "Mummy"], tasks=[Slots(BREW)], **fields)


def mauled(*heroes, dice, **fields):
    game = scenario(*heroes, monsters=["Wolf Man"], cards=["Reincarnated Soul"], dice=dice, **fields)
    game.end_turn()
    return game


@pytest.mark.rule("HO-75", "HO-24", "HO-G16")
def test_a_blue_item_fills_a_free_slot_of_just_its_strength_and_stays_there():
    mayor = hero("Mayor", "Shop", holding=["Centrifuge", "Analysis", "Dart"])
    game = scenario(mayor, monsters=["Wolf Man"], tasks=[Slots(["Kite", "Kite", None, None, None, None])])

    assert game.refusal("advance Wolf Man") == "HO-75"
    game.play("move Mayor to Laboratory", "advance Wolf Man")
    assert game.refusal("pick Centrifuge") == "HO-75"
    assert game.refusal("pick Dart") == "HO-75"
    game.choose("Analysis")

    assert game.task("Wolf Man").items == ["Kite", "Kite", "Analysis", None, None, None]
    assert game.state.item_discards == []


@pytest.mark.rule("HO-76")
def test_whoever_fills_the_last_slot_takes_the_cure():
    mayor = hero("Mayor", "Laboratory", holding=["Camera"])
    game = scenario(mayor, monsters=["Wolf Man"], tasks=[Slots([*BREW[:-1], None])])

    game.advance("Wolf Man", "Camera")

    assert game.hero("Mayor").items == ["Cure"]


@pytest.mark.rule("HO-76", "HO-G06", "HO-25")
def test_the_cure_and_6_red_defeat_him_and_clear_his_pieces_away():
    mayor = hero("Mayor", "Mansion", holding=["Rifle"], marks=["Hunted emblem", "Soul sign"])
    game = brewed(mayor, hero("Courier", "Mansion", holding=["Cure"]))

    assert game.refusal("defeat Wolf Man") == "HO-76"
    game.play("share Courier's Cure to Mayor", "defeat Wolf Man", "pick Rifle")
    assert game.refusal("confirm") == "HO-76"
    game.choose("Cure")

    assert game.hero("Mayor") == hero("Mayor", "Mansion", marks=["Soul sign"])
    assert game.state.item_discards == sorted([*BREW, "Rifle"])


@pytest.mark.rule("HO-G06")
def test_the_cure_goes_by_special_delivery():
    game = brewed(hero("Mayor", holding=["Cure"], perks=["Special Delivery"]), hero("Courier"))

    game.play("play Special Delivery", "deliver Mayor's Cure to Courier")

    assert (game.hero("Courier").items, game.decision.topic) == (["Cure"], "action")


@pytest.mark.rule("HO-G06")
def test_the_cure_cancels_no_hit():
    game = mauled(hero("Mayor", "Mansion", holding=["Cure", "Dart"]), dice=["hit"], tasks=[Slots(BREW)])

    assert game.refusal("pick Cure") == "HO-G06"


@pytest.mark.rule("HO-77", "HO-G13")
def test_his_power_hits_everyone_in_his_space_and_each_loss_raises_terror():
    villagers = {"Fritz": "Mansion", "Maria": "Mansion", "Lucy": "Abbey"}
    game = mauled(hero("Mayor", "Mansion", holding=["Dart"]), dice=["power"], villagers=villagers)

    game.choose("Dart")

    assert (game.where("Mayor"), game.state.fallen, game.state.terror) == ("Mansion", ["Fritz", "Maria"], 2)


@pytest.mark.rule("HO-G13")
def test_a_power_is_cancelled_apart_from_the_rolled_hits():
    game = mauled(hero("Mayor", "Mansion", holding=["Dart", "Kite"]), dice=["hit", "power"])

    game.choose("Kite")
    game.choose("Dart")

    assert (game.where("Mayor"), game.state.terror) == ("Mansion", 0)


@pytest.mark.rule("HO-G13")
def test_the_rolled_hits_lapse_if_the_power_defeats_the_target():
    game = mauled(hero("Mayor", "Mansion"), dice=["hit", "power"])

    assert game.state.terror == 1
