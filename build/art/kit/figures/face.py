"""Human faces, turned a little to the right. The eyes are at y = 0 and the chin near y = 40."""

from dataclasses import dataclass

from art.kit.figures.brush import GOLD, LAMPLIGHT, haze, mass, oval, strokes
from art.palette import INK, mix
from art.svg import circle, clipped, ellipse, filtered, inked, line, placed, rect, shape, tag

HEAD_SCALE = 0.46

FAIR, RUDDY, OLIVE, TAN, BROWN, DEEP = "#f6d2b4", "#eeb592", "#e3b888", "#cf9464", "#ac6f45", "#8a5537"

OVAL = "M-25 -12C-26 -44 27 -44 27 -12Q26 -3 27 4C28 14 24 22 19 29Q13 37 6 37C-4 37 -27 28 -25 -12z"
SQUARE = "M-26 -12C-27 -44 27 -44 27 -12L26 -2Q29 6 27 14L24 30Q21 40 8 40Q-4 40 -21 27Q-26 14 -26 -12z"
GAUNT = "M-25 -12C-27 -46 28 -46 27 -12L25 -2L28 7Q22 16 21 26L14 41Q7 45 0 41L-18 25Q-25 10 -25 -12z"
ROUND = "M-26 -12C-26 -43 27 -43 27 -12Q26 -4 28 3C35 22 23 38 5 38C-16 38 -30 26 -26 -12z"

ROUND_EAR = "M-22 -1C-27 -9 -34 -5 -32 4Q-30 15 -22 14z"
POINTED_EAR = "M-22 -2Q-30 -8 -40 -21Q-38 10 -22 15z"

# Each nose is its far edge, from the bridge round the tip to the near nostril, and that nostril's height.
BUTTON = ("M8 3Q9 7 12 10Q13.5 13 9 14.5Q6 15 3 13", 12.6)
STRAIGHT = ("M7 -3Q9 5 14 11.5Q15 15 9 16Q5 16.5 2 14", 13.8)
BROAD = ("M8 0Q9 6 13 9Q18 14 12 15.5Q7 18 0 14.5", 13.8)
HOOKED = ("M7 -4Q16 2 17 13Q17 17 12 19.5Q7 16 2 15", 14.6)

SMILE, SMIRK, FIRM, WORRIED = (-2, 3, -2.5), (0.5, 2.2, -3), (1, -0.4, 0.6), (2, -2, 2)
GRIN = "M-10 -3Q0 1 9 -3.5Q6 8 0 8Q-7 7 -10 -3z"
GASP = "M-4.5 3Q-4 -2 0 -2Q4 -2 4.5 3Q4 7 0 7Q-4 7 -4.5 3z"
GRIMACE = "M-10 3Q-8 -2 0 -1Q7 -2 9 3Q8 6 0 5Q-8 6.5 -10 3z"

WHITE = "#fbf6ea"
GULLET = "#40101e"


@dataclass(frozen=True)
class Face:
    skin: str
    brows: str
    jaw: str = OVAL
    iris: str = "#5a3418"
    nose: tuple[str, float] = STRAIGHT
    # Closed lips are the heights of the near corner, the middle and the far corner; open ones an outline.
    mouth: tuple[float, float, float] | str = FIRM
    lipstick: str = ""  # comes with lashes
    frown: float = 0  # how far the inner ends of the brows drop; below zero they plead
    cocked: float = 0  # how far the near brow is lifted
    bushiness: float = 2.8
    stare: float = 1  # how wide the eyes are open
    gaze: float = 0
    lined: bool = False
    flush: str = "#e2504a"
    ear: str = ROUND_EAR

    @property
    def shade(self) -> str:
        return mix(self.skin, "#4a1430", 0.5)


