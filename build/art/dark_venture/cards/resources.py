"""What is gathered or dragged about, each centred on the origin and about 84 across."""

from art.dark_venture.cards.materials import ACID, BLAZE, CHROME, PLUMWOOD
from art.kit.gear import armour, signs
from art.kit.gear.materials import FROST, HIDE, OLD_BONE, ROCK, ROSE, SAPPHIRE, VELLUM, dyed
from art.kit.modelling import PINE, box, disc, glint, oval, rod, solid, star
from art.palette import INK
from art.svg import circle, inked, line, placed, shape


def ore() -> str:
    seam = line("M-30 14L-14 2L-4 10L8-8L28-4", BLAZE.body, 3.4)
    nuggets = "".join(
        placed(solid("M-7 2L-4-6L5-7L8 1L2 7z", BLAZE) + glint(-2, -2, 4), x, y, size, x * 4)
        for x, y, size in ((-8, -16, 1.5), (16, 12, 1.7), (-20, 18, 1.1), (20, -16, 0.9))
    )
    stone = ROCK._replace(body="#7c6c78")
    lump = solid("M-40 28L-36 4L-26-2L-22-22L-6-33L8-25L22-29L33-12L31 2L41 14L36 30z", stone, seam, 3.4, 1.4)
    return lump + nuggets


def wood() -> str:
    bark = solid(
        "M-30-11Q-10-15 6-10T34-11Q41 0 34 11Q14 14 0 10T-30 11z",
        PLUMWOOD,
        line("M-18-4q14-4 24 1t24-2M-14 5q16 3 30 0", PLUMWOOD.dark, 1.1),
        2,
        1.3,
    )
    log = bark + solid(oval(-30, 0, 8, 11), PINE, line(oval(-30, 0, 4, 6), PINE.dark), ink=1.3)
    pile = placed(log, 4, 0) + placed(log, -2, -18) + placed(log, -2, 18)
    return placed(pile + rod("M8-29Q20 0 8 29", ACID, 4), 0, 0, 1, -16)


def water() -> str:
    seam = line("M-22-12C-40 20-10 38 14 30", HIDE.light, 1.1, stroke_dasharray="2.4 2.4")
    skin = solid("M12-30L26-22Q20-12 28 2C40 40-30 52-36 12C-38-18 2-12 12-30z", HIDE, seam, 3, 1.4)
    spout = placed(
        solid(box(-5, -12, 10, 10, 2), PINE) + solid(box(-10, -4, 20, 6, 2), CHROME), 19, -27, turn=30
    )
    return (
        rod("M-30-2C-40-40-6-44 12-24", PINE, 2.6)
        + skin
        + spout
        + placed(signs.bold(signs.DROP, SAPPHIRE._replace(body="#48c0ff")), -2, 12, 1.05)
    )


def metal() -> str:
    top = inked("M-16-8L-9-19H23L16-8z", CHROME.light, 1.1) + inked(
        "M16-8L23-19L27-2L21 10z", CHROME.dark, 1.1
    )
    ingot = top + solid(
        "M-16-8H16L21 10H-21z", CHROME, placed(shape(star(5, 6, 2.6), CHROME.dark), 0, 1.4), ink=1.1
    )
    return placed(ingot, -23, 22) + placed(ingot, 17, 22) + placed(ingot, -3, -4) + glint(-14, -22, 10)


def meat() -> str:
    spots = "".join(
        circle(x, y, size, ACID.body)
        for x, y, size in ((-8, -22, 5), (10, -12, 6), (-12, -4, 4), (4, 4, 3), (8, -30, 3))
    )
    bone = (
        rod("M0 10V38", OLD_BONE, 9) + solid(disc(-5, 42, 6.4), OLD_BONE) + solid(disc(5, 42, 6.4), OLD_BONE)
    )
    haunch = solid("M-8 20C-34 0-34-44 0-44S34 0 8 20L3 16L-2 21z", dyed("#c0502c"), spots, 3.4, 1.4)
    return placed(bone + haunch, 0, 0, 1, 45)


def sleeping_thief() -> str:
    boots = placed(armour.boot(), 30, 8, 0.32, -90) + placed(armour.boot(), 32, 22, 0.32, -70)
    mask = shape("M-44-4H-12V6H-44z", INK) + line("M-36 1q2.5 3 5 0M-26 1q2.5 3 5 0", "#ffffff", 1.1)
    head = solid(disc(-28, 3, 14), dyed("#f0b890"), mask) + inked(oval(-28, 11, 2.6, 3), ROSE.dark, 0.7)
    sack = solid(
        "M-20 6Q4-10 24 6Q30 22 22 34Q-8 44-32 28Q-32 18-20 6z",
        VELLUM._replace(body="#c8a468"),
        depth=3,
        ink=1.3,
    )
    ropes = rod("M-8 2q6 18-4 35M4 1q6 18 0 36M15 3q6 16 2 32", PLUMWOOD, 2.6)
    return boots + sack + ropes + head + placed(signs.slumber(FROST.body), -2, -25, 0.8)
