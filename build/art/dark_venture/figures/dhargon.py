"""The dhargon, who came from the sky to collect, and to breed."""

from art.dark_venture.figures import skylines
from art.dark_venture.figures.parts import LIME, ORANGE, limb
from art.kit.figures.brush import (
    GOLD,
    STEEL,
    cord,
    darker,
    form,
    haze,
    lighter,
    mass,
    oval,
    strokes,
    studs,
    trinket,
)
from art.kit.figures.character import Character
from art.kit.figures.fiends import horn, maw
from art.kit.figures.outlines import bands, gleam, spots, symmetric
from art.kit.figures.physique import Physique
from art.kit.figures.weapons import BRIGHT_STEEL, IRON
from art.palette import INK
from art.svg import circle, inked, line, mirrored, placed, rect, shape

CHITIN = "#9858e0"
DARK_CHITIN = "#58309c"
SPAWN_LIGHT = "#d8ff58"


def _pod(*markings: str) -> str:
    """Stands on the origin, 76 tall."""
    veins = mirrored(
        line(
            "M4 0Q28 -18 22 -46L14 -62M23 -26L30 -34M22 -46L26 -54M12 -6Q18 -16 15 -22M3 -76L6 -62L14 -62",
            "#e868d8",
            1.3,
        )
    )
    outline = symmetric("M0 -76C16 -74 30 -50 30 -28Q28 0 0 0")
    return form(
        outline,
        DARK_CHITIN,
        haze(0, -33, 34, 42, SPAWN_LIGHT, 1),
        *markings,
        veins,
        gleam(-12, -64, 20),
        depth=5,
    )


def _eyes(colour: str) -> str:
    eye = (
        inked("M4 6Q8 -10 27 -12Q27 8 4 6z", colour)
        + haze(15, -1, 9, 7, "#ffffff", 0.9)
        + strokes("M15 -8Q16 -2 14 5", INK, 2.6)
    )
    return mirrored(haze(15, -2, 20, 17, INK, 0.7) + eye)


def _pincer() -> str:
    return mirrored(form("M0 3Q13 -4 3 -21Q5 -9 0 -5z", lighter(CHITIN, 0.2), depth=1.2))


def egg() -> Character:
    spawn = (
        shape(oval(0, -33, 20, 26), SPAWN_LIGHT)
        + haze(0, -33, 24, 30, "#ffffff", 1)
        + limb("#6c3898", (4, -38, 6), (10, -24, 5), (-2, -16, 3.4), (-10, -24, 2), (-5, -28, 0.3))
    )
    spawn += trinket("M10 -40Q10 -54 -4 -51Q-14 -46 -10 -36Q0 -32 10 -40z", "#6c3898") + shape(
        "M-8 -43L-1 -42Q-4 -37 -8 -43z", "#ffffff"
    )
    roots = mirrored(
        "".join(
            limb(STEEL, *joints, markings=bands(IRON, -36, 0, 4, 0))
            + studs(joints[1][:2], colour=IRON, radius=2.8)
            for joints in (
                ((16, -22, 4), (38, -30, 3.4), (48, -1, 0.8)),
                ((8, -16, 4), (23, -16, 3.4), (27, 1, 0.8)),
            )
        )
    )
    cup = form(
        "M-22 -24Q0 -14 22 -24Q18 -6 0 -6Q-18 -6 -22 -24z",
        IRON,
        studs((-11, -15), (0, -12), (11, -15), colour=SPAWN_LIGHT, radius=1.8),
    )
    return Character(
        roots + placed(_pod(spawn), 0, -12, 1.08) + cup,
        ("#280c40", "#ff7838"),
        skylines.CRYSTALS,
        (0, -55),
        1.45,
    )


