"""Markers for the board and the panels, drawn about the origin."""

from collections.abc import Callable, Iterator

from art.horrified.tokens import symbols
from art.kit.modelling import (
    GOLD,
    IVORY,
    PINE,
    RUBY,
    SANDSTONE,
    STEEL,
    Material,
    around,
    disc,
    flame,
    halo,
    oval,
    raised,
    rod,
    solid,
    star,
    washed,
)
from art.palette import INK
from art.sprite import Sprite
from art.svg import circle, clipped, flipped, line, placed, shape


def token(drawing: Callable[[], str]) -> Sprite:
    name = drawing.__name__.replace("_", "-")
    return Sprite(f"horrified/tokens/{name}", (48, 48), placed(drawing(), 24, 24), zoom=5)


def medallion(rim: Material, field: str) -> str:
    face = disc(0, 0, 19)
    return solid(disc(0, 0, 22.5), rim, ink=1.3) + clipped(face, field) + line(face, INK, 1)


def frenzy() -> str:
    eyes = shape("M-8 5L-1.5 9.5Q-7 12-8 5zM8 5L1.5 9.5Q7 12 8 5z", "#5c0e20")
    return placed(flame(0.9), -0.5, 22.5, 2.02) + placed(eyes, 0, 1, 1.15)


def terror() -> str:
    field = washed(disc(0, 0, 19), "#4a0c1c", "#c22632")
    return medallion(GOLD, field) + placed(raised(symbols.skull()), 0, -0.3, 0.98)


def soul() -> str:
    field = circle(0, 0, 19, "#152a52") + halo(0, 0, 24, "#3fc8e0")
    return medallion(GOLD, field) + placed(raised(symbols.ankh()), scale=0.93)


def hunted() -> str:
    full_moon = (
        washed(disc(0, 0, 19), "#fbf6dc", "#c4d2d0")
        + circle(-11, -6, 4, "#c4d2d0")
        + circle(11, 9, 3, "#aebfc2")
    )
    return medallion(symbols.GORE, full_moon) + placed(symbols.claw_marks(RUBY), scale=1.12)


def bag() -> str:
    velvet = Material("#c880a8", "#82365e", "#421a3c")
    folds = line("M-4-7Q-11 0-12 9M0-7Q-2-2-2 2M4-7Q11 0 12 8", velvet.dark, 1.1)
    pouch = solid("M-6-9C-16-3-21 8-18 16Q-15 22 0 22T18 16C21 8 16-3 6-9z", velvet, folds, 2.4, 1.3)
    pleats = line("M-3-9L-6-17M1-9V-17M4-9L8-16", velvet.dark, 1)
    mouth = solid("M-6-8L-13-19Q-8-23-4-19Q0-24 4-19Q9-23 13-18L6-8z", velvet, pleats, ink=1.3)
    cord = rod("M-7-8.5Q0-6 7-8.5M5-8Q13-8 15-1M5-8Q9-4 8 1", GOLD, 1.8) + solid(
        oval(15.5, 1, 2, 3), GOLD, depth=0.7
    )
    return pouch + mouth + cord + placed(solid(star(4, 7, 2.4), GOLD, depth=0.6, ink=0.7), -1, 11)


def dawn() -> str:
    sky = washed(disc(0, 0, 19), "#4a3a80", "#f08a5a", "#ffd88a")
    sun = placed(
        around(shape("M-2.2-12L0-21L2.2-12z", "#fff3bd"), 12)
        + solid(disc(0, 0, 10.5), GOLD._replace(body="#ffe36a")),
        0,
        5,
    )
    hills = shape("M-20 7Q-10 5 0 9Q10 5 20 7V20H-20z", "#1d2c48", stroke=INK) + line(
        "M-6 12H6M-3 15H3", "#ffd88a", 1.2
    )
    return medallion(GOLD, sky + sun + hills)


def safe() -> str:
    pennant = solid(
        "M-15-19Q-5-22 4-19T22-18L16-5L22 8Q13 11 4 8T-15 9z", IVORY._replace(body="#ffffff"), ink=1.4
    )
    house = shape("M0-16.5L12-6H8.5V4.5H-8.5V-6H-12z", "#24506e") + shape("M-2.6 4.5V-3H2.6V4.5z", "#ffc45e")
    return (
        pennant
        + placed(house, 0.5, 0, 0.95)
        + rod("M-16-19V21", PINE, 2.8, 1.1)
        + solid(disc(-16, -20, 2.8), GOLD, depth=0.8)
    )


def hit() -> str:
    return placed(symbols.hit(), scale=1.06)


def power() -> str:
    return placed(symbols.pale_edge(symbols.BOLT) + symbols.power(), scale=0.93)


def evidence() -> str:
    """A pinned note of all that he leaves behind: footprints."""
    toes = "".join(
        circle(x, y, size, SANDSTONE.dark) for x, y, size in ((-2, -9, 1.5), (1, -9, 1), (3.2, -7.6, 0.9))
    )
    sole = shape("M-3.5-5Q0-8 3.8-5Q4.5 0 2.6 6Q0 9.5-2.2 6Q0 1-3.5-2z", SANDSTONE.dark) + toes
    prints = placed(sole, 5.5, -1, 1.05, 10) + placed(flipped(sole), -6.5, 7, 1.05, -6)
    stain = shape("M-16-17H16V20H-16z", INK, filter="url(#stain)")
    torn = "M-16-17H16V12L8 20L3 18.5L-1 20.5L-6 18.5L-11 20.5L-16 19V4L-14 2L-16 0z"
    paper = solid(torn, IVORY, stain + prints, ink=1.2)
    fold = solid("M16 12H8V20z", SANDSTONE, depth=0.4)
    pin = raised(rod("M0-15l-1 4", STEEL, 0.9, 0.6) + solid(disc(0.5, -17, 4.2), RUBY))
    return placed(paper + fold, turn=-5) + pin


def sprites() -> Iterator[Sprite]:
    yield from map(token, (frenzy, terror, soul, hunted, bag, dawn, safe, hit, power, evidence))
