"""Beasts, tame and wild, and the two that have learnt to talk."""

from dataclasses import replace

from art.dark_venture.figures import skylines
from art.dark_venture.figures.parts import LIME, ORANGE, VIOLET, droplet, limb, muzzled_head, toadstool
from art.kit.figures.body import claw
from art.kit.figures.brush import (
    GOLD,
    LEATHER,
    SOOT,
    Joint,
    cord,
    darker,
    form,
    haze,
    lighter,
    mass,
    oval,
    strands,
    strokes,
    trinket,
    tufted,
)
from art.kit.figures.character import Character
from art.kit.figures.fiends import IVORY, eyeball, glare, horn, long_ear, maw
from art.kit.figures.outlines import pelt, shaggy, spots, symmetric
from art.kit.figures.physique import PLANTED, Physique, paw
from art.kit.figures.weapons import club, orb
from art.palette import INK
from art.svg import ellipse, inked, line, mirrored, placed, shape


def _hoofed(colour: str, *joints: Joint) -> str:
    x, y, half = joints[-1]
    return limb(colour, *joints) + trinket(
        f"M{x - half - 0.6} {y - 1}h{half * 2 + 1.2}l2 6h{-half * 2 - 4}z", SOOT
    )


def grumm_of_the_moss() -> Character:
    fur, moss = "#5c8c40", "#98cc40"
    body, coat = Physique(fur, -86, -36, 30, 26, 10, 0.62, 22), pelt(fur)
    mask = mirrored(shape("M5 -6Q14 -14 24 -2L33 14Q16 14 6 4z", "#5c4030") + eyeball(14, -1, 5.6, "#7c4818"))
    nose = inked("M-7 7Q0 3 7 7Q6 15 0 15Q-6 15 -7 7z", SOOT) + strokes("M-15 19Q0 32 15 19", INK, 2.2)
    face = mass(shaggy(0, 0, 38, 37, 19, 1.2), fur, pelt(fur, (-40, -44, 40, 44))) + mass(
        oval(2, 4, 30, 27), "#ecdcb0", placed(mask + nose, 2), depth=3
    )
    drawing = (
        body.legs(fur, stance=((20, 20, 0.55), (20, 20, 0.55)), markings=coat)
        + form(
            shaggy(0, -62, 32, 36, 25, 1.14),
            fur,
            coat,
            form(shaggy(1, -52, 17, 20, 15, 1.2), "#a8b070", pelt("#a8b070")),
            depth=6,
        )
        + body.arm((43, -56), (38, -30), hand=claw(darker(fur, 0.2), IVORY, True), markings=coat)
        + body.arm((-44, -60), (-40, -44), club(42), 178, markings=coat)
        + mirrored(form(tufted(31, -90, 15, 8, 9), moss))
        + toadstool(-34, -94, 1.5, "#f03848", -14)
        + toadstool(-43, -88, 0.8, ORANGE, -40)
        + toadstool(33, -94, 1.1, VIOLET, 8)
        + toadstool(41, -90, 1.1, "#f03848", 24)
        + body.head(
            face + mass(tufted(-4, -38, 20, 7, 9), moss, depth=2) + toadstool(-6, -40, 1.5, ORANGE), -7
        )
    )
    return body.character(drawing, ("#381860", "#f8a8d8"), skylines.TOADSTOOLS)


def horse() -> Character:
    coat, far = "#8c54d8", "#5c3498"
    locks = strands("M14 -112Q2 -104 0 -92M8 -98Q-2 -88 -4 -76M-44 -58Q-52 -44 -48 -26", ORANGE)
    mane = form("M28 -118Q10 -126 2 -112L6 -110Q-8 -102 -8 -90L-3 -92Q-12 -80 -10 -66L16 -72z", ORANGE, locks)
    tail = form("M-36 -64Q-58 -68 -54 -40Q-52 -28 -56 -18L-48 -24L-45 -14Q-38 -34 -40 -52z", ORANGE, locks)
    barrel = form(
        "M-42 -54Q-42 -72 -22 -70Q-6 -66 2 -72Q6 -100 20 -112L34 -94Q28 -78 30 -58"
        "Q30 -36 10 -34H-24Q-42 -36 -42 -54z",
        coat,
        spots(lighter(coat), (-40, -66, -22, -44), 9, 1.5),
        depth=5,
    )
    head = form(
        "M16 -108Q24 -120 35 -111L52 -88Q55 -78 46 -76Q39 -76 36 -84Q16 -86 16 -108z",
        coat,
        haze(48, -81, 13, 12, "#f0c0f0", 1),
        line("M34 -82L46 -96M38 -88L20 -108", GOLD, 1.6),
    )
    face = (
        eyeball(32, -102, 3.8, LEATHER, coat)
        + ellipse(48, -85, 1.2, 1.8, INK)
        + line("M42 -80q4 2 8 0", INK, 0.7)
    )
    tassels = "".join(trinket(f"M{x} -44l2.4 8h-4.8z", GOLD) for x in range(-20, 5, 6))
    saddle = (
        tassels
        + form("M-22 -70H4L6 -44H-23z", LIME, line("M-24 -47H8", ORANGE, 2.6))
        + form("M-23 -78Q-10 -66 3 -79Q6 -60 -9 -58Q-23 -60 -23 -78z", LEATHER)
    )
    drawing = (
        tail
        + mane
        + _hoofed(far, (-22, -44, 8), (-19, -24, 4), (-18, -5, 3.4))
        + _hoofed(far, (20, -48, 7), (41, -44, 4.2), (38, -26, 3.4))
        + barrel
        + _hoofed(coat, (-31, -50, 10), (-37, -24, 4.4), (-34, -5, 3.6))
        + _hoofed(coat, (16, -48, 8), (17, -24, 4.4), (16, -5, 3.6))
        + saddle
        + trinket("M18 -110L17 -126L27 -114z", coat)
        + head
        + face
        + trinket("M24 -116Q38 -122 42 -106Q34 -112 24 -110z", ORANGE)
    )
    return Character(drawing, ("#184048", "#c8e860"), skylines.MESAS, (27, -97), 1.9)


