"""The protagonists' personal items."""

import math
from collections.abc import Iterator
from random import Random

from art.heart_of_darkness.cards import arms
from art.heart_of_darkness.cards.emblems import wind_rose
from art.heart_of_darkness.cards.island import (
    actor,
    barbed_wire,
    chart,
    crags,
    dead_wood,
    flattened,
    planks,
    ripples,
    shadow,
    sky,
    weathered,
)
from art.heart_of_darkness.cards.materials import (
    BONE,
    DRIFTWOOD,
    EMBER,
    GUNMETAL,
    LEATHER,
    OLD_BRASS,
    OXBLOOD,
    PITCH,
    SERGE,
    VERDIGRIS,
    eye,
    rope,
)
from art.heart_of_darkness.cards.things import bottle, rune_ring
from art.kit.modelling import (
    LAPIS,
    STEEL,
    WALNUT,
    Material,
    around,
    box,
    disc,
    glint,
    halo,
    raised,
    rod,
    solid,
    washed,
)
from art.kit.scenery.lights import lightning
from art.kit.scenery.materials import arch
from art.kit.scenery.sky import moon
from art.kit.stage import backdrop, beam, masonry, motes, rays, tinted
from art.palette import INK, MOON
from art.sprite import Sprite
from art.svg import circle, clipped, inked, line, placed, rect, shape

CANVAS = Material("#c8b888", "#8c7c50", "#484028")
FELT = Material("#f0d8c8", "#b88878", "#3c2c3c")


def arcanum(picture: str, *sky: str) -> str:
    face = box(-17, -27, 34, 48, 1)
    card = solid(box(-20, -30, 40, 60, 3), BONE, depth=0.7)
    return raised(
        card
        + clipped(face, washed(face, *sky) + picture)
        + line(face, INK, 0.7)
        + line("M-9 25.4H9", BONE.dark, 1.4),
        2,
    )


def tarot(random: Random) -> list[str]:
    omen = placed(
        around(shape("M-1.6-13L0-24L1.6-13z", OLD_BRASS.light), 14) + placed(eye(), scale=0.72), 0, -3
    )
    tower = inked("M-8 22L-6-8H-8V-15H-4V-12H-2V-15H2V-12H4V-15H8V-8H6L8 22z", PITCH, 0.5) + rect(
        -1.5, -4, 3, 6, EMBER
    )
    stars_on_cloth = "".join(
        glint(random.uniform(0, 136), random.uniform(0, 90), 2.2, OLD_BRASS.body) for _ in range(30)
    )
    return [
        backdrop("#2c1030", "#5c1c44") + stars_on_cloth + halo(68, 44, 62, "#f090b0", 0.7),
        placed(rune_ring(58, OLD_BRASS.body), 68, 46),
        placed(arcanum(omen, "#1c2858", "#50347f"), 46, 47, 1.12, -13),
        placed(
            arcanum(tower + lightning("M16-27L7-21L11-19L1-14", "#ffe070"), "#7c2424", EMBER),
            90,
            48,
            1.12,
            11,
        ),
    ]


def compass(random: Random) -> list[str]:
    case = rod(disc(0, -54, 7), OLD_BRASS, 3) + solid(
        disc(0, 0, 49), OLD_BRASS, line(disc(0, 0, 45), OLD_BRASS.dark, 1), 2.4
    )
    glass = line(disc(0, 0, 41), INK, 1.2) + shape(
        "M-36-8A37 37 0 0 1 8-36Q-22-28-36-8z", "#ffffff", opacity=0.6
    )
    route = line("M8 80Q24 84 34 70M96 50Q108 62 118 48", OXBLOOD.body, 1.4, stroke_dasharray="3 3")
    return [
        chart(random) + route + line("M116 36l9 9m0-9l-9 9M8 54l8 8m0-8l-8 8", OXBLOOD.body, 2.4),
        placed(raised(case + placed(wind_rose(), turn=84) + glass, 4), 66, 47, 0.76, -44),
    ]


def bayonet(random: Random) -> list[str]:
    muzzle = (
        rod("M-80 8H-1", GUNMETAL, 4)
        + solid("M-80 5H-30V14L-80 18z", WALNUT)
        + rod("M-32 3V15", GUNMETAL, 2.6)
    )
    helmet = solid(
        "M-13-2Q-12-16 0-16T13-2L22 2Q0 7-22 2z", CANVAS, line("M-13-2Q0 1 13-2", CANVAS.dark), 1.6
    )
    return [
        backdrop("#38302c", "#b8844c", "#e8c888") + halo(84, 34, 44, "#fff0c0"),
        dead_wood(random, 80, 36, "#7c5c3c") + barbed_wire(68) + crags(random, 88, 12, "#241c18"),
        placed(helmet, 104, 78, turn=10),
        placed(raised(muzzle + arms.bayonet(), 1.6), 48, 45, 1.15, -24) + glint(100, 20, 6),
    ]


