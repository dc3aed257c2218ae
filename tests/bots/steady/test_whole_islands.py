"""`steady` over whole games of In the Heart of Darkness."""

import pytest

from tabletop.bots import bot_named
from tabletop.bots.simulation import simulate
from tabletop.rules.match import Match
from tests.bots.playing import assert_steady_needs_no_secret, steady_move
from tests.games.heart_of_darkness.scenario import GAME

LONGEST_GAME = 4000  # moves; a campaign takes about a quarter of that
PLAYED_OUT = ("HD-131", "HD-132", "HD-139", "HD-C01", "HD-C03")
OPTIONS = [
    {},
    {"difficulty": "easy"},
    {"difficulty": "hard"},
    {"open_hands": True},
    {"campaign": True},
    {"variant": "western-shores"},
    *({"scenario": number} for number in range(1, 6)),
]


def new_match(number):
    return Match.new(GAME, 1 + number % 4, number, OPTIONS[number % len(OPTIONS)])


@pytest.mark.parametrize("number", range(len(OPTIONS)))
def test_steady_plays_to_the_end_and_keeps_its_seat_and_the_silence(number):
    match, verbs = new_match(number), []
    while match.decision and len(verbs) < LONGEST_GAME:
        move = steady_move(match)
        match.play(move)
        verbs.append(move.verb)

    assert match.outcome.rule in PLAYED_OUT
    assert {"join", "leave", "break-silence", "concede"}.isdisjoint(verbs)


@pytest.mark.parametrize("number", range(len(OPTIONS), 2 * len(OPTIONS)))
def test_steady_carries_on_from_wherever_random_play_leaves_it(number):
    match, chance = new_match(number), bot_named("random", number).chance
    while match.decision and len(match.history) < LONGEST_GAME:
        asides = [aside for aside in match.decision.asides if aside.verb != "concede"]
        if asides and not chance.below(20):
            match.play(chance.choice(asides))
        else:
            match.play(steady_move(match) if chance.below(3) else chance.choice(match.decision.moves))

    assert match.outcome.rule in PLAYED_OUT


@pytest.mark.parametrize("number", [2, 5])
def test_steady_chooses_alike_in_matches_that_its_seat_cannot_tell_apart(number):
    assert_steady_needs_no_secret(new_match(number))


def test_steady_wins_a_fair_share_of_easy_games():
    tallies = [
        simulate(GAME, players, {"difficulty": "easy"}, "steady", range(500, 504)) for players in (1, 2)
    ]
    assert sum(tally.wins for tally in tallies) >= 4
