"""The heroes who live on the road: the Archaeologist, the Courier and the Explorer."""

from art.horrified.figures import skylines
from art.kit.figures.body import arm, belt, coat, hand, leg, shoe
from art.kit.figures.brush import (
    GOLD,
    LEATHER,
    LINEN,
    STEEL,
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
    BROWN,
    BUTTON,
    FAIR,
    GRIN,
    OVAL,
    SMILE,
    SMIRK,
    SQUARE,
    TAN,
    Face,
    freckles,
    head,
    moustache,
    neck,
    worn,
)
from art.kit.figures.hair import parted, peaked_cap
from art.kit.figures.props import flame
from art.palette import BLOOD, INK
from art.svg import circle, flipped, line, mirrored, placed


def _archaeologist_head() -> str:
    black, canvas = "#2c1c24", "#f0e2bc"
    face = Face(BROWN, black, mouth=SMIRK, lipstick="#9a3236", frown=1.6, cocked=2.2, gaze=0.8)
    helmet = mass(
        "M-30 -22C-32 -62 32 -62 31 -22z",
        canvas,
        strands("M0 -52Q-14 -44 -16 -30M4 -52Q18 -44 19 -30", canvas, 1.2),
        line("M-34 -27Q0 -37 34 -28", "#c4601c", 8),
    )
    brim = mass(
        "M-47 -6Q-38 -24 -26 -25Q2 -33 29 -26Q42 -23 49 -10Q20 -23 -6 -19Q-28 -16 -47 -6z", canvas, depth=2
    )
    underside = mass("M-47 -6Q0 -40 49 -10Q0 8 -47 -6z", "#55624a")
    links = ((-34, 72), (-34, 61), (-33, 50), (-31, 39), (-28, 28), (-26, 17))
    braid = "".join(
        mass(
            oval(x, y, 6.5, 7.5),
            black,
            strokes(f"M{x - 4} {y - 2}Q{x - 3} {y + 4} {x + 3} {y + 5}", "#7a5560", 2),
        )
        for x, y in links
    )
    kerchief = mass("M-18 40Q0 52 16 42L18 52L4 72L-20 52z", "#1f8a8c", folds("M-14 48Q0 60 14 50", 3))
    hat = parted(black) + studs((1, -52), colour=canvas, radius=3.5) + helmet + brim
    return underside + neck(BROWN, 9) + kerchief + braid + head(face, hat, studs((-25, 15), radius=2.6))


def archaeologist() -> Character:
    jacket, breeches = "#d9822b", "#e6d4a6"
    boot = shoe("#54301c", 17)
    pocket = trinket("M5 -80h8v7q-4 2 -8 0z", jacket, line("M5 -78l4 1.5l4 -1.5", INK, 0.5))
    torch = cord("M35 -80L38 -108", LEATHER, 2.6) + trinket("M34 -113L43 -112L41 -104L35 -105z", "#4a3a34")
    trowel = cord("M-17 -60L-19 -52", LEATHER, 2) + trinket("M-24 -51L-15 -49L-23 -35z", STEEL)
    drawing = (
        leg((-6, -52), (-12, -31), (-15, -7), breeches, flipped(boot), 7.5)
        + leg((6, -52), (17, -33), (16, -7), breeches, boot, 7.5)
        + torch
        + flame(38.5, -111, 1.05)
        + arm((14, -87), (29, -75), (35, -88), jacket, hand(BROWN), breeches)
        + coat(jacket, -45, 20, 11, mirrored(pocket), line("M14 -92L-12 -60", "#54301c", 3))
        + belt("#54301c", GOLD, 12)
        + trowel
        + arm((-15, -86), (-31, -73), (-20, -63), jacket, hand(BROWN), breeches)
        + worn(_archaeologist_head(), tilt=-4)
    )
    return Character(drawing, ("#40203c", "#f4a850"), skylines.RUINS)


def _courier_head(blue: str) -> str:
    ginger = "#d2601f"
    face = Face(FAIR, "#9a4218", OVAL, "#2f84c4", BUTTON, GRIN, cocked=1.5, stare=1.12, gaze=1)
    mop = mass(
        "M-26 -24L-42 -10L-33 -9L-39 0L-26 -3L-21 6L-19 -10L-12 -17L-8 -13"
        "L0 -19L22 -18L28 -4L30 -12L37 -9L28 -26z",
        ginger,
        depth=2,
    )
    wing = mass(
        "M-22 -26Q-30 -46 -50 -48Q-48 -41 -42 -39L-49 -37Q-44 -31 -37 -31L-41 -27Q-30 -21 -22 -26z",
        LINEN,
        depth=2,
    )
    scarf = mass("M-19 36Q0 48 17 39L20 52Q0 64 -22 50z", "#f2c230", folds("M-18 44Q0 56 18 46", 3))
    cap = peaked_cap(blue, "#1c2848", studs((10, -36), radius=5.5) + wing)
    return neck(FAIR, 9) + scarf + head(face, mop + cap, markings=freckles("#b8643a"))


