import pytest

from tests.games.heart_of_darkness.scenario import HIT, ROSE, player, scenario

rule = pytest.mark.rule


def cursed(*curses, at="Cave", cards=(), **fields):
    engineer = player("Engineer", at, *cards, curses=list(curses), traps=1)
    return scenario(engineer, player("Priest", "Cliffs"), **fields)


@rule("HD-116", "HD-A03", "HD-G11")
@pytest.mark.parametrize(
    ("curse", "move", "dice"),
    [("Frail", "fight Shotgun", 3), ("Clouded", "play Dawn", 1), ("Clumsy", "play Snare", 1)],
)
def test_curses_take_dice_stack_and_are_then_shown(curse, move, dice):
    game = cursed(
        curse,
        curse,
        "Mute",
        cards=["Shotgun", "Dawn", "Snare"],
        creatures={"Crawler 1": "Cave"},
        darkness=2,
        dice=[HIT] * (curse == "Clouded"),
    )
    game.play(move)

    assert (game.dice, game.state.players[0].curses) == ([dice], ["?", curse, curse])


@rule("HD-118", "HD-G32")
@pytest.mark.parametrize(
    ("curse", "at", "moves"),
    [
        ("Frail", "Swamp", ["fight"]),
        ("Clouded", "Ritual Cabin", ["end-turn"]),
        ("Lame", "Cave", ["end-turn"]),
        ("Mute", "Cliffs", ["end-turn"]),
        ("Mute", "Village", ["end-turn"]),
        ("Marked", "Cave", ["set-trap"]),
        ("Clumsy", "Eastern Gate", ["repair"]),
        ("Clumsy", "Cave", ["move Engineer to Old Military Complex"]),
        ("Dread", "Harbor", ["end-turn"]),
        ("Greedy", "Cave", ["end-turn"]),
    ],
)
def test_meeting_its_condition_discards_every_copy(curse, at, moves):
    game = cursed(
        curse, curse, at=at, creatures={"Crawler 1": "Swamp"}, gates={"Eastern Gate": 1}, dice=[HIT]
    )
    game.play(*moves)

    assert (game.me.curses, game.match.view(0).curses.discards) == ([], [curse, curse])


def test_moving_and_looting_keep_lame_and_greedy_and_greed_takes_a_card():
    game = cursed("Lame", "Greedy", cards=["Pit"], loot=["Axe"])
    assert game.actions == 3

    game.play("loot", "discard Pit", "move Engineer to East Tunnel", "end-turn")

    assert (game.me.curses, game.me.cards) == (["Greedy", "Lame"], ["Axe"])


def test_lame_counts_from_the_moment_it_is_gained_until_it_is_lifted():
    game = cursed(at="Eastern Gate", cards=["Charm"], curses=["Lame"])
    game.walk("Heart")
    assert game.actions == 2

    game.play("play Charm")
    assert game.actions == 3


def test_dread_bars_tunnels_and_marked_draws_hunters():
    assert cursed("Dread", at="East Tunnel").refusal("tunnel Engineer to West Tunnel") == "HD-G11"

    game = cursed("Marked", creatures={"Devourer 1": "Dead Forest"})
    game.end_round()
    assert game.state.creatures["Devourer 1"] == "Old Military Complex"


def rose_dies(**fields):
    rose = player(
        ROSE,
        "Swamp",
        "Knife",
        curses=["Mute"],
        traps=2,
        quests=["The Miner's Map"],
        completed=["The Hanging Tree"],
        strength_damage=1,
    )
    game = scenario(rose, player(at="Swamp"), creatures={"Crawler 1": "Harbor"}, loot=["Axe"], **fields)
    game.play("loot")
    return game


@rule("HD-119", "HD-122", "HD-123", "HD-126")
def test_death_ends_the_turn_raises_darkness_and_gives_up_curses_and_tokens():
    game = rose_dies()

    assert (game.me.protagonist, game.me.traps, game.state.darkness) == ("", 0, 2)
    assert (len(game.state.curses.pile), game.decision.seat) == (16, 1)


@rule("HD-124", "HD-125", "HD-127", "HD-G20")
def test_the_loot_stays_with_the_body_until_someone_recovers_it():
    game = rose_dies()
    assert [game.match.view(seat).bodies[0].cards for seat in (0, 1)] == [["Axe", "Knife"], ["?", "?"]]

    game.play(f"recover {ROSE}")

    assert (game.seat(1).cards, game.actions, game.state.bodies) == (["Axe", "Knife"], 3, [])


def test_a_body_cannot_be_recovered_in_the_turn_of_its_death():
    game = scenario(player(at="Swamp"), player(ROSE, "Swamp"), creatures={"Crawler 1": "Harbor"})
    game.play("loot")

    assert game.refusal(f"recover {ROSE}") == "HD-127"


@rule("HD-128", "HD-129", "HD-130", "HD-G21")
def test_a_replacement_enters_at_the_village_with_a_new_hand_and_the_old_quests():
    game = rose_dies(fallen=["Soldier", "Stowaway", "Explorer Vince", "Priest"])
    game.end_round()
    game.play("0: signal next", "next-turn")
    game.play(game.decision.suggested)

    assert (game.me.protagonist, game.me.location, len(game.me.cards)) == ("Engineer", "Village", 3)
    assert (game.me.quests, game.stat("strength"), game.actions) == (["The Miner's Map"], 3, 4)


@rule("HD-132")
def test_the_team_loses_only_when_the_dead_player_would_play_again():
    game = rose_dies(fallen=["Soldier", "Stowaway", "Explorer Vince", "Priest", "Engineer"])
    game.end_round()
    assert game.outcome is None

    game.play("0: signal next", "next-turn")

    assert (game.outcome.won, game.outcome.rule) == (False, "HD-132")


@rule("HD-120")
def test_a_protagonist_dies_at_no_sanity():
    game = scenario(player(sanity_damage=2), creatures={"Crawler 1": "Village"})
    game.end_round()

    assert [event.rule for event in game.told("died")] == ["HD-120"]


@rule("HD-121", "HD-G33")
def test_the_fourth_curse_kills_and_cancels_the_rest_of_the_draw():
    game = cursed("Frail", "Mute", "Dread")
    game.play("break-silence")

    assert (len(game.told("cursed")), game.state.fallen) == (1, ["Engineer"])
    assert game.refusal("0: break-silence") == "HD-G33"
