import pytest

from tests.games.horrified.scenario import CONTENT, hero, scenario, without

VILLAGER_CARDS = [card for card in CONTENT.cards.values() if card.villager]


@pytest.mark.rule("HO-28", "HO-29")
def test_a_card_brings_items_then_its_event_then_its_strike():
    game = scenario(cards=["Former Employer"], bag=["Dart", "Rifle", "Kite"])

    game.end_turn()

    kinds = ["drew", "found", "found", "found", "entered", "struck", "walked", "turn"]
    assert [event.kind for event in game.events] == kinds
    assert [event.target for event in game.told("found")] == ["Inn", "Barn", "Tower"]
    assert game.state.lying == ["Dart", "Kite", "Rifle"]
    assert (game.state.monster_discards, len(game.state.monster_deck)) == (["Former Employer"], 29)


@pytest.mark.rule("HO-30")
def test_an_empty_bag_is_refilled_from_the_discards():
    game = scenario(cards=["Former Employer"], bag=["Dart"], all_drawn=["bag"])

    game.end_turn()

    assert game.told("found")[0].piece == "Dart"
    assert (len(game.state.lying), len(game.state.bag), game.state.item_discards) == (3, 57, [])


@pytest.mark.rule("HO-G11")
def test_with_no_discards_either_the_draws_are_skipped():
    game = scenario(cards=["Former Employer"], lying=without(scenario().state.bag, ["Dart"]))

    game.end_turn()

    assert [event.piece for event in game.told("found")] == ["Dart"]
    assert game.where("Dr. Cranley") == "Laboratory"


@pytest.mark.rule("HO-31", "HO-G19")
@pytest.mark.parametrize("card", VILLAGER_CARDS, ids=lambda card: card.name)
def test_a_villager_enters_whichever_monsters_are_in_play(card):
    game = scenario(hero("Mayor", "Crypt"), monsters=["Dracula"], cards=[card.name])

    game.end_turn()

    assert game.state.villagers == {card.villager: CONTENT.villagers[card.villager].enters}


@pytest.mark.rule("HO-32")
def test_an_absent_monsters_event_is_skipped_but_not_the_rest_of_its_card():
    game = scenario(hero("Mayor", "Cave"), cards=["Thief"], lying=["Rifle"])

    game.end_turn()

    assert len(game.state.lying) == 3
    assert [event.piece for event in game.told("attacked")] == ["Creature"]


@pytest.mark.rule("HO-49", "HO-G18", "HO-G14")
def test_on_the_move_passes_the_frenzy_and_steps_every_villager_toward_safety():
    game = scenario(
        hero("Mayor", "Abbey"), villagers={"Maria": "Cave", "Fritz": "Tower"}, cards=["On the Move"]
    )

    game.end_turn()

    assert (game.state.villagers, game.state.rescued) == ({"Fritz": "Theatre"}, ["Maria"])
    assert len(game.hero("Mayor").perks) == 1
    assert [event.piece for event in game.told("struck")] == ["Creature"]


@pytest.mark.rule("HO-49")
@pytest.mark.parametrize(
    ("monsters", "holder", "next_holder"),
    [
        (["Dracula", "Mummy", "Wolf Man"], "Dracula", "Mummy"),
        (["Dracula", "Mummy", "Wolf Man"], "Mummy", "Wolf Man"),
        (["Dracula", "Mummy", "Wolf Man"], "Wolf Man", "Dracula"),
        (["Mummy"], "Mummy", "Mummy"),
    ],
)
def test_the_frenzy_passes_upward_and_wraps_round(monsters, holder, next_holder):
    game = scenario(hero("Mayor", "Lamp"), monsters=monsters, frenzy=holder, cards=["On the Move"])

    game.end_turn()

    assert game.state.frenzy == next_holder


@pytest.mark.rule("HO-82", "HO-G07")
def test_form_of_the_bat_flies_dracula_to_the_active_hero_without_an_attack():
    game = scenario(hero("Courier", "Abbey"), hero("Mayor", "Docks"), active=1, cards=["Form of the Bat"])

    game.end_turn()

    assert (game.where("Dracula"), game.told("attacked")) == ("Docks", [])


@pytest.mark.rule("HO-82")
@pytest.mark.parametrize(
    ("card", "figure", "place"),
    [
        ("Sunrise", "Dracula", "Crypt"),
        ("Retreat to the Lagoon", "Creature", "Lagoon"),
        ("Retreat to the River", "Creature", "River"),
        ("Retreat to the Waterfront", "Creature", "Waterfront"),
    ],
)
def test_a_monster_withdraws(card, figure, place):
    game = scenario(
        hero("Mayor", "Museum"), monsters={figure: "Inn", "Mummy": "Museum"}, frenzy="Mummy", cards=[card]
    )

    game.end_turn()

    assert game.where(figure) == place


def gaze(*heroes, **fields):
    game = scenario(*heroes, monsters=["Dracula"], cards=["Hypnotic Gaze"], **fields)
    game.end_turn()
    return game


@pytest.mark.rule("HO-G18")
@pytest.mark.parametrize(("start", "end"), [("Inn", "Mansion"), ("Mansion", "Crypt"), ("Crypt", "Crypt")])
def test_hypnotic_gaze_pulls_the_nearest_person_3_steps_and_no_further_than_dracula(start, end):
    game = gaze(hero("Mayor", "Docks"), hero("Courier", start))

    assert (game.where("Mayor"), game.where("Courier")) == ("Docks", end)


