"""The heroes who live by their hands and their wits."""

from art.dark_venture.figures import skylines
from art.dark_venture.figures.parts import ORANGE, VIOLET, notched_sword, pan, patch
from art.kit.figures.body import OPEN, hand
from art.kit.figures.brush import (
    GOLD,
    LEATHER,
    STEEL,
    cord,
    darker,
    folds,
    form,
    mass,
    oval,
    strokes,
    studs,
)
from art.kit.figures.character import Character
from art.kit.figures.face import (
    BROAD,
    BROWN,
    BUTTON,
    FAIR,
    GRIN,
    RUDDY,
    SMIRK,
    SQUARE,
    Face,
    head,
)
from art.kit.figures.fiends import IVORY
from art.kit.figures.hair import parted
from art.kit.figures.headgear import beard, braid, forelock, mane
from art.kit.figures.outlines import gleam, shaggy
from art.kit.figures.physique import BRACED, LUNGING, PLANTED, Physique
from art.kit.figures.weapons import IRON, chain, spark, sword
from art.palette import INK
from art.svg import circle, inked, line, mirrored, placed


def maud_ironwake() -> Character:
    body, brass, hair, cloth = Physique(RUDDY, -86, -46, 26, 19, 7.6, 0.54), "#d89a38", "#c8ccd4", "#1c7c88"
    face = Face(RUDDY, "#7c808c", SQUARE, "#2c7c9c", BROAD, SMIRK, "#b0605c", frown=2.5, lined=True)
    porthole = studs((2, -68), colour=GOLD, radius=11) + inked(oval(2, -68, 7.6, 7.6), "#48d8c8", 0.7)
    porthole += line("M2 -75v15M-5 -68h15", darker(brass), 1.2) + strokes(
        "M-3 -69Q-2 -73 1 -74", "#ffffff", 1.4
    )
    rivets = studs(*((x, -48 - x * x / 170) for x in range(-24, 25, 8)), colour=STEEL, radius=1.5)
    bell = form(
        "M-14 -93Q-27 -88 -26 -66Q-26 -56 -31 -48Q0 -36 31 -48Q26 -56 26 -66Q27 -88 14 -93z",
        brass,
        line("M-32 -56Q0 -46 32 -56", darker(brass), 1),
        gleam(-15, -86, 28),
        rivets,
        porthole,
        depth=5,
    )
    drawing = (
        body.legs(cloth, IRON, PLANTED)
        + body.arm((44, -68), (31, -52), sleeve=cloth, bracer=brass, glove=LEATHER)
        + bell
        + body.arm((-43, -66), (-42, -88), notched_sword(76), 33, sleeve=cloth, bracer=brass, glove=LEATHER)
        + mirrored(body.pauldron(brass, STEEL))
        + form(oval(0, -91, 18, 6), darker(brass, 0.2), depth=2)
        + body.head(braid(-27, 16, 6, hair, -1) + braid(29, 16, 6, hair, 1) + head(face, parted(hair)), -3)
    )
    return body.character(drawing, ("#14305c", "#38d0c0"), skylines.RUINS)


def kesh_quickhand() -> Character:
    body, hair, tunic = Physique(BROWN, -82, -48, 15, 10, 4.8, 0.55), "#28183c", "#20a08c"
    face = Face(
        BROWN,
        hair,
        iris="#c88820",
        nose=BUTTON,
        mouth=GRIN,
        lipstick="#8c3c40",
        cocked=4,
        frown=1.5,
        gaze=1.6,
    )
    scarf = form(
        "M-6 -92Q-24 -98 -28 -114Q-34 -130 -50 -126L-47 -120L-55 -118L-50 -112"
        "Q-40 -118 -37 -106Q-30 -84 -6 -82z",
        ORANGE,
        folds("M-10 -88Q-30 -94 -34 -114"),
    )
    purse = form("M-3 2L-5 -2H5L3 2Q14 18 0 19Q-14 18 -3 2z", "#d83c68") + studs((0, 11), radius=3)
    drawing = (
        scarf
        + body.cape("#502888", -30, 42, 26, 8)
        + body.legs("#342850", LEATHER, LUNGING)
        + Physique(BROWN, -66, chest=10, girth=4.6).arm((30, -52), (46, -58), purse, bracer=GOLD)
        + body.trunk(tunic, body.baldric())
        + body.kilt(tunic, -37)
        + body.belt()
        + body.arm((-29, -64), (-42, -70), sword(36, 3.6, "#a8f4ff", VIOLET), -14, bracer=LEATHER)
        + body.arm(
            (31, -78),
            (39, -98),
            studs((2, -19), radius=4) + spark(6, -23, 4, "#fff0a0"),
            bracer=LEATHER,
            hand=hand(BROWN, OPEN),
        )
        + body.head(
            mass(shaggy(-2, -14, 31, 29, 11, 1.45), hair)
            + mass("M-26 30Q2 44 26 30Q34 48 2 58Q-32 52 -26 30z", ORANGE, folds("M-20 40Q2 54 22 40", 2))
            + head(face, forelock(hair))
            + cord(oval(-29, 18, 4, 5), GOLD, 1.6),
            -6,
        )
    )
    return body.character(drawing, ("#401050", "#ff68a8"), skylines.SPIRES)


def _nesting_bird() -> str:
    bird = mass("M-10 2L-20 -10L-6 -7Q-4 -20 7 -17Q14 -14 11 -4Q8 6 -10 2z", "#38a8f8", depth=2)
    nest = mass(
        "M-16 -2H16Q14 12 0 12Q-14 12 -16 -2z", "#d8b058", line("M-14 2L12 7M-10 9L14 1", LEATHER, 1), depth=2
    )
    return inked("M10 -14L19 -11L10 -8z", GOLD, 1) + bird + circle(6, -12, 1.6, INK) + nest


def tors_the_weird() -> Character:
    body, hair, hide = Physique(FAIR, -80, -46, 20, 16, 6, 0.56, 38), "#b84820", "#8c8c3c"
    face = Face(FAIR, hair, iris="#48a048", nose=BROAD, stare=1.45, cocked=6, bushiness=4.5, gaze=-1)
    jaws = mirrored(
        inked("M13 22l-7 -1l6 -4l-7 -3l6 -3l-7 -4l4 -1z", IVORY, 0.5) + cord("M0 30Q20 26 9 5", STEEL, 2)
    )
    twigs = cord("M-24 -36L-40 -62M-33 -50L-46 -52M26 -38L38 -58M33 -50L32 -62", LEATHER, 2.4)
    drawing = (
        body.legs("#58406c", "#6c5030", BRACED)
        + body.trunk(hide, body.baldric())
        + body.kilt(hide, -27, patch((12, -36), ORANGE))
        + body.belt()
        + pan(-17, -50, 8, "#d07838")
        + pan(19, -49, 6, STEEL)
        + cord("M2 -48v8" + oval(2, -33, 4, 7), "#d8bc78", 1)
        + body.arm((-34, -62), (-44, -76), chain("M0 0V26") + placed(jaws, 0, 8), sleeve=hide, bracer=LEATHER)
        + body.arm(
            (35, -64), (43, -80), placed(pan(0, -4, 10, IRON), turn=180), 4, sleeve=hide, bracer=LEATHER
        )
        + body.mantle("#b8a488")
        + body.head(
            twigs
            + mane(hair, 1.55)
            + head(face, forelock(hair), beard(hair, 86, 30))
            + placed(_nesting_bird(), 4, 56),
            4,
        )
    )
    return body.character(drawing, ("#183828", "#e8e048"), skylines.FRONDS, 0.9)
