"""Pages of the storybook on which someone is met."""

from random import Random

from art.dark_venture.backdrops import extras
from art.dark_venture.backdrops.staging import MIDDLE, cast, glyphs, hourglass, indoors, outdoors, sparks
from art.dark_venture.lands import places
from art.dark_venture.lands.parts import (
    ACID,
    BASALT,
    BLOOD,
    BONE,
    BRASS,
    GLOOM,
    ORANGE,
    SKY_BLUE,
    STONE,
    TIMBER,
    YOLK,
    cascade,
    crag,
    etched,
    limb,
    mass,
    stuff,
    taper,
    trinket,
)
from art.dark_venture.lands.vistas import VIEW, heavens
from art.kit.gear.valuables import crystal
from art.kit.modelling import box, flame, glint, halo, oval, washed
from art.kit.scenery.materials import arch
from art.svg import clipped, flipped, inked, line, mirrored, placed, repeated


def stranger(random: Random) -> str:
    furnace = (
        limb(arch(38, 132, 62, 76), STONE, 7)
        + inked(arch(38, 132, 54, 70), BLOOD)
        + halo(38, 112, 90, YOLK)
        + repeated(flame(), (26, 131, 1.5), (50, 131, 1.6), (38, 132, 2.4))
    )
    cloak = mass(
        "M-20-92H20Q34-50 40 0Q0 8-40 0Q-34-50-20-92z",
        "#4838a0",
        etched("M-10-50L-16 2M10-50L18 2") + line("M-40-6Q0 2 40-6M0-90V4", BRASS, 3),
    )
    hood = mass("M-26-90Q-30-128 0-146Q30-128 26-90Q0-78-26-90z", "#4838a0") + inked(
        "M-17-94Q-20-122 0-133Q20-122 17-94Q0-86-17-94z", GLOOM
    )
    sleeves = mirrored(mass("M20-88Q40-70 34-50L2-46V-62L18-66z", "#4838a0", depth=2.4))
    visitor = cloak + sleeves + hood + placed(hourglass(), 0, -108, 0.52)
    return (
        indoors("#784850", "#884838")
        + furnace
        + placed(visitor, 112, 160)
        + placed(flipped(extras.thief()), 202, 162, 0.92)
        + sparks(random, (100, 130), 14, ORANGE)
    )


def hexed_hero(random: Random) -> str:
    frontier = "M6-130L0-104L6-88L-6-62L3-44L-4 6H70V-130z"
    glass = (
        clipped(frontier, extras.hexed("#98f070", "#48c858", "#208848"))
        + glint(14, -62, 6)
        + glint(28, -26, 5)
    )
    runes = "".join(
        placed(placed(glyphs(random, 1, 1), -3, -72), 0, -56, 1.08, turn) for turn in range(-108, 109, 12)
    )
    victim = (
        halo(10, -50, 90, ACID, 0.7)
        + runes
        + extras.hexed("#e0a070", BLOOD, "#583020")
        + glass
        + glint(44, -86, 8)
    )
    shards = repeated(
        crystal(stuff(ACID)),
        (34, 160, 0.8, -18),
        (52, 164, 0.45, 14),
        (222, 160, 0.9, 14),
        (202, 164, 0.4, -20),
    )
    rim = crag(random, "M-140 30L-136-20L-100-34L-70-18L-20-26L40-16L96-36L136-22L140 30z", BASALT)
    return (
        heavens(random, VIEW, places.ORCHID)
        + placed(rim, MIDDLE, 146)
        + placed(victim, MIDDLE, 160, 1.1)
        + shards
    )


def captive(random: Random) -> str:
    pit = inked(oval(192, 154, 48, 13), GLOOM, 2) + "".join(
        trinket(f"M{x - 4} 162l4-20 4 20z", BONE) for x in range(164, 224, 14)
    )
    platform = limb("M28 166V138M116 166V138M28 164L116 142", TIMBER, 5) + mass(
        box(14, 130, 116, 10), TIMBER, depth=2
    )
    crane = limb("M250 160Q252 30 192 10", TIMBER, 6) + limb("M192 10V40", BONE, 1.8)
    stakes = "".join(trinket(f"M{x} 128v-34l5-9 5 9v34z", "#804838") for x in range(-4, 260, 10))
    return (
        outdoors(random, VIEW, 110, places.SUNSET, "#907838")
        + stakes
        + pit
        + platform
        + cast(("Egg King", 72, 131, 0.8))
        + crane
        + placed(extras.prisoner(), 192, 32, 0.76, 177)
    )


def sanctum(random: Random) -> str:
    ghost = halo(0, -70, 100, SKY_BLUE) + placed(extras.warlock(), opacity=0.85)
    mouth = crag(
        random, "M-20-176H134V4H112L104-60L116-96L84-140L74-122L62-152L34-158L26-144L16-164H-20z", "#383060"
    )
    candles = repeated(
        taper(),
        (66, 156, 2),
        (82, 162, 1.4),
        (52, 164, 1.3),
        (190, 158, 2.2),
        (174, 164, 1.3),
        (208, 164, 1.6),
    )
    return (
        washed(box(0, 0, *VIEW), GLOOM, "#203868", "#181840")
        + cascade(36, -4, 146, 34)
        + cascade(222, -4, 146, 34)
        + placed(mirrored(mouth), MIDDLE, 171)
        + placed(ghost, MIDDLE, 164, 0.98)
        + candles
    )
