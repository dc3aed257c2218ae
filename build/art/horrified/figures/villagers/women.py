"""Maleva, Maria, Elizabeth and Lucy."""

from art.horrified.figures import skylines
from art.kit.figures.body import OPEN, arm, gown, hand, shoe, stance
from art.kit.figures.brush import (
    GOLD,
    LEATHER,
    LINEN,
    cord,
    folds,
    form,
    haze,
    mass,
    oval,
    strokes,
    studs,
    trinket,
    tufted,
)
from art.kit.figures.character import Character
from art.kit.figures.face import (
    BUTTON,
    FAIR,
    GASP,
    GAUNT,
    GRIN,
    OLIVE,
    ROUND,
    SMIRK,
    TAN,
    WORRIED,
    Face,
    freckles,
    head,
    neck,
    worn,
)
from art.kit.figures.hair import curls, parted, tresses
from art.kit.figures.props import daisy, flame, rose
from art.palette import BLOOD
from art.svg import line, mirrored, placed, shape


def maleva() -> Character:
    red, shawl_colour, mystic = "#b8303c", "#40306c", "#9ce0ff"
    face = Face(TAN, "#b8b4bc", mouth=SMIRK, lipstick="#8c4040", cocked=3, stare=0.72, lined=True, jaw=GAUNT)
    dots = studs((-20, -30), (-6, -38), (10, -38), (22, -30), (-29, -16), colour=LINEN, radius=1.8)
    knot = mass("M-28 -6Q-50 0 -48 30L-40 22L-34 36Q-26 16 -28 -6z", red, depth=3)
    kerchief = mass(
        "M-28 4C-42 -26 -24 -48 2 -48C28 -48 38 -28 29 -10Q14 -30 -4 -24Q-22 -18 -28 4z", red, dots
    )
    coins = studs((-18, -13), (-11, -19), (-3, -22), (6, -22), (14, -20), (22, -15), radius=2.8)
    hoops = cord(oval(-26, 20, 5, 7), GOLD, 1.6)
    fringe = line("M-29 -66L0 -50L29 -66", GOLD, 5, stroke_dasharray=".1 2", stroke_linecap="butt")
    shawl = form(
        "M-8 -93Q-26 -90 -29 -66L0 -50L29 -66Q26 -90 8 -93z",
        shawl_colour,
        line("M-29 -68L0 -52L29 -68", GOLD, 1.4),
    )
    flounces = line("M-36 -14Q0 -4 36 -14", GOLD, 3) + line("M-36 -24Q0 -14 36 -24", red, 6)
    swirl = haze(-1, -71, 10, 10, "#ffffff", 1) + strokes(
        "M-6 -68Q0 -62 6 -70M-7 -73Q-5 -78 0 -78", "#ffffff", 1.4
    )
    ball = haze(0, -71, 26, 26, mystic, 0.8) + trinket(oval(0, -71, 10, 10), "#68b4ec", swirl)
    hands = mirrored(arm((21, -80), (27, -62), (14, -60), shawl_colour, hand(TAN, OPEN, True), GOLD))
    wrinkles = strokes("M-18 8Q-10 14 -2 9M12 9Q18 13 24 8M-12 20Q-13 26 -9 32", face.shade, 1)
    drawing = (
        gown("#246858", 32, flounces, waist=16)
        + fringe
        + shawl
        + worn(
            knot + neck(TAN, 9) + head(face, parted("#c8c4cc") + kerchief + coins, hoops, wrinkles), y=-108
        )
        + hands
        + ball
    )
    return Character(drawing, ("#383060", "#b898d8"), skylines.WAGON, (0, -108))


def maria() -> Character:
    chestnut, yellow = "#7c4424", "#f0c038"
    face = Face(FAIR, chestnut, ROUND, "#4f8a3c", BUTTON, GRIN, frown=-1, bushiness=2, stare=1.22)
    bunch = mass("M26 -16Q50 -22 52 4Q52 18 44 28Q44 18 38 14Q32 2 26 -2z", chestnut, depth=3)
    bunches = mirrored(bunch + studs((32, -12), colour=BLOOD, radius=5))
    garland = daisy(-21, -30, 8) + daisy(22, -32, 7) + daisy(-7, -39, 8, "#ffc0d0") + daisy(9, -40, 8)
    frock = form("M-5 -76L-13 -72L-10 -54Q-22 -42 -25 -24Q0 -17 25 -24Q22 -42 10 -54L13 -72L5 -76z", yellow)
    pinafore = form(
        "M-7 -70H7L8 -54Q15 -42 16 -28Q0 -23 -16 -28Q-15 -42 -8 -54z",
        "#ffffff",
        folds("M-4 -52Q-8 -40 -8 -27M4 -52Q8 -40 8 -27M-9 -54Q0 -52 9 -54"),
    )
    stems = line("M27 -68L24 -86M27 -68L33 -90M27 -68L38 -80", "#3f7b38", 1.2)
    posy = stems + daisy(27, -85, 5) + daisy(39, -81, 5, "#ffc0d0") + daisy(34, -92, 5.5)
    wicker = line("M-38 -37h22M-38 -33h22M-32 -42v12M-27 -42v12M-22 -42v12", LEATHER, 0.6)
    basket = (
        cord("M-35 -41C-35 -56 -19 -56 -19 -41", "#b88848", 1.2)
        + daisy(-31, -42, 4)
        + daisy(-24, -43, 4, "#a8c0ff")
    )
    basket += trinket("M-37 -41H-17L-20 -29H-34z", "#c89858", wicker)
    drawing = (
        stance(LINEN, placed(shoe(BLOOD), 0, 1.4, 0.8), 7, 4.6)
        + posy
        + arm((11, -69), (21, -60), (26, -68), yellow, hand(FAIR), girth=3.8)
        + frock
        + pinafore
        + basket
        + arm((-11, -69), (-20, -63), (-25, -56), yellow, hand(FAIR), girth=3.8)
        + worn(
            bunches + neck(FAIR, 7) + head(face, parted(chestnut), garland, freckles("#c87850")),
            y=-93,
            tilt=-7,
        )
    )
    return Character(placed(drawing, scale=1.14), ("#4888c0", "#e8f0b8"), skylines.REEDS, (0, -106), 1.95)


