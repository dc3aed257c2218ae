"""Walls, lines of sight and areas, going only by what is laid out."""

from collections.abc import Collection, Iterable
from functools import lru_cache

from tabletop.games.heroquest.content import CORRIDOR, GRID, Board, Content
from tabletop.games.heroquest.quests.quest import Door
from tabletop.games.heroquest.state import ROCK, RUBBLE, SEEN, Adventure, Figure, Monster
from tabletop.rules.grid import Edge, Walls

_LAYOUTS_KEPT = 256
_IS_SOLID = bytes(bool(marks & (ROCK | RUBBLE)) for marks in range(256))


def walls(content: Content, state: Adventure) -> Walls:
    dungeon = state.dungeon
    solid = bytes(dungeon.marks).translate(_IS_SOLID)
    return _known_walls(content.board, tuple(dungeon.doors), tuple(dungeon.walls), solid)


@lru_cache(_LAYOUTS_KEPT)
def _known_walls(board: Board, doors: tuple[Door, ...], blind: tuple[Edge, ...], solid: bytes) -> Walls:
    filled = frozenset(square for square, is_solid in enumerate(solid) if is_solid)
    return walls_with(board, [*doors, *map(Door, blind)], filled)


def walls_with(board: Board, doors: Collection[Door], solid: frozenset[int]) -> Walls:
    """A shut door in a wall changes nothing, so many layouts share their sights."""
    opened = frozenset(door.squares for door in doors if door.open)
    shut = frozenset(door.squares for door in doors if not door.open and is_in_no_wall(board, door))
    return _altered(board, opened, shut - opened, solid)


@lru_cache(_LAYOUTS_KEPT)
def _altered(board: Board, opened: frozenset[Edge], shut: frozenset[Edge], solid: frozenset[int]) -> Walls:
    return board.walls.altered(opened, shut, solid)


def is_in_no_wall(board: Board, door: Door) -> bool:
    one, other = door.squares
    return board.room_of[one] == board.room_of[other]


def is_adjacent(content: Content, state: Adventure, one: int, other: int) -> bool:
    return other in GRID.sides[one] and other in walls(content, state).joined[one]


def has_line(content: Content, state: Adventure, start: int, end: int) -> bool:
    """For aiming, which figures block too (HQ-21 to HQ-23, HQ-G02)."""
    return end in walls(content, state).in_sight(start) and not blockers(state, start, end)


def blockers(state: Adventure, start: int, end: int) -> list[Figure]:
    between = GRID.crossed(start, end)[:-1] if state.house.wide_figures else GRID.centres_between(start, end)
    return [figure for figure in state.figures if figure.square in between] if between else []


def monsters_in_sight(content: Content, state: Adventure, square: int) -> list[Monster]:
    """Even those behind other figures."""
    if not state.dungeon.monsters:
        return []
    sight = walls(content, state).in_sight(square)
    return [monster for monster in state.dungeon.monsters if monster.square in sight]


def area(content: Content, state: Adventure, square: int) -> Collection[int]:
    """Its room, or the corridor squares in sight of it."""
    room_of, marks = content.board.room_of, state.dungeon.marks
    if room_of[square] != CORRIDOR:
        return content.board.rooms[room_of[square]]
    sight = walls(content, state).in_sight(square)
    return sorted([each for each in sight if room_of[each] == CORRIDOR and marks[each] & SEEN])


def in_area(content: Content, state: Adventure, square: int) -> list[Figure]:
    squares = area(content, state, square)
    return [figure for figure in state.figures if figure.square in squares]


def is_marked(state: Adventure, squares: Iterable[int], mark: int) -> bool:
    """Whether every one of them is."""
    marks = state.dungeon.marks
    return all(map(mark.__and__, map(marks.__getitem__, squares)))
