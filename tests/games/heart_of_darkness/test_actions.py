import pytest

from tests.games.heart_of_darkness.scenario import VINCE, player, scenario

rule = pytest.mark.rule
CAST = ("Doctor", "Priest", "Soldier", "Engineer")


def picking(count=3):
    return scenario(*map(player, CAST[:count]), turn=None)


@rule("HD-36", "HD-37", "HD-38")
def test_players_signal_in_any_order_and_each_plays_once():
    game = picking()
    assert game.refusal("1: signal because") == "HD-38"

    game.play("1: signal next", "2: signal next", "1: signal nothing", "next-turn")
    assert (game.decision.seat, game.refusal("0: signal next")) == (2, "HD-38")
    game.play("end-turn")
    assert game.refusal("2: signal next") == "HD-36"
    game.play("0: signal not-next", "next-turn")
    assert game.decision.seat == 1
    game.play("end-turn")
    assert (game.decision.seat, game.decision.topic) == (0, "action")


@rule("HD-G24")
@pytest.mark.parametrize(
    ("signals", "drawn"),
    [("next next not-next", {0, 1}), ("not-next", {1, 2}), ("not-next not-next not-next", {0, 1, 2})],
)
def test_lots_are_drawn_among_the_keenest(signals, drawn):
    game = picking()
    game.play(*(f"{seat}: signal {signal}" for seat, signal in enumerate(signals.split())))
    twins = [game.match.imagine(None, seed) for seed in range(20)]
    for twin in twins:
        twin.play("next-turn")

    assert {twin.decision.seat for twin in twins} == drawn


@rule("HD-39", "HD-G01")
def test_main_actions_depend_on_the_number_of_players():
    assert [scenario(*map(player, CAST[:count])).actions for count in (1, 2, 3, 4)] == [3, 4, 4, 4]


@rule("HD-40", "HD-41", "HD-42", "HD-85")
def test_free_actions_go_on_when_main_actions_have_run_out():
    game = scenario(
        player("Doctor", "Village", "Knife", "Stimulant", traps=1), player("Priest"), loot=["Pit"]
    )
    game.walk("Harbor", "Village", "Harbor", "Swamp")
    assert game.refusal("move Doctor to Harbor") == "HD-39"

    game.play("loot", "set-trap", "discard Knife", "play Stimulant")

    assert (game.actions, game.me.cards) == (2, ["Pit"])


@rule("HD-45", "HD-46", "HD-G22")
def test_a_move_follows_one_path_whatever_is_there():
    game = scenario(player(), player("Priest", "Cave", "Stimulant"), creatures={"Devourer 1": "Harbor"})
    assert game.targets("Doctor") == {"Harbor", "Old Well", "Stranded Ship"}
    assert game.refusal("1: play Stimulant") == "HD-G22"

    game.walk("Harbor", "Swamp")

    assert (game.actions, game.me.strength_damage) == (2, 0)


@rule("HD-44", "HD-47", "HD-G19")
def test_each_clear_tunnel_leads_to_any_other_once_a_turn():
    game = scenario(player(at="West Tunnel"), creatures={"Crawler 1": "North Tunnel"})
    game.play("tunnel Doctor to East Tunnel", "tunnel Doctor to West Tunnel")
    assert (game.actions, game.refusal("tunnel Doctor to North Tunnel")) == (1, "HD-44")

    game = scenario(player(at="West Tunnel"), creatures={"Crawler 1": "North Tunnel"})
    game.play("tunnel Doctor to North Tunnel")
    assert game.refusal("tunnel Doctor to East Tunnel") == "HD-43"


@rule("HD-48", "HD-115")
def test_each_entry_to_the_heart_brings_a_curse():
    game = scenario(player(at="Eastern Gate"), curses=["Frail", "Mute"])
    game.walk("Heart", "Northern Gate", "Heart")

    assert game.me.curses == ["Frail", "Mute"]


@rule("HD-94", "HD-95", "HD-96")
def test_a_standing_gate_is_repaired_one_damage_at_a_time():
    game = scenario(player(at="Eastern Gate"), gates={"Eastern Gate": 2})
    game.play("repair", "repair")
    assert (game.state.gates["Eastern Gate"], game.actions, game.refusal("repair")) == (0, 1, "HD-95")

    assert scenario(player(at="Western Gate"), gates={"Western Gate": None}).refusal("repair") == "HD-96"


