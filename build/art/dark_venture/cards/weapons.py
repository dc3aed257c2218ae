"""The weapons, each upright and about 108 long."""

from art.dark_venture.cards.materials import ACID, BASALT, BLAZE, CHROME, ORCHID, RAINBOW
from art.dark_venture.tokens.markers import sun
from art.kit.gear import arms
from art.kit.gear.materials import EMERALD, FROST, OAK, OLD_BONE, ROSE, bead, dyed
from art.kit.gear.valuables import crown
from art.kit.modelling import (
    EBONY,
    GLASS,
    GOLD,
    IRON,
    IVORY,
    LAPIS,
    LEAF,
    RUBY,
    STEEL,
    WALNUT,
    around,
    box,
    disc,
    halo,
    oval,
    rod,
    solid,
    star,
)
from art.kit.sorcery import neon
from art.palette import INK
from art.svg import circle, inked, line, mirrored, placed, rect, shape


def notched_sword() -> str:
    bitten = "M-8 24V6l4-3l-4-3V-12l5-3l-5-4V-38L0-52L8-38v5l-5 3l5 4V-8l-4 3l4 3V24z"
    return arms.sword(bitten, metal=STEEL._replace(body="#a8b4c8"), hilt=IRON)


def prism_sword() -> str:
    spectrum = "".join(
        shape(f"M-14 {step * 12 - 44}l28-12v12l-28 12z", hue, opacity=0.7) for step, hue in enumerate(RAINBOW)
    )
    return arms.sword("M-5 24L-11-34L0-56L11-34L5 24z", arms.WINGED, GLASS, CHROME, ORCHID, spectrum)


def kingsguard_blade() -> str:
    tassel = rod("M0 46Q12 44 15 34", ORCHID, 1.4) + solid("M15 35L11 20L24 24z", ORCHID)
    return placed(
        tassel + arms.sword(arms.LONG, arms.STUBBY) + placed(crown(GOLD, ORCHID), 0, 17, 0.46), 0, 4
    )


def grave_iron_sabre() -> str:
    wisp = solid("M-5 0a5 5 0 0 1 10 0Q6 9-4 15Q-1 8-5 0z", FROST, depth=0.7, ink=0.7) + mirrored(
        circle(2, 0, 0.9, INK)
    )
    finial = rod("M-17 24q-6-8 2-8M17 24Q26 44 3 46", BASALT, 2.6)
    return (
        finial
        + arms.sword(arms.CURVED, metal=BASALT, hilt=BASALT, stone=FROST)
        + placed(wisp, -16, -30, 1.1, -30)
        + placed(wisp, 23, -10, 0.9, -20)
    )


def leech_blade() -> str:
    segments = line("".join(f"M-12 {y}q12 5 24 0" for y in range(-40, 20, 8)), RUBY.dark, 1.1)
    blade = arms.sword("M-6 24Q-14-8-7-34Q-4-48 3-54Q13-14 6 24z", arms.DROOPING, RUBY, ROSE, marks=segments)
    mouth = (
        solid(disc(0, 0, 11), ROSE)
        + circle(0, 0, 7.4, INK)
        + around(shape("M-2-7.4H2L0-2.6z", IVORY.body), 7)
    )
    return blade + placed(mouth, 0, 22)


def solar_staff() -> str:
    cage = rod(disc(0, 0, 17), GOLD, 2.4) + rod(oval(0, 0, 8, 17), GOLD, 1.2, 0.5)
    return arms.staff(halo(0, 0, 20, "#fff0a0") + placed(sun(), scale=0.7) + cage, GOLD, GOLD)


def thorn_staff() -> str:
    thorns = "".join(
        placed(solid("M0-3L10 1L0 3z", ACID, depth=0.5, ink=0.7), 0, y, turn=y % 2 * 180)
        for y in (-17, -6, 7, 20, 33, 44)
    )
    leaves = mirrored(solid("M2 10Q12 2 22 10Q12 20 2 10z", LEAF))
    bloom = around(solid(disc(0, -8, 7), BLAZE), 5) + solid(
        disc(0, 0, 7), BLAZE, line("M0 0q3-2 3 2t-6 1t4-7", BLAZE.dark, 1)
    )
    return thorns + rod("M0-34Q5-14-1 4T1 34T-1 56", LEAF, 5.4) + placed(leaves + bloom, 0, -40)


def glass_dagger() -> str:
    bubble = circle(0, 6, 3, "#f0fff0", opacity=0.8) + circle(1, -4, 1.4, "#f0fff0")
    return placed(arms.sword(arms.TAPERED, arms.SWEPT, EMERALD, CHROME, marks=bubble), 0, -13, 1.2)


def knotted_club() -> str:
    knot = rod("M0 52Q-4 10 2-12C30-34 6-58-10-42S-8-12 10-22", OAK, 11) + rod("M-14-26Q0-42 18-48", OAK, 9)
    snail = solid("M2 2V20q6 0 6-6V0l3-6z", ACID, depth=0.6) + solid(
        disc(11, 12, 6.4), ORCHID, line("M11 12q3-2 2 2t-5-1t6-4", ORCHID.dark)
    )
    return knot + arms.binding(30, 50, 13) + snail


def dawn_spear() -> str:
    corona = placed(solid(star(10, 18, 10), GOLD), 0, -33)
    return corona + arms.spear(ROSE._replace(body="#ff9c88", dark="#f05890"), BLAZE)


