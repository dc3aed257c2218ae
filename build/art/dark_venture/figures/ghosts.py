"""The dead who have not left."""

from art.dark_venture.figures import skylines
from art.dark_venture.figures.parts import droplet, limb
from art.kit.figures.body import claw
from art.kit.figures.brush import GOLD, cord, darker, folds, form, haze, oval, strokes, studs, trinket
from art.kit.figures.character import Character
from art.kit.figures.fiends import IVORY, ember
from art.kit.figures.outlines import bands, cracks, dagged, gleam, symmetric
from art.kit.figures.physique import Physique
from art.kit.figures.props import rose
from art.kit.figures.weapons import hammer, witchfire
from art.palette import INK
from art.svg import circle, ellipse, inked, line, mirrored, placed, shape


def little_wick() -> Character:
    wax = "#ffd070"
    drips = shape(
        "M-24 -70H24V-52q-3 6 -5 -4q-3 -8 -6 -3q-14 -4 -24 -1q-2 14 -6 4q-3 -6 -7 6z",
        "#fff0c0",
        stroke=darker(wax, 0.25),
        stroke_width=0.6,
    )
    candle = form(
        "M-19 -64Q0 -70 19 -64Q23 -40 19 -26Q14 -12 -2 -11Q-14 -8 -24 -14Q-14 -16 -17 -26Q-23 -42 -19 -64z",
        wax,
        drips,
        depth=4,
    )
    face = (
        mirrored(ellipse(8, -47, 3.2, 4.4, INK) + haze(13, -39, 7, 5, "#ff8890", 0.9))
        + circle(-9, -49, 1.3, "#ffffff")
        + circle(7, -49, 1.3, "#ffffff")
    )
    smile = inked("M-5 -39Q0 -37 5 -39Q4 -32 0 -32Q-4 -32 -5 -39z", "#a83850", 0.7)
    drawing = (
        form(oval(0, -2, 20, 3.6), wax)
        + limb(wax, (16, -34, 4.4), (28, -38, 3.8), (32, -50, 2.4))
        + limb(wax, (-16, -34, 4.4), (-27, -32, 3.8), (-31, -23, 2.4))
        + witchfire(0, -63, "#38a0ff", 1.45)
        + candle
        + placed(face + smile, 1.5)
        + droplet(-31, -14, wax, 0.8)
    )
    return Character(drawing, ("#141050", "#5878f0"), skylines.TOADSTOOLS, (0, -57), 1.55, pale=True)


def drowned_bellringer() -> Character:
    sea, bronze, weed = "#68d8b0", "#b09848", "#2c8048"
    body = Physique(sea, -82, -50, 19, 12, 5.4)
    barnacles = "".join(
        studs((x, y), colour=IVORY, radius=radius) + circle(x, y, radius * 0.4, INK)
        for x, y, radius in (
            (-12, -120, 2.8),
            (-8, -124, 2),
            (15, -100, 3),
            (19, -95, 2.2),
            (11, -96, 1.8),
            (-19, -96, 2.2),
        )
    )
    bell = form(
        symmetric("M0 -131Q16 -131 17 -112Q18 -98 27 -90Q14 -86 0 -86"),
        bronze,
        haze(10, -118, 18, 22, "#38b898", 1),
        bands(darker(bronze), -96, -91, 3, 0),
        gleam(-9, -124, 22),
        cracks("M6 -88l-2 -7l3 -4", bronze),
    )
    eyes = mirrored(inked("M2 -106L12 -111Q13 -102 7 -102z", INK, 0.5) + ember(8, -105.5, "#b0ffe0", 1.6))
    drawing = (
        limb(sea, (0, -50, 14), (-6, -24, 13), (12, -10, 7), (34, -12, 0.4))
        + body.trunk(sea, strokes("M-12 -74Q0 -68 12 -74M-11 -67Q0 -61 11 -67", INK, 1.4, 0.5))
        + body.kilt(darker(sea, 0.2), -26, rags=12)
        + cord("M-13 -54Q0 -48 13 -54M6 -51Q12 -36 7 -22", "#d8bc78", 2.2)
        + body.arm((-36, -76), (-41, -96), placed(hammer(30, bronze), scale=0.8), 6)
        + body.arm((33, -64), (38, -52), hand=claw(sea, IVORY, True))
        + cord(oval(0, -134, 4.4, 4.4), bronze, 2.2)
        + studs((1, -84), colour=bronze, radius=4.6)
        + bell
        + eyes
        + barnacles
        + strokes("M-20 -92Q-26 -78 -20 -64M22 -90Q18 -78 23 -68M36 -62Q32 -48 37 -38", weed, 3.4)
        + droplet(-34, -58, sea)
        + droplet(-28, -24, sea)
        + droplet(45, -28, sea)
    )
    return Character(drawing, ("#041c30", "#2888a0"), skylines.FRONDS, (0, -107), 1.9, pale=True)


def weeping_veil() -> Character:
    lace, tears = "#f0e8fc", "#60f0ff"
    outline = (
        f"M0 -130C24 -130 22 -100 28 -80Q34 -46 44 -18{dagged(44, -40, -18, 13)}"
        "Q-32 -50 -28 -80C-22 -100 -24 -130 0 -130z"
    )
    hem = line("M-44 -38Q0 -26 46 -38M-44 -44Q0 -32 46 -44", "#a890d0", 2, stroke_dasharray="0.1 4")
    veil = form(
        outline,
        lace,
        hem,
        folds(
            "M-17 -104Q-22 -60 -28 -22M18 -104Q22 -60 30 -22M-6 -66Q-10 -44 -10 -20M8 -66Q12 -44 12 -20", 2.6
        ),
        depth=5,
    )
    hollow = inked("M1 -119Q16 -114 14 -94Q10 -74 1 -56Q-10 -74 -13 -94Q-14 -114 1 -119z", "#180c34", 0.7)
    weeping = mirrored(
        strokes("M2 -104Q6 -99 11 -100M7 -99Q9 -90 6 -80", tears, 1.8)
        + haze(7, -99, 8, 8, tears, 0.7)
        + droplet(6, -76, tears, 0.9)
    )
    fingers = "".join(
        limb(
            "#d0c4ec",
            (31, -76, 2.4),
            (36 + spread, -88 + spread, 1.7),
            (40 + spread * 1.1, -106 + spread * 2.6, 0.2),
        )
        for spread in (0, 4.5, 9, 13)
    )
    wreath = "".join(rose(x, -126 + x * x / 40, 4.6, "#b04898") for x in (-17, 17, -9, 9, 0))
    drawing = (
        placed(veil, opacity=0.88)
        + hollow
        + placed(weeping, 1)
        + wreath
        + mirrored(fingers + trinket("M22 -70L30 -82L37 -74L32 -54z", lace))
        + studs((38, -92), colour=GOLD, radius=1.8)
        + droplet(-4, -46, tears)
        + droplet(7, -8, tears)
    )
    return Character(drawing, ("#200830", "#b048a0"), skylines.RUINS, (0, -102), 1.8, pale=True)
