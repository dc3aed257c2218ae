import pytest

from tabletop.games.heart_of_darkness.outlook import checklist
from tests.games.heart_of_darkness.scenario import CONTENT, ROSE, player, scenario

rule = pytest.mark.rule
RADIO = ["Radio Part"] * 3
TWO_QUESTS = ["The Hanging Tree", "The Miner's Map"]
READY = {"hailed_in": 1, "round": 3, "boat_ready": True, "darkness": 5}


@rule("HD-135", "HD-136", "HD-137", "HD-138")
@pytest.mark.parametrize(("darkness", "after"), [(2, 5), (6, 6)])
def test_example_8_the_boat_is_ready_at_the_end_of_the_round_after_the_hail(darkness, after):
    assert scenario(player("Doctor", "Lighthouse", *RADIO[1:])).refusal("hail") == "HD-135"
    game = scenario(player("Doctor", "Lighthouse", *RADIO), darkness=darkness, spawns=["Lull", "Fog"])
    game.play("hail")
    assert (game.state.darkness, game.me.cards, game.actions, game.refusal("hail")) == (
        after,
        [],
        3,
        "HD-G20",
    )

    game.end_round()
    assert not game.state.boat_ready
    game.end_round()
    assert game.state.boat_ready


@rule("HD-01", "HD-133", "HD-139")
@pytest.mark.parametrize("quests", [1, 2])
def test_all_win_when_the_last_survivor_reaches_a_ready_boat_with_enough_quests(quests):
    game = scenario(player(completed=TWO_QUESTS[:quests]), player("Priest", "Harbor"), **READY)
    assert [aim.done for aim in checklist(CONTENT, game.state)] == [quests == 2, True, True, False]

    game.walk("Harbor")

    assert (game.outcome and game.outcome.winners) == ((0, 1) if quests == 2 else None)


@rule("HD-134")
def test_quests_done_first_win_the_moment_that_the_boat_is_ready():
    game = scenario(player(at="Harbor", completed=TWO_QUESTS), hailed_in=1, round=2, darkness=5)
    game.end_round()

    assert game.outcome.won and not game.told("spawn-card")


@rule("HD-131", "HD-G23")
@pytest.mark.parametrize(("darkness", "ending"), [(6, "HD-139"), (7, "HD-131")])
def test_a_stragglers_death_wins_unless_its_darkness_loses_first(darkness, ending):
    waiting = player(at="Harbor", completed=TWO_QUESTS)
    game = scenario(
        player(ROSE), waiting, creatures={"Crawler 1": "Old Well"}, **READY | {"darkness": darkness}
    )
    game.play("loot")

    assert game.outcome.rule == ending


@rule("HD-A02")
def test_any_player_may_concede():
    game = scenario(player(), player("Priest"))
    assert game.refusal("3: concede") == "HD-144"

    game.play("1: concede")

    assert not game.outcome.won


@rule("HD-144", "HD-146", "HD-G35")
def test_a_newcomer_joins_when_the_turn_ends_and_plays_in_the_same_round():
    game = scenario()
    assert game.refusal("leave") == "HD-G35"
    game.play("2: join")
    assert (game.actions, game.match.empty_seats()) == (3, [1, 2, 3])

    game.play("end-turn")

    assert (game.decision.seat, game.seat(2).location, game.actions, game.state.round) == (2, "Village", 4, 1)


@rule("HD-G26")
def test_a_leaver_returns_to_the_reserve_and_completed_quests_still_count():
    priest = player(
        "Priest", "Cave", "Axe", curses=["Mute"], completed=TWO_QUESTS, quests=["A Decent Burial"]
    )
    game = scenario(player(), priest, turn=None)
    game.play("1: leave")
    state = game.state

    assert ("Priest" in state.reserve, state.quests_completed, state.darkness) == (True, 2, 1)
    assert (len(state.loot.discards), len(state.curses.discards), game.actions) == (2, 1, 3)


def test_nobody_joins_without_a_protagonist_to_spare():
    fallen = [name for name in CONTENT.protagonists if name not in ("Doctor", "Priest")]
    game = scenario(fallen=fallen)
    game.play("1: join")

    assert game.refusal("2: join") == "HD-G35"


@rule("HD-145")
def test_nobody_leaves_after_the_hail_even_if_they_said_so_before():
    game = scenario(player("Doctor", "Lighthouse", *RADIO), player("Priest"))
    game.play("1: leave", "hail", "end-turn")

    assert (game.decision.seat, game.refusal("1: leave")) == (1, "HD-145")


@rule("HD-G23")
def test_a_death_that_leaves_only_those_at_the_harbor_wins_before_a_second_lure():
    rose = player("Madam Rose", "Ruins", completed=["The Miner's Map", "The Sexton's Book"])
    creatures = {"Crawler 1": "West Tunnel", "Crawler 2": "Eastern Gate"}
    late = {"darkness": CONTENT.numbers.darkness_limit - 1, "hailed_in": 0, "boat_ready": True}
    gates, events = {"Eastern Gate": CONTENT.numbers.gate_strength - 1}, ["Frenzy"]
    game = scenario(rose, player("Priest", "Harbor"), creatures=creatures, gates=gates, events=events, **late)

    game.play("loot")

    assert game.outcome.won