def jawbone_crossbow() -> str:
    teeth = "".join(
        placed(solid("M-3 0L0-10L3 0z", IVORY, depth=0.6, ink=0.8), x, y, turn=x)
        for x, y in ((11, -32), (21, -29), (31, -23))
    )
    jaw = mirrored(teeth + solid("M0-34Q30-34 41-14Q46-4 36-7Q22-22 0-22z", OLD_BONE))
    return arms.crossbow() + jaw + placed(arms.arrow(ACID), 0, -19, 0.66)


def headsman_s_moon() -> str:
    face = line("M19-30q3 4 7 1M17-12q4 3 7 0", INK, 1.1)
    moon = solid(
        "M-2-54C44-56 44 10-2 8Q12 2 14-16L8-20L14-25Q12-46-2-54z", GOLD._replace(body="#fff0b8"), face, 2
    )
    return placed(arms.haft(-48, 54, EBONY) + rod("M0-40H12M0-6H12", IRON, 4) + moon, -8)


def meteor_falchion() -> str:
    cracks = line("M0 22L-2 8L4-2L0-14L8-24L4-40M4-2l6 2M0-14l-6-4", BLAZE.body, 2.6) + line(
        "M0 22L-2 8L4-2L0-14L8-24L4-40", "#fff0a0", 0.9
    )
    return arms.sword("M-7 24V-52Q4-40 17-42Q16-6 7 24z", metal=BASALT, hilt=BLAZE, marks=cracks)


def hull_shard_sword() -> str:
    plating = (
        rect(-12, -6, 30, 7, BLAZE.body)
        + line("M-12-22H14", INK, 0.8)
        + "".join(circle(-5, y, 1, INK) for y in (-30, -16, 10, 18))
    )
    shard = solid("M-9 26V-36L-3-44L-1-39L9-56L11-24L6-20L11-12L9 26z", CHROME, plating)
    wires = rod("M-4 28l8 4l-8 4", RUBY, 2.4) + rod("M4 38l-8 4l8 4q4 8 12 5", ACID, 2.4)
    return solid(box(-4, 22, 8, 28), IRON) + shard + wires + bead(2, 13, 3.4, ACID)


def star_splitter() -> str:
    forked = "M-6 24Q-18-20-10-56Q-9-28 0-16Q9-28 10-56Q18-20 6 24z"
    return arms.sword(forked, arms.DROOPING, LAPIS, CHROME, GOLD) + placed(
        solid(star(5, 11, 4.6), dyed("#ffe860")), 0, -40
    )


def arc_lance() -> str:
    coils = "".join(rod(oval(0, y, size, 2.6), BLAZE, 2) for y, size in ((-4, 10), (-14, 8.4), (-24, 6.6)))
    fins = mirrored(solid("M3 6L18 28L3 22z", ORCHID) + solid("M2 44L10 58L2 54z", ORCHID))
    arcs = neon("M0-54l-10 8l4 5l-10 9l5 6M0-50l11 9l-4 5l9 10", ORCHID.body, 1.1)
    lance = fins + rod("M0 0V54", BASALT, 6) + solid("M0-58L7 16H-7z", CHROME) + coils
    return placed(lance + arcs, scale=0.92)


def salted_gaff() -> str:
    hook = rod("M0-18V-40C0-58 24-56 22-38L19-30", IRON, 5.4) + solid("M-3-40L-7-58L3-44z", IRON)
    salt = "".join(
        placed(solid(box(-3, -3, 6, 6), IVORY, depth=0.6, ink=0.6), x, y, turn=x * 9 + y)
        for x, y in ((-2, -26), (3, -34), (2, -46), (11, -52), (2, -20))
    )
    slime = solid("M16-38q6-4 10 0q0 8 4 14q-4 5-8-2q-6-2-6-12z", ACID, depth=0.7)
    return placed(arms.haft(-20, 56) + hook + salt + slime, -5)


def stinger_pistol() -> str:
    wings = "".join(
        placed(solid(oval(-18, 0, 17, 6.4), GLASS, line("M-32 0H0", GLASS.dark, 0.6)), -4, 8, turn=turn)
        for turn in (-30, 6)
    )
    stripes = line("M-16-28q16 6 32 0M-16-17q16 6 32 0M-16-6q16 6 32 0", INK, 5)
    abdomen = solid("M-2-36L0-54L2-36z", CHROME) + solid(oval(0, -16, 13, 22), dyed("#ffd020"), stripes, 2)
    grip = rod("M6 16L32 28", WALNUT, 11) + rod("M9 2q14 2 12 16", EBONY, 2)
    head = (
        solid(disc(0, 32, 9), dyed("#ffd020"))
        + bead(-3, 33, 5, ACID)
        + line("M-2 40q-2 10-10 10M3 40q2 9-3 13", CHROME.body, 1.3)
    )
    return wings + grip + abdomen + solid(oval(0, 14, 10, 12), BASALT) + head


def royal_spoon() -> str:
    bowl = solid(oval(0, -33, 16, 22), CHROME, shape(oval(1, -32, 11, 16), CHROME.dark, opacity=0.5), 2)
    shell = inked("M-9-38l4-6l3 4l4-5l2 8q-7 6-13-1z", IVORY.body, 0.8) + solid(
        disc(4, -25, 4.4), GOLD, depth=0.7, ink=0.6
    )
    stem = solid("M-3-14H3L4 30Q13 50 0 56Q-13 50-4 30z", CHROME)
    return stem + bowl + shell + bead(0, 44, 5, ORCHID) + bead(0, 26, 3.4, ACID) + bead(0, -8, 3.4, RUBY)
