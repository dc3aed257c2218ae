"""Play `random`, `steady` and `strong` on the same seeds, and print the table of docs/bots.md.

From the repository's root: `python build/compare_bots.py [SET-UP ...] [--games N] [--seed S] [--cores N]`.
"""

import argparse
import sys
from math import exp, sqrt
from pathlib import Path
from typing import NamedTuple

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tabletop.bots import BOTS
from tabletop.bots.cores import all_cores
from tabletop.bots.simulation import UNFINISHED, Tally, simulate
from tabletop.games import game_named
from tabletop.progress import progress_bar


class SetUp(NamedTuple):
    title: str
    game: str
    players: int
    options: dict[str, object]
    against_steady: bool = False


def horrified(title: str, *more: str) -> SetUp:
    return SetUp(f"Horrified, {title}", "horrified", 3, {"monsters": ["dracula", "creature", *more]})


SET_UPS = {
    "two-monsters": horrified("Dracula and the Creature"),
    "three-monsters": horrified("with the Wolf Man", "wolf-man"),
    "four-monsters": horrified("with the Mummy too", "wolf-man", "mummy"),
    "island": SetUp("In the Heart of Darkness", "heart-of-darkness", 2, {}),
    "dungeon": SetUp("HeroQuest, random dungeons", "heroquest", 2, {"quest": "random"}),
    "contest": SetUp("Dark Venture, against `steady`", "dark-venture", 2, {}, against_steady=True),
    "solo": SetUp("Dark Venture, solo", "dark-venture", 1, {}),
}
Z_95 = 1.96
HEADING = """\
| Set-up | Bot | Games | Wins | Rate | 95% interval | Fewer losses | Mean thought | Longest |
|---|---|--:|--:|--:|--:|--:|--:|--:|"""


def fewer_losses(tally: Tally, usual: Tally) -> str:
    """With its 95% interval: the delta method on the logarithm of the ratio, with games paired by seed."""
    losses, usual_losses = tally.games - tally.wins, usual.games - usual.wins
    if not (losses and usual_losses):
        return "100%" if usual_losses else ""
    unlike = sum(one.won != other.won for one, other in zip(tally.results, usual.results, strict=True))
    ratio, spread = losses / usual_losses, exp(Z_95 * sqrt(unlike / losses / usual_losses))
    return f"{1 - ratio:.0%} ({1 - ratio * spread:.0%} to {1 - ratio / spread:.0%})"


def row(title: str, bot: str, tallies: dict[str, Tally]) -> str:
    tally = tallies[bot]
    clocks, (low, high) = [result.clock for result in tally.results], tally.interval()
    mean = sum(clock.thinking for clock in clocks) / sum(clock.thoughts for clock in clocks)
    longest = max(clock.longest_thought for clock in clocks)
    fewer = fewer_losses(tally, tallies["steady"]) if bot == "strong" else ""
    figures = tally.games, tally.wins, f"{tally.wins / tally.games:.0%}", f"{low:.0%} to {high:.0%}", fewer
    cells = title, f"`{bot}`", *figures, f"{mean * 1000:.2f} ms", f"{longest * 1000:.0f} ms"
    return f"| {' | '.join(map(str, cells))} |"


def compare(set_up: SetUp, seeds: range, cores: int) -> None:
    title, game, players, options, is_contest = set_up
    tallies = {}
    for bot in BOTS:
        with progress_bar(len(seeds), f"games of {bot}") as done:
            tallies[bot] = simulate(
                game_named(game), players, options, bot, seeds,
                cores=cores, against_steady=is_contest, show_done=done,
            )  # fmt: skip
        if bot != "random" and tallies[bot].endings[UNFINISHED]:
            sys.exit(f"{bot} stalled in {title}.")
        print(row(title if len(tallies) == 1 else "", bot, tallies), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("set_ups", nargs="*", metavar="SET-UP", help=f"default: {' '.join(SET_UPS)}")
    parser.add_argument("--games", type=int, default=100, help="for each bot")
    parser.add_argument("--seed", type=int, default=900_000, help="the first game's")
    parser.add_argument("--cores", type=int, default=all_cores())
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.set_ups if name not in SET_UPS]:
        parser.error(f"there is no set-up {unknown[0]!r}")
    if min(arguments.games, arguments.cores) < 1:
        parser.error("--games and --cores must be at least 1")
    print(HEADING, flush=True)
    for name in arguments.set_ups or SET_UPS:
        compare(SET_UPS[name], range(arguments.seed, arguments.seed + arguments.games), arguments.cores)


if __name__ == "__main__":
    main()
