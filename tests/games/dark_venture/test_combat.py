"""First strike is rolled for the player's side and then for the other, each in the order that it joined."""

import pytest

from tabletop.games.dark_venture.state import Combat
from tests.games.dark_venture.scenario import (
    CROSSROADS,
    FORD,
    INN,
    TORS,
    ULM,
    figure,
    player,
    scenario,
)

WICK, HOG, BEAR, WANDERER = "Little Wick", "Lantern Hog", "Six-Armed Bear", "Orpal Wanderer 1"
I_AM_FIRST, FOE_IS_FIRST = [6, 6, 1, 1], [1, 1, 6, 6]


def fight(foe, *players, dice=(), others=(), **fields):
    foe = figure(foe) if isinstance(foe, str) else foe
    game = scenario(*players, npcs=[foe, *others], dice=dice, **fields)
    game.play(f"attack {game.me.hero} to {foe.name}")
    return game


def blows(game):
    return [(event.piece, event.target) for event in game.told("attacked")]


@pytest.mark.rule("DV-07", "DV-11", "DV-G12")
def test_first_strike_sets_an_order_that_holds():
    hero = player(follower=WICK, wearing=["Temporal Beacon 1"])
    game = fight(HOG, hero, dice=[1, 1, 4, 4, 3, 4])

    assert (game.ap, game.rolls) == (2, [(2, 6, 0), (2, 4, 0), (2, 3, 0)])
    assert game.refusal(f"attack {TORS} to {HOG}") == "DV-11"
    assert game.refusal(f"search {WICK}") == "DV-G12"
    game.follow_suggestions()
    assert [attacker for attacker, _ in blows(game)][:6] == [WICK, HOG, TORS] * 2


@pytest.mark.rule("DV-G12")
def test_a_tie_goes_to_speed_and_then_to_another_roll():
    assert fight(BEAR, dice=[3, 3, 3, 4]).told("first-strike")[0].piece == TORS
    assert fight(HOG, dice=[3, 3, 3, 3, 1, 1, 1, 2]).told("first-strike")[0].piece == HOG
    assert fight(HOG, dice=[3, 3, 3, 3, 1, 2, 1, 1]).told("first-strike")[0].piece == TORS


@pytest.mark.rule("DV-12", "DV-13", "DV-37")
def test_damage_is_the_attack_total_less_armour():
    knight = figure("Toll Knight", wearing=["Turtle Shield"])
    hero = player(wearing=["Notched Sword 1", "Mirror Shield"], holding=["Prism Sword", "Tactical Vest"])
    upgrades = {"Notched Sword 1": 2, "Mirror Shield": 1}
    game = fight(knight, hero, dice=[*I_AM_FIRST, 2, 5, 3, 3], upgrades=upgrades)
    game.play(f"attack {TORS} to Toll Knight")

    assert game.figure("Toll Knight").health == 22 - (7 + 3 + 1 + 2 - 2)
    assert game.hero.health == 34 - (6 + 4 - 1 - 1)


@pytest.mark.rule("DV-G12", "DV-X28")
def test_a_blow_does_at_least_one_damage():
    game = fight("Addled Eggman", player(wearing=["Beetle Plate", "Turtle Shield"]), dice=FOE_IS_FIRST)

    assert game.hero.health == 33


@pytest.mark.rule("DV-G12")
def test_using_or_equipping_an_item_is_a_battle_turn_and_costs_no_ap():
    things = ["Prism Sword", "Marsh Apple Extract 1", "Bottled Noon"]
    game = fight(HOG, player(holding=things, hand=["Arc Lance"]), dice=I_AM_FIRST)
    assert game.refusal("use Bottled Noon") == "DV-G12"
    assert game.refusal(f"equip Arc Lance to {TORS}") == "DV-G12"
    game.play(f"equip Prism Sword to {TORS}", f"use Marsh Apple Extract 1 to {TORS}")

    assert blows(game) == [(HOG, TORS)] * 2
    assert (game.hero.equipped, game.hero.health, game.ap) == (["Prism Sword"], 34 - 6 + 2 - 6, 2)


@pytest.mark.rule("DV-G12", "DV-G27")
def test_an_npc_strikes_the_weakest_and_the_active_player_breaks_a_tie():
    dice = [1, 1, *FOE_IS_FIRST]
    assert blows(fight(HOG, player(follower=WICK), dice=dice)) == [(HOG, WICK)]

    game = fight(HOG, player(follower=WICK, health=16), dice=dice)
    assert (game.decision.topic, game.targets(HOG)) == ("target", {TORS, WICK})
    game.play(f"attack {HOG} to {TORS}")
    assert game.hero.health == 10


def test_a_battle_turn_with_one_answer_is_not_asked():
    game = fight("Dhargon Egg 1", road=())

    assert (game.decision.topic, blows(game)) == ("action", [(TORS, "Dhargon Egg 1")] * 2)