def collector() -> Character:
    body = Physique(CHITIN, -80, -50, 14, 7, 3.4, 0.52, 44)
    skull = mass(
        "M0 38Q-14 30 -26 4C-42 -24 -54 -62 -36 -80C-8 -88 30 -44 29 -6Q22 26 0 38z",
        CHITIN,
        strokes("M-30 -18Q-4 -34 24 -26M-38 -36Q-14 -50 14 -44M-42 -54Q-24 -66 0 -60", DARK_CHITIN, 3),
        gleam(-30, -70, 34, 4),
    )
    feelers = strokes("M-6 24Q-12 36 -7 48M0 26Q2 40 0 52M6 24Q13 36 8 47", "#f088e0", 4)
    jars = "".join(
        placed(
            trinket(
                "M-4.4 0H4.4V12Q0 15 -4.4 12z", colour, circle(0, 7, 2.6, "#ffffff"), circle(0.5, 7, 1.2, INK)
            )
            + rect(-3.6, -2.4, 7.2, 3, IRON),
            x,
            y,
        )
        for x, y, colour in ((-15, -53, LIME), (15, -53, "#58e0f0"), (-5, -50, ORANGE), (5, -50, "#f868a8"))
    )
    catch = trinket(
        "M-8 -40H8V-20Q0 -16 -8 -20z",
        "#b8f8e8",
        haze(0, -28, 9, 11, LIME, 1),
        studs((0, -31), colour="#f6d2b4", radius=2.4),
        line("M0 -28v5M-4 -29L0 -26L4 -29M-2 -20L0 -23L2 -20", INK, 1),
    ) + rect(-7, -43, 14, 4, IRON)
    drawing = (
        mirrored(
            limb(DARK_CHITIN, (4, -50, 4.6), (22, -34, 3), (13, -18, 2.2), (22, -2, 1.8))
            + trinket("M14 1L21 -5L33 1z", CHITIN)
        )
        + body.trunk(CHITIN, bands(DARK_CHITIN, -80, -50, 5, -8, 1.4))
        + cord("M-17 -55Q0 -49 17 -55", IRON, 3)
        + jars
        + body.arm((-31, -62), (-42, -76), _pincer(), -12)
        + body.arm((30, -62), (41, -72), catch + _pincer(), 4)
        + mirrored(body.pauldron(STEEL, LIME))
        + body.head(mass("M-6 20H6V56H-6z", DARK_CHITIN) + skull + feelers + _eyes(SPAWN_LIGHT), 6)
    )
    return Character(drawing, ("#102c28", "#a8f058"), skylines.CRYSTALS, (0, -107), 1.6)


def harrower() -> Character:
    red = "#ff2838"
    scythe = form(
        "M36 -126Q62 -104 48 -56Q48 -84 42 -90L45 -94L39 -99L42 -104L33 -114z",
        BRIGHT_STEEL,
        haze(48, -62, 12, 26, red, 0.8),
        depth=1.5,
    )
    arm = (
        limb(CHITIN, (10, -94, 4.6), (27, -82, 3.4))
        + limb(CHITIN, (27, -82, 3.8), (33, -104, 4.2), (35, -122, 2.6))
        + scythe
        + studs((35, -121), colour=IRON, radius=3.4)
    )
    stilts = "".join(
        limb(colour, (4, -58, 4), (*knee, 2.6))
        + limb(colour, (*knee, 3), (foot, 0, 0.6))
        + studs(knee, colour=IRON, radius=2.8)
        for colour, knee, foot in ((DARK_CHITIN, (17, -44), 14), (CHITIN, (33, -60), 40))
    )
    visor = (
        haze(0, -3, 44, 22, red, 0.9)
        + inked(symmetric("M0 -6L29 -15L24 -2L0 7"), red)
        + haze(3, -1, 14, 7, "#ffffff", 1)
        + circle(3, -0.5, 3.4, "#ffffff")
    )
    head = (
        mirrored(
            cord("M8 -24Q12 -52 32 -58", CHITIN, 2.4)
            + horn((11, 20, 5), (15, 36, 3.6), (3, 48, 0.4), colour=BRIGHT_STEEL)
        )
        + mass(
            symmetric("M0 -24L20 -28L42 -34Q38 -2 16 18L0 34"),
            DARK_CHITIN,
            gleam(-18, -26, 12, 3),
            line("M-6 15H6M-4 21H4", INK, 1.6),
        )
        + visor
    )
    drawing = (
        mirrored(stilts)
        + form(symmetric("M0 -64Q16 -56 9 -38L0 -24"), DARK_CHITIN, bands(red, -54, -28, 7, 12, 1.4))
        + form(
            symmetric("M0 -104L17 -98Q12 -76 5 -68L8 -56L0 -52"),
            CHITIN,
            bands(DARK_CHITIN, -90, -54, 6, 22, 1.4),
            gleam(-7, -98, 16),
        )
        + mirrored(arm)
        + placed(head, 0, -114, 0.56, -6)
    )
    return Character(drawing, ("#380818", "#ffa840"), skylines.CRYSTALS, (0, -112), 1.75)


