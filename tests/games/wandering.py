"""Seeded play of any game that tries every kind of move, through the public contract."""

from random import Random

import tabletop

MOST_MOVES = 3000
# Moves that cut an action, a turn or the game short are taken less often, so that play goes deep.
WEIGHTS = {"concede": 0.002, "cancel": 0.1, "decline": 0.1, "end-turn": 0.1, "done": 0.3, "share": 0.3}
WEIGHTS |= {"advance": 4, "defeat": 4, "confirm": 4}
WEIGHTS |= {"point": 0.03, "break-silence": 0.03, "join": 0.03, "leave": 0.03, "discard": 0.2, "agree": 2}
# For verbs that mean something else in another game.
OWN_WEIGHTS = {
    "dark-venture": {"swap": 0.02, "keep": 0.02, "drop": 0.05, "end-turn": 0.2, "move": 3, "play": 2}
}
# A dungeon has no clock, so aimless heroes give up after this many moves.
PATIENCE = {"heroquest": 120}


def wander(match, seed):
    """Yields the next move or aside until the game is over. The caller plays it."""
    random = Random(seed)
    game = getattr(match, "_match", match).game.name
    patience, weights = PATIENCE.get(game, MOST_MOVES), WEIGHTS | OWN_WEIGHTS.get(game, {})
    for made in range(MOST_MOVES):
        if (decision := match.decision) is None:
            return
        offered = [*decision.moves, *decision.asides]
        verbs = sorted({move.verb for move in offered})
        if made >= patience and "concede" in verbs:
            verbs = ["concede"]
        [verb] = random.choices(verbs, [weights.get(verb, 1) for verb in verbs])
        yield random.choice([move for move in offered if move.verb == verb])
    raise AssertionError(f"The game has stalled at: {match.decision.prompt}")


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
