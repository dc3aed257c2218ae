"""Signs that tokens of any game may bear: about 44 across, with a heavy line."""

from art.kit.gear.armour import HEATER
from art.kit.gear.materials import HIDE, OAK, ROSE, SAPPHIRE, bead
from art.kit.modelling import GLASS, GOLD, IVORY, RUBY, STEEL, Material, box, disc, rod, solid, star
from art.palette import INK
from art.svg import circle, line, mirrored, placed, shape

BOLD = 1.7
BOLT = "M5-22L-14 4H-2L-7 22L14-6H2L11-22z"
DROP = "M0-21C5-11 15-3 15 7A15 14 0 0 1-15 7C-15-3-5-11 0-21z"


def bold(outline: str, material: Material, marks: str = "") -> str:
    return solid(outline, material, marks, 1.7, BOLD)


def stroked(course: str, colour: str, width: float = 3.4) -> str:
    return line(course, INK, width + 2 * BOLD) + line(course, colour, width)


def heart(material: Material = RUBY) -> str:
    outline = "M0 20Q-21 5-21-7A11 11 0 0 1 0-11A11 11 0 0 1 21-7Q21 5 0 20z"
    return bold(outline, material, line("M-15-6q0-6 6-6", "#ffffff", 2.6, opacity=0.8))


def brain(material: Material = ROSE) -> str:
    lobe = "M0-15C3-22 14-20 14-13C22-12 23-3 19 0C25 7 19 14 14 13C12 21 2 21 0 15z"
    folds = line("M14-13q-1 5-7 5M19 0q-5-3-9 1M14 13q1-6-5-6M0-1q3 0 4 3", material.dark, 1.8)
    return mirrored(bold(lobe, material, folds))


def blade(metal: Material = STEEL) -> str:
    steel = bold("M-5.6 9V-19L0-28L5.6-19V9z", metal, shape("M0-28H7V9H0z", metal.dark, opacity=0.5))
    hilt = rod("M0 12V22", HIDE, 4.4, 1.5) + bold(box(-12, 7, 24, 6, 3), GOLD) + bold(disc(0, 24, 3.8), GOLD)
    return placed(steel + hilt, turn=45)


def buckler(field: Material = SAPPHIRE, rim: Material = STEEL) -> str:
    half = shape("M0-42H40V42H0z", field.dark, opacity=0.5)
    return placed(
        solid(HEATER, rim, depth=3, ink=3.2) + placed(solid(HEATER, field, half, ink=2), scale=0.72),
        0,
        -0.5,
        0.54,
    )


def stride(hide: Material = OAK) -> str:
    sole = line("M-20 19H24", INK, 6, opacity=0.55)
    foot = bold("M-12-15H5Q3-3 6 3Q11 7 17 8Q22 11 20 20H-13Q-16 10-11 2z", hide, sole)
    return foot + bold("M-15-21H8L7-10H-14z", IVORY)


def wing(material: Material = IVORY) -> str:
    outline = "M-19 19C-22-8 0-12 21-21Q22-10 12-5L18-5Q16 4 6 5L11 7Q6 14-3 12Q-8 19-19 19z"
    return bold(outline, material, line("M12-5L-2 0M6 5L-6 6M-3 12L-10 11", material.dark, 1.6))


def lens(inside: str = "") -> str:
    """A magnifying glass, with `inside` drawn about the middle of the glass."""
    glass = solid(disc(0, 0, 15), GLASS, inside) + rod(disc(0, 0, 15), GOLD, 3.2, 1.4)
    return rod("M8 8L18 18", HIDE, 6, 1.5) + placed(glass, -4, -4)


def tick(colour: str = "#6ce060") -> str:
    return stroked("M-8 0L-2 7L9-7", colour, 5)


def pennant(cloth: Material = GOLD) -> str:
    flag = bold("M-12-18Q-4-22 4-17T21-17L15-7L21 3Q12 7 4 3T-12 2z", cloth)
    return flag + rod("M-14-18V20", OAK, 3.6, 1.5) + bead(-14, -19, 3.2, GOLD)


def slumber(colour: str = "#ffffff") -> str:
    return stroked("M-16-1H-1L-16 16H-1", colour, 4.4) + stroked("M6-16H17L6-4H17", colour, 3.4)


def warning(material: Material = GOLD) -> str:
    mark = line("M0-7V5", INK, 4.6) + circle(0, 12.4, 2.7, INK)
    return bold("M-3-19Q0-23 3-19L22 15Q23 19 19 19H-19Q-23 19-22 15z", material) + mark


def medal(field: Material, sign: str, rim: Material = GOLD) -> str:
    """A sign on a round counter."""
    return bold(disc(0, 0, 22), rim) + solid(disc(0, 0, 18.6), field) + placed(sign, scale=0.76)


def spark(material: Material = GOLD, points: int = 5) -> str:
    return bold(star(points, 22, 10.5), material)
