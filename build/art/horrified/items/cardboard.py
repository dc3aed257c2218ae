"""Item tokens. Each colour has a shape of its own, for players who cannot tell the colours apart."""

from collections.abc import Iterator

from art.effects import noise
from art.horrified.items import blue, red, yellow
from art.kit.modelling import (
    GLASS,
    PINE,
    STEEL,
    Material,
    around,
    box,
    disc,
    glint,
    halo,
    raised,
    solid,
    washed,
)
from art.palette import INK
from art.sprite import Sprite
from art.svg import clipped, inked, line, placed, shape

HEXAGON = (
    "M-10.5-20.5H10.5Q12-20.5 12.7-19.2L22.4-1.3Q23 0 22.4 1.3L12.7 19.2Q12 20.5 10.5 20.5H-10.5"
    "Q-12 20.5-12.7 19.2L-22.4 1.3Q-23 0-22.4-1.3L-12.7-19.2Q-12-20.5-10.5-20.5z"
)
WEAR = noise("wear", ".45", (0.12, 0.05, 0.04), 0.4, -0.13)
SHIELD = "M0-21Q9-16 20-17C21 3 15 14 0 21.5C-15 14-21 3-20-17Q-9-16 0-21z"
COLOURS = {
    "red": (HEXAGON, Material("#f0685a", "#c22632", "#7d1426"), red.PICTURES),
    "yellow": (disc(0, 0, 21.2), Material("#ffe98f", "#f2bb30", "#bd7c16"), yellow.PICTURES),
    "blue": (box(-20.5, -20.3, 41, 40.6, 7), Material("#6db4ee", "#2470bc", "#17417f"), blue.PICTURES),
}


def cardboard(outline: str, colour: Material, picture: str = "") -> str:
    plies = ((3.2, "#5e4a30"), (2.1, "#b79d6e"), (1, "#8a7148"))
    edge = placed(inked(outline, INK, 1.6), 0.4, 3.2) + "".join(
        placed(shape(outline, ply), depth / 8, depth) for depth, ply in plies
    )
    rays = around(shape("M0 0L-3-30H3z", colour.light, opacity=0.16), 16)
    field = washed(outline, colour.body, colour.body, colour.dark) + halo(-2, -3, 24, colour.light) + rays
    border = line(outline, colour.dark, 2.2, opacity=0.55) + placed(
        line(outline, colour.light, 0.7), scale=0.89
    )
    bevel = placed(line(outline, "#ffffff", 0.8, opacity=0.45), 0.5, 0.9)
    wear = WEAR + shape(outline, INK, filter="url(#wear)")
    printed = placed(raised(picture, 0.9), -0.4, -0.2, 0.96) if picture else ""
    face = clipped(outline, field + wear + border + bevel + printed) + line(outline, INK, 1.1)
    return placed(edge + face, 23.8, 22.2)


def vial() -> str:
    serum = washed("M-6-4q3-2 6 0t6 0V15H-6z", "#f0fbff", "#4fc8ff", "#2a6fe0") + glint(0, 4, 3.2)
    tube = solid("M-4.6-10H4.6V9A4.6 4.6 0 0 1-4.6 9z", GLASS, serum, 0.7, 1.2)
    stopper = solid(box(-3.4, -15.5, 6.8, 5, 1), PINE) + solid(box(-6, -11.5, 12, 3, 1.4), STEEL, depth=0.7)
    return halo(0, 2, 19, "#2fb0ff", 1) + placed(tube + stopper, turn=14) + glint(-11, -7) + glint(11, 1, 2.4)


def item(name: str, body: str) -> Sprite:
    return Sprite(f"horrified/items/{name}", (48, 48), body, zoom=5)


def sprites() -> Iterator[Sprite]:
    for name, (outline, colour, pictures) in COLOURS.items():
        yield item(f"blank-{name}", cardboard(outline, colour))
        for picture in pictures:
            yield item(picture.__name__.replace("_", "-"), cardboard(outline, colour, picture()))
    yield item("cure", cardboard(SHIELD, Material("#ffffff", "#e6edf2", "#9aa8bd"), vial()))
