"""Trinkets and tools, each centred on the origin and about 84 across."""

from art.dark_venture.cards.materials import ACID, BASALT, BLAZE, CHROME, CLAY, ORCHID, TEAL
from art.dark_venture.cards.outfits import eyeball, moth_wing
from art.kit.gear import arms, signs, valuables
from art.kit.gear.materials import BRONZE, OAK, OLD_BONE, ROSE, SAPPHIRE, bead, dyed
from art.kit.modelling import (
    COPPER,
    GLASS,
    GOLD,
    IRON,
    IVORY,
    LAPIS,
    LEAF,
    PINE,
    RUBY,
    VIOLET,
    box,
    disc,
    flame,
    glint,
    halo,
    oval,
    rod,
    solid,
    star,
    washed,
)
from art.kit.sorcery import comet, impact, neon
from art.palette import INK
from art.svg import circle, clipped, inked, line, mirrored, placed, shape


def dimensional_jewel() -> str:
    outline, heart = "M0-41L26-28L38 0L22 32L-4 41L-32 24L-37-12z", "M0-24L20-10L16 20L-16 22L-21-8z"
    facets = shape("M0-41L0-24L-21-8L-37-12z", ROSE.light) + shape(
        "M38 0L22 32L-4 41L16 20L20-10z", ROSE.dark
    )
    edges = line("M0-41V-24L26-28L20-10L38 0L16 20L-4 41L-16 22L-32 24L-21-8L-37-12", ROSE.light, 0.9)
    stairs = washed(heart, "#fff0a0", "#601870") + shape("M-18 24V16h7V9h7V2h7V-5h7V-12h12V24z", "#fff0fa")
    return (
        solid(outline, ROSE, facets + edges, ink=1.4)
        + clipped(heart, stairs)
        + line(heart, INK)
        + glint(-20, -24, 9)
    )


def temporal_beacon() -> str:
    bulbs = "M-15-24H15Q16-6 3 2Q16 10 15 28H-15Q-16 10-3 2Q-16-6-15-24z"
    glass = solid(bulbs, GLASS, shape("M-18-12H18L0 4zM-18 30L0 12L18 30z", "#20d8f0"))
    frame = (
        mirrored(rod("M20-26Q27 2 20 30", BRONZE, 3))
        + solid("M-24-23Q0-46 24-23z", BRONZE)
        + solid(box(-25, 28, 50, 9, 3), BRONZE)
    )
    return rod(disc(0, -37, 5), BRONZE, 2.4) + glass + frame + neon(oval(0, 2, 40, 9), "#30e0ff", 1.1)


def ogre_s_tooth() -> str:
    molar = "M0-14C22-28 36-8 26 10Q24 34 14 42Q8 36 6 22H-6Q-8 36-14 42Q-24 34-26 10C-36-8-22-28 0-14z"
    filling = solid("M6-12Q22-18 24-4Q14 4 8-2z", GOLD)
    return (
        rod("M-8 0C-44-50 44-50 8 0", PINE, 3.4)
        + solid(molar, dyed("#f4e098"), filling, 3, 1.4)
        + rod("M-25 12Q0 20 25 12", PINE, 3.4)
    )


def whispering_skull() -> str:
    murmur = neon("M14 32q10 6 14-2t-5-4M-14 32q-14 6-18-4t7-5M32 18q8-2 6-8", ACID.body, 0.9)
    return valuables.pendant(placed(valuables.skull(CHROME, ACID.body), scale=0.72), CHROME) + murmur


def quicksilver_anklet() -> str:
    drips = solid("M-14 22q2 18 6 12q1-8 4-10zM8 24q2 22 7 16q0-10 3-18z", CHROME)
    return (
        mirrored(placed(signs.wing(), 28, -16, 0.72))
        + drips
        + rod(oval(0, 8, 27, 16), CHROME, 8.4, 1.2)
        + glint(-16, 18, 7)
    )


def silver_tongue() -> str:
    lid = solid("M-34-2L-30-38H30L34-2z", VIOLET, shape(box(-25, -33, 50, 30, 4), RUBY.dark), ink=1.3)
    case = solid(box(-38, -2, 76, 28, 4), VIOLET, depth=2.4, ink=1.3) + solid(box(-39, -4, 78, 7, 3), GOLD)
    lips = solid("M-24-14Q-10-30 0-24Q10-30 24-14Q0 4-24-14z", CHROME) + inked(
        "M-19-14Q0-21 19-14Q0-5-19-14z", INK
    )
    tongue = solid(
        "M-12-14Q0-17 12-14Q22 10 17 26C12 46-14 46-16 26Q-18 8-12-14z",
        CHROME,
        line("M0-12Q3 8 1 26", CHROME.dark, 2),
        2.4,
        1.3,
    )
    return lid + case + lips + tongue + glint(-8, 18, 8)


