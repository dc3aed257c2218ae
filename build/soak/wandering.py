"""Seeded play of any game that tries every kind of move."""

from collections.abc import Iterator
from random import Random
from typing import Any

from tabletop import api
from tabletop.rules.decision import Decision
from tabletop.rules.match import Match
from tabletop.rules.moves import CONCEDE, Move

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


def aimless_move(game: str, decision: Decision | api.Decision, random: Random, *, giving_up: bool) -> Move:
    """A verb by its weight, and then any move or aside with that verb."""
    offered, weights = [*decision.moves, *decision.asides], WEIGHTS | OWN_WEIGHTS.get(game, {})
    verbs = sorted({move.verb for move in offered})
    if giving_up and CONCEDE in verbs:
        verbs = [CONCEDE]
    [verb] = random.choices(verbs, [weights.get(verb, 1) for verb in verbs])
    return random.choice([move for move in offered if move.verb == verb])


def wander(match: Match[Any] | api.Match, seed: int) -> Iterator[Move]:
    """Yields the next move or aside until the game is over. The caller plays it."""
    random, game = Random(seed), (match._match if isinstance(match, api.Match) else match).game.name
    for made in range(MOST_MOVES):
        if (decision := match.decision) is None:
            return
        yield aimless_move(game, decision, random, giving_up=made >= PATIENCE.get(game, MOST_MOVES))
    raise AssertionError(f"The game has stalled at: {match.decision and match.decision.prompt}")
