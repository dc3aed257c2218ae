"""Trying out corrected content, for what no check of its names and numbers foresees."""

from itertools import cycle
from typing import Any

from tabletop.rules.chance import Chance
from tabletop.rules.game import Game
from tabletop.rules.match import Match

_MOVES = 1200  # over all of a game's variants


def failures(game: Game[Any, Any]) -> list[str]:
    """Sets up each variant, and plays a little of it at random. One game always gives one answer."""
    variants, found = game.variants(), []
    tables = cycle((game.player_counts[-1], game.player_counts[0]))
    for seed, options in enumerate(variants * 2):
        try:
            _play(
                Match.new(game, next(tables), seed, options),
                _MOVES // (2 * len(variants)),
                Chance.seeded(seed),
            )
        except ValueError as error:
            found += str(error).split("\n")
        except LookupError as error:
            found.append(f"the rules need something that it lacks ({error!s:.60}).")
        except Exception as error:
            found.append(f"the rules cannot work with it ({error!r:.80}).")
    return list(dict.fromkeys(found))


def _play(match: Match[Any], moves: int, chance: Chance) -> None:
    if match.outcome:
        raise ValueError("it is over before the first move.")
    for _ in range(moves):
        if match.decision:
            match.play(chance.choice(match.decision.moves), witness=lambda event: None)
    if problems := match.audit():
        raise ValueError(f"{problems[0]}.")
