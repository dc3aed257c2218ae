"""Letting a bot play, in a set position or over a whole game."""

from tabletop.bots import bot_named
from tabletop.bots.simulation import next_move

STEADY = bot_named("steady", 0)


def play_turn(game, bot=STEADY):
    """The bot plays every seat, up to the end of the turn, which is left unplayed. Gives the verbs."""
    verbs = []
    while game.decision and (move := bot.choose(game.match)).verb != "end-turn":
        game.play(move)
        verbs.append(move.verb)
    return verbs


def steady_move(match):
    """Of any seat, in its turn or out of it."""
    return next_move(match, STEADY, range(len(match.seat_names())))


def assert_steady_needs_no_secret(match):
    """To the end of the game, it makes the same move with all that its seat does not know dealt afresh."""
    while match.decision:
        move = steady_move(match)
        imagined = match.imagine(move.seat, len(match.history))
        is_in_turn = move.seat == match.decision.seat
        assert move == (STEADY.choose(imagined) if is_in_turn else STEADY.choose_aside(imagined, move.seat))
        match.play(move)
