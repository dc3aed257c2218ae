"""The colours of the land, and the shapes that its landmarks are built from."""

import cmath
from random import Random

from art.kit.modelling import Material, around, box, disc, halo, rod, solid, washed
from art.kit.scenery.materials import TEXTURES
from art.kit.scenery.nature import rock
from art.palette import INK, mix
from art.svg import circle, clipped, ellipse, inked, line, mirrored, placed, rect, shape

ACID = "#a8ec30"
ORANGE = "#ff8424"
YOLK = "#ffd038"
BLOOD = "#dc3040"
MAGENTA = "#f048c0"
ORCHID = "#a850e0"
SKY_BLUE = "#58c0f0"
BONE = "#f0e2bc"
BRASS = "#e0a838"
TIMBER = "#a86438"
STONE = "#a8a0c0"
BASALT = "#40385c"
TURF = "#68a838"
ROAD = "#b08470"
CREAM = "#fff8dc"
GLOOM = "#1c0c34"

Ball = tuple[float, float, float]  # an x, a y and a radius


def stuff(colour: str) -> Material:
    """Warm where it is lit, and violet in the shade."""
    return Material(mix(colour, CREAM, 0.45), colour, mix(colour, "#301058", 0.52))


def mass(outline: str, colour: str, marks: str = "", depth: float = 3.4) -> str:
    return solid(outline, stuff(colour), marks, depth, min(1.6, 0.7 + depth * 0.3))


def trinket(outline: str, colour: str, marks: str = "") -> str:
    return mass(outline, colour, marks, 1.1)


def limb(course: str, colour: str, width: float) -> str:
    return rod(course, stuff(colour), width, min(1.4, 0.6 + width * 0.15))


def etched(course: str, width: float = 1.1) -> str:
    return line(course, GLOOM, width, opacity=0.55)


def built(outline: str, colour: str, texture: str = "ashlar", marks: str = "") -> str:
    courses = TEXTURES[texture] + placed(rect(-80, -100, 160, 200, f"url(#{texture})"), scale=1.6)
    return mass(outline, colour, courses + marks)


def blob(random: Random, x: float, y: float, rx: float, ry: float, wobble: float = 0.08) -> str:
    """The outline of an oval drawn by an unsteady hand."""
    spokes = [cmath.rect(1 + random.uniform(-wobble, wobble), cmath.tau * step / 14) for step in range(14)]
    points = [complex(x + spoke.real * rx, y + spoke.imag * ry) for spoke in spokes]
    ends = [(point + after) / 2 for point, after in zip(points, [*points[1:], points[0]], strict=True)]
    bends = (
        f"Q{p.real:.1f} {p.imag:.1f} {e.real:.1f} {e.imag:.1f}" for p, e in zip(points, ends, strict=True)
    )
    return f"M{ends[-1].real:.1f} {ends[-1].imag:.1f}{''.join(bends)}z"


def pond(random: Random, y: float, rx: float, ry: float, colour: str, within: str = "") -> str:
    shore = blob(random, 0, y, rx, ry)
    glints = "".join(
        f"M{random.uniform(-rx, rx):.0f} {y + random.uniform(-ry, ry):.0f}h{random.randint(5, 16)}"
        for _ in range(26)
    )
    water = washed(shore, mix(colour, GLOOM, 0.3), colour, mix(colour, CREAM, 0.15)) + within
    bank = placed(line(shore, GLOOM, 7, opacity=0.45), 0, 3)
    surface = clipped(shore, water + line(glints, CREAM, 1, opacity=0.45) + bank)
    return line(shore, mix(colour, BONE, 0.5), 6, opacity=0.55) + surface + line(shore, INK, 1.4)


def crag(random: Random, outline: str, colour: str, marks: str = "") -> str:
    faces = ""
    for _ in range(46):
        x, y, wide, tall = (random.randint(*span) for span in ((-110, 100), (-150, 0), (9, 22), (14, 34)))
        edge = f"M{x} {y + tall}l2 {-tall}l{wide} -3"
        faces += shape(f"{edge}l-3 {tall * 0.7:.0f}z", random.choice([GLOOM, CREAM]), opacity=0.1)
        faces += line(edge, GLOOM, 0.9, opacity=0.35)
    return mass(outline, colour, faces + marks, 4.5)


def tufts(random: Random, count: int, area: tuple[float, float, float, float], colour: str) -> str:
    left, top, right, bottom = area
    spots = ((random.uniform(left, right), random.uniform(top, bottom)) for _ in range(count))
    return line("".join(f"M{x:.0f} {y:.0f}l-2-3.5m3.5 3.5v-5m1.5 5l2-3.5" for x, y in spots), colour, 0.9)


def knoll(random: Random, outline: str, colour: str = TURF) -> str:
    return mass(outline, colour, tufts(random, 90, (-100, -110, 100, 16), stuff(colour).dark), 5)


