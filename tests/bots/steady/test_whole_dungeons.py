"""`steady` over whole quests of HeroQuest."""

import pytest

from tabletop.bots import bot_named
from tabletop.bots.simulation import MOST_MOVES
from tabletop.bots.steady.heroquest.weights import WEARY_ROUND
from tabletop.rules.match import Match
from tests.bots.playing import STEADY, assert_steady_needs_no_secret
from tests.games.heroquest.quests.example import EXAMPLE
from tests.games.heroquest.scenario import GAME

SWITCHES = ("wide_figures", "weapon_dice", "strict_healing", "open_furniture", "no_close_shots")
OPTIONS = [
    *({"quest": number} for number in range(1, 11)),
    {"quest": "random", "difficulty": "gentle"},
    {"quest": "random", "difficulty": "hard"},
    {"quest": "random", **dict.fromkeys(SWITCHES, True)},
]


def new_match(number):
    return Match.new(GAME, 1 + number % 4, number, OPTIONS[number % len(OPTIONS)])


def played_out(match):
    while match.decision and len(match.history) < MOST_MOVES:
        match.play(STEADY.choose(match))
    return match


@pytest.mark.parametrize("number", range(len(OPTIONS)))
def test_steady_plays_each_quest_to_an_end_without_stalling(number):
    match = played_out(new_match(number))
    assert match.outcome and match.view(None).round < WEARY_ROUND / 2


@pytest.mark.parametrize("number", [0, 1, 12])
def test_steady_carries_on_from_wherever_random_play_leaves_it(number):
    match, chance = new_match(number), bot_named("random", number).chance
    while match.decision and len(match.history) < MOST_MOVES:
        verb = chance.choice([*dict.fromkeys(move.verb for move in match.decision.moves)])
        wild = chance.choice([move for move in match.decision.moves if move.verb == verb])
        match.play(STEADY.choose(match) if chance.below(4) or verb == "leave" else wild)
    assert match.outcome


def test_steady_chooses_alike_in_matches_that_its_seat_cannot_tell_apart():
    assert_steady_needs_no_secret(new_match(0))


def test_steady_shops_and_goes_on_in_a_campaign():
    match = Match.new(GAME, 2, 0, {"campaign": True, "difficulty": "gentle"})
    while len(match.view(None).results) < 2:
        match.play(STEADY.choose(match))
    assert any(move.split()[1] == "buy" for move in match.history)


def test_the_quest_that_the_docs_teach_with_is_won(tmp_path):
    path = tmp_path / "rats.toml"
    path.write_text(EXAMPLE, encoding="utf-8")
    assert played_out(Match.new(GAME, 1, 0, {"quest": str(path)})).outcome.won
