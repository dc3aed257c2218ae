"""Eyes, jaws, horns and whole heads for things that are not human, in a head's units."""

from art.kit.figures.brush import LAMPLIGHT, SHADOW, Joint, darker, haze, lighter, mass, oval, strokes, tube
from art.kit.figures.face import GULLET, WHITE
from art.kit.figures.outlines import cracks, symmetric
from art.palette import INK, mix
from art.svg import circle, clipped, ellipse, inked, line, mirrored, placed, shape

IVORY = "#ece2c2"


def glare(iris: str, brow: str, apart: float = 6, size: float = 1) -> str:
    """Two slanted eyes under a scowl."""
    opening = "M0 2L17 -6Q17 6 8 5.4Q3 5 0 2z"
    ball = (
        haze(9, 2, 8, 5, "#ffffff", 0.8) + ellipse(8.4, 0.6, 1.9, 3.4, INK) + circle(11.6, -0.6, 1, "#ffffff")
    )
    ridge = mass("M-3 3Q2 -10 21 -13L20 -6Q8 -4 -3 3z", brow, depth=1.5)
    eye = haze(8, 1, 17, 13, SHADOW, 0.85) + inked(opening, iris, 1.3) + clipped(opening, ball) + ridge
    return mirrored(placed(eye, apart, 0, size))


def eyeball(x: float, y: float, radius: float, iris: str, lid: str = "", slit: bool = False) -> str:
    """A round, staring eye, hooded if `lid` gives a colour."""
    ball = oval(0, 0, 10, 10)
    inside = circle(1, 0.5, 6.4, iris, stroke=darker(iris, 0.6)) + haze(1, 4, 6, 4, LAMPLIGHT, 0.8)
    inside += ellipse(1, 0.5, 1.6 if slit else 3.2, 5.4 if slit else 3.2, INK) + circle(
        -1.6, -1.6, 1.6, "#ffffff"
    )
    inside += line(ball, SHADOW, 4, opacity=0.2) + (
        inked("M-12 -12H12V-3Q0 -6 -12 -3z", lid, 1.2) if lid else ""
    )
    return placed(shape(ball, WHITE) + clipped(ball, inside) + line(ball, INK, 1.2), x, y, radius / 10)


def ember(x: float, y: float, colour: str, radius: float = 3) -> str:
    """An eye that is only a light."""
    halo = haze(x, y, radius * 3.6, radius * 3.2, colour, 1)
    return halo + circle(x, y, radius, colour) + circle(x, y, radius * 0.55, "#ffffff")


def maw(y: float, half: float, drop: float, teeth: int = 6, smile: float = 0) -> str:
    """An open mouth with two rows of fangs. Its corners are lifted by `smile`."""
    corner = y - smile
    outline = f"M{-half} {corner}Q0 {y + smile - 3} {half} {corner}C{half * 0.8:.1f} {y + drop * 1.3:.1f} "
    outline += f"{-half * 0.8:.1f} {y + drop * 1.3:.1f} {-half} {corner}z"
    step, bite = 2 * half / teeth, min(drop * 0.42, half * 2.6 / teeth)
    fangs = ""
    for index in range(teeth):
        x = step * (index + 0.5) - half
        out = (x / half) ** 2
        top, bottom = y - 2 - smile * out, y + drop - (drop * 0.55 + smile) * out
        fangs += (
            f"M{x - step / 2:.1f} {top - 2:.1f}v3L{x:.1f} {top + bite + 1:.1f}l{step / 2:.1f} {-bite:.1f}v-3z"
        )
        fangs += (
            f"M{x - step / 2:.1f} {bottom + 4:.1f}v-4l{step / 2:.1f} {-bite * 0.8:.1f}"
            f"L{x + step / 2:.1f} {bottom:.1f}v4z"
        )
    inside = ellipse(0, y + drop * 0.85, half * 0.5, drop * 0.32, "#c8485c") + inked(fangs, WHITE, 0.7)
    return shape(outline, GULLET) + clipped(outline, inside) + line(outline, INK, 1.6)