def brother_toad() -> Character:
    skin, habit = "#88a838", "#8c5430"
    body = Physique(skin, -62, -34, 25, 30, 7, 0.66, 20)
    face = mass(
        symmetric("M0 -18Q12 -20 14 -26Q26 -40 36 -22L38 -8Q54 14 38 30Q22 44 0 44"),
        skin,
        mass(oval(0, 38, 44, 26), "#ece0a0", depth=1),
        spots(darker(skin, 0.3), (-44, -20, 44, 6), 18),
    )
    features = mirrored(eyeball(24, -19, 10, GOLD, skin) + ellipse(6, -2, 1.6, 1.2, INK)) + strokes(
        "M-41 20Q0 2 41 20", INK, 2.8
    )
    herbs = "".join(
        placed(trinket("M0 0Q-6 -9 0 -16Q6 -9 0 0z", colour), x, -39, turn=x * 4)
        for x, colour in ((-9, LIME), (9, "#38a858"), (-3, "#38a858"), (4, "#d870e8"))
    )
    drawing = (
        mirrored(placed(paw(skin), 20, -7, 1.1))
        + body.kilt(habit, -7, rags=0, flare=6)
        + body.trunk(habit)
        + cord("M-30 -32Q0 -22 30 -32M-14 -28L-17 -10", "#e8d090", 1.8)
        + form(oval(0, -68, 36, 17), darker(habit, 0.2))
        + body.head(face + features)
        + herbs
        + form("M-15 -40H15Q14 -27 0 -27Q-14 -27 -15 -40z", "#48a8c8", depth=2)
        + mirrored(body.arm((35, -40), (16, -33), sleeve=habit))
    )
    return Character(drawing, ("#283060", "#f8b8c0"), skylines.FRONDS, (0, -70), 1.55)


def thistle_wolf() -> Character:
    fur, far, bloom = "#48a058", "#2c6848", "#b048e0"
    thorns = "".join(
        placed(inked("M-3 2L-3 -11L3 2z", "#d8f090", 0.6), x, y, turn=turn)
        for x, y, turn in (
            (-36, -52, -40),
            (-28, -58, -20),
            (-19, -58, -8),
            (-10, -59, -8),
            (-46, -64, -70),
            (-48, -76, -50),
        )
    )
    ribs = strokes("M-10 -54Q-13 -46 -9 -40M-4 -55Q-7 -46 -3 -37M2 -55Q-1 -46 3 -36", INK, 1, 0.6)
    ear = mass("M-24 -20L-26 -58L-2 -30z", fur, shape("M-20 -26L-22 -46L-9 -30z", darker(bloom)), depth=2)
    head = (
        placed(ear, 14, -2)
        + ear
        + muzzled_head(fur, "#c0dc98", "#ffe030", 54, pelt(fur, (-36, -30, 0, 24)))
        + inked(oval(53, -9, 6, 5), SOOT)
    )
    legs = (
        (far, (-24, -46, 7), (-15, -28, 3.6), (-24, -16, 2.6), (-20, -5, 2.4)),
        (far, (14, -46, 6), (28, -28, 3.2), (36, -5, 2.4)),
        (fur, (-32, -48, 8), (-30, -28, 4), (-44, -18, 2.6), (-43, -5, 2.4)),
        (fur, (10, -46, 7), (8, -24, 3.4), (13, -5, 2.6)),
    )
    drawing = (
        thorns
        + limb(fur, (-34, -50, 4), (-48, -62, 4), (-44, -86, 2))
        + form(shaggy(-44, -89, 4, 5, 9, 2.1), bloom)
        + form("M-40 -50Q-34 -62 -16 -58L18 -66L22 -40Q4 -28 -12 -42Q-34 -36 -40 -50z", fur, pelt(fur), ribs)
        + "".join(
            limb(colour, *joints) + placed(paw(colour), *joints[-1][:2], 0.7) for colour, *joints in legs
        )
        + form(shaggy(12, -70, 19, 22, 23, 1.6), bloom, haze(12, -70, 26, 28, "#481880", 1))
        + placed(head, 21, -72, 0.56, 8)
    )
    return Character(drawing, ("#301040", "#ff9c58"), skylines.FRONDS, (20, -71), 1.75)


