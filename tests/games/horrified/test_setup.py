from itertools import combinations

import pytest

import tabletop
from tabletop.rules.match import Match
from tests.games.horrified.scenario import CONTENT, GAME, Scenario, hero, scenario

MONSTERS = ("dracula", "mummy", "frankenstein", "creature", "wolf-man", "invisible-man")
LINE_UPS = [line_up for size in (2, 3, 4) for line_up in combinations(MONSTERS, size)]


def new_game(players=2, seed=1, **options):
    return Scenario(Match.new(GAME, players, seed, options))


@pytest.mark.rule("HO-03", "HO-05", "HO-53", "HO-57")
def test_worked_example_1_the_first_game():
    game = new_game(heroes=["scientist", "archaeologist"], monsters=["creature", "dracula"])

    pieces = ("Scientist", "Archaeologist", "Dracula", "Creature")
    assert [game.where(piece) for piece in pieces] == ["Institute", "Docks", "Crypt", "Lagoon"]
    assert game.state.frenzy == "Dracula"
    assert [len(each.perks) for each in game.state.heroes] == [1, 1]
    assert len(game.state.lying) == 12


@pytest.mark.rule("HO-01", "HO-06", "HO-07", "HO-08")
def test_a_game_starts_calm_with_full_decks_and_no_villagers():
    state = new_game(players=3).state

    assert state.terror == 0
    assert (len(state.bag), len(state.perk_deck), len(state.monster_deck)) == (48, 17, 30)
    assert state.villagers == {}


@pytest.mark.rule("HO-01", "HO-05", "HO-08")
def test_the_heroes_the_first_player_and_the_decks_vary_with_the_seed():
    games = [new_game(players=3, seed=seed) for seed in range(40)]

    assert {game.decision.seat for game in games} == {0, 1, 2}
    assert {game.state.heroes[0].name for game in games} == set(CONTENT.badges)
    assert len({game.state.heroes[0].perks[0] for game in games}) > 8
    for game in games:
        game.end_turn()
    assert len({game.state.monster_discards[0] for game in games}) > 8


@pytest.mark.rule("HO-08", "HO-09")
def test_turns_go_round_in_seat_order_with_a_monster_card_after_each():
    game = scenario(hero("Mayor"), hero("Courier"), hero("Professor"), active=1, cards=["Thief"] * 3)

    seats = []
    for _ in range(3):
        game.end_turn()
        seats.append(game.decision.seat)

    assert seats == [2, 0, 1]
    assert game.state.monster_discards == ["Thief"] * 3


@pytest.mark.rule("HO-08")
def test_nobody_acts_out_of_turn():
    game = scenario(hero("Mayor"), hero("Courier"))

    assert game.refusal("1: move Courier to Lamp") == "HO-08"
    assert game.refusal("1: end-turn") == "HO-08"


@pytest.mark.rule("HO-02")
def test_the_first_game_is_dracula_and_the_creature():
    assert new_game().state.line_up == ["Dracula", "Creature"]


@pytest.mark.rule("HO-02")
@pytest.mark.parametrize("monsters", [MONSTERS[:1], MONSTERS[:5], ["mummy", "mummy"], ["mummy", "yeti"]])
def test_a_game_has_two_to_four_of_the_six_monsters(monsters):
    with pytest.raises(ValueError, match="monsters"):
        new_game(monsters=monsters)


@pytest.mark.rule("HO-03", "HO-04", "HO-69", "HO-79")
def test_each_monster_is_set_up_and_the_lowest_number_is_frenzied():
    game = new_game(monsters=["invisible-man", "wolf-man", "frankenstein", "mummy"])

    assert game.state.frenzy == "Mummy"
    assert game.state.monsters == {
        "Mummy": "Museum",
        "Frankenstein": "Graveyard",
        "Bride": "Dungeon",
        "Wolf Man": "Mansion",
        "Invisible Man": "Inn",
    }
    assert game.task("Frankenstein").dials == [0, 0]
    assert game.task("Wolf Man").items == [None] * 6
    assert game.task("Invisible Man").items == [None] * 5


@pytest.mark.rule("HO-G10")
def test_players_may_pick_their_heroes():
    game = new_game(players=3, heroes=["explorer", "mayor", "courier"])

    assert [each.name for each in game.state.heroes] == ["Explorer", "Mayor", "Courier"]


@pytest.mark.rule("HO-83", "HO-G02")
def test_solo_starts_at_terror_3_without_what_needs_company():
    states = [new_game(players=1, seed=seed).state for seed in range(40)]

    assert {state.terror for state in states} == {3}
    assert {each.name for state in states for each in state.heroes} == set(CONTENT.badges) - {"Courier"}
    perks = {perk for state in states for perk in state.perk_deck + state.heroes[0].perks}
    assert set(CONTENT.perks) - perks == {"Special Delivery", "Conduct an Investigation"}
    with pytest.raises(ValueError, match="HO-G02"):
        new_game(players=1, heroes=["courier"])


@pytest.mark.rule("HO-02")
@pytest.mark.parametrize("players", range(1, 6))
def test_all_50_line_ups_play_to_an_end(players):
    assert len(LINE_UPS) == 50
    for seed, monsters in enumerate(LINE_UPS):
        match = tabletop.new_match("horrified", players, seed, monsters=monsters)
        bot = tabletop.bot("random", seed=players)
        for _ in range(5000):
            if match.outcome:
                break
            match.play(bot.choose(match))

        assert match.outcome, monsters
        assert len(match.view(None)["line_up"]) == len(monsters)
