"""The monsters that live and breathe, and the one that was carved."""

from art.heroquest.figures.framing import squat
from art.kit.figures.body import claw
from art.kit.figures.brush import (
    GOLD,
    LEATHER,
    SOOT,
    darker,
    folds,
    form,
    lighter,
    mass,
    oval,
    strands,
    strokes,
    tube,
)
from art.kit.figures.character import Character
from art.kit.figures.fiends import IVORY, eyeball, glare, goblin_head, horn, long_ear, maw, orc_head, skull
from art.kit.figures.headgear import nasal_helm
from art.kit.figures.outlines import bands, cracks, scales, shaggy, spots, symmetric
from art.kit.figures.physique import BRACED, CROUCHED, LUNGING
from art.kit.figures.weapons import IRON, RUST, axe, cleaver, jagged_blade, round_shield
from art.palette import INK
from art.svg import inked, line, mirrored, placed


def goblin() -> Character:
    skin = "#b8dc44"
    body = squat(skin, 13, 11, 4.4, -40, 0.72)
    cap = mass("M-27 -19C-26 -46 6 -56 26 -48Q44 -46 46 -30Q36 -38 26 -34L29 -19Q0 -30 -27 -19z", "#b0302c")
    drawing = (
        body.legs(skin, stance=CROUCHED)
        + body.trunk(LEATHER, body.baldric(SOOT))
        + body.kilt("#b0302c", -10, flare=4)
        + body.arm((26, -28), (36, -24), hand=claw(skin, IVORY))
        + body.head(goblin_head(skin, ears=72) + cap, 7)
        + body.arm((-25, -22), (-38, -24), placed(jagged_blade(), scale=0.9), -16)
    )
    return body.character(drawing, ("#2c1408", "#a84414"), pale=True)


def orc() -> Character:
    skin = "#4f9a44"
    body = squat(skin, 26, 19, 8.8, -55, 0.72)
    knot = mass(
        "M-7 -30Q-12 -52 8 -58Q26 -58 30 -40Q18 -50 10 -44L7 -30z",
        SOOT,
        strands("M0 -34Q-2 -52 16 -53", SOOT),
    )
    knot += mass("M-8 -37H8V-29H-8z", IVORY, depth=1)
    drawing = (
        body.legs("#4c3828", SOOT, BRACED)
        + body.trunk(skin, body.muscles(), body.baldric())
        + body.kilt(LEATHER, -14)
        + body.belt(SOOT, IVORY)
        + body.arm((43, -42), (44, -25), bracer=IRON)
        + body.pauldron(RUST, IRON, IVORY)
        + body.head(orc_head(skin) + knot, -4)
        + body.arm((-41, -36), (-45, -52), cleaver(), 2, bracer=IRON)
    )
    return body.character(drawing, ("#241c08", "#f0cc50"))


def orc_warlord() -> Character:
    skin = "#3c7c50"
    body = squat(skin, 28, 21, 9, -54, 0.68)
    paint = strokes("M-20 -16Q-16 0 -22 14M22 -16Q18 0 24 14", IVORY, 5)
    horns = mirrored(horn((24, -30, 9), (46, -36, 8), (54, -54, 5), (43, -72, 0.4)))
    drawing = (
        body.cape("#a01c28", -4, 52, 52)
        + body.legs(SOOT, IRON, LUNGING)
        + body.trunk(GOLD, scales(GOLD, size=8))
        + body.kilt(IRON, -13, bands(INK, -26, -8))
        + body.belt(SOOT)
        + placed(skull("#1a1024"), 1, -31, 0.22)
        + body.mantle("#e4dccc")
        + body.head(horns + orc_head(skin, "#ff5030", paint) + placed(nasal_helm(IRON), -2, -5))
        + body.arm((-43, -34), (-42, -22), axe(36, size=0.95), 2, bracer=GOLD)
        + placed(
            round_shield(20, "#a01c28", inked(shaggy(0, 0, 7, 7, 8, 2.2), IVORY, 0.7), rim=GOLD), 41, -32
        )
    )
    return body.character(drawing, ("#2c0c0c", "#f86838"), zoom=0.86)


