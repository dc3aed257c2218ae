"""Landmarks that stand in water, or pour with it."""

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
    SKY_BLUE,
    STONE,
    TIMBER,
    TURF,
    YOLK,
    above,
    built,
    cascade,
    etched,
    eyeball,
    knoll,
    limb,
    mass,
    pond,
    trinket,
    wake,
)
from art.kit.modelling import box, disc, glint, halo, oval, washed
from art.kit.scenery.materials import arch
from art.kit.scenery.nature import reeds
from art.palette import INK
from art.svg import circle, flipped, inked, line, mirrored, placed, rect, repeated, shape


def _fish() -> str:
    return trinket("M-12 0Q-2-10 8-1L15-6L13 0L15 6L8 1Q-2 9-12 0z", ORANGE) + circle(-7, -1, 1.1, INK)


def _knight() -> str:
    legs = limb("M-4-18L-10 0M4-18L11-8L9 0", STONE, 6)
    arms = (
        limb("M8-34L18-42L17-50", STONE, 5) + limb("M17-50L12-76", CREAM, 2.6) + limb("M11-51l11-3", BRASS, 2)
    )
    helm = trinket("M-7-38V-49Q0-57 7-49V-38z", STONE, line("M-5-46H5M0-46v6", INK, 1.6)) + limb(
        "M0-54q-6-8-13-2", BLOOD, 3
    )
    return (
        legs
        + arms
        + trinket("M-10-38H10L7-16H-7z", STONE)
        + helm
        + trinket("M-22-36h16v10q-1 8-8 12q-7-4-8-12z", BLOOD)
    )


def glasswater_ford(random: Random) -> str:
    glass = "#58d868"
    facets = shape("M-80-10L-52-84L-30-20zM-30-112L10-128L-14-86zM-10-10L8-60L40-14z", CREAM, opacity=0.22)
    caught = placed(_knight(), -26, -24, 1.05, -10) + repeated(
        _fish(), (-62, -34, 0.9, 40), (14, -112, 0.9, 170), (26, -26, 0.8, -20)
    )
    curl = "M-96-14C-80-60-66-132 6-134C50-134 76-112 70-82"
    curl += "L62-94L56-74L48-92L38-78L34-96C6-98 4-30 92-16Q0 4-96-14z"
    wave = mass(
        curl,
        glass,
        caught + shape(curl, glass, opacity=0.25) + facets + line("M-74-40C-62-90-40-124 6-125", CREAM, 2.4),
        4,
    )
    stones = "".join(
        mass(f"M{x - 13} {y}v5q13 9 26 0v-5z", BASALT, depth=1.5) + mass(oval(x, y, 13, 6), STONE, depth=1.5)
        for x, y in ((-62, -4), (-32, 5), (0, 0), (31, 6), (62, -4))
    )
    return (
        pond(random, -8, 100, 28, glass)
        + wave
        + stones
        + glint(-46, -108, 10)
        + glint(64, -112, 7)
        + glint(78, -20, 6)
    )


def drowned_belfry(random: Random) -> str:
    side = built("M34 20V-84L52-90V20z", "#6c6494")
    front = built("M-38 20V-84H34V20z", STONE) + inked(arch(-2, 20, 54, 94, 0.3), GLOOM, 1.6)
    bell = mass(
        "M-30 4Q-19-8-18-34Q-17-54-2-54T14-34Q15-8 26 4z", BRASS, etched("M-30-14H30M-30-10H30M-20-38H20")
    ) + limb("M-2-54v-10M-20-63H16", TIMBER, 4)
    roof = built(
        "M-46-82Q-14-98 2-136Q20-102 60-89L40-80z",
        ORANGE,
        "shingles",
        shape("M2-136L40-80H64V-136z", GLOOM, opacity=0.35),
    )
    weed = limb("M-36-80q-2 12 1 22M-30-80v12M28-80q3 14 0 26", TURF, 2.4)
    eel = (
        limb("M0 0C0-22 18-22 16-8M26-6C26-30 30-36 40-32", ACID, 5)
        + circle(39, -33, 1.1, INK)
        + wake(14, -2, 14)
    )
    tower = above(-4, placed(side + front + bell + roof + weed, -12, -2, 1, 11))
    return (
        pond(random, -14, 102, 36, "#182048")
        + tower
        + wake(-4, -4, 48)
        + placed(eel, 52, 4, 0.9)
        + placed(flipped(eel), -58, 2, 0.7)
    )