def mending_leech() -> str:
    segments = line("M-28 12l2 24M-16 12l4 26M-6 8l10 26M-4-2L24 16M-6-8H26", TEAL.dark, 1.2)
    body = solid(
        "M-42 30Q-34 14-14 14Q-2 12-6-12C-10-44 30-44 26-10Q28 38-14 37Q-30 38-42 30z", TEAL, segments, 3, 1.3
    )
    face = eyeball(3, -22, 5, INK) + eyeball(16, -22, 5, INK) + line("M3-13q7 6 13 0", INK, 1.4)
    return (
        body
        + face
        + line("M39-26C24-52-30-40-24-18S-44-4-38 4", RUBY.body, 1.6)
        + solid("M24 24L37-28q3-4 4 1z", CHROME, depth=0.6)
    )


def dhargon_eye() -> str:
    talons = mirrored(solid("M4 26Q40 18 33-10Q30-22 20-28Q30-2 4 14z", CHROME, depth=1.6)) + solid(
        "M-7 24L0 4L7 24z", CHROME
    )
    veins = line("M-24-6l8 1l3-4M22-16l-7 3M-12-26l4 7", RUBY.body, 0.9)
    iris = bead(2, -8, 13, RUBY) + shape(oval(2, -8, 3, 11), INK)
    return (
        solid(disc(0, -8, 25), ACID._replace(body="#ecf8c0"), veins, 3, 1.3)
        + iris
        + talons
        + solid("M-10 22H10L18 40H-18z", CHROME)
    )


def firefly_lantern() -> str:
    globe = oval(0, 6, 27, 28)
    flies = "".join(
        halo(x, y, 9, "#f0ff80", 1) + circle(x, y, 2, "#ffffff")
        for x, y in ((-12, -4), (6, -10), (14, 6), (-2, 8), (-14, 18), (8, 22))
    )
    wicker = rod(globe + oval(0, 6, 12, 28) + "M-27 6Q0 14 27 6", OAK, 1.8, 0.6)
    ends = solid("M-20-16Q0-38 20-16z", PINE) + solid(box(-17, 30, 34, 8, 3), PINE)
    return (
        rod("M-12-22C-16-48 16-48 12-22", OAK, 2.6)
        + washed(globe, ACID.dark, ACID.body)
        + flies
        + wicker
        + ends
    )


def dowsing_bone() -> str:
    prong = (
        rod("M0 10Q26-4 24-32", OLD_BONE, 8)
        + solid(disc(21, -35, 5.4), OLD_BONE)
        + solid(disc(28, -33, 5), OLD_BONE)
        + rod("M17-14l10 2M19-19l10 2M14-9l9 4", COPPER, 1.8, 0.5)
    )
    return (
        mirrored(prong)
        + solid("M-6 6H6L4 24H-4z", OLD_BONE)
        + rod("M-6 10H6M-6 14H6", COPPER, 2, 0.5)
        + placed(signs.bold(signs.DROP, SAPPHIRE), 0, 34, 0.44)
    )


def folding_coracle() -> str:
    panels = shape("M-20-2Q-18 22 0 34Q-4 16 0-2zM20-2Q18 22 0 34Q38 28 44-2z", IVORY.body) + line(
        "M-20 2Q-18 22 0 34Q18 22 20 2M0 2V34", INK
    )
    hull = solid("M-41 0q10 8 21 0q10 8 20 0q10 8 20 0q11 8 21 0C38 42-38 42-41 0z", BLAZE, panels, 2.4, 1.3)
    return (
        inked(oval(0, 1, 40, 9), BLAZE.dark)
        + line("M0-12L-30 2M0-12L30 2", CHROME.body, 1.3)
        + rod("M0 6V-30a8 8 0 0 1 16 0", OAK, 4)
        + hull
    )


def dreaming_bedroll() -> str:
    stars = "".join(glint(x, y, 5, GOLD.light) for x, y in ((-32, 14), (-10, 26), (-6, 10), (14, 20)))
    roll = solid(box(-42, 2, 72, 34, 14), LAPIS, stars, 2.4, 1.3) + rod(
        "M-21 2q-5 17 0 34M4 2q-5 17 0 34", OAK, 3.4
    )
    end = solid(oval(27, 19, 12, 17), ROSE, line("M27 19q4-4 4 2t-8 2t2-14t10 10", ROSE.dark, 1.4))
    fleece = disc(-6, 0, 6) + disc(0, -4, 6) + disc(5, 0, 6) + disc(0, 3, 6)
    sheep = (
        line("M-5 6v7M4 6v7", BASALT.light, 2)
        + line(fleece, INK, 1.8)
        + shape(fleece, "#ffffff")
        + solid(oval(-11, -3, 4.6, 3.6), BASALT, depth=0.6)
    )
    return (
        roll
        + end
        + placed(sheep, 24, -18, 1.1, 14)
        + placed(sheep, -12, -28, 0.9, -10)
        + glint(-34, -14, 5, GOLD.light)
    )


