"""The weapons and the traps."""

from collections.abc import Iterator
from random import Random

from art.heart_of_darkness.cards import arms
from art.heart_of_darkness.cards.island import (
    actor,
    dead_wood,
    flattened,
    planks,
    ripples,
    shadow,
    turf,
    weathered,
)
from art.heart_of_darkness.cards.materials import (
    BONE,
    DRIFTWOOD,
    EMBER,
    HEMP,
    LEATHER,
    OXBLOOD,
    PITCH,
    SICK,
    rope,
    tendril,
)
from art.heart_of_darkness.cards.things import skull
from art.kit.modelling import disc, glint, halo, oval, raised, rod, solid, washed
from art.kit.scenery.sky import moon
from art.kit.stage import backdrop, mist, motes, rays, tinted
from art.palette import INK
from art.sprite import Sprite
from art.svg import circle, clipped, inked, line, placed, shape


def knife(random: Random) -> list[str]:
    slash = washed("M6 82Q60 62 126 6Q84 70 6 82z", "#ffffffd0", "#ffffff10")
    severed = tendril(92, 102, -22, 44, 30) + tendril(62, 30, -50, 46, -280)
    ichor = "".join(
        circle(random.gauss(72, 9), random.gauss(36, 14), random.uniform(0.5, 1.6), SICK) for _ in range(22)
    )
    return [
        backdrop("#0e2c30", "#2c7068") + halo(70, 42, 66, "#b4ecd0"),
        dead_wood(random, 94, 60, "#1c4c4a"),
        slash + severed + ichor,
        placed(raised(arms.knife(), 2), 66, 52, 1.2, -24) + glint(112, 29, 6),
    ]


def revolver(random: Random) -> list[str]:
    smoke = line("M108 28C122 18 100 14 108 4S96-4 100-10", "#f0e6cc", 3.4, opacity=0.3)
    spare = placed(arms.cartridge(), 92, 76, 1.25, -90) + placed(arms.cartridge(), 106, 77, 1.25, -90)
    return [
        planks(random, 0, LEATHER, 18),
        halo(70, 42, 74, "#ffc870", 1) + smoke,
        placed(raised(arms.revolver(), 2.4), 58, 41, 1.28, -3),
        shadow(100, 86, 18) + placed(raised(spare), 0, -5),
    ]


def shotgun(random: Random) -> list[str]:
    blast = "M0 0L14-20L14-9L36-24L28-8L52-6L30 2L44 18L20 8L20 22z"
    fire = (
        shape(blast, "#ff8a30")
        + placed(shape(blast, "#ffe070"), scale=0.7)
        + placed(shape(blast, "#fff"), scale=0.4)
    )
    return [
        backdrop("#2a0c14", "#8c2820") + rays(92, 38, EMBER, 0.16) + halo(94, 38, 62, EMBER),
        tinted(actor("Devourer", 118, 106, 0.72, 16, left=True), "#1c080e", 0.8),
        placed(fire, 90, 39, 0.85, -14) + motes(random, 20, "#ffe070"),
        placed(raised(arms.shotgun(), 2), 46, 55, 0.92, -14),
    ]


def axe(random: Random) -> list[str]:
    bark = line("M64 72l-3 16M76 76v14M92 76l2 14M104 72l4 16", DRIFTWOOD.dark, 1.2)
    stump = solid("M58 66Q59 82 48 92H122Q110 82 112 66z", DRIFTWOOD, bark, 2)
    rings = solid(oval(85, 66, 27, 7.5), HEMP, ripples(85, 66, 24, HEMP.dark, 0.27))
    blade = clipped("M0 0H136V66H0z", placed(arms.axe(), 62, 36, 1.22, 12))
    return [
        backdrop("#14243c", "#4c7488") + placed(moon(33), 66, 36),
        dead_wood(random, 84, 50, "#223a4c") + turf(random, 80, "#14242c", PITCH),
        stump + rings + blade + line("M62 66H100", INK, 1.2),
        line("M72 67q1 5 0 12M78 67v6M90 67q-1 6 1 15", SICK, 1.7) + glint(98, 58, 4),
    ]


def snare(random: Random) -> list[str]:
    sapling = rod("M10 84C2 36 18-2 54 12", DRIFTWOOD, 4) + rod("M13 36L3 24M32 11l2-10", DRIFTWOOD, 1.6)
    leaves = "".join(
        placed(inked("M0 0Q5-5 11 0Q5 4 0 0z", "#7c9c3c", 0.6), *spot)
        for spot in ((34, 4, 1, -20), (52, 11, 1, -10), (46, 9, 0.8, -60), (16, 26, 0.9, 10))
    )
    loop = rope("M52 12L32 66" + oval(68, 71, 36, 12), 3) + rope("M28 64l8 3M27 68l8 3", 2.4)
    knuckle = solid(disc(12, -2, 2.6) + disc(12, 2, 2.6), BONE, depth=0.6, ink=0.7)
    bait = rod("M0 0H11", BONE, 3) + knuckle + solid("M3-3Q-14-12-15 0T3 3z", OXBLOOD)
    return [
        backdrop("#16281c", "#6c8c3c", "#6c8c3c")
        + halo(84, 34, 50, "#e4f0a0")
        + dead_wood(random, 54, 52, "#3c5830"),
        turf(random, 52, "#344824", "#10180e") + flattened(halo(0, 0, 56, "#e4f0a0", 0.7), 68, 71),
        actor("Crawler", 98, 58, 0.48, left=True),
        sapling + leaves + placed(arms.stake(22), 27, 80) + raised(loop + placed(bait, 69, 70, turn=-10)),
    ]


def pit(random: Random) -> list[str]:
    hole = washed("M28 34H108L103 58L106 90H31L34 60z", PITCH, "#40161c", "#b4482c")
    strata = line(
        "M0 48q16-4 32 1M104 50q16 3 32-2M0 70q18 4 32 0M106 72q16-4 30 0", "#1c120e", 2.4, opacity=0.5
    )
    stakes = "".join(
        placed(arms.stake(random.uniform(34, 44)), x, 93, 1.05, random.uniform(-7, 7))
        for x in range(40, 100, 11)
    )
    cover = rod("M22 33L56 39M114 32L92 35", DRIFTWOOD, 1.6)
    return [
        backdrop("#34384c", "#e0a868", "#e0a868") + dead_wood(random, 36, 34, "#5c4c4c"),
        turf(random, 33, "#4c5028", "#5c4028", "#3c2a1e", "#241814") + strata,
        hole + stakes + placed(skull(), 15, 62, 0.62, -20),
        cover + actor("Crawler", 76, 37, 0.36, -24, left=True),
    ]


def tripwire(random: Random) -> list[str]:
    charge = placed(arms.stake(48), 0, 0, 1.1) + placed(arms.dynamite(), 0, -2, 1.15)
    wire = line("M22 50L68 56L114 50", "#ffe9a0", 3.4, opacity=0.3) + line(
        "M22 50L68 56L114 50", "#fffbe6", 1
    )
    return [
        backdrop("#1c3050", "#6898b8") + halo(68, 40, 66, "#c8e4f0"),
        dead_wood(random, 74, 70, "#16243c") + turf(random, 70, "#182834", PITCH),
        tinted(actor("Devourer", 68, 74, 0.5), "#101c30", 0.65) + mist(70),
        wire + glint(68, 56, 7),
        placed(charge, 21, 86, turn=-5) + placed(charge, 115, 86, turn=5),
    ]


def sprites() -> Iterator[Sprite]:
    return weathered("pictures", knife, revolver, shotgun, axe, snare, pit, tripwire)
