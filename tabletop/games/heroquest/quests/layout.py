"""The shape of a dungeon, with every secret known: what is rock, and where a hero could walk."""

from collections.abc import Collection, Iterable, Sequence

from tabletop.games.heroquest.content import CORRIDOR, GRID, Board, FurnitureKind
from tabletop.games.heroquest.quests.drawing import STEPS
from tabletop.games.heroquest.quests.quest import Door, Furniture, Side
from tabletop.rules.grid import CLOSED, OPEN, spread

OPPOSITE: dict[Side, Side] = {"north": "south", "east": "west", "south": "north", "west": "east"}


def unused(board: Board, floor: Collection[int]) -> tuple[list[int], list[int]]:
    """The rock and the rubble around a floor. A corridor that stops short ends in rubble, to be seen."""
    rock: list[int] = []
    rubble: list[int] = []
    for square, room in enumerate(board.room_of):
        if square not in floor:
            sides = GRID.sides[square]
            is_end = room == CORRIDOR and any(each in floor and board.room_of[each] == room for each in sides)
            (rubble if is_end else rock).append(square)
    return rock, rubble


def distances(
    board: Board, doors: Iterable[Door], barred: Collection[int], starts: Iterable[int]
) -> dict[int, int]:
    """The steps to every square that can be walked to, once the doors are found and opened."""
    joined = board.walls.altered([door.squares for door in doors], (), ()).joined
    return spread(joined, [CLOSED if square in barred else OPEN for square in GRID.squares], starts).steps


def in_order(square: int, other: int) -> tuple[int, int]:
    return (square, other) if square < other else (other, square)


def block(board: Board, corner: int, width: int, height: int) -> tuple[int, ...]:
    """A rectangle's squares from its top left, or none if it does not lie in one room or in corridor."""
    row, column = divmod(corner, GRID.columns)
    if column + width > GRID.columns or row + height > GRID.rows:
        return ()
    squares = tuple(
        corner + down * GRID.columns + across for down in range(height) for across in range(width)
    )
    return squares if all(board.room_of[each] == board.room_of[corner] for each in squares) else ()


def facings(kind: FurnitureKind, squares: Sequence[int]) -> tuple[Side, ...]:
    """The ways that a piece of furniture can face, as it lies."""
    if kind.width == kind.height:
        return ("south", "east", "west", "north")
    width = GRID.offset(squares[0], squares[-1])[0] + 1
    return ("south", "north") if width == kind.width else ("east", "west")


def furnish(board: Board, kind: FurnitureKind, squares: tuple[int, ...]) -> Furniture:
    """With its back to a wall, if it stands against one."""

    def is_walled(side: Side) -> bool:
        others = (GRID.beside(square, STEPS[side]) for square in squares)
        return any(each is None or board.room_of[each] != board.room_of[squares[0]] for each in others)

    ways = facings(kind, squares)
    return Furniture(kind.name, squares, next((way for way in ways if is_walled(OPPOSITE[way])), ways[0]))