def brood_queen() -> Character:
    pink = "#ff78d8"
    folds = mirrored(
        line("M0 -62V-20M6 -54q10 -8 14 2t10 6M6 -42q8 -6 12 2t14 4M5 -30q8 -6 14 0", darker(pink, 0.4), 1.6)
    )
    brain = haze(0, -42, 62, 50, pink, 0.9) + mass(
        symmetric("M0 -58Q20 -70 32 -52Q44 -38 30 -18L0 -12"),
        pink,
        haze(0, -40, 30, 24, "#ffffff", 0.9),
        folds,
    )
    tines = mirrored(
        horn((26, -14, 8), (50, -30, 6), (50, -70, 0.4), colour=GOLD)
        + horn((26, -4, 7), (52, -4, 5), (72, -30, 0.4), colour=GOLD)
    )
    circlet = mass(symmetric("M0 -38L7 -24L18 -32L21 -22L33 -26L30 -10L0 -14"), GOLD, depth=2) + studs(
        (0, -21), colour=SPAWN_LIGHT, radius=4
    )
    face = (
        mass(symmetric("M0 -20L29 -16Q32 10 16 28L0 46"), CHITIN)
        + placed(_eyes(SPAWN_LIGHT), 0, 1, 0.95)
        + maw(19, 12, 15, 4, 3)
    )
    body = Physique(CHITIN, -88, -58, 19, 9, 4.8, 0.56, 42)
    suckers = spots(pink, (0, -50, 60, 0), 40, 1.1)
    tentacles = mirrored(
        limb(
            DARK_CHITIN,
            (10, -52, 9),
            (36, -42, 7),
            (52, -24, 4.4),
            (54, -44, 2.4),
            (47, -50, 0.3),
            markings=suckers,
        )
        + limb(
            CHITIN, (8, -46, 10), (26, -18, 8), (40, -4, 4.4), (54, -6, 2.4), (53, -15, 0.3), markings=suckers
        )
        + limb(DARK_CHITIN, (4, -40, 9), (8, -14, 7), (18, -2, 3.4), (28, -2, 0.3), markings=suckers)
    )
    clutch = "".join(
        placed(
            _pod(shape(oval(0, -34, 24, 30), SPAWN_LIGHT), haze(0, -34, 20, 24, "#ffffff", 1)),
            x,
            y,
            0.3,
            -x / 2,
        )
        for x, y in ((-20, -34), (20, -34), (0, -36), (-12, -16), (12, -16))
    )
    drawing = (
        tentacles
        + Physique(CHITIN, -74, chest=12, girth=3.6).arm((-28, -62), (-40, -66), _pincer(), -50)
        + Physique(CHITIN, -74, chest=12, girth=3.6).arm((28, -62), (40, -66), _pincer(), 50)
        + body.trunk(CHITIN, bands(DARK_CHITIN, -82, -54, 5, 14, 1.4))
        + clutch
        + mirrored(
            body.arm((38, -80), (46, -96), _pincer(), 8, bracer=GOLD) + body.pauldron(DARK_CHITIN, GOLD, GOLD)
        )
        + body.head(tines + brain + face + circlet)
    )
    return Character(drawing, ("#0c2420", "#78e068"), skylines.FRONDS, (0, -115), 1.55)
