"""A character's figures, and the marks that lie on locations."""

from collections.abc import Iterator

from art.dark_venture.cards.materials import ACID, BLAZE, ORCHID
from art.kit.gear import signs
from art.kit.gear.materials import FROST, OAK, ROCK, SAPPHIRE, VELLUM, bead, dyed
from art.kit.gear.signs import bold, medal, stroked
from art.kit.modelling import (
    GOLD,
    IVORY,
    PINE,
    RUBY,
    STEEL,
    VIOLET,
    around,
    box,
    disc,
    glint,
    rod,
    solid,
    star,
)
from art.kit.pieces import tokens
from art.palette import INK
from art.sprite import Sprite
from art.svg import circle, flipped, inked, line, mirrored, placed, shape


def gauntlet() -> str:
    cuff = bold("M-10 9H10L14 22H-14z", ORCHID, line("M-14 19H14", GOLD.body, 2.4))
    palm = bold("M-16-8H17V2Q16 10 8 12H-7Q-16 8-16-8z", BLAZE)
    knuckles = ((9, -13), (0.6, -16), (-7.8, -17), (-16.2, -15))
    spikes = "".join(solid(f"M{x + 1} {y + 1}l3.2-6.5l3.2 6.5z", STEEL, depth=0.6) for x, y in knuckles)
    fingers = "".join(
        solid(box(x, y, 8.4, 14, 3.4), BLAZE, line(f"M{x} {y + 6}h9", BLAZE.dark, 1.1), ink=1.5)
        for x, y in knuckles
    )
    thumb = solid("M-12 9Q-21 4-19-3Q-18-6-13-6L1-4Q5-2 3 1Q1 4-7 3Q-3 5-2 8", BLAZE, ink=1.5)
    return cuff + palm + spikes + fingers + thumb + bead(0, 15.5, 3, ACID)


def winged_boot() -> str:
    plume = signs.wing(IVORY)
    trim = line("M-22 19H24", INK, 5, opacity=0.55) + line("M-8-15H14", GOLD.body, 5)
    boot = bold(
        "M-5-19H11Q8-5 10 2Q15 8 22 4Q24 19 12 20H-7Q-9 10-4 2z", FROST._replace(body="#38c0f0"), trim
    )
    return boot + placed(flipped(plume), -9, -5, 0.66) + bead(2, 6, 3, GOLD)


def quest_point() -> str:
    facet = shape("M0 0V-22L6.2-8.5z", BLAZE.body, opacity=0.75)
    gold = bold(star(5, 22.5, 11), dyed("#ffd838"), around(facet, 5))
    return placed(placed(bold(star(5, 18, 9), ORCHID), turn=36) + gold + glint(-3, -4, 6), 0, 1.5)


def clover() -> str:
    leaf = bold("M0 0C-17-10-11-24 0-17C11-24 17-10 0 0z", ACID, line("M0-3V-12", ACID.dark, 1.2))
    return rod("M0 0Q2 16 8 21", ACID, 3, 1.4) + placed(around(leaf, 4, 45), 0, -2)


def sun() -> str:
    return around(bold("M-6-11Q-5-18 2-23Q1-16 6-11z", BLAZE), 8) + bold(disc(0, 0, 12.5), dyed("#ffd838"))


def snarl() -> str:
    glare = mirrored(inked("M2 0L13-8Q13 3 2 0z", "#fff060", 1.3))
    fangs = inked("M-9 6H9L6 13L3 8.6L0 13L-3 8.6L-6 13z", "#ffffff", 1.3)
    return bold(star(10, 23, 17), RUBY._replace(body="#f0302c")) + glare + fangs


def boat() -> str:
    """A ferry with a serpent's head."""
    stripes = line("M-9-19Q-6-8-10 3M-1-19Q3-8-1 3M7-19Q10-8 7 3", BLAZE.body, 4)
    sail = solid("M-14-17H8Q14-8 9 1Q-2-2-14 1Q-9-8-14-17z", IVORY, stripes, ink=1.4)
    mast, yard = rod("M-3 8V-21", OAK, 2.2, 1.1), rod("M-15-17H9", OAK, 1.8, 1)
    planks = line("M-18 11Q0 16 17 10", OAK.dark, 1)
    hull = bold("M-22-1Q-18 7-8 7H8Q15 6 15-3H20Q22 18 6 18H-8Q-22 17-22-1z", OAK, planks)
    head = solid("M14-1Q11-11 18-10L23-6V-3L20-2V0z", ACID, circle(18, -6.4, 1.2, INK), 0.8, 1.3)
    shields = "".join(bead(x, 9, 3, ORCHID) for x in (-9, -1, 7))
    waves = solid("M-22 18" + "q5.5-4 11 0" * 4 + "Q19 22 12 22H-12Q-19 22-22 18z", SAPPHIRE, ink=1.1)
    return mast + sail + yard + hull + head + shields + waves


def portal() -> str:
    arm = shape("M0 0Q-10-8 4-17Q-2-8 5-3z", ACID.body)
    return (
        bold(disc(0, 0, 21.5), ORCHID)
        + circle(0, 0, 17, "#24083c")
        + around(arm, 5)
        + circle(0, 0, 4.6, "#ffffff")
    )


def plank() -> str:
    grain = line("M-18-2q9-3 16 0t20-1M-12 4H8", PINE.dark, 1.1) + mirrored(circle(19, 0, 1.6, INK))
    return placed(bold("M-24-8H23L21-3L24 8H-23L-21 2z", PINE, grain), turn=-35)


def keep() -> str:
    walls = bold(
        "M-15 21L-13-6L-18-10V-21H-10V-15H-4V-21H4V-15H10V-21H18V-10L13-6L15 21z",
        ROCK._replace(body="#c4b4d0"),
    )
    return walls + inked("M-6 21V9a6 6 0 0 1 12 0V21z", BLAZE.body)


def open_story() -> str:
    page = bold("M0-11Q9-18 20-15V13Q9 11 0 17z", VELLUM, line("M5-6l10-2M5 0l10-2M5 6l10-2", VIOLET.body, 2))
    return bold("M-22.5-11H22.5V18H5L0 21L-5 18H-22.5z", ORCHID) + mirrored(page)


def upgrade() -> str:
    return "".join(placed(bold("M0-13L18 2V13L0-1L-18 13V2z", ACID), 0, y) for y in (8, -8))


def sprites() -> Iterator[Sprite]:
    figures = {
        "power": gauntlet(),
        "speed": winged_boot(),
        "mind": signs.brain(ORCHID._replace(body="#e090f8")),
        "luck": clover(),
        "health": signs.heart(),
        "qp": quest_point(),
        "ap": medal(VIOLET, bold(signs.BOLT, dyed("#ffe838")), BLAZE),
        "armor": signs.buckler(STEEL._replace(body="#94a4c4"), GOLD),
    }
    marks = {
        "searched": signs.lens(placed(signs.tick(), scale=0.9)),
        "aggressive": snarl(),
        "unconscious": medal(dyed("#402884"), signs.slumber(), STEEL),
        "quest": signs.pennant(dyed("#ffd028")),
        "story": open_story(),
        "sun": sun(),
        "boat": boat(),
        "portal": portal(),
        "plank": plank(),
        "upgrade": upgrade(),
        "water": medal(
            SAPPHIRE, stroked("M-18-7q6-8 12 0t12 0t12 0M-18 8q6-8 12 0t12 0t12 0", "#ffffff", 5), FROST
        ),
        "building": keep(),
    }
    yield from tokens("dark-venture", figures | marks)
