"""Things that hold other things."""

from art.kit.gear.materials import HIDE, OAK, OLD_BONE, VELLUM, bead
from art.kit.modelling import (
    GLASS,
    GOLD,
    IRON,
    IVORY,
    PINE,
    RUBY,
    Material,
    box,
    disc,
    glint,
    oval,
    rod,
    solid,
    washed,
)
from art.palette import INK
from art.svg import circle, inked, line, mirrored, placed, shape

# Every bottle has its lip at y -28 and its foot at y 38.
ROUND = "M-7-28H7V-15A27 27 0 1 1-7-15z"
CONICAL = "M-7-28H7V-12L29 30Q32 38 23 38H-23Q-32 38-29 30L-7-12z"
SQUARE = "M-7-28H7V-17H18L25-10V32L19 38H-19L-25 32V-10L-18-17H-7z"
SLENDER = "M-6-28H6Q5-10 15 8C24 28 10 38 0 38S-24 28-15 8Q-5-10-6-28z"
FACETED = "M-6-28H6V-18L22-4L0 40L-22-4L-6-18z"
TUBE = "M-10-28H10V28A10 10 0 0 1-10 28z"


def potion(bottle: str, liquid: Material, label: str = "", stopper: Material = PINE) -> str:
    surface = "M-34-4q8.5-4 17 0t17 0t17 0t17 0"
    bubbles = "".join(
        circle(x, y, size, liquid.light, opacity=0.8)
        for x, y, size in ((8, 4, 2), (13, 14, 1.3), (-6, 28, 1.6), (2, -12, 1.4))
    )
    contents = washed(f"{surface}V42H-34z", liquid.body, liquid.body, liquid.dark) + line(
        surface, liquid.light, 2
    )
    glass = solid(bottle, GLASS._replace(body="#b4d4e4", dark=liquid.dark), contents + bubbles, 1.6, 1.3)
    cork = solid("M-7-40H7L5-28H-5z", stopper) + solid(box(-10.5, -31, 21, 5.4, 2.4), GLASS)
    return glass + cork + placed(label, 0, 14) + glint(-9, 0, 5)


def tankard(metal: Material = GOLD, wood: Material = OAK) -> str:
    staves = line("M-15-24V36M-4-24V36M7-24V36", wood.dark, 1)
    hoops = solid(box(-29, -13, 50, 7, 2), metal) + solid(box(-31, 26, 54, 9, 2), metal)
    froth = (
        "M-29-20C-38-32-24-40-17-35C-12-46 4-44 6-36C18-42 30-28 19-20Q12-16 8-19"
        "C8-2-2-2-2-17Q-10-12-15-18C-16-6-26-6-29-20z"
    )
    mug = solid("M-26-24H18L21 34H-29z", wood, staves, 3)
    return rod("M18-12C42-18 42 24 19 20", metal, 6) + mug + hoops + solid(froth, IVORY, depth=1.8)


def coin(x: float, y: float, radius: float = 6, turn: float = 0) -> str:
    """Lying nearly flat."""
    edge = inked(oval(0, 1.9, 6, 3.4), "#d0902c", 0.4)
    face = inked(oval(0, 0, 6, 3.4), GOLD.body, 0.4) + line(oval(0, 0, 3.8, 1.9), GOLD.light, 0.7)
    return placed(edge + face, x, y, radius / 6, turn)


def coin_stack(x: float, y: float, count: int, radius: float = 8) -> str:
    return "".join(coin(x + step * 7 % 3 * 0.6, y - step * radius * 0.36, radius) for step in range(count))


def purse(cloth: Material = HIDE, mark: str = "") -> str:
    folds = line("M-5-14Q-17-4-19 8M4-14Q13-8 17 0M0-14V-4", cloth.dark, 1.3)
    bag = solid(
        "M-8-17C-42 0-40 36 0 36S42 0 8-17L19-33Q9-37 4-31Q-4-38-9-32L-19-34z", cloth, folds, 3.4, 1.3
    )
    return bag + rod("M-10-17H10M8-17q12 2 13 12", GOLD, 2.6) + placed(mark, 0, 14)


def chest(wood: Material = OAK, metal: Material = IRON, hoard: str = "") -> str:
    """Open if it has a hoard, which is drawn about the middle of its mouth."""
    boards = line("M-40-20H40M-40-10H40M-40 10H40M-40 20H40", wood.dark, 0.9)
    body = solid(box(-35, 0, 70, 30, 2), wood, boards, 2.4)
    straps = mirrored(solid(box(21, 0, 8, 30, 1), metal) + bead(25, 9, 1.3, GOLD) + bead(25, 23, 1.3, GOLD))
    lid = solid("M-35 0C-37-24-30-28-22-28H22C30-28 37-24 35 0z", wood, boards, 2.4)
    lid += mirrored(solid("M21 0Q22-20 18-28H26Q31-20 29 0z", metal))
    if hoard:
        lid = (
            solid("M-33 0L-37-30Q0-42 37-30L33 0z", metal)
            + inked("M-29 0L-32-27Q0-36 32-27L29 0z", wood.dark)
            + hoard
        )
    lock = solid("M-7-4H7V9L0 14L-7 9z", GOLD) + shape(disc(0, 3, 2.2) + "M-1 3h2l.6 6h-3.2z", INK)
    return lid + body + straps + solid(box(-37, -2, 74, 5, 1.6), metal) + lock


def pack(hide: Material = HIDE, roll: Material = RUBY) -> str:
    pockets = mirrored(solid(box(22, 4, 14, 26, 4), hide))
    bag = solid("M-24-18H24Q32 14 27 32Q0 40-27 32Q-32 14-24-18z", hide, depth=3, ink=1.4)
    flap = solid("M-25-18H25Q30 14 0 14T-25-18z", OAK, depth=2, ink=1.3)
    blanket = solid(box(-33, -35, 66, 19, 9), roll, line("M26-30q-6 4 0 9", roll.dark, 1.6), 2, 1.4)
    straps = mirrored(rod("M13-35V20", hide, 4) + solid(box(8.5, 6, 9, 8, 1.6), GOLD))
    return pockets + bag + flap + blanket + straps


def scroll(writing: str = "", seal: Material = RUBY) -> str:
    script = writing or line("M-15-15H15M-15-6H11M-15 3H15M-15 12H0", "#6e4d22", 2.8)
    sheet = solid("M-25-28H25Q21 0 26 28H-24Q-28 0-25-28z", VELLUM, script, 2, 1.4)
    rolls = "".join(solid(box(-31, y, 62, 12, 6), VELLUM, depth=2, ink=1.4) for y in (-37, 24))
    return sheet + rolls + solid("M12 18L8 39L15 35L21 40L22 18z", seal) + bead(16, 17, 8, seal)


def book(cover: Material, device: str = "", clasps: Material = GOLD) -> str:
    leaves = solid(
        "M-24 28H30V37H-24q-7-4 0-9z", OLD_BONE, line("M-24 32H30M-24 34.6H30", OLD_BONE.dark, 0.5)
    )
    boards = solid(box(-30, -37, 62, 67, 4), cover, line("M-20-37V30", cover.dark, 2), 2.4, 1.3)
    corners = solid("M20-37H32V-25zM20 30H32V18z", clasps) + rod("M-30-24h9M-30-4h9M-30 16h9", clasps, 2)
    return inked(box(-30, 0, 62, 39, 4), cover.dark) + leaves + boards + corners + placed(device, 5, -4)
