"""The people and places of the game, set in the window of a card."""

from random import Random

from art.horrified.figures.cast import figure
from art.horrified.scenery.places import place
from art.kit.scenery.nature import pine
from art.kit.stage import HEIGHT, WIDTH
from art.svg import flipped, placed, rect, shape

HEAD_HEIGHT = 112


def actor(name: str, x: float, y: float, scale: float, turn: float = 0, left: bool = False) -> str:
    """With the head at (x, y), facing right unless `left`."""
    body = placed(figure(name), 0, HEAD_HEIGHT)
    return placed(flipped(body) if left else body, x, y, scale, turn)


def landmark(name: str, x: float, y: float, scale: float) -> str:
    return placed(place(name), x, y, scale)


def forest(random: Random, y: float, height: float, colour: str) -> str:
    trees = (
        placed(pine(random, height * random.uniform(0.65, 1.1), colour), x + random.uniform(-3, 3), y + 3)
        for x in range(0, WIDTH + 8, max(5, round(height / 4)))
    )
    return "".join(trees) + rect(0, y, WIDTH, HEIGHT - y, colour)


def rooftops(random: Random, y: float, colour: str, size: float = 1) -> str:
    town, x = rect(0, y, WIDTH, HEIGHT - y, colour), -4.0
    while x < WIDTH:
        wall, pitch = random.uniform(4, 14), random.uniform(6, 11)
        gable = shape(f"M0 1V{-wall:.1f}h-1.5l8.5 {-pitch:.1f}l3 3v-4h2.4v7L15.5 {-wall:.1f}H14V1z", colour)
        pane = rect(random.uniform(3, 8), -wall, 2.2, 3.4, "#ffc45e", opacity=random.choice([0, 0.7, 1]))
        town += placed(gable + pane, x, y, size)
        x += random.uniform(11, 15) * size
    return town
