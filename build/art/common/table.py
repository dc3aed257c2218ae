"""The table top."""

import random
from collections.abc import Iterator

from art.common.ornament import box_outline, inset, textured, vignette
from art.effects import glow, noise
from art.palette import WOOD
from art.sprite import Sprite
from art.svg import clipped, ellipse, placed, rect

SCREEN = (1280, 720)
PLANK = 120
TONES = ("#4d2f1c", "#45291a", "#52321e", "#482b1a", "#4f301d", "#432819")


def knot(chance: random.Random) -> str:
    rings = (
        ellipse(
            chance.uniform(-2, 2), 0, 7 * step**1.35, 2.4 * step, "none", stroke="#1c0f08", opacity=0.4 / step
        )
        for step in range(1, 6)
    )
    return ellipse(0, 0, 7, 3, "#1c0f08", opacity=0.5) + "".join(rings)


def plank(index: int, tone: str) -> str:
    chance = random.Random(index)
    # Each plank is cut from another stretch of the noise, so that the grain breaks at the seams.
    stretch = (SCREEN[0], PLANK)
    shift = 1500 * index
    grain = rect(shift, 0, *stretch, "#000", filter="url(#grain)", opacity=0.55)
    pores = rect(shift, 0, *stretch, "#000", filter="url(#pores)", opacity=0.3)
    figure = placed(grain + pores, -shift) + placed(
        knot(chance), chance.uniform(60, 1220), chance.uniform(30, 90)
    )
    seam = rect(0, 0, SCREEN[0], 1.6, "#120905", opacity=0.85) + rect(
        0, 1.6, SCREEN[0], 1, "#a8744a", opacity=0.22
    )
    return placed(
        inset(stretch, 0, tone, 0) + clipped(box_outline(0, 0, *stretch), figure) + seam, 0, index * PLANK
    )


def wood() -> Sprite:
    pores = noise("pores", ".03 .9", (0.62, 0.42, 0.24), 1.6, -0.75)
    planks = "".join(plank(index, tone) for index, tone in enumerate(TONES))
    pool = glow("pool", "#ffae55", 0.3) + ellipse(640, 400, 860, 540, "url(#pool)")
    body = inset(SCREEN, 0, WOOD, 0) + pores + planks + textured(SCREEN, "mottle", 0.25) + pool
    return Sprite("common/wood", SCREEN, body + vignette(SCREEN, "#0a0508", 0.72), zoom=2)


def sprites() -> Iterator[Sprite]:
    yield wood()
