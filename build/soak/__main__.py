"""Runs the soak on all cores. The exit status is 1 if any trial fails."""

import argparse
import multiprocessing
import os
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

from soak.games import play_a_game
from soak.inputs import INPUTS, fidget_at_the_app
from soak.kills import KILLS, kill_a_program
from soak.trial import Counts, Part, Trial, Verdict
from tabletop import GAMES
from tabletop.bots.cores import all_cores
from tabletop.progress import progress_bar

# With how many trials each game gets.
PARTS: dict[str, tuple[Part, int]] = {
    "games": (play_a_game, 2_000),
    "kills": (kill_a_program, 200 // KILLS // len(GAMES)),
    "inputs": (fidget_at_the_app, 200_000 // INPUTS // len(GAMES)),
}


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="soak", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)}; by default all")
    parser.add_argument("--game", action="append", choices=GAMES, help="by default all")
    usual = ", ".join(f"{trials} for {name}" for name, (_, trials) in PARTS.items())
    meaning = f"a trial is one game, {KILLS} kills or {INPUTS} inputs"
    parser.add_argument("--trials", type=int, help=f"for each game; {meaning}; by default {usual}")
    parser.add_argument("--first", type=int, default=0, help="the first trial's number, which is its seed")
    call = parser.parse_args(arguments)
    if unknown := set(call.parts) - set(PARTS):
        parser.error(f"there is no part {unknown.pop()!r}; choose from {', '.join(PARTS)}")
    if call.trials is not None and call.trials < 1:
        parser.error("--trials must be 1 or more")
    failures = 0
    for name in call.parts or PARTS:
        part, trials = PARTS[name]
        numbers = range(call.first, call.first + (call.trials or trials))
        for game in call.game or GAMES:
            failures += _report(f"{name}, {game}", [Trial(part, game, number) for number in numbers])
    return int(failures > 0)


def _report(title: str, trials: list[Trial]) -> int:
    counts, seconds, failures = Counts(), 0.0, 0
    with progress_bar(len(trials), f"trials of {title}") as show_done:
        for done, verdict in enumerate(_verdicts(trials), 1):
            counts, seconds = counts + verdict.counts, seconds + verdict.seconds
            if verdict.failure:
                failures += 1
                print(f"\n{verdict.failure}\n", flush=True)
            show_done(done)
    figures = ", ".join(f"{number:,} {what}" for what, number in counts.most_common())
    print(f"{title}: {failures} of {len(trials):,} trials failed, in {seconds:.0f} s. {figures}", flush=True)
    return failures


def _verdicts(trials: list[Trial]) -> Iterator[Verdict]:
    cores = min(all_cores(), len(trials))
    if cores == 1:
        yield from map(Trial.run, trials)
        return
    # The workers of `spread` may not start processes, as a trial of kills must.
    with ProcessPoolExecutor(cores, multiprocessing.get_context("spawn")) as workers:
        yield from workers.map(Trial.run, trials)


if __name__ == "__main__":
    sys.exit(main())