@pytest.mark.rule("DV-G13", "DV-G26")
def test_a_hero_that_flees_takes_its_follower_and_ends_the_actions():
    hero = player(follower=WICK, quests=["Wet Your Boots"])
    game = fight(HOG, hero, player(ULM, INN), dice=[6, 6, 1, 1, 3, 3, 3, 4, 1, 1, 1, 1, 4, 4])
    assert game.refusal(f"flee {TORS} to {INN}") == "DV-G13"

    game.play(f"flee {TORS} to {FORD}")
    assert (game.hero.at, blows(game)) == (CROSSROADS, [(HOG, WICK)])
    game.play(f"attack {WICK} to {HOG}", f"flee {TORS} to {FORD}")

    assert (game.hero.at, game.figure(WICK).at, game.state.combat) == (FORD, FORD, None)
    assert (game.me.points, game.decision.seat) == (1, 1)
    assert game.figure(HOG).health == 18


@pytest.mark.rule("DV-G13")
def test_a_follower_flees_alone():
    game = fight(HOG, player(follower=WICK), dice=[4, 4, 6, 6, 1, 1, 6, 6])
    game.play(f"flee {WICK} to {FORD}")

    assert (game.figure(WICK).at, game.state.combat.party) == (FORD, [TORS])


@pytest.mark.rule("DV-G26", "DV-G14")
def test_fleeing_in_a_rivals_turn_costs_nobody_their_actions():
    game = scenario(player(hand=[WANDERER]), player("Maud Ironwake", FORD), round=2, dice=[*I_AM_FIRST, 6, 6])
    game.play(f"play {WANDERER} to {FORD}", f"1: flee Maud Ironwake to {INN}")
    assert (game.decision.seat, game.ap) == (0, 2)

    game.end_turn()
    assert (game.decision.seat, game.ap) == (1, 3)


@pytest.mark.rule("DV-G14", "DV-20")
def test_an_aggressive_npc_attacks_on_entry_on_placing_and_at_the_start_of_a_turn():
    entering = scenario(npcs=[figure(WANDERER, FORD)])
    entering.walk(FORD)
    placing = scenario(player(hand=[WANDERER]))
    placing.play(f"play {WANDERER} to {CROSSROADS}")
    starting = scenario(npcs=[figure(WANDERER)], phase="turn-start")

    assert [game.state.combat.foes for game in (entering, placing, starting)] == [[WANDERER]] * 3
    assert [game.ap for game in (entering, placing, starting)] == [2, 2, 3]


@pytest.mark.rule("DV-G14")
def test_an_npc_starts_only_one_combat_in_a_turn():
    game = scenario(player(follower=WICK), npcs=[figure(WANDERER, FORD)], dice=[*I_AM_FIRST, 6, 6])
    game.play(f"move {WICK} to {FORD}", f"flee {WICK} to {INN}")
    game.walk(FORD)

    assert (game.decision.topic, len(game.told("combat-began"))) == ("action", 1)


@pytest.mark.rule("DV-G14", "DV-20")
@pytest.mark.parametrize(
    ("hero", "npc", "attacks"),
    [
        (TORS, figure(HOG, FORD), False),
        (TORS, figure(HOG, FORD, enraged="round"), True),
        (TORS, figure(HOG, FORD, grudge=0), True),
        (TORS, figure(HOG, FORD, grudge=1), False),
        (TORS, figure(WANDERER, FORD, unconscious=True), False),
        (TORS, figure(WANDERER, FORD, protected=True), False),
        (ULM, figure(WANDERER, FORD), False),
        (ULM, figure(WANDERER, FORD, enraged="game"), True),
    ],
)
def test_who_attacks_unprovoked(hero, npc, attacks):
    game = scenario(player(hero), player("Maud Ironwake"), npcs=[npc])
    game.walk(FORD)

    assert bool(game.state.combat) == attacks


@pytest.mark.rule("DV-G14")
def test_an_npc_strikes_past_its_own_faction():
    game = scenario(
        player(ULM, follower=WICK, health=2), npcs=[figure(WANDERER, FORD)], dice=[1, 1, *FOE_IS_FIRST]
    )
    game.walk(FORD)

    assert blows(game) == [(WANDERER, WICK)]


@pytest.mark.rule("DV-G14", "DV-G31")
def test_the_unconscious_and_the_protected_cannot_be_attacked():
    game = scenario(npcs=[figure(HOG, unconscious=True), figure(BEAR, protected=True), figure(WICK, FORD)])

    assert [game.refusal(f"attack {TORS} to {name}") for name in (HOG, BEAR, WICK)] == [
        "DV-G14",
        "DV-G31",
        "DV-07",
    ]


@pytest.mark.rule("DV-G27", "DV-G21")
def test_the_aggressive_and_the_kings_soldier_join_the_other_side():
    others = [figure(name) for name in (WANDERER, HOG, "Eggman Soldier")] + [figure("Thistle Wolf", FORD)]
    game = fight("Egg King", others=others, dice=[6, 6, 1, 1, 1, 2, 2, 3])

    assert game.state.combat.foes == ["Egg King", WANDERER, "Eggman Soldier"]


