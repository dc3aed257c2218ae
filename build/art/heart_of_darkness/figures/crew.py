"""Those who came for work or for want of a fare: the Soldier, the Engineer and the Stowaway."""

from art.heart_of_darkness.figures import skylines
from art.heart_of_darkness.figures.hardship import (
    DRIED_BLOOD,
    GAUZE,
    MUD,
    bare_arm,
    bare_foot,
    haggard,
    rip,
    stains,
    stubble,
    sweat,
    torso,
    wrapped_boot,
)
from art.kit.figures.body import arm, belt, hand, leg, shoe
from art.kit.figures.brush import (
    GOLD,
    LEATHER,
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
    tube,
)
from art.kit.figures.character import Character
from art.kit.figures.face import (
    BROAD,
    BUTTON,
    DEEP,
    GRIMACE,
    OLIVE,
    ROUND,
    RUDDY,
    SQUARE,
    Face,
    freckles,
    neck,
    worn,
)
from art.palette import INK
from art.svg import circle, flipped, line, mirrored, placed, shape


def _soldier_head() -> str:
    face = Face(DEEP, "#17121a", SQUARE, nose=BROAD, mouth=GRIMACE, frown=2.5, stare=1.15, gaze=1.6)
    bandage = mass(
        "M-28 -8L14 -22L22 -18L4 -4L-6 9L-25 16z",
        GAUZE,
        line("M-27 0L14 -19M-26 8L6 -9", "#8c8468", 1),
        stains((-9, 0), colour=DRIED_BLOOD, size=5),
        depth=2,
    )
    dent = strokes("M10 -42Q16 -36 13 -30M-18 -30Q-14 -40 -4 -43", "#d6e0b0", 2, 0.5)
    dome = mass("M-29 -19C-28 -55 30 -55 31 -21z", "#5a6e3c", dent, stains((20, -28), colour="#6a3414"))
    brim = mass("M-50 -11Q-30 -27 0 -27Q32 -28 52 -15Q30 -13 0 -15Q-28 -13 -50 -11z", "#66793f", depth=2)
    collar = mass("M-19 38L0 50L17 40L21 54L3 60L0 53L-4 60L-22 52z", "#48682e", depth=2)
    return neck(DEEP) + collar + haggard(face, bandage + dome + brim, sweat(24, 4), stubble(INK))


def _rifle() -> str:
    """Lies along x, with the trigger at the origin."""
    stock = form(
        "M-24 -2L-6 -1L0 -2.5H50V1.4L2 3L-6 3L-22 7z", "#7a4a26", line("M22 -3v6M40 -3v6"), depth=1.5
    )
    blade = trinket("M52 -.5H74L82 .6L73 4.2H52z", "#e8f0f0", line("M55 1.6H73", STEEL, 0.8))
    return cord("M0 -2.6H56", "#4a505c", 1.6) + stock + blade + cord("M52 -3V6", GOLD, 1.2)


def soldier() -> Character:
    green, trousers = "#5f8f3c", "#55603a"
    boot = wrapped_boot("#3a2a20", "#a89c6c")
    pouches = "".join(
        trinket(f"M{x} -66h7v9h-7z", "#b8a870", line(f"M{x} -63h7", INK, 0.5)) for x in (-15, 9)
    )
    webbing = line("M-11 -94L-9 -62M12 -94L11 -62", "#b8a870", 3)
    drawing = (
        leg((-7, -52), (-18, -30), (-29, -8), trousers, flipped(boot), 7.5)
        + leg((5, -52), (21, -35), (20, -7), trousers, boot, 7.5, stains((20, -36)))
        + arm((15, -87), (31, -72), (29, -84), green, "", darker(green), 5.4)
        + torso(green, -43, 20, webbing, stains((-12, -48), (12, -50)))
        + belt("#b8a870", GOLD, 15)
        + pouches
        + placed(_rifle(), 4, -62, turn=-55)
        + placed(hand(DEEP), 28, -86, 1.15, -140)
        + arm((-16, -86), (-24, -65), (-5, -58), green, hand(DEEP), darker(green), 5.4)
        + worn(_soldier_head(), 1, -111, 3)
    )
    return Character(drawing, ("#14241e", "#9cb070"), skylines.STOCKADE, (1, -111))


