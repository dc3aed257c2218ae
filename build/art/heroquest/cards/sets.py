"""The dungeon and its people, set in the window of a card."""

from random import Random

from art.heroquest.figures.cast import figure
from art.kit.gear.materials import OAK
from art.kit.modelling import IRON, Material, halo, solid
from art.kit.settings import TORCHLIGHT, boards, flagstones, wall
from art.svg import flipped, placed

PICTURES = "heroquest/pictures"
COLD, WARM, MOSSY, BALEFUL, BLOODY = "#3c4660", "#5c483c", "#38503c", "#44305c", "#5c2c30"


def actor(name: str, x: float, y: float, scale: float, turn: float = 0, left: bool = False) -> str:
    """With the feet at (x, y). Everyone is about 120 tall."""
    drawing = figure(name)
    return placed(flipped(drawing) if left else drawing, x, y, scale, turn)


def chamber(random: Random, stone: str, light: str = TORCHLIGHT, floor: float = 68) -> str:
    return wall(random, stone) + flagstones(floor, stone) + halo(68, 46, 70, light, 0.7)


def workbench(random: Random, stone: str, light: str = TORCHLIGHT, wood: Material = OAK) -> str:
    return wall(random, stone) + boards(random, 68, wood) + halo(68, 48, 62, light, 0.75)


def anvil(x: float, y: float, scale: float = 1) -> str:
    """Its face is at y."""
    outline = "M-52 0H40V9Q20 11 18 22Q18 30 32 36H-28Q-14 30-14 22Q-16 14-28 13Q-44 10-52 0z"
    return placed(solid(outline, IRON._replace(body="#505870"), depth=2), x, y, scale)
