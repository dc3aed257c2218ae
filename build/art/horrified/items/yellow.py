"""The charms and relics."""

from art.kit.modelling import (
    EBONY,
    GLASS,
    GOLD,
    IRON,
    IVORY,
    LAPIS,
    LEAF,
    PINE,
    RUBY,
    SLATE,
    STEEL,
    TURQUOISE,
    VIOLET,
    WALNUT,
    around,
    box,
    disc,
    glint,
    oval,
    rod,
    solid,
    star,
)
from art.palette import INK
from art.svg import circle, inked, line, mirrored, placed, rect, shape

ANKH = "M0 0C-7-6-5-12 0-12S7-6 0 0V13M-7 1H7"


def hieroglyphs(colour: str, width: float = 0.9) -> str:
    """An eye, water, a reed and an ankh, in a block 14 wide and 18 tall."""
    eye = line("M-6-6Q-1-11 5-6Q-1-3-6-6M-1-4v2.5M0-4q3 4 5 1", colour, width) + circle(
        -0.5, -6.6, 1.3, colour
    )
    water = line("M-6 1l1.5-1.5 1.5 1.5 1.5-1.5 1.5 1.5 1.5-1.5 1.5 1.5 1.5-1.5", colour, width)
    reed = line("M2 9V3q3 1 0 5M5.5 4v5", colour, width)
    return eye + water + reed + placed(line(ANKH, colour, width * 3.3), -3.5, 6.3, 0.28)


def flower() -> str:
    stem = rod("M2-3Q-2 9-9 16", LEAF, 1.7)
    leaves = solid("M-4 10Q-15 11-15 2Q-6 2-4 10z", LEAF) + solid("M-6 13Q0 7 4 11Q0 17-6 13z", LEAF)
    petal = solid("M0 0C-7-5-4-11 0-12.5C4-11 7-5 0 0z", IVORY, line("M0-2V-7", "#e8708a", 1.8), 0.9, 0.9)
    heart = solid(disc(0, 0, 3), RUBY, around(circle(0, -1.4, 0.45, GOLD.light), 5), 0.8)
    return stem + leaves + placed(around(petal, 6, 15) + heart, 2, -4.5)


def garlic() -> str:
    bulb = "M-2-17L0-15L3-17C1-7 13-7 13 3C13 10 6 12 0 11C-6 12-13 10-13 3C-13-7-1-7-2-17z"
    blush = line("M-3-5C-11 0-10 7-6 10M3-5C10 0 10 7 6 10", "#c9a0cf", 2, opacity=0.6)
    cloves = line("M-1-10C-4-3-9 4-3 11M1.5-10C4-3 8 4 3 11M0-5V10", "#8a6a86", 0.7)
    roots = line("M-2 11l-3 4M0 11v4.5M2 11l2 3.5M-1 11l-1.5 4", WALNUT.dark, 1)
    return placed(
        roots + solid(bulb, IVORY, blush + cloves, 1.8) + rod("M-2-11h4.5", RUBY, 1.1, 0.6), -1.5, 0, turn=12
    )


def wine() -> str:
    label = rect(-6, 1, 12, 8, IVORY.body) + circle(0, 5, 2, RUBY.body) + rect(-3, -18, 6, 6, RUBY.body)
    bottle = solid(
        "M-2-17H2V-9Q6-7 6-2V13Q6 15 4 15H-4Q-6 15-6 13V-2Q-6-7-2-9z", LEAF._replace(body="#235a3a"), label
    )
    bowl = solid("M-6-8H6Q7 2 0 3Q-7 2-6-8z", GLASS, rect(-7, -5, 14, 9, RUBY.body), 0.9)
    stem = rod("M0 3V9M-3.5 9.5h7", GLASS, 1.2, 0.8)
    return placed(bottle, -6, 0, turn=-6) + placed(stem + bowl, 7, -3, turn=4)


