import pytest

from tests.games.horrified.scenario import hero, scenario

# With no Mummy in play, this card only makes Dracula move 1 and roll 2 dice.
DRACULA_STRIKES = "Reincarnated Soul"


def dracula_strikes(*heroes, at="Crypt", **fields):
    game = scenario(*heroes, monsters={"Dracula": at}, cards=[DRACULA_STRIKES], **fields)
    game.end_turn()
    return game


@pytest.mark.rule("HO-31", "HO-34", "HO-38", "HO-40")
def test_worked_example_5_a_frenzied_monster_strikes_twice():
    game = scenario(hero("Mayor", "Mansion"), cards=["Insane Survivor"])

    game.end_turn()

    assert game.where("Renfield") == "Docks"
    assert [event.route for event in game.told("walked")] == [("Abbey", "Mansion")]
    assert [(event.target, len(event.faces)) for event in game.told("rolled")] == [("Mayor", 2)] * 2
    assert (game.where("Mayor"), game.state.terror) == ("Mansion", 0)


@pytest.mark.rule("HO-33")
def test_symbols_resolve_from_left_to_right_without_absent_monsters():
    monsters = {"Creature": "Inn", "Mummy": "Inn", "Dracula": "Inn"}
    game = scenario(hero("Mayor", "Inn"), monsters=monsters, cards=["Thief"])

    game.end_turn()

    assert [(event.piece, len(event.faces)) for event in game.told("rolled")] == [
        ("Mummy", 3),
        ("Creature", 3),
    ]


@pytest.mark.rule("HO-35", "HO-39")
def test_a_monster_goes_toward_the_closest_person_and_rolls_nothing_if_it_falls_short():
    game = dracula_strikes(hero("Mayor", "Barn"), at="Mansion", villagers={"Fritz": "Church"})

    assert (game.where("Dracula"), game.told("rolled")) == ("Lamp", [])


@pytest.mark.rule("HO-38")
def test_a_monster_stops_at_the_first_person_with_steps_to_spare():
    game = scenario(
        hero("Mayor", "Mansion"), monsters=["Dracula"], villagers={"Lucy": "Crypt"}, cards=["On the Move"]
    )

    game.end_turn()

    assert (game.where("Dracula"), game.told("attacked")[0].target) == ("Abbey", "Lucy")


@pytest.mark.rule("HO-36")
def test_worked_example_6_a_hero_comes_before_an_equally_close_villager():
    game = dracula_strikes(hero("Mayor", "Abbey"), at="Mansion", villagers={"Fritz": "Lamp"})

    assert game.where("Dracula") == "Abbey"


@pytest.mark.rule("HO-37", "HO-39")
def test_worked_example_6_the_active_player_chooses_between_two_heroes():
    game = dracula_strikes(
        hero("Mayor", "Abbey"), hero("Courier", "Lamp"), at="Mansion", villagers={"Fritz": "Lamp"}
    )

    assert (game.decision.seat, game.targets("Dracula")) == (0, {"Abbey", "Lamp"})
    assert game.refusal("send Dracula to West Bridge") == "HO-37"
    game.play("send Dracula to Lamp")

    assert game.told("attacked")[0].target == "Courier"


@pytest.mark.rule("HO-37")
def test_the_active_player_chooses_between_equally_short_routes():
    game = scenario(hero("Mayor", "Mansion"), monsters={"Creature": "East Bridge"}, cards=["Thief"])

    game.end_turn()

    assert game.targets("Creature") == {"River", "Shop"}


@pytest.mark.rule("HO-37", "HO-39")
def test_the_active_player_chooses_the_victim_and_the_victims_player_defends():
    heroes = hero("Mayor", "Crypt"), hero("Courier", "Crypt", holding=["Dart"])
    game = dracula_strikes(*heroes, villagers={"Fritz": "Crypt"}, dice=["hit"])

    assert game.refusal("choose Fritz") == "HO-39"
    game.play("0: choose Courier")

    assert (game.decision.seat, game.decision.topic) == (1, "defend")


@pytest.mark.rule("HO-48", "HO-G17")
def test_only_the_creature_finds_and_takes_the_way_through_the_water():
    monsters = {"Creature": "Institute", "Mummy": "Institute"}
    game = scenario(hero("Mayor", "Docks"), hero("Courier", "Lamp"), monsters=monsters, cards=["Thief"])

    game.end_turn()

    assert [event.target for event in game.told("struck")] == ["Courier", "Mayor"]
    assert game.state.monsters == {"Mummy": "Laboratory", "Creature": "Waterfront"}


