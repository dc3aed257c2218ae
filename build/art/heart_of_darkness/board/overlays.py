"""What the table lays over the board: the spreading darkness, and the tide."""

import cmath
import math
from collections.abc import Iterator
from random import Random

from art.effects import effect, glow
from art.heart_of_darkness.board.coastline import Coast, mainland
from art.heart_of_darkness.board.layout import Island, read_island
from art.heart_of_darkness.scenery.parts import FOAM, VIOLET, coil, tapered
from art.kit.scenery.materials import through
from art.sprite import Sprite
from art.svg import circle, ellipse, filtered, line, placed, rect, shape, tag

STAGES = 7
ARMS = 12
STAIN = "#240a42"
TENDRIL = "#08001a"
OPACITY = 0.58  # any more would hide the paths


def _stain(coast: Coast, share: float) -> str:
    angles = (step * math.tau / 240 for step in range(240))
    edge = (
        coast.centre
        + cmath.rect(
            coast.reach(angle) * share * (0.9 + 0.08 * math.cos(angle * ARMS) + 0.04 * math.sin(angle * 7)),
            angle,
        )
        for angle in angles
    )
    return through((point.real, point.imag) for point in edge) + "z"


def _branches(
    random: Random, root: complex, heading: float, length: float, forks: int
) -> Iterator[list[complex]]:
    """The spine of a tendril, then those of all its offshoots."""
    curl = random.choice([-1, 1]) * random.uniform(2, 4.5)
    spine = [root + point for point in coil(heading, length, curl, random.uniform(0.3, 0.6))]
    yield spine
    for index, fork in enumerate(spine[9 : 22 : 8 - 2 * forks] if forks else []):
        turn = (-1) ** index * random.uniform(25, 55)
        yield from _branches(random, fork, heading + turn, length * random.uniform(0.22, 0.36), forks - 1)


def _clearings(island: Island) -> str:
    """A mask that thins the darkness over the paths and landmarks, and lifts it from the Heart."""
    holes = "".join(
        ellipse(each.x, each.y - 30, 110, 90, "url(#clearing)", opacity=1 if each.name == "Heart" else 0.45)
        for each in island.locations.values()
    )
    holes += line("".join(through(trail.points) for trail in island.trails), "#000", 16, opacity=0.4)
    return glow("clearing", "#000", 1.6) + tag(
        "mask", rect(0, 0, island.width, island.height, "#fff") + holes, id="clearings"
    )


def darkness(island: Island, stage: int) -> str:
    random = Random("darkness")  # the same at every stage, so that each tendril is seen to grow
    coast = mainland(island)
    share = 0.19 + 0.73 * (stage - 1) / (STAGES - 1)
    limbs = veins = ""
    for arm in range(ARMS):
        angle = arm * math.tau / ARMS
        length = coast.reach(angle) * min(share + 0.2, 1.1) * random.uniform(0.92, 1.1)
        for spine in _branches(random, coast.centre, math.degrees(angle), length, 2):
            girth = math.sqrt(abs(spine[1] - spine[0])) * 10 - 6
            limbs += tapered(spine, max(girth, 3))
            veins += tapered(spine[:22], girth * 0.1) if girth > 14 else ""
    bleed = effect("bleed", tag("feGaussianBlur", stdDeviation=9))
    stain = filtered(shape(_stain(coast, share * 1.08), STAIN, opacity=0.5), "bleed") + shape(
        _stain(coast, share), STAIN, opacity=0.6
    )
    ink = stain + shape(limbs, TENDRIL) + shape(veins, VIOLET, opacity=0.7)
    return bleed + _clearings(island) + tag("g", ink, opacity=OPACITY, mask="url(#clearings)")


def flood() -> str:
    random = Random("flood")
    rim = [
        (math.cos(angle) * (98 + swell), math.sin(angle) * (48 + swell))
        for angle in (step * math.tau / 180 for step in range(180))
        for swell in [2.6 * math.sin(angle * 11) + 1.6 * math.sin(angle * 17)]
    ]
    outline = through(rim) + "z"
    water = shape(outline, "#23808c", opacity=0.52) + ellipse(0, 0, 76, 34, "#14587c", opacity=0.3)
    foam = line(outline, FOAM, 8, opacity=0.3) + line(outline, FOAM, 2.6)
    foam += placed(line(outline, FOAM, 1.5, stroke_dasharray="26 9 7 12"), scale=0.87, opacity=0.7)
    crests = "".join(
        line(f"M{x} {y}" + "q5 3 9 -4q4 7 9 4" * 2, FOAM, 1.6, opacity=0.85)
        for x, y in ((-54, -16), (10, -22), (-76, 4), (-18, 0), (38, 2), (-44, 22), (12, 24))
    )
    spray = "".join(
        circle(x + random.uniform(-5, 5), y + random.uniform(-5, 5), random.uniform(0.6, 1.8), FOAM)
        for x, y in rim[::2]
    )
    return water + foam + crests + spray


def sprites() -> Iterator[Sprite]:
    island = read_island(western_shores=False)
    for stage in range(1, STAGES + 1):
        yield Sprite(
            f"heart-of-darkness/darkness-{stage}", (island.width, island.height), darkness(island, stage), 1
        )
    yield Sprite("heart-of-darkness/flood", (220, 120), flood(), zoom=3, corner=(-110, -60))
