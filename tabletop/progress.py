"""A progress bar for a terminal. Anywhere else it shows nothing."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_WIDTH = 30


@contextmanager
def progress_bar(total: int, things: str) -> Iterator[Callable[[int], None]]:
    """Gives a function that shows how many are done. The bar is wiped at the end."""

    def line(done: int) -> str:
        return f"[{'#' * (_WIDTH * done // total):-<{_WIDTH}}] {done} of {total} {things}"

    def write(text: str) -> None:
        if sys.stderr.isatty():
            print(f"\r{text}", end="", file=sys.stderr, flush=True)

    write(line(0))
    try:
        yield lambda done: write(line(done))
    finally:
        write(f"{' ' * len(line(total) + '^C')}\r")
