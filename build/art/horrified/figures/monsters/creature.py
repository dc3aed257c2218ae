"""The Creature: a lagoon spirit with an angler's lure and teeth, a catfish's barbels and a perch's fins."""

from art.horrified.figures import skylines
from art.kit.figures.body import arm, claw, leg
from art.kit.figures.brush import cord, darker, form, haze, lighter, mass, oval, strokes, trinket
from art.kit.figures.character import Character
from art.kit.figures.face import GULLET, worn
from art.palette import INK
from art.svg import circle, ellipse, flipped, inked, line, mirrored, placed, shape

TOOTH = "#f6f4d8"
HIDE, BELLY, FIN, LURE = "#1f8064", "#cfe08e", "#f0743a", "#f2ff9a"


def _scales(left: int, top: int, columns: int, rows: int, size: float) -> str:
    scallop = f"q{size / 2} {size * 0.8:g} {size} 0"
    course = "".join(
        f"M{left + row % 2 * size / 2} {top + row * size * 0.6:g}{scallop * columns}" for row in range(rows)
    )
    gleam = placed(line(course, lighter(HIDE), size * 0.1, opacity=0.5), 0, -size * 0.14)
    return gleam + line(course, darker(HIDE), size * 0.1, opacity=0.7)


def _eye() -> str:
    outline = "M8 1Q16 -8 31 -13Q33 3 22 5Q13 6 8 1z"
    ball = mass(
        outline, "#ffd630", haze(20, 0, 11, 10, "#fffbd0", 1), ellipse(20, -2, 2.4, 8, INK), depth=1.5
    )
    ridge = mass("M3 3Q12 -15 36 -21L32 -10Q18 -7 3 3z", darker(HIDE, 0.25), depth=2)
    bag = strokes("M10 8Q22 14 32 5", darker(HIDE, 0.6), 1.4)
    return haze(20, -1, 22, 17, "#06241e", 0.9) + bag + ball + ridge + circle(25, -5, 1.6, "#ffffff")


def _maw() -> str:
    outline = "M-28 25Q-18 11 0 13Q18 11 28 25Q20 41 0 41Q-20 41 -28 25z"
    upper = "M1 13L3.5 24L6 13L10 28L12.5 14L16 25L18 16L22 27L24 20z"
    lower = "M-2 41L0 31L3 41L7 29L9 40L14 30L15 38L20 29L21 35z"
    inside = shape(outline, GULLET) + haze(0, 34, 18, 9, "#d0404e", 0.9)
    return inside + mirrored(inked(upper + lower, TOOTH, 0.6)) + cord(outline, "#7cc48a", 2.2, 0.8)


def _head() -> str:
    frill = mass(
        "M26 -20Q38 -36 52 -38Q46 -24 61 -16Q50 -6 61 7Q47 10 53 29Q40 24 35 42L22 24z",
        FIN,
        haze(26, 2, 30, 40, "#ffe070", 1),
        strokes("M28 -12Q40 -24 52 -38M30 -5Q46 -9 61 -16M30 3Q46 3 61 7M30 10Q44 18 53 29", "#7a1c20", 2.2),
        depth=2,
    )
    crest = mass(
        "M-18 -26L-22 -48Q-12 -40 -10 -54Q-4 -46 0 -58Q4 -46 10 -54Q12 -40 22 -48L18 -26z",
        FIN,
        mirrored(strokes("M6 -30Q8 -42 10 -54M13 -28Q17 -38 22 -48", "#7a1c20", 1.8)),
        depth=2,
    )
    skull = mass(
        "M0 -38C20 -38 33 -24 35 -6Q41 14 34 30Q22 48 0 48Q-22 48 -34 30"
        "Q-41 14 -35 -6C-33 -24 -20 -38 0 -38z",
        HIDE,
        _scales(-35, -38, 10, 6, 7),
        haze(0, 30, 46, 30, BELLY, 1),
        haze(-6, -20, 20, 14, "#b8ffd8", 0.45),
        mirrored(strokes("M3 4Q6 5 6 9M29 12Q34 14 35 21M32 7Q37 9 38 15", INK, 2)),
    )
    barbel = mass("M25 20C42 22 30 46 44 58C24 52 34 30 24 26z", "#7cc48a", depth=1)
    lure = cord("M0 -22C0 -50 18 -58 27 -46", "#7cc48a", 2.6, 1.2) + haze(28, -41, 24, 24, LURE, 0.9)
    bulb = inked(oval(28, -41, 5, 6), LURE, 1.2) + circle(27, -42, 2.6, "#ffffff")
    return mirrored(frill) + crest + skull + mirrored(_eye()) + _maw() + mirrored(barbel) + lure + bulb


def creature() -> Character:
    scales = _scales(-52, -104, 22, 36, 4.6)
    foot = trinket(
        "M-4 -2H4Q8 2 17 6Q12 5 11 8Q7 5 4 8Q0 5 -6 7z", HIDE, strokes("M2 1Q7 4 10 7M0 1Q2 4 3 7", FIN, 1.8)
    )
    tail = form("M-4 -48C10 -20 34 -20 41 -36C44 -12 10 -2 -8 -34z", darker(HIDE, 0.25), scales)
    tail_fin = trinket("M40 -30Q30 -40 33 -52Q40 -44 43 -45Q46 -44 52 -49Q52 -36 40 -30z", FIN)
    spines = trinket("M14 -96L25 -105L25 -97L35 -99L31 -91L39 -88L26 -80z", FIN)
    plates = strokes("".join(f"M-15 {y}Q0 {y + 6} 15 {y}" for y in range(-86, -46, 6)), "#5a7c3c", 1.1)
    trunk = form(
        "M-10 -100Q-26 -96 -25 -82Q-16 -66 -15 -48Q0 -36 15 -48Q16 -66 25 -82Q26 -96 10 -100z",
        HIDE,
        scales,
        form("M-12 -92H12Q16 -78 9 -64Q9 -48 0 -41Q-9 -48 -9 -64Q-16 -78 -12 -92z", BELLY, plates, ink=0.5),
        haze(0, -90, 26, 12, "#06241e", 0.9),
    )
    weed = trinket(
        "M-28 -90Q-22 -98 -14 -96Q-17 -86 -14 -74Q-19 -78 -19 -87Q-22 -80 -20 -66Q-26 -76 -24 -88L-27 -81z",
        "#6c8428",
    )
    drawing = (
        tail_fin
        + tail
        + mirrored(spines)
        + leg((-9, -49), (-23, -31), (-18, -8), HIDE, flipped(foot), 7.5, scales)
        + leg((9, -49), (21, -29), (17, -8), HIDE, foot, 7.5, scales)
        + arm((22, -86), (39, -78), (39, -96), HIDE, claw(HIDE, TOOTH, web=FIN), "", 6, scales)
        + trunk
        + arm((-22, -86), (-39, -74), (-36, -56), HIDE, claw(HIDE, TOOTH, web=FIN), "", 6, scales)
        + weed
        + worn(_head(), y=-110, tilt=-5)
    )
    return Character(drawing, ("#06202c", "#70c8b0"), skylines.REEDS, (0, -110), 2)
