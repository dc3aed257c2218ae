"""Armour, shields and potions, each centred on the origin and about 84 across."""

from art.dark_venture.cards.materials import ACID, BLAZE, CLAY, ORCHID, PLUMWOOD, TEAL
from art.dark_venture.tokens.markers import sun
from art.kit.gear import armour, arms, vessels
from art.kit.gear.materials import EMERALD, HIDE, OAK, OLD_BONE, SAPPHIRE, VELLUM, bead, dyed
from art.kit.modelling import (
    COPPER,
    GOLD,
    IRON,
    IVORY,
    LEAF,
    around,
    box,
    disc,
    glint,
    oval,
    rod,
    solid,
    star,
    washed,
)
from art.kit.sorcery import neon
from art.palette import INK
from art.svg import circle, clipped, inked, line, mirrored, placed, shape


def eyeball(x: float, y: float, radius: float, iris: str) -> str:
    ball = (
        inked(disc(0, 0, 5), "#fffbea", 0.7)
        + circle(0, 0, 3.2, iris)
        + circle(0, 0, 1.6, INK)
        + circle(-1, -1, 0.7, "#ffffff")
    )
    return placed(ball, x, y, radius / 5)


def leather_body_armour() -> str:
    seams = mirrored(line("M18-28Q13-8 17 2L14 16L19 36", HIDE.light, 1, stroke_dasharray="2.4 2.4")) + line(
        "M0-30V42", INK, 1.2
    )
    shoulders = mirrored(solid("M16-35Q38-36 40-16Q26-14 16-35z", OAK))
    buckles = "".join(armour.belt(y, 10, OAK) for y in (-22, -8))
    return solid(armour.JERKIN, HIDE, seams, 3, 1.3) + shoulders + buckles + armour.belt(12, 22, OAK)


def tactical_vest() -> str:
    olive = dyed("#748438")
    pouch = (
        solid(box(0, 0, 11, 17, 2), olive) + solid(box(0, 0, 11, 6, 2), olive) + circle(5.5, 4, 1, GOLD.body)
    )
    half = (
        solid(box(4, -20, 17, 17, 3), IRON)
        + placed(pouch, 3, 8)
        + placed(pouch, 15, 10)
        + rod("M19-32V-22", BLAZE, 4)
    )
    return placed(solid(armour.JERKIN, olive, line("M0-30V42", INK, 1.8), 3, 1.3) + mirrored(half), scale=1.1)


def beetle_plate() -> str:
    sheen = line("M16-4Q20 12 10 28", "#80f0ff", 4, opacity=0.6) + line(
        "M22-4Q25 12 17 26", ORCHID.body, 2, opacity=0.6
    )
    half = rod("M24-8l14-4l3-12M26 8l14 4l2 10M20 24l12 8v8", EMERALD, 3) + solid(
        "M0-12H28Q36 28 0 42z", EMERALD, sheen, 2.4
    )
    horn = solid("M-6-20Q-2-32-11-44L0-38L11-44Q2-32 6-20z", TEAL)
    return mirrored(half) + solid("M-30-8Q-30-30 0-28T30-8Q0 0-30-8z", EMERALD, depth=2.4) + horn


def moth_wing(dust: str, marks: str) -> str:
    """The pair on the right."""
    cloth = dyed(dust)
    hind = solid(
        "M2-6Q36-2 34 22Q26 30 20 41Q2 30 2-6z", cloth, line("M34 22Q26 30 20 41", cloth.light, 8), 2
    )
    return hind + solid(
        "M2-20Q24-40 43-30Q46 2 26 10Q8 6 2-20z", cloth, line("M43-30Q46 2 26 10", cloth.dark, 7) + marks, 2
    )


def mothwing_cloak() -> str:
    collar = "".join(solid(disc(x, y, 7), IVORY) for x, y in ((-14, -27), (14, -27), (-6, -22), (6, -22)))
    return (
        mirrored(
            moth_wing("#b08cb8", circle(26, -12, 11, BLAZE.body))
            + eyeball(26, -12, 7.4, ACID.dark)
            + circle(19, 20, 4, BLAZE.body)
        )
        + collar
        + bead(0, -19, 4, GOLD)
    )


def dhargon_carapace() -> str:
    straps = mirrored(rod("M20 12q16 2 14 12t7 12M24-4q14-2 17 6", TEAL, 3))
    ribs = "".join(
        solid(
            f"M{-half} {y}Q0 {y - 12} {half} {y}q-4 14 {-half} 20q{4 - half}-6 {-half}-20z",
            ORCHID,
            depth=2,
        )
        for half, y in ((16, 21), (21, 9), (25, -4), (28, -18))
    )
    spurs = mirrored(solid("M12-26Q28-30 34-42Q46-20 30-10Q18-12 12-26z", PLUMWOOD))
    return straps + ribs + spurs + neon("M0-20V38M-14-10L0-2L14-10", ACID.body, 1)


def pot_lid_buckler() -> str:
    dents = line(disc(0, 0, 27) + "M-20 8q5-1 6 5M8 18q4-4 9-2M-12-20q3 4 8 2", COPPER.dark, 1.3)
    lid = (
        solid(disc(0, 0, 35), COPPER, dents, 3, 1.3)
        + rod("M-12 2C-12-14 12-14 12 2", IRON, 4.4)
        + mirrored(bead(12, 3, 3.4, IRON))
    )
    return placed(lid, -3, 4) + placed(clipped("M-12-26H12V50H-12z", arms.arrow(ACID)), 22, -22, 0.56, 222)


