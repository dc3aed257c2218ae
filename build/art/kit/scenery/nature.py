"""Trees, rocks and what grows by the water."""

import math
from random import Random

from art.kit.scenery.materials import DARK_STONE, SHADOW, surface, through
from art.palette import INK, MOON, mix
from art.svg import circle, ellipse, inked, line, placed, shape

NEEDLES = "#11262f"
LEAVES = "#1d4441"
_PINE_EDGE = ((0.3, 0.74), (0.13, 0.76), (0.56, 0.5), (0.28, 0.53), (0.8, 0.29), (0.44, 0.32), (1, 0.08))


def pine(random: Random, height: float = 40, colour: str = NEEDLES) -> str:
    def edge(side: int) -> list[tuple[float, float]]:
        boughs = [(side * x * height * random.uniform(0.24, 0.32), -y * height) for x, y in _PINE_EDGE]
        return [(0, -height), *boughs, (side * height * 0.03, -height * 0.11), (side * height * 0.03, 0)]

    left, right = edge(-1), edge(1)
    outline = through(left + right[::-1]) + "z"
    rim = placed(shape(outline, mix(colour, "#7fb4bc", 0.38)), 0.8, -0.6)
    return rim + shape(outline, colour) + shape(through(left) + "z", INK, opacity=0.3)


def bare_tree(random: Random, height: float = 70, colour: str = INK) -> str:
    def branch(x: float, y: float, angle: float, length: float, forks: int) -> str:
        end_x, end_y = x + length * math.cos(angle), y + length * math.sin(angle)
        bend = (x + end_x) / 2 + random.uniform(-0.25, 0.25) * length
        course = f"M{x:.1f} {y:.1f}Q{bend:.1f} {(y + end_y) / 2:.1f} {end_x:.1f} {end_y:.1f}"
        wood = shape(course, "none", stroke_width=(forks**2 * 0.28 + 0.9) * height / 70)
        for side in (-1, 1) if forks else ():
            wood += branch(end_x, end_y, angle + side * random.uniform(0.25, 0.8), length * 0.72, forks - 1)
        return wood

    tree = branch(0, 0, -1.52, height * 0.36, 4)
    return placed(tree, 0.6, -0.4, stroke="#7098a8") + placed(tree, stroke=colour)


def bush(random: Random, width: float = 20, colour: str = LEAVES) -> str:
    clumps = [
        (width * x, -width * y, width * random.uniform(0.2, 0.27))
        for x, y in ((0.1, 0.42), (-0.16, 0.36), (0.3, 0.2), (-0.32, 0.18), (0, 0.18))
    ]
    edge = "".join(circle(x, y, radius + 0.8, INK) for x, y, radius in clumps)
    return edge + "".join(
        circle(x, y, radius, mix(colour, MOON, 0.18)) + circle(x - 0.5, y + 0.7, radius - 0.5, colour)
        for x, y, radius in clumps
    )


def rock(random: Random, width: float = 24, height: float = 16, colour: str = DARK_STONE) -> str:
    profile = ((-0.5, 0), (-0.42, 0.5), (-0.2, 0.88), (0.06, 1), (0.3, 0.74), (0.44, 0.4), (0.5, 0))
    corners = [((x + random.uniform(-0.05, 0.05)) * width, -y * height) for x, y in profile]
    knee = (width * random.uniform(-0.05, 0.12), -height * 0.5)
    lit = shape(through([*corners[3:6], knee]) + "z", MOON, opacity=0.17)
    dark = shape(through([*corners[:2], knee, (-width * 0.1, 0)]) + "z", SHADOW, opacity=0.4)
    crack = line(through([corners[3], knee, (-width * 0.1, -height * 0.15)]), INK, 0.7, opacity=0.6)
    return surface(through(corners) + "z", colour) + lit + dark + crack


def reeds(random: Random, height: float = 24) -> str:
    clump = ""
    for blade in range(-3, 4):
        tip_x, tip_y = blade * 3 + random.uniform(-2, 2), -height * random.uniform(0.55, 1)
        course = f"M{blade} 0Q{blade} {tip_y * 0.6:.1f} {tip_x:.1f} {tip_y:.1f}"
        clump += line(course, INK, 1.9) + line(course, random.choice(["#5c8a5c", "#3c6a52"]), 0.9)
        if blade % 2 == 0:
            head = ellipse(0, 1, 1.4, 3.4, "#8a5a38", stroke=INK, stroke_width=0.6)
            clump += placed(head, tip_x, tip_y, turn=blade * 7)
    return clump


def lily_pad(in_flower: bool = False) -> str:
    pad = inked("M0 0l7 -1.6a8 3.4 0 1 0 .4 2.6z", "#4c9468", 0.7)
    flower = inked("M-1 0q-5 -1 -5 -5l3 1.5 2 -4 2 4 3 -1.5q0 4 -5 5z", "#f4c8d8", 0.5)
    return pad + (flower if in_flower else "")


def ripple(x: float, y: float, radius: float) -> str:
    return ellipse(x, y, radius, radius * 0.28, "none", stroke=MOON, stroke_width=0.8, opacity=0.5)
