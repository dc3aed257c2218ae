from pathlib import Path

import pytest

import tabletop
from soak.wandering import wander
from tabletop.games.heart_of_darkness.state import Result
from tabletop.rules.match import Match
from tests.games.heart_of_darkness.scenario import CONTENT, GAME, HIT, Scenario, player, scenario

rule = pytest.mark.rule
SCENARIOS = CONTENT.campaign.scenarios


def playing(number, *players, **fields):
    """`scenario` builds positions, so the campaign's own scenarios go by number."""
    return scenario(*players, scenario=number, **{"western": SCENARIOS[number - 1].western} | fields)


@pytest.mark.parametrize(
    ("number", "plan"), list(enumerate(SCENARIOS, 1)), ids=[each.name for each in SCENARIOS]
)
def test_each_scenario_is_set_up_as_it_says(number, plan):
    game = Scenario(Match.new(GAME, 4, 1, {"scenario": number}))
    state = game.state

    assert (state.darkness, state.western, game.me.traps) == (plan.darkness, plan.western, plan.traps)
    assert list(state.creatures.values()) == [lurker.at for lurker in plan.creatures]
    assert state.sites == [site.at for site in plan.sites] and set(plan.cards) <= set(game.me.cards)
    assert set(state.gates.values()) == {plan.gate_damage} and plan.story and plan.won and plan.lost


@rule("HD-C02")
@pytest.mark.parametrize(
    ("number", "site"), [(number, site) for number, plan in enumerate(SCENARIOS, 1) for site in plan.sites]
)
def test_a_site_is_done_once_for_its_actions(number, site):
    game = playing(number, player(at=site.at), sites=[site.at], dice=[HIT])
    game.play("work")

    assert (game.state.sites, game.actions, game.refusal("work")) == ([], 5 - site.actions, "HD-C02")


@rule("HD-142", "HD-C01")
@pytest.mark.parametrize(
    ("number", "who", "fields", "move"),
    [
        (1, player(at="Harbor"), {}, "move Doctor to Village"),
        (2, player(), {"round": SCENARIOS[1].goal.rounds}, "end-turn"),
        (3, player(at="Causeway", quests=["The Tide Tables"]), {}, "complete The Tide Tables"),
        (4, player(), {"creatures": {"Guardian": "Village"}, "guardian_health": 1}, "fight"),
        (5, player(), {"hailed_in": 1, "round": 3, "boat_ready": True}, "move Doctor to Harbor"),
    ],
)
def test_each_scenario_has_its_own_way_to_win(number, who, fields, move):
    game = playing(number, who, dice=[HIT], **fields)
    game.play(move)

    assert (game.outcome.won, game.outcome.rule) == (True, "HD-C01")


@rule("HD-143", "HD-G28", "HD-C04")
def test_a_scenario_scores_hope_and_the_next_begins_afresh():
    doctor = player(at="Harbor", completed=["The Miner's Map"], strength_damage=1)
    game = playing(1, doctor, player("Priest", deaths=1), results=[])
    game.walk("Village")
    assert (game.outcome, game.state.results[0].hope) == (None, 1 + 1 + 3)

    game.play("2: join", "continue")

    assert (game.state.scenario, len(game.state.living), game.state.round) == (2, 3, 1)
    assert (game.me.protagonist, game.me.strength_damage, game.me.completed) == ("Doctor", 0, [])


def test_conceding_loses_a_scenario_and_between_scenarios_the_campaign():
    game = playing(1, player(at="Cave"), results=[])
    game.play("concede")
    assert (game.decision.topic, game.state.results[0].hope) == ("interlude", 0)

    game.play("concede")
    assert game.outcome.rule == "HD-A02"


@rule("HD-C03")
@pytest.mark.parametrize("ending", CONTENT.campaign.endings, ids=lambda ending: ending.name)
def test_hope_decides_the_ending(ending):
    hopes = [ending.hope + ending.hope_per_player, 0, 0, 0]
    game = playing(5, player(), results=[Result(False, "", 0, 0, hope) for hope in hopes])
    game.play("concede")

    assert game.outcome.reason.startswith(ending.name) and game.outcome.won == ending.won


def test_a_campaign_saved_in_format_1_plays_to_its_end():
    match = tabletop.load(Path(__file__).with_name("campaign-format-1.json"))
    assert (match.view(None)["scenario"], len(match.view(None)["results"])) == (2, 1)

    for move in wander(match, 1):
        match.play(move)

    assert len(match.view(None)["results"]) == 5


@rule("HD-C03")
def test_leaving_before_the_end_does_not_lower_the_hope_needed():
    ending = CONTENT.campaign.endings[-2]
    hopes = [ending.hope + ending.hope_per_player, 0, 0, 0]
    results = [Result(False, "", 0, 0, hope, players=2) for hope in hopes]
    game = playing(5, player(), player("Priest"), results=results, turn=None)

    game.play("1: leave", "concede")

    assert not game.outcome.won


@rule("HD-G35")
def test_a_newcomer_still_joins_when_the_turn_ends_the_scenario():
    game = playing(1, player(at="Cave"), results=[])

    game.play("1: join", "0: concede")

    assert [each.seat for each in game.state.seated] == [0, 1]


@rule("HD-G28")
def test_leaving_and_joining_again_does_not_undo_a_death():
    game = playing(1, player(), player("Priest", deaths=1), player("Soldier"), results=[], turn=None)

    game.play("1: leave", "1: join")

    assert game.seat(1).deaths == 1


@rule("HD-C05")
@pytest.mark.parametrize(("players", "darkness", "actions"), [(1, 4, 5), (2, 4, 4), (3, 5, 4)])
def test_a_small_party_gets_relief_in_a_scenario(players, darkness, actions):
    game = Scenario(Match.new(GAME, players, 1, {"scenario": 1}))
    assert game.state.darkness == darkness

    while game.decision.topic != "action":
        game.play(game.decision.suggested)

    assert game.actions == actions