def lantern_hog() -> Character:
    hide, snout = "#8c4858", "#f098a0"
    face = mass(shaggy(0, 2, 37, 37, 21, 1.16), lighter(hide, 0.1), pelt(hide, (-40, -40, 40, 40)))
    nose = mass(oval(0, 19, 18, 13), snout, mirrored(ellipse(7, 19, 3.4, 5, INK)), depth=3)
    tusks = mirrored(horn((19, 32, 6), (36, 28, 5.4), (43, 8, 3.4), (37, -8, 0.4)))
    head = (
        mirrored(placed(long_ear(hide, 50, 30), 2, -18))
        + face
        + placed(maw(30, 20, 12, 4) + glare("#ffd838", darker(hide), 8, 0.9) + tusks + nose, 3, -3)
    )
    drawing = (
        cord("M-46 -54q-10 -6 -6 -12q6 -2 3 5", snout, 1.6)
        + form(shaggy(-10, -54, 32, 28, 27, 1.38), "#40203c")
        + _hoofed(darker(hide), (-22, -30, 7), (-20, -5, 4))
        + _hoofed(darker(hide), (26, -30, 7), (29, -5, 4))
        + form(oval(-10, -46, 38, 28), hide, pelt(hide), depth=6)
        + _hoofed(hide, (-35, -34, 10), (-39, -18, 5), (-37, -5, 4))
        + _hoofed(hide, (2, -30, 9), (3, -5, 4.4))
        + placed(head, 17, -48, 0.72, 4)
        + cord("M16 -70C6 -116 42 -118 41 -98", snout, 2.2)
        + orb(41, -90, 7.5, "#fff060")
    )
    return Character(drawing, ("#0c2848", "#38b8b0"), skylines.TOADSTOOLS, (17, -62), 1.35)


def six_armed_bear() -> Character:
    fur, tan = "#4c44a8", "#c0b0e8"
    body, coat = Physique(fur, -96, -42, 23, 23, 7.2, 0.58, 32), pelt(fur)
    cells = "".join(
        f"M{x} {y}l2 -3h3l2 3l-2 3h-3z"
        for x, y in ((-7, -14), (-2, -17), (-2, -11), (3, -14), (-7, -8), (3, -8))
    )
    comb = trinket("M-9 -4L-10 -17L0 -23L11 -18L10 -4z", "#ffc028", line(cells, "#a86008", 0.7)) + droplet(
        9, 4, "#ffb018", 0.8
    )
    ears = mirrored(mass(oval(27, -30, 12, 12), fur, shape(oval(27, -29, 6, 6), tan), depth=2))
    muzzle = (
        mass(oval(0, 19, 20, 21), tan, depth=3)
        + maw(19, 14, 16, 4, -2)
        + inked("M-9 3Q0 -1 9 3Q7 13 0 13Q-7 13 -9 3z", SOOT)
    )
    head = (
        ears
        + mass(shaggy(0, 2, 35, 34, 19, 1.15), fur)
        + placed(placed(glare("#ffb030", darker(fur), 7, 0.8), 0, -9) + muzzle, 2)
    )
    talons = claw(lighter(fur, 0.15), IVORY)
    drawing = (
        body.legs(fur, stance=PLANTED, markings=coat)
        + mirrored(replace(body, shoulders=-64).arm((35, -50), (38, -38), hand=talons, markings=coat))
        + mirrored(replace(body, shoulders=-80).arm((35, -70), (39, -78), hand=talons, markings=coat))
        + form(
            shaggy(0, -68, 26, 36, 25, 1.1),
            fur,
            coat,
            shape("M-16 -88Q0 -70 16 -88Q16 -62 0 -60Q-16 -62 -16 -88z", "#ffd060"),
            depth=6,
        )
        + body.arm((-38, -100), (-37, -118), hand=talons, markings=coat)
        + body.arm((38, -100), (41, -120), comb, markings=coat)
        + body.head(head, -5)
    )
    return body.character(drawing, ("#402010", "#ffc848"), skylines.TOADSTOOLS)
