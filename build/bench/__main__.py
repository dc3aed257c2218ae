"""Measure each figure beside its yardstick, and print the tables of docs/figures.md."""

import argparse
import os
import sys
from collections.abc import Callable
from importlib.util import find_spec
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from bench import frames, memory, program, rules
from bench.positions import late_game
from bench.report import against, heading, judged, milliseconds, row
from bench.window import apart
from desktop import Point
from project import BUILD, run
from tabletop.games import GAMES

FULL_HD, ULTRA_HD = (1920, 1080), (3840, 2160)
_STARTS = 5
_GAMES_IN_A_ROW = 20
_SAME = 1.1  # as near to 1 as such short timings can be told from it
_BUSY_FRAMES = {
    frames.DICE: "Dice",
    frames.ZOOM: "Zoom",
    frames.MOVE: "A move with its autosave",
    frames.THOUGHT: "A bot's thought",
}


def _frames(size: Point, *, has_reach: bool) -> None:
    bare, times = apart(size, frames.bare_loop), []
    for name in GAMES:
        times.append(apart(size, frames.at_the_table, name, *late_game(name)))
        bare += apart(size, frames.bare_loop)
    yardstick = median(bare)

    def line(figure: str, seconds: list[float], most: float) -> None:
        cells = (against(each, yardstick, most if has_reach else None) for each in seconds)
        row(figure, milliseconds(yardstick), f"{most}x" if has_reach else "", cells)

    heading(f"Frames at {size[0]}x{size[1]}")
    line("Dragging, median", [median(each[frames.DRAG]) for each in times], 1.5)
    for kind, words in _BUSY_FRAMES.items():
        line(f"{words}, 99th percentile", [quantiles(each[kind], n=100)[-1] for each in times], 4)
    row("The longest of all", "", "", (milliseconds(max(map(max, each.values()))) for each in times))
    row("Frames timed", f"{len(bare):,}", "", (f"{sum(map(len, each.values())):,}" for each in times))


def frames_full_hd() -> None:
    _frames(FULL_HD, has_reach=True)


def frames_ultra_hd() -> None:
    _frames(ULTRA_HD, has_reach=False)


def packaged_program() -> None:
    run(sys.executable, BUILD / "freeze.py")
    bare_program, bare = program.freeze_bare_window(), []
    starts: dict[str, list[tuple[float, float]]] = {name: [] for name in GAMES}
    for name in [*GAMES] * _STARTS:
        bare.append(program.bare_start(bare_program))
        starts[name].append(program.start(name))
    yardstick = median(bare)
    heading("The packaged program")
    for index, (figure, most) in enumerate([("Launch to menu", 3), ("Menu to a playable table", 5)]):
        cells = (against(median(each[index] for each in starts[name]), yardstick, most) for name in GAMES)
        row(figure, milliseconds(yardstick), f"{most}x", cells)
    shares = map(program.share_at_rest, GAMES)
    row("Processor at rest", "one core", "5%", (judged(f"{share:.1%}", share <= 0.05) for share in shares))


def random_moves() -> None:
    if not find_spec("catanatron"):
        print("\nRandom moves are left out, as their yardstick, catanatron, is not installed.")
        return
    yardstick, *rates = rules.moves_a_second()
    cells = (
        judged(
            f"{rate:,.0f}, {rate / yardstick:.2f}x", rate / yardstick >= (1 if name == "horrified" else 0.5)
        )
        for name, rate in zip(GAMES, rates, strict=True)
    )
    heading("The rules")
    row("Validated random moves a second", f"{yardstick:,.0f}", "1x for Horrified, else 0.5x", cells)


def long_history() -> None:
    measured = [rules.costs_of_history(name) for name in GAMES]
    heading("At ten times the history")
    row("Moves in the usual game", "", "", (str(moves) for moves, _ in measured))
    for cost, most in zip(rules.COSTS, (_SAME, _SAME, 10, 10), strict=True):
        cells = (against(costs[cost][1], costs[cost][0], most) for _, costs in measured)
        row(cost.capitalize(), "at the usual length", "the same" if most == _SAME else f"{most}x", cells)


def games_in_a_row() -> None:
    print(f"\n| Memory | After one of each game | After {_GAMES_IN_A_ROW} | Reach | Most after any |")
    print("|---|--:|--:|---|--:|")
    for size in (FULL_HD, ULTRA_HD):
        games = _GAMES_IN_A_ROW if size == FULL_HD else len(GAMES)
        resident = [each / 1e6 for each in apart(size, memory.after_each_game, games)]
        first, last = resident[len(GAMES) - 1], resident[-1]
        later = judged(f"{last:.0f} MB, {last / first:.2f}x", last / first <= 1.2 and max(resident) < 500)
        figures = f"{later} | 1.2x, and under 500 MB" if size == FULL_HD else "not run | "
        print(f"| {size[0]}x{size[1]} | {first:.0f} MB | {figures} | {max(resident):.0f} MB |", flush=True)


PARTS: dict[str, Callable[[], None]] = {
    "frames": frames_full_hd,
    "frames-4k": frames_ultra_hd,
    "program": packaged_program,
    "moves": random_moves,
    "history": long_history,
    "memory": games_in_a_row,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="dev.py bench", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"default: {' '.join(PARTS)}")
    parts = parser.parse_args().parts or [*PARTS]
    if unknown := [name for name in parts if name not in PARTS]:
        parser.error(f"there is no part {unknown[0]!r}")
    with TemporaryDirectory() as home:
        os.environ.update(TABLETOP_HOME=home, PYGAME_HIDE_SUPPORT_PROMPT="1")
        for name in parts:
            PARTS[name]()


if __name__ == "__main__":
    main()
