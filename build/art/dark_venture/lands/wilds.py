"""Landmarks of the open country: what grows there, and what has been left to lie."""

from random import Random

from art.dark_venture.lands.parts import (
    ACID,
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
    TURF,
    YOLK,
    above,
    blob,
    cogwheel,
    etched,
    flag,
    knoll,
    light,
    limb,
    mass,
    robed,
    stuff,
    trinket,
)
from art.kit.gear.arms import spear, sword
from art.kit.gear.valuables import crystal
from art.kit.modelling import around, box, disc, glint, halo, oval, washed
from art.kit.scenery.lights import lightning
from art.palette import INK
from art.svg import circle, ellipse, flipped, inked, line, mirrored, placed, repeated, shape


def clockwork_orchard(_: Random) -> str:
    key = limb("M0-24H18", STONE, 3) + limb(disc(22, -30, 5) + disc(22, -18, 5), STONE, 2.6)
    trunk = mirrored(limb("M0-40Q20-42 20-60", BRASS, 4)) + mass(
        "M-12 0L-5-10V-60H5V-10L12 0z", BRASS, etched("M-6-14h12M-6-34h12"), 2
    )
    crown = repeated(cogwheel(19, "#48a868"), (-21, -68, 1, 10), (21, -68), (0, -86, 1.1, 20))
    fruit = repeated(
        cogwheel(5.5, ORANGE), (-32, -60), (-14, -78), (10, -96), (32, -74), (14, -58), (-10, -98, 0.8)
    )
    tree = ellipse(0, 0, 30, 6, "url(#shade)") + key + crown + trunk + fruit
    shears = limb("M10-20L28-40M16-16L20-44", CREAM, 1.8)
    gardener = robed(BLOOD, "M5-22L13-19") + shears + trinket("M-13-31L0-43L13-31z", YOLK)
    rows = repeated(tree, (-46, -46, 0.62), (48, -46, 0.62), (-72, -10, 0.7), (72, -10, 0.7), (0, -2, 1.2))
    return rows + placed(gardener, -42, 14) + repeated(cogwheel(5, ORANGE), (36, 8), (52, 12, 0.8))


def _lanterncap(lean: float) -> str:
    stalk = mass(f"M-11 0Q{-lean} -40 {lean - 6} -78h12Q{12 - lean} -40 11 0Q0 4-11 0z", "#d8c8f0", depth=2.6)
    gills = inked(oval(0, 0, 43, 9), "#f0ffb0") + etched(
        "".join(f"M0-2L{x} 7" for x in range(-40, 41, 10)), 0.7
    )
    spots = "".join(
        ellipse(x, y, size, size * 0.7, CREAM)
        for x, y, size in ((-22, -14, 6), (2, -26, 7), (24, -12, 5), (0, -10, 3))
    )
    cap = mass("M-46 0C-42-46 42-46 46 0Q0-9-46 0z", ACID, spots)
    return halo(lean, -72, 58, ACID, 0.7) + placed(gills, lean, -78) + stalk + placed(cap, lean, -79)


def lanterncap_wood(random: Random) -> str:
    caps = (
        (-8, -56, -26, 0.82),
        (10, 58, -28, 0.74),
        (6, -2, -4, 1.16),
        (-6, -68, 6, 0.48),
        (8, 62, 8, 0.54),
        (0, 28, 14, 0.24),
    )
    wood = "".join(placed(_lanterncap(lean), x, y, scale) for lean, x, y, scale in caps)
    return wood + "".join(
        light(random.uniform(-96, 96), random.uniform(-130, 0), 1.1, ACID) for _ in range(26)
    )


def leviathan_ribs(random: Random) -> str:
    dunes = mass(
        "M-104-4Q-70-58-24-36Q30-66 104-8Q0 16-104-4z",
        ORANGE,
        etched("M-24-36Q-4-26 30-24M-80-16q14-6 26 0M50-20q14-6 26 0"),
    )
    rib = "M0-112C-40-116-56-50-38 0h11C-42-50-30-100 0-101z"
    cage = "".join(
        placed(
            mirrored(mass(rib, tone, depth=2)) + trinket("M-7-98V-114L0-126L7-114V-98z", tone), x, y, scale
        )
        for x, y, scale, tone in (
            (60, -26, 0.62, "#b8a098"),
            (42, -18, 0.78, "#d0bca8"),
            (18, -8, 0.94, "#e4d4b4"),
            (-12, 4, 1.12, BONE),
        )
    )
    organ = mass(
        "M-4-34C-34-50-34-80-14-78Q-8-78-6-72C8-90 30-64-4-34z",
        BLOOD,
        etched("M-6-72q-4 14 2 26M-7-60l-9 4M-6-56l10-6"),
    )
    heart = (
        halo(-8, -58, 52, BLOOD)
        + limb("M-12-108q-3 16-1 32M-6-108q6 14 5 32", "#a02040", 2.4)
        + placed(organ, -4, 2)
    )
    jaw = mass("M-54 6Q-50-30-76-26L-104-8L-80-6L-102 4Q-76 14-54 6z", BONE, circle(-69, -15, 5, GLOOM), 2)
    return dunes + cage + heart + jaw + mass(blob(random, 34, 8, 44, 7), ORANGE, depth=2)