@pytest.mark.rule("DV-G15", "DV-G27", "DV-G04")
@pytest.mark.parametrize(
    ("name", "bounty", "points"),
    [(HOG, True, 1), (BEAR, True, 2), ("Dhargon Egg 1", True, 0), (ULM, True, 0), (BEAR, False, 0)],
)
def test_the_qp_for_a_kill(name, bounty, points):
    game = fight(figure(name, health=1, bounty=bounty), dice=I_AM_FIRST)
    game.follow_suggestions()

    assert (game.me.points, game.state.decks["characters"].discards) == (points, [name])


@pytest.mark.rule("DV-G04")
@pytest.mark.parametrize(("mode", "points"), [("co-op", 0), ("competitive", 1)])
def test_an_enemy_played_from_a_hand_pays_only_among_rivals(mode, points):
    game = scenario(player(hand=[WANDERER]), player(ULM, INN), mode=mode, dice=[*I_AM_FIRST, 6, 6])
    game.play(f"play {WANDERER} to {CROSSROADS}")
    game.follow_suggestions()

    assert (WANDERER in game.state.figures, game.me.points) == (False, points)


@pytest.mark.rule("DV-G15")
def test_a_dead_follower_is_discarded_and_its_items_drop():
    pip = figure("Pip the Lamplighter", wearing=["Prism Sword"], health=1)
    game = fight(HOG, player(follower=pip), dice=[1, 1, *FOE_IS_FIRST])

    assert (game.me.follower, game.state.ground) == ("", {CROSSROADS: ["Prism Sword"]})
    assert game.state.decks["characters"].discards == [pip.name]


@pytest.mark.rule("DV-G15", "DV-21", "DV-G26")
@pytest.mark.parametrize(("points", "left"), [(3, 2), (0, 0)])
def test_a_hero_falls_and_its_turn_ends_with_only_the_hand_limit(points, left):
    hand = ["Horse", "Arc Lance", "Leech Blade", "Solar Staff", "Mask Tree", "Tooth Mill", "Amber Hive"]
    hero = player(
        at=FORD, health=1, holding=["Ore 1", "Ore 2"], points=points, hand=hand, quests=["Wet Your Boots"]
    )
    game = fight(figure(HOG, FORD), hero, player(ULM), dice=FOE_IS_FIRST)

    assert (game.hero.unconscious, len(game.hero.items), len(game.state.ground[FORD])) == (True, 1, 1)
    assert (game.me.points, game.quests(), game.decision.topic) == (left, ["Wet Your Boots"], "hand-limit")


@pytest.mark.rule("DV-G28", "DV-G15")
def test_the_follower_fights_on_and_joins_its_hero_who_wakes_in_peace():
    hero = player(at=FORD, health=1, max_health=35, follower=WICK)
    wolf = figure("Thistle Wolf", FORD, health=3)
    game = fight(wolf, hero, player(ULM, INN), others=[figure(WANDERER)], dice=[1, 1, *FOE_IS_FIRST])
    assert (game.hero.unconscious, game.state.combat.party) == (True, [WICK])

    game.follow_suggestions()
    game.end_turn()

    assert (game.hero.at, game.hero.health, game.hero.unconscious) == (CROSSROADS, 18, False)
    assert (game.figure(WICK).at, game.ap, len(game.told("combat-began"))) == (CROSSROADS, 3, 1)


@pytest.mark.rule("DV-G15", "DV-G12")
@pytest.mark.parametrize(("beaten", "points"), [([], 1), ([1], 0)])
def test_beating_a_rivals_hero_pays_once(beaten, points):
    hero = player()
    hero[0].beaten = list(beaten)
    game = scenario(hero, player(ULM, health=1, follower=WICK), dice=[*I_AM_FIRST, 1, 1])
    game.play(f"attack {TORS} to {ULM}", f"attack {TORS} to {ULM}")

    assert (game.me.points, game.figure(ULM).unconscious) == (points, True)
    assert (game.decision.seat, game.state.combat.foes) == (1, [WICK])


@pytest.mark.rule("DV-G03", "DV-G27")
@pytest.mark.parametrize(
    ("answer", "dice", "party", "points"),
    [("agree", [3, 3, *I_AM_FIRST], [TORS, ULM], [0, 2]), ("decline", I_AM_FIRST, [TORS], [2, 0])],
)
def test_allies_in_the_same_location_may_join_and_cannot_be_attacked(answer, dice, party, points):
    players = player(), player("Maud Ironwake", FORD), player(ULM)
    game = scenario(*players, mode="co-op", npcs=[figure(BEAR, health=1)], dice=dice)
    assert game.refusal(f"attack {TORS} to {ULM}") == "DV-G03"

    game.play(f"attack {TORS} to {BEAR}", f"2: {answer}")
    assert game.state.combat.party == party
    game.follow_suggestions()
    assert [game.seat(seat).points for seat in (0, 2)] == points


@pytest.mark.rule("DV-G27")
def test_npcs_fight_each_other_to_the_end_and_nobody_scores():
    npcs = [figure(BEAR, INN), figure(HOG, INN)]
    game = scenario(npcs=npcs, brewing=[Combat(INN, [BEAR], [HOG])])

    assert (list(game.state.figures), game.me.points) == ([TORS, BEAR], 0)
