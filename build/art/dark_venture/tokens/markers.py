"""A character's figures, and the marks that lie on locations."""

from collections.abc import Iterator

from art.dark_venture.cards.materials import ACID, BLAZE, ORCHID
from art.kit.gear import signs
from art.kit.gear.materials import FROST, OAK, ROCK, SAPPHIRE, VELLUM, dyed
from art.kit.gear.signs import bold, medal, stroked
from art.kit.modelling import GOLD, IVORY, PINE, RUBY, STEEL, VIOLET, around, box, disc, rod, star
from art.kit.pieces import tokens
from art.palette import INK
from art.sprite import Sprite
from art.svg import circle, inked, line, mirrored, placed, shape


def gauntlet() -> str:
    outline = "M-10 21V13Q-19 7-18-4V-13q4.5-6 9-1q4-9 9-2q5-6 9 1q6-4 9 2V2Q18 10 11 13V21z"
    fingers = line("M-9-14V-5M0-16V-5M9-15V-2M-18-4H2Q6 0 2 3H-7", INK, 1.6)
    return bold(outline, BLAZE, fingers) + bold(box(-13, 14, 27, 8, 2), GOLD)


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
    sails = bold("M2-21Q19-8 19 6H2z", BLAZE) + bold("M-3-15V6H-17z", IVORY)
    return sails + bold("M-22 9H22Q18 21 9 21H-9Q-18 21-22 9z", OAK)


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
        "speed": signs.wing(FROST._replace(body="#58d8f8")),
        "mind": signs.brain(ORCHID._replace(body="#e090f8")),
        "luck": clover(),
        "health": signs.heart(),
        "qp": signs.spark(),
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
