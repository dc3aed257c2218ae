"""The heroes who are touched by magic, or by death."""

from art.dark_venture.figures import skylines
from art.dark_venture.figures.parts import LIME, ORANGE, VIOLET, notched_sword, patch
from art.kit.figures.body import OPEN, hand
from art.kit.figures.brush import (
    GOLD,
    LEATHER,
    LINEN,
    STEEL,
    cord,
    darker,
    folds,
    form,
    haze,
    lighter,
    mass,
    oval,
    strokes,
    studs,
    tufted,
)
from art.kit.figures.character import Character
from art.kit.figures.face import (
    BROWN,
    BUTTON,
    GAUNT,
    HOOKED,
    OLIVE,
    SMIRK,
    Face,
    head,
)
from art.kit.figures.fiends import ember, eyeball
from art.kit.figures.hair import parted
from art.kit.figures.headgear import beard, high_collar, hood, pointed_hat
from art.kit.figures.outlines import bands, gleam, spots
from art.kit.figures.physique import Physique
from art.kit.figures.props import flame
from art.kit.figures.weapons import IRON, haft, spark
from art.palette import INK
from art.svg import inked, line, mirrored, placed, shape


def _candle(x: float, y: float, height: float) -> str:
    wax = mass(
        f"M-3.6 4V{-height}h7.2V4z",
        "#fff0c8",
        line(f"M-1 {-height}v7M2 {-height}v4", "#d8b878", 1.4),
        depth=1.5,
    )
    return placed(wax + flame(0, -height, 0.62), x, y, turn=x / 5)


def sister_vesper() -> Character:
    body = Physique(BROWN, -90, -56, 15, 10, 5, 0.5)
    face = Face(BROWN, "#201420", nose=BUTTON, mouth=(0, 1.5, -1), lipstick="#7c3048", stare=0.8)
    candles = "".join(_candle(x, -44 + x * x / 70, 20 - abs(x) / 5) for x in (-33, 33, -18, 19, 0))
    thorns = "".join(f"M0 {y}l{6 if y % 2 else -6} -5l{-6 if y % 2 else 6} 1z" for y in range(-54, 50, 9))
    staff = (
        inked(thorns, LIME, 0.6)
        + haft(48, 72, "#3c5c28")
        + cord("M0 -46C-14 -56 -6 -72 4 -68Q11 -62 3 -58", "#3c5c28", 2.8)
    )
    drawing = (
        body.cape("#3c1870", -22, 32, 34, 1)
        + body.robe(VIOLET, LINEN, flare=19)
        + body.belt(GOLD, ORANGE)
        + body.arm((-28, -66), (-41, -74), staff, sleeve=VIOLET, bracer=LINEN)
        + body.arm(
            (29, -68),
            (38, -86),
            spark(3, -15, 8, "#ffd860"),
            sleeve=VIOLET,
            bracer=LINEN,
            hand=hand(BROWN, OPEN),
        )
        + body.head(
            candles
            + hood("#8c4cd8", head(face), LINEN)
            + mass("M-25 36Q3 52 30 36Q32 68 3 74Q-28 68 -25 36z", LINEN)
        )
    )
    return body.character(drawing, ("#0c2848", "#38d0b8"), skylines.SPIRES, 0.82, pale=True)


def old_nine_eyes() -> Character:
    body, robe, hair = Physique(OLIVE, -72, -44, 19, 15, 5.6, 0.62, 34), "#402878", "#e4e8dc"
    face = Face(OLIVE, hair, GAUNT, nose=HOOKED, lined=True)
    brim = mass("M-58 22Q-48 -24 0 -26Q48 -28 60 16Q44 2 24 5Q4 -2 -22 6Q-42 6 -58 22z", darker(ORANGE, 0.12))
    sockets = (
        (-41, -2, 6),
        (-22, -10, 7.5),
        (2, -13, 9),
        (25, -11, 7.5),
        (43, -4, 6),
        (-13, -34, 6.5),
        (4, -36, 7),
        (19, -33, 5.5),
        (1, -55, 6.5),
    )
    eyes = "".join(eyeball(x, y, radius, "#38c828") for x, y, radius in sockets)
    gourd = form(
        "M-2 -27H2Q8 -21 4 -15C18 -8 10 3 0 3C-10 3 -18 -8 -4 -15Q-8 -21 -2 -27z",
        LIME,
        shape("M2 -13L-4 -5H0L-2 2L5 -7H1z", INK),
    )
    drawing = (
        form(oval(-9, -74, 20, 18), robe)
        + body.robe(robe, ORANGE, patch((-15, -24), "#2c8878"), patch((17, -32), VIOLET), rags=5)
        + body.belt()
        + body.arm(
            (-31, -52),
            (-42, -50),
            haft(8, 48) + cord("M0 -6Q-2 -18 8 -16Q12 -12 8 -9", LEATHER, 3),
            sleeve=robe,
        )
        + body.arm(
            (31, -52),
            (42, -58),
            placed(gourd + spark(0, -31, 8, "#70e8ff"), 2, -6),
            sleeve=robe,
            hand=hand(OLIVE, OPEN),
        )
        + body.head(head(face, over=beard(hair, 92, 22)) + pointed_hat(ORANGE, ORANGE) + brim + eyes, 5)
    )
    return Character(drawing, ("#24104c", "#a8e038"), skylines.TOADSTOOLS, (0, -99), 1.45)


