"""The landmarks on the main island's coast."""

from random import Random

from art.heart_of_darkness.scenery.parts import (
    BONE,
    DARK_SLATE,
    DRIFTWOOD,
    FOAM,
    LIMESTONE,
    MOSS,
    RUST,
    SLATE,
    TAR,
    VOID,
    dead_tree,
    gull,
    moss,
    pool,
    ribs,
    rocks,
)
from art.kit.scenery.buildings import dome, gabled, shaft
from art.kit.scenery.lights import doorway, halo, lantern, window
from art.kit.scenery.materials import SHADOW, box, rod, surface
from art.kit.scenery.props import barrel, crate
from art.palette import INK
from art.svg import circle, clipped, inked, line, placed, shape

BEACON = "#fff0b0"


def cliffs(random: Random) -> str:
    face = surface("M-68 0l10 -22 20 -16 24 -14 26 -14 30 -4 -6 16 -8 8 3 16 -6 12 4 18z", BONE)
    clefts = shape(
        "M-40 0l4 -36 5 36zM-14 0l2 -50 7 26 -1 24zM12 0l-2 -30 6 -34 4 30 5 16 3 18z", SHADOW, opacity=0.35
    )
    strata = line("M-54 -14l30 -4M-30 -30l26 -5M0 -16l22 -3M2 -46l26 -4", INK, 0.7, opacity=0.5)
    turf = surface(
        "M-60 -21l21 -20 24 -14 26 -15 33 -4 -3 7 -12 1 -5 5 -10 -1 -24 14 -6 -1 -18 14z", MOSS, edge=1
    )
    stack = surface("M44 0l3 -24 -1 -14 9 -6 5 18 5 26z", LIMESTONE)
    surf = rod("M24 1q4 -9 9 -3q4 -10 9 0q8 -5 12 2q7 -6 14 0", FOAM, 2.4)
    tree = placed(dead_tree(random, 28, TAR), -10, -55, turn=-22)
    return (
        pool(36, -1, 34)
        + tree
        + face
        + clefts
        + strata
        + turf
        + stack
        + surf
        + gull(58, -60)
        + gull(-44, -62, 0.8)
    )


def lighthouse(random: Random) -> str:
    beams = clipped("M-95 -84L95 -48v-36L-95 -48z", halo(0, -66, 100, BEACON))
    bands = shape("M-13.5 -10l26.5 -9v-11l-26 9zM-12.5 -35l25 -9v-10l-24.5 9z", "#b03a30")
    gallery = inked(box(0, -56, 34, 4), DARK_SLATE, 1) + line("M-16 -60v-5h32v5", INK, 0.9)
    lamp = (
        halo(0, -66, 38, BEACON)
        + inked(box(0, -60, 17, 13), BEACON, 1.2)
        + line("M-3 -60v-13M3 -60v-13", INK, 0.7)
    )
    tower = shaft(24, 57, BONE) + bands + lamp + gallery + dome(-73, 10.5, DARK_SLATE) + doorway(0, 0, 8, 12)
    cottage = placed(gabled(28, 17, 14, 14, BONE, DARK_SLATE) + window(0, -5), 30, -1)
    return (
        beams
        + cottage
        + placed(tower, -4, -2)
        + rocks(random, (-36, 2, 36, 22), (-58, 3, 20, 11), (58, 3, 22, 12))
    )


def harbor(random: Random) -> str:
    shed = gabled(44, 32, 22, 18, "#4f7478", RUST, "planks") + doorway(0, 0, 16, 21)
    lifebuoy = circle(0, -37, 5, "none", stroke=FOAM, stroke_width=3)
    lifebuoy += circle(
        0, -37, 5, "none", stroke="#c03a30", stroke_width=3, stroke_dasharray="4 3.9", stroke_linecap="butt"
    )
    crane = rod("M22 -6v-66M22 -26L62 -76", DRIFTWOOD, 3.5) + line("M22 -72L62 -76v20", INK, 1)
    anchor = placed(rod("M0 -18v22M-6 -13h12M-11 -4q2 8 11 8t11 -8", "#c4ccc8", 2.6), 62, -38)
    pier = surface("M-6 -8h72l4 8h-76z", DRIFTWOOD, "planks") + rod("M6 4v-15M36 4v-15M68 4v-15", TAR, 3.5)
    cargo = placed(crate(), 46, -6, 1.2, random.uniform(-3, 3)) + placed(barrel(), -66, 2)
    return pool(36, 0, 36) + placed(shed + lifebuoy, -38) + crane + anchor + pier + cargo + lantern(14, -50)


def stranded_ship(random: Random) -> str:
    masts = rod("M-14 -24v-58M-34 -68h40M24 -24v-26l4 -5M52 -34l20 -9", DRIFTWOOD, 2.6)
    sail = surface("M-32 -67h36q4 14 -1 28l-5 -9 -4 6 -5 -13 -5 14 -6 -7 -8 7q3 -13 -2 -26z", BONE, edge=0.9)
    rigging = line("M-14 -80L68 -42M-14 -80L-54 -38", INK, 0.7)
    hull = surface("M-58 -40h24l3 11q44 7 86 -7q-4 30 -26 40h-70q-14 -14 -17 -44z", "#7a5438")
    strakes = line("M-54 -24q56 12 105 -3M-50 -14q48 10 95 -3M-46 -5q40 7 82 -2", INK, 0.8, opacity=0.7)
    breach = inked("M-6 2l-4 -12 7 -3 1 -8 12 3 8 -4 3 10 6 4 -5 10z", VOID, 1) + placed(
        ribs(3, 22, DRIFTWOOD), 0, 2
    )
    ship = (
        rigging
        + masts
        + sail
        + hull
        + strakes
        + breach
        + window(-45, -28, 7, 8, "#b8ec5c")
        + moss(34, -30, 9, 15, 7)
    )
    sand = surface("M-68 5q16 -14 44 -7t50 -2q26 -6 42 9z", "#d4c290", edge=0.9)
    return placed(ship, 0, -2, 1, -9) + sand + rocks(random, (50, 4, 30, 19), colour=SLATE)