def _engineer_head() -> str:
    copper, kerchief = "#a8401e", "#34585e"
    face = Face(
        RUDDY,
        "#6e2a16",
        ROUND,
        "#4a7a5a",
        BUTTON,
        (2.4, -1.6, 1.6),
        "#a05650",
        frown=-1.8,
        stare=0.85,
        gaze=-2.2,
    )
    frizz = mass(
        "M-26 -24Q-44 -14 -38 0Q-46 10 -37 17L-42 26Q-28 28 -22 20H24Q32 26 40 20L36 13"
        "Q44 4 36 -4Q40 -18 26 -24z",
        copper,
        strands("M-33 -8Q-38 6 -31 20M32 -6Q37 6 31 18", copper),
    )
    fringe = mass("M-24 -22L-22 2Q-16 -10 -8 -18L-6 -11Q4 -14 8 -20Q18 -16 27 -4L27 -24z", copper, depth=2)
    spots = "".join(
        circle(x, y, 1.5, GAUZE) for x, y in ((-20, -26), (-10, -36), (2, -29), (18, -35), (22, -26))
    )
    cloth = mass("M-30 -10C-38 -52 36 -54 30 -15Q2 -32 -30 -10z", kerchief, spots)
    knot = mass("M4 -40Q-8 -58 -20 -52Q-12 -40 4 -40Q12 -58 26 -54Q22 -42 4 -40z", kerchief, depth=2)
    oil = strokes("M10 12Q18 9 26 10M12 16Q19 13 26 14", INK, 2.6, 0.55)
    hair = fringe + cloth + knot + mass(oval(4, -40, 5, 4.5), kerchief, depth=2)
    return frizz + neck(RUDDY) + haggard(face, hair, markings=freckles("#a8583a") + oil)


def engineer() -> Character:
    yellow, shirt = "#d8b63a", "#4a5660"
    boot = shoe(SOOT, 6)
    spanner = form(
        "M-3 26V-24Q-11 -27 -10 -36Q-9 -42 -4.5 -44V-33H4.5V-44Q9 -42 10 -36Q11 -27 3 -24V26z",
        STEEL,
        line("M0 -20V22", darker(STEEL), 1.4),
        stains((4, -28), colour="#7a3a14", size=3),
        depth=2,
    )
    tools = (
        cord("M22 -41l-3 -8", "#b8862e", 2)
        + cord("M40 -41l3 -8", STEEL, 2)
        + cord("M25 -41v-6h12v6", SOOT, 1.6)
    )
    chest = form("M16 -42H46L48 -36V-22H14V-36z", "#9c3426", line("M14 -35H48"), stains((42, -24)))
    bib = form(
        "M-10 -83H10L12 -68Q18 -60 17 -46H-17Q-18 -60 -12 -68z",
        yellow,
        line("M-5 -78H5V-70H-5z", darker(yellow), 0.7),
        stains((8, -58), (-9, -66), colour=INK, size=3),
    )
    drawing = (
        leg(
            (-8, -52),
            (-14, -30),
            (-17, -8),
            yellow,
            flipped(boot),
            8.5,
            rip(-14, -30, RUDDY) + stains((-16, -16)),
        )
        + leg((8, -52), (11, -30), (10, -7), yellow, boot, 8.5, stains((11, -28)))
        + torso(shirt, -58, 14)
        + bib
        + mirrored(cord("M8 -82L11 -93", yellow, 2.4) + studs((8, -81), colour=STEEL, radius=1.5))
        + belt(LEATHER, STEEL, 16)
        + tools
        + chest
        + trinket("M28 -38h6v6h-6z", GOLD)
        + bare_arm((16, -86), (26, -70), (30, -53), shirt, RUDDY)
        + placed(spanner, -35, -95, turn=-4)
        + bare_arm((-16, -86), (-29, -69), (-34, -83), shirt, RUDDY, hand(RUDDY, other_way=True))
        + worn(_engineer_head(), tilt=-3)
    )
    return Character(drawing, ("#22221c", "#b8a860"), skylines.RADIO_MAST)


