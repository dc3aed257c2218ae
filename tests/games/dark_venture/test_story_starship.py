import pytest

from tabletop.games.dark_venture.story.content import CROSSROADS
from tests.games.dark_venture.scenario import TORS, ULM, player
from tests.games.dark_venture.storybook import (
    BOW,
    CHAMPION,
    STERN,
    entering,
    only,
    tale,
    with_a_rival,
)

REAR, HATCH, PANEL = "go-to-the-rear-of-the-ship", "open-the-hatch", "remove-the-wing-panel"
WARLORD = "Varpen Warlord"


@pytest.mark.rule("DV-L1", "DV-L2", "DV-X03")
@pytest.mark.parametrize(("played", "partner"), [(BOW, STERN), (STERN, BOW)])
def test_either_half_fetches_the_other_even_from_a_hand(played, partner):
    game = tale(player(hand=[played]), player(ULM, hand=[partner]), road=[])

    game.play(f"play {played} to 1,0")
    assert game.targets(partner) == {"1,-1", "2,0", "1,1"}
    game.play(f"pick {partner} to 1,1")

    assert game.state.map == {CROSSROADS: (0, 0), played: (1, 0), partner: (1, 1)}
    assert len(game.seat(1).cards) == 1


@pytest.mark.rule("DV-L1", "DV-L2", "DV-X05")
def test_each_player_has_a_first_walk_each_way_along_the_ship():
    game = entering(BOW, *with_a_rival())
    for place in (STERN, BOW, STERN, BOW):
        game.leave()
        game.walk(place)
    game.leave()
    game.end_turn()

    for place in (BOW, STERN, BOW):
        game.walk(place)
        game.leave()

    assert game.pages_read == ["090", "079", "076", "095", "090", "090", "079", "076"]


@pytest.mark.rule("DV-A090", "DV-A097", "DV-X08")
def test_a_scripted_walk_costs_1_ap_and_leaves_079_for_an_ordinary_one():
    game = entering(BOW)
    ap = game.ap

    game.choose("walk-to-the-stern")
    assert game.hero.at == STERN
    game.choose("walk-to-the-bow")
    assert (game.hero.at, game.ap) == (BOW, ap - 2)
    game.leave()
    game.walk(STERN)

    assert game.pages_read == ["090", "097", "090", "079"]


@pytest.mark.rule("DV-X08", "DV-02")
def test_a_walk_is_refused_with_no_ap():
    game = entering(BOW, ap=1)

    assert game.refusal(f"choose {TORS} to walk-to-the-stern") == "DV-02"


@pytest.mark.rule("DV-A076", "DV-A100", "DV-A096", "DV-X06")
def test_the_hold_gives_one_item_however_often_it_is_entered():
    game = entering(STERN, top=["Arc Lance"])
    game.choose(REAR, "walk-to-the-bow")
    assert (game.page.entry, game.choices) == ("076", {"go-in-by-the-breach"})

    game.choose("go-in-by-the-breach", "climb-out", "go-back-in", "climb-out")
    ap = game.ap
    game.choose(REAR)
    assert (game.hero.at, game.ap, game.page.entry) == (STERN, ap - 1, "097")
    game.choose("walk-to-the-bow", "go-inside")

    assert (game.hero.items, game.choices) == (["Arc Lance"], {"go-deeper", "climb-out"})


@pytest.mark.rule("DV-A100")
def test_a_full_inventory_drops_something_for_the_item():
    pack = ["Prism Sword", "Solar Staff", "Royal Spoon", "Thorn Staff", "Glass Dagger", "Dawn Spear"]
    game = entering(BOW, player(holding=pack), top=["Arc Lance"])

    game.choose("go-inside")
    game.play("drop Dawn Spear")

    assert "Arc Lance" in game.hero.items and game.state.ground == {BOW: ["Dawn Spear"]}


def waking_the_host(hero, **fields):
    game = entering(BOW, hero, **only("Pale Duchess", "Horse", WARLORD), **fields)
    game.choose("go-inside", "go-deeper")
    return game


