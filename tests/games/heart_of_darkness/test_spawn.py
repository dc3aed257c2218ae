import pytest

from tests.games.heart_of_darkness.scenario import CONTENT, next_round, player, scenario

rule = pytest.mark.rule
ALL_DEVOURERS = {f"Devourer {number}": "Lighthouse" for number in range(1, 5)}


def spawning(*cards, **fields):
    return scenario(spawns=cards, phase="spawn", spawns_due=len(cards), turn=None, **fields)


@rule("HD-18", "HD-19", "HD-26")
def test_after_the_advance_a_new_round_draws_a_card_for_each_player():
    game = next_round("Cave I", "Lull", "Harbor I", players=[player(), player("Priest")])

    assert [event.piece for event in game.told("phase")] == ["advance", "spawn", "actions"]
    assert (game.state.round, game.state.creatures, game.state.events) == (2, {"Crawler 1": "Cave"}, ["Lull"])


@rule("HD-28", "HD-31", "HD-34")
def test_example_1_a_crawler_from_the_supply_does_no_harm_where_it_spawns():
    game = next_round(
        "Eastern Gate I", players=[player(at="Eastern Gate")], creatures={"Crawler 1": "Harbor"}
    )

    assert game.state.creatures == {"Crawler 1": "Swamp", "Crawler 2": "Eastern Gate"}
    assert (game.me.strength_damage, game.me.sanity_damage) == (0, 0)


@rule("HD-27", "HD-29", "HD-30", "HD-G03")
@pytest.mark.parametrize(
    ("darkness", "creature", "health"),
    [(2, "Crawler 1", 0), (3, "Devourer 1", 0), (4, "Devourer 1", 0), (5, "Guardian", 5), (7, "Guardian", 7)],
)
def test_darkness_selects_the_band(darkness, creature, health):
    state = spawning("Cave II", darkness=darkness).state

    assert (state.creatures, state.guardian_health) == ({creature: "Cave"}, health)


@pytest.mark.parametrize("card", CONTENT.spawns.values(), ids=lambda card: card.name)
def test_every_creature_card_spawns_where_it_says(card):
    assert spawning(card.name, western=card.western).state.creatures == {"Crawler 1": card.at}


@rule("HD-32", "HD-G25")
def test_whoever_played_last_chooses_a_substitute():
    players = [player(), player("Priest")]
    game = next_round("Cave II", players=players, creatures=ALL_DEVOURERS, darkness=3)
    assert (game.decision.seat, game.refusal("place devourer to Cave")) == (1, "HD-32")

    game.play("place guardian to Cave")

    assert (game.state.creatures["Guardian"], game.state.guardian_health) == ("Cave", 3)


@rule("HD-33", "HD-06", "HD-G04")
@pytest.mark.parametrize("health", [1, 7])
def test_with_an_empty_supply_nothing_spawns_but_the_guardian_is_renewed(health):
    everything = dict.fromkeys(CONTENT.creatures, "Cliffs")
    state = spawning("Cave II", creatures=everything, guardian_health=health, darkness=5).state

    assert len(everything) == 17
    assert (state.creatures, state.guardian_health) == (everything, 5)


@rule("HD-35")
def test_an_event_lasts_until_the_round_ends():
    game = scenario(player(at="West Tunnel"), events=["Flood"])
    assert game.refusal("tunnel Doctor to East Tunnel") == "HD-G10"

    game.end_round()
    game.play("tunnel Doctor to East Tunnel")

    assert (game.state.events, game.state.spawns.discards[0]) == ([], "Flood")


def test_fog_and_whispers_each_take_a_die():
    game = scenario(player("Soldier", "Cave"), events=["Fog"], creatures={"Crawler 1": "Cave"})
    game.play("fight")
    assert game.dice[0] == 2

    game = scenario(player("Doctor", "Cave", "Far Step"), events=["Whispers"])
    game.play("play Far Step to Ruins")
    assert game.dice == [2]


@rule("HD-G34")
@pytest.mark.parametrize(
    ("before", "after", "darkness"),
    [((1, 0, 0), [1, 1, 0], 1), ((None, 2, 2), [2], 2), ((None, None, None), [], 1)],
)
def test_a_tremor_strikes_the_least_damaged_standing_gate(before, after, darkness):
    state = spawning("Tremor", gates=zip(CONTENT.places.gates, before, strict=True)).state

    assert (list(state.gates.values()), state.darkness) == (after, darkness)


def test_the_discards_are_reshuffled_when_the_deck_runs_out():
    state = next_round(all_drawn=["spawns"]).state

    assert len(state.spawns.pile) == 29
