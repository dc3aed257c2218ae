"""Recruiting, taming, resting and the Royal Request."""

import pytest

from tests.games.dark_venture.scenario import CROSSROADS, FORD, TORS, ULM, figure, player, scenario

WICK, PIP, SOLDIER, KING = "Little Wick", "Pip the Lamplighter", "Eggman Soldier", "Egg King"


@pytest.mark.rule("DV-G16", "DV-17")
@pytest.mark.parametrize(
    ("npc", "roll"),
    [(WICK, (2, 4, 10)), (PIP, (2, 6, 10)), ("Ether Rider", (2, 4, 13)), ("Maud Ironwake", (2, 6, 13))],
)
@pytest.mark.parametrize("short_by", [0, 1])
def test_the_roll_to_recruit(npc, roll, short_by):
    game = scenario(npcs=[figure(npc)], dice=[3, roll[2] - roll[1] - 3 - short_by])
    game.play(f"recruit {TORS} to {npc}")

    assert (game.rolls, game.ap) == ([roll], 2)
    assert game.me.follower == ("" if short_by else npc)
    assert game.refusal(f"recruit {TORS} to {npc}") == "DV-G16"


@pytest.mark.rule("DV-G16")
def test_a_replaced_follower_stays_as_an_npc_with_its_items():
    game = scenario(player(follower=figure(PIP, FORD, ["Ore 1"])), npcs=[figure(WICK)], dice=[6, 6])
    game.play(f"recruit {TORS} to {WICK}")

    assert (game.me.follower, game.figure(WICK).seat) == (WICK, 0)
    assert game.figure(PIP) == figure(PIP, FORD, ["Ore 1"])


@pytest.mark.rule("DV-G16", "DV-G31", "DV-21")
@pytest.mark.parametrize(
    ("npc", "rule"),
    [
        (figure(WICK, FORD), "DV-G16"),
        (figure("Toll Knight"), "DV-G16"),
        (figure(WICK, grudge=0), "DV-G16"),
        (figure(ULM, protected=True), "DV-G31"),
        (figure(ULM, unconscious=True), "DV-G14"),
    ],
)
def test_who_cannot_be_recruited(npc, rule):
    assert scenario(npcs=[npc]).refusal(f"recruit {TORS} to {npc.name}") == rule


@pytest.mark.rule("DV-G21")
def test_the_soldier_is_recruited_only_away_from_his_king():
    together = scenario(npcs=[figure(SOLDIER), figure(KING)])
    apart = scenario(npcs=[figure(SOLDIER), figure(KING, FORD)])

    assert together.refusal(f"recruit {TORS} to {SOLDIER}") == "DV-G21"
    assert apart.offered("recruit") == {(TORS, SOLDIER)}


@pytest.mark.rule("DV-G17")
def test_wood_and_meat_tame_a_beast_that_is_not_aggressive():
    npcs = [figure("Six-Armed Bear"), figure("Thistle Wolf"), figure(WICK)]
    assert scenario(player(holding=["Wood 1"]), npcs=npcs).offered("tame") == set()
    game = scenario(player(holding=["Wood 1", "Meat 1"]), npcs=npcs)

    assert game.offered("tame") == {(TORS, "Six-Armed Bear")}
    game.play(f"tame {TORS} to Six-Armed Bear")
    assert (game.me.follower, game.hero.items, game.ap, game.rolls) == ("Six-Armed Bear", [], 2, [])


@pytest.mark.rule("DV-G15", "DV-14")
@pytest.mark.parametrize(("before", "after"), [(10, 16), (32, 34)])
def test_resting_heals_once_in_a_turn_and_never_above_the_maximum(before, after):
    game = scenario(player(health=before, follower=WICK), dice=[4])
    game.play(f"rest {TORS}")

    assert (game.hero.health, game.ap) == (after, 2)
    assert game.refusal(f"rest {WICK}") == "DV-G15"


@pytest.mark.rule("DV-G21", "DV-G31")
def test_a_king_played_from_hand_takes_two_resources_once_from_each_player():
    game = scenario(
        player(holding=["Ore 1", "Wood 1", "Water 1", "Water 2"], hand=[KING]),
        player(ULM, holding=["Ore 2", "Ore 3", "Ore 4"]),
        round=2,
    )
    game.play(f"play {KING} to {CROSSROADS}", f"tribute {TORS} to {KING}", "cancel")
    assert (game.ap, game.me.points) == (2, 0)

    game.play(f"tribute {TORS} to {KING}", "pick Water 1")
    assert game.refusal("confirm") == "DV-G21"
    game.play("pick Wood 1")
    assert game.refusal("pick Ore 1") == "DV-G21"
    game.play("confirm")
    assert (game.hero.items, game.ap, game.me.points) == (["Ore 1", "Water 2"], 1, 3)
    assert game.refusal(f"tribute {TORS} to {KING}") == "DV-G21"

    game.end_turn()
    game.play(f"tribute {ULM} to {KING}")
    assert (game.kinds(game.figure(ULM).items), game.seat(1).points) == (["Ore"], 3)