def turtle_shield() -> str:
    scutes = line(star(3, 13, 13), LEAF.dark, 1.8) + around(line("M0-13V-24L20-24", LEAF.dark, 1.8), 6)
    feet = "".join(placed(solid(oval(0, -35, 7, 8), ACID), 0, 6, turn=turn) for turn in (-58, 58, -136, 136))
    scowl = mirrored(eyeball(5, -34, 3.2, BLAZE.body) + line("M1-35.4L9-39", INK, 1.5)) + line(
        "M-4-27q4-3 8 0", INK
    )
    return (
        feet
        + solid(oval(0, -32, 12, 11), ACID)
        + scowl
        + placed(solid(disc(0, 0, 31), LEAF, scutes, 3) + rod(disc(0, 0, 30), OAK, 3.4), 0, 8)
    )


def mirror_shield() -> str:
    glass = oval(0, 0, 26, 34)
    view = (
        washed(glass, "#28a8e8", "#c8fff0")
        + placed(sun(), 7, -12, 0.5)
        + shape("M-28 30L-10 6L0 18L10 10L28 28V36H-28z", ORCHID.body)
    )
    scrolls = mirrored(bead(30, 0, 5, GOLD) + bead(22, -26, 4, GOLD) + bead(22, 26, 4, GOLD))
    return (
        clipped(glass, view + line("M-24 4L8-36M-22 14L16-34", "#ffffff", 2.4, opacity=0.5))
        + rod(oval(0, 0, 28, 36), GOLD, 5.4)
        + scrolls
        + bead(0, -38, 5, ORCHID)
    )


def wooden_shield() -> str:
    twine = line("M-34-16H34M-34 16H34", VELLUM.body, 3, stroke_dasharray="7 3")
    return placed(armour.round_shield(PLUMWOOD, twine, OAK), scale=1.08)


def marsh_apple_extract() -> str:
    apple = "M-6-28H6V-16C40-30 40 30 12 38Q0 34-12 38C-40 30-40-30-6-16z"
    return vessels.potion(apple, dyed("#78b028"), stopper=OAK) + solid(
        "M6-30Q14-46 32-40Q26-24 6-30z", LEAF, line("M8-31L26-38", LEAF.dark)
    )


def foxbone_tincture() -> str:
    fox = (
        solid("M0-18L-6-26L-16-32L-15-46L-7-40H7L15-46L16-32L6-26z", OLD_BONE)
        + mirrored(shape("M3-32L11-36L8-30z", INK))
        + circle(0, -20, 1.8, INK)
    )
    return placed(vessels.potion(vessels.TUBE, BLAZE) + fox, 0, 3)


def gorgon_berry_tonic() -> str:
    berries = "".join(
        solid(disc(x, y, 9), ORCHID) + eyeball(x, y, 5, ACID.dark) for x, y in ((-11, 8), (11, 9), (0, -6))
    )
    snake = (
        rod("M-9-20Q0-15 9-22T24-26T30-34", ACID, 4)
        + solid(oval(33, -35, 6, 4.4), ACID)
        + circle(34, -36, 1, INK)
    )
    return vessels.potion(vessels.SQUARE, dyed("#6824a0"), berries) + mirrored(snake)


def troll_sweat_salve() -> str:
    bristles = line(
        "".join(
            f"M{x} {y}l{x / 4:.0f} -5"
            for x, y in ((-32, 6), (-33, 16), (32, 4), (33, 18), (-18, 20), (-6, 27), (8, 22), (20, 26))
        ),
        "#401c10",
        1.4,
    )
    pot = solid(
        "M-22-14C-46 8-30 36-16 36H16C30 36 46 8 22-14z",
        CLAY,
        line("M-36 8l9 6l9-6l9 6l9-6l9 6l9-6l9 6l9-6", CLAY.dark, 1.6),
        3,
        1.3,
    )
    grease = solid(
        "M-25-16Q0-30 25-16C24 12 13 8 13-8Q4-6-4-8C-4 2-14 2-14-8Q-24-8-25-16z"
        "Q4-6-4-8C-4 2-14 2-14-8Q-24-8-24-16z",
        SAPPHIRE,
        depth=2,
    )
    return (
        rod("M6-18L22-40", OAK, 5) + pot + bristles + rod("M-26-13H26", CLAY, 6) + grease + glint(-8, -22, 6)
    )


def bottled_noon() -> str:
    cloud = shape(disc(-14, 13, 6) + disc(-5, 15, 5) + disc(15, 11, 5), "#ffffff")
    return vessels.potion(vessels.ROUND, dyed("#48b8ff"), placed(sun(), 0, -3, 0.85) + cloud, GOLD)


def owl_s_milk() -> str:
    bottle = "M-9-28H9Q9-16 20-6V33Q20 38 14 38H-14Q-20 38-20 33V-6Q-9-16-9-28z"
    wings = mirrored(
        solid("M18 0Q42 8 36 34L31 28L28 36L24 28L18 32z", OAK, line("M26 10l5 18", OAK.dark))
        + solid("M10-12L26-24L20-2z", OAK)
    )
    face = (
        mirrored(eyeball(9, -7, 8.4, "#f8c010"))
        + inked("M-4 0H4L0 9z", BLAZE.body, 0.8)
        + line("M-10 15q2.5 4 5 0M5 15q2.5 4 5 0", OAK.body)
    )
    return wings + vessels.potion(bottle, IVORY, face, SAPPHIRE)
