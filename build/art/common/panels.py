"""Pictures that stretch in nine slices: ornament keeps to the corners, and edges are even."""

import random
from collections.abc import Iterator

from art.common.ornament import (
    GILT,
    about_diagonal,
    blurred,
    border,
    box_outline,
    engraved,
    fade,
    in_corners,
    inset,
    stud,
    textured,
)
from art.effects import gradient, noise
from art.palette import BRASS, BRASS_DARK, BRASS_LIGHT, INK
from art.sprite import Sprite
from art.svg import circle, clipped, line, rect, shape

BUTTON = (80, 40)


def panel() -> Sprite:
    size = (120, 120)
    slab = inset(size, 0.6, "url(#panel)", 6, stroke=INK, stroke_width=1.2)
    bevel = border(size, 1.6, "#4c4263", 0.7, 5, opacity=0.7)
    inlay = border(size, 4, "url(#gilt)", 0.9, 1.5, opacity=0.85)
    curl = line("M6.4 6.4Q9 5.4 11.6 6.1q1.9 .8 1 2.2q-1 .9-1.7-.2", BRASS, 0.7)
    corners = in_corners(size, about_diagonal(curl) + stud(4.6, 4.6, 2.7))
    return Sprite("common/panel", size, GILT + slab + bevel + inlay + corners)


def deckled_outline(side: int) -> str:
    chance = random.Random(5)

    def tear() -> float:
        return chance.uniform(0.6, 1.7)

    steps = range(3, side - 2, 3)
    points = [(along, tear()) for along in steps] + [(side - tear(), along) for along in steps]
    points += [(side - along, side - tear()) for along in steps] + [(tear(), side - along) for along in steps]
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points) + "z"


def parchment() -> Sprite:
    size = (240, 240)
    outline = deckled_outline(240)
    paper = gradient("paper", "#f4e8c8", "#e7d4a6") + shape(outline, "url(#paper)")
    fibres = noise("fibres", ".55", (0.4, 0.27, 0.1), 0.3, -0.12) + textured(size, "fibres", 0.6)
    browning = blurred(border(size, 0, "#9a6a2e", 9, 8), 4.5, opacity=0.5)
    age = clipped(outline, textured(size, "stain", 0.6) + fibres + browning)
    return Sprite("common/parchment", size, paper + age + line(outline, "#5d3f1c", 0.7, opacity=0.8))


def frame() -> Sprite:
    size = (160, 160)
    shade = clipped(box_outline(8, 8, 144, 144), blurred(border(size, 7, "#000", 7, 0), 2.2, opacity=0.6))
    moulding = (
        border(size, 4.5, "#1b141f", 9, 1.5)
        + border(size, 0.5, INK, 1, 5.5)
        + border(size, 1.6, "#6a5137", 0.9, 4.4)
        + border(size, 4.2, "#33273a", 2.2, 2)
        + border(size, 6.8, INK, 1.2, 0)
    )
    inlay = border(size, 8.3, "url(#gilt)", 1.4, 0)
    scroll = engraved("M13 13Q19 11 26 12.5q5 1.6 3.6 5.2q-1.7 2.8-4.3 1q-1.3-1.7 .6-2.7", 1.1)
    tendril = engraved("M27 12.7q6-1.5 12-.7", 0.8) + circle(41.5, 12.2, 0.9, BRASS_LIGHT)
    leaf = shape("M13 13q7 1 9 9q-8-2-9-9z", BRASS, stroke=BRASS_DARK, stroke_width=0.5)
    corners = in_corners(size, about_diagonal(tendril + scroll) + leaf + stud(9, 9, 5))
    return Sprite("common/frame", size, GILT + shade + moulding + inlay + corners)


def tray() -> Sprite:
    size = (220, 140)
    rim = (
        gradient("rim-wood", "#6b4226", "#42261a")
        + inset(size, 0.6, "url(#rim-wood)", 12, stroke=INK, stroke_width=1.2)
        + textured(size, "grain", 0.5, depth=1, rounding=12)
        + border(size, 2.4, "#b07c4a", 0.9, 10, opacity=0.6)
        + in_corners(size, line("M4.5 4.5L11 11", "#1f110a", 0.6, opacity=0.7))
    )
    felt = (
        gradient("felt", "#611626", "#7c2032")
        + inset(size, 10, "url(#felt)", 5)
        + noise("nap", ".9", (0.1, 0, 0.02), 1.1, -0.42)
        + textured(size, "nap", 0.5, depth=10, rounding=5)
    )
    wall_shadow = blurred(
        rect(9, 11, 204, 122, "none", 5, stroke="#12030a", stroke_width=8), 2.6, opacity=0.8
    )
    lip = border(size, 9.2, INK, 2.4, 6) + border(size, 9, "url(#gilt)", 1.2, 6)
    shadow = clipped(box_outline(10, 10, 200, 120), wall_shadow)
    return Sprite("common/tray", size, GILT + rim + felt + shadow + lip)


def button(name: str, face: tuple[str, str], edge: str, thickness: float, gloss: float) -> Sprite:
    depth = 0.8 + thickness
    rim = inset(BUTTON, 0, INK, 7) + inset(BUTTON, 0.8, edge, 6.2)
    top = gradient("face", *face) + inset(BUTTON, depth, "url(#face)", 7 - depth)
    groove = border(BUTTON, depth, INK, 0.5, 7 - depth, opacity=0.6)
    shine = fade("shine", "#fff", (0, gloss), (0.3, 0)) + border(
        BUTTON, depth + 0.8, "url(#shine)", 0.9, 6 - depth
    )
    return Sprite(f"common/{name}", BUTTON, GILT + rim + top + groove + shine)


def field() -> Sprite:
    well = inset(BUTTON, 0.6, "#14111f", 5)
    shadow = fade("sunk", "#000", (0, 0.8), (0.22, 0)) + inset(BUTTON, 0.6, "url(#sunk)", 5)
    lip = gradient("lip", "#43384a", "#8a7350") + border(BUTTON, 0.6, "url(#lip)", 1.1, 5)
    return Sprite("common/field", BUTTON, well + shadow + lip)


def sprites() -> Iterator[Sprite]:
    yield from (panel(), parchment(), frame(), tray(), field())
    yield button("button", ("#413659", "#211b31"), "url(#gilt)", 1.1, gloss=0.3)
    yield button("button-primary", ("#b02636", "#63121f"), "url(#gilt)", 2.6, gloss=0.4)
    yield button("button-chosen", ("#ffe7a6", "#e0a648"), "#fff2c8", 1.3, gloss=0.9)
    yield button("button-barred", ("#35343c", "#35343c"), "#504e58", 1.1, gloss=0)
