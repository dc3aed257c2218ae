"""Many games between bots, with no window."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from math import sqrt
from time import perf_counter, process_time
from typing import Any

from tabletop.bots import Bot, bot_named
from tabletop.bots.cores import spread
from tabletop.games import corrected_game
from tabletop.rules.files import Document
from tabletop.rules.game import Game
from tabletop.rules.match import Match
from tabletop.rules.moves import Move

MOST_MOVES = 20_000
UNFINISHED = "unfinished"
_Z_95 = 1.96


@dataclass
class Clock:
    rules_seconds: float = 0
    # The bot's thinking, in processor seconds.
    thoughts: int = 0
    thinking: float = 0
    longest_thought: float = 0

    def add_thought(self, seconds: float) -> None:
        self.thoughts += 1
        self.thinking += seconds
        self.longest_thought = max(self.longest_thought, seconds)


@dataclass(frozen=True)
class Result:
    seed: int
    won: bool
    ending: str
    moves: int
    clock: Clock


@dataclass(frozen=True)
class Tally:
    results: Sequence[Result]  # in the order of their seeds

    @property
    def games(self) -> int:
        return len(self.results)

    @property
    def wins(self) -> int:
        return sum(result.won for result in self.results)

    @property
    def endings(self) -> Counter[str]:
        return Counter(result.ending for result in self.results)

    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for the win rate, which stays honest near 0% and 100%."""
        games, wins, pull = self.games, self.wins, _Z_95**2
        middle, margin = wins + pull / 2, _Z_95 * sqrt(wins * (games - wins) / games + pull / 4)
        return max(0.0, (middle - margin) / (games + pull)), min(1.0, (middle + margin) / (games + pull))

    def figures(self) -> dict[str, Any]:
        moves = sum(result.moves for result in self.results)
        return {
            "games": self.games,
            "wins": self.wins,
            "win_rate": round(self.wins / self.games, 4),
            "interval": [round(end, 4) for end in self.interval()],
            "mean_moves": round(moves / self.games, 1),
            "endings": dict(self.endings.most_common()),
            "moves_per_second": round(moves / sum(result.clock.rules_seconds for result in self.results)),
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


def play_on(match: Match[Any], bot: Bot, most_moves: int, seats: Sequence[int] | None = None) -> Clock:
    """Let the bot play `seats`, or else every player.

    Any other seat, such as a game master's, is `steady`, so that all bots meet the same opponent.
    """
    rival, clock = bot_named("steady", 0), Clock()
    if seats is None:
        seats = [seat for seat in range(len(match.seat_names())) if seat != match.game_master]
    for _ in range(most_moves):
        if match.decision is None:
            break
        began = perf_counter()
        # Moves are listed when first asked for, which would otherwise count as thinking.
        offered = match.decision.moves + match.decision.asides
        clock.rules_seconds += perf_counter() - began
        began = process_time()
        if move := next_move(match, bot, seats):
            clock.add_thought(process_time() - began)
        else:
            move = rival.choose(match)
        assert move in offered
        began = perf_counter()
        match.play(move)
        clock.rules_seconds += perf_counter() - began
    return clock


@dataclass(frozen=True)
class _Series:
    """All that another process needs in order to play the game of a seed."""

    game: str
    corrections: tuple[Document, ...]
    players: int
    options: Mapping[str, object]
    bot: str
    against_steady: bool
    most_moves: int

    def play(self, seed: int) -> Result:
        match = Match.new(corrected_game(self.game, self.corrections), self.players, seed, self.options)
        seats = [seed % self.players] if self.against_steady else None
        # The bot's chance must not repeat the match's.
        clock = play_on(match, bot_named(self.bot, ~seed), self.most_moves, seats)
        outcome = match.outcome
        if outcome is None:
            return Result(seed, False, UNFINISHED, len(match.history), clock)
        won = seats[0] in outcome.winners if seats else outcome.won
        return Result(seed, won, outcome.reason, len(match.history), clock)


def simulate(
    game: Game[Any, Any],
    players: int,
    options: Mapping[str, object],
    bot: str,
    seeds: range,
    *,
    cores: int = 1,
    against_steady: bool = False,
    show_done: Callable[[int], None] = lambda games: None,
) -> Tally:
    """A game depends on its seed alone, so the number of cores changes nothing but the time.

    `against_steady` is for a contest: the bot has one seat, each in turn, and only that seat's wins count.
    """
    series = _Series(game.name, game.corrections, players, options, bot, against_steady, MOST_MOVES)
    results = []
    with closing(spread(series.play, seeds, cores)) as played:
        for result in played:
            results.append(result)
            show_done(len(results))
    return Tally(sorted(results, key=lambda result: result.seed))
