"""Games that `steady` has played some way into. Each is played once, and copied for every test."""

from functools import cache

from tabletop.bots import bot_named
from tabletop.bots.simulation import play_on
from tabletop.games import game_named
from tabletop.rules.match import Match
from tabletop.storage.saves import Seat, Sitting

ISLAND = "heart-of-darkness"


@cache
def _trail_and_history(name, moves):
    match = Match.new(game_named(name), 2, 3, {})
    play_on(match, bot_named("steady", 1), moves)
    return match.origin, match.trail, match.history


def played_to(name, moves):
    origin, trail, history = _trail_and_history(name, moves)
    return Match(game_named(name), origin, trail.copy(), list(history))


def sitting_of(name="horrified", moves=60, *, bots=(), conceded=False):
    sitting = Sitting.of_people(played_to(name, moves))
    for seat in bots:
        sitting.seats[seat] = Seat(bot="steady")
    if conceded:
        concede(sitting.match)
    return sitting


def concede(match):
    while not (moves := [move for move in match.decision.asides if move.verb == "concede"]):
        match.play(match.decision.suggested or match.decision.moves[0])
    match.play(moves[0])
