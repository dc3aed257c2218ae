"""Those who fetch and carry: Fritz, Renfield, and Wilbur & Chick."""

from art.horrified.figures import skylines
from art.kit.figures.body import OPEN, arm, coat, hand, leg, shoe, stance
from art.kit.figures.brush import (
    GOLD,
    LEATHER,
    LINEN,
    SOOT,
    STEEL,
    cord,
    folds,
    form,
    haze,
    mass,
    oval,
    stitches,
    strands,
    studs,
    trinket,
)
from art.kit.figures.character import Character
from art.kit.figures.face import (
    BROAD,
    DEEP,
    GASP,
    GAUNT,
    GRIN,
    HOOKED,
    ROUND,
    RUDDY,
    SMIRK,
    Face,
    head,
    moustache,
    neck,
    worn,
)
from art.kit.figures.hair import peaked_cap, sideburns
from art.kit.figures.props import lantern
from art.palette import INK
from art.svg import circle, ellipse, flipped, line, mirrored, placed


def fritz() -> Character:
    sacking, straw = "#7c5c3c", "#b0482c"
    face = Face(
        RUDDY,
        "#70301c",
        ROUND,
        "#6c7c34",
        HOOKED,
        SMIRK,
        cocked=5,
        frown=1.5,
        bushiness=4,
        lined=True,
        gaze=1.5,
    )
    hood = mass(
        "M-20 -46Q-44 -52 -58 -30Q-46 -34 -40 -28Q-50 24 -20 48H24Q48 14 36 -26Q20 -54 -20 -46z", "#4c5c44"
    )
    thatch = mass(
        "M-27 6Q-38 -40 0 -40Q36 -40 30 -4L24 -20L19 -14L13 -24L5 -17L0 -26L-10 -20L-14 -24L-21 -10z",
        straw,
        strands("M-8 -36Q-18 -30 -24 -14M4 -37Q6 -28 5 -21M14 -35Q22 -28 24 -22", straw),
    )
    patch = trinket("M-26 -84l10 -3l3 10l-10 3z", "#a88858") + stitches("M-26 -84l10 -3l3 10", 0.35)
    smock = form(
        "M8 -92Q-6 -112 -24 -100Q-38 -86 -26 -56L-26 -32L-19 -36L-13 -30"
        "L-5 -35L3 -30L9 -35L16 -32Q14 -52 22 -76z",
        sacking,
        patch,
        folds("M-18 -54Q-20 -44 -19 -36M-4 -52Q-6 -44 -5 -35M8 -52Q10 -44 9 -35"),
        depth=5,
    )
    keys = cord(oval(6, -48, 3, 3) + "M5 -45l-2 9h-2M8 -45l2 8h2", GOLD, 0.9, 0.4)
    drawing = (
        leg((-12, -40), (-12, -22), (-21, -7), SOOT, shoe(LEATHER, 4))
        + leg((4, -42), (15, -26), (9, -7), SOOT, shoe(LEATHER, 4))
        + lantern(35, -68)
        + arm((12, -76), (25, -62), (31, -68), sacking, hand(RUDDY), "")
        + smock
        + cord("M-26 -55Q-4 -48 17 -55", "#d8b878", 1.6)
        + keys
        + arm((-12, -78), (-27, -62), (-31, -46), sacking, hand(RUDDY, OPEN), "", 5.6)
        + worn(hood + head(face, thatch), 8, -95, 10)
    )
    return Character(placed(drawing, -3, 0, 1.12), ("#283858", "#b8c898"), skylines.CASTLE, (6, -106), 1.9)


