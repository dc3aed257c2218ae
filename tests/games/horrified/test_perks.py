import pytest

from tests.games.horrified.scenario import hero, scenario


@pytest.mark.rule("HO-18", "HO-G12")
def test_anyone_plays_perks_for_free_even_from_off_the_board():
    game = scenario(hero("Mayor"), hero("Courier", None, perks=["Late into the Night"] * 2))

    assert game.refusal("0: play Late into the Night") == "HO-18"
    game.play("1: play Late into the Night", "1: play Late into the Night")

    assert (game.decision.seat, game.state.actions) == (0, 9)
    assert (game.hero("Courier").perks, game.state.perk_discards) == ([], ["Late into the Night"] * 2)


@pytest.mark.rule("HO-18")
def test_no_perk_is_played_in_the_monster_phase():
    mayor = hero("Mayor", "Crypt", holding=["Dart"], perks=["Taxi Ride"])
    game = scenario(mayor, cards=["Reincarnated Soul"], dice=["hit"])

    game.end_turn()

    assert game.decision.asides == ()
    assert game.refusal("play Taxi Ride") == "HO-18"


@pytest.mark.rule("HO-G25")
def test_a_perk_waits_for_the_end_of_an_action():
    game = scenario(hero("Mayor", "Barn", perks=["Rush"]), lying=["Rifle", "Torch"])

    game.play("pick-up Barn")

    assert game.refusal("play Rush") == "HO-18"


@pytest.mark.rule("HO-G09", "HO-82")
def test_each_break_of_dawn_brings_2_items_and_cancels_one_monster_phase():
    game = scenario(hero("Mayor", perks=["Break of Dawn"] * 2), hero("Courier"), cards=["Thief"])

    game.play("play Break of Dawn", "play Break of Dawn", "end-turn", "end-turn")
    assert (len(game.state.lying), len(game.state.monster_deck)) == (4, 30)
    game.end_turn()

    assert game.state.monster_discards == ["Thief"]


@pytest.mark.rule("HO-82")
def test_overstock_brings_out_an_item_for_each_player():
    heroes = hero("Mayor", perks=["Overstock"]), hero("Courier", None), hero("Explorer")
    game = scenario(*heroes, bag=["Dart", "Kite", "Rifle"])

    game.play("play Overstock")

    assert game.state.lying == ["Dart", "Kite", "Rifle"]


@pytest.mark.rule("HO-G04", "HO-G09", "HO-G25")
def test_rush_walks_one_hero_up_to_4_steps_as_its_player_says():
    game = scenario(hero("Mayor", "Barn"), hero("Courier", perks=["Rush"]), villagers={"Maria": "Barn"})

    game.play("1: play Rush")
    assert game.decision.seat == 1
    assert {"Theatre", "Camp"} <= game.targets("Mayor")
    assert game.refusal("send Mayor to Cave") == "HO-82"
    assert game.refusal("send Maria to Theatre") == "HO-82"
    game.play("send Mayor to Camp")

    assert (game.where("Mayor"), game.where("Maria")) == ("Camp", "Barn")
    assert (game.decision.seat, game.state.actions) == (0, 5)


@pytest.mark.rule("HO-G17", "HO-G08")
def test_taxi_ride_takes_a_hero_on_the_board_to_any_land_space():
    game = scenario(hero("Mayor", perks=["Taxi Ride"]), hero("Courier", None))

    game.play("play Taxi Ride")
    assert (len(game.targets("Mayor")), game.targets("Courier")) == (22, set())
    assert game.refusal("send Mayor to River") == "HO-12"
    game.play("send Mayor to Crypt")

    assert game.where("Mayor") == "Crypt"


@pytest.mark.rule("HO-82")
def test_hurry_walks_every_hero_once_up_to_2_steps():
    game = scenario(
        hero("Mayor", "Barn", perks=["Hurry"]), hero("Courier", "Crypt"), hero("Explorer", "Camp")
    )

    game.play("play Hurry", "send Mayor to Fountain")
    assert (game.targets("Mayor"), game.targets("Courier")) == (set(), {"Abbey", "Mansion"})
    game.play("send Courier to Abbey", "done")

    assert [each.space for each in game.state.heroes] == ["Fountain", "Abbey", "Camp"]


