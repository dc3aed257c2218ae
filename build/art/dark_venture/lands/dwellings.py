"""Landmarks that someone has built, and that still stand."""

from random import Random

from art.dark_venture.lands.parts import (
    ACID,
    BASALT,
    BLOOD,
    BONE,
    BRASS,
    CREAM,
    GLOOM,
    MAGENTA,
    ORANGE,
    ORCHID,
    SKY_BLUE,
    STONE,
    TIMBER,
    TURF,
    YOLK,
    billow,
    boulders,
    built,
    crag,
    egg,
    etched,
    eyeball,
    flag,
    limb,
    mass,
    robed,
    taper,
    trinket,
)
from art.kit.gear.valuables import skull
from art.kit.modelling import around, box, disc, flame, glint, halo, oval
from art.kit.scenery.lights import doorway, lantern, window
from art.kit.scenery.materials import arch
from art.kit.scenery.props import barrel
from art.palette import INK
from art.svg import circle, ellipse, flipped, inked, line, mirrored, placed, repeated, shape


def crossroads(random: Random) -> str:
    def finger(colour: str) -> str:
        return mass("M-8-9H48L62 0L48 9H-8l3-9z", colour, etched("M10-2q4-5 7 1t7 0t7 0t8-1M4 5h30", 1.3), 2)

    knuckles = "".join(trinket(disc(x, y, 6), BONE) for y in (-4, -48) for x in (-4, 4))
    fingers = placed(finger(ORANGE), 0, -92, 1, -10) + placed(flipped(finger(ACID)), 0, -76, 1, 4)
    fingers += placed(finger(SKY_BLUE), 0, -58, 0.85, 14) + placed(flipped(finger(MAGENTA)), 0, -40, 0.8, -14)
    horns = mirrored(mass("M10-122Q26-120 28-138Q38-114 12-110z", BONE, depth=1.6))
    post = limb("M0 0V-106", BONE, 9) + knuckles + fingers + horns + placed(skull(stare=ACID), 0, -116, 0.48)
    basket = limb("M-10 0L6-22M10 0L-6-22", BASALT, 3) + trinket("M-16-30H16Q14-18 0-18T-16-30z", BASALT)
    brazier = halo(0, -38, 50, ORANGE) + placed(flame(), 0, -27, 1.5) + basket
    cairn = boulders(random, STONE, (-22, 0, 26), (10, 1, 24), (-6, 6, 22), (-70, -6, 22), (-82, 0, 14))
    return placed(post, -8, -2, 1, 6) + cairn + placed(brazier, 66, 4)


def moth_inn(_: Random) -> str:
    beams = line("M-50-40H50M-22-90V0M24-90V0M-50-40L-22-72M50-40L24-72", "#58301c", 3.4)
    walls = mass("M42 0L48-70L66-72L60-8z", "#a08078") + mass(
        "M-42 2L-50-68L0-100L48-68L42 2z", "#f0d8a8", beams
    )
    panes = (
        window(-31, -14, 11, 16) + window(33, -14, 11, 16) + window(0, -48, 15, 20) + doorway(0, 2, 22, 32)
    )
    eyespot = (
        circle(58, -90, 14, GLOOM)
        + circle(58, -90, 11, CREAM)
        + circle(58, -90, 7, ORCHID)
        + circle(58, -90, 3, INK)
    )
    veins = etched("M4-106L92-78M4-106L72-60M4-106L40-70") + line(
        "M98-84Q88-58 60-58", YOLK, 9, stroke_dasharray="1 11"
    )
    wing = mass("M4-96Q50-84 66-48Q36-44 4-84z", "#c04828") + mass(
        "M3-114Q62-132 100-84Q90-56 62-58Q30-72 3-96z", ORANGE, veins + eyespot
    )
    feeler = line("M3-124Q10-138 26-138", BONE, 6, stroke_dasharray="1 2", stroke_linecap="butt") + limb(
        "M3-124Q10-138 26-138", BONE, 1
    )
    moth = mirrored(wing + feeler) + mass(oval(0, -92, 9, 18), BONE, etched("M-9-92h18M-9-86h18M-9-80h18"), 2)
    moth += billow(CREAM, (-7, -107, 7), (7, -107, 7), (0, -118, 9)) + mirrored(
        trinket(disc(5.5, -119, 4), BASALT)
    )
    return (
        walls
        + panes
        + moth
        + limb("M-46-46H-74v6", TIMBER, 3)
        + lantern(-74, -22, 2.9)
        + placed(barrel(), 72, 2, 1.7)
    )