def renfield() -> Character:
    pallor, grey, canvas = "#e4d8c0", "#5c5868", "#b8ac88"
    face = Face(
        pallor,
        grey,
        GAUNT,
        "#68a058",
        mouth=GRIN,
        frown=-3,
        cocked=3,
        stare=1.45,
        lined=True,
        gaze=1.8,
        flush="#9c6080",
    )
    shock = mass(
        "M-23 4L-40 2L-32 -6L-48 -16L-34 -20L-44 -38L-26 -34L-26 -52L-12 -42"
        "L-2 -56L6 -43L22 -53L22 -38L42 -38L32 -24"
        "L46 -16L32 -10L37 0L27 -4Q26 -26 12 -28L6 -21L0 -29Q-22 -26 -23 4z",
        grey,
        strands(
            "M-24 -16Q-32 -16 -40 -16M-18 -30Q-22 -38 -24 -46M-2 -34Q-2 -42 -2 -50M22 -30Q28 -34 36 -36", grey
        ),
    )
    sleepless = haze(-8, 4, 14, 11, "#50205c", 0.7) + haze(17, 4, 11, 11, "#50205c", 0.7)
    spider_legs = mirrored(line("M1 -1l3 -4l2 2M1 0l5 -2l2 3M1 1l4 1l2 4M1 2l2 3v3", INK, 0.7))
    spider = (
        line("M0 0V-18", INK, 0.4)
        + spider_legs
        + ellipse(0, 1, 2.4, 3.2, SOOT)
        + circle(0, 1, 0.9, "#e03030")
    )
    straps = "".join(cord(f"M-14 {y}Q0 {y + 3} 14 {y}", LEATHER, 2.4) for y in (-80, -71, -62))
    buckles = studs((2, -78.5), (2, -69.5), (2, -60.5), colour=STEEL, radius=2)
    long_sleeve = cord("M-28 -44Q-34 -34 -28 -26", LEATHER, 1.6)
    drawing = (
        leg((-6, -52), (-4, -28), (-17, -7), "#485068", flipped(shoe(pallor)), 5.4)
        + leg((6, -52), (16, -32), (9, -7), "#485068", shoe(pallor), 5.4)
        + placed(spider, 29, -103)
        + arm((15, -86), (40, -94), (35, -117), canvas, hand(pallor), "")
        + coat(canvas, -44, 17, 13)
        + straps
        + buckles
        + long_sleeve
        + arm((-15, -86), (-28, -70), (-28, -42), canvas, "", LEATHER)
        + worn(neck(pallor, 8) + head(face, shock, markings=sleepless), -2, -110, -12)
    )
    return Character(drawing, ("#38484c", "#90c0a0"), skylines.RAILINGS, (-2, -110))


def _porter(uniform: str, waist: float, bust: str) -> str:
    return stance(SOOT, shoe(LEATHER), 8, 6) + coat(uniform, -44, waist + 2, waist) + bust


def wilbur_and_chick() -> Character:
    green, black = "#38705c", "#30242c"
    cap = peaked_cap("#b8402c", SOOT, studs((10, -36), radius=4.5))
    wilbur = Face(RUDDY, "#a8642c", ROUND, "#3c7cc0", BROAD, GASP, frown=-4, stare=1.35, gaze=-1.4)
    chick = Face(DEEP, black, GAUNT, mouth=SMIRK, cocked=4, frown=2, stare=0.75, gaze=1.6)
    tall = _porter(
        green, 11, worn(neck(DEEP, 8) + head(chick, sideburns(black) + cap, moustache(black, 3)), tilt=-5)
    )
    stout = _porter(green, 19, worn(neck(RUDDY) + head(wilbur, sideburns("#a8642c") + cap), tilt=-6))
    planks = line("M-30 -54H30M-30 -44H30", LEATHER, 0.7) + haze(8, -49, 12, 6, INK, 0.4)
    battens = cord("M-26 -62V-36M26 -62V-36M-25 -37L25 -61", "#d8ac6c", 3.4, 0.5)
    crate = form(
        "M-29 -65H29V-33H-29z", "#b8844c", planks, folds("M-20 -59Q-6 -60 6 -58M-6 -39Q8 -38 20 -40", 0.7)
    )
    drawing = (
        placed(tall, -16, 0)
        + placed(flipped(stout), 17, 0, 0.9)
        + crate
        + battens
        + arm((-30, -86), (-40, -68), (-34, -53), green, hand(DEEP), LINEN, 4.6)
        + arm((31, -77), (41, -62), (35, -49), green, hand(RUDDY, other_way=True), LINEN)
    )
    return Character(drawing, ("#405470", "#e0c898"), skylines.ROOFTOPS, (0, -107), 1.55)
