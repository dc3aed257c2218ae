"""The board's layers, from the sky to the lamps."""

from collections.abc import Iterator

from art.horrified.board.country import Standing, growth, land, sky
from art.horrified.board.layout import Course, read_town
from art.horrified.board.paving import ROAD_WIDTH, plaza, roads
from art.horrified.board.water import waters
from art.horrified.scenery.places import place
from art.kit.scenery.lights import street_lamp
from art.kit.scenery.sky import vignette
from art.sprite import Sprite
from art.svg import filtered, placed, rect

SETBACK = 9  # how far behind the centre of its space a landmark stands


def _lamp(road: Course) -> Standing:
    """Halfway along, on the verge where its post hides the least of the road."""
    verges = (road.beside(len(road.points) // 2, side * (ROAD_WIDTH / 2 + 6)) for side in (-1, 1))
    x, y = max(verges, key=lambda verge: road.distance((verge[0], verge[1] - 24)))
    return y, placed(street_lamp(26), x, y)


def sprites() -> Iterator[Sprite]:
    town = read_town()
    spaces = town.spaces.values()
    mist = placed(filtered(rect(0, 0, town.width, town.height, "#000"), "fog"), opacity=0.45)
    plazas = "".join(plaza(space) for space in spaces if not space.water)
    landmarks = [(space.y, placed(place(space.name), space.x, space.y - SETBACK)) for space in spaces]
    lamps = [_lamp(road) for road in town.roads]
    country = "".join(drawing for _, drawing in sorted(growth(town)))
    buildings = "".join(drawing for _, drawing in sorted(landmarks + lamps))
    wilds = sky(town) + land(town) + waters(town) + country + mist + vignette(town.width, town.height)
    yield Sprite("horrified/board", (town.width, town.height), wilds + roads(town) + plazas + buildings, 2.6)