def billow(colour: str, *balls: Ball) -> str:
    """Cloud, smoke or spray."""
    paint = stuff(colour)
    edge = "".join(circle(x, y, radius + 1.2, INK) for x, y, radius in balls)
    return edge + "".join(
        circle(x, y, radius, mix(colour, paint.dark, 0.5))
        + circle(x - radius * 0.1, y - radius * 0.14, radius * 0.83, colour)
        + circle(x - radius * 0.3, y - radius * 0.38, radius * 0.4, paint.light, opacity=0.6)
        for x, y, radius in balls
    )


def fumes(x: float, y: float, colour: str, scale: float = 1) -> str:
    return placed(
        billow(colour, (24, -34, 10), (11, -30, 9), (9, -17, 7), (2, -10, 5), (0, -3, 3.5)), x, y, scale
    )


def cascade(x: float, top: float, foot: float, width: float) -> str:
    half = width / 2
    sheet = f"M{x - half} {top}H{x + half}Q{x + half + 3} {top + 14} {x + half + 4} {foot}H{x - half - 4}"
    sheet += f"Q{x - half - 3} {top + 14} {x - half} {top}z"
    streaks = "".join(
        line(
            f"M{x + half * share} {top}L{x + half * share * 1.3} {foot}", CREAM, 1.3, stroke_dasharray=dashes
        )
        for share, dashes in ((-0.6, "14 6"), (0, "6 5 20 7"), (0.55, "22 9"))
    )
    spray = (
        (x - half - 4, foot, 5),
        (x + half + 4, foot, 5),
        (x - 3, foot - 2, 7),
        (x + half / 2, foot + 1, 6),
    )
    return mass(sheet, SKY_BLUE, streaks, 1.6) + billow("#e8f8ff", *spray)


def above(y: float, body: str) -> str:
    """As much of it as is not sunk in the ground or the water."""
    return clipped(box(-200, y - 300, 400, 300), body)


def wake(x: float, y: float, radius: float, colour: str = CREAM) -> str:
    """The near half of the ripples round something in the water."""
    arcs = (
        f"M{x - reach} {y - 1}a{reach} {reach * 0.16:.1f} 0 0 0 {2 * reach} 0"
        for reach in (radius, radius + 7)
    )
    return line("".join(arcs), colour, 1.2, opacity=0.7)


def eyeball(x: float, y: float, radius: float, iris: str = BLOOD) -> str:
    stare = circle(x, y, radius * 0.58, iris) + ellipse(x, y, radius * 0.2, radius * 0.45, INK)
    return mass(disc(x, y, radius), CREAM, stare, radius * 0.14)


def light(x: float, y: float, radius: float, colour: str) -> str:
    core = circle(x, y, radius, colour) + circle(x, y, radius * 0.55, CREAM)
    return halo(x, y, radius * 5, colour, 0.8) + core


def taper(height: float = 10) -> str:
    tongue = shape(f"M0 {-height}q-4-3 0-8q4 5 0 8z", YOLK)
    return inked(box(-2, -height, 4, height), CREAM, 0.7) + halo(0, -height - 3, 9, ORANGE, 0.8) + tongue


def robed(colour: str, arms: str = "M5-22L12-14", face: str = GLOOM) -> str:
    """A hooded figure 36 high; `arms` is the course of the right one."""
    robe = mass("M-5-26H5Q7-10 12 0Q0 3-12 0Q-7-10-5-26z", colour, etched("M-2-14L-4 0M3-12L5 0", 0.7), 1.6)
    hood = trinket("M-6-25Q-7-33 0-38Q7-33 6-25Q0-21-6-25z", colour) + ellipse(0, -28, 3.2, 3.8, face)
    return mirrored(limb(arms, colour, 4)) + robe + hood


def cogwheel(radius: float, colour: str) -> str:
    teeth = around(inked(box(-radius * 0.22, -radius * 1.32, radius * 0.44, radius), colour, 0.8), 8)
    return teeth + trinket(disc(0, 0, radius), colour) + circle(0, 0, radius * 0.32, GLOOM)


def egg(colour: str = BONE, speckle: str = TIMBER) -> str:
    """40 high."""
    spots = "".join(
        circle(x, y, size, speckle, opacity=0.6)
        for x, y, size in ((-6, -24, 2.4), (5, -14, 3), (4, -30, 1.6), (-8, -10, 1.8))
    )
    return mass("M0 0C-24 0-16-40 0-40S24 0 0 0z", colour, spots, 2.6)


def flag(colour: str, height: float = 40) -> str:
    cloth = trinket("M0 0q12-3 26 2l-8 4 7 6-9 0 3 6q-10-4-19-2z", colour)
    return limb(f"M0 0V{-height - 3}", TIMBER, 1.6) + placed(cloth, 0, -height)


def boulders(random: Random, colour: str, *heaps: Ball) -> str:
    return "".join(placed(rock(random, size, size * 0.7, colour), x, y) for x, y, size in heaps)