@pytest.mark.rule("HO-G07", "HO-G25")
def test_repel_walks_every_monster_up_to_2_steps_and_none_attacks():
    game = scenario(hero("Mayor", "Abbey", perks=["Repel"]))

    game.play("play Repel")
    assert game.targets("Dracula") == {"Abbey", "Mansion"}
    game.play("send Dracula to Abbey", "send Creature to River")

    assert game.state.monsters == {"Dracula": "Abbey", "Creature": "River"}
    assert (game.decision.topic, game.told("attacked")) == ("action", [])


@pytest.mark.rule("HO-82")
def test_special_delivery_goes_one_way_between_two_heroes():
    game = scenario(
        hero("Mayor", holding=["Dart", "Kite", "Wine"]),
        hero("Courier", holding=["Rifle"]),
        hero("Explorer", perks=["Special Delivery"]),
    )

    game.play("2: play Special Delivery", "deliver Mayor's Dart to Courier")
    assert game.refusal("deliver Mayor's Kite to Explorer") == "HO-82"
    assert game.refusal("deliver Courier's Rifle to Mayor") == "HO-82"
    game.play("deliver Mayor's Kite to Courier", "done")

    assert [each.items for each in game.state.heroes] == [["Wine"], ["Dart", "Kite", "Rifle"], []]


@pytest.mark.rule("HO-82")
def test_an_investigation_gathers_any_heroes_on_one_heros_space():
    mayor = hero("Mayor", perks=["Conduct an Investigation"])
    game = scenario(mayor, hero("Courier"), hero("Explorer", "Camp"), hero("Professor"))

    game.play("play Conduct an Investigation")
    assert game.refusal("send Mayor to Cave") == "HO-82"
    game.play("send Mayor to Camp")
    assert game.refusal("send Courier to Hospital") == "HO-82"
    game.play("send Courier to Camp", "done")

    assert [each.space for each in game.state.heroes] == ["Camp", "Camp", "Camp", "Hospital"]


@pytest.mark.rule("HO-82", "HO-G17")
@pytest.mark.parametrize(
    ("perk", "figure", "other_spaces"),
    [
        ("Visit from the Detective", "Invisible Man", 22),
        ("Brandish Crucifix", "Dracula", 22),
        ("Show of Force", "Creature", 25),
        ("Hunter Becomes Prey", "Wolf Man", 22),
        ("Power of the Ancients", "Mummy", 22),
        ("Mob Justice", "Frankenstein", 22),
        ("Mob Justice", "Bride", 22),
    ],
)
def test_a_monsters_own_perk_puts_it_anywhere(perk, figure, other_spaces):
    game = scenario(hero("Mayor", perks=[perk]), monsters=[figure])

    game.play(f"play {perk}")
    assert len(game.targets(figure)) == other_spaces
    game.play(f"send {figure} to Institute")

    assert (game.where(figure), game.decision.topic) == ("Institute", "action")


@pytest.mark.rule("HO-G19")
@pytest.mark.parametrize("monsters", [["Dracula", "Mummy"], ["Dracula"]])
def test_it_walks_any_other_monster_3_steps_with_or_without_its_own(monsters):
    game = scenario(hero("Mayor", perks=["Power of the Ancients"]), monsters=monsters)

    game.play("play Power of the Ancients")

    assert game.targets("Dracula") == {"Abbey", "Mansion", "West Bridge", "Lamp"}
    assert bool(game.targets("Mummy")) == ("Mummy" in monsters)


@pytest.mark.rule("HO-G22")
@pytest.mark.parametrize("perk", ["Special Delivery", "Conduct an Investigation", "Overstock"])
def test_a_perk_that_could_do_nothing_is_refused(perk):
    everything = scenario().state.bag
    game = scenario(hero("Mayor", "Inn", perks=[perk]), hero("Courier", "Inn"), lying=everything)

    assert game.refusal(f"play {perk}") == "HO-G22"