def _stall(random: Random) -> str:
    stripes = "".join(shape(f"M{x * 0.7}-66h6L{x + 9}-40h-9z", CREAM) for x in (-24, -6, 12))
    awning = mass("M-22-64H22L33-44" + "q-5.5 8-11 0" * 6 + "z", ORANGE, stripes, 2)
    jars = ""
    for x, y in ((x, y) for y in (-22, -6) for x in (-16, 0, 16)):
        brew = random.choice([ACID, MAGENTA, BLOOD, SKY_BLUE])
        jars += (
            halo(x, y - 5, 14, brew)
            + trinket(box(x - 5, y - 11, 10, 11, 3), brew)
            + limb(f"M{x - 3} {y - 12}h6", BONE, 1.4)
        )
    return (
        inked(box(-26, -46, 52, 46), GLOOM)
        + limb("M-26 0V-44M26 0V-44M-26-21H26M-26-5H26", TIMBER, 2.4)
        + jars
        + awning
    )


def leech_market(random: Random) -> str:
    stilts = limb(
        "".join(f"M{x} -22l{x / 20} 24" for x in (-84, -52, -18, 18, 52, 84)) + "M-84-2L-52-20M84-2L52-20",
        TIMBER,
        3.6,
    )
    deck = built("M-88-34H88L96-20H-96z", TIMBER, "planks")
    belly = line("M2-76C0-54-22-46-8-20", YOLK, 20)
    rings = etched("".join(f"M-44 {y}q40 12 80 0" for y in range(-76, -24, 8)))
    leech = mass(
        "M-34-22C-50-52-18-56-24-84C-28-116 32-116 28-84C26-66 10-60 30-44Q44-30 54-40Q52-10-34-22z",
        "#38a890",
        belly + rings,
    )
    teeth = circle(2, -88, 8.5, GLOOM) + circle(
        2, -88, 6.8, "none", stroke=CREAM, stroke_width=3.4, stroke_dasharray="2 2.3", stroke_linecap="butt"
    )
    hat = mass("M-12 0L-15-26H15L12 0z", BASALT, rect(-16, -9, 32, 6, ACID), 2) + limb(
        "M-21 0H21", BASALT, 3.4
    )
    face = (
        trinket(disc(2, -88, 12), "#ff90a8")
        + teeth
        + placed(hat, 3, -108, 1, 9)
        + eyeball(-14, -100, 5.5)
        + eyeball(18, -99, 5.5)
        + trinket("M0-68l-11-5v11zM0-68l11-5v11z", YOLK)
    )
    stalls = placed(_stall(random), -58, -28, 1.05, -3) + placed(_stall(random), 60, -28, 1.05, 3)
    return pond(random, -10, 102, 30, "#487838") + stilts + deck + stalls + placed(leech + face, 0, 2)


def mirror_mere(random: Random) -> str:
    city = ""
    for x in range(-84, 84, 13):
        height = random.randint(16, 44) - abs(x) // 6
        city += shape(f"M{x}-104v{height + 12}l6 13 6-13V-104z", "#68208c") + rect(
            x + 4.5, height - 102, 3, 5, YOLK
        )
    moons = (
        halo(-30, -16, 44, CREAM)
        + circle(-30, -16, 17, CREAM)
        + circle(-35, -20, 4, YOLK)
        + circle(34, -8, 10, ACID)
    )
    sunset = washed(box(-110, -104, 220, 124), YOLK, ORANGE, MAGENTA, "#5828b0")
    banks = ((-88, -62), (-70, -84), (74, -82), (92, -52), (-92, -6), (-72, 10), (80, 6), (94, -12))
    rushes = "".join(placed(reeds(random, 26), x, y, 1.3) for x, y in banks)
    return (
        pond(random, -42, 96, 58, SKY_BLUE, sunset + city + moons)
        + rushes
        + glint(58, -34, 7)
        + glint(4, -30, 4)
    )