def _eye(face: Face, side: int) -> str:
    """Drawn with the nose to its right; `side` undoes the flip that the far eye is given."""
    top, droop = -6.4 * face.stare, face.frown * 0.22
    lid = f"M-6.8 {-droop:g}C-4.5 {top - droop:g} 3 {top + droop:g} 6 1.4"
    opening = f"{lid}C3 {3.8 * face.stare:g} -4 {4.6 * face.stare:g} -6.8 {-droop:g}z"
    x, radius = face.gaze * side, 3.5 if face.stare < 1.25 else 2.6
    ball = (
        circle(x, -0.6, radius, face.iris, stroke=mix(face.iris, INK, 0.7), stroke_width=0.7)
        + haze(x, 1.6, 3, 2, mix(face.iris, LAMPLIGHT, 0.6), 0.9)
        + circle(x, -0.7, radius * 0.48, INK)
        + line(lid, INK, 3.6, opacity=0.25)
        + circle(x - 1.3 * side, -1.6, 0.95, "#ffffff")
    )
    lashes = shape(f"M-4 {top * 0.55:g}L-10 {-3 - droop:g}L-6.5 1z", INK) if face.lipstick else ""
    age = strokes("M-6 5Q0 9 5 5M-8 1Q-10 2 -12 4M-8 -1Q-10 -1 -12 -1", face.shade, 0.9) if face.lined else ""
    socket = haze(1, -2, 13, 10, face.shade, 0.75) + placed(line(lid, face.shade, 0.7), 0, -2.3)
    white = shape(opening, WHITE, stroke=face.shade, stroke_width=0.9)
    return socket + age + white + clipped(opening, ball) + line(lid, INK, 1.5) + lashes


def _brow(face: Face, lift: float) -> str:
    inner, arch, thick = -9 + face.frown - lift * 0.3, -13.5 - lift - face.stare, face.bushiness
    outer = -8.5 - face.frown * 0.6 - lift * 0.5
    outline = f"M7 {inner:g}Q-3 {arch + 1.5:g} -10 {outer:g}Q-4 {arch - thick:g} 6 {inner - thick:g}z"
    return shape(outline, face.brows, stroke=mix(face.brows, INK, 0.6), stroke_width=0.6)


def _nose(face: Face) -> str:
    edge, base = face.nose
    return (
        placed(shape(edge + "z", face.shade, opacity=0.55), 1.8, 2)
        + shape(edge + "z", face.skin)
        + haze(9, base - 2, 7, 6, face.flush, 0.4)
        + line(edge, mix(face.shade, INK, 0.45), 1.1)
        + strokes(f"M2 {base - 4}Q-2.5 {base - 1} 2 {base + 1}", face.shade, 1.2)
        + ellipse(5, base + 0.4, 1.9, 0.9, mix(face.shade, INK, 0.6))
        + strokes(f"M5 -2Q6 5 9.5 {base - 2}", LAMPLIGHT, 1.7, 0.5)
    )


def _mouth(face: Face) -> str:
    lips = face.lipstick or mix(face.skin, "#8c2c34", 0.38)
    if isinstance(face.mouth, str):
        inside = ellipse(0, 8, 5, 3.4, "#c2505a") + rect(-12, -5, 24, 7, WHITE)
        lipped = shape(face.mouth, GULLET, stroke=lips, stroke_width=3.2)
        return lipped + clipped(face.mouth, inside) + line(face.mouth, GULLET, 0.9)
    near, middle, far = face.mouth
    full = 1 if face.lipstick else 0
    parting = f"M-8.5 {near}Q0 {middle + 1} 7.5 {far}"
    bow, pout = middle * 0.3 - 1.2 - 1.4 * full, middle * 0.6 + 5.5 + 1.5 * full
    return (
        strokes(f"M-4 {pout + 0.5:g}Q0 {pout + 2:g} 4 {pout:g}", face.shade, 1.8, 0.5)
        + shape(f"{parting}C4 {pout:g} -5 {pout:g} -8.5 {near}z", lips)
        + shape(f"{parting}L2.5 {bow:g}l-2 .8l-2 -.8z", mix(lips, INK, 0.22))
        + strokes(f"M-3 {pout - 4:g}Q0 {pout - 3:g} 2 {pout - 4:g}", LAMPLIGHT, 1, 0.5)
        + line(parting, GULLET, 1.1)
    )


