"""Things that only the illustrations need, each drawn about its own origin."""

from art.kit.modelling import (
    EBONY,
    GOLD,
    IVORY,
    PINE,
    RUBY,
    STEEL,
    WALNUT,
    Material,
    around,
    box,
    disc,
    halo,
    rod,
    solid,
    washed,
)
from art.palette import INK, LAMP
from art.svg import circle, ellipse, flipped, inked, line, placed, rect, shape


def clock() -> str:
    """Five to midnight."""
    face = (
        washed(disc(0, 0, 29), "#fff6d4", "#f0c070")
        + line(disc(0, 0, 29))
        + line(disc(0, 0, 19), WALNUT.body, 0.5)
    )
    marks = around(line("M0-21V-25.5", INK, 1.6), 12) + around(line("M0-27V-28.5", INK, 0.4), 60)
    hand = shape("M-1.3 5V-14L-3.4-17L0-25L3.4-17L1.3-14V5z", INK)
    hands = (
        placed(hand, scale=0.72, turn=-2) + placed(hand, turn=-34) + solid(disc(0, 0, 2.4), GOLD, depth=0.6)
    )
    return solid(disc(0, 0, 33), GOLD, around(circle(0, -31, 0.7, GOLD.dark), 24)) + face + marks + hands


def book(width: float, cover: Material) -> str:
    return solid(
        box(-width / 2, -6, width, 6, 1.5),
        cover,
        line(f"M{4 - width / 2}-6v6M{width / 2 - 4}-6v6", GOLD.body),
        ink=0.7,
    )


def shelf(y: float) -> str:
    return rect(0, y + 3, 136, 4, INK, opacity=0.3) + solid(box(-4, y, 144, 3.4), WALNUT, depth=0.7, ink=0.7)


def taxi() -> str:
    driver = circle(7, -29, 3.4, INK) + shape("M3-31q4-5 8 0h3v1H3zM1-21q6-8 12 0z", INK)
    fare = circle(-17, -28, 3.4, INK) + shape("M-23-30h12v-1h-3v-4h-6v4h-3zM-23-21q6-8 12 0z", INK)
    panes = inked(box(-27, -36, 19, 14, 2) + box(-4, -36, 18, 14, 2), "#ffe7a3", 0.8)
    cabin = solid("M-33-18V-35Q-33-41-26-41H19L17-38L19-18z", EBONY) + panes + driver + fare
    chequers = "".join(rect(-34 + step * 2.5, -19 + step % 2 * 2.5, 2.5, 2.5, INK) for step in range(21))
    panels = line("M-6-21V-6M19-21V-6M27-18v7M30-18v7M33-18v7M36-18v7", GOLD.dark, 0.8)
    body = solid(
        "M-36-6Q-39-16-33-21H19L41-22Q44-22 44-18V-6z", GOLD._replace(body="#f7c22e"), chequers + panels
    )
    wings = rod("M-38-5C-36-20-14-20-11-4H18C22-20 42-19 46-8", EBONY, 2.4)
    wheel = (
        solid(disc(0, 0, 9), EBONY)
        + inked(disc(0, 0, 6), IVORY.body, 0.6)
        + around(line("M0 0V-6", WALNUT.body, 0.7), 12)
        + inked(disc(0, 0, 1.8), RUBY.body, 0.6)
    )
    sign = halo(-6, -44, 12, LAMP) + inked(box(-12, -46, 12, 5, 1.5), "#fff0b8", 0.8)
    headlamp = solid("M41-24l6-2.5v8L41-21z", STEEL, depth=0.6, ink=0.7) + halo(48, -22, 14, "#fffbe6", 1)
    return sign + cabin + body + placed(wheel, -24, -3) + placed(wheel, 32, -3) + wings + headlamp


def parcel() -> str:
    string = line("M0-9V9M-12 0H12", RUBY.dark, 1.2)
    paper = solid(box(-12, -9, 24, 18, 1.5), PINE, string + rect(3, 2.5, 7, 4.5, IVORY.body), 1.6)
    return (
        line("M0-9V-17M0-9c-9-7-9 2 0 0c9-7 9 2 0 0", RUBY.dark, 1.1)
        + paper
        + solid(disc(0, 0, 2.8), RUBY, depth=0.6, ink=0.6)
    )


def daisy() -> str:
    petals = around(ellipse(0, -3, 1.2, 2.4, "#ffffff", stroke="#5a7088", stroke_width=0.25), 9)
    return petals + circle(0, 0, 1.5, "#f2b430")


def curtain(velvet: Material) -> str:
    """Hangs down the window's left side, tied back."""
    folds = line(
        "M6 0Q8 34 2 58M14 0Q15 34 5 58M23 0Q21 36 8 58M3 62Q5 78 4 92M7 62Q12 78 11 92", velvet.dark, 2
    )
    cloth = solid(
        "M-4-4H32Q30 40 11 60Q19 74 18 94H-4z",
        velvet,
        folds + placed(line("M10 0Q11 30 5 52M19 0Q18 30 9 52", velvet.light, 0.8), opacity=0.5),
        2,
    )
    return cloth + rod("M-2 61Q6 63 12 59v9", GOLD, 1.4, 0.6)


def curtains(velvet: Material) -> str:
    return curtain(velvet) + placed(flipped(curtain(velvet)), 136)
