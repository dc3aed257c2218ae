"""Where figures can go, going only by what is laid out."""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import lru_cache, partial

from tabletop.games.heroquest.content import GRID, Board, Content
from tabletop.games.heroquest.quests.quest import Door
from tabletop.games.heroquest.sight import walls, walls_with
from tabletop.games.heroquest.state import (
    FURNISHED,
    OFF_BOARD,
    ROCK,
    RUBBLE,
    SEEN,
    Adventure,
    Figure,
    Hero,
    Monster,
)
from tabletop.rules.grid import CLOSED, HALT, OPEN, Edge, Routes, Walls, spread

_IN_THE_WAY = RUBBLE | FURNISHED
_FLOOR = bytes(OPEN if marks & (SEEN | ROCK | _IN_THE_WAY) == SEEN else CLOSED for marks in range(256))
_FLOOR_AND_ROCK = bytes(CLOSED if marks & _IN_THE_WAY else OPEN for marks in range(256))


def floor(state: Adventure, blocked_by: Iterable[Figure] = ()) -> bytearray:
    """The ground for `spread`: what is laid out, and not blocked."""
    return _closed_under(state.dungeon.marks.translate(_FLOOR), blocked_by)


def _closed_under(ground: bytearray, figures: Iterable[Figure]) -> bytearray:
    for figure in figures:
        ground[figure.square] = CLOSED
    return ground


def _with_traps(state: Adventure, ground: bytearray) -> bytearray:
    for trap in state.dungeon.traps:
        if trap.kind != "furniture" and ground[trap.square]:
            ground[trap.square] = HALT
    return ground


def hero_ground(state: Adventure, hero: Hero) -> bytearray:
    """HQ-13. A known trap is a halt."""
    ground = state.dungeon.marks.translate(_FLOOR_AND_ROCK if "through-rock" in hero.effects else _FLOOR)
    return _with_traps(state, _closed_under(ground, () if "mist" in hero.effects else state.dungeon.monsters))


def hero_ways(content: Content, state: Adventure, hero: Hero) -> Sequence[tuple[int, ...]]:
    """For each square, those that this hero could step to from it."""
    return GRID.sides if "through-rock" in hero.effects else walls(content, state).joined


def hero_routes(content: Content, state: Adventure, hero: Hero, steps: int) -> Routes:
    """They include squares that can only be passed through: see `taken`."""
    return spread(hero_ways(content, state, hero), hero_ground(state, hero), [hero.square], steps)


def known_routes(
    content: Content, state: Adventure, origins: Iterable[int], through_monsters: bool = False
) -> Routes:
    """Over the whole known dungeon, crossing a known trap only where there is no other way."""
    ground = _with_traps(state, floor(state, () if through_monsters else state.dungeon.monsters))
    return spread(walls(content, state).joined, ground, origins, past_halts=True)


def monster_routes(content: Content, state: Adventure, mover: Monster | Hero, steps: int | None) -> Routes:
    return monster_router(content, state)(mover.square, steps)


def monster_router(content: Content, state: Adventure) -> Callable[[int, int | None], Routes]:
    """Gives the routes from a square, within so many steps (HQ-67, HQ-G03, HQ-G13).

    A commanded hero moves in the same way.
    """
    return partial(_routes_over, walls(content, state), bytes(floor(state, state.party)))


@lru_cache(128)
def _routes_over(known: Walls, ground: bytes, origin: int, steps: int | None) -> Routes:
    """Monsters do not block each other, so their routes last for all of Zargon's turn."""
    return spread(known.joined, ground, [origin], steps)


def taken(state: Adventure, mover: Figure | None = None) -> set[int]:
    """Where a move cannot end (HQ-14). Heroes on their own turn may share the way out (HQ-G05)."""
    shared = state.dungeon.exits if isinstance(mover, Hero) and state.phase == "heroes" else ()
    squares = set()
    for monster in state.dungeon.monsters:
        if monster is not mover:
            squares.add(monster.square)
    for friend in state.party:
        if friend is not mover and friend.square not in shared:
            squares.add(friend.square)
    return squares


def nearest_free(content: Content, state: Adventure, origin: int) -> list[int]:
    """The empty squares with no known trap that are fewest steps away, or failing those, past walls."""
    ground, occupied = floor(state), taken(state)

    def is_free(square: int) -> bool:
        return bool(ground[square]) and square not in occupied and not state.dungeon.trap_at(square)

    steps = spread(walls(content, state).joined, ground, [origin]).steps
    distances = {square: count for square, count in steps.items() if is_free(square)} or {
        square: GRID.distance(origin, square) for square in GRID.squares if is_free(square)
    }
    least = min(distances.values(), default=0)
    return sorted(square for square, distance in distances.items() if distance == least)


def cut_off(content: Content, state: Adventure) -> list[Hero]:
    """HQ-G08: those with no known way out or back to the start, even through doors still shut."""
    dungeon = state.dungeon
    goals = tuple(dungeon.exits or dungeon.starts)
    homeward = _joined_to(
        goals, content.board, tuple(dungeon.doors), tuple(dungeon.walls), bytes(floor(state))
    )
    return [hero for hero in state.heroes if hero.square not in homeward and hero.square != OFF_BOARD]


@lru_cache(64)
def _joined_to(
    goals: tuple[int, ...], board: Board, doors: tuple[Door, ...], blind: tuple[Edge, ...], ground: bytes
) -> Collection[int]:
    opened = [Door(door.squares, open=True) for door in doors]
    return spread(walls_with(board, [*opened, *map(Door, blind)], frozenset()).joined, ground, goals).steps
