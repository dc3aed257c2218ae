"""Those who paid their passage: Madam Rose, Explorer Vince, the Doctor and the Priest."""

from art.heart_of_darkness.figures import skylines
from art.heart_of_darkness.figures.hardship import (
    AGHAST,
    BONE,
    DRIED_BLOOD,
    GAUZE,
    WITCHLIGHT,
    bare_arm,
    bare_foot,
    haggard,
    rip,
    stains,
    stubble,
    sweat,
    tatters,
    torso,
)
from art.kit.figures.body import OPEN, arm, belt, hand, leg, shoe
from art.kit.figures.brush import (
    GOLD,
    LEATHER,
    LINEN,
    SOOT,
    STEEL,
    cord,
    darker,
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
    BROWN,
    FAIR,
    GAUNT,
    HOOKED,
    SQUARE,
    TAN,
    WORRIED,
    Face,
    moustache,
    neck,
    spectacles,
    worn,
)
from art.kit.figures.hair import parted, sideburns
from art.kit.figures.props import lantern, rose
from art.palette import INK
from art.svg import circle, flipped, line, mirrored, placed, shape


def _beads(course: str, colour: str, size: float) -> str:
    spacing = f"0.01 {size * 1.15:g}"
    return line(course, INK, size + 0.9, stroke_dasharray=spacing) + line(
        course, colour, size, stroke_dasharray=spacing
    )


def _madam_rose_head(pink: str) -> str:
    pallor, black = "#e8c8b0", "#241826"
    face = Face(
        pallor, black, iris="#6a8a5a", mouth=AGHAST, lipstick="#701838", frown=-3, stare=1.25, lined=True
    )
    kohl = strokes("M-10 3Q-12 12 -10 21M-6 4Q-7 9 -6 13M19 3Q21 10 19 18", black, 1.6, 0.65)
    waves = mass("M-26 -20Q-42 -4 -34 8Q-40 22 -24 26H24Q38 22 33 8Q40 -6 26 -20z", black)
    turban = mass(
        "M-30 0C-46 -30 -26 -54 2 -54C32 -54 42 -28 29 -4Q24 -20 6 -24Q-18 -18 -30 0z",
        pink,
        folds(
            "M6 -27Q-20 -26 -34 -12M6 -30Q-12 -40 -32 -32M6 -30Q0 -46 -14 -52M8 -28Q24 -30 34 -18"
            "M8 -32Q16 -44 26 -46",
            3,
        ),
    )
    plume = mass(
        "M6 -32C0 -70 -44 -72 -56 -34L-47 -42L-46 -34L-38 -47L-35 -40L-28 -51Q-8 -52 6 -32z",
        "#2c5a5a",
        line("M4 -36C-6 -62 -36 -64 -50 -44", "#8ac0a8", 1),
        depth=2,
    )
    brooch = studs((6, -29), radius=7) + studs((6, -29), colour=WITCHLIGHT, radius=4)
    return (
        waves
        + neck(pallor, 8)
        + haggard(face, turban + plume + brooch, cord(oval(-27, 20, 5, 7), GOLD, 1.6), kohl)
    )


def _tarot() -> str:
    """A fan of cards, held at the origin."""
    card = "M-7 -24H7V-1H-7z"
    back = trinket(card, "#3a2456", line("M-5 -22H5V-3H-5z", GOLD, 0.6))
    skull = shape("M-2.4 -9v-2.4a4 4 0 1 1 4.8 0v2.4z", BONE) + mirrored(circle(1.6, -14.4, 1.1, INK))
    omen = trinket(card, LINEN, shape("M-5.4 -22.4H5.4V-5H-5.4z", "#5a1430"), skull)
    return (
        haze(0, -14, 24, 24, WITCHLIGHT, 0.6)
        + placed(back, turn=-26)
        + placed(back, turn=30)
        + placed(omen, turn=2)
    )


