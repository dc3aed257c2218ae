"""A board of squares with walls between them, and the straight lines that cross it.

A square is a number, counted along the rows from the top left. Its name is its column and row, as in C7.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache
from itertools import product
from math import gcd
from string import ascii_uppercase
from typing import NamedTuple, TypeAlias

Step: TypeAlias = tuple[int, int]  # across and down
Edge: TypeAlias = tuple[int, int]  # two squares that share a side
# Lines from one square that begin alike. For each next step: what it adds to a square's number, whether it
# is aslant, whether a line ends there, and what follows.
_Rays: TypeAlias = dict[Step, tuple[int, bool, bool, "_Rays"]]

SIDES: tuple[Step, ...] = ((0, -1), (-1, 0), (1, 0), (0, 1))
CORNERS: tuple[Step, ...] = ((-1, -1), (1, -1), (-1, 1), (1, 1))

# What a square is to one who walks. A walk may end on a halt, but not pass it.
CLOSED, OPEN, HALT = range(3)


class Grid:
    def __init__(self, columns: int, rows: int) -> None:
        self.columns, self.rows = columns, rows
        self.squares = range(columns * rows)
        self.names = tuple(f"{ascii_uppercase[x]}{y + 1}" for y in range(rows) for x in range(columns))
        self.numbers = {name: square for square, name in enumerate(self.names)}
        self.sides = tuple(self._around(square, SIDES) for square in self.squares)
        self.corners = tuple(self._around(square, CORNERS) for square in self.squares)

    def name(self, square: int) -> str:
        return self.names[square]

    def square(self, name: str) -> int | None:
        return self.numbers.get(name)

    def place(self, square: int) -> tuple[int, int]:
        """Its column and row, counting from 0."""
        return square % self.columns, square // self.columns

    def at(self, column: int, row: int) -> int | None:
        return row * self.columns + column if 0 <= column < self.columns and 0 <= row < self.rows else None

    def beside(self, square: int, step: Step) -> int | None:
        column, row = self.place(square)
        return self.at(column + step[0], row + step[1])

    def offset(self, start: int, end: int) -> Step:
        columns = self.columns
        return end % columns - start % columns, end // columns - start // columns

    def distance(self, start: int, end: int) -> int:
        """In steps along rows and columns, whatever is in the way."""
        across, down = self.offset(start, end)
        return abs(across) + abs(down)

    def crossed(self, start: int, end: int) -> list[int]:
        """The squares that the line between two centres enters, ending with `end`."""
        squares = []
        for across, down in _line(*self.offset(start, end)):
            start += down * self.columns + across
            squares.append(start)
        return squares

    def centres_between(self, start: int, end: int) -> range:
        """The squares through whose very centre that line passes, without its ends."""
        parts = gcd(*self.offset(start, end))
        return range(start, end, (end - start) // parts)[1:] if parts else range(0)

    def _around(self, square: int, steps: Iterable[Step]) -> tuple[int, ...]:
        return tuple(near for step in steps if (near := self.beside(square, step)) is not None)


class Walls:
    """Which squares of a grid are joined, and which are filled. It never changes, so it remembers sights."""

    def __init__(self, grid: Grid, joined: Sequence[tuple[int, ...]], solid: Collection[int] = ()) -> None:
        self.grid = grid
        self.joined = joined  # for each square, those at its sides with no wall between
        self.solid = frozenset(solid)
        self._sights: dict[int, frozenset[int]] = {}

    @classmethod
    def between(cls, grid: Grid, regions: Sequence[str]) -> "Walls":
        """A wall stands wherever two squares are of different regions."""
        joined = [
            tuple(near for near in grid.sides[square] if regions[near] == regions[square])
            for square in grid.squares
        ]
        return cls(grid, joined)

    def altered(self, opened: Iterable[Edge], shut: Iterable[Edge], solid: Collection[int]) -> "Walls":
        joined = list(self.joined)
        for edges, is_open in ((opened, True), (shut, False)):
            for one, other in edges:
                for square, near in ((one, other), (other, one)):
                    rest = [each for each in joined[square] if each != near]
                    joined[square] = tuple(sorted([*rest, near] if is_open else rest))
        return Walls(self.grid, joined, solid)

    def is_open_corner(self, start: int, end: int) -> bool:
        """Whether two squares meet at a corner, with one L-shaped way between them."""
        if end in self.grid.corners[start]:
            for bend in self.joined[start]:
                if end in self.joined[bend] and bend not in self.solid:
                    return True
        return False

    def in_sight(self, origin: int) -> frozenset[int]:
        """The squares with a clear line to this one, centre to centre. A line may graze a corner.

        A filled square can be seen, but not seen past.
        """
        if origin not in self._sights:
            self._sights[origin] = frozenset(self._look(origin))
        return self._sights[origin]

    def ray(self, origin: int, step: Step) -> Iterator[int]:
        """The squares in one of the eight directions, as far as a wall or a filled square."""
        sight, square = self.in_sight(origin), self.grid.beside(origin, step)
        while square is not None and square in sight and square not in self.solid:
            yield square
            square = self.grid.beside(square, step)

    def _look(self, origin: int) -> Iterator[int]:
        yield origin
        joined, solid = self.joined, self.solid
        pending = [(origin, _rays(self.grid.columns, self.grid.rows))]
        for square, rays in pending:
            near = joined[square]
            for stride, is_aslant, is_end, onward in rays.values():
                ahead = square + stride
                if self.is_open_corner(square, ahead) if is_aslant else ahead in near:
                    if is_end:
                        yield ahead
                    if onward and ahead not in solid:
                        pending.append((ahead, onward))


class Routes(NamedTuple):
    """The squares that can be walked to, in the order found, with a shortest way to each."""

    steps: dict[int, int]
    before: dict[int, int]

    def to(self, square: int) -> list[int]:
        """Without the square that it starts from."""
        route = []
        while square in self.before:
            route.append(square)
            square = self.before[square]
        return route[::-1]


def spread(
    joined: Sequence[Sequence[int]],
    ground: Sequence[int],
    origins: Iterable[int],
    limit: int | None = None,
    past_halts: bool = False,
) -> Routes:
    """Walk out from `origins`. With `past_halts`, a halt is passed where there is no other way."""
    steps, before = dict.fromkeys(origins, 0), {}
    frontier, ahead = list(steps), bytearray(ground)  # in which each square is closed once it is reached
    for square in frontier:
        ahead[square] = CLOSED
    while frontier:
        halts: list[int] = []
        for square in frontier:
            if (taken := steps[square]) != limit:
                for near in joined[square]:
                    if footing := ahead[near]:
                        ahead[near] = CLOSED
                        steps[near] = taken + 1
                        before[near] = square
                        (frontier if footing == OPEN else halts).append(near)
        frontier = halts if past_halts else []
    return Routes(steps, before)


@cache
def _line(across: int, down: int) -> tuple[Step, ...]:
    """The steps from square to square along a line. It steps aslant only through the very corner."""
    wide, high = abs(across), abs(down)
    steps: list[Step] = []
    x = y = 0
    while x < wide or y < high:
        # Which the line meets first: the next column's edge, or the next row's.
        lead = (2 * x + 1) * high - (2 * y + 1) * wide
        x, y = x + (lead <= 0), y + (lead >= 0)
        steps.append((across // wide if lead <= 0 else 0, down // high if lead >= 0 else 0))
    return tuple(steps)


@cache
def _rays(columns: int, rows: int) -> _Rays:
    root: _Rays = {}
    for across, down in product(range(1 - columns, columns), range(1 - rows, rows)):
        rays, steps = root, _line(across, down)
        for count, step in enumerate(steps, 1):
            if step not in rays:
                rays[step] = (step[0] + step[1] * columns, all(step), False, {})
            stride, is_aslant, _, onward = rays[step]
            if count == len(steps):
                rays[step] = (stride, is_aslant, True, onward)
            rays = onward
    return root
