"""Things that turn up in the illustrations of any game, each drawn about its own origin."""

from art.kit.modelling import (
    GOLD,
    IRON,
    IVORY,
    PINE,
    WALNUT,
    Material,
    box,
    flame,
    halo,
    oval,
    rod,
    solid,
    washed,
)
from art.palette import INK
from art.svg import circle, inked, line, placed, shape

SKIN = Material("#ffe0bd", "#e8a878", "#a8604a")


def fist(sleeve: Material) -> str:
    """Closed round an upright grip at the origin, with the arm coming from the lower left."""
    arm = solid("M-9-2L-50 22L-40 40L-3 10z", sleeve, line("M-20 8l4 9M-27 12l6 12", sleeve.dark), 2)
    cuff = solid("M-11-2L-7-4L0 8L-4 11z", IVORY, depth=0.8, ink=0.8)
    palm = solid("M-8-3Q-6-8 0-7L4 6Q0 9-3 7z", SKIN, ink=0.8)
    fingers = "".join(
        solid(box(-2, y, 8, 3.3, 1.6), SKIN, depth=0.6, ink=0.7) for y in (3.4, 0.4, -2.6, -5.6)
    )
    thumb = solid("M-6-4Q-4-10 3-7.5Q4-5 1-4.5L-2-4", SKIN, depth=0.6, ink=0.7)
    return arm + cuff + palm + fingers + thumb


def candle() -> str:
    wax = solid("M-3.5 0V-17q2 2 7-1V0z", IVORY, line("M-1.5-16v6M1.5-16v3", "#ffffff", 1.3), ink=0.7)
    return (
        halo(0, -23, 34, "#ffb040")
        + solid(oval(0, 0, 9, 2.4), GOLD, ink=0.7)
        + wax
        + placed(flame(0), 0, -17.5, 0.42)
    )


def packing_case(width: float, height: float) -> str:
    """Stands on the origin."""
    left, outline = -width / 2, box(-width / 2, -height, width, height)
    planks = "".join(line(f"M{x} 0v{-height}", PINE.dark, 0.6) for x in range(round(left), round(-left), 7))
    battens = "".join(
        solid(box(left - 1, y, width + 2, 4.5), PINE, depth=0.8, ink=0.7) for y in (-height, -4.5)
    )
    nails = "".join(circle(x, y, 0.6, INK) for x in (left + 2, -left - 2) for y in (2.2 - height, -2.2))
    return solid(outline, PINE._replace(body="#b9834a"), planks, 2) + battens + nails


def footprint(colour: str) -> str:
    """Points to the right."""
    return shape("M-1-1.8Q7-3.4 7 0T-1 1.8zM-2.4-1.7h-2q-2.4 1.7 0 3.4h2z", colour)


def sack() -> str:
    burlap = Material("#e0c08a", "#a8804a", "#5e4026")
    patch = inked(box(2, 18, 8, 7), WALNUT.body, 0.6, stroke_dasharray="1 1")
    folds = line("M-3 2Q-12 10-13 20M2 2Q9 8 12 14M0 3V11", burlap.dark, 0.9)
    cloth = solid("M-4 0C-26 10-24 36 0 36S26 10 4 0L9-8Q0-5-8-9z", burlap, folds + patch, 2.6)
    return cloth + rod("M-5 0H5", IRON, 1.4, 0.6)


def foam() -> str:
    """Thrown up round something 60 wide that breaks the water."""
    splash = (
        "M-36-5q6 1 8 4l1-6q3 6 8 7q8-2 12 2q8-3 14 0q6-4 13-2q5-1 7-8l2 6q3-4 8-3q-5 3-6 8"
        "Q0 12-30 3q-2-5-6-8z"
    )
    drops = "".join(circle(x, y, 0.8, "#f0fbff") for x, y in ((-34, -10), (-28, -12), (30, -13), (36, -9)))
    return washed(splash, "#ffffff", "#d8f0f8", "#8fc8e060") + drops