def horn(*joints: Joint, colour: str = IVORY) -> str:
    (x, y, half), (tip_x, tip_y, _) = joints[0], joints[-1]
    rings = "".join(oval(x, y, half * step, half * step) for step in (1.4, 2.1, 2.8, 3.5))
    ridges = line(rings, darker(colour, 0.35), 1) + haze(tip_x, tip_y, 16, 16, darker(colour, 0.5), 0.6)
    return mass(tube(*joints), colour, ridges, depth=2.5)


def tusks(x: float, y: float, length: float) -> str:
    outline = (
        f"M{x - 4} {y}Q{x + 1} {y - length / 2} {x + 2} {y - length}"
        f"Q{x + 10} {y - length / 3} {x + 4} {y + 1}z"
    )
    return mirrored(mass(outline, IVORY, depth=1.5))


def long_ear(skin: str, reach: float, lift: float) -> str:
    """The right one, with its tip at x = `reach` and y = -`lift`."""
    outline = f"M20 -12Q{reach * 0.6:.1f} {-lift - 4} {reach} {-lift}Q{reach * 0.8:.1f} 12 22 14z"
    hollow = (
        f"M24 -4Q{reach * 0.6:.1f} {4 - lift * 0.8:.1f} {reach - 9} {5 - lift}Q{reach * 0.68:.1f} 6 24 8z"
    )
    return mass(outline, skin, shape(hollow, mix(skin, "#8c2440", 0.6)), depth=2)


def skull(light: str, bone: str = IVORY) -> str:
    jaw = mass(symmetric("M0 18L20 14L18 34Q10 44 0 44"), darker(bone, 0.12), depth=2)
    gape = inked("M-14 22H14L12 35H-12z", INK)
    teeth = "".join(
        f"M{x} 21h5v6q-2.5 2 -5 0zM{x + 0.4} 37h4.4v-5h-4.4z" for x in (-12.5, -7.5, -2.5, 2.5, 7.5)
    )
    dome = mass(
        symmetric("M0 -38C24 -38 32 -20 27 -2L29 9Q26 16 18 16L15 24L0 24"),
        bone,
        cracks("M8 -38L5 -29L11 -24L8 -17", bone, 1.3),
        mirrored(strokes("M24 -18Q20 -12 25 -4M24 11Q18 10 15 17", SHADOW, 1.6, 0.5)),
    )
    socket = inked("M4 -2L21 -10Q26 4 17 8Q6 10 4 -2z", "#1a1024") + ember(13, 1, light, 2.6)
    return (
        jaw
        + dome
        + placed(
            gape + inked(teeth, bone, 0.8) + mirrored(socket) + inked("M0 8L4.4 17L0 15.6L-4.4 17z", INK), 1.5
        )
    )


def orc_head(skin: str, iris: str = "#ffcf30", markings: str = "") -> str:
    cranium = mass(symmetric("M0 -33C20 -33 28 -22 28 -4L33 16L0 30"), skin, markings)
    jaw = mass(symmetric("M0 12L30 8Q40 26 24 40Q12 46 0 45"), lighter(skin, 0.08), depth=3.5)
    snout = mass(symmetric("M0 -1Q7 0 11 9Q10 14 0 13"), darker(skin, 0.15), depth=1.5)
    snout += mirrored(ellipse(4.6, 9, 2.4, 1.8, INK)) + strokes(
        "M-6 -1Q0 -5 6 -1M-9 -19Q0 -15 9 -19", SHADOW, 1.4, 0.6
    )
    features = maw(20, 21, 15, 7, -6) + tusks(17, 31, 22) + glare(iris, darker(skin, 0.45), 5) + snout
    return mirrored(long_ear(skin, 47, 22)) + cranium + jaw + placed(features, 2.5, -1)


def goblin_head(skin: str, iris: str = "#ffe040", ears: float = 66) -> str:
    face = mass(
        symmetric("M0 -32C26 -32 33 -14 31 6Q30 24 12 34Q0 44 0 40"),
        skin,
        haze(0, -18, 22, 12, LAMPLIGHT, 0.4),
    )
    nose = mass("M-4 -2Q4 -6 8 4L19 20Q4 20 -6 13z", mix(skin, "#d8603c", 0.3), depth=2)
    features = maw(20, 23, 13, 8, 8) + placed(glare(iris, darker(skin, 0.4), 4, 1.2), 0, -4) + nose
    return mirrored(long_ear(skin, ears, 26)) + face + placed(features, 2)
