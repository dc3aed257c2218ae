"""Beards, hoods, helms and crowns for adventurers and their foes, in a head's units."""

from art.kit.figures.brush import GOLD, SHADOW, darker, folds, haze, mass, oval, strands, studs
from art.kit.figures.face import GULLET, moustache
from art.kit.figures.outlines import gleam, shaggy, symmetric
from art.palette import INK
from art.svg import inked, line, mirrored, placed, shape


def beard(colour: str, length: float, half: float = 26) -> str:
    outline = (
        f"M-25 4Q-16 22 -4 18H16Q25 16 28 4Q{half + 10} {length * 0.5} {half - 4} {length * 0.75}"
        f"l-3 -6L12 {length - 4}l-2 -6L4 {length}L-3 {length - 10}l-3 6L{9 - half} {length * 0.7:.1f}l-3 5"
        f"Q{-half - 8} {length * 0.5} -25 4z"
    )
    locks = "".join(
        f"M{x} 28Q{x * 1.2:.1f} {length * 0.55:.1f} {x * 0.6 + 2:.1f} {length - 12}"
        for x in (-17, -8, 4, 14, 23)
    )
    mouth = inked("M-1 25Q7 22 14 25Q7 32 -1 25z", GULLET, 1)
    return mass(outline, colour, strands(locks, colour)) + mouth + moustache(colour, 11)


def braid(x: float, y: float, links: int, colour: str, drift: float = 0) -> str:
    plaits = (
        mass(oval(x + drift * link, y + link * 8, 6, 6), colour, depth=2) for link in reversed(range(links))
    )
    end = mass("M-3 0H3L7 13L2 10L0 16L-3 10L-7 12z", colour, depth=1.5) + mass(
        "M-5 -3H5V3H-5z", GOLD, depth=1
    )
    return "".join(plaits) + placed(end, x + drift * links, y + links * 8)


def mane(colour: str, reach: float = 1.3) -> str:
    """Wild hair, to go behind the head."""
    locks = mirrored(
        strands("M24 -26Q36 -24 44 -14M28 -6Q40 0 43 14M26 14Q36 22 36 36M10 -36Q20 -44 30 -42", colour)
    )
    return mass(shaggy(0, 0, 37, 41, 15, reach), colour, locks)


def forelock(colour: str) -> str:
    outline = (
        "M-27 6C-38 -24 -22 -46 2 -44C26 -46 38 -24 29 2L24 -17L19 -12L14 -25"
        "L4 -14L1 -26L-11 -15L-12 -23L-21 -10z"
    )
    return mass(
        outline, colour, strands("M2 -40Q-14 -36 -24 -18M6 -40Q20 -36 26 -22M2 -38Q-4 -32 -7 -24", colour)
    )


def hood(colour: str, within: str, trim: str = "") -> str:
    """Round a face, or round the dark where one should be."""
    opening = "M3 -27Q26 -18 29 6Q28 32 4 44Q-24 32 -24 6Q-20 -18 3 -27z"
    outline = "M-6 -56Q30 -46 38 -8Q42 16 34 34L44 50L4 64L-42 50L-32 34Q-42 10 -35 -14Q-28 -34 -16 -44z"
    creases = folds("M-10 -42Q-28 -20 -30 8M-34 46Q-14 46 0 56M36 46Q20 46 8 56", 2.6)
    edge = line(opening, trim, 7) if trim else ""
    cowl = mass(outline + opening, colour, creases, edge)
    brow = haze(3, -22, 30, 14, SHADOW, 0.8)
    return (
        shape(opening, "#140c20") + within + brow + f'<g fill-rule="evenodd" clip-rule="evenodd">{cowl}</g>'
    )


def nasal_helm(colour: str, trim: str = GOLD) -> str:
    dome = mass(
        "M-30 -12C-32 -36 -14 -48 2 -52C18 -48 34 -36 32 -12z",
        colour,
        gleam(-12, -42, 24, 4),
        line("M3 -54Q7 -34 5 -14", trim, 6),
    )
    brow = mass("M-32 -21Q2 -27 34 -21V-10Q20 -14 9 -12L9 4L5 8L1 4V-12Q-14 -14 -32 -9z", trim, depth=2)
    return dome + brow + studs((-24, -16), (-11, -18), (18, -18), (28, -16), colour=colour, radius=1.9)


def great_helm(colour: str, light: str, trim: str) -> str:
    """Closed, with something burning behind the slit."""
    slit = symmetric("M0 0L23 -9L22 1L5 8L4 32L0 34")
    breaths = mirrored(line("M12 16v12M18 13v11", INK, 2))
    eyes = mirrored(haze(13, -1, 15, 10, light, 1) + shape("M6 1L20 -5L19 0L7 4.6z", "#fff0c0"))
    visor = placed(line(slit, trim, 6) + inked(slit, INK) + eyes + breaths, 2)
    outline = symmetric("M0 -42Q26 -38 30 -12L28 14L33 34L14 38L0 48")
    return mass(outline, colour, gleam(-14, -34, 24, 4), line("M2 -44V-4", trim, 3), visor)


def crown(colour: str = GOLD, gem: str = "#d82c48", height: float = 30) -> str:
    top = -26 - height
    outline = symmetric(f"M0 {top}L8 -33L17 {top + 6}L21 -31L33 {top + 10}L28 -16Q14 -21 0 -21")
    band = line("M-30 -25Q0 -33 30 -25", darker(colour), 1.2) + gleam(-16, -42, 20)
    return placed(mass(outline, colour, band, depth=2) + studs((0, -30), colour=gem, radius=4.2), 1)


def pointed_hat(colour: str, band: str, *markings: str) -> str:
    outline = "M-25 -22Q-20 -48 -8 -62Q-22 -66 -36 -54Q-30 -78 -2 -76Q16 -62 27 -24z"
    cone = mass(
        outline, colour, *markings, line("M-28 -28Q2 -36 30 -30", band, 8), folds("M-8 -62Q0 -62 6 -58", 2)
    )
    return cone + mass("M-54 -6Q-34 -28 0 -28Q34 -32 55 -18Q34 -10 4 -17Q-26 -16 -54 -6z", colour, depth=2.5)


def high_collar(colour: str, lining: str) -> str:
    """Stands up behind the head."""
    outline = symmetric("M0 -6L22 -16L34 -40Q38 -22 54 -18Q44 -4 52 10Q32 22 22 50L0 50")
    ribs = mirrored(line("M14 40L33 -34M16 42L50 -16M18 44L48 10", darker(lining), 1.4))
    return mass(outline, lining, ribs, haze(0, 10, 44, 44, SHADOW, 0.9), line(outline, colour, 7))
