"""Exact odds, by following every way that chance can fall."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cache
from itertools import product
from math import comb
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")


@cache
def roll_odds(die: tuple[str, ...], count: int) -> dict[tuple[str, ...], int]:
    """The ways to roll each set of faces, taking no account of their order."""
    return dict(Counter(tuple(sorted(faces)) for faces in product(die, repeat=count)))


@cache
def hit_odds(die: tuple[str, ...], hit: str, count: int, rerolls: int = 0) -> tuple[Fraction, ...]:
    """The chance of 0, 1, ... `count` hits, when up to `rerolls` of the misses are rolled once more."""
    one = Fraction(die.count(hit), len(die))
    first = [comb(count, hits) * one**hits * (1 - one) ** (count - hits) for hits in range(count + 1)]
    if not rerolls:
        return tuple(first)
    odds = [Fraction(0)] * (count + 1)
    for hits, chance in enumerate(first):
        for more, second_chance in enumerate(hit_odds(die, hit, min(rerolls, count - hits))):
            odds[hits + more] += chance * second_chance
    return tuple(odds)


class Fork:
    """Stands in for chance during one trial, taking the branches that it is told to and then the first."""

    def __init__(self, taken: Sequence[int]) -> None:
        self.taken = list(taken)
        self.widths: list[int] = []
        self.probability = 1.0

    def among(self, weights: Mapping[T, int]) -> T:
        depth = len(self.widths)
        if depth == len(self.taken):
            self.taken.append(0)
        self.widths.append(len(weights))
        branch = list(weights)[self.taken[depth]]
        self.probability *= weights[branch] / sum(weights.values())
        return branch


def every_way(trial: Callable[[Fork], R]) -> Iterator[tuple[R, float]]:
    """Run `trial` once for each way through its forks. Gives each result with its probability."""
    taken: list[int] = []
    while True:
        fork = Fork(taken)
        yield trial(fork), fork.probability
        taken = fork.taken
        while taken and taken[-1] + 1 == fork.widths[len(taken) - 1]:
            taken.pop()
        if not taken:
            return
        taken[-1] += 1
