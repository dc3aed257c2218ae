"""Figures as the Markdown tables of docs/figures.md."""

from collections.abc import Iterable

from tabletop.games import GAMES
from tabletop.tables import TITLES


def heading(first: str) -> None:
    print()
    _line([first, "Yardstick", "Reach", *(TITLES[name].lettering for name in GAMES)])
    print("|---" * 3 + "|--:" * len(GAMES) + "|")


def row(figure: str, yardstick: str, reach: str, cells: Iterable[str]) -> None:
    _line([figure, yardstick, reach, *cells])


def judged(words: str, is_reached: bool) -> str:
    return words if is_reached else f"**{words}, a miss**"


def against(seconds: float, yardstick: float, most: float | None) -> str:
    ratio = seconds / yardstick
    return judged(f"{milliseconds(seconds)}, {ratio:.2f}x", most is None or ratio <= most)


def milliseconds(seconds: float) -> str:
    return f"{seconds * 1000:.{0 if seconds >= 0.1 else 1 if seconds >= 0.001 else 3}f} ms"


def _line(cells: Iterable[str]) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)
