"""The Count as the novel has him: old, hawk-nosed and white-moustached, in a cloak like a bat's wings."""

from art.horrified.figures import skylines
from art.kit.figures.body import arm, claw, coat, shoe, stance
from art.kit.figures.brush import GOLD, cord, folds, form, haze, mass, strands, strokes, studs, trinket
from art.kit.figures.character import Character
from art.kit.figures.face import GAUNT, GULLET, HOOKED, POINTED_EAR, WHITE, Face, head, worn
from art.svg import inked, line, mirrored, shape

SKIN, HAIR, BLACK, CRIMSON = "#cfd2dc", "#e9edf5", "#221c30", "#c41f33"


def _head() -> str:
    face = Face(
        SKIN, "#3c3850", GAUNT, "#ff2a1e", HOOKED,
        frown=6.4, bushiness=5, stare=0.72, lined=True, flush="#6c5aa8", ear=POINTED_EAR,
    )  # fmt: skip
    mane = mass(
        "M-22 -34C-42 -20 -30 14 -46 36Q-36 37 -31 30Q-31 42 -38 50Q-16 46 -12 30H18Q24 46 40 46Q33 38 34 28"
        "Q38 32 44 31C32 12 42 -22 22 -36z",
        "#aeb4cc",
        strands("M-28 10Q-30 24 -38 34M-23 20Q-23 36 -30 46M30 0Q30 16 37 28M25 20Q26 34 33 43", "#aeb4cc"),
    )
    swept_back = mass(
        "M-24 4C-36 -20 -30 -47 0 -48C26 -49 36 -26 27 -4Q27 -22 20 -29Q10 -30 5 -20Q-2 -31 -14 -29"
        "Q-23 -18 -24 4z",
        HAIR,
        strands(
            "M5 -24Q3 -38 -4 -47M-2 -29Q-8 -40 -16 -42M-15 -32Q-25 -32 -28 -16M10 -30Q13 -40 10 -47", HAIR
        ),
        strands("M18 -32Q24 -34 22 -41M23 -28Q29 -26 29 -14", HAIR),
    )
    lips = "M-7 22Q0 26 6 25Q13 26 20 20Q17 32 6 32.5Q-3 32 -7 22z"
    snarl = (
        shape(lips, GULLET, stroke="#8c0f24", stroke_width=1.8)
        + inked("M-4 23.5Q6 27 17 22.5L14.5 35.5L12 28Q7 29.5 1.5 28L-1 36z", WHITE, 0.5)
        + strokes("M-4 29Q-4 35 -2 41", "#c4162b", 1.8)
    )
    whiskers = form(
        "M9 19C0 14 -9 17 -13 25Q-17 36 -22 45Q-10 40 -8 25Q1 21 8 22.5Q15 20 21 23Q22 37 31 42Q26 32 25 21"
        "Q18 14 9 19z",
        HAIR,
        strokes("M4 19Q-10 17 -14 36M13 19Q24 18 25 33", "#8f94b0", 0.9),
        depth=1.2,
    )
    gloom = (
        shape("M-26 -12L3 -3L8 -3L28 -12V4Q18 10 9 3H2Q-10 12 -26 2z", "#3c2058", fill_opacity=0.42)
        + haze(-26, 10, 26, 50, "#2c1848", 0.7)
        + strokes("M-22 8Q-12 10 -11 20M27 8Q22 12 21 20", "#3c2058", 1.6, 0.7)
    )
    glare = haze(-8, 0, 10, 6, "#ff2a1e", 0.55) + haze(16.5, 0, 9, 6, "#ff2a1e", 0.55)
    furrow = strokes("M2 -7Q3 -12 1 -17M7 -7Q7 -12 9 -17", face.shade, 1.3)
    sunken = haze(-8, 1, 16, 12, "#40104a", 0.8) + haze(17, 1, 13, 12, "#40104a", 0.8)
    return mane + head(face, swept_back, snarl + whiskers + glare, furrow + sunken + gloom)


def _cloak() -> str:
    outside = form(
        "M0 -96L-20 -94L-41 -114Q-52 -94 -52 -58Q-44 -48 -48 -26Q-37 -22 -36 -2Q-22 -8 0 -4L30 -6L20 -92z",
        BLACK,
    )
    lining = form(
        "M0 -90L-22 -86L-39 -106Q-47 -88 -48 -61Q-39 -52 -43 -30Q-33 -27 -32 -8Q-20 -14 0 -9L24 -10L18 -86z",
        CRIMSON,
        haze(4, -50, 40, 70, "#20040f", 1),
        folds("M-39 -102Q-42 -78 -48 -61M-38 -100Q-34 -62 -43 -30M-36 -98Q-26 -50 -32 -8", 2.4),
    )
    wing = "M0 -90L-13 -92Q-18 -104 -27 -110Q-23 -116 -27 -129Q-14 -122 0 -118z"
    collar = form(wing, "#8f1428", line(wing, BLACK, 4), folds("M-10 -96Q-16 -112 -25 -126"), depth=1)
    return outside + lining + mirrored(collar)


def _draped_shoulder() -> str:
    turned_edge = line("M9 -92Q20 -60 11 -3", CRIMSON, 6)
    return form(
        "M9 -95Q26 -96 30 -84Q34 -48 51 -24Q42 -20 44 -4Q34 -10 28 0Q20 -8 11 -2Q20 -60 9 -95z",
        BLACK,
        turned_edge,
        strokes("M22 -86Q26 -44 28 -2M26 -80Q30 -40 43 -6M28 -76Q34 -44 49 -24", "#605880", 1.4),
    )


def dracula() -> Character:
    brocade = line("M-4 -78q3 3 0 6t0 6M7 -78q-3 3 0 6t0 6", GOLD, 0.5)
    waistcoat = trinket("M-7 -94H9L10 -60L2 -53L-7 -60z", "#7c1226", brocade)
    jabot = trinket(
        "M-5 -96H7L8 -88L5 -86L6 -82L3 -80L1.5 -75L-1 -80L-4 -82L-3 -86L-6 -88z",
        WHITE,
        folds("M0 -92Q-2 -86 -1 -80M3 -92Q4 -86 3 -80", 0.7),
    )
    clasp = cord("M-13 -90Q1 -80 14 -90", GOLD, 0.9, 0.4) + studs((-13, -90), (14, -90), radius=2.2)
    ruby = studs((1, -85), radius=3.4) + studs((1, -85), colour="#ee2038", radius=2.2)
    drawing = (
        _cloak()
        + stance(BLACK, shoe(BLACK, 12), 8, 5.4)
        + arm((-15, -87), (-32, -86), (-38, -106), BLACK, claw(SKIN, "#58142c", other_way=True), girth=5.4)
        + coat(BLACK, -28, 18, 11)
        + waistcoat
        + jabot
        + studs((2, -71), (2, -66), (2, -61))
        + _draped_shoulder()
        + arm((31, -60), (28, -62), (18, -68), BLACK, claw(SKIN, "#58142c"), girth=5.4)
        + worn(_head(), y=-113, tilt=3)
        + clasp
        + ruby
    )
    return Character(drawing, ("#24081a", "#e0503c"), skylines.CASTLE, (0, -113), 2.2)
