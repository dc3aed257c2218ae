"""The heroes who keep the town in order: the Mayor and the Inspector."""

from art.horrified.figures import skylines
from art.kit.figures.body import arm, belt, coat, gown, hand, leg, shirt_front, shoe
from art.kit.figures.brush import (
    GOLD,
    LINEN,
    SOOT,
    cord,
    darker,
    folds,
    form,
    mass,
    oval,
    strands,
    strokes,
    studs,
    trinket,
    tufted,
)
from art.kit.figures.character import Character
from art.kit.figures.face import (
    BROAD,
    DEEP,
    HOOKED,
    ROUND,
    RUDDY,
    SMILE,
    SQUARE,
    Face,
    head,
    moustache,
    neck,
    worn,
)
from art.kit.figures.hair import bowler, curls, sideburns
from art.kit.figures.props import lantern
from art.palette import BLOOD, INK
from art.svg import line, mirrored, placed, shape


def _mayor_head() -> str:
    silver, plum = "#d4d0dc", "#5c2f8e"
    face = Face(DEEP, "#2c2028", ROUND, nose=BROAD, mouth=SMILE, lipstick="#a02c4c", cocked=2, lined=True)
    plume = mass(
        "M-8 -34C-8 -60 -40 -58 -50 -34L-43 -37L-46 -26L-38 -34L-36 -28L-30 -37L-24 -32L-20 -39z",
        "#fff4f4",
        strands("M-10 -38Q-24 -58 -44 -38", "#e8d0e0"),
        depth=2.5,
    )
    crown = mass("M-24 -26L-22 -48Q4 -57 27 -48L27 -26z", plum, line("M-26 -34Q2 -41 30 -35", GOLD, 6))
    brim = mass("M-52 -12Q-30 -34 6 -33Q36 -34 50 -28Q46 -16 26 -20Q-10 -26 -52 -12z", "#7a44b4", depth=2.5)
    hair = curls(-30, -3, 12, 17, silver) + curls(30, -8, 9, 15, silver)
    lace = mass(
        "M-17 34H16L20 48L10 54L2 50L-8 55L-21 48z", LINEN, folds("M-8 40Q-9 48 -8 54M9 40Q10 48 10 54")
    )
    hat = (
        curls(-19, -17, 10, 7, silver) + crown + brim + plume + studs((-8, -35), colour="#38b0a0", radius=4.5)
    )
    return hair + lace + head(face, hat, studs((-26, 18), (29, 21), colour=LINEN, radius=3.2))


def mayor() -> Character:
    purple = "#8a4fc4"
    spots = strokes("".join(f"M10 {y}Q10 {y + 2} 10.5 {y + 4}" for y in range(-78, -6, 11)), INK, 1.5)
    ermine = form("M5 -96L16 -93Q13 -60 17 -2L7 0Q5 -50 5 -96z", LINEN, spots, depth=1.5)
    key = cord("M0 -12V24M0 23h-6M0 18h-4.5M-2.5 -9h5", GOLD, 2.2)
    key += cord(tufted(0, -18, 5, 5, 4, 2), GOLD, 2) + studs((0, -18), colour=BLOOD, radius=2.4)
    chain = studs(
        (-15, -90), (-13, -85), (-9, -81), (-5, -78), (15, -90), (13, -85), (9, -81), (5, -78), radius=2.3
    )
    medal = studs((0, -73), radius=5.4) + studs((0, -73), colour=BLOOD, radius=2.8)
    drawing = (
        placed(key, -35, -97, turn=-4)
        + arm((-15, -86), (-22, -73), (-31, -89), purple, hand(LINEN, other_way=True), GOLD, 6)
        + gown(
            purple, 33, shape("M-8 -96H8V4H-8z", "#40206c"), line("M-36 -9Q0 0 36 -9", GOLD, 2.4), waist=16
        )
        + belt(GOLD, GOLD, 8)
        + mirrored(ermine)
        + arm((17, -85), (33, -72), (23, -62), purple, hand(LINEN, other_way=True), GOLD, 6)
        + chain
        + medal
        + worn(_mayor_head(), tilt=-3)
    )
    return Character(drawing, ("#2c1c58", "#f0a890"), skylines.TOWN_HALL)


def _inspector_head() -> str:
    black = "#2c2430"
    face = Face(
        RUDDY, black, SQUARE, "#56789c", HOOKED, frown=3, cocked=3.4, bushiness=4.2, stare=0.85, gaze=1.6
    )
    pipe = cord("M0 26Q-8 28 -10 38T-20 44", SOOT, 2.4, 1) + mass(
        "M-29 32H-17Q-14 48 -23 48Q-31 47 -29 32z", "#8a4420"
    )
    ember = shape(oval(-23, 32, 5, 1.6), "#ff9a3c", stroke=INK)
    hat = sideburns(black) + bowler("#262c4c", "#8a94b8")
    return head(face, hat, pipe + ember + placed(moustache(black), 0.5, 1.5))


def inspector() -> Character:
    blue = "#3450b4"
    checks = "".join(f"M{step} -100V-56M-36 {step - 78}H36" for step in range(-33, 36, 6))
    cape = form(
        "M5 -97Q18 -96 23 -88L31 -69Q20 -62 8 -66z",
        blue,
        line(checks, "#8ea4f0", 0.5, stroke_opacity=0.45),
        folds("M16 -88Q19 -76 19 -64"),
    )
    collar = trinket("M3 -90L7 -100L18 -104L17 -92z", darker(blue, 0.25))
    lens = shape(oval(0, -16, 8.5, 8.5), "#d8f4ff", fill_opacity=0.7) + cord(
        oval(0, -16, 8.5, 8.5), GOLD, 1.6
    )
    glass = cord("M0 8V-7", SOOT, 2.2) + lens + strokes("M-5.5 -16Q-5 -21 0 -21.5", "#ffffff", 1.6)
    drawing = (
        leg((-6, -52), (-12, -28), (-24, -8), "#34344a", shoe())
        + leg((6, -52), (19, -31), (18, -7), "#34344a", shoe())
        + coat(darker(blue, 0.2), -22, 27, 14)
        + studs((-3, -64), (7, -64), (-3, -57), (7, -57), colour="#c8d0e0", radius=1.3)
        + lantern(-33, -50)
        + arm((-16, -85), (-29, -72), (-32, -58), blue, hand(SOOT))
        + placed(glass, 34, -94, turn=4)
        + arm((16, -85), (30, -70), (33, -87), blue, hand(RUDDY))
        + worn(neck(RUDDY))
        + shirt_front(blue, BLOOD)
        + mirrored(cape + collar)
        + worn(_inspector_head(), tilt=4)
    )
    return Character(drawing, ("#141c48", "#e8b078"), skylines.RAILINGS)
