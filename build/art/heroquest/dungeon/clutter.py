"""Small things that lie on the furniture, each about its own origin."""

from art.heroquest.dungeon.stonework import CHALK
from art.kit.modelling import (
    GLASS,
    GOLD,
    IRON,
    IVORY,
    STEEL,
    WALNUT,
    Material,
    around,
    box,
    disc,
    halo,
    rod,
    solid,
)
from art.palette import INK
from art.svg import circle, line, mirrored, placed, shape

OAK = Material("#e4ac68", "#b0743c", "#683c20")
GRANITE = Material("#e4e0e4", "#aca8b4", "#646074")
VELVET = Material("#e8586c", "#b02040", "#601028")


def boards(x: float, y: float, width: float, height: float, count: int, wood: Material = OAK) -> str:
    """Side by side, with the grain across the picture."""
    each = height / count
    tops = [round(y + each * index, 1) for index in range(count)]
    joints = line("".join(f"M{x} {top}h{width}" for top in tops[1:]), wood.dark, 1.2)
    grain = "".join(
        f"M{x + (index * 37 % 11) * width / 24:.1f} {top + each * share:.1f}"
        f"q{width / 8:.1f} 1.6 {width / 4:.1f} 0t{width / 4:.1f} 0"
        for index, top in enumerate(tops)
        for share in (0.35, 0.7)
    )
    return solid(
        box(x, y, width, height, 2.5), wood, joints + line(grain, wood.dark, 0.5, opacity=0.5), 2, 1.5
    )


def studs(*spots: tuple[float, float], colour: str = IRON.light) -> str:
    return "".join(circle(x, y, 1.3, colour, stroke=INK, stroke_width=0.5) for x, y in spots)


def candle(x: float, y: float, light: str = "#ffb040") -> str:
    wax = solid(disc(0, 0, 6.5), GOLD, ink=0.8) + solid(disc(0, 0, 3.8), IVORY, depth=0.6, ink=0.5)
    return placed(
        wax + halo(0, 0, 24, light, 0.7) + circle(0, 0, 2.2, light) + circle(0, 0, 1.2, CHALK), x, y
    )


def flask(x: float, y: float, radius: float, brew: str) -> str:
    liquid = circle(0, 0, radius * 0.8, brew) + line(
        f"M{-radius * 0.6} 0q0 {-radius * 0.6} {radius * 0.6} {-radius * 0.6}", CHALK, 1.3
    )
    neck = solid(disc(0, 0, radius * 0.3), OAK, depth=0.5, ink=0.7)
    return placed(
        halo(0, 0, radius * 2.2, brew, 0.6) + solid(disc(0, 0, radius), GLASS) + liquid + neck, x, y
    )


def open_book(cover: Material) -> str:
    writing = line("".join(f"M4 {y}q6-2 13 0" for y in range(-9, 12, 4)), "#584030", 0.9)
    page = solid("M0-13Q9-17 20-14V14Q9 11 0 15z", IVORY, writing, 0.9, 0.7)
    return solid(box(-23, -15, 46, 32, 2), cover) + mirrored(page) + line("M0 0v20", VELVET.body, 2)


def scroll() -> str:
    sheet = solid(
        box(-10, -13, 20, 26), IVORY, line("M-6-7h12M-6-3h9M-6 1h12M-6 5h7", "#584030", 0.9), ink=0.7
    )
    return sheet + rod("M-11-13h22M-11 13h22", IVORY, 3.4, 0.7)


def plate(food: str = "") -> str:
    return (
        solid(disc(0, 0, 12), STEEL) + circle(0, 0, 8.5, "none", stroke=STEEL.dark, stroke_width=0.8) + food
    )


def tankard() -> str:
    froth = circle(0, 0, 4.2, "#e8a830") + circle(-1, -1, 2.6, CHALK)
    return rod("M5 0h5", IRON, 2.4) + solid(disc(0, 0, 6.2), IRON) + froth


def sword() -> str:
    """Points upwards, 52 long."""
    blade = solid("M-3 12V-22L0-28L3-22V12z", STEEL, line("M0 10V-22", STEEL.dark, 0.7), 0.7, 0.9)
    return (
        blade
        + rod("M0 13v8", WALNUT, 2.6)
        + rod("M-7 12H7", GOLD, 2.4)
        + solid(disc(0, 23, 2.4), GOLD, ink=0.8)
    )


def axe() -> str:
    bit = solid("M1-19Q7-19 10-25Q17-15 10-4Q7-11 1-11z", STEEL, depth=0.9, ink=0.9)
    return rod("M0-24V25", OAK, 3) + mirrored(bit)


def spear() -> str:
    return rod("M0-12V26", OAK, 2.4) + solid("M0-28Q7-16 1.5-10h-3Q-7-16 0-28z", STEEL, depth=0.8, ink=0.9)


def mace() -> str:
    spikes = around(solid("M-2-5L0-10L2-5z", STEEL, depth=0.4, ink=0.7), 8)
    return rod("M0-12V24", WALNUT, 3) + placed(spikes + solid(disc(0, 0, 6), IRON), 0, -16)


def buckler(field: Material = VELVET) -> str:
    """40 across."""
    quarters = around(shape("M0 0V-20H20z", IVORY.body), 4)
    rim = circle(0, 0, 18.5, "none", stroke=IRON.body, stroke_width=3.4)
    return (
        solid(disc(0, 0, 20), field, quarters + rim, 1.6, 1.3)
        + around(studs((0, 18)), 10)
        + solid(disc(0, 0, 6), GOLD)
    )
