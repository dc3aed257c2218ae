"""The island's colours, and the things that turn up all over it."""

import cmath
import math
from random import Random

from art.kit.scenery.lights import halo
from art.kit.scenery.materials import WATER, rod, surface, through
from art.kit.scenery.nature import rock
from art.palette import INK, mix
from art.svg import Point, circle, ellipse, inked, line, mirrored, placed, shape

BONE = "#e4dabc"
LIMESTONE = "#b9b398"
SLATE = "#68747a"
DARK_SLATE = "#454f58"
DRIFTWOOD = "#8a765c"
TAR = "#3a302e"
RUST = "#a2512f"
MOSS = "#6f8a3c"
SICK_GREEN = "#b8ec5c"
SEA = "#3f6f70"
FOAM = "#e6f2e4"
VOID = "#0b0614"
VIOLET = "#a45cf0"
Heap = tuple[float, float, float, float]  # an x, a y, a width and a height


def rocks(random: Random, *heaps: Heap, colour: str = SLATE) -> str:
    return "".join(placed(rock(random, width, height, colour), x, y) for x, y, width, height in heaps)


def coil(heading: float, length: float, curl: float, sway: float = 0.5) -> list[complex]:
    """The spine of a tendril from the origin: `heading` is in degrees, and `curl` winds up its tip."""
    spine = [0j]
    for step in range(28):
        along = step / 27
        angle = math.radians(heading) + sway * math.sin(along * 8) * math.copysign(1, curl) + curl * along**4
        spine.append(spine[-1] + cmath.rect(length / 28, angle))
    return spine


def tapered(spine: list[complex], width: float) -> str:
    """The outline of a limb that narrows to a point along its spine."""
    left: list[Point] = []
    right: list[Point] = []
    for index, point in enumerate(spine[:-1]):
        ahead = spine[index + 1] - point
        aside = ahead / abs(ahead) * 1j * width / 2 * (1 - index / len(spine))
        left.append(((point + aside).real, (point + aside).imag))
        right.append(((point - aside).real, (point - aside).imag))
    return through([*left, (spine[-1].real, spine[-1].imag), *right[::-1]]) + "z"


def tendril(heading: float, length: float, curl: float, width: float = 9) -> str:
    outline = tapered(coil(heading, length, curl), width)
    return placed(shape(outline, VIOLET), 0.8, -0.7) + shape(outline, VOID)


def skull(x: float, y: float, scale: float = 1) -> str:
    bone = inked("M-3 5v-2.5a5.4 5.4 0 1 1 6 0v2.5z", BONE, 0.8)
    hollows = mirrored(circle(2.1, -1.6, 1.5, INK) + line("M1 5v-1.8", INK, 0.5))
    return placed(bone + hollows + shape("M0 0l1 2h-2z", INK), x, y, scale)


def wisp(x: float, y: float) -> str:
    return halo(x, y, 11, SICK_GREEN) + circle(x, y, 1.3, "#f4ffd8")


def moss(x: float, y: float, *lengths: float) -> str:
    """Strands that hang side by side from (x, y)."""
    strands = "".join(
        f"M{x + index * 2.6} {y}q1.5 {length / 2} 0 {length}" for index, length in enumerate(lengths)
    )
    return line(strands, INK, 2.8) + line(strands, mix(MOSS, SICK_GREEN, 0.3), 1.6)


def pool(x: float, y: float, radius: float, colour: str = mix(SEA, WATER, 0.3)) -> str:
    water = ellipse(x, y, radius, radius * 0.22, colour, stroke=INK, stroke_width=0.9)
    glints = f"M{x - radius * 0.6} {y}h{radius * 0.4}m{radius * 0.2} {radius * 0.08}h{radius * 0.5}"
    return water + line(glints, FOAM, 0.9, opacity=0.7)


def gull(x: float, y: float, scale: float = 1) -> str:
    return placed(rod("M-7 -2q4 -3 7 2q3 -5 7 -2", FOAM, 1), x, y, scale)


def crow(x: float, y: float) -> str:
    bird = shape("M-8 1l5 -6q2 -2 4 -2q1 -4 4 -2l3 1 -3 1q0 6 -6 6v2h-1v-2z", INK)
    return placed(bird + circle(3.4, -8, 0.6, SICK_GREEN), x, y)


def ribs(count: int, height: float, colour: str = BONE) -> str:
    """The ribs of a whale or a wreck, dwindling to the right."""
    rib = surface("M0 0q-13 -24 7 -42q-11 20 -2 42z", colour, edge=1)
    return "".join(placed(rib, index * 10, 0, height / 42 * (1 - index * 0.11)) for index in range(count))


def dead_tree(random: Random, height: float, colour: str = LIMESTONE) -> str:
    """A bleached, twisted trunk with a few clawing boughs."""
    trunk = coil(-90 + random.uniform(-8, 8), height, random.choice([-1, 1]), 0.22)
    wood = tapered(trunk, height * 0.15)
    for index, fork in enumerate(trunk[8:22:3]):
        side = 1 if index % 2 else -1
        bough = coil(-90 + side * random.uniform(45, 75), height * (0.46 - index * 0.05), -side * 1.6, 0.3)
        twig = coil(-90 + side * 5, height * 0.17, side, 0.3)
        wood += tapered([fork + point for point in bough], height * 0.065)
        wood += tapered([fork + bough[11] + point for point in twig[::4]], height * 0.035)
    edge = line(wood, INK, 0.9 + height / 70)
    return edge + shape(wood, colour) + shape(tapered(trunk, height * 0.05), INK, opacity=0.25)
