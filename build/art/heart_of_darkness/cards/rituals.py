"""The rituals."""

from collections.abc import Iterator
from random import Random

from art.heart_of_darkness.cards.island import (
    actor,
    dead_wood,
    flattened,
    gulls,
    landmark,
    turf,
    weathered,
)
from art.heart_of_darkness.cards.materials import (
    EMBER,
    PITCH,
    WITCHLIGHT,
    tendril,
)
from art.heart_of_darkness.cards.things import rune_ring
from art.heart_of_darkness.scenery import gates
from art.kit.modelling import disc, halo, washed
from art.kit.scenery.lights import lightning
from art.kit.stage import backdrop, backlit, motes, rays, tinted, water
from art.kit.stage_props import candle, footprint
from art.sprite import Sprite
from art.svg import circle, clipped, mirrored, placed, shape


def banish(random: Random) -> list[str]:
    column = washed("M22 0H114L104 76H32z", "#e8d8ff00", "#e8d8ffb0")
    ashes = "".join(
        placed(
            shape("M0-2L2 0L0 3L-1.4 0z", PITCH),
            random.gauss(68, 20),
            random.uniform(0, 44),
            random.uniform(0.4, 1.1),
            random.uniform(0, 90),
        )
        for _ in range(46)
    )
    return [
        backdrop("#140c2c", "#3c2468") + column + halo(68, 44, 48, "#f0e4ff"),
        flattened(halo(0, 0, 70, WITCHLIGHT) + rune_ring(54, "#ffffff"), 68, 74, 0.26),
        backlit(tinted(actor("Devourer", 68, 75, 0.54, -8), "#2c1450", 0.55), "#ffffff") + ashes,
        placed(candle(), 13, 82, 0.8) + placed(candle(), 123, 82, 0.8),
    ]


def mend(random: Random) -> list[str]:
    breaks = "M62 18L68 28L58 38L70 50L62 62L72 76L66 86M58 38L46 44L38 40M70 50L86 44L100 54M62 62L46 70"
    return [
        backdrop("#141828", "#403c48") + rays(68, 50, "#ffd060", 0.16) + turf(random, 80, "#28241c", PITCH),
        tinted(placed(gates.whole(), 68, 87, 1), "#1c1420", 0.4),
        halo(68, 52, 42, EMBER, 0.7) + lightning(breaks, "#ffd060"),
        placed(rune_ring(34, "#fff0b8"), 68, 52) + motes(random, 16, "#ffe9a0"),
    ]


def far_step(random: Random) -> list[str]:
    beyond = backdrop("#f0c890", "#fff0c8", "#6cb0b0") + water(random, 60, "#6cb0b0", "#2c6c7c")
    prints = "".join(
        placed(footprint("#b8f4ff"), 8 + step * 12, 84 - step * 2.6 + step % 2 * 4, 0.95 - step * 0.08, -14)
        for step in range(6)
    )
    return [
        backdrop("#0a1024", "#1c3458")
        + dead_wood(random, 76, 66, "#0a1224")
        + turf(random, 72, "#101c30", PITCH),
        halo(84, 42, 62, "#60c8f0") + clipped(disc(84, 42, 29), beyond + landmark("Lighthouse", 86, 66, 0.4)),
        placed(rune_ring(39, "#b8f4ff"), 84, 42) + prints,
        backlit(actor("Madam Rose", 28, 78, 0.5, 5), "#60c8f0"),
    ]


def dawn(random: Random) -> list[str]:
    sun = rays(68, 56, "#fff6d4", 0.3) + halo(68, 56, 70, "#ffe9a0", 1) + circle(68, 56, 19, "#fffbe6")
    recoiling = tendril(-68, 96, 20, 84, -290, EMBER) + tendril(-48, 98, 16, 48, -300, EMBER)
    return [
        backdrop("#5c4c84", "#f09868", "#ffd890", "#ffd890") + sun,
        placed(rune_ring(37, "#ffffff"), 68, 56),
        water(random, 62, "#f0b070", "#2c4c64") + flattened(halo(0, 0, 44, "#fffbe6", 1), 68, 66, 0.4),
        placed(mirrored(recoiling), 68) + gulls((48, 14, 0.6), (86, 10, 0.45)),
    ]


def sprites() -> Iterator[Sprite]:
    return weathered("pictures", banish, mend, far_step, dawn)