def _pincer(shell: str) -> str:
    fixed = "M-7 4C-22 -8 -16 -34 2 -42Q-4 -30 -1 -26L-4 -22L1 -18L0 -14Q12 -10 7 4z"
    thumb = "M4 -6Q22 -16 12 -36Q10 -26 6 -24L8 -20L2 -14z"
    return form(thumb, darker(shell, 0.15)) + form(
        fixed, shell, spots(lighter(shell), (-14, -30, 2, 0), 9, 1.4)
    )


def abomination() -> Character:
    """Something from a drowned cellar, with a head like a mallet and one arm like a crab's."""
    skin, belly = "#2c7c98", "#d8e8c8"
    body = squat(skin, 27, 23, 8.6, -56, 0.74)
    fin = mass("M-14 -20Q-8 -48 12 -58Q6 -38 16 -20z", darker(skin, 0.25), folds("M-4 -22Q-2 -40 8 -52", 2))
    mallet = mass(
        symmetric("M0 -28Q20 -24 44 -32Q62 -30 60 -12Q56 0 42 -2Q30 0 32 18Q30 46 0 48"),
        skin,
        mass(oval(0, 34, 30, 30), belly, depth=1),
        spots(darker(skin, 0.3), (-40, -28, 40, -12), 14),
    )
    eyes = mirrored(placed(eyeball(0, 0, 10, "#ffc828", darker(skin), slit=True), 47, -16, turn=-22))
    nostrils = mirrored(strokes("M6 -6Q10 -10 16 -9", INK, 2.4))
    drawing = (
        form(tube((10, -24, 9), (40, -12, 7), (54, -22, 4), (56, -38, 0.4)), darker(skin, 0.2))
        + body.legs(skin, stance=CROUCHED)
        + body.trunk(skin, scales(skin), form(oval(1, -34, 16, 24), belly, bands(darker(belly), -50, -10)))
        + placed(body.kilt("#3c5c30", -18, rags=8, flare=2), 0, 7)
        + body.arm(
            (43, -44),
            (41, -30),
            hand=claw(skin, IVORY, True, "#e87050"),
            markings=scales(skin, (20, -70, 56, -20)),
        )
        + body.head(fin + mallet + eyes + nostrils + maw(10, 25, 28, 7, -8), -5)
        + body.arm((-40, -36), (-42, -24))
        + placed(_pincer("#e8603c"), -43, -19, 1.1, 0)
    )
    return body.character(drawing, ("#0c2018", "#a8e088"), zoom=0.92)


def gargoyle() -> Character:
    stone = "#c4c0c4"
    body = squat(stone, 22, 15, 7.6, -52, 0.66)
    weathering = cracks("M-14 -52l5 7l-3 6l5 5M30 -48l4 5l-2 6M-30 -22l5 3l1 6", stone)
    wing = form(
        "M14 -56L30 -104L44 -126Q64 -96 62 -44Q56 -62 48 -50Q42 -62 34 -46Q26 -56 18 -40z",
        darker(stone, 0.68),
        line(
            "M16 -56L31 -104L44 -124M31 -104Q56 -84 61 -48M31 -104Q46 -80 48 -52M31 -104L34 -48", stone, 2.4
        ),
    )
    ram = horn((16, -24, 9), (32, -44, 8), (50, -34, 6.5), (50, -12, 4.5), (38, -6, 0.5), colour="#a8784c")
    face = mass(
        symmetric("M0 -32Q26 -34 29 -8L34 10L24 30L10 42L0 54"),
        stone,
        cracks("M-6 -33l4 8l-5 6l3 6", stone, 1.4),
    )
    snout = mass(
        symmetric("M0 -2L9 6L12 13L0 16"),
        darker(stone, 0.2),
        mirrored(line("M4 11l3 -1", INK, 2.4)),
        depth=1.5,
    )
    features = maw(20, 19, 19, 5, 3) + glare("#ff5a20", darker(stone), 5, 1.15) + snout
    drawing = (
        mirrored(wing)
        + body.legs(stone, stance=CROUCHED, markings=weathering)
        + body.trunk(stone, body.muscles(), weathering)
        + body.kilt(darker(stone), -12, flare=1)
        + mirrored(body.arm((40, -38), (41, -22), hand=claw(stone, SOOT, True), markings=weathering))
        + body.head(mirrored(long_ear(stone, 42, 8) + ram) + face + features)
    )
    return body.character(drawing, ("#300c08", "#ff9838"), zoom=0.95)
