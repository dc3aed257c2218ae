"""The board's layers, from the sea to the landmarks."""

from collections.abc import Iterator

from art.heart_of_darkness.board.coastline import islet, mainland, sandbanks
from art.heart_of_darkness.board.land import flats, growth, land
from art.heart_of_darkness.board.layout import SETBACK, Island, read_island
from art.heart_of_darkness.board.sea import compass_rose, kraken, serpent, skerries, water
from art.heart_of_darkness.board.works import jetty, paths, plaza, ring_wall
from art.heart_of_darkness.scenery.places import place
from art.kit.scenery.sky import vignette
from art.sprite import Sprite
from art.svg import filtered, placed, rect

WESTERN_HUB = (195, 300)
EASTERN_HUB = (1400, 900)


def _open_sea(island: Island) -> str:
    coast = mainland(island)
    mist = placed(filtered(rect(0, 0, island.width, island.height, "#000"), "fog"), opacity=0.8)
    ornament = (
        placed(compass_rose(), *WESTERN_HUB, 1.3)
        + placed(serpent(), 180, 770, 1.2)
        + placed(kraken(), 1400, 930, 1.15)
    )
    return water(island, [coast], [WESTERN_HUB, EASTERN_HUB]) + mist + ornament + skerries(coast)


def _western_shores(island: Island) -> str:
    shores = [location for location in island.locations.values() if location.western]
    islets = [islet(location) for location in shores]
    coasts = [mainland(island), *islets]
    ornament = placed(compass_rose(), *EASTERN_HUB, 0.72) + placed(serpent(), 350, 100, 0.7)
    dry = "".join(
        land(island, coast, 13) for coast, location in zip(islets, shores, strict=True) if not location.tidal
    )
    return water(island, coasts, [WESTERN_HUB, EASTERN_HUB]) + ornament + flats(sandbanks(island)) + dry


def board(western_shores: bool) -> Sprite:
    island = read_island(western_shores)
    coast = mainland(island)
    locations = sorted(island.locations.values(), key=lambda location: location.y)
    sea = (_western_shores if western_shores else _open_sea)(island)
    wilds = (
        sea
        + land(island, coast)
        + ring_wall(island)
        + growth(island, coast)
        + vignette(island.width, island.height, 0.4)
    )
    landmarks = "".join(
        plaza(each) + placed(place(each.name), each.x, each.y - SETBACK) for each in locations
    )
    ways = jetty(island.locations["Harbor"]) + paths(island)
    name = "western-shores" if western_shores else "basic"
    return Sprite(
        f"heart-of-darkness/board-{name}", (island.width, island.height), wilds + ways + landmarks, 2.6
    )


def sprites() -> Iterator[Sprite]:
    yield board(western_shores=False)
    yield board(western_shores=True)