def mirrored_box() -> str:
    streaks = line("M-6-5l7-10M-1-5l5-7", "#ffffff", 1.8)
    lid = solid("M-12-2V-12Q0-20 12-12V-2z", VIOLET)
    mirror = solid("M-9-3.5V-10.5Q0-16.5 9-10.5V-3.5z", GLASS._replace(body="#9fd4ea"), streaks, 0.8, 0.7)
    lining = inked("M-12-2H12L14 2H-14z", RUBY.dark, 1)
    chest = solid(box(-14, 2, 28, 9), VIOLET, line("M-11 2v9M11 2v9", GOLD.body, 1.6))
    clasp = solid("M-3 2H3V6L0 8.5L-3 6z", GOLD, circle(0, 4.6, 0.9, INK), 0.6, 0.7)
    return placed(lid + mirror + lining + chest + clasp + glint(6, -11, 3.4), -1, 0, 0.95, -8)


def stake() -> str:
    grain = line("M-3-17Q-1-9-2 4M1-14Q2-4 0 12M3.5-17v6", WALNUT.dark, 0.6) + line(
        oval(1, -4, 1, 2), INK, 0.6
    )
    outline = "M-6-16L-4-18L-2-16.5L1-19L3-17L6-18L4.5-12L4.6-3L2.6 9L0 22L-3.2 8L-4.2-4L-4.4-12z"
    wood = solid(outline, PINE._replace(body="#c99454"), grain)
    head = solid(box(-7, -16, 14, 8.5, 2), WALNUT, line("M-4-16v9M4-16v9", STEEL.dark, 1.4))
    mallet = rod("M0-9V11", WALNUT, 2.6) + head
    return placed(mallet, -1, 0, turn=-42) + placed(wood, -0.5, -0.5, turn=38)


def tablet() -> str:
    carving = placed(hieroglyphs("#ffffff", 1.2), 0.4, -0.6, 1.15, opacity=0.5) + placed(
        hieroglyphs(INK), 0, -1, 1.15
    )
    crack = line("M11-6l-3 1-1 3M-11 7l3-1", INK, 0.6)
    outline = "M-11 13V-8Q-11-16 0-16Q5-16 7-14L6-11L11-9V10L7 13z"
    return placed(solid(outline, SLATE._replace(body="#9aa6ad"), carving + crack, 1.8), -1.5, 0, turn=-8)


def canopic_jar() -> str:
    bands = line("M-10 1H10", LAPIS.body, 2.6) + line(
        "M-2.5 4v9M2.5 4v9M-1 6h2M0 8v2M-1 12h2", RUBY.dark, 0.7
    )
    jar = solid("M-7-2H7Q11 4 5 16H-5Q-11 4-7-2z", IVORY, bands, 1.6)
    wig = solid("M-7.5-1Q-9-11 0-11T7.5-1z", TURQUOISE, line("M-9-3H9M-9-6H9", GOLD.body, 1))
    jackal = solid("M-5.5-19L-1.5-12H1.5L5.5-19L5-8L2 0H-2L-5-8z", EBONY, depth=0.8)
    eyes = mirrored(shape("M1-7.5l3-1.5-.6 2z", GOLD.light) + line("M4.2-15.5l-.8 3.5", GOLD.body, 0.8))
    return placed(jar + wig + jackal + eyes, -2, 0.5)


def tarot_deck() -> str:
    card = box(-7.5, -22, 15, 23, 1.6)
    back = solid(card, VIOLET, line(box(-5.5, -20, 11, 19), GOLD.body, 0.7), 0.8)
    moon = shape("M1.5-16.5A5 5 0 1 0 4-8.5A4.6 4.6 0 0 1 1.5-16.5z", GOLD.light)
    night = rect(-5.5, -20, 11, 17, LAPIS.dark) + moon + glint(3, -13.5, 2) + line("M-3-1.2h6", INK, 0.6)
    fan = placed(back, turn=-30) + placed(back, turn=-9) + placed(solid(card, IVORY, night, 0.6), turn=14)
    return placed(fan, -1.5, 9.5, 1.05)


