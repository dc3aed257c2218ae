"""The landmark of every space."""

from collections.abc import Callable
from random import Random

from art.horrified.scenery import hallowed, outskirts, streets, waterside

LANDMARKS: dict[str, Callable[[Random], str]] = {
    "Abbey": hallowed.abbey,
    "Barn": outskirts.barn,
    "Camp": outskirts.camp,
    "Cave": outskirts.cave,
    "Church": hallowed.church,
    "Crypt": hallowed.crypt,
    "Docks": waterside.docks,
    "Dungeon": outskirts.dungeon,
    "East Bridge": waterside.east_bridge,
    "Fountain": streets.fountain,
    "Graveyard": hallowed.graveyard,
    "Hospital": streets.hospital,
    "Inn": streets.inn,
    "Institute": streets.institute,
    "Laboratory": outskirts.laboratory,
    "Lagoon": waterside.lagoon,
    "Lamp": streets.lamp,
    "Mansion": streets.mansion,
    "Museum": streets.museum,
    "Precinct": streets.precinct,
    "River": waterside.river,
    "Shop": streets.shop,
    "Theatre": streets.theatre,
    "Tower": outskirts.lightning_tower,
    "Waterfront": waterside.waterfront,
    "West Bridge": waterside.west_bridge,
}


def place(name: str) -> str:
    """About 150 wide and up to 100 tall, with its origin at the middle of its ground line."""
    return LANDMARKS[name](Random(name))
