"""The Mummy: a king in his striped headcloth, with one eye still alight."""

import random

from art.horrified.figures import skylines
from art.kit.figures.body import arm, claw, hand, leg, shoe
from art.kit.figures.brush import (
    GOLD,
    SHADOW,
    cord,
    folds,
    form,
    haze,
    mass,
    oval,
    studs,
    trinket,
)
from art.kit.figures.character import Character
from art.kit.figures.face import GAUNT, worn
from art.palette import INK
from art.svg import circle, flipped, inked, line, shape

WRAPPING, HUSK, LAPIS, EMBER = "#f0e2b8", "#4c3630", "#22468c", "#ffb830"


def _bandages(top: float, turns: int, width: float) -> str:
    scatter, bands = random.Random(turns), ""
    for turn in range(turns):
        y, slope = top + turn * width, scatter.uniform(1, 2.4) * width * (-1) ** turn
        edge = f"M-56 {y - slope:.1f}Q0 {y + width:.1f} 56 {y + slope:.1f}"
        tone = scatter.choice((WRAPPING, "#fcf2d4", "#dcc898"))
        bands += shape(f"{edge}v{width * 6}H-56z", tone, stroke="#5a4430", stroke_width=width * 0.12)
    return bands


def _head() -> str:
    stripes = line("".join(f"M-60 {y + 6}Q0 {y - 14} 60 {y + 6}" for y in range(-46, 70, 12)), LAPIS, 5.5)
    headcloth = mass(
        "M0 -50Q26 -50 36 -34L53 22L34 38L32 70L26 64L21 72L15 66V30H-15V72"
        "L-22 65L-31 70L-34 38L-46 29L-44 22"
        "L-52 18L-36 -34Q-26 -50 0 -50z",
        GOLD,
        stripes,
        haze(0, 16, 42, 48, SHADOW, 0.9),
    )
    gaps = shape("M-27 -10L28 -3V8L4 5L-26 11zM-16 20L24 17L18 36L-8 38z", HUSK, stroke=INK)
    sockets = shape("M-19 -6L-1 0Q-4 9 -12 7Q-19 5 -19 -6zM9 0L25 -4Q24 7 17 7Q11 7 9 0zM5 8L10 17H1z", INK)
    jaws = shape("M-10 23L20 21L15 34L-5 35z", INK) + inked(
        "M-8 22v5h4v-5h1v6h4v-6h1v6.5h4v-7h1v6h4v-6h1v5h4v-5zM-3 36v-4h4v4h1v-4.5h4v4.5h5v-5h3v5z",
        "#e0d098",
        0.4,
    )
    skull = mass(
        GAUNT, WRAPPING, _bandages(-34, 13, 6.5), gaps, sockets, jaws, haze(-20, 22, 14, 18, HUSK, 0.7)
    )
    loose_turn = mass("M2 -16L10 -18L29 3L27 10z", "#fcf2d4", depth=1.5)
    eye = haze(-9, 2, 17, 14, EMBER, 1) + circle(-9, 2, 3.4, "#ffe070") + circle(-9, 2, 1.8, "#ffffff")
    brow_band = mass("M-28 -13L-27 -25Q0 -35 29 -25L29 -13Q0 -23 -28 -13z", GOLD, depth=2)
    cobra = mass("M0 -19Q-1 -28 -6 -34Q-8 -48 3 -49Q13 -48 11 -34Q6 -28 5 -19z", "#2aa898", depth=2)
    jewel = studs((2.5, -42), colour="#d83a30", radius=3)
    return headcloth + skull + loose_turn + eye + circle(14, 3, 1.3, EMBER) + brow_band + cobra + jewel


def mummy() -> Character:
    wraps = _bandages(-112, 30, 3.8)
    foot = shoe("#dcc898")
    loose_ends = trinket(
        "M-31 -68Q-42 -58 -37 -46T-44 -26L-40 -27L-39 -23Q-29 -34 -33 -46T-25 -64z"
        "M16 -28Q28 -28 30 -18T44 -10L41 -7L43 -4Q28 -4 26 -15T15 -23z",
        WRAPPING,
    )
    staff = cord("M33 0L35 -104M28 -105H42M35 -106C24 -126 46 -126 35 -106", GOLD, 2.6)
    staff += studs((35, -105), colour="#2aa898", radius=2.4)
    trunk = form("M-8 -96L-20 -90Q-16 -70 -11 -60L-14 -44H14L11 -60Q16 -70 20 -90L8 -96z", WRAPPING, wraps)
    kilt = form(
        "M-13 -59H13L21 -36L15 -39L12 -32L6 -37H-6L-11 -31L-14 -38L-21 -34z",
        "#7c6a58",
        folds("M-8 -56Q-12 -46 -14 -38M8 -56Q12 -46 15 -38"),
    )
    apron = trinket("M-4 -58H4L7 -30L0 -25L-7 -30z", GOLD, line("M-8 -49H8M-8 -42H8M-8 -35H8", LAPIS, 3))
    girdle = trinket("M-14 -62Q0 -59 14 -62V-57Q0 -54 -14 -57z", GOLD) + studs(
        (0, -58), colour="#2aa898", radius=3
    )
    beads = line(oval(0, -94, 18, 17), "#2aa898", 3) + line(oval(0, -94, 13, 12), "#b8382e", 2.4)
    collar = form("M-22 -92Q0 -100 22 -92C20 -66 -20 -66 -22 -92z", GOLD, beads, depth=1.5)
    drawing = (
        loose_ends
        + leg((-6, -52), (-10, -28), (-20, -7), WRAPPING, flipped(foot), 6, wraps)
        + leg((6, -52), (15, -31), (13, -7), WRAPPING, foot, 6, wraps)
        + staff
        + arm((17, -86), (26, -68), (32, -76), WRAPPING, hand("#b09070"), GOLD, 5, wraps)
        + trunk
        + kilt
        + apron
        + girdle
        + collar
        + arm((-19, -86), (-29, -65), (-12, -68), WRAPPING, claw("#b09070", HUSK), GOLD, 5, wraps)
        + worn(_head(), tilt=6)
    )
    return Character(drawing, ("#160e2c", "#8c4458"), skylines.PYRAMIDS, pale=True)
