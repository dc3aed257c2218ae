"""A hero's way across the floor as a series of moves, which ends early if anything happens on it."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from tabletop.games.heroquest import vocabulary as verbs
from tabletop.games.heroquest.content import GRID, Content
from tabletop.games.heroquest.reach import JUMP_STEPS, Reach, steps_left
from tabletop.games.heroquest.state import Adventure, Hero
from tabletop.rules.match import Match
from tabletop.rules.moves import Move
from tabletop.tables.intents import Intent, Words


class Walker(Reach):
    def __init__(self, content: Content, view: Adventure, hero: Hero) -> None:
        super().__init__(content, view, hero, steps_left(view))

    def dragged(self, passed: Sequence[int]) -> list[int]:
        """The way that the pointer drew, cut short where it doubled back and mended where it strayed."""
        way = [self.hero.square]
        for square in passed:
            if square in way:
                del way[way.index(square) + 1 :]
            elif self.is_step(way[-1], square) and self.is_safe(square) and len(way) <= self.steps:
                way.append(square)
            elif square in self.routes.steps and self.is_safe(square):
                way = [self.hero.square, *self.routes.to(square)]
        return way[1:]

    def intent(self, way: Sequence[int], label: Words, deed: Move | None = None, aim: str = "") -> Intent:
        """Walk, and then do the deed. `aim` is the figure to draw a line of sight to."""
        first, *rest = [*self._legs(way), *([deed] if deed else [])]
        route = (*map(GRID.name, way), *([aim] if aim else []))
        then = partial(self._go_on, first, rest, _surprises(self.state, self.hero.name)) if rest else None
        return Intent(first, label, then, route, is_wary=True)

    def _legs(self, way: Sequence[int]) -> Iterator[Move]:
        """A move takes the shortest route, so each goes as far as the way agrees with that."""
        hero, here, left = self.hero, self.hero.square, list(way)
        while left:
            if len(left) > 1 and self.state.dungeon.trap_at(left[0]):
                verb, length = verbs.JUMP, JUMP_STEPS
            else:
                routes = self.routes if here == hero.square else self.routes_from(here, len(left))
                stops = [n for n, each in enumerate(left, 1) if n == len(left) or self.is_free(each)]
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