def madam_rose() -> Character:
    pink, plum, pallor = "#c8508a", "#4a2248", "#e8c8b0"
    dress = form(
        f"M-7 -95L-15 -90L-13 -52L-21 -17{tatters((-21, -17), (22, -19), 8)}L14 -52L15 -90"
        "L7 -95Q0 -80 -7 -95z",
        pink,
        folds("M-7 -48Q-11 -34 -12 -16M1 -48Q1 -34 0 -16M8 -48Q12 -34 13 -16", 2.2),
        line("M-16 -53L16 -49", plum, 6),
        stains((-12, -20), (12, -22)),
    )
    hem = "M-44 -48Q-34 -30 -16 -38M16 -38Q34 -36 39 -66"
    fringe = "".join(placed(line(hem, GOLD, 1, stroke_dasharray=".01 2.2"), 0, drop) for drop in range(1, 8))
    shawl = form(
        "M-8 -96Q-26 -94 -32 -76L-44 -48Q-34 -30 -16 -38H16Q34 -36 39 -66L18 -92L8 -96z",
        plum,
        folds("M-24 -76Q-32 -58 -32 -38M24 -70Q28 -56 26 -40", 2.4),
    )
    drawing = (
        leg((-4, -40), (-6, -24), (-7, -7), pallor, flipped(bare_foot(pallor)), 4.2)
        + leg((5, -40), (7, -24), (8, -7), pallor, shoe(plum), 4.2)
        + fringe
        + shawl
        + shape("M-8 -96H8V-84H-8z", pallor)
        + dress
        + rose(10, -50, 4.4, "#e888a8")
        + placed(_tarot(), 35, -96, turn=6)
        + arm((14, -87), (28, -72), (34, -88), plum, hand(pallor), GOLD)
        + worn(_madam_rose_head(pink), tilt=-5)
        + _beads("M-6 -93Q-7 -62 2 -60Q9 -66 6 -93", LINEN, 1.9)
        + arm((-14, -86), (-26, -68), (-11, -75), plum, hand(pallor, OPEN), GOLD)
    )
    return Character(drawing, ("#24122c", "#b07890"), skylines.STONES)


def _vince_head() -> str:
    grizzled, felt = "#4a4038", "#4c5450"
    face = Face(TAN, grizzled, SQUARE, "#5a7a8a", mouth=WORRIED, frown=-1.6, cocked=2, bushiness=4, gaze=2.4)
    scar = line("M-15 -8L-12 -4M-11 5L-6 18M-13 11l6 -2M-11 15l5 -2", "#7a2c2c", 1.2)
    crown = mass(
        "M-28 -22L-25 -42Q-14 -52 -2 -45Q12 -54 25 -44L30 -22z",
        felt,
        folds("M-2 -45Q2 -40 0 -34", 3),
        line("M-30 -27Q0 -35 32 -28", "#8a5a2c", 7),
    )
    brim = mass(
        "M-50 4Q-42 -24 -20 -26Q10 -31 32 -25Q46 -20 50 -4L43 -9L42 -4L36 -16L32 -12"
        "Q0 -22 -26 -11L-31 -14L-34 -4"
        "L-39 -6z",
        felt,
        stains((-36, -14), (30, -20)),
        depth=2.5,
    )
    kerchief = mass("M-17 40Q0 50 15 42L17 50Q0 62 -19 51z", GAUZE, folds("M-15 46Q0 56 14 47", 2), depth=2)
    features = haggard(
        face, sideburns(grizzled) + crown + brim, moustache(grizzled, 11), stubble("#2c2620") + scar
    )
    return neck(TAN) + kerchief + features