@pytest.mark.rule("DV-A103", "DV-X06")
def test_the_host_is_armed_mindless_and_worth_3_qp_once():
    game = waking_the_host(player(**CHAMPION))
    host = game.figure(WARLORD)
    assert (host.health, host.max_health, game.attribute(WARLORD, "mind")) == (18, 18, 1)

    game.follow_suggestions()
    game.walk(CROSSROADS, BOW)

    assert (game.points, game.choices) == (3, {"walk-to-the-stern"})


@pytest.mark.rule("DV-A103", "DV-X26")
def test_on_a_1_the_hosts_blow_takes_an_attribute_that_is_above_1():
    game = waking_the_host(player(changes={"speed": -2}))

    assert {piece for piece, _ in game.offered("pick")} == {"power", "mind", "luck"}
    game.play("pick luck")

    assert game.attribute(TORS, "luck") == 5


@pytest.mark.rule("DV-A103")
@pytest.mark.parametrize(
    ("hero", "die", "topic"),
    [
        ({}, 2, "battle"),
        ({"wearing": ["Temporal Beacon 1"]}, 1, "battle"),
        ({"wearing": ["Dimensional Jewel"]}, 1, "battle"),
        ({"holding": ["Dimensional Jewel"]}, 1, "story-option"),
    ],
)
def test_a_higher_roll_or_an_equipped_ward_keeps_the_parasite_off(hero, die, topic):
    game = waking_the_host(player(**hero), dice=[1, 1, 6, 6, 1, 1, die])

    assert game.hero.health < 34 and game.decision.topic == topic


@pytest.mark.rule("DV-A079", "DV-A102", "DV-X26")
@pytest.mark.parametrize(("mind", "die", "after"), [(4, 3, 4), (4, 2, 3), (1, 2, 1)])
def test_the_wing_panel_pays_1_qp_and_may_take_a_point_of_mind(mind, die, after):
    game = entering(BOW, player(changes={"mind": mind - 4}), dice=[die])
    game.leave()
    game.walk(STERN)

    game.choose(PANEL)

    assert (game.rolls, game.points, game.attribute(TORS, "mind")) == ([(1, 3, 6)], 1, after)
    assert game.choices == {REAR}


@pytest.mark.rule("DV-A095", "DV-A078", "DV-X07", "DV-X09")
def test_no_door_at_the_stern_strands_what_is_behind_it():
    game = entering(STERN)
    assert game.choices == {HATCH, REAR}
    game.choose(HATCH)
    assert game.choices == {"climb-in", REAR}
    game.choose(REAR, "walk-to-the-bow")
    game.leave()
    game.walk(STERN)
    ap = game.ap

    game.choose("go-on-to-the-stern")

    assert (game.choices, game.ap) == ({"climb-in", PANEL, REAR}, ap)


@pytest.mark.rule("DV-A097", "DV-A093", "DV-X15")
@pytest.mark.parametrize(("dice", "health"), [([1, 2], 34), ([1, 1, 5, 6], 23)])
def test_the_lever_gives_3_resources_once_and_may_hurt_through_armour(dice, health):
    game = entering(STERN, player(wearing=["Tactical Vest"]), dice=dice, top=["Ore 1", "Wood 1", "Water 1"])

    game.choose(REAR, "pull-the-lever")

    assert (game.rolls[0], game.hero.health) == ((2, 6, 9), health)
    assert game.hero.items == ["Ore 1", "Tactical Vest", "Water 1", "Wood 1"]
    game.choose("walk-to-the-bow")
    assert game.page.entry == "076"
    game.leave()
    game.walk(STERN)
    game.choose("go-on-to-the-stern")
    assert REAR not in game.choices


@pytest.mark.rule("DV-A093", "DV-X15", "DV-G26")
def test_a_hero_that_the_cargo_fells_drops_it_and_reads_no_further():
    game = entering(STERN, *with_a_rival(health=2))

    game.choose(REAR, "pull-the-lever")

    assert game.hero.unconscious and len(game.state.ground[STERN]) == 3
    assert (game.state.turn.seat, game.page) == (1, None)
