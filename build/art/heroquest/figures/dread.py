"""The dead that walk, and the sworn servants of the dread."""

from art.heroquest.figures.framing import squat
from art.heroquest.figures.remains import bony_arm, bony_legs, ribcage, wrappings
from art.kit.figures.body import claw
from art.kit.figures.brush import GOLD, SOOT, STEEL, darker, haze, mass, oval, stitches, strokes
from art.kit.figures.character import Character
from art.kit.figures.face import GAUNT, GULLET
from art.kit.figures.fiends import IVORY, ember, eyeball, horn, skull
from art.kit.figures.headgear import crown, great_helm, high_collar, hood
from art.kit.figures.outlines import bands, gleam, spots, symmetric
from art.kit.figures.physique import BRACED, KNOCK_KNEED, PLANTED
from art.kit.figures.weapons import IRON, RUST, kite_shield, mace, round_shield, spear, staff, witchfire
from art.palette import INK
from art.svg import inked, line, mirrored, placed, shape


def skeleton() -> Character:
    body = squat(IVORY, 17, 11, 5, -58, 0.7)
    planks = line("M-8 -20V20M0 -20V20M8 -20V20", INK, 0.7) + shape("M4 -20L7 -8L12 -11L18 -14z", INK)
    drawing = (
        bony_legs(body)
        + ribcage(body)
        + bony_arm(body, (-31, -42), (-44, -52), spear(48, 48, STEEL), 2)
        + bony_arm(body, (32, -46), (36, -36))
        + placed(round_shield(18, "#6c4a30", planks, rim=RUST), 38, -36)
        + body.head(skull("#ff4030"), -7)
    )
    return body.character(drawing, ("#0c0c20", "#44508c"), pale=True)


def _zombie_head(skin: str) -> str:
    scalp = mass(
        oval(12, -32, 17, 11), "#d87888", line("M2 -34q4 -6 7 0t7 -1t7 3M6 -27q5 -4 9 0", GULLET, 1), depth=2
    )
    hollows = haze(-9, 0, 18, 16, "#38184c", 1) + haze(17, 1, 14, 13, "#38184c", 1)
    face = mass(
        GAUNT,
        skin,
        hollows,
        spots(darker(skin, 0.25), (-24, -30, 24, 34), 9),
        scalp,
        stitches("M-22 -16L0 -24"),
    )
    hair = strokes(
        "M-6 -38Q-34 -36 -34 4M-10 -36Q-26 -26 -27 14M-4 -37Q-16 -52 -28 -46M26 -26Q36 -14 32 8", SOOT, 4.5
    )
    mouth = inked("M-7 21Q6 15 18 21L14 40Q4 46 -4 38z", GULLET) + inked(
        "M-3 19v7h4v-8zM8 18v8h5v-7zM2 42v-6h5v6z", "#e0d090", 0.7
    )
    eyes = eyeball(-9, 0, 9, "#e8e4b0") + eyeball(17, 2, 5.6, "#e8e4b0", darker(skin, 0.3))
    return face + hair + mouth + eyes + inked("M6 7L10 14H3z", GULLET, 1)


def zombie() -> Character:
    skin, shirt = "#bcd0b0", "#9470ac"
    body = squat(skin, 19, 16, 6, -55, 0.72)
    wound = inked("M-12 -48l8 -3l6 5l-2 9l-9 1z", GULLET, 0.6) + line("M-10 -46h9M-10 -42h8", IVORY, 1.6)
    lurching = (
        body.arm((34, -56), (47, -58), hand=placed(claw(skin, SOOT, True), turn=50), sleeve=skin)
        + body.trunk(shirt, placed(wound, 15, 6))
        + body.kilt(shirt, -17, rags=8, flare=4)
        + body.head(_zombie_head(skin), 16)
        + body.arm((-32, -40), (-33, -24), hand=claw(skin, SOOT))
    )
    drawing = body.legs("#8c7c60", stance=KNOCK_KNEED) + placed(lurching, -5)
    return body.character(drawing, ("#141808", "#5c6820"), pale=True)


