"""The four heroes, and the captives whom they bring home."""

from art.heroquest.figures.framing import squat
from art.kit.figures.body import OPEN, hand
from art.kit.figures.brush import GOLD, LEATHER, STEEL, cord, darker, mass, strands, strokes, studs, trinket
from art.kit.figures.character import Character
from art.kit.figures.face import (
    BROAD,
    BROWN,
    BUTTON,
    FAIR,
    GASP,
    GAUNT,
    GRIMACE,
    OLIVE,
    ROUND,
    RUDDY,
    SMIRK,
    SQUARE,
    TAN,
    WORRIED,
    Face,
    head,
)
from art.kit.figures.fiends import long_ear
from art.kit.figures.hair import parted, tresses
from art.kit.figures.headgear import beard, braid, forelock, mane, nasal_helm, pointed_hat
from art.kit.figures.outlines import pelt, scales, spots
from art.kit.figures.physique import BRACED, KNOCK_KNEED, LUNGING
from art.kit.figures.weapons import IRON, axe, bow, chain, round_shield, sabre, staff, sword, witchfire
from art.palette import INK
from art.svg import flipped, line, mirrored, placed, shape


def barbarian() -> Character:
    body, hair, fur = squat(TAN, 25, 16, 8.6), "#2c2028", "#8a6a4c"
    face = Face(TAN, hair, SQUARE, "#3a78b0", BROAD, GRIMACE, frown=4, bushiness=4)
    paint = strokes("M-17 -8Q-16 8 -19 24M-10 4Q-9 12 -12 24M21 -8Q22 8 21 22", "#c8202c", 4)
    band = mass("M-29 -23Q2 -32 31 -24V-16Q2 -23 -28 -14z", "#d0302c", depth=1.5)
    drawing = (
        body.cape("#b02428", -12, 46, 40)
        + body.legs(TAN, "#5c4030", LUNGING)
        + body.trunk(TAN, body.muscles(), body.baldric())
        + body.kilt(fur, -15, pelt(fur))
        + body.belt("#40281c")
        + body.arm((42, -44), (29, -32), bracer=LEATHER)
        + body.pauldron(STEEL)
        + body.head(mane(hair) + head(face, forelock(hair) + band, markings=paint), -3)
        + body.arm((-41, -40), (-47, -58), sword(70, 6.6), 6, bracer=LEATHER)
    )
    return body.character(drawing, ("#341418", "#f08a4c"))


def dwarf() -> Character:
    body, hair = squat(RUDDY, 26, 23, 8.2, -46, 0.74), "#e0701e"
    face = Face(RUDDY, hair, ROUND, "#3c7a4c", BROAD, frown=3, bushiness=5.5)
    whiskers = beard(hair, 72, 30) + braid(-24, 36, 3, hair, -1) + braid(29, 36, 3, hair, 1)
    quarters = shape("M0 0V-24H24V0H-24V24H0z", "#5c3018")
    drawing = (
        body.legs("#54402c", "#3c2c24", BRACED)
        + body.trunk(STEEL, scales(STEEL))
        + body.kilt("#c88a20", -11, rags=0, flare=5)
        + body.belt()
        + body.arm((-41, -30), (-43, -44), axe(48, double=True, size=0.95), 4, sleeve="#c88a20", bracer=IRON)
        + mirrored(body.pauldron(STEEL))
        + body.head(head(face, nasal_helm(STEEL), whiskers))
        + placed(round_shield(21, "#eaa828", quarters), 40, -29)
    )
    return body.character(drawing, ("#2c1c10", "#f4b848"), zoom=0.95)


