"""The landmarks on the water and beside it."""

from random import Random

from art.kit.scenery.buildings import gabled, rim_lit, shaft, spire, tower
from art.kit.scenery.lights import GHOST_GREEN, doorway, halo, lantern, street_lamp, window
from art.kit.scenery.materials import SHADOW, SLATE, STONE, TILE, TIMBER, WATER, arch, box, rod, surface
from art.kit.scenery.nature import bare_tree, lily_pad, reeds, ripple, rock
from art.kit.scenery.props import barrel, buoy, crate, rowing_boat, sailing_boat
from art.palette import INK, MOON
from art.svg import circle, clipped, ellipse, inked, line, mirrored, placed, shape


def _span(colour: str, arches: tuple[tuple[float, float, float], ...]) -> str:
    """A humpbacked bridge. Each arch is an x, a width and a height."""
    hump = "M-72 -14Q-40 -46 0 -46T72 -14"
    stream = ellipse(0, -1, 62, 7, WATER)
    vaults = "".join(
        surface(arch(x, 0, width + 8, height + 4), "#b4b4b8", "bricks", 0.9)
        + inked(arch(x, 0, width, height), SHADOW, 1)
        + shape(arch(x + 2, 0.8, width - 5, height * 0.62), "#4c8cb4")
        + line(f"M{x - width * 0.2} -3h{width * 0.4}m-2 -4h{-width * 0.25}", MOON, 0.8)
        for x, width, height in arches
    )
    return stream + rim_lit(surface(f"{hump}V0H-72z", colour, "ashlar"), rod(hump, "#b4b4b8", 3)) + vaults


def west_bridge(random: Random) -> str:
    lamps = mirrored(placed(street_lamp(26), 24, -43)) + mirrored(placed(street_lamp(22), 66, -18))
    span = _span(STONE, ((-42, 20, 21), (0, 38, 33), (42, 20, 21)))
    return lamps + span + placed(reeds(random, 18), -62, 3)


def east_bridge(random: Random) -> str:
    gatehouses = mirrored(placed(tower(20, 54, 28, TILE), 56, 1))
    chain = line("M-46 -52Q0 -70 46 -52", INK, 1.2) + lantern(-20, -54, 0.8) + lantern(20, -54, 0.8)
    span = _span("#9a8478", ((-21, 31, 31), (21, 31, 31)))
    return chain + span + gatehouses + placed(reeds(random, 16), 70, 3)


def docks(random: Random) -> str:
    warehouse = rim_lit(gabled(42, 36, 22, 18, "#7c6450", "#2f6a6c", "planks"))
    hoist = rod("M0 -50l-30 -8M-14 -40l-8 -15", TIMBER, 1.8) + line("M-28 -57v16", INK, 0.9)
    store = hoist + warehouse + placed(crate(), -28, -30, 0.9) + doorway(0, 0, 16, 21) + window(0, -32)
    berth = ellipse(40, -8, 38, 9, WATER) + placed(sailing_boat(), 40, -9, 1.05)
    pier = surface("M-16 -6h84l4 8h-88z", TIMBER, "planks") + rod("M10 3v-13M38 3v-13M68 3v-13", TIMBER, 3)
    cargo = placed(barrel(), 0, 1) + placed(crate(), -62, 2, turn=random.uniform(-4, 4))
    return berth + placed(store, -36) + pier + cargo


def lagoon(random: Random) -> str:
    tree = placed(bare_tree(random, 74), -42, -8)
    moss = line("M-60 -52v16M-52 -58v22M-30 -56v18M-22 -50v13", "#5c8a6c", 1.6, stroke_dasharray="4 2")
    hummock = surface("M-68 -4q20 -14 48 0q-22 6 -48 0z", "#2c5448")
    clumps = "".join(
        placed(reeds(random, height), x, y)
        for x, y, height in ((-64, 0, 26), (-18, -6, 22), (44, -6, 34), (62, 0, 28))
    )
    pads = "".join(
        placed(lily_pad(index % 2 == 0), x, y, 1.25)
        for index, (x, y) in enumerate(((-42, 8), (-24, 14), (12, -2), (30, 6), (52, 12)))
    )
    wisps = "".join(
        halo(x, y, 11, GHOST_GREEN) + circle(x, y, 1.2, "#f4ffd8")
        for x, y in ((0, -34), (22, -48), (30, -24), (-8, -56))
    )
    return tree + moss + hummock + clumps + pads + wisps


def river(random: Random) -> str:
    stones = "".join(
        ripple(x, y, width * 0.7) + placed(rock(random, width, width * 0.55), x, y)
        for x, y, width in ((42, -6, 26), (58, 0, 16))
    )
    mooring = rod("M-50 -2v-38h10", TIMBER, 2) + line("M-50 -14q8 8 18 0", "#c8b48c", 0.9) + lantern(-40, -32)
    boat = halo(-36, 2, 30, strength=0.6, flat=0.35) + placed(rowing_boat(), -8, -5, 1.3)
    return placed(reeds(random, 28), -62, -2) + placed(reeds(random, 26), 30, -12) + stones + mooring + boat


def waterfront(random: Random) -> str:
    bands = shape("M-11 -14h22l-.5 -11h-21zM-10 -36h20l-.5 -10h-19z", "#c03a3c")
    beams = clipped("M-90 -78L90 -46v-32L-90 -46z", halo(0, -62, 90, "#ffe9a8"))
    beacon = rim_lit(
        shaft(18, 54, "#dcdcd4"), bands, inked(box(0, -53, 26, 3), SLATE, 1), spire(-68, 22, 12, TILE)
    )
    lighthouse = beams + beacon + halo(0, -62, 34) + window(0, -56, 13, 13, "#ffe9a8")
    skerry = ripple(0, 6, 32) + placed(rock(random, 30, 14), -11, 6) + placed(rock(random, 26, 11), 13, 7)
    return (
        placed(lighthouse + skerry, -30, -10) + placed(buoy(), 22, -6) + placed(buoy("#3c9a6c"), 56, 0, 0.85)
    )