def _complexion(face: Face) -> str:
    modelling = (
        haze(-4, -16, 22, 14, LAMPLIGHT, 0.4)
        + haze(-12, 13, 14, 11, face.flush, 0.42)
        + haze(22, 13, 9, 10, face.flush, 0.42)
        + haze(-9, 8, 9, 4, LAMPLIGHT, 0.35)
        + haze(5, 33, 8, 4, LAMPLIGHT, 0.35)
    )
    if face.jaw == GAUNT:
        modelling += shape("M-25 5Q-10 11 -9 29L-3 44L-26 26z", face.shade, opacity=0.4)
    if face.lined:
        creases = "M-1 12Q-8 17 -7 27M16 13Q20 18 18 26M-13 -20Q3 -24 19 -20M-9 -24Q3 -27 16 -24"
        modelling += strokes(creases, face.shade, 1.1, 0.8)
    return modelling


def head(face: Face, hair: str = "", over: str = "", markings: str = "") -> str:
    """`hair` (with any hat) shades the brow; `over` lies on the features, and `markings` under them."""
    ear = mass(face.ear, face.skin, strokes("M-25 9Q-32 0 -27 -2", face.shade, 2), depth=1)
    skin = mass(face.jaw, face.skin, _complexion(face), markings, filtered(hair, "overhang"), depth=4.5)
    near, far = "translate(-8 0)", "translate(16.5 0) scale(-.84 1)"
    eyes = tag("g", _eye(face, 1), transform=near) + tag("g", _eye(face, -1), transform=far)
    brows = tag("g", _brow(face, face.cocked), transform=near) + tag("g", _brow(face, 0), transform=far)
    return ear + skin + eyes + placed(_mouth(face), 6, 23.5) + _nose(face) + brows + hair + over


def neck(skin: str, half: float = 11) -> str:
    outline = f"M{-half - 2} 14H{half}V44Q{half + 4} 54 0 62Q{-half - 6} 54 {-half - 2} 44z"
    return mass(outline, skin, ellipse(4, 30, 24, 16, "#2a0c20", opacity=0.38))


def spectacles(rim: str = GOLD, glass: str = "#d8f0ff", tint: float = 0.2) -> str:
    lenses = oval(-8, 0, 9, 8.5) + oval(17.5, 0, 7.8, 8.5)
    wire = lenses + "M1 -1Q5 -5 9.7 -1M-17 -1L-26 -4"
    glint = strokes("M-14 0Q-13 -5 -8 -6M13 -1Q14 -5 18 -6", "#ffffff", 1.3, 0.8)
    return shape(lenses, glass, opacity=tint) + glint + line(wire, INK, 2.4) + line(wire, rim, 1.2)


def moustache(colour: str, droop: float = 0) -> str:
    """Waxed up at the tips, or hanging by `droop`."""
    tip = 15 + droop
    outline = (
        f"M7 17C0 13 -5 21 -15 {tip}C-12 {tip + 10} 3 25 7 21C11 25 24 {tip + 9} 26 {tip}C19 21 14 13 7 17z"
    )
    return inked(outline, colour, 1) + strokes("M4 18Q-1 19 -7 22M10 18Q15 19 19 22", LAMPLIGHT, 1, 0.3)


def freckles(colour: str) -> str:
    spots = ((-14, 9), (-10, 11), (-6, 8), (-15, 13), (-8, 14), (-3, 11), (18, 9), (21, 11), (19, 14))
    return "".join(circle(x, y, 0.7, colour) for x, y in spots)


def worn(drawing: str, x: float = 0, y: float = -112, tilt: float = 0) -> str:
    """Sets something drawn in a head's units on a figure's shoulders."""
    return placed(drawing, x, y, HEAD_SCALE, tilt)
