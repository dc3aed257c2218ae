import pytest

from tabletop.games.horrified.monsters.frankenstein import Humanity
from tests.games.horrified.scenario import hero, scenario

STARTS = {"Frankenstein": "Graveyard", "Bride": "Dungeon"}
FULL = (11, 8)


def pair(*heroes, him, her, dials=(0, 0), **fields):
    """The Wolf Man keeps the game going, and the frenzy, far from the others."""
    monsters = {"Frankenstein": him, "Bride": her, "Wolf Man": "Crypt"}
    return scenario(*heroes, monsters=monsters, tasks=[Humanity(list(dials))], frenzy="Wolf Man", **fields)


def places(game):
    return {figure: game.where(figure) for figure in STARTS}


@pytest.mark.rule("HO-70")
@pytest.mark.parametrize(
    ("figure", "item", "wrong_item", "dials", "spaces"),
    [
        ("Frankenstein", "Wine", "Kite", [2, 0], {"Church", "Hospital", "Lamp"}),
        ("Bride", "Kite", "Wine", [0, 1], {"Tower"}),
    ],
)
def test_an_item_of_the_right_colour_raises_a_dial_and_walks_the_figure(
    figure, item, wrong_item, dials, spaces
):
    game = scenario(hero("Mayor", STARTS[figure], holding=["Wine", "Kite"]), monsters=STARTS)

    game.play("advance Frankenstein")
    assert game.refusal(f"pick {wrong_item}") == "HO-70"
    game.choose(item)
    assert game.targets(figure) == spaces
    game.play("done")

    assert (game.task("Frankenstein").dials, places(game)) == (dials, STARTS)


@pytest.mark.rule("HO-70", "HO-71")
def test_they_are_taught_in_their_own_space_and_never_fought():
    game = pair(hero("Mayor", "Inn", holding=["Wine"]), him="Fountain", her="Docks", dials=FULL)

    assert game.refusal("advance Frankenstein") == "HO-70"
    assert game.refusal("defeat Frankenstein") == "HO-71"


@pytest.mark.rule("HO-69", "HO-71", "HO-G15")
@pytest.mark.parametrize("his_dial", [9, 11])
def test_a_dial_stops_at_full_and_the_walk_can_bring_them_to_peace(his_dial):
    game = pair(hero("Mayor", "Inn", holding=["Crucifix"]), him="Inn", her="Barn", dials=(his_dial, 8))

    game.advance("Frankenstein", "Crucifix")
    assert game.task("Frankenstein").dials == [11, 8]
    game.play("send Frankenstein to Barn")

    assert (list(game.state.monsters), game.state.terror, game.state.actions) == (["Wolf Man"], 0, 4)


@pytest.mark.rule("HO-72", "HO-G07")
@pytest.mark.parametrize("dials", [(11, 7), (10, 8)])
def test_meeting_too_soon_even_in_passing_raises_terror_and_sends_them_home(dials):
    game = pair(hero("Mayor", "Cave"), him="Tower", her="Docks", dials=dials, cards=["The Meeting"])

    game.end_turn()

    assert (places(game), game.state.terror) == (STARTS, 1)
    assert game.task("Frankenstein").dials == list(dials)


@pytest.mark.rule("HO-72")
def test_a_perk_that_puts_them_together_is_a_meeting():
    game = pair(hero("Mayor", perks=["Mob Justice"]), him="Inn", her="Docks")

    game.play("play Mob Justice", "send Bride to Inn")

    assert (places(game), game.state.terror) == (STARTS, 1)


@pytest.mark.rule("HO-G14")
def test_neither_is_walked_through_the_other():
    game = pair(hero("Mayor", "Docks", holding=["Fossil"]), him="Tower", her="Docks")

    game.advance("Frankenstein", "Fossil")

    assert game.targets("Bride") == {"Tower"}
    assert game.refusal("send Bride to Theatre") == "HO-G14"


@pytest.mark.rule("HO-G14")
def test_a_strike_that_makes_them_meet_makes_no_attack():
    game = pair(hero("Mayor", "Tower"), him="Docks", her="Tower", cards=["Thief"], dice=["hit"])

    game.end_turn()

    assert (places(game), game.state.terror, game.told("attacked")) == (STARTS, 1, [])


@pytest.mark.rule("HO-73")
@pytest.mark.parametrize(("space", "card"), [("Graveyard", "Thief"), ("Dungeon", "Form of the Bat")])
def test_the_power_of_either_moves_the_bride_toward_him(space, card):
    game = scenario(hero("Mayor", space), monsters=STARTS, cards=[card], dice=["power"])

    game.end_turn()

    assert places(game) == {"Frankenstein": "Graveyard", "Bride": "Tower"}


@pytest.mark.rule("HO-G14", "HO-G03")
def test_after_a_power_makes_them_meet_too_soon_the_roll_goes_on_from_their_starts():
    game = pair(
        hero("Mayor", "Inn"), him="Inn", her="Fountain", cards=["Thief"], dice=["power", "power", "hit"]
    )

    game.end_turn()

    assert places(game) == {"Frankenstein": "Graveyard", "Bride": "Tower"}
    assert (game.told("fell")[0].piece, game.state.terror) == ("Mayor", 2)


@pytest.mark.rule("HO-G14", "HO-71")
def test_after_a_power_brings_them_peace_the_roll_lapses():
    dice = ["power", "power", "hit"]
    game = pair(hero("Mayor", "Inn"), him="Inn", her="Fountain", dials=FULL, cards=["Thief"], dice=dice)

    game.end_turn()

    assert (list(game.state.monsters), game.where("Mayor"), game.state.terror) == (["Wolf Man"], "Inn", 0)


@pytest.mark.rule("HO-74")
def test_each_has_a_symbol_and_the_frenzy_is_his_alone():
    game = scenario(hero("Mayor", "Graveyard"), monsters=STARTS, cards=["The Innocent"])

    game.end_turn()

    assert [event.piece for event in game.told("struck")] == ["Frankenstein", "Bride", "Frankenstein"]
