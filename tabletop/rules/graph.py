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

    def __contains__(self, space: object) -> bool:
        return space in self.neighbours

    def is_connected(self) -> bool:
        return all(len(row) == len(self.neighbours) for row in self._distances.values())

    def distance(self, start: N, end: N) -> int:
        return self._distances[start][end]

    def closest(self, start: N, goals: Collection[N]) -> list[N]:
        distances = self._distances[start]
        least = min((distances[goal] for goal in goals), default=0)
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

        def follow(space: N, route: tuple[N, ...], goal: N) -> None:
            if space == goal or len(route) == steps or (route and space in halts):
                ends.setdefault(space, route)
                return
            for near in self.neighbours[space]:
                if self.distance(near, goal) < self.distance(space, goal):
                    follow(near, (*route, near), goal)

        for goal in goals:
            follow(start, (), goal)
        return ends