def _stowaway_head(blue: str) -> str:
    black = "#1c1a26"
    face = Face(OLIVE, black, nose=BUTTON, mouth=(2, -1.4, 2), frown=-3.4, stare=1.3, gaze=-2.4)
    mop = mass(
        "M-24 14L-31 18L-31 8L-41 8L-35 -4L-44 -10L-34 -18L-38 -30L-25 -32L-22 -45L-10 -41L0 -52L7 -43L22 -48"
        "L23 -37L37 -34L32 -24L41 -12L32 -11L33 4L26 -6L22 -20L16 -13L10 -23L2 -11L-2 -23"
        "L-13 -14L-15 -20L-22 -4z",
        black,
        strands("M-4 -40Q-18 -34 -28 -18M2 -40Q2 -32 -2 -26M8 -38Q22 -34 28 -22", "#3a4260"),
    )
    collar = mass("M-22 34Q0 46 21 36L25 54Q0 68 -26 52z", blue, folds("M-20 44Q0 56 21 46", 3))
    return neck(OLIVE, 8) + collar + haggard(face, mop, markings=haze(-14, 18, 12, 8, MUD, 0.5))


def _soft_shoes() -> str:
    """A pair, hanging by their laces from the origin."""
    plimsoll = trinket(
        "M-11 0Q-7 3 -3 -1Q2 4 8 5Q12 6 12 11H-11z",
        "#f0ead6",
        shape("M-12 8.4H13V12H-12z", "#a8703c"),
        line("M-2 3l2 -2M1 5l2 -2M7 5q-2 1 -2 3.4", INK, 0.6),
    )
    laces = cord("M-3 9L0 0L3 19", GAUZE, 0.6, 0.3)
    return laces + placed(plimsoll, -2, 9, 0.9, 24) + placed(plimsoll, 3, 19, 0.9, 12)


def stowaway() -> Character:
    blue, shorts = "#3a8cc8", "#4a3c38"
    stripes = line("".join(f"M-24 {y}q24 5 48 0" for y in range(-86, -40, 9)), GAUZE, 3.6)
    hush = cord("M5 -3.2H13", OLIVE, 2, 0.5) + hand(OLIVE)
    upper_body = (
        arm((-15, -87), (-28, -83), (-34, -99), blue, "", darker(blue))
        + torso(blue, -47, 19, stripes, stains((-10, -52)), rip(8, -58, OLIVE))
        + placed(_soft_shoes(), -37, -104)
        + placed(hand(OLIVE, other_way=True), -34, -99, turn=-115)
        + worn(_stowaway_head(blue), tilt=-8)
        + form(tube((14, -87, 5.2), (21, -69, 5)), blue)
        + arm((21, -70), (17, -79), (12, -89), blue, placed(hush, turn=4), darker(blue))
    )
    drawing = (
        leg((-4, -46), (-8, -25), (-25, -12), OLIVE, placed(bare_foot(OLIVE), turn=15), 4.6)
        + leg((4, -46), (21, -32), (17, -8), OLIVE, bare_foot(OLIVE), 4.6)
        + form("M-12 -50H10L22 -40L17 -37L17 -31L12 -32L9 -29L2 -35L0 -28L-5 -30L-8 -26L-14 -29z", shorts)
        + placed(upper_body, -7, 6, turn=8)
    )
    return Character(drawing, ("#101e30", "#78a4a8"), skylines.WRECK, (8.6, -105))
