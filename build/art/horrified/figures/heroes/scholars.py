"""The heroes who know things: the Scientist and the Professor."""

from art.horrified.figures import skylines
from art.kit.figures.body import arm, coat, hand, shirt_front, shoe, stance
from art.kit.figures.brush import (
    GOLD,
    LEATHER,
    LINEN,
    SOOT,
    cord,
    folds,
    form,
    haze,
    mass,
    oval,
    strands,
    strokes,
    studs,
    trinket,
)
from art.kit.figures.character import Character
from art.kit.figures.face import (
    BROAD,
    BUTTON,
    OLIVE,
    OVAL,
    SMILE,
    SMIRK,
    TAN,
    Face,
    head,
    moustache,
    neck,
    spectacles,
    worn,
)
from art.kit.figures.hair import curls
from art.palette import BLOOD, INK
from art.svg import circle, line, mirrored, placed, rect

ELIXIR, BOB = "#9cf03c", "#20223a"


def _scientist_head() -> str:
    face = Face(
        mouth=SMIRK, skin=OLIVE, brows=BOB, nose=BUTTON, lipstick="#c4384a", frown=1.5, stare=0.88, gaze=1.8
    )
    fringe = mass(
        "M-17 27Q-30 30 -36 24C-44 -10 -34 -46 2 -45C36 -46 40 -12 36 24L26 28Q31 2 24 -17L8 -16L6 -22L3 -16"
        "L-18 -15Q-24 6 -17 27z",
        BOB,
        strokes("M-30 -12Q-34 4 -30 20M-25 -8Q-27 4 -25 14M31 -10Q34 4 32 16", "#6474b0", 2),
    )
    lenses = "".join(
        mass(oval(x, -33, 11.5, 10.5), GOLD, depth=2) + studs((x, -33), colour="#58c8e0", radius=7.2)
        for x in (-8, 17)
    )
    goggles = cord("M-33 -24Q0 -42 32 -28", LEATHER, 6, 1.4) + lenses
    return head(face, fringe + goggles, haze(30, 8, 16, 28, ELIXIR, 0.3))


def _flask() -> str:
    liquid = rect(-12, -3, 24, 14, ELIXIR) + haze(0, 4, 10, 8, "#f8ff70", 1)
    glass = trinket(
        "M-3.5 -17H3.5L2.5 -15V-8L10 6Q11 10 7 10H-7Q-11 10 -10 6L-2.5 -8V-15z", "#d4eeea", liquid
    )
    bubbles = studs((1, -21), (-2, -30), colour=ELIXIR, radius=1.6) + studs(
        (3, -26), colour=ELIXIR, radius=2.3
    )
    return haze(0, 0, 19, 24, ELIXIR, 0.75) + glass + bubbles + circle(-3, 2, 1, "#ffffff")


def scientist() -> Character:
    white, teal = "#f0f3f8", "#1f6470"
    tubes = cord("M-11 -76v-5", BLOOD, 1.2, 0.4) + cord("M-8 -76v-6", "#3f9fe0", 1.2, 0.4)
    pockets = trinket("M-13 -77h7v6h-7z", white) + mirrored(trinket("M10 -52l8 -1l2 9l-8 1z", white))
    notes = trinket("M-8 -11H8V11H-8z", LEATHER) + trinket("M-6 -8H6V9H-6z", LINEN)
    jottings = line("M-4 -4h8M-4 -1h6M-4 2h8M-4 5h4", INK, 0.5)
    drawing = (
        stance(SOOT, shoe(SOOT, 12), 10, 5)
        + form("M-10 -60H12L17 -26Q0 -22 -14 -26z", teal, folds("M1 -54Q0 -40 2 -24"))
        + placed(_flask(), 35, -108, turn=6)
        + arm((14, -87), (29, -76), (34, -92), white, hand(teal), teal)
        + coat(white, -24, 28, 10)
        + worn(mass("M-28 -28Q-44 6 -34 28Q0 38 36 26Q42 0 28 -30z", BOB) + neck(OLIVE, 8), 1, tilt=5)
        + shirt_front(white, BLOOD, teal)
        + tubes
        + pockets
        + studs((4, -66), (4, -60), colour=SOOT)
        + placed(notes + jottings, -29, -49, turn=14)
        + arm((-15, -86), (-27, -74), (-27, -62), white, hand(teal), teal)
        + worn(_scientist_head(), tilt=5)
    )
    return Character(drawing, ("#14303c", "#e8c888"), skylines.APPARATUS)


