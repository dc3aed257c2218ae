"""The eggmen and their king."""

from art.dark_venture.figures import skylines
from art.dark_venture.figures.parts import LIME, VIOLET, fumes
from art.kit.figures.body import shoe
from art.kit.figures.brush import (
    GOLD,
    LEATHER,
    SOOT,
    STEEL,
    cord,
    darker,
    folds,
    form,
    haze,
    oval,
    strokes,
    studs,
    trinket,
    tufted,
)
from art.kit.figures.character import Character
from art.kit.figures.face import GULLET, WHITE, moustache
from art.kit.figures.fiends import eyeball
from art.kit.figures.headgear import crown
from art.kit.figures.outlines import cracks, gleam, spots, symmetric
from art.kit.figures.weapons import BRIGHT_STEEL, haft
from art.palette import INK
from art.svg import flipped, inked, line, mirrored, placed

SHELL = "#fbeed4"


def _egg(top: float, bottom: float, half: float, colour: str, *markings: str) -> str:
    widest = top + (bottom - top) * 0.62
    outline = symmetric(
        f"M0 {top}C{half * 0.6:.1f} {top} {half} {widest - half * 0.8:.1f} {half} {widest:.1f}"
        f"C{half} {bottom - half * 0.3:.1f} {half * 0.5:.1f} {bottom} 0 {bottom}"
    )
    speckles = spots(darker(colour, 0.14), (-44, round(top), 44, round(bottom)), 50, 0.9)
    return form(outline, colour, speckles, gleam(-half * 0.45, top + 10, 18, 3), *markings, depth=half / 5)


def _shank(course: str, x: float, stocking: str, shoes: str = SOOT) -> str:
    """A thin leg that ends in a shoe at `x`."""
    return cord(course, stocking, 3.2) + placed(shoe(shoes, 2), x, -6, 0.85)


def _mitt(course: str, x: float, y: float, sleeve: str) -> str:
    return cord(course, sleeve, 3) + trinket(tufted(x, y, 4, 4, 5), WHITE)


def soldier() -> Character:
    tines = trinket("M-8 -26V-8Q-8 0 -2 2H2Q8 0 8 -8V-26L5 -9H2L0 -27L-2 -9H-5z", BRIGHT_STEEL)
    tunic = (
        inked("M-30 -52Q0 -42 30 -52V-20H-30z", "#d03840", 0.7)
        + line("M-22 -50L16 -28M22 -50L-16 -28", WHITE, 2.8)
        + studs((0, -38), radius=2.6)
    )
    kettle = form("M-17 -84C-18 -106 18 -106 17 -84z", STEEL, gleam(-7, -99, 12)) + form(
        "M-30 -78Q0 -96 30 -78Q0 -84 -30 -78z", STEEL, depth=1.5
    )
    face = (
        eyeball(-7, -72, 5, "#3868b8")
        + eyeball(10, -72, 5, "#3868b8")
        + strokes("M-4 -59Q2 -62 8 -59", INK, 1.6)
    )
    drawing = (
        flipped(_shank("M8 -32L10 -7", 10, SOOT))
        + _shank("M8 -32L19 -21L15 -7", 15, SOOT)
        + placed(haft(84, 0, STEEL, 2.6) + placed(tines, 0, -82), -36, -2)
        + _egg(-96, -28, 26, SHELL, tunic, line("M-21 -80Q-20 -52 2 -53Q22 -54 21 -80", LEATHER, 1.2))
        + face
        + kettle
        + studs((0, -102), radius=2.4)
        + _mitt("M-24 -50L-32 -46L-36 -58", -36, -60, "#d03840")
        + _mitt("M24 -50L41 -62L28 -75", 27, -76, "#d03840")
    )
    return Character(drawing, ("#203868", "#58c0f0"), skylines.SPIRES, (0, -73), 1.65)