def elizabeth() -> Character:
    copper, blue = "#b4502a", "#1c6c80"
    face = Face(
        FAIR, "#7c381c", iris="#3c7cc0", nose=BUTTON, mouth=WORRIED, lipstick="#c8505c", frown=-3, gaze=-1.5
    )
    ringlets = curls(0, -44, 17, 11, copper) + curls(-30, 20, 7, 19, copper) + curls(30, 18, 6, 18, copper)
    choker = line("M-9 44Q0 49 8 44", blue, 3.4) + studs((0, 49), colour=LINEN, radius=3.4)
    underskirt = shape("M0 -62L-15 2H15z", "#dce8ec") + line(
        "M-5 -42q5 4 10 0M-8 -28q8 5 16 0M-12 -14q12 6 24 0", blue, 1
    )
    puff = form(oval(16, -86, 8, 7), blue, folds("M14 -92Q17 -86 14 -80M18 -92Q22 -86 19 -80", 1), depth=2)
    candle = (
        trinket("M-35 -101h4v14h-4z", LINEN)
        + trinket("M-40 -88H-26L-30 -84H-36z", GOLD)
        + flame(-33, -101, 0.5)
    )
    drawing = (
        gown(blue, 35, underskirt, waist=8)
        + trinket("M-11 -92H11Q10 -80 0 -79Q-10 -80 -11 -92z", LINEN)
        + candle
        + arm((-15, -85), (-26, -68), (-31, -78), blue, hand(FAIR, other_way=True), girth=4)
        + arm((15, -85), (23, -68), (10, -72), blue, hand(FAIR, OPEN, True), girth=4)
        + mirrored(puff)
        + worn(
            neck(FAIR, 8) + choker + ringlets + head(face, parted(copper), rose(24, -30, 8, "#f4f0f8")),
            tilt=3,
        )
    )
    return Character(drawing, ("#405878", "#b8d4e8"), skylines.RAILINGS)


def lucy() -> Character:
    black, pink = "#30203c", "#e88c9c"
    face = Face(OLIVE, black, nose=BUTTON, mouth=GASP, lipstick="#b82840", frown=-2.5, stare=1.1, gaze=1.6)
    bite = studs((-5, 46), (0, 48), colour=BLOOD, radius=1.1)
    canopy = form(
        tufted(0, 0, 29, 27, 12, 0.92),
        "#fff4ec",
        line(oval(0, 0, 23, 21), pink, 3),
        folds(
            "M-29 0Q0 1 29 0M0 -27Q1 0 0 27M-25 -13Q0 1 25 13M-25 13Q0 1 25 -13M-14 -23Q1 0 14 23"
            "M14 -23Q1 0 -14 23",
            1,
        ),
    )
    tiers = "".join(line(f"M-34 {y}" + "q4.250 6 8.5 0" * 8, "#fff4ec", 2) for y in (-40, -26, -12))
    sash = trinket("M-9 -68H9L10 -62H-10zM6 -64Q16 -54 14 -38L18 -41L21 -38Q20 -56 9 -66z", BLOOD)
    drawing = (
        placed(canopy, -13, -113)
        + worn(tresses(black, 74), tilt=7)
        + gown(pink, 27, tiers, waist=8)
        + sash
        + arm((14, -86), (24, -72), (32, -62), pink, hand(OLIVE, OPEN, True), girth=4)
        + worn(neck(OLIVE, 8) + bite + head(face, parted(black), rose(-24, -22, 9, BLOOD)), tilt=7)
        + cord("M-13 -95L-9 -66", LEATHER, 1.2)
        + arm((-15, -85), (-25, -68), (-15, -70), pink, hand(OLIVE), girth=4)
    )
    return Character(drawing, ("#504068", "#e8b0c0"), skylines.GRAVES)
