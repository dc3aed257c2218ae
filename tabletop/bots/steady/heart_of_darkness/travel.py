"""The quickest ways about the island. None leads through the Heart, which plans treat as a stop."""

from functools import cache

from tabletop.rules.graph import Graph

Routes = dict[str, dict[str, tuple[str, ...]]]


@cache
def routes(paths: Graph[str], heart: str, tunnels: tuple[str, ...], entrances: tuple[str, ...]) -> Routes:
    """From each location to each, where `entrances` are the tunnels that can be used."""
    exits = tuple(tunnel for tunnel in tunnels if tunnel in paths)
    ways = Graph({at: near + exits if at in entrances else near for at, near in paths.neighbours.items()})
    return {start: ways.reach(start, len(ways.neighbours), [heart]) for start in ways.neighbours}