def ether_rider() -> Character:
    body, plate, smoke = Physique(STEEL, -88, -54, 20, 12, 6, 0.54), "#c8d4e8", "#a860f0"
    nebula = (
        haze(-10, 10, 34, 26, "#e040c0", 0.9)
        + haze(14, -14, 26, 22, "#38a0ff", 0.9)
        + spots("#ffffff", (-34, -36, 34, 34), 46, 0.9)
    )
    shine = strokes("M-27 -6Q-26 -26 -6 -31M24 16Q20 26 10 30", "#ffffff", 3.4, 0.8)
    globe = mass(
        oval(0, -2, 36, 37),
        "#140c48",
        nebula,
        ember(-9, 0, "#fff0a0", 2.6),
        ember(15, 0, "#fff0a0", 2.6),
        shine,
    )
    gorget = mass("M-24 26Q0 38 24 26L28 42Q0 54 -28 42z", GOLD, depth=2) + mass(
        "M-7 -38L0 -56L7 -38z", GOLD, depth=2
    )
    puffs = ((-44, -26, 4), (-38, -16, 6.5), (-26, -11, 9), (-10, -12, 12), (8, -19, 14), (6, -34, 16))
    wisps = "".join(
        form(
            tufted(x, y, radius, radius * 0.75, 8, 1.4),
            lighter(smoke, -x / 110 + 0.1),
            line(f"M{x - radius / 3:.1f} {y}a3 3 0 1 1 4 3", darker(smoke, 0.3), 0.8),
            depth=2,
        )
        for x, y, radius in puffs
    )
    drawing = (
        body.head(placed(high_collar(GOLD, ORANGE), 0, 10))
        + body.cape("#e8601c", -30, 48, 42, 9)
        + wisps
        + body.trunk(plate, gleam(-9, -86, 18), line("M1 -92V-56", INK, 0.6), spark(1, -74, 7, smoke))
        + body.kilt(plate, -42, bands(darker(plate), -52, -40, 5), rags=0, flare=5)
        + body.belt(VIOLET)
        + body.arm((-34, -70), (-44, -84), notched_sword(62), -2, sleeve=IRON, bracer=plate)
        + body.arm((35, -70), (26, -56), sleeve=IRON, bracer=plate)
        + mirrored(body.pauldron(plate))
        + body.head(globe + gorget)
    )
    return body.character(drawing, ("#0c0c40", "#58a8ff"), skylines.CRYSTALS)


def pale_duchess() -> Character:
    skin, silk = "#e4f8f8", "#a8dce8"
    body = Physique(skin, -76, -52, 13, 7, 4, 0.48, 84)
    face = Face(
        skin,
        "#6c90b0",
        iris="#8858e0",
        mouth=SMIRK,
        lipstick="#7858b8",
        stare=0.75,
        cocked=4,
        flush="#80a8f0",
    )
    wig = mass(
        tufted(0, -30, 35, 31, 13, 1.2),
        "#f4f0ff",
        line("M-20 -40q4 -8 10 -2M2 -50q8 -6 12 2M16 -36q8 -4 9 4", "#a8a0d8", 1.4),
    )
    pleats = "".join(
        placed(line("M0 -6V-40", "#78a0c0", 0.8), 0, -82, turn=turn) for turn in range(0, 360, 15)
    )
    ruff = form(tufted(0, -82, 27, 9, 20, 1.2), "#ffffff", pleats, depth=2) + inked(
        oval(0, -84, 6, 2.6), "#483c88", 0.6
    )
    fan = form(
        "M0 0L-15 -16Q0 -30 15 -16z", "#d8b8f8", line("M0 0L-8 -22M0 0V-24M0 0L8 -22", VIOLET, 0.6), depth=1.5
    )
    skirt = form(
        "M-7 -56C-40 -58 -42 -30 -44 -8Q-36 -16 -30 -4Q-22 -14 -14 -2Q-4 -14 4 -2"
        "Q14 -14 22 -3Q30 -16 46 -10C42 -30 40 -58 7 -56z",
        silk,
        inked("M-3 -56L-17 2H19L4 -56z", "#e8e0ff", 0.6),
        bands("#ffffff", -38, -10, 11, 14, 1.4),
        folds("M-12 -52Q-30 -40 -31 -8M12 -52Q30 -40 32 -10", 2.4),
        depth=5,
    )
    figure = (
        skirt
        + body.trunk(silk, studs((1, -66), (1, -61), (1, -56), colour="#ffffff", radius=1.4))
        + body.arm((-27, -62), (-13, -54), sleeve=silk, bracer="#ffffff")
        + body.arm((28, -62), (39, -76), fan, 14, sleeve=silk, bracer="#ffffff")
        + ruff
        + body.head(
            wig + head(face, parted("#f4f0ff")) + studs((-28, 19), (4, -42), colour="#b880ff", radius=4), 9
        )
    )
    drawing = haze(0, -88, 16, 16, "#a8ffff", 1) + placed(figure, opacity=0.84)
    return body.character(drawing, ("#180c48", "#8868e8"), skylines.RUINS, 0.86, pale=True)
