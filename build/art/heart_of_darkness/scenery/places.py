"""The landmark of every location."""

from collections.abc import Callable
from random import Random

from art.heart_of_darkness.scenery import coast, heart, inland, shores

LANDMARKS: dict[str, Callable[[Random], str]] = {
    "Causeway": shores.causeway,
    "Cave": inland.cave,
    "Cliffs": coast.cliffs,
    "Dead Forest": inland.dead_forest,
    "Drowned Chapel": shores.drowned_chapel,
    "East Tunnel": inland.tunnel,
    "Eastern Gate": heart.threshold,
    "Graveyard": inland.graveyard,
    "Harbor": coast.harbor,
    "Heart": heart.heart,
    "Lighthouse": coast.lighthouse,
    "North Tunnel": inland.tunnel,
    "Northern Gate": heart.threshold,
    "Old Military Complex": inland.old_military_complex,
    "Old Well": inland.old_well,
    "Ritual Cabin": inland.ritual_cabin,
    "Ruins": inland.ruins,
    "Salt Marsh": shores.salt_marsh,
    "Sea Cave": shores.sea_cave,
    "Stranded Ship": coast.stranded_ship,
    "Swamp": inland.swamp,
    "Tide Pools": shores.tide_pools,
    "Village": inland.village,
    "West Tunnel": inland.tunnel,
    "Western Gate": heart.threshold,
    "Whaling Station": shores.whaling_station,
    "Wreckers' Point": shores.wreckers_point,
}


def place(name: str) -> str:
    """About 140 wide and up to 90 tall, with its origin at the middle of its ground line."""
    return LANDMARKS[name](Random(name))