def _compass() -> str:
    lid = trinket(oval(4, -13, 7, 6), darker(GOLD, 0.25), line(oval(4, -13, 4.6, 3.8), GOLD, 0.7))
    marks = line(oval(0, 0, 6, 6), INK, 1.4, stroke_dasharray=".5 4.2", stroke_linecap="butt")
    dial = trinket(oval(0, 0, 9.5, 9.5), GOLD) + circle(0, 0, 7.2, "#eaf6c4", stroke=INK, stroke_width=0.5)
    needle = placed(shape("M-1.8 0L0 -7L1.8 0z", "#c02430") + shape("M-1.8 0L0 7L1.8 0z", INK), turn=40)
    return haze(0, 0, 22, 22, WITCHLIGHT, 0.7) + lid + dial + marks + needle


def explorer_vince() -> Character:
    orange, breeches = "#d07a2a", "#8c8464"
    boot = shoe("#4a3020", 15)
    machete = trinket("M-2 6H2.6Q7 26 4 38Q-3 34 -2 6z", "#c8d2d4", stains((2, 30), colour="#3c5a1c", size=3))
    waistcoat = mirrored(
        trinket("M7 -96L16 -92Q12 -78 15 -58L6 -55Q8 -78 7 -96z", "#4c3a28", line("M8 -70h6"))
    )
    drawing = (
        leg((-6, -52), (-11, -30), (-21, -8), breeches, flipped(boot), 7.5, stains((-12, -32)))
        + leg((6, -52), (17, -33), (15, -7), breeches, boot, 7.5, rip(16, -36, TAN))
        + torso(orange, -49, 16, stains((0, -72), size=3))
        + belt("#2c2018", GOLD)
        + waistcoat
        + placed(cord("M0 -5V6", SOOT, 2.6) + machete, -32, -52, turn=16)
        + bare_arm((-16, -86), (-27, -72), (-31, -57), orange, TAN)
        + bare_arm((16, -86), (29, -72), (35, -85), orange, TAN)
        + placed(_compass(), 38, -102)
        + worn(_vince_head(), 1, -112, 5)
    )
    return Character(drawing, ("#1e2018", "#c09858"), skylines.PALMS)


def _doctor_head() -> str:
    grey = "#a4a4ac"
    face = Face(
        BROWN, "#4a444c", mouth=WORRIED, lipstick="#7a4238", frown=-2.6, stare=0.9, gaze=-2, lined=True
    )
    bun = mass(oval(-30, 16, 14, 14), grey, strands("M-40 10Q-34 4 -24 6M-41 20Q-36 26 -26 26", grey))
    strays = line("M24 -22Q38 -4 30 16M-14 -14Q-20 0 -17 14M-8 -43Q-18 -54 -30 -48", grey, 1.3)
    mirror = (
        cord("M-30 -18Q0 -34 30 -24", SOOT, 4)
        + mass(oval(12, -32, 13, 13), "#dceaf0", strokes("M3 -32Q4 -40 12 -41", "#ffffff", 3), depth=3)
        + circle(12, -32, 3, INK)
    )
    mask = mass(
        "M-17 36Q4 44 21 36L18 56Q2 64 -14 55z", "#b4d0c4", folds("M-13 44Q3 51 18 44M-12 50Q3 57 17 50", 2)
    )
    return bun + neck(BROWN, 9) + mask + haggard(face, parted(grey) + mirror, spectacles(STEEL) + strays)


