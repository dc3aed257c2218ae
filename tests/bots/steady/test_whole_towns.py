"""The bots over whole games of Horrified."""

from itertools import combinations, pairwise

import pytest

from tabletop.bots import bot_named
from tabletop.bots.simulation import play_on, simulate
from tabletop.rules.match import Match
from tests.bots.playing import assert_steady_needs_no_secret, steady_move
from tests.games.horrified.scenario import CONTENT, GAME

LINE_UPS = [line_up for size in (2, 3, 4) for line_up in combinations(CONTENT.monsters, size)]
LONGEST_GAME = 1000  # moves; about three times the usual
PLAYED_OUT = ("HO-50", "HO-51", "HO-52")


def new_match(number):
    """Consecutive numbers go through every line-up, and every player count with each size of line-up."""
    players, line_up = 1 + number % 5, LINE_UPS[number % len(LINE_UPS)]
    return Match.new(GAME, players, number, {"monsters": list(line_up)})


@pytest.mark.parametrize("number", range(len(LINE_UPS)), ids=lambda number: "+".join(LINE_UPS[number]))
def test_steady_plays_to_the_end_without_dithering(number):
    match, moves = new_match(number), []
    while match.decision and len(moves) < LONGEST_GAME:
        move = steady_move(match)
        if move.verb == "play" and move.seat != match.view(None).active:
            play_out_of_turn(match, move)
        else:
            match.play(move)
        moves.append(move)

    assert match.outcome.rule in PLAYED_OUT
    assert "cancel" not in {move.verb for move in moves}
    assert ("play", "done") not in pairwise(move.verb for move in moves)  # no perk is played for nothing


def play_out_of_turn(match, perk):
    """Nobody else's hero moves or loses an item, and no villager moves."""
    before = match.view(None)
    match.play(perk)
    while match.decision and match.decision.topic != "action":
        move = steady_move(match)
        assert move.verb != "done" or match.history[-1] != str(perk)
        match.play(move)
    after = match.view(None)
    assert after.villagers == before.villagers
    for was, now in zip(before.heroes, after.heroes, strict=True):
        if was.seat != perk.seat:
            assert now.space == was.space
            assert set(now.items) >= set(was.items)


@pytest.mark.parametrize("number", range(0, len(LINE_UPS), 6))
def test_steady_carries_on_from_wherever_random_play_leaves_it(number):
    match, stray = new_match(number), bot_named("random", number)
    for _ in range(3 * LONGEST_GAME):
        if match.decision is None:
            break
        perks = [aside for aside in match.decision.asides if aside.verb == "play"]
        if stray.chance.below(3):
            match.play(steady_move(match))
        else:
            match.play(stray.chance.choice([*match.decision.moves, *perks]))

    assert match.outcome.rule in PLAYED_OUT


@pytest.mark.parametrize("number", [1, 22])
def test_steady_chooses_alike_in_matches_that_its_seat_cannot_tell_apart(number):
    assert_steady_needs_no_secret(new_match(number))


def test_random_plays_no_asides():
    match, bot = new_match(4), bot_named("random", 1)
    assert match.decision.asides
    assert [bot.choose_aside(match, seat) for seat in range(5)] == [None] * 5

    play_on(match, bot, 20_000)

    assert match.outcome.rule in PLAYED_OUT
    assert match.view(None).perk_discards == []


def test_steady_wins_a_fair_share_of_first_games():
    assert sum(simulate(GAME, players, {}, "steady", range(500, 507)).wins for players in (2, 4)) >= 6