def elf() -> Character:
    body, hair, green = squat(FAIR, 15, 10, 5.2, -60), "#f4e6a8", "#3c9a48"
    face = Face(
        FAIR, "#a8843c", iris="#2c9a5c", nose=BUTTON, mouth=SMIRK, lipstick="#c8605c", frown=2, ear="M0 0z"
    )
    tail = mass(
        "M-8 -38C-14 -66 -52 -62 -54 -30Q-54 -6 -68 8Q-40 12 -34 -14Q-32 -30 -22 -32z",
        hair,
        strands("M-18 -46Q-46 -54 -46 -16M-26 -40Q-42 -30 -46 0", hair),
    )
    circlet = cord("M-22 -17Q-4 -24 7 -18Q16 -24 27 -19", "#2c7a3c", 2.6) + studs(
        (7, -18), colour="#58e088", radius=3.6
    )
    drawing = (
        body.cape("#1f6038", -12, 52, 24, 8)
        + body.legs("#e0d4a8", LEATHER, LUNGING)
        + body.trunk(green, scales(green, size=8), body.baldric())
        + body.kilt(green, -17, rags=8)
        + body.belt()
        + body.arm((-28, -44), (-43, -44), flipped(bow(32)), -8, sleeve=green, bracer=LEATHER)
        + body.arm((29, -46), (41, -58), sabre(64), 2, sleeve=green, bracer=LEATHER)
        + mirrored(body.pauldron("#7cc85c"))
        + body.head(tail + head(face, parted(hair) + circlet) + _elf_ears(), 3)
    )
    return body.character(drawing, ("#10281c", "#88d070"))


def _elf_ears() -> str:
    ear = placed(long_ear(FAIR, 58, 30), 9, 3, 0.72)
    return flipped(ear) + placed(ear, 3)


def wizard() -> Character:
    body, blue, hair = squat(BROWN, 18, 14, 6.4, -52, 0.64), "#2f62d0", "#f2f0ea"
    face = Face(BROWN, hair, GAUNT, frown=2, cocked=3, bushiness=4.5, lined=True)
    stars = spots("#ffe48a", (-34, -76, 34, 0), 30, 1.3)
    drawing = (
        body.cape("#1c2c74", -4, 42, 42, 2)
        + body.robe(blue, GOLD, stars)
        + body.belt("#1c2c74")
        + body.arm((-32, -38), (-46, -48), staff(60, 48, "#58d0ff"), 2, sleeve=blue, bracer=GOLD)
        + body.arm(
            (31, -36),
            (43, -44),
            witchfire(4, -9, "#ff8a28", 1.15),
            sleeve=blue,
            bracer=GOLD,
            hand=hand(BROWN, OPEN),
        )
        + body.head(tresses(hair, 40) + head(face, pointed_hat(blue, GOLD, stars), beard(hair, 76, 20)))
    )
    return body.character(drawing, ("#121a3c", "#70b0f4"), zoom=0.9)


def captive() -> Character:
    body, hair, rags = squat(OLIVE, 16, 12, 5.2, -54, 0.64), "#7a6a5c", "#c8b890"
    face = Face(OLIVE, hair, GAUNT, mouth=WORRIED, frown=-3, lined=True)
    patch = trinket("M3 -46l9 -1l1 9l-9 1z", "#8a6a48") + line("M3 -43h-2M4 -39h-2M8 -46v-2", INK, 0.6)
    drawing = (
        body.legs("#5c5060", "#6c5844", KNOCK_KNEED)
        + body.trunk(rags, patch)
        + body.kilt(rags, -17)
        + cord("M-13 -33Q0 -29 13 -33M4 -31L7 -19", darker(rags), 1.8)
        + body.head(mane(hair, 1.1) + head(face, forelock(hair), beard(hair, 52, 20)), 7)
        + chain("M-31 -46Q0 0 31 -46")
        + mirrored(body.arm((25, -36), (34, -54), bracer=IRON))
    )
    return body.character(drawing, ("#1c1c28", "#a8b4c4"))


def captive_woman() -> Character:
    body, hair, dress = squat(FAIR, 14, 9, 4.6, -54, 0.64), "#8c3420", "#a070b0"
    face = Face(FAIR, hair, nose=BUTTON, mouth=GASP, lipstick="#b8484c", frown=-3, stare=1.15, gaze=-1.5)
    drawing = (
        body.head(tresses(hair, 70), -6)
        + body.robe(dress, "#eadfc8", rags=5, flare=19)
        + body.belt("#54305c", STEEL)
        + body.head(head(face, parted(hair)), -6)
        + chain("M-5 -40Q-16 -8 -34 -8")
        + studs((-35, -9), colour=IRON, radius=8)
        + body.arm((-21, -35), (-3, -42), sleeve=dress, bracer=IRON)
        + body.arm((22, -35), (5, -43), sleeve=dress, bracer=IRON)
    )
    return body.character(drawing, ("#241c2c", "#c8b4cc"))
