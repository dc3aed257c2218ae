"""Tune the weights of `strong` in Horrified by an evolution strategy, and print them after each step.

From the repository's root: `python build/tune_strong.py [--steps N] [--pairs N] [--beam N] [--seed S]`.
Each pair plays one seed twice, with every weight nudged one way and then the other. The weights move
toward the nudges that did better. A gain shows only after some thousands of games.
"""

import argparse
import sys
from functools import partial
from math import exp, log
from pathlib import Path
from random import Random
from statistics import mean

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tabletop.bots import bot_named
from tabletop.bots.cores import all_cores, spread
from tabletop.bots.simulation import MOST_MOVES, play_on
from tabletop.bots.strong.horrified import TownOutlook, weights
from tabletop.bots.strong.horrified.work import Work
from tabletop.games import game_named
from tabletop.rules.match import Match

PLAYERS, OPTIONS = 3, {"monsters": ["dracula", "creature", "wolf-man"]}
NUDGE, STRIDE = 0.3, 0.7
# These stay between 0 and 1, as do those of IN_HAND.
SHARES = (
    "SAVED", "SAVED_EARLY", "PARTIAL", "SCATTERED", "SHIELD_FADE", "DELIVER", "AGAIN", "CHASE", "GATHER",
    "OTHERS", "COVER", "PATIENCE", "STOP", "ESCORT", "LATER_FADE", "BOLDNESS",
)  # fmt: skip
# A game's score: a win, with more for each card to spare; or less than nothing, by the work that was left.
WIN, SPARE_CARD, WORK_LEFT = 0.5, 0.04, 0.012

Point = dict[tuple[str, str], float]  # for each weight, by its name and any key, where it is on its scale
Job = tuple[int, Point, Point]


def is_share(name: str) -> bool:
    return name in SHARES or name == "IN_HAND"


def starting_point() -> Point:
    """On a scale without ends: the logarithm of a weight, or of a share's odds."""
    point = {}
    for name, entry in vars(weights).items():
        for key, value in entry.items() if name in ("TASKS", "IN_HAND") else [("", entry)]:
            if isinstance(value, float) and value > 0:
                point[name, key] = log(value / (1 - value) if is_share(name) else value)
    return point


def weights_at(point: Point) -> Point:
    return {entry: 1 / (1 + exp(-at)) if is_share(entry[0]) else exp(at) for entry, at in point.items()}


def score(point: Point, seed: int) -> float:
    for (name, key), value in weights_at(point).items():
        table = getattr(weights, name) if key else vars(weights)
        table[key or name] = value
    match = Match.new(game_named("horrified"), PLAYERS, seed, OPTIONS)
    play_on(match, bot_named("strong", ~seed), MOST_MOVES)
    view = match.view(None)
    if match.outcome and match.outcome.won:
        return WIN + SPARE_CARD * len(view.monster_deck)
    # By count, as the worth of the work is itself being tuned.
    return -WORK_LEFT * sum(
        need.amount for each in Work(match.game.content, view).chores for need in each.job.needs
    )


def play_pair(beam: int, job: Job) -> tuple[int, float, Point]:
    seed, point, nudges = job
    TownOutlook.beam = beam
    up, down = ({entry: at + way * NUDGE * nudges[entry] for entry, at in point.items()} for way in (1, -1))
    return seed, score(up, seed) - score(down, seed), nudges


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=50)
    parser.add_argument("--pairs", type=int, default=100, help="of games in a step")
    parser.add_argument("--beam", type=int, default=3, help="a narrow search plays more games")
    parser.add_argument("--seed", type=int, default=0, help="the first game's")
    arguments = parser.parse_args()
    point, random = starting_point(), Random(arguments.seed)
    for step in range(arguments.steps):
        first = arguments.seed + step * arguments.pairs
        seeds = range(first, first + arguments.pairs)
        jobs = [(seed, point, {entry: random.gauss(0, 1) for entry in point}) for seed in seeds]
        results = sorted(spread(partial(play_pair, arguments.beam), jobs, all_cores()))
        usual = mean(gain**2 for _, gain, _ in results) ** 0.5 or 1
        point = {
            entry: at + STRIDE * NUDGE * mean(gain / usual * nudges[entry] for _, gain, nudges in results)
            for entry, at in point.items()
        }
        lines = (f"{' '.join(entry).strip()} = {value:.3g}" for entry, value in weights_at(point).items())
        print(f"After step {step + 1}:", ", ".join(lines), flush=True)


if __name__ == "__main__":
    main()