def addled() -> Character:
    shell = "#c8dc98"
    spiral = inked(oval(0, 0, 8, 8), WHITE, 0.8) + line(
        "M0 0a1.2 1.2 0 0 1 2.4 0a2.6 2.6 0 0 1 -5.2 0a4 4 0 0 1 8 0a5.4 5.4 0 0 1 -10.8 0", VIOLET, 1.2
    )
    breach = inked("M-18 -100L-14 -86L-8 -90L-3 -81L3 -89L9 -84L16 -100z", "#38401c", 0.8)
    yolk = trinket("M3 -89L9 -84L13 -91Q20 -82 19 -74Q16 -70 15 -78Q10 -76 3 -89z", "#f0c020")
    mouth = inked("M-13 -50Q-6 -55 0 -50T14 -52Q10 -38 0 -41Q-10 -39 -13 -50z", GULLET, 0.8) + trinket(
        "M1 -45h8q2 11 -4 11q-5 0 -4 -11z", "#e878a0"
    )
    egg = _egg(
        -96,
        -28,
        27,
        shell,
        haze(8, -36, 30, 22, "#588028", 0.8),
        breach,
        cracks("M-14 -86l-5 9l3 5l-7 8M24 -56l-7 6l2 7l-6 6", shell),
    )
    drawing = (
        fumes(-12, -92, LIME, 0.95)
        + flipped(_shank("M10 -32Q-4 -20 20 -7", 20, "#d89838", LEATHER))
        + _shank("M8 -32Q34 -24 14 -7", 14, "#d89838", LEATHER)
        + _mitt("M-28 -54Q-44 -52 -43 -72", -43, -74, "#d89838")
        + _mitt("M18 -56Q38 -64 38 -44", 39, -42, "#d89838")
        + placed(
            egg + yolk + placed(spiral, -10, -66, 1.15) + placed(spiral, 11, -64, 0.85, 140) + mouth,
            7,
            0,
            turn=-10,
        )
    )
    return Character(drawing, ("#401050", "#e858c0"), skylines.TOADSTOOLS, (-4, -69), 1.6)


def king() -> Character:
    velvet = "#b81c48"
    tails = "".join(
        f"M{x} {y}l1.5 5h-3z"
        for x, y in ((-38, -68), (-28, -58), (-16, -56), (-5, -51), (8, -52), (19, -57), (30, -60), (39, -69))
    )
    ermine = form(
        "M-41 -80Q0 -44 41 -80Q52 -72 45 -60Q0 -22 -45 -60Q-52 -72 -41 -80z",
        "#ffffff",
        inked(tails, INK, 0.4),
        depth=3,
    )
    cloak = form(
        "M-40 -74Q-54 -40 -55 -3H55Q54 -40 40 -74z",
        velvet,
        haze(0, -20, 50, 40, INK, 0.9),
        folds("M-42 -56Q-48 -30 -46 -4M42 -56Q48 -30 46 -4", 3),
        line("M-56 -4H56", WHITE, 8),
    )
    doublet = inked("M-46 -60H46V-14H-46z", VIOLET, 0.6) + line(
        "M-30 -56Q-28 -30 -16 -18M30 -56Q28 -30 16 -18M0 -50V-16", GOLD, 2.4
    )
    eyes = eyeball(-12, -97, 7, "#3888c8", darker(SHELL, 0.15)) + eyeball(
        14, -97, 7, "#3888c8", darker(SHELL, 0.15)
    )
    brows = strokes("M-22 -106Q-14 -111 -5 -106M6 -109Q15 -119 24 -108", LEATHER, 2.4) + cord(
        oval(14, -97, 9, 9) + "M23 -96Q30 -84 27 -70", GOLD, 0.9
    )
    pout = trinket("M-5 -73Q1 -79 7 -73Q1 -69 -5 -73z", "#d85868") + strokes(
        "M-9 -66Q1 -62 11 -66", darker(SHELL), 1.1
    )
    nose = trinket("M-2 -94Q8 -92 6 -86Q1 -83 -4 -86z", "#f8c8a8")
    spoon = (
        haft(48, 22, GOLD, 2.6)
        + form(oval(0, -58, 8, 12), GOLD, haze(1, -57, 7, 10, darker(GOLD), 0.9), gleam(-3, -66, 12, 1.6))
        + studs((0, -42), colour=velvet, radius=2.8)
    )
    drawing = (
        cloak
        + mirrored(_shank("M12 -22L13 -7", 13, WHITE, velvet))
        + _egg(-132, -18, 43, SHELL, doublet, mirrored(haze(24, -84, 12, 9, "#f87878", 0.7)))
        + ermine
        + studs((0, -40), radius=6)
        + studs((0, -40), colour=LIME, radius=3.4)
        + eyes
        + brows
        + pout
        + placed(moustache("#a86028", -5), -5, -99, 0.9)
        + nose
        + placed(crown(), 5, -124, 0.36, 12)
        + placed(spoon, -46, -60, turn=-1)
        + _mitt("M-36 -48L-45 -48L-46 -57", -46, -59, VIOLET)
        + _mitt("M40 -54L49 -44L34 -36", 32, -35, VIOLET)
    )
    return Character(drawing, ("#30105c", "#ff9838"), skylines.SPIRES, (0, -101), 1.36)