def _professor_head() -> str:
    white = "#f4f2f0"
    face = Face(TAN, white, OVAL, nose=BROAD, mouth=SMILE, frown=-2, cocked=2, bushiness=5.5, lined=True)
    beard = mass(
        "M-23 8Q-16 20 -7 19Q-4 30 6 30Q16 30 18 19Q24 17 27 10Q33 36 18 54"
        "Q12 64 2 72Q3 64 -2 60Q-26 42 -23 8z",
        white,
        strands("M-15 24Q-13 40 -4 52M-2 34Q0 48 5 60M10 35Q12 48 8 60M22 24Q22 38 16 50", white, 1.2),
    )
    skull_cap = mass("M-26 -18L-25 -38H27V-19Q2 -30 -26 -18z", SOOT)
    board = mass("M-44 -35L-2 -52L45 -38L4 -27z", "#3c3650", depth=2)
    tassel = cord("M0 -41L-36 -34V-22", GOLD, 1.6, 0.9) + mass("M-38 -23H-34L-31 -8H-41z", GOLD, depth=1.5)
    tufts = curls(-31, -6, 11, 14, white) + curls(31, -8, 9, 13, white)
    return tufts + head(face, skull_cap + board + tassel, beard + moustache(white, 5) + spectacles())


def professor() -> Character:
    pink, wine = "#d85a90", "#7c2450"
    robe = form(
        "M-8 -97L-20 -92Q-26 -50 -29 -10Q0 -3 29 -10Q26 -50 20 -92L8 -97z",
        pink,
        rect(-6, -96, 14, 96, "#4a3c40"),
        line("M-8 -96V0M10 -96V0", wine, 5),
        line("M-11 -96V0M13 -96V0", GOLD, 0.8),
        folds("M-16 -60Q-20 -36 -20 -8M18 -60Q22 -36 21 -8", 2.4),
        depth=5,
    )
    sleeve = form("M18 -86L36 -84Q40 -64 32 -48Q20 -58 18 -86z", pink, folds("M28 -76Q31 -64 31 -52"))
    quill = trinket(
        "M30 -94Q27 -116 42 -128Q44 -118 39 -112L42 -112Q39 -102 32 -98z",
        "#ffffff",
        strokes("M30 -94Q34 -114 41 -126", wine, 0.8),
    )
    cover = trinket("M-17 -9L0 -5L17 -9V9L0 13L-17 9z", "#24505c")
    script = mirrored(line("M3 -4l9 -3M3 -1l9 -3M3 2l9 -3M3 5l6 -2", LEATHER, 0.6))
    pages = mirrored(trinket("M0 -6Q6 -13 15 -11V6Q6 5 0 10z", "#fff6dc")) + script
    book = haze(0, -4, 26, 22, "#ffe9a0", 0.7) + cover + pages + strokes("M0 9Q2 14 0 19", BLOOD, 2)
    drawing = (
        stance(SOOT, shoe(LEATHER), 10)
        + sleeve
        + robe
        + quill
        + arm((16, -86), (29, -73), (30, -88), pink, hand(TAN), wine, 5.6)
        + arm((-17, -86), (-31, -70), (-26, -58), pink, hand(TAN), wine, 6)
        + placed(book, -20, -67, turn=-10)
        + studs((2, -70), (2, -63), (2, -56))
        + worn(_professor_head(), tilt=-4)
    )
    return Character(drawing, ("#3c1838", "#f4b080"), skylines.LIBRARY)
