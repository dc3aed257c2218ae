import pytest

from tabletop.games.horrified.monsters.dracula import Coffins
from tests.games.horrified.scenario import hero, scenario


@pytest.mark.rule("HO-10", "HO-G12")
def test_actions_run_out_but_the_turn_waits_to_be_ended():
    game = scenario(hero("Explorer", "Camp", perks=["Late into the Night"]))

    game.play("move Explorer to Cave", "move Explorer to Camp", "move Explorer to Cave")

    assert game.refusal("move Explorer to Camp") == "HO-10"
    assert [move.verb for move in game.decision.moves] == ["end-turn"]
    game.play("play Late into the Night", "move Explorer to Camp")
    assert game.state.actions == 1


@pytest.mark.rule("HO-10")
def test_unused_actions_are_not_saved_up():
    game = scenario(hero("Mayor"), cards=["Thief"])

    game.end_turn()

    assert game.state.actions == 5


@pytest.mark.rule("HO-10")
@pytest.mark.parametrize("action", ["move Mayor to Abbey", "pick-up Mansion"])
def test_an_action_that_is_cancelled_costs_nothing(action):
    game = scenario(
        hero("Mayor", "Mansion"), villagers={"Maria": "Mansion"}, lying=["Fire Poker", "Telescope"]
    )
    before = game.state

    game.play(action, "cancel")

    assert game.state == before


@pytest.mark.rule("HO-11")
def test_a_move_goes_along_one_lit_path():
    game = scenario(hero("Mayor", "Theatre"), hero("Courier"))

    assert game.targets("Mayor") == {"Fountain", "Barn", "Tower", "East Bridge"}
    assert game.refusal("move Mayor to Inn") == "HO-11"
    assert game.refusal("move Mayor to Theatre") == "HO-11"
    assert game.refusal("move Mayor to Atlantis") == "HO-11"
    assert game.refusal("move Courier to Lamp") == "HO-11"
    game.play("move Mayor to Barn")
    assert (game.where("Mayor"), game.state.actions) == ("Barn", 4)


@pytest.mark.rule("HO-12")
def test_heroes_and_villagers_stay_out_of_the_water():
    game = scenario(hero("Mayor", "West Bridge"), villagers={"Maria": "West Bridge"})

    assert game.refusal("move Mayor to River") == "HO-12"
    assert game.refusal("guide Maria to Lagoon") == "HO-12"


@pytest.mark.rule("HO-13", "HO-14")
def test_villagers_come_along_step_by_step_and_past_monsters():
    game = scenario(
        hero("Mayor", "Barn"),
        monsters={"Dracula": "Theatre"},
        villagers={"Maria": "Barn", "Fritz": "Barn", "Lucy": "Barn"},
    )

    game.play("move Mayor to Theatre")
    game.choose("Maria", "Fritz")
    game.play("move Mayor to Fountain")
    assert game.refusal("pick Lucy") == "HO-14"
    game.choose("Maria")

    assert game.state.villagers == {"Lucy": "Barn", "Fritz": "Theatre", "Maria": "Fountain"}
    assert (game.where("Mayor"), game.state.actions) == ("Fountain", 3)


@pytest.mark.rule("HO-15")
def test_guide_moves_a_villager_out_of_or_into_the_heros_space():
    game = scenario(hero("Mayor", "Theatre"), villagers={"Maria": "Theatre", "Fritz": "Tower", "Lucy": "Inn"})

    assert game.refusal("guide Fritz to Docks") == "HO-15"
    assert game.refusal("guide Lucy to Fountain") == "HO-15"
    assert game.refusal("guide Renfield to Theatre") == "HO-15"
    game.play("guide Maria to Fountain", "guide Fritz to Theatre")

    assert game.state.villagers == {"Maria": "Fountain", "Fritz": "Theatre", "Lucy": "Inn"}
    assert (game.where("Mayor"), game.state.actions) == ("Theatre", 3)


def test_wilbur_and_chick_are_two_in_a_sentence():
    game = scenario(villagers={"Wilbur & Chick": "Barn"}, cards=["On the Move"])

    game.play("guide Wilbur & Chick to Theatre", "end-turn")

    assert [event.text for event in game.told("walked")[:2]] == [
        "Wilbur & Chick are guided to the Theatre.",
        "Wilbur & Chick hurry to the Tower.",
    ]


@pytest.mark.rule("HO-16", "HO-17")
def test_each_villager_who_reaches_safety_earns_the_active_player_a_perk():
    game = scenario(
        hero("Mayor", "Cave", perks=["Rush", "Rush", "Hurry"]),
        hero("Explorer", "Camp"),
        villagers={"Maria": "Cave", "Dr. Reed": "Cave"},
        perk_deck=["Repel", "Overstock"],
    )

    game.play("move Mayor to Camp")
    game.choose("Maria", "Dr. Reed")

    assert (game.state.villagers, game.state.rescued) == ({}, ["Dr. Reed", "Maria"])
    assert game.match.view(1).hero("Mayor").perks == ["Hurry", "Overstock", "Repel", "Rush", "Rush"]
    assert game.hero("Explorer").perks == []