def _mask(random: Random, colour: str) -> str:
    mouth = random.choice(["M-4 4q4 6 8 0z", "M-4 8q4-6 8 0z", disc(0, 6, 2.4)])
    eyes = mirrored(shape(random.choice(["M1.5-2l6-3q0 5-6 3z", disc(4, -3, 2.2)]), INK))
    paint = line("M0-12V0", random.choice([CREAM, BLOOD, ORCHID]), 2)
    return trinket("M-9-10Q0-14 9-10Q11 8 0 13Q-11 8-9-10z", colour, paint) + eyes + shape(mouth, INK)


def mask_tree(random: Random) -> str:
    bark = "#8c6858"
    boughs = limb("M-4-56Q-30-90-60-86T-96-100M4-60Q30-96 62-90T96-106", bark, 6) + limb(
        "M-40-86Q-46-116-70-122M40-90Q44-120 68-128M-2-100Q-14-124-34-132M2-104Q12-126 28-136", bark, 3.6
    )
    trunk = mass(
        "M-42 6Q-12-6-15-44Q-18-70-6-110H5Q18-70 15-44Q12-6 44 6L14 3L2 10L-12 3z",
        bark,
        etched("M-6 0Q-2-30-8-60M7-6Q4-40 8-70") + ellipse(0, -36, 5, 10, GLOOM),
    )
    hung = (
        (-86, -92, 26),
        (-62, -86, 44),
        (-38, -82, 22),
        (-62, -120, 16),
        (-26, -128, 22),
        (24, -132, 24),
        (58, -124, 18),
        (36, -84, 36),
        (60, -90, 20),
        (84, -96, 44),
    )
    colours = (CREAM, ORANGE, ACID, SKY_BLUE, YOLK, MAGENTA, CREAM)
    masks = "".join(
        line(f"M{x} {y}v{drop}", BLOOD, 1.3)
        + placed(_mask(random, colours[index % 7]), x, y + drop, 1.12, random.uniform(-14, 14))
        for index, (x, y, drop) in enumerate(hung)
    )
    return boughs + trunk + masks + placed(_mask(random, ORANGE), 56, 6, 0.9, 70)


def varpen_barrow(random: Random) -> str:
    mound = knoll(random, "M-98 0C-84-112 84-112 98 0Q0 18-98 0z")
    ghost = placed(robed("#d8f4ff", face="#2060b0"), 0, 2, 1.15, opacity=0.85)
    door = washed(box(-20, -46, 40, 54), "#183880", SKY_BLUE) + halo(0, -16, 60, SKY_BLUE) + ghost
    spirals = line("M-26-55a4 4 0 1 1 4 4M22-51a4 4 0 1 1 4-4M-8-52l4-7 4 7 4-7 4 7", "#2060b0", 1.4)
    stones = mirrored(mass("M18 9L20-48H34L38 8z", STONE)) + mass(
        "M-42-44L-38-64L36-66L43-45z", STONE, spirals
    )
    spears = repeated(
        spear(), (-88, -26, 0.6, -14), (88, -26, 0.6, 14), (-60, -14, 0.5, -6), (62, -12, 0.5, 9)
    )
    banners = repeated(flag(BLOOD, 38), (-4, -82, 1.35, 3), (48, -68, 1.1, 14)) + placed(
        flipped(flag(BLOOD, 38)), -48, -68, 1.1, -14
    )
    return (
        banners
        + mound
        + door
        + stones
        + spears
        + light(-74, -76, 2.4, SKY_BLUE)
        + light(82, -66, 2, SKY_BLUE)
    )


