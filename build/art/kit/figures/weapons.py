"""Arms and magic for a figure's hand. Each stands upright, with the grip at the origin.

They are flat and bold, to read on a standee. Those of gear/arms.py are modelled, to fill a card.
"""

from art.kit.figures.brush import (
    GOLD,
    LAMPLIGHT,
    LEATHER,
    SHADOW,
    STEEL,
    cord,
    darker,
    form,
    haze,
    lighter,
    oval,
    strokes,
    studs,
    trinket,
)
from art.kit.figures.outlines import gleam, shaggy, symmetric
from art.palette import INK
from art.svg import circle, flipped, inked, line, mirrored, placed, rect, shape

BRIGHT_STEEL = "#dfe8f0"
IRON = "#4c5062"
RUST = "#a8643c"
ASH = "#8a5a30"


def haft(top: float, bottom: float, colour: str = ASH, width: float = 3) -> str:
    return cord(f"M0 {-top}V{bottom}", colour, width)


def _hilt(half: float, colour: str) -> str:
    guard = symmetric(f"M0 -11L{half} -10L{half + 3} -13Q{half + 5} -6 {half} -6L0 -5")
    return haft(6, 8, LEATHER) + studs((0, 9.5), colour=colour, radius=2.8) + trinket(guard, colour)


def sword(length: float, half: float = 4, steel: str = BRIGHT_STEEL, hilt: str = GOLD) -> str:
    outline = symmetric(f"M0 {-length}L{half * 1.1:.1f} {half * 2 - length}L{half * 0.85:.1f} -9L0 -9")
    bevel = rect(0, -length, half * 2, length, SHADOW, opacity=0.22)
    return form(outline, steel, bevel, gleam(-1, 8 - length, length / 2, 1.2), depth=1) + _hilt(
        half + 4, hilt
    )


def sabre(length: float, steel: str = BRIGHT_STEEL, hilt: str = GOLD) -> str:
    """Curves to the right."""
    blade = form(
        "M-2.6 -8Q-9 -36 9 -56Q3 -44 7 -38Q1 -26 3 -8z", steel, line("M0 -8Q-4 -32 5 -49", STEEL), depth=1
    )
    return placed(blade, 0, length / 7 - 8, length / 56) + _hilt(5, hilt)


def jagged_blade(steel: str = STEEL) -> str:
    outline = "M-3 -6L-6 -16L-3 -18L-7 -27L-3 -28Q-4 -38 4 -46Q10 -26 3.6 -6z"
    rust = haze(3, -14, 7, 10, RUST, 0.9) + line("M5 -8Q9 -26 4 -44", BRIGHT_STEEL, 3.4)
    return haft(6, 8, LEATHER) + form(outline, steel, rust, depth=1) + cord("M-6 -6H6", IRON, 2)


def cleaver(steel: str = STEEL) -> str:
    outline = "M4 -10V-52L10 -60L-14 -55L-14 -42L-10 -39L-14 -36L-11 -12z"
    edge = line("M-13 -56L-10 -10", BRIGHT_STEEL, 6) + haze(2, -18, 12, 14, RUST, 0.9)
    return haft(14, 10, LEATHER, 3.6) + form(outline, steel, edge, circle(-1, -48, 2.2, INK), depth=1.5)


def axe(length: float, steel: str = STEEL, double: bool = False, size: float = 1) -> str:
    """A single blade faces left."""
    edge = line("M-16 -16Q-27 0 -16 17", BRIGHT_STEEL, 7)
    blade = form("M0 -5Q-10 -5 -15 -16Q-27 0 -15 17Q-10 5 0 5z", steel, edge, depth=1.5)
    back = flipped(blade) if double else trinket("M0 -4L12 0L0 4z", steel)
    socket = trinket("M-3.4 -7L0 -15L3.4 -7V8H-3.4z", GOLD)
    return haft(length, 16) + placed(blade + back + socket, 0, -length, size)


def hammer(length: float, colour: str = STEEL) -> str:
    block = form(
        "M-14 -9L-10 -7H10L14 -9V9L10 7H-10L-14 9z", colour, rect(-3, -9, 6, 18, GOLD), gleam(-8, -6, 12)
    )
    return haft(length + 9, 16) + placed(block, 0, -length)


def mace(length: float, colour: str = IRON) -> str:
    ball = form(oval(0, 0, 9, 9), colour, gleam(-3, -7, 9)) + studs((2, 1), colour=BRIGHT_STEEL, radius=2.2)
    spikes = "".join(
        placed(inked("M-3 -7L0 -16L3 -7z", BRIGHT_STEEL, 0.7), turn=turn) for turn in range(0, 360, 51)
    )
    return haft(length, 12, IRON) + placed(spikes + ball, 0, -length)


