"""A small neural network that judges a position by its features. build/train_strong.py makes its weights.

Each value of each feature has a row of weights. The rows of the town are summed, and those of each hero;
a second layer then takes the town, the active hero, and the sum of all the others.

A row is kept as one long integer, with a lane of bits for each weight, so that one addition adds a whole
row. That is far faster than lists are, and exact on every machine.
"""

import struct
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import compress, islice
from math import tanh
from operator import mul
from typing import TypeAlias

from tabletop.assets import BOARDS
from tabletop.bots.strong.horrified import layout

FILE = BOARDS / "horrified" / "strong.weights"
FIRST, SECOND = 64, 32  # units in each layer
ONE = 1 << 12  # in the file, whose weights are signed, of 16 bits, and little-endian

Group: TypeAlias = tuple[int, ...]
"""The values of some features that follow each other in the layout."""


class _Lanes:
    def __init__(self, count: int, code: str) -> None:
        self._struct, self._bits = struct.Struct(f"<{count}{code}"), 8 * struct.calcsize(f"<{code}")
        self._row = struct.Struct(f"<{count}h")
        self._signs = sum([1 << self._bits * (lane + 1) - 1 for lane in range(count)])

    def rows(self, data: bytes) -> Iterator[int]:
        for row in self._row.iter_unpack(data):
            yield (int.from_bytes(self._struct.pack(*row), "little") ^ self._signs) - self._signs

    def rectified(self, row: int) -> int:
        """With 0 in each lane that was negative."""
        row += self._signs
        positive = row & self._signs
        return row & positive - (positive >> self._bits - 1)

    def units(self, rectified: int) -> tuple[int, ...]:
        return self._struct.unpack(rectified.to_bytes(self._struct.size, "little"))


_TOWN, _HERO, _SECOND = _Lanes(2 * FIRST, "i"), _Lanes(FIRST, "i"), _Lanes(SECOND, "q")
_HALF = 32 * FIRST  # bits


class _Weights:
    def __init__(self, data: bytes) -> None:
        town, hero = (sum([each.top + 1 for each in part]) for part in (layout.TOWN, layout.HERO))
        heroes_at = 4 * FIRST * town
        second_at = heroes_at + 2 * FIRST * hero
        if len(data) != second_at + 2 * SECOND * (3 * FIRST + 3):
            raise ValueError(f"{FILE} is damaged, or was made for other features.")
        self.town = _by_feature(_TOWN.rows(data[:heroes_at]), layout.TOWN)
        self.hero = _by_feature(_HERO.rows(data[heroes_at:second_at]), layout.HERO)
        *self.second, self.bias = _SECOND.rows(data[second_at : -4 * SECOND])
        self.win, self.margin = struct.iter_unpack(f"<{SECOND}h", data[-4 * SECOND :])


def _by_feature(rows: Iterator[int], features: Sequence[layout.Feature]) -> list[list[int]]:
    return [list(islice(rows, feature.top + 1)) for feature in features]


@cache
def _weights() -> _Weights:
    return _Weights(FILE.read_bytes())


class _Sums:
    """Most groups come up again and again in a search, so the sum of each is kept."""

    def __init__(self, rows: Sequence[Sequence[int]]) -> None:
        self._rows = rows
        self._known: list[dict[Group, int]] = [{} for _ in rows]

    def of(self, groups: Iterable[Group], start: int = 0) -> int:
        total = 0
        for group in groups:
            known = self._known[start]
            if (part := known.get(group)) is None:
                part = known[group] = sum(
                    [
                        rows[value] if value < len(rows) else rows[-1]
                        for rows, value in zip(self._rows[start : start + len(group)], group, strict=True)
                        if value > 0
                    ]
                )
            total += part
            start += len(group)
        return total


class Network:
    def __init__(self) -> None:
        self._weights = _weights()
        self._town, self._hero = _Sums(self._weights.town), _Sums(self._weights.hero)

    def first_layer(self, town: Iterable[Group], heroes: Iterable[Iterable[Group]]) -> list[int]:
        """From all the features but the first, which is the clock."""
        return [self._town.of(town, start=1), *map(self._hero.of, heroes)]

    def judge(self, first_layer: Sequence[int], clock: int) -> tuple[float, float]:
        """The chance of winning, and how much better the margin will be than if the game were lost now."""
        weights, (town, active, *others) = self._weights, first_layer
        town += self._town.of([(clock,)])
        shared = (town + (1 << _HALF - 1)) >> _HALF
        units = (
            _HERO.units(_HERO.rectified(town - (shared << _HALF)))
            + _HERO.units(_HERO.rectified(active + shared))
            + _HERO.units(sum([_HERO.rectified(other + shared) for other in others]))
        )
        total = sum(map(mul, filter(None, units), compress(weights.second, units)), weights.bias * ONE)
        second = _SECOND.units(_SECOND.rectified(total))
        win, margin = sum(map(mul, second, weights.win)), sum(map(mul, second, weights.margin))
        return (1 + tanh(win / ONE**3 / 2)) / 2, margin / ONE**3
