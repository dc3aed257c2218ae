"""Card backs, and the frames that the table lays over an illustration."""

from collections.abc import Iterator

from art.effects import noise
from art.kit.cards import CARD, FIELD, aged_sheet, card, pierced
from art.kit.modelling import (
    GOLD,
    IVORY,
    Material,
    around,
    box,
    disc,
    flame,
    glint,
    halo,
    raised,
    rod,
    solid,
    star,
    washed,
)
from art.palette import BRASS, BRASS_DARK, BRASS_LIGHT, INK
from art.sprite import Sprite
from art.svg import circle, clipped, inked, line, mirrored, placed, rect, shape

PERK = Material("#3f6cab", "#24406f", "#111d3d")
MONSTER = Material("#b0303a", "#741626", "#300a18")
LEATHER = noise("leather", ".45", (0.02, 0.01, 0.04), 0.55, -0.15) + shape(FIELD, INK, filter="url(#leather)")


def stock() -> str:
    return shape(CARD, "#17121d", stroke="#6a5538", stroke_width=1.4)


def gilt(course: str, width: float = 1.3) -> str:
    return (
        line(course, INK, width + 1.2, opacity=0.6)
        + line(course, BRASS, width)
        + line(course, BRASS_LIGHT, width * 0.3)
    )


def corners() -> str:
    scroll = gilt("M0 30V0H30M4 21Q3 4 21 4Q28 6 25 11Q20 14 19 9M4 21Q6 28 11 25Q14 20 9 19", 1.2)
    corner = scroll + placed(solid("M0-6Q4 0 0 8Q-4 0 0-6z", GOLD, depth=0.6, ink=0.6), 8, 8, turn=-45)
    top = mirrored(placed(corner, -67, -99))
    return placed(
        top + placed(mirrored(placed(corner, -67 / 0.62, -99 / 0.62)), scale=0.62, turn=180), 80, 112
    )


def lantern() -> str:
    sky = (
        circle(0, 0, 40, PERK.dark)
        + around(shape("M0 0L-5-44H5z", "#ffc45e", opacity=0.22), 12)
        + halo(0, 4, 44, "#ffb040")
    )
    glass = washed("M-12-9H12L9 18H-9z", "#fffbe6", "#ffd070") + placed(flame(0), 0, 16, 0.85)
    bars = rod("M-12-9L-9 18M12-9L9 18", GOLD, 1.8)
    hood = rod(disc(0, -25, 4.5), GOLD, 1.6) + solid("M-16-8Q-8-12-5-21H5Q8-12 16-8z", GOLD)
    return sky + placed(raised(glass + bars + hood + solid("M-11 18H11L14 24H-14z", GOLD)), 0, 3, 1.15)


def moonlit_bat() -> str:
    craters = "".join(
        circle(x, y, size, "#e3bf92")
        for x, y, size in ((-14, -22, 6), (16, 22, 7), (-12, 24, 4), (17, -20, 3))
    )
    moon = washed(disc(0, 0, 40), "#fdf0cc", "#f0a868") + craters
    wing = "M0-6L3-7L6-15L8-4Q16-5 22-21Q42-17 54 4Q44-2 39 9Q30 1 24 14Q14 6 8 17L0 25z"
    bones = line("M22-19L38 6M22-19L24 10M22-19L9 13", "#4a2440", 0.9)
    half = (
        inked(wing, "#15101e", 0.6)
        + bones
        + shape("M1.2 0L5.5-2.5L4.5 1z", "#ff5a3c")
        + shape("M1 4H3L2 8z", IVORY.body)
    )
    return moon + raised(mirrored(half), 1.4)


def back(colour: Material, emblem: str) -> str:
    lattice = "".join(
        placed(shape(star(4, 4.5, 1.3), BRASS, opacity=0.16), 8 + column * 16 + row % 2 * 8, 14 + row * 12)
        for row in range(11)
        for column in range(10)
    )
    field = (
        washed(FIELD, colour.body, colour.body, colour.dark)
        + halo(80, 90, 95, colour.light)
        + LEATHER
        + lattice
    )
    spikes = around(solid("M-4-42L0-57L4-42z", GOLD, depth=0.6, ink=0.7), 8) + around(
        gilt("M0-44V-50", 1), 8, 22.5
    )
    ring = circle(0, 0, 45, "url(#brass)", stroke=INK, stroke_width=1.2) + around(
        circle(0, -42.5, 0.9, BRASS_DARK), 36
    )
    crest = mirrored(gilt("M4 0Q12-7 20-2T33-3M8 2Q13 6 17 3", 1)) + glint(0, 0, 6, BRASS_LIGHT)
    medal = raised(spikes + ring, 2) + circle(0, 0, 40.6, INK) + emblem
    border = line(FIELD, "url(#brass)", 2) + line(box(13, 13, 134, 198, 0), BRASS, 0.6, opacity=0.7)
    return (
        stock() + clipped(FIELD, field) + border + corners() + placed(crest, 80, 22) + placed(medal, 80, 90)
    )


def frame(colour: Material) -> str:
    band = washed("M7 7H153V128H7z", colour.light, colour.body, *[colour.dark] * 3, colour.body) + rect(
        7, 7, 146, 27, colour.body, opacity=0.6
    )
    rules = gilt("M7 34.4H153M7 127.4H153", 1.1) + line(FIELD, "url(#brass)", 1.8)
    studs = "".join(glint(x, y, 2.2, BRASS) for x in (9.6, 150.4) for y in (48, 81, 114))
    sheet = aged_sheet("#8a5c2a", width=7, strength=0.4)
    return pierced(stock() + clipped(FIELD, band + LEATHER + sheet) + rules + studs)


def sprites() -> Iterator[Sprite]:
    for deck, colour, emblem in (
        ("perk", PERK, clipped(disc(0, 0, 40), lantern())),
        ("monster", MONSTER, moonlit_bat()),
    ):
        yield card(f"horrified/cards/{deck}-back", back(colour, emblem))
        yield card(f"horrified/cards/{deck}-frame", frame(colour))
