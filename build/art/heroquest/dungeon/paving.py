"""A room as its floor is laid, square by square."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from art.heroquest.dungeon import stonework
from art.heroquest.dungeon.stonework import (
    SQUARE,
    Polygon,
    oblong,
    shards,
    shrunk,
    stone,
    strewn,
    weathered,
)
from art.palette import INK
from art.svg import line, placed, rect

MIDDLE = SQUARE / 2
WHOLE = oblong(0, 0, SQUARE, SQUARE)
OLD_GOLD = "#c8a050"


@dataclass(frozen=True)
class Room:
    random: Random
    columns: int
    rows: int

    @property
    def size(self) -> tuple[int, int]:
        return self.columns * SQUARE, self.rows * SQUARE

    def paved(self, mortar: str, square: Callable[[bool], str]) -> str:
        """`square` is told whether it is a dark one of a chessboard."""
        return rect(0, 0, *self.size, mortar) + "".join(
            placed(square((column + row) % 2 == 1), column * SQUARE, row * SQUARE)
            for row in range(self.rows)
            for column in range(self.columns)
        )

    def littered(self, each_square: float, thing: Callable[[Random], str]) -> str:
        return strewn(self.random, *self.size, round(each_square * self.columns * self.rows), thing)

    def centred(self, body: str) -> str:
        return placed(body, self.columns * MIDDLE, self.rows * MIDDLE)


def grid(across: int, down: int) -> list[Polygon]:
    width, height = SQUARE / across, SQUARE / down
    return [oblong(x * width, y * height, width, height) for x in range(across) for y in range(down)]


def middle(body: str, turn: float = 0) -> str:
    return placed(body, MIDDLE, MIDDLE, turn=turn)


def flagstone(random: Random, colour: str) -> str:
    """One to a square, now and then broken."""
    pieces = shards(random, shrunk(WHOLE, 1), random.choice([0, 0, 0, 0, 1, 2]))
    tone = weathered(random, colour)
    return "".join(stone(stonework.chipped(random, shrunk(piece, 0.4), 4), tone, 1.8) for piece in pieces)


def grain(random: Random, slabs: list[Polygon]) -> str:
    """Along boards that lie across the square."""
    course = "".join(
        f"M{random.uniform(2, 26):.1f} {random.uniform(slab[0].imag + 3, slab[2].imag - 3):.1f}"
        f"q9 {random.uniform(-2, 2):.1f} 18 0t16 0"
        for slab in slabs * 3
    )
    return line(course, INK, 0.5, opacity=0.22)