def courier() -> Character:
    blue, navy = "#3f9fe0", "#27365e"
    boot = shoe(LEATHER, 7)
    scarf_end = form(
        "M0 -96Q-14 -102 -24 -98Q-34 -96 -43 -104L-40 -97L-45 -93Q-32 -87 -22 -92Q-10 -94 0 -90z",
        "#f2c230",
        line("M-35 -102L-37 -88M-30 -100V-88", BLOOD, 1.6),
        depth=1.5,
    )
    envelope = trinket("M-10 -7H10V7H-10z", "#fffaf0", line("M-10 -7L0 1L10 -7", INK, 0.5))
    letter = envelope + studs((0, 1), colour=BLOOD, radius=2.4)
    satchel = (
        trinket("M-24 -66l10 -3l2 8h-10z", LINEN)
        + form("M-27 -63H-6V-48Q-16 -43 -27 -48z", LEATHER)
        + trinket("M-28 -64H-5V-56Q-16 -51 -28 -56z", "#935a30")
        + studs((-16.5, -54.5), radius=1.6)
    )
    upper_body = (
        scarf_end
        + placed(letter, 31, -109, turn=-18)
        + arm((14, -87), (28, -80), (30, -96), blue, hand(FAIR), navy)
        + arm((-14, -86), (-30, -81), (-34, -68), blue, hand(FAIR), navy)
        + coat(blue, -50, 16, 12, line("M15 -92L-14 -60", LEATHER, 3.4))
        + studs((4, -72), (4, -66), (4, -60))
        + satchel
        + worn(_courier_head(blue), tilt=-5)
    )
    drawing = (
        leg((-5, -50), (-13, -26), (-32, -23), navy, boot)
        + leg((4, -52), (22, -35), (15, -7), navy, boot, 6.5)
        + placed(upper_body, -3, 0, turn=5)
    )
    return Character(drawing, ("#183a6c", "#f8c890"), skylines.ROOFTOPS, (6.8, -111.6))


def _explorer_head() -> str:
    auburn, fleece = "#5e3420", "#efe2c8"
    face = Face(
        TAN, auburn, SQUARE, "#4f8a3c", BROAD, SMILE, frown=2, bushiness=4.4, stare=0.8, lined=True, gaze=1
    )
    tufts = "M-36 -14Q-42 -20 -42 -26M-24 -32Q-28 -38 -26 -44M-6 -40Q-6 -46 -2 -50M16 -38Q20 -42 20 -48"
    tufts += (
        "M32 -26Q38 -28 40 -34M38 -4Q44 -2 47 -6M-37 6Q-43 6 -46 2M-32 26Q-38 30 -42 26M35 20Q40 24 44 22"
    )
    ruff = mass(tufted(1, 0, 46, 49, 19, 1.17), fleece, strands(tufts, fleece), depth=6)
    hollow = mass(oval(1, 0, 33, 37), "#33261f")
    beard = mass(
        "M-25 -2Q-20 16 -8 17Q-6 31 6 31Q17 31 19 17Q26 14 28 4Q33 24 27 38L24 36L20 50L15 47L8 57L2 49L-5 52"
        "L-9 44L-16 44Q-30 26 -25 -2z",
        auburn,
        strands(
            "M-19 18Q-18 30 -12 40M-8 30Q-7 40 -3 48M6 35Q8 44 8 52M18 30Q20 38 18 46M25 18Q27 26 25 34",
            auburn,
        ),
    )
    ribs = line("".join(f"M{x} -42V-14" for x in range(-24, 30, 6)), darker(BLOOD, 0.3), 1.2)
    cap = mass("M-29 -13C-32 -48 34 -48 31 -14Q2 -26 -29 -13z", "#b8382e", ribs)
    return ruff + hollow + head(face, cap, beard + moustache(auburn, 8))


def explorer() -> Character:
    green, fleece = "#5c9a38", "#efe2c8"
    boot = shoe("#4a3428", 11) + trinket(tufted(0, -12, 5.6, 2.4, 8), fleece)
    pack = form("M-30 -98H0V-54H-28Q-36 -76 -30 -98z", LEATHER)
    bedroll = form("M-32 -107H0V-93H-32z", "#b8382e") + trinket(oval(-32, -100, 5, 7), "#d8583e")
    roll = line("M-32 -100q2 -3 -1 -4q-4 4 0 8q4 0 4 -6", INK, 0.5)
    pennant = trinket("M37 -131Q28 -134 20 -128Q28 -126 37 -120z", "#b8382e")
    staff = cord("M33 0L37.5 -132", "#9a6c3c", 2.2)
    rope = cord(oval(-17, -50, 6, 10), "#d8b878", 1.6) + cord(oval(-15, -48, 7, 11), "#d8b878", 1.6)
    boulder = form("M12 0L16 -11L30 -14L40 -9L43 0z", "#7c7888", folds("M30 -13Q28 -6 31 0"))
    compass = line("M-4 -90L2 -77L8 -90", INK, 0.6) + studs((2, -75), radius=4) + circle(2, -75, 2.7, LINEN)
    drawing = (
        flipped(pack + bedroll + roll)
        + leg((-6, -52), (-10, -29), (-12, -7), "#4a4038", flipped(boot), 7)
        + boulder
        + leg((6, -50), (25, -42), (24, -19), "#4a4038", boot, 7)
        + flipped(pennant + staff)
        + arm((-16, -86), (-27, -70), (-32, -83), green, hand(LEATHER, other_way=True), fleece, 6)
        + coat(green, -36, 24, 16, line("M-12 -94Q-8 -76 -15 -62M14 -94Q11 -76 16 -62", LEATHER, 3))
        + trinket(tufted(-15, -35, 10, 2.8, 12, 1.15) + tufted(17, -35.5, 8.5, 2.8, 12, 1.15), fleece)
        + belt(LEATHER, STEEL, 17)
        + rope
        + compass
        + line("M1 -73.5L3 -76.5", BLOOD, 0.9)
        + arm((17, -85), (31, -70), (29, -56), green, hand(LEATHER), fleece, 6)
        + worn(_explorer_head())
    )
    return Character(drawing, ("#173c48", "#d8e0a0"), skylines.PEAKS)
