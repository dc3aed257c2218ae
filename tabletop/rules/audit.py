"""The parts of a game's audit, which finds what is impossible about a state."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator
from typing import Any


def first_found(*steps: Iterator[str]) -> list[str]:
    """The faults of the first step that has any. A step may look up what those before it have vouched for."""
    return next(filter(None, map(list, steps)), [])


def strangers(*rolls: tuple[str, Iterable[str], Container[Any]]) -> Iterator[str]:
    """Each roll is a kind of thing, the names that the state has for it, and those that there are."""
    for kind, names, known in rolls:
        yield from (f"there is no {kind} {name!r}" for name in names if name not in known)


def differences(found: Iterable[str], expected: Iterable[str]) -> Iterator[str]:
    """The pieces that a position has lost or doubled."""
    have, want = Counter(found), Counter(expected)
    yield from (f"{name!r} is missing" for name in want - have)
    yield from (f"there is one {name!r} too many" for name in have - want)