@rule("HD-43")
@pytest.mark.parametrize(
    ("at", "move"),
    [
        ("Cave", "loot"),
        ("Eastern Gate", "repair"),
        ("Old Military Complex", "build Pit"),
        ("Ritual Cabin", "invoke Dawn"),
    ],
)
def test_a_location_action_needs_a_clear_location(at, move):
    game = scenario(
        player("Doctor", at, "Pit", "Dawn"), creatures={"Crawler 1": at}, gates={"Eastern Gate": 1}
    )

    assert game.refusal(move) == "HD-43"


@rule("HD-86", "HD-87", "HD-88", "HD-117")
def test_the_hand_limit_counts_the_personal_item_and_curses_but_takes_only_loot():
    game = scenario(player("Doctor", "Cave", "Knife", "Pit", "Axe", "Dawn", curses=["Frail", "Marked"]))
    assert [game.refusal(f"discard {card}") for card in ("Bag", "Frail")] == ["HD-86", "HD-117"]

    game.play("end-turn")
    assert game.refusal("discard Frail") == "HD-87"
    game.play("discard Pit", "discard Knife")

    assert (game.me.cards, game.state.round) == (["Axe", "Dawn"], 2)


@rule("HD-G07")
def test_the_abilities_that_save_actions_and_cards():
    game = scenario(player(VINCE))
    game.walk("Harbor", "Swamp")
    assert game.actions == 2

    game = scenario(player("Engineer", "Eastern Gate"), gates={"Eastern Gate": 2})
    game.play("repair")
    assert game.state.gates["Eastern Gate"] == 0

    game = scenario(player("Stowaway", "Cave", "Knife", "Pit", "Axe", "Dawn", "Mend"))
    game.play("end-turn")
    assert (game.me.hand_size, game.state.round) == (6, 2)


@pytest.mark.parametrize(
    ("verb", "rule_id"),
    {
        "tunnel": "HD-47", "trade": "HD-49", "fight": "HD-60", "loot": "HD-89", "repair": "HD-95",
        "set-trap": "HD-74", "recover": "HD-127", "hail": "HD-135", "build": "HD-72", "invoke": "HD-78",
        "complete": "HD-82", "pay": "HD-82", "work": "HD-C02", "dance": "HD-41",
    }.items(),
)  # fmt: skip
def test_a_bare_verb_is_told_why_the_whole_action_is_barred(verb, rule_id):
    assert scenario(player(at="Old Well")).refusal(verb) == rule_id


@rule("HD-09", "HD-89", "HD-91", "HD-92")
@pytest.mark.parametrize(
    ("lured", "ends"),
    [("Crawler 1", {"Old Military Complex", "Swamp"}), ("Crawler 2", {"Dead Forest", "East Tunnel"})],
)
def test_example_5_a_loot_draws_a_card_and_lures_one_of_the_nearest(lured, ends):
    game = scenario(
        player(at="Cave"), creatures={"Crawler 1": "Dead Forest", "Crawler 2": "Swamp"}, loot=["Axe"]
    )
    game.play("loot", f"lure {lured} to Cave")

    assert (game.me.cards, set(game.state.creatures.values())) == (["Axe"], ends)
    assert game.refusal("loot") == "HD-44"


@rule("HD-93", "HD-147", "HD-G15")
def test_a_lure_is_a_full_advance_but_costs_no_sanity():
    game = scenario(player(at="Swamp"), creatures={"Crawler 1": "Harbor"})
    game.play("loot")
    assert (game.me.strength_damage, game.me.sanity_damage) == (1, 0)

    game = scenario(player(at="Swamp"), creatures={"Crawler 1": "Eastern Gate"})
    game.play("loot")
    assert (game.state.creatures["Crawler 1"], game.state.gates["Eastern Gate"]) == ("Eastern Gate", 1)

    game = scenario(player(at="Swamp"), player("Priest", "Harbor"), creatures={"Devourer 1": "Harbor"})
    game.play("loot")
    assert [game.seat(seat).strength_damage for seat in (0, 1)] == [0, 1]


def test_a_frenzy_lures_the_nearest_and_then_the_nearest_other():
    game = scenario(
        player(at="Cave"), creatures={"Crawler 1": "Swamp", "Crawler 2": "Cliffs"}, events=["Frenzy"]
    )
    game.play("loot")

    assert game.state.creatures == {"Crawler 1": "East Tunnel", "Crawler 2": "Dead Forest"}


@rule("HD-90", "HD-G30")
def test_an_empty_loot_deck_is_made_anew_from_its_discards():
    game = scenario(all_drawn=["loot"])
    game.play("loot")

    assert (len(game.me.cards), len(game.state.loot.pile), game.state.loot.discards) == (1, 69, [])