def club(length: float, colour: str = ASH) -> str:
    outline = (
        f"M-2.4 10L-3 -10Q-11 {8 - length} -7 {2 - length}"
        f"Q0 {-5 - length} 8 {2 - length}Q10 {14 - length} 3 -10V10z"
    )
    nails = inked(
        f"M-7 {8 - length}l-8 -1l8 5zM7 {6 - length}l8 -2l-8 6zM6 {17 - length}l8 2l-9 2z", BRIGHT_STEEL, 0.6
    )
    grain = strokes(
        f"M-2 {4 - length}Q-4 {16 - length} 0 -12M4 {6 - length}Q4 {16 - length} 2 -18", SHADOW, 1, 0.5
    )
    return nails + form(outline, colour, grain)


def spear(top: float, bottom: float, steel: str = BRIGHT_STEEL, tassel: str = "#c8323c") -> str:
    point = trinket(symmetric("M0 -22Q8 -6 2 0L0 2"), steel, rect(0, -22, 8, 24, SHADOW, opacity=0.25))
    return haft(top, bottom, width=2.4) + placed(
        trinket("M-2 1H2L7 12L2 9L0 14L-2 9L-6 11z", tassel) + point, 0, -top
    )


def bow(half: float, colour: str = ASH) -> str:
    """Its back is to the right."""
    limb = f"M-11 {-half}Q-12 {6 - half} -5 {-half * 0.65:.1f}Q3 {-half * 0.3:.1f} 0 0"
    limb += f"Q3 {half * 0.3:.1f} -5 {half * 0.65:.1f}Q-12 {half - 6} -11 {half}"
    return line(f"M-11 {-half}V{half}", LAMPLIGHT, 0.6) + cord(limb, colour, 2.8)


def orb(x: float, y: float, radius: float, colour: str) -> str:
    ball = inked(oval(x, y, radius, radius), colour, 0.7) + haze(x - 1, y - 1, radius, radius, "#ffffff", 1)
    return haze(x, y, radius * 2.8, radius * 2.8, colour, 0.9) + ball


def staff(top: float, bottom: float, gem: str, wood: str = ASH) -> str:
    prongs = mirrored(cord("M0 10Q12 4 8 -7L5 -11", wood, 2.2))
    return haft(top - 9, bottom, wood) + placed(orb(0, -2, 6.4, gem) + prongs, 0, -top)


def witchfire(x: float, y: float, colour: str, scale: float = 1) -> str:
    """A flame of any colour, rising from the given point."""
    tongue = "M0 0C-12 -1 -10 -11 -7 -17L-4 -12Q-6 -22 2 -29Q1 -21 6 -17L8 -21C13 -8 9 -1 0 0z"
    fire = shape(tongue, colour, stroke=darker(colour), stroke_width=0.7)
    fire += placed(shape(tongue, lighter(colour, 0.6)), 0, -1, 0.68) + placed(
        shape(tongue, "#ffffff"), 0, -2, 0.36
    )
    return placed(haze(0, -11, 20, 25, colour, 0.85) + fire, x, y, scale)


def spark(x: float, y: float, radius: float, colour: str) -> str:
    burst = shape(shaggy(x, y, radius * 0.4, radius * 0.4, 9, 2.5), lighter(colour, 0.4))
    return (
        haze(x, y, radius * 1.8, radius * 1.8, colour, 0.9) + burst + circle(x, y, radius * 0.32, "#ffffff")
    )


def round_shield(radius: float, colour: str, *device: str, rim: str = STEEL) -> str:
    disc = oval(0, 0, radius, radius)
    border = line(disc, INK, 7.4) + line(disc, rim, 6)
    return form(disc, colour, *device, border) + studs((0, 0), colour=rim, radius=radius * 0.26)


def kite_shield(colour: str, rim: str, *device: str) -> str:
    outline = symmetric("M0 -24Q8 -19 17 -21Q20 12 0 29")
    return form(
        outline, colour, *device, line(outline, INK, 6.4), line(outline, rim, 5), gleam(-8, -16, 22, 1.6)
    )


def chain(course: str, colour: str = STEEL) -> str:
    links = line(course, INK, 5, stroke_dasharray="2 5") + line(course, colour, 3.6, stroke_dasharray="2 5")
    return cord(course, colour, 1.1) + links + line(course, INK, 1.1, stroke_dasharray="2 5")
