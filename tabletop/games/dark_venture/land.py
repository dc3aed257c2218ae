"""The map: a square grid that grows, and the isle that lies apart from it."""

from collections.abc import Container, Iterable
from functools import lru_cache

from tabletop.games.dark_venture.content import WATERSIDE, Content
from tabletop.games.dark_venture.names import subject
from tabletop.games.dark_venture.state import Cell, Venture, World
from tabletop.games.dark_venture.story.content import CROSSROADS
from tabletop.rules.events import Event


@lru_cache(256)
def cell_name(cell: Cell) -> str:
    return f"{cell[0]},{cell[1]}"


@lru_cache(256)
def around(cell: Cell) -> tuple[Cell, ...]:
    x, y = cell
    return (x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)


def neighbours(state: World, place: str) -> list[str]:
    if place not in state.map:
        return [other for other in state.isle if other != place]
    near = around(state.map[place])
    return [other for other, cell in state.map.items() if cell in near]


def distances(state: World, starts: Iterable[str]) -> dict[str, int]:
    """Steps on foot from the nearest of `starts`, taking no account of the bridge."""
    steps = dict.fromkeys(starts, 0)
    frontier = list(steps)
    for place in frontier:
        for other in neighbours(state, place):
            if other not in steps:
                steps[other] = steps[place] + 1
                frontier.append(other)
    return steps


def free_cells(state: World, beside: Iterable[str], pair: bool = False) -> list[Cell]:
    """The empty cells next to any of these places. For a `pair`, only those with another next to them."""
    taken = set(state.map.values())
    near = {cell: None for place in beside if place in state.map for cell in around(state.map[place])}
    return [cell for cell in near if cell not in taken and not (pair and taken.issuperset(around(cell)))]


def cells_for(content: Content, state: World, seat: int, location: str) -> list[Cell]:
    """Where a player may lay a location of the main map (DV-G08, DV-G29, DV-X03)."""
    pair = bool(content.locations[location].partner)
    own = [figure.at for figure in state.party(seat)]
    return free_cells(state, own, pair) or free_cells(state, state.map, pair)


def harbours(content: Content, state: World, place: str) -> list[str]:
    """Where the boat goes from here (DV-G09)."""
    if not state.isle:
        return []
    shore = [each for each in state.map if each == CROSSROADS or content.is_a(each, WATERSIDE)]
    return shore if place in state.isle else list(state.isle) if place in shore else []


def fares(content: Content, state: World, start: str, closed: Container[tuple[str, str]]) -> dict[str, int]:
    """The AP that it takes to reach each location, on foot and by boat. `closed` paths are from and to."""
    costs, frontier = {start: 0}, [start]
    for place in frontier:
        legs = dict.fromkeys(harbours(content, state, place), content.numbers.boat_fare)
        legs |= {other: 1 for other in neighbours(state, place) if (place, other) not in closed}
        for other, cost in legs.items():
            if other not in costs or costs[place] + cost < costs[other]:
                costs[other] = costs[place] + cost
                frontier.append(other)
    return costs


def lay(play: Venture, place: str, cell: Cell | None, rule: str) -> None:
    """With no cell, it is part of the isle."""
    who = subject(play.content, place)
    if cell is None:
        play.state.isle.append(place)
        play.tell(Event("laid", rule, f"{who} rises from the sea.", place))
    else:
        play.state.map[place] = cell
        play.tell(Event("laid", rule, f"{who} joins the map.", place, cell_name(cell)))