def smelting_kiln() -> str:
    legs = mirrored(rod("M10 20L17 30L12 40M4 42l8-2l9 2", GOLD, 3))
    belly = solid(
        "M-9-34H9Q8-22 20-14C40 8 24 27 0 27S-40 8-20-14Q-8-22-9-34z",
        CLAY,
        line("M-30-6Q0-14 30-6M-10-26H10", CLAY.dark, 1.3),
        3,
        1.3,
    )
    fire = inked("M-14 18V6a14 14 0 0 1 28 0V18z", "#501010") + placed(flame(0), 0, 18, 1.05)
    pour = rod("M26 4L35 6", IRON, 5) + rod("M37 7q3 12 1 32", dyed("#ffe870"), 3)
    return (
        legs + pour + belly + fire + placed(flame(0.9), 0, -33, 0.55) + solid(box(-12, -36, 24, 5, 2), CLAY)
    )


def hammer_anvil() -> str:
    anvil = solid(
        "M-44-2H38V8Q18 10 16 20Q16 28 30 33V40H-24V33Q-10 28-10 20Q-12 12-22 11Q-38 8-44-2z",
        BASALT,
        line("M-40 0H38", BASALT.light, 3),
        2,
        1.3,
    )
    return anvil + placed(arms.hammer(CHROME), 12, -25, 0.64, -100) + impact(-8, -4, 11)


def small_animal_trap() -> str:
    teeth = "".join(
        solid(f"M{x - 5} {y}L{x} {y - 14}L{x + 5} {y}z", CHROME, depth=0.7, ink=0.8)
        for x, y in ((-32, 25), (-19, 32), (-6, 34), (7, 34), (20, 32), (32, 25))
    )
    leaves = "".join(
        placed(solid("M0 0Q-9-14 0-26Q9-14 0 0z", LEAF), 0, -16, turn=turn) for turn in (-34, 34, 0)
    )
    turnip = solid(
        "M0-19C24-18 22 8 4 12L0 20L-4 12C-22 8-24-18 0-19z",
        IVORY,
        shape(oval(0, -16, 24, 13), ORCHID.body),
        2,
    )
    return (
        placed(solid("M-38 22L-32 0L-26 12L-19-4L-12 10L0-6L12 10L19-4L26 12L32 0L38 22Q0 2-38 22z", IRON))
        + rod(oval(0, 22, 38, 13), IRON, 4)
        + halo(0, 0, 30, "#f0ffa0")
        + leaves
        + turnip
        + teeth
        + rod("M-38 22A38 13 0 0 0 38 22", IRON, 4)
    )


def rift_crystal() -> str:
    slit = "M20-43L28-22L38-10L33 6L36 20L22 43L12 22L4 10L9-6L7-20z"
    beyond = washed(slit, BLAZE.body, "#fff0a0", ACID.body) + clipped(
        slit, circle(24, -10, 6, "#ffffff") + shape("M0 22L16 4L24 14L40 6V44H0z", LEAF.body)
    )
    shard = placed(valuables.crystal(ORCHID, 58), -34, 36, 1.25, 36)
    return beyond + line(slit, INK, 3) + neon(slit, ORCHID.body, 0.8) + shard


def thunder_gourd() -> str:
    storm = shape(disc(-10, 10, 8) + disc(0, 6, 9) + disc(11, 10, 8), BASALT.body) + placed(
        inked(signs.BOLT, "#fff060"), 0, 22, 0.58
    )
    gourd = solid(
        "M0-28C16-28 16-12 12-8C44 6 34 41 0 41S-44 6-12-8C-16-12-16-28 0-28z",
        BLAZE,
        line("M-8-8Q-34 16-14 40M8-8Q34 16 14 40", BLAZE.dark) + storm,
        3,
        1.3,
    )
    return rod("M0-28q0-14 12-10t12 2", PINE, 2.4) + gourd + rod("M-12-8H12", LEAF, 3) + impact(27, -35, 9)


def mapmaker_s_moth() -> str:
    coast = shape("M12-30q10 6 6 14t12 8t-6 18H0V-30z", "#88c0a0", opacity=0.7) + line(
        "M12-10q8-12 20-8", RUBY.body, 1.2, stroke_dasharray="2 2.4"
    )
    half = moth_wing("#ecd49c", coast + line("M31-24l6 6m0-6l-6 6", RUBY.body, 1.6)) + placed(
        inked(star(4, 9, 2.4), LAPIS.body, 0.5), 18, 20
    )
    feelers = mirrored(rod("M2-26Q4-40 16-41", IVORY, 2.4, 0.6))
    return (
        mirrored(half)
        + feelers
        + solid(oval(0, 2, 6.4, 24), OAK, line("M-7 4H7M-7 11H7M-7 18H7", OAK.dark))
        + solid(disc(0, -22, 7), IVORY)
        + mirrored(circle(3.4, -23, 2, INK))
    )


def meteor_magnet() -> str:
    poles = shape("M-40-30H40V-12H-40z", CHROME.body) + line("M-40-12H40", INK)
    magnet = solid("M-27-26H-11V4a11 11 0 0 0 22 0V-26H27V4a27 27 0 0 1-54 0z", RUBY, poles, 2.4, 1.3)
    rocks = "".join(
        comet(x, y, size, 135) + bead(x, y, size * 9, BASALT)
        for x, y, size in ((24, -26, 0.42), (4, -32, 0.26), (33, -6, 0.26))
    )
    return placed(magnet, -10, 11, 1, 45) + rocks
