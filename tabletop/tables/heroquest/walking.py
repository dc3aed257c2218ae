"""A hero's way across the floor as a series of moves, which ends early if anything happens on it."""

from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from typing import Any

from tabletop.games.heroquest import paths
from tabletop.games.heroquest import vocabulary as verbs
from tabletop.games.heroquest.content import GRID, Content
from tabletop.games.heroquest.moving import JUMP_STEPS
from tabletop.games.heroquest.state import Adventure, Hero
from tabletop.rules.grid import OPEN, Routes, spread
from tabletop.rules.match import Match
from tabletop.rules.moves import Move
from tabletop.tables.intents import Intent


def steps_left(view: Adventure) -> int:
    turn = view.turn
    return turn.steps if turn and turn.roll is not None and not turn.move_is_over else 0


class Walker:
    """The ways open to a hero. A way is its squares, without the one it starts from."""

    def __init__(self, content: Content, view: Adventure, hero: Hero, steps: int | None = None) -> None:
        self.content, self.view, self.hero = content, view, hero
        self.steps = steps_left(view) if steps is None else steps
        self._ground = paths.hero_ground(view, hero)
        self._joined = paths.hero_ways(content, view, hero)
        self._taken = paths.taken(view, hero)

    @cached_property
    def routes(self) -> Routes:
        return self._from(self.hero.square, self.steps)

    @cached_property
    def reach(self) -> list[int]:
        """Where the hero can safely stop, nearest first, beginning with where the hero stands."""
        return [each for each in self.routes.steps if each == self.hero.square or self._is_free(each)]

    @cached_property
    def jumps(self) -> dict[int, list[int]]:
        """The shortest way to each square that lies beyond a trap."""
        ways: dict[int, list[int]] = {}
        for start in self.reach:
            left = self.steps - self.routes.steps[start] - JUMP_STEPS
            for over in self._joined[start] if left >= 0 else ():
                beyond = GRID.beside(over, GRID.offset(start, over))
                if self.view.dungeon.trap_at(over) and beyond in self._joined[over] and self._is_free(beyond):
                    onward = self._from(beyond, left)
                    for end in filter(self._is_free, onward.steps):
                        way = [*self.routes.to(start), over, beyond, *onward.to(end)]
                        ways[end] = min(ways.get(end, way), way, key=len)
        return ways

    def dragged(self, passed: Sequence[int]) -> list[int]:
        """The way that the pointer drew, cut short where it doubled back and mended where it strayed."""
        way = [self.hero.square]
        for square in passed:
            if square in way:
                del way[way.index(square) + 1 :]
            elif square in self._joined[way[-1]] and self._ground[square] == OPEN and len(way) <= self.steps:
                way.append(square)
            elif square in self.routes.steps and self._ground[square] == OPEN:
                way = [self.hero.square, *self.routes.to(square)]
        return way[1:]

    def intent(self, way: Sequence[int], label: str, deed: Move | None = None, aim: str = "") -> Intent:
        """Walk, and then do the deed. `aim` is the figure to draw a line of sight to."""
        first, *rest = [*self._legs(way), *([deed] if deed else [])]
        route = (*map(GRID.name, way), *([aim] if aim else []))
        then = partial(self._go_on, first, rest, _surprises(self.view, self.hero.name)) if rest else None
        return Intent(first, label, then, route, is_wary=True)

    def _from(self, square: int, steps: int) -> Routes:
        return spread(self._joined, self._ground, [square], steps)

    def _is_free(self, square: int) -> bool:
        return self._ground[square] == OPEN and square not in self._taken

    def _legs(self, way: Sequence[int]) -> Iterator[Move]:
        """A move takes the shortest route, so each goes as far as the way agrees with that."""
        hero, here, left = self.hero, self.hero.square, list(way)
        while left:
            if len(left) > 1 and self.view.dungeon.trap_at(left[0]):
                verb, length = verbs.JUMP, JUMP_STEPS
            else:
                routes = self.routes if here == hero.square else self._from(here, len(left))
                stops = [n for n, each in enumerate(left, 1) if n == len(left) or self._is_free(each)]
                agreeing = [count for count in stops if routes.to(left[count - 1]) == left[:count]]
                verb, length = verbs.MOVE, agreeing[-1] if agreeing else stops[0]
            here, left = left[length - 1], left[length:]
            yield Move(hero.seat, verb, hero.name, GRID.names[here])

    def _go_on(self, made: Move, rest: Sequence[Move], before: object, match: Match[Any]) -> Iterator[Move]:
        for move in rest:
            view = match.view(None)
            hero = view.hero(self.hero.name)
            is_there = hero is not None and GRID.square(made.target) == hero.square
            if not is_there or _surprises(view, self.hero.name) != before or match.refusal(move):
                return
            yield (made := move)


def _surprises(view: Adventure, name: str) -> object:
    """What changes when something happens that a player would stop for."""
    dungeon, hero = view.dungeon, view.hero(name)
    sprung = [(trap.square, trap.sprung) for trap in dungeon.traps]
    return len(dungeon.named), len(dungeon.notes), sprung, dungeon.captive is None, hero and hero.body
