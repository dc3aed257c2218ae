"""Outlines and surface patterns that are quicker to work out than to write."""

import math
import random
import re

from art.kit.figures.brush import LAMPLIGHT, SHADOW, darker, lighter, strands, strokes
from art.svg import Point, ellipse, line

# Left, top, right and bottom of the area that a pattern covers.
Patch = tuple[int, int, int, int]


def symmetric(half: str) -> str:
    """Closes the right half of an outline with its mirror image. It may use only M, L, Q and C."""
    steps = [
        (command, re.findall(r"(-?[\d.]+) (-?[\d.]+)", numbers))
        for command, numbers in re.findall(r"([MLQC])([^MLQC]*)", half)
    ]

    def across(points: list[tuple[str, str]]) -> str:
        return " ".join(f"{-float(x):g} {y}" for x, y in points)

    back = "L" + across(steps[-1][1][-1:])
    for (command, points), (_, before) in zip(steps[:0:-1], steps[-2::-1], strict=True):
        back += command + across(points[-2::-1] + before[-1:])
    return f"{half}{back}z"


def shaggy(x: float, y: float, rx: float, ry: float, tufts: int, reach: float = 1.3) -> str:
    """An oval with pointed tufts: a mane, a pelt or a burst of light."""
    scatter = random.Random(tufts)

    def at(step: float, out: float) -> str:
        angle = math.tau * step / tufts
        return f"{x + rx * out * math.cos(angle):.1f} {y + ry * out * math.sin(angle):.1f}"

    outline = f"M{at(0, 1)}"
    for step in range(tufts):
        tip = at(step + scatter.uniform(0.3, 0.9), 1 + (reach - 1) * scatter.uniform(0.6, 1.1))
        outline += f"Q{at(step + 0.15, (1 + reach) / 2)} {tip}L{at(step + 1, 1)}"
    return outline + "z"


def dagged(start: float, end: float, y: float, depth: float) -> str:
    """Carries an outline across from x = `start` to `end` by a hem of hanging points."""
    points = max(2, round(abs(end - start) / 9))
    step = (end - start) / points
    return "".join(
        f"L{start + step * (index + 0.45):.1f} {y - depth * (0.6 + index * 7 % 5 / 6):.1f}"
        f"L{start + step * (index + 1):.1f} {y + index * 3 % 4 * depth / 8:.1f}"
        for index in range(points)
    )


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _staggered(patch: Patch, across: int, down: int) -> list[Point]:
    left, top, right, bottom = patch
    rows = enumerate(range(top, bottom, down))
    return [(x + row % 2 * across / 2, y) for row, y in rows for x in range(left, right, across)]


def scales(colour: str, patch: Patch = (-36, -104, 36, -10), size: int = 6) -> str:
    """Of mail, a fish or a reptile."""
    spots = _staggered(patch, size, size * 2 // 3)
    arcs = "".join(f"M{x} {y}q{size / 2} {size * 0.8:.1f} {size} 0" for x, y in spots)
    return line(arcs, darker(colour, 0.5), size / 9)


def pelt(colour: str, patch: Patch = (-56, -116, 56, 0)) -> str:
    hairs = "".join(f"M{x + y % 3} {y}Q{x + 2} {y + 3} {x + 1} {y + 7}" for x, y in _staggered(patch, 8, 8))
    return strands(hairs, colour, 0.9)


def spots(colour: str, patch: Patch, count: int, size: float = 2.4) -> str:
    scatter = random.Random(f"{colour}{count}")
    left, top, right, bottom = patch
    radii = [size * scatter.uniform(0.5, 1.3) for _ in range(count)]
    return "".join(
        ellipse(scatter.uniform(left, right), scatter.uniform(top, bottom), radius, radius * 0.8, colour)
        for radius in radii
    )


def bands(colour: str, top: int, bottom: int, gap: int = 6, sag: float = 8, width: float = 0.8) -> str:
    """Lines that curve round a body: belly plates, stripes or hoops of armour."""
    return line(
        "".join(f"M-60 {y - sag}Q0 {y + sag} 60 {y - sag}" for y in range(top, bottom, gap)), colour, width
    )


def gleam(x: float, y: float, length: float, width: float = 2.4) -> str:
    """The streak of light, and the dark beside it, that makes a surface read as metal."""
    bright = f"M{x} {y}Q{x - length / 5:.1f} {y + length / 2} {x - length / 9:.1f} {y + length}"
    dark = f"M{x + width * 2} {y}Q{x + width} {y + length / 2} {x + width * 1.6:.1f} {y + length}"
    return strokes(dark, SHADOW, width, 0.22) + strokes(bright, LAMPLIGHT, width, 0.75)


def cracks(course: str, colour: str, width: float = 0.9) -> str:
    return line(course, lighter(colour), width, transform="translate(.7 .7)") + line(
        course, darker(colour, 0.7), width
    )