def doctor() -> Character:
    white, slate = "#e6e9ef", "#3c5058"
    skirt = form(f"M-14 -64L-23 -14{tatters((-23, -14), (24, -15))}L14 -64z", slate)
    apron = form(
        f"M-13 -93H-9L-7 -85H7L9 -93H13L11 -64L19 -24{tatters((19, -24), (-17, -22), 4)}L-11 -64z",
        white,
        folds("M-5 -60Q-9 -42 -9 -24M5 -60Q9 -42 9 -24"),
        stains((-4, -44), (6, -76), (8, -36), colour=DRIED_BLOOD, size=3),
        line("M-13 -63H13", darker(white, 0.3), 3),
    )
    cross = shape("M28 -38h4v4h4v4h-4v4h-4v-4h-4v-4h4z", white)
    bag = cord("M24 -42q6 -12 12 0", SOOT, 1.8) + form(
        "M18 -43H42Q48 -34 46 -21H14Q12 -34 18 -43z", "#4a2a20", line("M16 -41H44", GOLD, 1.4), cross
    )
    drawing = (
        leg((-5, -40), (-8, -24), (-11, -7), SOOT, flipped(shoe(LEATHER, 4)), 4.6)
        + leg((5, -40), (8, -24), (9, -7), SOOT, shoe(LEATHER, 4), 4.6)
        + skirt
        + torso(slate, -60, 13)
        + apron
        + bag
        + bare_arm((15, -86), (24, -70), (29, -54), white, BROWN)
        + bare_arm((-15, -87), (-31, -95), (-37, -114), white, BROWN)
        + lantern(-43, -118)
        + worn(_doctor_head(), 1, -112, 4)
    )
    return Character(drawing, ("#14222a", "#90b0a4"), skylines.WRECK)


def _priest_head() -> str:
    white = "#dcdcd4"
    face = Face(
        FAIR, white, GAUNT, "#6a8aa8", HOOKED, AGHAST, frown=-4, bushiness=4.4, stare=1.3, gaze=2, lined=True
    )
    wisps = mass(
        "M-22 -26L-36 -30L-32 -22L-43 -18L-34 -13L-40 -4L-28 -5L-22 -2Q-24 -14 -22 -26z"
        "M24 -26L36 -29L33 -21L40 -15L32 -13L33 -5L27 -8z",
        white,
        depth=2,
    )
    spots = "".join(circle(x, y, 1.4, "#9a6a4a", opacity=0.5) for x, y in ((-10, -30), (-5, -33), (14, -29)))
    collar = mass("M-15 38Q0 48 14 40V54Q0 62 -16 52z", SOOT, shape("M-3 40H8V62H-3z", "#ffffff"), depth=1.5)
    return neck(FAIR, 8) + collar + haggard(face, wisps, sweat(-15, -24), spots + stubble("#6c6c74"))


def priest() -> Character:
    violet, black = "#8f6fd8", "#302c44"
    cassock = form(
        f"M-6 -96L-16 -91L-14 -62Q-20 -36 -33 -9{tatters((-33, -9), (21, -7), 7)}"
        "Q19 -40 13 -62L16 -91L6 -96z",
        black,
        folds("M-9 -58Q-14 -34 -22 -8M0 -56Q-2 -30 -6 -8M8 -58Q12 -30 12 -8", 2.4),
        stains((-20, -10), (10, -10), colour="#8a9078", size=5),
    )
    crosses = line("M-18 -44v9M-21 -41h6M9 -42v9M6 -39h6", GOLD, 1.3)
    stole = form(
        "M-5 -96L-13 -94Q-11 -62 -26 -32L-15 -28Q-3 -60 -5 -96zM6 -96L13 -93L15 -28H4z",
        violet,
        crosses,
        depth=2,
    )
    crucifix = trinket("M-2 14V-8H-9V-12H-2V-20H2V-12H9V-8H2V14z", GOLD)
    drawing = (
        placed(flipped(shoe()), -14, -7)
        + placed(shoe(), 11, -7)
        + cassock
        + studs(*((0.5, y) for y in range(-84, -56, 6)), colour=violet, radius=0.9)
        + stole
        + haze(38, -122, 22, 24, "#fff0b0", 0.9)
        + placed(crucifix, 38, -113, turn=10)
        + arm((14, -87), (29, -83), (35, -98), black, hand(FAIR))
        + _beads("M39 -103Q50 -84 44 -72Q36 -80 37 -102", "#c8b0f4", 2.2)
        + arm((-14, -86), (-28, -72), (-12, -77), black, hand(FAIR))
        + worn(_priest_head(), -2, -112, -8)
    )
    return Character(drawing, ("#181430", "#8c84b0"), skylines.CROSSES, (-2, -112))