def weeping_colossus(random: Random) -> str:
    flesh = "#d8b890"
    hill = knoll(random, "M-104-6Q-96-66-50-84H50Q98-62 104-6Q0 10-104-6z")
    ears = mirrored(mass("M42-84q16-6 12 14t-12 20z", flesh, depth=2))
    features = etched("M14-112l5 12-6 8M-44-50l10 4 2 10M30-30l8-8", 1.3) + mirrored(
        shape("M6-88Q24-98 40-82L36-68H8z", GLOOM, opacity=0.3)
    )
    head = mass("M-45-108H45V-52Q42-16 20-8H-20Q-42-16-45-52z", flesh, features, 5)
    crown = mass(
        "M-49-100L-52-132L-34-120L-22-138L-10-122L2-140L14-122L26-128L34-118L50-124L49-100Q0-110-49-100z",
        "#b89468",
        etched("M-50-109Q0-119 50-109"),
    )
    eyes = mirrored(limb("M7-92Q22-92 38-82", flesh, 5) + inked("M10-76Q22-86 35-74Q22-68 10-76z", GLOOM))
    nose = mass("M-5-88H5L11-52Q0-44-11-52z", flesh, depth=2.4)
    turf = mirrored(knoll(random, "M96-4Q60-44 36-28Q24-10 0-14V4Q60 8 96-4z"))
    mouth = mass(
        "M-16-26Q-8-42 0-38Q8-42 16-26Q0-20-16-26z", "#b89468", line("M-16-26Q0-37 16-26", INK, 1.6), 1.6
    )
    return (
        hill
        + ears
        + head
        + crown
        + eyes
        + nose
        + mouth
        + turf
        + pond(random, 2, 72, 18, "#3890e0")
        + cascade(-25, -75, -2, 12)
        + cascade(25, -75, -2, 12)
    )


def _slug() -> str:
    stalks = (
        limb("M-5-40Q-8-52-15-56M5-40Q8-54 14-60", MAGENTA, 3)
        + eyeball(-15, -58, 6, TURF)
        + eyeball(14, -62, 6, TURF)
    )
    spots = circle(10, -12, 3, YOLK) + circle(-11, -8, 2, YOLK) + circle(2, -6, 2, YOLK)
    body = mass("M-21 0C-22-20-16-44 0-44S20-20 22 0Q0 6-21 0z", MAGENTA, spots)
    return (
        stalks
        + body
        + inked("M-9-24Q0-36 9-24Q0-20-9-24z", GLOOM, 1)
        + line("M5-23v8", ACID, 2)
        + wake(0, 1, 25)
    )


def poison_pond(random: Random) -> str:
    strands = "".join(
        f"M{x} {y}q{(x + 4) / 5:.0f} 10 {(x + 4) / 6:.0f} {random.randint(26, 50)}"
        for x, y in ((-26, -78), (-18, -88), (-8, -92), (10, -94), (20, -92), (30, -84), (38, -76))
    )
    willow = (
        limb(strands, "#b0b878", 1.4)
        + limb("M2-56Q-12-104-28-76M2-56Q16-114 38-76", "#8c7868", 4)
        + mass("M-12 0Q2-26-5-60H7Q12-26 10 0z", "#8c7868", depth=2)
    )
    bubbles = "".join(
        trinket(disc(x, y, size), ACID)
        for x, y, size in (
            (-28, 6, 5),
            (32, 8, 4),
            (70, -14, 5),
            (-34, -70, 4),
            (30, -100, 3),
            (-20, -112, 5),
        )
    )
    slugs = repeated(_slug(), (-56, -6, 0.7, -6), (52, -2, 0.62, 7), (0, -10, 1.25))
    return (
        halo(0, -40, 104, ACID, 0.6)
        + placed(willow, -68, -38)
        + placed(flipped(willow), 70, -40, 0.92)
        + pond(random, -14, 98, 35, ACID)
        + slugs
        + bubbles
    )