def mummy() -> Character:
    linen, lapis = "#e0cc9c", "#24509c"
    body = squat(linen, 21, 15, 7, -56, 0.66)
    cloth = mass(
        symmetric("M0 -46Q28 -46 36 -26L52 22L32 34L28 62L16 62L0 20"),
        GOLD,
        bands(lapis, -40, 64, 12, -6, 5.5),
    )
    gap = inked("M-21 -7L24 -4L23 7L-20 8z", "#1a1024") + inked("M-6 22L16 20L13 31L-3 30z", "#1a1024")
    face = mass(GAUNT, linen, wrappings(linen, 1.6), gap) + ember(-8, 1, "#50f0ff") + ember(14, 1, "#50f0ff")
    brow = mass("M-28 -24Q0 -34 29 -24V-14Q0 -22 -28 -14z", GOLD, depth=2) + mass(
        oval(1, -30, 5, 10), "#d03830", depth=2
    )
    loose = strokes("M-42 -48Q-54 -32 -44 -14M40 -50Q52 -34 46 -18M-4 -28Q-10 -16 -2 -6", linen, 4.4)
    drawing = (
        loose
        + body.legs(linen, linen, PLANTED, wrappings(linen))
        + body.trunk(linen, wrappings(linen))
        + body.tabard(lapis, -8, bands(GOLD, -26, -6, 6, 0, 2))
        + body.belt(GOLD, "#d03830")
        + mirrored(body.arm((41, -48), (47, -66), hand=claw("#c0a878", SOOT), markings=wrappings(linen)))
        + body.head(cloth + face + brow)
    )
    return body.character(drawing, ("#081c20", "#187078"), zoom=0.95, pale=True)


def dread_warrior() -> Character:
    plate, red = "#44445e", "#c02030"
    body = squat(plate, 26, 17, 8.4, -58, 0.66)
    blades = mirrored(horn((22, -14, 8), (38, -26, 6), (36, -66, 0.4), colour=STEEL))
    sigil = inked(symmetric("M0 -14L4 -4L11 -10L7 6L0 20"), red, 0.6)
    drawing = (
        body.cape("#701420", -4, 46, 46)
        + body.legs(plate, IRON, BRACED, bands(STEEL, -26, -8))
        + body.trunk(plate, bands(STEEL, -46, -28), gleam(-10, -58, 18))
        + body.tabard(red, -6)
        + body.belt(SOOT, STEEL)
        + body.arm((-42, -38), (-46, -52), mace(42), 0, bracer=IRON)
        + mirrored(body.pauldron(plate, STEEL, STEEL))
        + body.head(blades + great_helm("#666a88", "#ff3820", STEEL))
        + placed(kite_shield(IVORY, IRON, sigil), 39, -34, 1.08, 4)
    )
    return body.character(drawing, ("#38080c", "#ff5848"), zoom=0.92)


def dread_sorcerer() -> Character:
    robe, skin, fire = "#54208c", "#b8a8c8", "#ff48c8"
    body = squat(skin, 18, 13, 6.2, -56, 0.68)
    slits = mirrored(
        inked("M4 2L20 -6Q18 6 8 6z", INK) + ember(12, 2, fire, 2.2) + line("M13 8V22", darker(GOLD), 1.6)
    )
    mask = mass(
        symmetric("M0 -26Q24 -24 24 2Q22 26 0 44"),
        GOLD,
        slits,
        line("M0 -4V16M-7 27Q0 23 7 27", INK, 1.6),
        gleam(-10, -20, 14),
    )
    casting = body.arm(
        (34, -44), (45, -58), witchfire(2, -14, fire, 1.2), sleeve=robe, bracer=GOLD, hand=claw(skin, SOOT)
    )
    drawing = (
        body.cape(SOOT, -2, 50, 50, 9)
        + body.robe(robe, "#c82878", rags=5)
        + body.belt(GOLD, fire)
        + mirrored(casting + body.pauldron(SOOT, GOLD, GOLD))
        + body.head(hood(robe, placed(mask, 3), "#c82878"))
    )
    return body.character(drawing, ("#200c34", "#d8a0f8"), zoom=0.95)


def lich() -> Character:
    robe, fire, bone = "#38646c", "#70ff78", "#d8e4d4"
    body = squat(bone, 19, 13, 5.6, -54, 0.66)
    drawing = (
        body.head(high_collar(GOLD, "#7c1830"))
        + body.cape("#7c1830", -2, 46, 46, 10)
        + body.robe(robe, GOLD, rags=7)
        + placed(ribcage(body), 0, -14, 0.7)
        + bony_arm(body, (-33, -38), (-48, -46), staff(52, 44, fire, IVORY), 0)
        + bony_arm(body, (32, -36), (45, -42), witchfire(0, -5, fire))
        + mirrored(body.pauldron(robe))
        + body.head(skull(fire, bone) + crown(GOLD, fire, 42))
    )
    return body.character(drawing, ("#04140c", "#2c9050"), zoom=0.9, pale=True)