def hanging_tower(_: Random) -> str:
    def upended(width: float, length: float, roof: str) -> str:
        half = width / 2
        shaft = built(box(-half, 0, width, length), "#e8d0b0")
        eaves = f"M{-half - 6} 0q{half + 6} -6 {width + 12} 0"
        cone = placed(
            built(f"{eaves}Q4 14 0 {width * 0.9}Q-4 14 {-half - 6} 0z", roof, "shingles"), 0, length
        )
        return shaft + cone + placed(window(0, 0, width * 0.28, 16, ACID), 0, length - 24, turn=180)

    links = "".join(limb(oval(step * step * 0.25, -26 + step * 6, 2, 3.4), BRASS, 1.2) for step in range(6))
    anchor = limb("M7 4v8M-3 8q10 12 20 0", BRASS, 2.6)
    towers = (
        placed(upended(20, 38, MAGENTA), -38, -112)
        + placed(upended(18, 30, MAGENTA), 38, -110)
        + placed(upended(40, 54, ORANGE), 0, -114)
    )
    cloud = billow(
        "#f0d8ff",
        (-78, -112, 11),
        (80, -114, 10),
        (-58, -118, 16),
        (60, -119, 15),
        (-30, -124, 17),
        (32, -124, 17),
        (0, -126, 17),
        (-44, -109, 10),
        (18, -112, 10),
        (-12, -112, 11),
        (46, -109, 8),
    )
    birds = repeated(limb("M-7-2q4-3 7 2q3-5 7-2", CREAM, 1.2), (-70, -66), (66, -58, 1.2), (80, -74, 0.8))
    return ellipse(0, 4, 70, 16, "url(#shade)") + links + anchor + towers + cloud + birds


def tooth_mill(_: Random) -> str:
    crown = "M-36 2C-44-30-40-44-50-70C-60-108-28-120-14-108Q0-102 14-108C28-120 60-108 50-70"
    roots = "C40-44 44-30 36 2Q24 6 20-8C14-44-14-44-20-8Q-24 6-36 2z"
    tooth = mass(
        crown + roots,
        CREAM,
        etched("M34-108l-4 12 6 8M-44-56q44 12 88 0")
        + shape("M-60-56q60 14 120 0V10H-60z", YOLK, opacity=0.25),
        5,
    )
    canvas = trinket("M2-16h19l-4-9 5-8-6-6 6-9-3-6 4-12H2z", BLOOD, etched("M2-28h20M2-40h20M2-52h20", 0.8))
    sails = around(canvas + limb("M0 0V-68", TIMBER, 2.8), 3, 8) + trinket(disc(0, 0, 7), BRASS)
    drifts = mirrored(mass("M28 6Q48-22 64-10Q76-16 96 4Q60 14 28 6z", "#f8f0ff", depth=2.4))
    return (
        inked(box(-22, -40, 44, 38), "#b04868")
        + doorway(0, -1, 20, 26)
        + tooth
        + drifts
        + placed(sails, 0, -76, 0.95)
    )