def toolkit(random: Random) -> list[str]:
    teeth = "".join(f"l-3 {-2 if step % 2 else 2.6}" for step in range(14))
    saw = solid(f"M-20-8L22-4V4{teeth}z", STEEL, depth=0.8)
    clasps = "".join(solid(box(x, 58, 7, 10, 1), OLD_BRASS, depth=0.6, ink=0.7) for x in (40, 89))
    scuffs = line("M26 62H110", INK, 0.8) + line(
        "M32 76l8-2M92 78l10-3M62 72h12", BONE.body, 0.6, opacity=0.6
    )
    cog = (
        around(solid(box(-3, -17, 6, 6), OLD_BRASS, ink=0.7), 10)
        + solid(disc(0, 0, 13), OLD_BRASS)
        + circle(0, 0, 5, INK)
    )
    drawing = line(
        "".join(f"M{step} 0V90M0 {step}H136" for step in range(0, 136, 9)), "#b8d8f0", 0.25, opacity=0.5
    )
    return [
        backdrop("#14305c", "#2c5c8c")
        + drawing
        + ripples(16, 24, 22, "#b8d8f0")
        + halo(68, 36, 50, "#d8ecff", 0.7),
        planks(random, 76, DRIFTWOOD) + shadow(68, 85, 58),
        placed(saw, 94, 38, 1.2, -54)
        + placed(arms.hammer(), 46, 36, 1.15, -112)
        + placed(arms.spanner(), 70, 34, 1.15, -84),
        solid(box(26, 52, 84, 32, 3), OXBLOOD, scuffs, 2) + clasps + placed(cog, 116, 77, 0.66),
    ]


def bag(random: Random) -> list[str]:
    hide = Material("#8c7468", "#40302c", "#1c1416")
    badge = inked(disc(64, 60, 12), BONE.light, 0.8) + shape("M61 51h6v6h6v6h-6v6h-6v-6h-6v-6h6z", "#2c8c60")
    straps = rod("M41 34Q36 56 39 82M87 34Q92 56 89 82", LEATHER, 4)
    body = solid(
        "M32 32H96Q108 52 104 78Q103 83 96 83H32Q25 83 24 78Q20 52 32 32z", hide, straps + badge, 2.4
    )
    mouth = (
        rod("M50 30C48 8 80 8 78 30", LEATHER, 4)
        + rod("M31 32H97", OLD_BRASS, 3)
        + solid(box(59, 29, 10, 11, 2), OLD_BRASS)
    )
    return [
        backdrop("#34504c", "#88a890")
        + beam("M10 0H60L130 90H30z", "#fffbe6", "80")
        + motes(random, 12, "#fffbe6"),
        planks(random, 72, DRIFTWOOD) + shadow(66, 84, 54) + body + mouth,
        placed(bottle(LAPIS, rect(-10, -32, 20, 20, BONE.body)), 117, 84, 0.52),
        placed(bottle(VERDIGRIS), 13, 83, 0.36),
    ]


def rosary(random: Random) -> list[str]:
    loop = [
        (68 + 36 * math.sin(step * 0.2), 36 - 40 * (1 - math.cos(step * 0.2)) ** 0.7) for step in range(-8, 9)
    ]
    beads = "".join(solid(disc(x, y, 3.2), OXBLOOD, depth=0.8, ink=0.6) for x, y in loop)
    cross = solid(
        "M-4 0H4L3 12L16 11V20L3 19L5 44H-5L-3 19L-16 20V11L-3 12z",
        STEEL,
        line("M0 4V40M-12 15.5H12", STEEL.dark, 0.8),
    )
    lancet = arch(68, 92, 64, 80, 0.2)
    leading = line("".join(f"M{x} 0l60 90M{x + 60} 0l-60 90" for x in range(-24, 104, 12)), "#5c3c28", 0.5)
    return [
        masonry(random, "#181828", "#303044") + halo(68, 50, 70, "#ffd890", 0.7),
        clipped(lancet, backdrop("#5c88b8", "#ffe9b8", "#e09850") + leading) + line(lancet, INK, 2.4),
        rays(68, 56, "#fffbe6", 0.16) + halo(68, 56, 28, "#ffffff", 1),
        raised(beads + placed(cross, 68, 40), 1.4) + glint(82, 51, 4),
    ]


def soft_shoes(random: Random) -> list[str]:
    patch = inked(box(22, -12, 10, 7, 1), CANVAS.body, 0.6, stroke_dasharray="1 1.2")
    laces = line("M8-21l3 5M13-19l2 5M18-17l1 4M7-21c-6-9-11-1 0 0c6-9 10-2 0 0", BONE.light, 1)
    upper = solid("M-18-22Q-8-15 4-23Q16-15 32-13Q42-10 41-2H-18Q-22-10-18-22z", FELT, patch, 1.8)
    shoe = inked("M-18-22Q-6-27 4-23Q-6-10-18-22z", PITCH, 0.8) + upper + laces + rope("M-18-1H40", 3.2)
    return [
        sky("#1c2448", "#506898") + placed(moon(9), 20, 16),
        tinted(actor("Crawler", 100, 50, 0.44, left=True), "#10142c", 0.7),
        planks(random, 48, SERGE, 11) + flattened(halo(0, 0, 70, MOON), 62, 72, 0.4),
        shadow(52, 68, 34) + placed(shoe, 28, 50, turn=20) + shadow(84, 83, 40) + placed(shoe, 68, 81, 1.15),
    ]


def sprites() -> Iterator[Sprite]:
    return weathered("pictures", tarot, compass, bayonet, toolkit, bag, rosary, soft_shoes)
