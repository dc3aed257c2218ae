"""Seeded chance that is part of the position, and the same on every Python."""

import secrets
from collections.abc import Iterable, MutableSequence, Sequence
from typing import Annotated, TypeVar

from msgspec import Meta, Struct

T = TypeVar("T")

_64_BITS = (1 << 64) - 1


def fresh_seed() -> int:
    return secrets.randbelow(10**9)


class Chance(Struct, omit_defaults=True):
    """SplitMix64."""

    state: Annotated[int, Meta(ge=0)]
    # Faces that the next dice show, whatever the seed. Tests and worked-out odds set them.
    script: list[str] = []

    @classmethod
    def seeded(cls, seed: int) -> "Chance":
        return cls(seed & _64_BITS)

    def below(self, limit: int) -> int:
        self.state = bits = (self.state + 0x9E3779B97F4A7C15) & _64_BITS
        bits = ((bits ^ bits >> 30) * 0xBF58476D1CE4E5B9) & _64_BITS
        bits = ((bits ^ bits >> 27) * 0x94D049BB133111EB) & _64_BITS
        return (bits ^ bits >> 31) * limit >> 64

    def choice(self, things: Sequence[T]) -> T:
        return things[self.below(len(things))]

    def shuffle(self, things: MutableSequence[T]) -> None:
        for last in range(len(things) - 1, 0, -1):
            other = self.below(last + 1)
            things[last], things[other] = things[other], things[last]

    def shuffled(self, things: Iterable[T]) -> list[T]:
        pile = list(things)
        self.shuffle(pile)
        return pile

    def roll(self, die: Sequence[str]) -> str:
        return self.script.pop(0) if self.script else die[self.below(len(die))]