def blind_observatory(random: Random) -> str:
    peak = crag(random, "M-84 4L-70-24L-56-28L-52-48H26L36-30L56-22L70 6Q0 16-84 4z", "#7868a8")
    steps = limb("".join(f"M{-8 - step * 4} {6 - step * 8}h18" for step in range(7)), BONE, 3.4)
    drum = (
        built("M-54-46V-72H24V-46Q-15-38-54-46z", BONE)
        + window(-38, -50, 8, 14, ACID)
        + window(8, -50, 8, 14, ACID)
        + inked(arch(-17, -42, 14, 22), GLOOM)
    )
    dome = mass(
        "M-58-70C-58-126 28-126 28-70Q-15-63-58-70z",
        "#38a0c0",
        etched("M-15-112Q-42-100-40-68M-15-112Q-24-90-20-66")
        + line("M-40-104l6 10-8 6 7 10", INK, 1.6)
        + shape("M-10-114L8-108L14-76L-4-74z", GLOOM),
    )
    tube = mass(box(0, -7, 30, 14), BRASS, depth=2) + mass(
        box(26, -11, 30, 22), BRASS, etched("M34-11v22"), 2.4
    )
    bandage = trinket("M-22-8L18-15L22-2L-20 7z", "#d8c8a0", etched("M-22-1L20-9", 0.7)) + limb(
        "M19-6q9 8 5 24M19-6q15 2 14 16", "#d8c8a0", 3
    )
    eye = placed(eyeball(0, 0, 22, TURF) + placed(bandage, 0, -3), 66, -114)
    stars = (
        glint(-76, -116, 8, ACID)
        + glint(-50, -132, 5, ACID)
        + glint(-88, -84, 5, ACID)
        + glint(84, -62, 6, ACID)
    )
    return peak + steps + drum + dome + placed(tube, 0, -88, 1, -21) + eye + stars


def candle_library(random: Random) -> str:
    wax = "#f8d898"
    hall = mass("M-92 6Q-76 0-76-20V-84L0-118L76-84V-20Q76 0 94 6Q0 18-92 6z", wax, depth=4)
    shelves = ""
    for x, width, height in ((-48, 36, 72), (0, 44, 92), (48, 36, 72)):
        shelves += inked(arch(x, -2, width, height), "#58182c")
        for y in range(-6, 14 - height, -21):
            row = "".join(
                placed(taper(random.randint(6, 11)), x + across, y, 0.9) for across in (-12, -4, 4, 12)
            )
            shelves += row + limb(f"M{x - width / 2} {y + 1}h{width}", TIMBER, 1.8)
    drips = "".join(f"M{x} {-116 + abs(x) * 0.44:.0f}v{random.randint(6, 17)}" for x in range(-77, 78, 11))
    eaves = limb(drips, CREAM, 5) + limb("M-82-82L0-119L82-82", CREAM, 8)
    chimneys = repeated(taper(12), (-62, -90, 2.2), (62, -90, 2), (0, -116, 1.3))
    return (
        halo(0, -56, 112, ORANGE, 0.6)
        + chimneys
        + hall
        + shelves
        + eaves
        + repeated(taper(), (-84, 10, 1.4), (82, 11, 1.7))
    )


def egg_outpost(_: Random) -> str:
    def broken(colour: str) -> str:
        hollow = inked(oval(0, -62, 29, 8), "#c08818")
        return (
            hollow
            + mass(
                "M0 0C-36 0-36-40-30-66l9 10 8-14 9 14 9-12 8 12 9-14 8 8C36-36 36 0 0 0z",
                colour,
                etched("M-4-56l-4 12 6 6"),
            )
            + window(0, -24, 9, 14)
        )

    keep = placed(flag(YOLK, 22), -4, -116) + placed(egg(CREAM), -4, -14, 2.6) + window(-4, -70, 13, 20)
    towers = (
        placed(flag(YOLK, 44), -62, -66)
        + placed(broken("#c8e8f0"), -56, -14, 0.95, -5)
        + placed(broken("#f8c8a0"), 42, -14, 0.85, 5)
    )
    stakes = "".join(
        trinket(f"M{x - 4.5} {8 - x * x / 700:.1f}v-26l4.5-9 4.5 9v26z", TIMBER)
        for x in range(-86, 84, 9)
        if abs(x + 5) > 12
    )
    gate = (
        inked(arch(-5, 8, 28, 36), GLOOM)
        + limb("M-20 8V-32M10 8V-32M-25-29H15", TIMBER, 4)
        + trinket(disc(-5, -32, 6), YOLK)
    )
    cage = limb("M0-10V0M-11 30C-14-10 14-10 11 30zM-4 30V2M4 30V2M-11 16h22", BRASS, 1.3)
    gibbet = limb("M94-6V-114L68-118", TIMBER, 3.4) + placed(
        placed(robed(BLOOD), 0, 29, 0.65) + cage, 72, -107
    )
    return keep + towers + gibbet + stakes + gate
