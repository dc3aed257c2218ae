"""The Invisible Man: a hat, blue spectacles and an unwinding bandage, with nobody inside."""

from art.horrified.figures import skylines
from art.kit.figures.body import arm, belt, coat, hand, shoe
from art.kit.figures.brush import (
    LINEN,
    SOOT,
    STEEL,
    cord,
    darker,
    folds,
    form,
    mass,
    oval,
    studs,
    trinket,
)
from art.kit.figures.character import Character
from art.kit.figures.face import spectacles, worn
from art.palette import INK
from art.svg import flipped, inked, line, mirrored, placed

OVERCOAT, MUFFLER, GLOVE = "#4c6478", "#b0343c", "#d8c8a0"


def _head() -> str:
    far_turns = mass("M-25 8L26 20L25 27L-25 15zM-26 -16L27 -12V-6L-26 -9z", "#8c8c9c", depth=1)
    weave = folds("M-20 14Q4 18 24 10M-14 31Q6 34 22 27M-20 -14Q0 -10 24 -17", 1)
    near_turns = mass(
        "M-26 -20Q0 -16 27 -24V-12Q0 -5 -26 -9zM-25 8Q2 17 28 4L27 13Q2 25 -24 16z"
        "M-19 26Q4 32 26 20L23 29Q4 40 -15 33z",
        LINEN,
        weave,
        depth=2,
    )
    loose_end = mass("M-19 26Q-34 30 -42 18T-66 12L-62 16L-66 21Q-52 14 -46 26T-15 33z", LINEN, depth=2)
    crown = mass(
        "M-24 -26L-19 -52Q-6 -55 2 -50Q12 -56 22 -51L27 -26z",
        "#38384c",
        line("M-28 -32Q2 -28 30 -34", MUFFLER, 7),
    )
    brim = mass(
        "M-50 -18Q-34 -32 -22 -28Q2 -23 27 -30Q42 -34 51 -27Q36 -14 2 -15Q-28 -14 -50 -18z",
        "#38384c",
        depth=2,
    )
    return (
        far_turns
        + loose_end
        + near_turns
        + placed(spectacles(STEEL, "#1850c8", 1), -1, -1, 1.15)
        + crown
        + brim
    )


def invisible_man() -> Character:
    hollow = trinket(oval(0, -92, 11, 3.6), darker(OVERCOAT, 0.8))
    muffler = form("M-12 -92Q0 -86 12 -92L13 -86Q0 -79 -13 -86z", MUFFLER, depth=1.5)
    muffler_end = form(
        "M-4 -85Q-12 -74 -8 -62L-5 -65L-3 -61L0 -64Q-3 -74 3 -84z",
        MUFFLER,
        line("M-12 -69H2", LINEN, 1.4),
        depth=1.5,
    )
    collar = trinket("M11 -86L12 -97L22 -101L20 -88z", darker(OVERCOAT, 0.2))
    empty_shoe = shoe(SOOT, 2) + inked(oval(0, -3, 4.4, 1.5), INK, 0.5)
    cane = cord("M-36 -46L-41 0", SOOT, 1.8) + studs((-35.5, -53), colour=STEEL, radius=2.6)
    drawing = (
        arm((16, -86), (33, -87), (34, -105), OVERCOAT, "", darker(OVERCOAT), 5.6)
        + coat(OVERCOAT, -24, 28, 13)
        + belt(darker(OVERCOAT), STEEL)
        + studs((7, -76), (7, -69), colour=STEEL, radius=1.3)
        + arm((-16, -86), (-28, -75), (-32, -63), OVERCOAT, "", darker(OVERCOAT), 5.6)
        + cane
        + placed(hand(GLOVE), -34, -54, 1.15, 105)
        + placed(flipped(empty_shoe), -12, -7)
        + placed(empty_shoe, 15, -10, turn=-18)
        + mirrored(collar)
        + hollow
        + muffler_end
        + muffler
        + worn(_head(), y=-114, tilt=-6)
        + placed(hand(GLOVE), 30, -116, 1.2, -122)
    )
    return Character(drawing, ("#182840", "#88b4c8"), skylines.ROOFTOPS, (0, -114))
