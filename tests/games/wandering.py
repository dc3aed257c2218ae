"""Matches that have been played at random, through the public contract."""

import tabletop
from soak.wandering import wander


def played(game, players, seed, moves=None, **options):
    """A match after that many moves, or at its end."""
    match = tabletop.new_match(game, players, seed, **options)
    for move in wander(match, seed):
        if len(match.history) == moves:
            break
        match.play(move)
    return match


def undo_reach(match):
    """Takes back all that it can, and gives the digests on the way."""
    digests = []
    while True:
        try:
            match.undo()
        except tabletop.IllegalMove:
            return digests
        digests.append(match.digest())