@pytest.mark.rule("HO-G09")
def test_a_rescue_earns_nothing_once_the_perks_have_run_out():
    game = scenario(hero("Mayor", "Camp"), villagers={"Maria": "Cave"}, all_drawn=["perk_deck"])

    game.play("guide Maria to Camp")

    assert (game.state.rescued, game.hero("Mayor").perks) == (["Maria"], [])


@pytest.mark.rule("HO-19")
def test_one_action_picks_up_any_number_of_the_items_here():
    game = scenario(hero("Mayor", "Barn"), lying=["Torch", "Torch", "Rifle", "Rapier"])

    assert game.refusal("pick-up Theatre") == "HO-19"
    game.play("pick-up Barn")
    assert game.refusal("confirm") == "HO-19"
    assert game.refusal("pick Rapier") == "HO-19"
    game.choose("Torch", "Torch")

    assert (game.hero("Mayor").items, game.state.lying) == (["Torch", "Torch"], ["Rapier", "Rifle"])
    assert game.state.actions == 4


@pytest.mark.rule("HO-19")
def test_a_lone_item_is_taken_without_a_question():
    game = scenario(hero("Mayor", "Barn"), lying=["Rifle"])

    game.play("pick-up Barn")

    assert game.hero("Mayor").items == ["Rifle"]
    assert game.refusal("pick-up Barn") == "HO-19"


@pytest.mark.rule("HO-20")
def test_worked_example_2_two_other_heroes_swap_items():
    game = scenario(
        hero("Scientist", "Inn", holding=["Kite"]),
        hero("Mayor", "Inn", holding=["Dart"]),
        hero("Courier", "Inn", holding=["Wine"]),
    )

    game.play("share Mayor's Dart to Courier", "share Courier's Wine to Mayor")

    assert [each.items for each in game.state.heroes] == [["Kite"], ["Wine"], ["Dart"]]
    assert game.state.actions == 3


@pytest.mark.rule("HO-20")
def test_only_heroes_in_the_active_heros_space_share():
    game = scenario(
        hero("Mayor", "Inn", holding=["Dart"]), hero("Courier", "Inn"), hero("Explorer", "Fountain")
    )

    assert game.refusal("share Mayor's Dart to Explorer") == "HO-20"
    assert game.refusal("share Courier's Dart to Mayor") == "HO-20"
    assert game.refusal("share Mayor's Dart to Mayor") == "HO-20"


def sharers(**fields):
    mayor = hero("Mayor", "Inn", holding=["Kite", "Wine"], perks=["Overstock"])
    return scenario(mayor, hero("Courier", "Inn"), lying=["Dart"], **fields)


@pytest.mark.rule("HO-G20")
def test_the_last_action_pays_for_a_whole_share():
    game = sharers(actions=1)

    game.play("share Mayor's Kite to Courier", "share Mayor's Wine to Courier")

    assert (game.hero("Courier").items, game.state.actions) == (["Kite", "Wine"], 0)


@pytest.mark.rule("HO-G20")
@pytest.mark.parametrize(("between", "actions_left"), [("pick-up Inn", 2), ("play Overstock", 3)])
def test_another_action_or_a_perk_ends_a_share(between, actions_left):
    game = sharers()

    game.play("share Mayor's Kite to Courier", between, "share Mayor's Wine to Courier")

    assert game.state.actions == actions_left


@pytest.mark.rule("HO-G20")
def test_a_share_does_not_run_on_into_the_next_turn():
    game = sharers(cards=["Thief"])

    game.play("share Mayor's Kite to Courier", "end-turn", "share Mayor's Wine to Courier")

    assert game.state.actions == 3


@pytest.mark.rule("HO-21")
def test_only_an_unfinished_task_of_a_monster_in_play_advances():
    game = scenario(hero("Mayor", "Crypt", holding=["Rifle"]), tasks=[Coffins([])])

    assert game.refusal("advance Dracula") == "HO-21"
    assert game.refusal("advance Mummy") == "HO-21"


@pytest.mark.rule("HO-G23")
def test_undo_goes_back_as_far_as_the_last_draw():
    game = scenario(hero("Mayor", "Camp"), villagers={"Maria": "Cave"})
    game.play("guide Maria to Camp", "move Mayor to Cave")

    game.match.undo()

    assert (game.where("Mayor"), game.state.actions) == ("Camp", 4)
    refusal = game.match.undo_refusal()
    assert refusal.rule == "HO-G23"
    assert "a perk was drawn" in refusal.reason
