"""How far a figure can get in one turn, by walking and by jumping. Everything here works on a view."""

from functools import cached_property

from tabletop.games.heroquest import paths
from tabletop.games.heroquest.content import GRID, Content
from tabletop.games.heroquest.sight import walls
from tabletop.games.heroquest.state import Adventure, Hero, Monster, Trap
from tabletop.rules.grid import OPEN, Routes, spread
from tabletop.rules.moves import Refusal

JUMP_STEPS = 2


def steps_left(state: Adventure) -> int:
    """Of the hero whose turn it is."""
    turn = state.turn
    return turn.steps if turn and turn.roll is not None and not turn.move_is_over else 0


def pawn_steps(state: Adventure, pawn: Monster | Hero) -> int:
    """HQ-51. A commanded hero has rolled for its move."""
    if isinstance(pawn, Monster):
        return pawn.move
    return state.horde.rolls.get(pawn.name, 0) if state.horde else 0


def pawn_routes(content: Content, state: Adventure, pawn: Monster | Hero) -> Routes:
    return paths.monster_routes(content, state, pawn, pawn_steps(state, pawn))


def leaps(content: Content, state: Adventure, start: int) -> dict[int, Trap]:
    """HQ-38: each known trap beside this square, by the square straight beyond it."""
    found = {}
    for trap in state.dungeon.traps:
        if trap.kind != "furniture" and trap.square in GRID.sides[start]:
            joined, beyond = walls(content, state).joined, 2 * trap.square - start
            if trap.square in joined[start] and beyond in joined[trap.square]:
                found[beyond] = trap
    return found


def check_leap(state: Adventure, hero: Hero, trap: Trap, beyond: int, steps: int) -> Refusal | None:
    if steps < JUMP_STEPS:
        return Refusal("HQ-38", f"A jump takes {JUMP_STEPS} movement.")
    if beyond in paths.taken(state, hero) or not paths.floor(state)[beyond]:
        return Refusal("HQ-G10", "A jump needs a free square to land on.")
    if not paths.floor(state, () if trap.sprung else state.dungeon.monsters)[trap.square]:
        return Refusal("HQ-13", "Something stands in the way of the jump.")
    return None


class Reach:
    """The ways open to a hero with so many steps. A way is its squares, without the one it starts from."""

    def __init__(self, content: Content, state: Adventure, hero: Hero, steps: int) -> None:
        self.content, self.state, self.hero, self.steps = content, state, hero, steps
        self._ground = paths.hero_ground(state, hero)
        self._joined = paths.hero_ways(content, state, hero)
        self._taken = paths.taken(state, hero)

    @cached_property
    def routes(self) -> Routes:
        return self.routes_from(self.hero.square, self.steps)

    @cached_property
    def stops(self) -> list[int]:
        """Where a walk can safely end, nearest first, beginning with where the hero stands."""
        return [each for each in self.routes.steps if each == self.hero.square or self.is_free(each)]

    @cached_property
    def jumps(self) -> dict[int, list[int]]:
        """The shortest way to each square that lies beyond a trap."""
        ways: dict[int, list[int]] = {}
        for start in self.stops if self.state.dungeon.traps else ():
            left = self.steps - self.routes.steps[start]
            for beyond, trap in leaps(self.content, self.state, start).items():
                if self.is_safe(beyond) and not check_leap(self.state, self.hero, trap, beyond, left):
                    onward = self.routes_from(beyond, left - JUMP_STEPS)
                    for end in filter(self.is_free, onward.steps):
                        way = [*self.routes.to(start), trap.square, beyond, *onward.to(end)]
                        ways[end] = min(ways.get(end, way), way, key=len)
        return ways

    def routes_from(self, square: int, steps: int) -> Routes:
        return spread(self._joined, self._ground, [square], steps)

    def is_step(self, start: int, end: int) -> bool:
        return end in self._joined[start]

    def is_safe(self, square: int) -> bool:
        """To pass through."""
        return self._ground[square] == OPEN

    def is_free(self, square: int) -> bool:
        """To stop on."""
        return self._ground[square] == OPEN and square not in self._taken