def salt_throne(random: Random) -> str:
    salt = "#f4ecff"
    cracks = "".join(
        f"M{random.randint(-100, 80)} {random.randint(-40, 16)}l12 3 7-4 11 3m-18 1l-3 7" for _ in range(22)
    )
    flat = mass(blob(random, 0, -12, 102, 33), "#f898b8", etched(cracks, 0.8), 2)
    back = repeated(
        crystal(stuff(salt), 80),
        (-28, -44, 0.85, -14),
        (28, -44, 0.85, 14),
        (-14, -44, 1.05, -5),
        (14, -44, 1.05, 5),
        (0, -44, 1.2),
    )
    seat = (
        mass("M-24-58H24L30-44H-30z", "#c8b0e8", depth=2)
        + mass(box(-30, -44, 60, 26), salt)
        + mirrored(mass("M26-16V-62l8-8 9 8V-16z", salt, depth=2.4))
    )
    steps = mass(box(-48, -19, 96, 10), salt, depth=2) + mass(box(-56, -10, 112, 10), salt, depth=2)
    kneeler = (
        mass("M14 0H-12Q-14-8-4-10Q-10-24 2-26Q14-20 14 0z", salt, depth=2)
        + limb("M0-20L-12-22", salt, 3.4)
        + trinket(disc(-4, -29, 5.5), salt)
    )
    return (
        flat
        + back
        + seat
        + steps
        + mirrored(repeated(kneeler, (66, -22, 0.8), (80, 4, 1.1)))
        + glint(6, -128, 10)
        + glint(-40, -66, 6)
    )


def thunder_stones(random: Random) -> str:
    hill = knoll(random, "M-100 2C-70-52 70-52 100 2Q0 20-100 2z") + ellipse(
        0, -22, 26, 7, GLOOM, opacity=0.7
    )
    stone = mass(
        "M-11 18L-14-16L-6-27L10-23L14 12L3 25z", STONE, line("M-3-14l6 6-6 6 6 6", SKY_BLUE, 2), 2.6
    )
    spots = (
        (-38, -112, 0.72, -6),
        (40, -114, 0.72, 8),
        (-80, -84, 0.95, -10),
        (80, -86, 0.95, 9),
        (-46, -50, 1.1, -4),
        (48, -50, 1.1, 5),
    )
    chains = "".join(f"M0-82Q{x / 2} {y / 2 - 32} {x} {y}" for x, y, _, _ in spots)
    tether = line(chains, INK, 4.4) + line(chains, BRASS, 2.8, stroke_dasharray="3 4.4")
    bolt = inked("M-2-140H22L8-102H24L-2-66H10L-8-22L-4-56H-18L-2-88H-18z", YOLK, 1.6) + line(
        "M8-134L-6-95H10L-8-62", CREAM, 3
    )
    sparks = lightning("M14-84l12 4 2-10 12 2", YOLK) + lightning("M-12-100l-10-4-2 10-12-2", YOLK)
    return hill + halo(0, -82, 90, SKY_BLUE) + tether + repeated(stone, *spots) + bolt + sparks


def rust_garden(random: Random) -> str:
    iron = "#8890b0"
    rust = "".join(
        shape(
            blob(random, random.uniform(-60, 60), random.uniform(-90, 10), 12, 8, 0.4), "#b85020", opacity=0.8
        )
        for _ in range(14)
    )
    rivets = line("M-44-62H44M0-92V-62", GLOOM, 2.4, stroke_dasharray="0 7")
    visor = inked("M-36-52H36V-36H7V-6H-7V-36H-36z", GLOOM) + light(-20, -44, 6.5, ACID)
    helm = (
        mass("M-6-88L0-112L8-88z", BLOOD, depth=2)
        + mass("M-44 10V-56C-44-102 44-102 44-56V10z", iron, rust + rivets, 4.5)
        + visor
    )
    fingers = limb("M-12-66l-7-14 3-10M-3-70l-2-18 4-9M6-70l4-17 5-6M13-60l12-8 2-8", iron, 6.5)
    hand = fingers + mass(
        "M-13 0L-10-46L-16-54V-70H15V-52L10-46L14 0z", iron, rust + etched("M-14-46h28M-14-24h28")
    )
    bed = knoll(random, "M-102 2Q-80-26-40-14Q20-24 60-20Q92-20 102 2Q0 26-102 2z")
    poppy = limb("M0 0v9", TURF, 1) + around(inked(disc(0, -3, 3.2), ORANGE, 0.6), 5) + circle(0, 0, 1.8, INK)
    spots = [
        (-62, -66),
        (-70, -54),
        (-48, -88),
        (56, -44),
        *((x, random.uniform(-20, 2)) for x in range(-90, 96, 14)),
    ]
    swords = repeated(sword(), *((x, -8, 0.4, 180 + x % 7) for x in (-74, -46, -16, 16, 46, 78)))
    return (
        above(-4, placed(helm, -16, -12, 1.08, -15) + placed(hand, 62, -10, 1.1, 8))
        + bed
        + repeated(poppy, *spots)
        + placed(swords, 0, 8)
    )
