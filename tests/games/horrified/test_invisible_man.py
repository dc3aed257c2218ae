import pytest

from tabletop.games.horrified.monsters.invisible_man import Evidence
from tests.games.horrified.scenario import hero, scenario

EVIDENCE = ["Garlic", "Torch", "Telescope", "Camera", "Analysis"]


@pytest.mark.rule("HO-79", "HO-G16")
def test_the_precinct_takes_one_item_from_each_of_five_places():
    game = scenario(
        hero("Mayor", "Fountain", holding=[*EVIDENCE, "Dart", "Kite"]), monsters=["Invisible Man"], actions=7
    )

    assert game.refusal("advance Invisible Man") == "HO-79"
    game.play("move Mayor to Precinct")
    game.advance("Invisible Man", "Garlic")
    game.play("advance Invisible Man")
    assert game.refusal("pick Dart") == "HO-79"
    assert game.refusal("pick Kite") == "HO-79"
    game.play("cancel")
    for item in reversed(EVIDENCE[1:]):
        game.advance("Invisible Man", item)

    assert (game.task("Invisible Man").items, game.state.item_discards) == (EVIDENCE, [])


@pytest.mark.rule("HO-80")
@pytest.mark.parametrize(
    ("evidence", "second", "rule"), [([*EVIDENCE[:4], None], "Knife", "HO-22"), (EVIDENCE, "Dart", "HO-80")]
)
def test_he_stands_against_four_pieces_of_evidence_or_8_red(evidence, second, rule):
    game = scenario(
        hero("Mayor", "Inn", holding=["Rifle", second]),
        monsters=["Invisible Man"],
        tasks=[Evidence(evidence)],
    )

    assert game.refusal("defeat Invisible Man") == rule


@pytest.mark.rule("HO-80", "HO-25")
def test_all_five_and_9_red_defeat_him():
    game = scenario(
        hero("Mayor", "Inn", holding=["Rifle", "Knife"]),
        monsters=["Invisible Man"],
        tasks=[Evidence(EVIDENCE)],
    )

    game.defeat("Invisible Man", "Rifle", "Knife")

    assert game.outcome.won
    assert game.state.item_discards == sorted([*EVIDENCE, "Rifle", "Knife"])


@pytest.mark.rule("HO-81", "HO-G07", "HO-G08")
@pytest.mark.parametrize(
    ("villagers", "courier", "end"),
    [
        ({"Fritz": "Tower", "Lucy": "Crypt"}, "Shop", "Theatre"),
        ({"Fritz": "Tower"}, "Fountain", "Fountain"),
        ({"Fritz": "Inn", "Lucy": "Fountain"}, "Shop", "Inn"),
        ({}, "Shop", "Inn"),
    ],
)
def test_his_power_stalks_2_steps_toward_the_closest_villager(villagers, courier, end):
    heroes = hero("Mayor", "Inn"), hero("Courier", courier)
    cards, dice = ["Reincarnated Soul"], ["power", "hit"]
    game = scenario(*heroes, monsters=["Invisible Man"], villagers=villagers, cards=cards, dice=dice)

    game.end_turn()

    assert game.where("Invisible Man") == end
    assert [event.piece for event in game.told("fell")] == ["Mayor"]
