"""Cut stones seen from above, and the litter that lies on them."""

import cmath
from collections.abc import Callable, Sequence
from itertools import pairwise
from random import Random

from art.kit.scenery.materials import through
from art.palette import INK, mix
from art.svg import circle, ellipse, inked, line, mirrored, placed, shape

SQUARE = 64
BONE = "#dccfae"
CHALK = "#fff4dc"
TOWARDS_LIGHT = cmath.rect(1, -2.2)

Polygon = list[complex]  # its corners, clockwise


def outline(corners: Polygon) -> str:
    return through((corner.real, corner.imag) for corner in corners) + "z"


def sides(corners: Polygon) -> list[tuple[complex, complex]]:
    return list(pairwise([*corners, corners[0]]))


def oblong(x: float, y: float, width: float, height: float) -> Polygon:
    return [complex(x, y), complex(x + width, y), complex(x + width, y + height), complex(x, y + height)]


def regular(x: float, y: float, radius: float, count: int, turn: float = 0) -> Polygon:
    """`turn` is a share of the angle between two corners."""
    return [complex(x, y) + cmath.rect(radius, cmath.tau * (step + turn) / count) for step in range(count)]


def shrunk(corners: Polygon, by: float) -> Polygon:
    """Every side moved inwards by the same distance."""
    headings = [(end - start) / abs(end - start) for start, end in sides(corners)]
    moved = []
    for index, corner in enumerate(corners):
        before, after = headings[index - 1], headings[index]
        bluntness = max(0.35, 1 + (after / before).real)
        moved.append(corner + (before + after) * 1j * by / bluntness)
    return moved


def chipped(random: Random, corners: Polygon, most: float) -> Polygon:
    """With each corner knocked off."""
    worn = []
    for start, end in sides(corners):
        length = abs(end - start)
        for share in (most * random.uniform(0.3, 1) / length, 1 - most * random.uniform(0.3, 1) / length):
            worn.append(start + (end - start) * share)
    return worn


def shards(random: Random, corners: Polygon, breaks: int) -> list[Polygon]:
    """A four-sided slab, broken across its length, and each half again."""
    if not breaks:
        return [corners]
    first, second, third, fourth = corners
    if abs(second - first) + abs(fourth - third) < abs(third - second) + abs(first - fourth):
        first, second, third, fourth = second, third, fourth, first
    start = first + (second - first) * random.uniform(0.3, 0.7)
    end = fourth + (third - fourth) * random.uniform(0.3, 0.7)
    halves = ([first, start, end, fourth], [start, second, third, end])
    return [piece for half in halves for piece in shards(random, half, breaks - 1)]


def weathered(random: Random, colour: str, spread: float = 0.12) -> str:
    return mix(colour, random.choice(["#1c1428", "#1c1428", CHALK]), random.uniform(0, spread))


def stone(corners: Polygon, colour: str, bevel: float = 1.2, edge: float = 0) -> str:
    """Bevelled towards the light, and inked if `edge` has a width."""
    lit = dark = ""
    for start, end in sides(shrunk(corners, bevel / 2)):
        course = f"M{start.real:.1f} {start.imag:.1f}L{end.real:.1f} {end.imag:.1f}"
        if ((end - start) * -1j / TOWARDS_LIGHT).real > 0:
            lit += course
        else:
            dark += course
    face = shape(outline(corners), colour)
    bevels = line(dark, mix(colour, INK, 0.32), bevel) + line(lit, mix(colour, CHALK, 0.24), bevel)
    return face + bevels + (line(outline(corners), INK, edge) if edge else "")


def laid(random: Random, slabs: Sequence[Polygon], colour: str, gap: float = 0.7, wear: float = 2) -> str:
    """Slabs of one kind of stone, no two of quite the same tone."""
    return "".join(
        stone(chipped(random, shrunk(slab, gap), wear), weathered(random, colour, 0.16)) for slab in slabs
    )


def crack(random: Random, length: float = 24) -> str:
    """The course of one, rightwards from the origin."""
    bends = [(length * step / 5, random.uniform(-3, 3)) for step in range(6)]
    fork_x, fork_y = bends[2]
    return through(bends) + f"M{fork_x:.1f} {fork_y:.1f}l3 5 5 2"


def strewn(random: Random, width: float, height: float, count: int, thing: Callable[[Random], str]) -> str:
    """Things dropped anywhere, any way round."""
    return "".join(
        placed(
            thing(random), random.uniform(0, width), random.uniform(0, height),
            random.uniform(0.7, 1.15), random.uniform(0, 360),
        )
        for _ in range(count)
    )  # fmt: skip


def fissure(random: Random) -> str:
    course = crack(random)
    return placed(line(course, CHALK, 0.7, opacity=0.16), 0, 0.8) + line(course, INK, 0.8, opacity=0.5)


def pock(random: Random) -> str:
    size = random.uniform(0.5, 1.5)
    return ellipse(0, 0, size * 1.5, size, random.choice([INK, INK, CHALK]), opacity=0.16)


def moss(random: Random) -> str:
    return "".join(
        circle(
            random.gauss(0, 6), random.gauss(0, 2.6), random.uniform(1, 3.4),
            random.choice(["#4c6428", "#667c30", "#84963c"]), opacity=0.7,
        )
        for _ in range(14)
    )  # fmt: skip


def pebble(random: Random, radius: float = 2.6, colour: str = "#8c8490") -> str:
    corners = [corner * random.uniform(0.8, 1.1) for corner in regular(0, 0, radius, 6, random.random())]
    return stone(corners, weathered(random, colour, 0.25), radius * 0.28, min(1, radius * 0.16))


def bone(random: Random) -> str:
    half = random.uniform(4, 8)
    knuckle = f"M0-1H{half:.1f}a1.7 1.7 0 1 1 2 1a1.7 1.7 0 1 1-2 1H0"
    return mirrored(inked(knuckle, BONE, 0.5))


def skull() -> str:
    """About 12 across."""
    cranium = inked("M-3.2 6.5V3.6C-8 2-7-6.5 0-6.5S8 2 3.2 3.6V6.5z", BONE, 0.7)
    hollows = ellipse(2.5, -0.2, 1.7, 1.9, INK) + line("M1.1 6.4V4.6", INK, 0.45)
    return cranium + mirrored(hollows) + shape("M0 1.6l1 2h-2z", INK)


def coin(_: Random) -> str:
    return circle(0, 0, 2.3, "#f0c04c", stroke="#5c3810", stroke_width=0.6) + circle(-0.5, -0.5, 0.9, CHALK)


def rune(random: Random) -> str:
    """The strokes of a letter of no alphabet, 10 high."""
    twigs = ("M0-5l4 3-4 3", "M0-1l-4-3", "M0 1l4 4", "M-3-2l6 4", "M0 0l-4 2.5L0 5", "M-3-5l3 3 3-3")
    return "M0-5V5" + "".join(random.sample(twigs, 2))


def cobweb() -> str:
    """Spun across a corner at the origin, which opens to the lower right."""
    spokes = [cmath.rect(1, cmath.pi / 8 * step) for step in range(5)]
    threads = "".join(f"M0 0L{spoke.real * 44:.1f} {spoke.imag * 44:.1f}" for spoke in spokes)
    for reach in (14, 22, 30, 38):
        for start, end in pairwise(spoke * reach for spoke in spokes):
            sag = (start + end) * 0.44
            threads += f"M{start.real:.1f} {start.imag:.1f}Q{sag.real:.1f} {sag.imag:.1f} "
            threads += f"{end.real:.1f} {end.imag:.1f}"
    return line(threads, "#e8e4f0", 0.55, opacity=0.55)