@pytest.mark.rule("HO-G08")
def test_monsters_stay_put_with_nobody_on_the_board():
    monsters = {"Wolf Man": "Inn", "Dracula": "Crypt"}
    game = scenario(hero("Mayor", "Inn"), monsters=monsters, cards=[DRACULA_STRIKES], dice=["hit"])

    game.end_turn()

    assert game.state.monsters == monsters


@pytest.mark.rule("HO-42", "HO-45")
def test_one_hit_defeats_a_villager_and_the_next_is_ignored():
    game = dracula_strikes(villagers={"Fritz": "Crypt", "Lucy": "Crypt"}, dice=["hit", "hit"])

    game.play("choose Lucy")

    assert (game.state.villagers, game.state.fallen, game.state.terror) == ({"Fritz": "Crypt"}, ["Lucy"], 1)


@pytest.mark.rule("HO-43", "HO-G13")
def test_each_discarded_item_cancels_one_hit():
    game = dracula_strikes(hero("Mayor", "Crypt", holding=["Dart", "Garlic", "Kite"]), dice=["hit", "hit"])

    game.play("pick Dart")
    assert game.refusal("confirm") == "HO-G13"
    game.play("pick Kite")
    assert game.refusal("pick Garlic") == "HO-43"
    game.play("confirm")

    assert (game.where("Mayor"), game.hero("Mayor").items, game.state.terror) == ("Crypt", ["Garlic"], 0)
    assert game.state.item_discards == ["Dart", "Kite"]


@pytest.mark.rule("HO-43", "HO-44", "HO-46")
def test_a_hero_who_declines_is_defeated_and_keeps_everything():
    game = dracula_strikes(
        hero("Mayor", "Crypt", holding=["Dart"], perks=["Rush"]), hero("Courier"), dice=["hit"]
    )

    game.play("pick Dart", "decline")

    assert game.hero("Mayor") == hero("Mayor", None, holding=["Dart"], perks=["Rush"])
    assert game.state.terror == 1


@pytest.mark.rule("HO-G13", "HO-45")
def test_a_hero_with_too_few_items_falls_unasked_and_terror_rises_once():
    game = dracula_strikes(hero("Mayor", "Crypt", holding=["Dart"]), hero("Courier"), dice=["hit", "hit"])

    assert (game.where("Mayor"), game.hero("Mayor").items, game.state.terror) == (None, ["Dart"], 1)


@pytest.mark.rule("HO-47")
def test_a_defeated_hero_returns_at_the_hospital_for_a_full_turn():
    game = scenario(
        hero("Courier"), hero("Explorer"), hero("Mayor", None), monsters=["Dracula"], cards=["Thief"] * 2
    )

    game.end_turn()
    assert game.where("Mayor") is None
    game.end_turn()

    assert (game.where("Mayor"), game.state.actions) == ("Hospital", 5)


@pytest.mark.rule("HO-41", "HO-56")
def test_worked_example_7_draculas_power_brings_the_active_hero():
    game = dracula_strikes(hero("Mayor", "Docks"), hero("Courier", "Abbey"), dice=["power"])

    assert game.where("Mayor") == "Abbey"


@pytest.mark.rule("HO-G03")
def test_the_hits_land_on_the_target_chosen_before_the_roll():
    game = dracula_strikes(hero("Mayor", "Docks"), villagers={"Fritz": "Crypt"}, dice=["hit", "power"])

    assert [event.kind for event in game.events if event.kind in ("jumped", "fell")] == ["jumped", "fell"]
    assert (game.where("Mayor"), game.state.fallen) == ("Crypt", ["Fritz"])


@pytest.mark.rule("HO-41", "HO-G08")
def test_draculas_power_does_nothing_to_a_hero_who_has_just_fallen():
    game = scenario(
        hero("Mayor", "Inn"),
        hero("Courier", "Crypt"),
        monsters={"Wolf Man": "Inn", "Dracula": "Crypt"},
        cards=[DRACULA_STRIKES],
        dice=["hit", "blank", "power"],
    )

    game.end_turn()

    assert (len(game.told("power")), game.where("Mayor")) == (1, None)