def violin() -> str:
    outline = "M0-6C7-7 8-2 5.5 1Q3 4 7 6C11 12 7 18 0 17.5C-7 18-11 12-7 6Q-3 4-5.5 1C-8-2-7-7 0-6z"
    holes = mirrored(line("M3 4q-1 2 .6 3.5t.4 3", INK, 0.8))
    belly = solid(outline, WALNUT._replace(light="#e8904e", body="#a5431f"), holes)
    neck = solid("M-1.2-17H1.2L1.9 3H-1.9zM-2 11H2L1 17H-1z", EBONY, depth=0.4, ink=0.6)
    scroll = line("M-3.5-16.5h7M-3.5-14.5h7", INK, 1.1) + solid(disc(0, -19, 2.3), WALNUT, depth=0.7)
    strings = line("M-.6-15L-1 11M.6-15L1 11M-2 8.5h4", IVORY.body, 0.4)
    bow = rod("M-15-11L8 5", IVORY, 0.9, 0.7)
    return placed(belly + scroll + neck + strings, 0, -1, turn=40) + bow


def crucifix() -> str:
    outline = (
        "M-2.6-2.6V-8L-4.6-11L0-13L4.6-11L2.6-8V-2.6H8L11-4.6L13 0L11 4.6L8 2.6H2.6V16L4.6 19L0 21.5"
        "L-4.6 19L-2.6 16V2.6H-8L-11 4.6L-13 0L-11-4.6L-8-2.6z"
    )
    cross = solid(outline, STEEL, line("M0-10V18M-10 0H10", STEEL.dark, 0.7), 1)
    nimbus = rod(disc(0, 0, 6.4), IRON, 1.3, 0.7)
    return placed(nimbus + cross + solid(disc(0, 0, 2.8), RUBY, depth=0.8), -1, -4.5, turn=10)


def wolfsbane() -> str:
    hood = solid("M-3 3C-6-2-3-7 1-6.5C5-6 4-2 6.5 0Q4 1 3.5 3.5Q0 6-3 3z", VIOLET, depth=0.9, ink=0.8)
    bloom = hood + line("M-2.5 1Q1-1.5 5 0M1 0v4", VIOLET.dark, 0.7)
    leaf = solid("M0 0L-8-3L-4-4L-7-9L-2-7L0-12L2-7L7-9L4-4L8-3z", LEAF, depth=0.8, ink=0.8)
    spike = placed(bloom, 0, -14, 0.75) + "".join(
        placed(mirrored(placed(bloom, spread, 0, scale, 15)), 0, y)
        for spread, y, scale in ((3.2, -7.5, 0.85), (4.4, 0.5, 1))
    )
    stem = rod("M0-10V18", LEAF, 1.5) + mirrored(placed(leaf, 0, 12, 0.85, 75))
    return placed(stem + spike, 0, -0.5, turn=24)


def charm() -> str:
    cord = rod("M0-7C-13-12-9-17 0-16.5S13-12 0-7", RUBY, 1.2, 0.7)
    pentacle = line("M0-7.5L4.4 6.1L-7.1-2.3H7.1L-4.4 6.1z", STEEL.light, 1.1)
    medal = solid(disc(0, 0, 11), STEEL) + solid(
        disc(0, 0, 8.3), LAPIS._replace(light=LAPIS.body), pentacle, 0.4, 0.7
    )
    return placed(
        cord
        + solid(disc(0, -7.5, 2.2), STEEL, depth=0.6)
        + placed(medal + shape(star(4, 1.4, 0.6), RUBY.light), 0, 3.5),
        -2,
        0,
        turn=8,
    )


def scroll_of_thoth() -> str:
    sheet = solid(
        "M-10-11H10Q8 0 10 10H-10Q-8 0-10-11z", IVORY, placed(hieroglyphs(RUBY.dark, 1), 0, -0.5, 0.85)
    )
    roller = (
        rod("M-13.5 0h27", LAPIS, 2.4)
        + solid(box(-11, -2.6, 22, 5.2, 1.8), IVORY)
        + line(oval(-9.5, 0, 0.8, 1.6), IVORY.dark, 0.5)
    )
    return placed(sheet + placed(roller, 0, -12) + placed(roller, 0, 11), -1.5, -1, 0.95, 18)


PICTURES = (
    flower, garlic, wine, mirrored_box, stake, tablet, canopic_jar, tarot_deck, violin, crucifix, wolfsbane,
    charm, scroll_of_thoth,
)  # fmt: skip
