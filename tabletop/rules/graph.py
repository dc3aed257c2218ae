"""A board of spaces joined by paths."""

from collections.abc import Collection, Mapping, Sequence
from typing import Generic, TypeVar

N = TypeVar("N")


class Graph(Generic[N]):
    def __init__(self, neighbours: Mapping[N, Sequence[N]]) -> None:
        self.neighbours = {space: tuple(near) for space, near in neighbours.items()}
        self._distances = {
            start: {end: len(route) for end, route in self.reach(start, len(neighbours)).items()}
            for start in neighbours
        }
        self._routes: dict[tuple[N, N, int], list[tuple[N, ...]]] = {}

    def __contains__(self, space: object) -> bool:
        return space in self.neighbours

    def is_connected(self) -> bool:
        return all(len(row) == len(self.neighbours) for row in self._distances.values())

    def distance(self, start: N, end: N) -> int:
        return self._distances[start][end]

    def distances(self, start: N) -> Mapping[N, int]:
        return self._distances[start]

    def closest(self, start: N, goals: Collection[N]) -> list[N]:
        distances = self._distances[start]
        least = min(map(distances.__getitem__, goals), default=0)
        return [goal for goal in dict.fromkeys(goals) if distances[goal] == least]

    def reach(self, start: N, steps: int, halts: Collection[N] = ()) -> dict[N, tuple[N, ...]]:
        """A shortest route to each space within `steps`. A route may end in a halt, but not pass it."""
        routes: dict[N, tuple[N, ...]] = {start: ()}
        frontier = [start]
        for space in frontier:
            route = routes[space]
            if len(route) < steps and not (route and space in halts):
                for near in self.neighbours[space]:
                    if near not in routes:
                        routes[near] = (*route, near)
                        frontier.append(near)
        return routes

    def toward(
        self, start: N, goals: Collection[N], steps: int, halts: Collection[N] = ()
    ) -> dict[N, tuple[N, ...]]:
        """Where a walk of `steps` along any shortest path to any of `goals` may end, with a route."""
        ends: dict[N, tuple[N, ...]] = {}

        for goal in goals:
            for route in self._shortest(start, goal, steps):
                for taken, space in enumerate(route, 1):
                    if space in halts:
                        route = route[:taken]
                        break
                ends.setdefault(route[-1] if route else start, route)
        return ends

    def _shortest(self, start: N, goal: N, steps: int) -> list[tuple[N, ...]]:
        """The first `steps` of every shortest path."""
        if start == goal or not steps:
            return [()]
        if (routes := self._routes.get((start, goal, steps))) is None:
            left = self.distance(start, goal)
            routes = self._routes[start, goal, steps] = [
                (near, *rest)
                for near in self.neighbours[start]
                if self.distance(near, goal) < left
                for rest in self._shortest(near, goal, steps - 1)
            ]
        return routes