@pytest.mark.rule("HO-G24", "HO-37")
def test_the_active_player_chooses_among_all_who_are_equally_near_the_gaze():
    game = gaze(hero("Mayor", "Docks"), hero("Courier", "Lamp"), villagers={"Fritz": "West Bridge"})

    assert [str(move) for move in game.decision.moves] == ["0: choose Courier", "0: choose Fritz"]
    assert game.refusal("choose Mayor") == "HO-G24"
    game.play("choose Fritz")

    assert (game.where("Fritz"), game.where("Courier")) == ("Crypt", "Lamp")


@pytest.mark.rule("HO-G18", "HO-16")
def test_a_villager_pulled_through_the_safe_place_is_rescued():
    game = gaze(hero("Mayor", "Docks"), villagers={"Lucy": "Lamp"})

    assert (game.state.rescued, len(game.hero("Mayor").perks)) == (["Lucy"], 1)


def theft(**fields):
    game = scenario(monsters=["Invisible Man"], cards=["Thief"], **fields)
    game.end_turn()
    return game


@pytest.mark.rule("HO-G19")
def test_the_thief_takes_the_pile_with_the_most_items_counting_the_new_ones():
    game = theft(lying=["Rifle", "Torch", "Kite"], bag=["Kite", "Research"])

    assert (game.where("Invisible Man"), game.state.lying) == ("Tower", ["Rifle", "Torch"])
    assert game.state.item_discards == ["Kite", "Kite", "Research"]


@pytest.mark.rule("HO-37")
def test_the_active_player_chooses_between_equal_piles():
    game = theft(lying=["Rifle", "Kite", "Dart"], bag=["Torch", "Research"])

    assert game.targets("Invisible Man") == {"Barn", "Tower"}
    assert game.refusal("send Invisible Man to Inn") == "HO-37"
    game.play("send Invisible Man to Barn")

    assert game.state.item_discards == ["Rifle", "Torch"]


@pytest.mark.rule("HO-G09")
def test_the_thief_stays_put_when_no_item_is_on_the_board():
    game = scenario(hero("Mayor", holding=scenario().state.bag), monsters=["Invisible Man"], cards=["Thief"])

    game.end_turn()

    assert (game.where("Invisible Man"), game.decision.topic) == ("Inn", "action")


def hunt(*heroes, **fields):
    game = scenario(
        *heroes, monsters={"Wolf Man": "Crypt", "Mummy": "Museum"}, cards=["The Hunt Is On"], **fields
    )
    game.end_turn()
    return game


@pytest.mark.rule("HO-78")
def test_the_hunt_marks_the_active_hero_and_the_wolf_man_runs_3_steps():
    game = hunt(hero("Mayor", "Inn"), hero("Courier", "Museum"))

    assert (game.hero("Mayor").marks, game.where("Wolf Man")) == (["Hunted emblem"], "West Bridge")


@pytest.mark.rule("HO-78", "HO-G07")
def test_he_leaves_bystanders_for_the_hunted_hero_but_stops_at_the_next_person():
    hunted = hero("Courier", "Museum", marks=["Hunted emblem"])
    game = hunt(hero("Mayor", "Crypt"), hunted, villagers={"Fritz": "Mansion"})

    assert (game.hero("Mayor").marks, game.where("Wolf Man")) == ([], "Mansion")
    assert [event.piece for event in game.told("attacked")] == ["Mummy"]


@pytest.mark.rule("HO-G07", "HO-G08")
@pytest.mark.parametrize("space", [None, "Crypt"])
def test_he_stays_put_if_the_hunted_hero_is_with_him_or_off_the_board(space):
    game = hunt(hero("Mayor", "Museum"), hero("Courier", space, marks=["Hunted emblem"]))

    assert (game.hero("Mayor").marks, game.where("Wolf Man")) == ([], "Crypt")


@pytest.mark.rule("HO-68", "HO-G04")
def test_the_first_hero_given_the_soul_sign_is_pulled_each_time():
    cards = ["Reincarnated Soul"] * 2
    game = scenario(
        hero("Mayor", "Docks"), hero("Courier"), monsters=["Mummy"], villagers={"Lucy": "Docks"}, cards=cards
    )

    game.end_turn()
    assert (game.where("Mayor"), game.where("Lucy")) == ("East Bridge", "Docks")
    game.end_turn()

    assert [(each.space, each.marks) for each in game.state.heroes] == [
        ("Museum", ["Soul sign"]),
        ("Shop", []),
    ]


@pytest.mark.rule("HO-G08")
def test_a_soul_that_is_off_the_board_is_not_pulled():
    heroes = hero("Mayor"), hero("Explorer"), hero("Courier", None, marks=["Soul sign"])
    game = scenario(*heroes, monsters=["Mummy"], cards=["Reincarnated Soul"])

    game.end_turn()

    assert [each.space for each in game.state.heroes] == ["Theatre", "Camp", None]


@pytest.mark.rule("HO-82")
def test_the_meeting_walks_the_bride_2_steps_toward_frankenstein_past_anyone():
    game = scenario(hero("Mayor", "Tower"), monsters=["Frankenstein"], cards=["The Meeting"])

    game.end_turn()

    assert game.state.monsters == {"Frankenstein": "Graveyard", "Bride": "Theatre"}
