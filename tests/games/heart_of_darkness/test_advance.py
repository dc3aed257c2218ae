import pytest

from tabletop.games.heart_of_darkness.outlook import next_steps
from tests.games.heart_of_darkness.scenario import CONTENT, next_round, player, scenario

rule = pytest.mark.rule


def advanced(creatures, *players, **fields):
    """The next round's cards bring no creatures."""
    players = players or [player(at="Lighthouse")]
    return next_round("Lull", "Fog", "Flood", players=players, creatures=creatures, **fields)


def harm(game, seat=0):
    return game.seat(seat).strength_damage, game.seat(seat).sanity_damage


@rule("HD-97", "HD-101", "HD-102")
def test_company_costs_one_sanity_in_all_and_crawlers_go_on_toward_the_heart():
    game = advanced({"Crawler 1": "Cliffs", "Crawler 2": "Cliffs"}, player(at="Cliffs"))

    assert (harm(game), set(game.state.creatures.values())) == ((0, 1), {"Dead Forest"})


@rule("HD-98", "HD-G14")
def test_the_strongest_advance_first_and_the_map_order_settles_ties():
    creatures = {"Crawler 1": "Old Well", "Crawler 2": "Graveyard", "Devourer 1": "Ruins", "Guardian": "Cave"}
    game = advanced(creatures, guardian_health=1)

    assert [event.piece for event in game.told("advanced")] == [
        "Guardian",
        "Devourer 1",
        "Crawler 2",
        "Crawler 1",
    ]
    assert game.state.creatures["Crawler 1"] == "Eastern Gate"


@rule("HD-99", "HD-100", "HD-G12")
@pytest.mark.parametrize(
    ("first", "second", "step"),
    [
        ("Cave", "North Tunnel", "East Tunnel"),
        ("Cave", "Village", "Harbor"),
        ("Village", "Cave", "East Tunnel"),
    ],
)
def test_a_hunter_heads_for_the_nearest_and_then_the_latest_to_play(first, second, step):
    game = advanced({"Devourer 1": "Swamp"}, player(at=first), player("Priest", second))

    assert game.state.creatures == {"Devourer 1": step}


@rule("HD-104", "HD-105", "HD-106", "HD-G16")
def test_example_6_the_third_damage_destroys_a_gate_and_later_creatures_pass():
    game = advanced({"Crawler 1": "Eastern Gate"}, gates={"Eastern Gate": 2})
    assert (game.state.creatures, game.state.darkness) == ({"Crawler 1": "Eastern Gate"}, 2)
    assert "Eastern Gate" not in game.state.gates

    game = advanced(dict.fromkeys(["Crawler 1", "Crawler 2"], "Eastern Gate"), gates={"Eastern Gate": 2})
    assert (game.state.creatures, game.state.darkness) == ({"Crawler 1": "Eastern Gate"}, 3)


@rule("HD-103", "HD-111", "HD-112", "HD-113")
@pytest.mark.parametrize(
    ("creature", "hurt", "damage"), [("Crawler 1", (0, 1), 1), ("Devourer 1", (1, 1), 0)]
)
def test_example_7_at_a_gate_a_crawler_batters_and_a_hunter_attacks(creature, hurt, damage):
    game = advanced({creature: "Eastern Gate"}, player(at="Eastern Gate"))

    assert (harm(game), game.state.gates["Eastern Gate"]) == (hurt, damage)
    assert game.state.creatures == {creature: "Eastern Gate"}


@rule("HD-107", "HD-108", "HD-109", "HD-G17")
def test_one_trap_catches_all_who_come_in_a_phase_and_only_then_is_spent():
    creatures = dict.fromkeys(["Guardian", "Devourer 1", "Crawler 1"], "Harbor")
    game = advanced(creatures, player(at="Swamp"), guardian_health=5, traps={"Swamp": 2, "Cave": 1})

    assert (game.state.creatures, game.state.guardian_health) == ({"Guardian": "Swamp"}, 2)
    assert (game.state.traps, harm(game)) == ({"Swamp": 1, "Cave": 1}, (1, 0))


@rule("HD-110")
def test_a_creature_that_arrives_attacks_everyone_there():
    game = advanced({"Crawler 1": "Harbor"}, player(at="Swamp"), player("Priest", "Swamp"))

    assert harm(game, 0) == harm(game, 1) == (1, 0)


@rule("HD-114", "HD-G13")
@pytest.mark.parametrize(
    ("creature", "traps", "left", "darkness"),
    [("Crawler 1", {}, [], 2), ("Crawler 1", {"Heart": 1}, [], 1), ("Devourer 1", {}, ["Heart"], 1)],
)
def test_only_a_living_crawler_feeds_the_heart(creature, traps, left, darkness):
    state = advanced({creature: "Eastern Gate"}, gates={"Eastern Gate": None}, traps=traps).state

    assert (list(state.creatures.values()), state.darkness) == (left, darkness)


def test_a_view_shows_each_creatures_next_step():
    creatures = {"Crawler 1": "Eastern Gate", "Crawler 2": "Ruins", "Devourer 1": "Village"}

    assert next_steps(CONTENT, scenario(creatures=creatures).state) == {
        "Devourer 1": ("attack", "Village"),
        "Crawler 1": ("batter", "Heart"),
        "Crawler 2": ("move", "Western Gate"),
    }


@rule("HD-W02", "HD-W04")
def test_the_tide_comes_in_every_other_round_and_sweeps_the_flats():
    game = advanced({"Crawler 1": "Salt Marsh"}, player(at="Tide Pools"), western=True)
    assert (game.state.tide, game.state.creatures, harm(game)) == ("high", {}, (1, 0))

    game.end_round()
    assert (game.state.tide, harm(game)) == ("low", (1, 0))


@rule("HD-W03")
def test_the_flats_are_rich_at_low_tide_and_barren_at_high():
    for events, cards in (([], 2), (["Flotsam"], 3)):
        game = scenario(player(at="Causeway"), western=True, events=events)
        game.play("loot")
        assert len(game.me.cards) == cards

    assert scenario(player(at="Causeway"), western=True, tide="high").refusal("loot") == "HD-W03"


def test_a_rogue_wave_spares_only_the_guardian_and_one_who_knows_the_tides():
    game = scenario(
        player(at="Causeway", completed=["The Tide Tables"]),
        creatures={"Guardian": "Tide Pools", "Devourer 1": "Tide Pools"}, guardian_health=1,
        western=True, spawns=["Rogue Wave"], phase="spawn", spawns_due=1, turn=None,
    )  # fmt: skip

    assert (list(game.state.creatures), harm(game)) == (["Guardian"], (0, 0))
