"""How many actions it takes a hero to get somewhere."""

from functools import cache

from tabletop.games.horrified.content import Content, SpaceId
from tabletop.games.horrified.state import Hero, State
from tabletop.rules.graph import Graph

Distances = dict[SpaceId, dict[SpaceId, int]]

OUT_OF_REACH = 12  # a monster in the water, which comes ashore in its own time


@cache
def distances(paths: Graph[SpaceId]) -> Distances:
    spaces = paths.neighbours
    return {start: {end: paths.distance(start, end) for end in spaces} for start in spaces}


def whereabouts(content: Content, hero: Hero) -> SpaceId:
    """Where the hero is, or will be on recovering."""
    return hero.space or content.hospital


class Travel:
    def __init__(self, content: Content, state: State, hero: Hero) -> None:
        self.start = whereabouts(content, hero)
        self._paths = content.lit_paths
        self.on_foot = distances(content.lit_paths)
        self._landings = [space for space in _landings(content, state, hero) if space in self.on_foot]
        self._rows: Distances = {}

    def steps_from(self, start: SpaceId) -> dict[SpaceId, int]:
        """To each land space, with a jump where that is quicker."""
        if not self._landings:
            return self.on_foot[start]
        if start not in self._rows:
            row = self.on_foot[start]
            if len(self._landings) == len(row):
                row = {end: min(steps, 1) for end, steps in row.items()}
            else:
                for landing in self._landings:
                    onward = self.on_foot[landing]
                    row = {
                        end: steps if steps <= onward[end] else onward[end] + 1 for end, steps in row.items()
                    }
            self._rows[start] = row
        return self._rows[start]

    def next_step(self, start: SpaceId, end: SpaceId) -> SpaceId:
        return min(self._paths.neighbours[start], key=self.on_foot[end].__getitem__)

    def steps_to(self, end: SpaceId) -> int:
        return self.steps_from(self.start).get(end, OUT_OF_REACH)


def _landings(content: Content, state: State, hero: Hero) -> list[SpaceId]:
    match content.badges[hero.name].ability:
        case "jump-anywhere":
            return list(content.lit_paths.neighbours)
        case "jump-to-hero":
            return [other.space for other in state.heroes if other.space and other is not hero]
        case "jump-to-monster":
            return list(state.monsters.values())
        case _:
            return []
