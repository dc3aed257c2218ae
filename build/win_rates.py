"""Measure how often `steady` wins Horrified, and print the tables of docs/bots.md.

From the repository's root: `python build/win_rates.py [--games N] [--seed S]`.
"""

import argparse
import sys
from collections.abc import Iterable, Sequence
from itertools import combinations
from pathlib import Path
from statistics import mean
from time import process_time

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tabletop.bots import bot_named
from tabletop.bots.simulation import UNFINISHED, Tally, next_move, simulate
from tabletop.games import game_named
from tabletop.games.horrified.setup import FIRST_GAME, LEVELS
from tabletop.rules.match import Match

BOT = "steady"
GAME = game_named("horrified")
PLAYERS = 3
FIRST_GAME_FACTOR = 2.5
LARGER_LINE_UP_FACTOR = 0.25


class Trials:
    """Every game gets a seed of its own, so that no two rows share their luck."""

    def __init__(self, seed: int) -> None:
        self.next_seed = seed

    def play(self, players: int, monsters: Sequence[str], games: float) -> Tally:
        seeds = range(self.next_seed, self.next_seed + max(1, round(games)))
        self.next_seed = seeds.stop
        tally = simulate(GAME, players, {"monsters": list(monsters)}, BOT, seeds)
        if tally.endings[UNFINISHED]:
            sys.exit(f"A game of {players} against {', '.join(monsters)} stalled, in seeds {seeds}.")
        return tally


def line_ups(size: int) -> list[tuple[str, ...]]:
    return list(combinations(GAME.content.monsters, size))


def print_table(title: str, heading: str, rows: Iterable[tuple[str, Sequence[Tally]]]) -> None:
    print(f"### {title}\n\n| {heading} | Games | Wins | Rate |\n|---|--:|--:|--:|")
    for name, tallies in rows:
        games, wins = sum(tally.games for tally in tallies), sum(tally.wins for tally in tallies)
        print(f"| {name} | {games} | {wins} | {wins / games:.0%} |", flush=True)
    print()


def print_win_rates(trials: Trials, games: int) -> None:
    first_games = (
        (str(players), [trials.play(players, FIRST_GAME, games * FIRST_GAME_FACTOR)])
        for players in GAME.player_counts
    )
    print_table("Dracula and the Creature", "Players", first_games)

    pairs = {", ".join(pair): [trials.play(PLAYERS, pair, games)] for pair in line_ups(2)}
    print_table(f"Each pair, with {PLAYERS} players", "Monsters", pairs.items())

    levels = {2: [tally for tallies in pairs.values() for tally in tallies]}
    for size in (3, 4):
        levels[size] = [trials.play(PLAYERS, each, games * LARGER_LINE_UP_FACTOR) for each in line_ups(size)]
    rows = ((f"{size} ({LEVELS[size].lower()})", tallies) for size, tallies in levels.items())
    print_table(f"All line-ups, with {PLAYERS} players", "Monsters", rows)


def thinking_times(players: int, monsters: Sequence[str], seed: int) -> Iterable[float]:
    """Processor seconds for each move of one game, the other seats' thoughts of a perk included."""
    match, bot = Match.new(GAME, players, seed, {"monsters": list(monsters)}), bot_named(BOT, seed)
    while match.decision:
        began = process_time()
        move = next_move(match, bot, range(players))
        yield process_time() - began
        assert move is not None
        match.play(move)


def print_thinking_time(seed: int) -> None:
    counts, every = GAME.player_counts, [each for size in LEVELS for each in line_ups(size)]
    times = [
        seconds * 1000
        for index, monsters in enumerate(every)
        for seconds in thinking_times(counts[index % len(counts)], monsters, seed + index)
    ]
    print("### Thinking time\n\n| Games | Moves | Mean | Longest |\n|--:|--:|--:|--:|")
    print(f"| {len(every)} | {len(times)} | {mean(times):.2f} ms | {max(times):.0f} ms |\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--games", type=int, default=40, help="against each pair; the other rows scale with it"
    )
    parser.add_argument("--seed", type=int, default=100_000, help="the first game's")
    arguments = parser.parse_args()
    trials = Trials(arguments.seed)
    print_win_rates(trials, arguments.games)
    print_thinking_time(arguments.seed)
    print(f"Seeds {arguments.seed} to {trials.next_seed - 1}.")


if __name__ == "__main__":
    main()
