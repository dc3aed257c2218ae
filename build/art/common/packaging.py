"""The wear on a game's box, and the program's own icon."""

import random
from collections.abc import Iterator

from art.common.ornament import blurred, border, box_outline, fade, in_corners, inset, textured
from art.common.props import BONE, die
from art.effects import gradient, noise
from art.palette import BLOOD, INK, PARCHMENT
from art.sprite import Sprite
from art.svg import circle, clipped, ellipse, inked, line, placed, shape

BOX = (230, 290)


def scuffs() -> str:
    chance = random.Random(11)
    width, height = BOX
    marks = ""
    for _ in range(14):
        x, y, length = chance.uniform(4, width - 18), chance.uniform(4, height - 18), chance.uniform(2, 13)
        across = f"M{x:.1f} {chance.choice((1.2, height - 1.2))}h{length:.1f}"
        down = f"M{chance.choice((1.2, width - 1.2))} {y:.1f}v{length:.1f}"
        marks += line(across + down, PARCHMENT, chance.uniform(0.5, 1.3), opacity=chance.uniform(0.15, 0.45))
    return marks + in_corners(BOX, shape("M1 1h7Q3 2.5 1 9z", PARCHMENT, opacity=0.32))


def box_shade() -> Sprite:
    linen = noise("linen", ".8", (1, 0.95, 0.85), 0.5, -0.22) + textured(BOX, "linen", 0.3)
    sheen = blurred(shape("M0 0H150L0 190z", "#fff3d6"), 22, opacity=0.12)
    foot = fade("foot", "#05030a", (0.7, 0), (1, 0.3)) + inset(BOX, 0, "url(#foot)", 0)
    lit_bevel = shape("M0 0H230L226 4H4V286L0 290z", "#fff3d6", opacity=0.22)
    dark_bevel = shape("M230 290H0L4 286H226V4L230 0z", "#000", opacity=0.42)
    surface = clipped(box_outline(0, 0, *BOX), linen + sheen + foot)
    edge = border(BOX, 0.4, INK, 0.8, 0, opacity=0.8)
    return Sprite("common/box-shade", BOX, surface + lit_bevel + dark_bevel + scuffs() + edge, zoom=2)


def program_icon() -> Sprite:
    tile = gradient("tile", "#3a2f58", "#16122a") + inset((64, 64), 1, "url(#tile)", 13)
    rim = border((64, 64), 2, "url(#brass)", 2, 12)
    base = inked("M8 49v3.5c0 7 34 7 34 0V49z", "#66121f", 1.2) + ellipse(25, 49, 17, 5, BLOOD, stroke=INK)
    arch = "M12 49V25Q12 13 25 7.5Q38 13 38 25V49z"
    card = gradient("ember", "#b8283a", "#ffb450") + line(arch, INK, 4.6) + shape(arch, "url(#ember)")
    hat = "M15.5 25.5l5-2l1.5-6h6l1.5 6l5 2q-9.5 2.4-19 0z"
    cloak = "M16 48.5Q17 34 22 31h6Q33 34 34 48.5z"
    figure = shape(hat + cloak, INK) + circle(25, 28, 4, INK)
    standee = base + card + figure + line(arch, BONE, 2.2)
    return Sprite("common/icon", (64, 64), tile + rim + standee + placed(die(), 45, 58, 0.72), zoom=8)


def sprites() -> Iterator[Sprite]:
    yield from (box_shade(), program_icon())
