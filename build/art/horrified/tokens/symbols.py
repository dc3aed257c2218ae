"""Signs that tokens, dice and cards share. Each is centred on the origin and about 40 across."""

from art.kit.modelling import (
    GOLD,
    IVORY,
    RUBY,
    TURQUOISE,
    VIOLET,
    WALNUT,
    Material,
    disc,
    solid,
    star,
)
from art.palette import INK
from art.svg import circle, line, mirrored, placed, shape

COFFIN = "M-6.5-21H6.5L13-9L7 21H-7L-13-9z"
BOLT = "M-4-21H13L5-6H15L-9 22L-4 4H-15z"
GORE = Material("#e0483e", "#a31f2e", "#5c0e20")


def hit() -> str:
    burst = "M0-21L4-9L15-16L10-4L21-1L11 4L17 16L5 10L1 21L-4 10L-15 17L-10 4L-21 1L-10-4L-16-15L-4-9z"
    return solid(burst, GORE) + placed(shape(star(8, 8, 3.6), "#ffd9a0"), turn=4)


def power() -> str:
    return solid(BOLT, VIOLET, depth=1.6)


def pale_edge(outline: str) -> str:
    """Goes behind a dark shape, to part it from a dark board."""
    return line(outline, INK, 6) + line(outline, IVORY.body, 4)


def claw_marks(material: Material) -> str:
    gash = solid("M2-18Q5-9 3-6L4-3Q3 9-3 18Q-1 9-3 5L-2 2Q-3-8 2-18z", material, depth=0.7, ink=0.8)
    return placed(placed(gash, -8.5, 0, 0.85) + gash + placed(gash, 8.5, 0, 0.85), turn=22)


def skull() -> str:
    teeth = line("M-4 11v6M0 11v6M4 11v6M-7 13q7 2 14 0", INK, 0.9)
    crack = line("M4-17l-2 4 3 2-1 3", INK, 0.7)
    outline = (
        "M0-17C-11-17-16-10-15-2Q-15 2-13 3Q-15 8-8 9L-7 16Q0 19 7 16"
        "L8 9Q15 8 13 3Q15 2 15-2C16-10 11-17 0-17z"
    )
    socket = shape("M2-1.5L11-5.5Q13 3 7 3.5Q2.5 3.5 2-1.5z", INK) + circle(7, 0, 1.4, "#ff5a3c")
    return solid(outline, IVORY, teeth + crack, 1.8) + mirrored(socket) + shape("M0 3.5L3 9L0 8L-3 9z", INK)


def ankh() -> str:
    outline = "M0-21C10-21 11-11 4-3L15-5V4L3 2L5.5 21H-5.5L-3 2L-15 4V-5L-4-3C-11-11-10-21 0-21z"
    loop = solid("M0-16.5C5-16.5 4.5-11 0-6C-4.5-11-5-16.5 0-16.5z", TURQUOISE, depth=0.8)
    return (
        solid(outline, GOLD, line("M0 5V17M-11-.5H11", GOLD.dark, 0.9))
        + loop
        + solid(disc(0, -0.5, 2.4), RUBY, depth=0.6, ink=0.8)
    )


def coffin_lid() -> str:
    planks = line("M-6-21V21M0-21V21M6-21V21", WALNUT.dark, 0.5)
    cross = solid("M-1.6-14H1.6V-9H6V-6H1.6V10H-1.6V-6H-6V-9H-1.6z", GOLD, depth=0.6, ink=0.7)
    return solid(COFFIN, WALNUT._replace(body="#6e2c26", light="#a8543c"), planks, 1.8) + cross
