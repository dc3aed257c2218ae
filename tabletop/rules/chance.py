"""Seeded chance that is part of the position, and the same on every Python."""

import secrets
from collections.abc import Iterable, Iterator, MutableSequence, Sequence
from functools import lru_cache
from struct import iter_unpack
from typing import Annotated, TypeVar

from msgspec import Meta, Struct

T = TypeVar("T")

_64_BITS = (1 << 64) - 1
_STRIDE = 0x9E3779B97F4A7C15
_LANE = 16  # bytes: room for the product of two 64-bit numbers


def fresh_seed() -> int:
    return secrets.randbelow(10**9)


def _mixed(bits: int, mask: int) -> int:
    bits = ((bits ^ bits >> 30) & mask) * 0xBF58476D1CE4E5B9 & mask
    bits = ((bits ^ bits >> 27) & mask) * 0x94D049BB133111EB & mask
    return bits ^ bits >> 31


@lru_cache(256)
def _lanes(count: int) -> tuple[int, int, int]:
    """Long numbers whose lanes hold: each a 1; one stride, two, and so on; each a 64-bit mask."""
    shifts = range(0, count * _LANE * 8, _LANE * 8)
    ones = sum(1 << shift for shift in shifts)
    return ones, sum(_STRIDE * steps << shift for steps, shift in enumerate(shifts, 1)), ones * _64_BITS


class Chance(Struct, omit_defaults=True):
    """SplitMix64."""

    state: Annotated[int, Meta(ge=0)]
    # Faces that the next dice show, whatever the seed. Tests and worked-out odds set them.
    script: list[str] = []

    @classmethod
    def seeded(cls, seed: int) -> "Chance":
        return cls(seed & _64_BITS)

    def below(self, limit: int) -> int:
        self.state = (self.state + _STRIDE) & _64_BITS
        return _mixed(self.state, _64_BITS) * limit >> 64

    def choice(self, things: Sequence[T]) -> T:
        return things[self.below(len(things))]

    def shuffle(self, things: MutableSequence[T]) -> None:
        """Fisher and Yates's, with the numbers that `below` would give."""
        places = range(len(things) - 1, 0, -1)
        for last, (bits,) in zip(places, self._draws(len(places)), strict=True):
            other = bits * (last + 1) >> 64
            things[last], things[other] = things[other], things[last]

    def _draws(self, count: int) -> Iterator[tuple[int]]:
        """The next so many 64-bit numbers. Mixing them side by side, in one long number, is much quicker."""
        ones, strides, mask = _lanes(count)
        lanes = _mixed((self.state * ones + strides) & mask, mask)
        self.state = (self.state + _STRIDE * count) & _64_BITS
        return iter_unpack("<Q8x", lanes.to_bytes(count * _LANE, "little"))

    def shuffled(self, things: Iterable[T]) -> list[T]:
        pile = list(things)
        self.shuffle(pile)
        return pile

    def roll(self, die: Sequence[str]) -> str:
        return self.script.pop(0) if self.script else die[self.below(len(die))]
