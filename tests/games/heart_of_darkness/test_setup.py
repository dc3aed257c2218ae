from collections import Counter

import pytest

import tabletop
from tabletop.games.heart_of_darkness.stats import hand_of
from tabletop.rules.match import Match
from tests.games.heart_of_darkness.scenario import CONTENT, GAME, Scenario, player, scenario

rule = pytest.mark.rule


def new(players=2, seed=1, **options):
    return Scenario(Match.new(GAME, players, seed, options))


@rule("HD-02", "HD-11", "HD-16", "HD-17")
@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_everyone_starts_at_the_ship_and_the_rest_wait_in_reserve(players):
    game = new(players)

    assert [each.location for each in game.state.seated] == ["Stranded Ship"] * players
    assert (game.state.darkness, len(game.state.reserve)) == (1, 7 - players)
    assert game.match.empty_seats() == list(range(players, 4))


@rule("HD-03", "HD-15")
def test_a_starting_hand_is_the_personal_item_and_three_of_four_cards():
    game = new(protagonists="soldier, Madam Rose")
    first, *kept = game.me.cards

    game.play(f"discard {first}")

    assert hand_of(CONTENT, game.me) == ["Bayonet", *kept] and len(kept) == 3
    assert (game.stat("strength"), game.stat("sanity"), game.decision.seat) == (3, 2, 1)


@rule("HD-04", "HD-13", "HD-14")
def test_protagonists_and_decks_differ_from_seed_to_seed():
    games = [new(seed=seed) for seed in range(6)]

    assert len({game.me.protagonist for game in games}) > 2
    assert len({tuple(game.me.cards) for game in games}) == 6
    assert {*games[0].state.loot.pile, *games[0].state.curses.pile, *games[0].state.spawns.pile} == {"?"}


@rule("HD-05", "HD-12", "HD-G08", "HD-G10")
def test_the_basic_decks():
    kinds = Counter(map(CONTENT.kind_of_card, CONTENT.loot_deck(western=False)))

    assert kinds == {"radio": 6, "quest": 8, "weapon": 17, "trap": 6, "ritual": 7, "item": 26}
    assert (len(new().state.spawns.pile), len(new().state.curses.pile)) == (30, 16)


@rule("HD-07", "HD-08", "HD-10", "HD-G06")
def test_the_heart_joins_the_north_to_the_south_through_three_gates():
    paths = CONTENT.paths(western=False)

    assert len(paths.neighbours) == 20
    assert paths.neighbours["Heart"] == CONTENT.places.gates and len(CONTENT.places.gates) == 3
    assert "Heart" in paths.reach("Graveyard", 9)["Village"]


@rule("HD-140", "HD-141", "HD-W01", "HD-W05")
def test_the_western_shores_add_a_board_and_spawn_cards_and_swap_the_quests():
    state = new(variant="western-shores").state
    basic, western = (set(CONTENT.loot_deck(each)) & set(CONTENT.quests) for each in (False, True))

    assert (state.tide, len(state.spawns.pile), len(CONTENT.paths(True).neighbours)) == ("low", 40, 27)
    assert len(western) == 8 and not basic & western
    assert scenario(player(at="Ruins")).refusal("move Doctor to Causeway") == "HD-45"


@rule("HD-G05")
def test_easy_gives_an_action_and_hard_starts_darker():
    assert scenario(difficulty="easy").actions == scenario().actions + 1
    assert new(difficulty="hard").state.darkness == 3


def test_options_are_read_from_values_and_from_text():
    values = {"scenario": 2, "open_hands": True, "campaign": False, "protagonists": ["priest"]}
    text = {"scenario": "2", "open_hands": "true", "campaign": "False", "protagonists": "Priest"}
    options = GAME.read_options(1, values)

    assert options == GAME.read_options(1, text) == GAME.read_options(1, options)
    assert GAME.read_options(1, {"scenario": "none", "protagonists": "random"}) == GAME.read_options(1, {})


@pytest.mark.parametrize(
    "options",
    [
        {"variant": "eastern"}, {"difficulty": 3}, {"scenario": 6}, {"scenario": True}, {"campaign": "maybe"},
        {"scenario": 2, "campaign": True}, {"open_hands": []}, {"protagonists": "priest"}, {"tide": "low"},
    ],
    ids=str,
)  # fmt: skip
def test_a_bad_option_is_named(options):
    with pytest.raises(ValueError, match=next(iter(options))):
        tabletop.new_match("heart-of-darkness", 2, 1, **options)
