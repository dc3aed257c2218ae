"""`steady` over whole games of Dark Venture."""

import pytest

from tabletop.bots import bot_named
from tabletop.bots.steady.dark_venture import options
from tabletop.rules.match import Match
from tests.bots.playing import STEADY, assert_steady_needs_no_secret
from tests.games.dark_venture.scenario import CONTENT, GAME

LONGEST_GAME = 2000  # moves; a long game of four takes about a quarter of that
PLAYED_OUT = ("DV-G02", "DV-G03")
SET_UPS = [
    (1, "solo", "short"),
    (1, "solo", "long"),
    (3, "co-op", "short"),
    (2, "co-op", "long"),
    (4, "competitive", "short"),
    (2, "competitive", "long"),
]


def new_match(number):
    players, mode, length = SET_UPS[number % len(SET_UPS)]
    return Match.new(GAME, players, number, {"mode": mode, "length": length})


@pytest.mark.parametrize("number", range(len(SET_UPS)))
def test_steady_plays_to_the_end_and_every_option_is_legal_and_has_a_reason(number):
    match = new_match(number)
    while (decision := match.decision) and len(match.history) < LONGEST_GAME:
        weighed = options(CONTENT, match.view(decision.seat), decision)
        for option in weighed:
            assert option.move in decision.moves
            assert option.why[0].isupper() and not option.why.endswith((" ", ","))
        match.play(weighed[0].move)

    assert match.outcome.rule in PLAYED_OUT
    # Well above what aimless play comes to.
    assert max(each.points for each in match.view(None).players) > match.view(None).round


@pytest.mark.parametrize("number", range(len(SET_UPS), 2 * len(SET_UPS)))
def test_steady_carries_on_from_wherever_random_play_leaves_it(number):
    match, chance = new_match(number), bot_named("random", number).chance
    while match.decision and len(match.history) < LONGEST_GAME:
        match.play(STEADY.choose(match) if chance.below(3) else chance.choice(match.decision.moves))

    assert match.outcome.rule in PLAYED_OUT


@pytest.mark.parametrize("number", [0, 4])
def test_steady_chooses_alike_in_matches_that_its_seat_cannot_tell_apart(number):
    assert_steady_needs_no_secret(new_match(number))
