"""Many games between bots, with no window."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from time import perf_counter
from typing import Any

from tabletop.bots import Bot, bot_named
from tabletop.rules.game import Game
from tabletop.rules.match import Match
from tabletop.rules.moves import Move

MOST_MOVES = 20_000
UNFINISHED = "unfinished"


@dataclass
class Tally:
    games: int = 0
    wins: int = 0
    moves: int = 0
    rules_seconds: float = 0
    endings: Counter[str] = field(default_factory=Counter)

    def figures(self) -> dict[str, Any]:
        return {
            "games": self.games,
            "wins": self.wins,
            "mean_moves": round(self.moves / self.games, 1),
            "endings": dict(self.endings.most_common()),
            "moves_per_second": round(self.moves / self.rules_seconds),
        }


def next_move(match: Match[Any], bot: Bot, seats: Sequence[int]) -> Move | None:
    """What the bot does now for any of `seats`: asides from those not deciding come first."""
    if match.decision is None:
        return None
    deciding = match.decision.seat
    for seat in seats:
        if seat != deciding and (aside := bot.choose_aside(match, seat)):
            return aside
    return bot.choose(match) if deciding in seats else None


def play_on(match: Match[Any], bot: Bot, most_moves: int) -> float:
    """Let the bot play every player. Gives the seconds spent in the rules, without its thinking.

    A game master is always `steady`, so that all bots meet the same opponent.
    """
    master = bot_named("steady", 0)
    seconds, seats = 0.0, [seat for seat in range(len(match.seat_names())) if seat != match.game_master]
    for _ in range(most_moves):
        if match.decision is None:
            break
        began = perf_counter()
        # Moves are listed when first asked for, which would otherwise count as thinking.
        offered = match.decision.moves + match.decision.asides
        seconds += perf_counter() - began
        move = next_move(match, bot, seats) or master.choose(match)
        assert move in offered
        began = perf_counter()
        match.play(move)
        seconds += perf_counter() - began
    return seconds


def simulate(
    game: Game[Any, Any], players: int, options: Mapping[str, object], bot: str, seeds: range
) -> Tally:
    tally = Tally()
    for seed in seeds:
        match = Match.new(game, players, seed, options)
        # The bot's chance must not repeat the match's.
        tally.rules_seconds += play_on(match, bot_named(bot, ~seed), MOST_MOVES)
        tally.games += 1
        tally.moves += len(match.history)
        tally.wins += bool(match.outcome and match.outcome.won)
        tally.endings[match.outcome.reason if match.outcome else UNFINISHED] += 1
    return tally
