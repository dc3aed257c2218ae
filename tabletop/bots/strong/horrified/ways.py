"""How many actions it takes a hero to get to each space, in the terms of the `layout`."""

from collections.abc import Iterable
from functools import lru_cache

from tabletop.bots.strong.horrified.layout import FAR, NEAR
from tabletop.games.horrified.content import SpaceId
from tabletop.rules.graph import Graph


class Way:
    def __init__(
        self, paths: Graph[SpaceId], start: SpaceId, is_on_board: bool, ability: str, *landings: SpaceId
    ) -> None:
        self.start, self.is_on_board, self._collects = start, is_on_board, ability == "collect"
        most = 1 if ability == "jump-anywhere" else FAR
        self.steps = {end: min(steps, most) for end, steps in paths.distances(start).items()}
        for landing in filter(paths.__contains__, landings):
            onward = paths.distances(landing)
            self.steps = {end: min(steps, onward[end] + 1) for end, steps in self.steps.items()}
        self._nearness = {end: NEAR - steps for end, steps in self.steps.items() if steps < NEAR}

    def nearness(self, spaces: Iterable[SpaceId]) -> int:
        """To the nearest of them."""
        return max([0, *filter(None, map(self._nearness.get, spaces))])

    def to_collect(self, space: SpaceId) -> int:
        return self.steps[space] - (self._collects and space != self.start)


way_from = lru_cache(maxsize=1024)(Way)
