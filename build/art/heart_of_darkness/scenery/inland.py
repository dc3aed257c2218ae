"""The landmarks of the island's interior."""

from random import Random

from art.heart_of_darkness.scenery.parts import (
    BONE,
    DARK_SLATE,
    DRIFTWOOD,
    LIMESTONE,
    MOSS,
    RUST,
    SICK_GREEN,
    SLATE,
    TAR,
    VOID,
    crow,
    dead_tree,
    moss,
    pool,
    rocks,
    skull,
    tendril,
    wisp,
)
from art.kit.scenery.buildings import block, columns, gabled, smoke, steps
from art.kit.scenery.lights import doorway, fire, halo, lantern, window
from art.kit.scenery.materials import arch, box, rod, surface
from art.kit.scenery.nature import bush, reeds
from art.kit.scenery.props import barrel, cross, railings
from art.palette import BLOOD, INK, LAMP
from art.svg import circle, ellipse, inked, line, mirrored, placed, shape

CONCRETE = "#9a9c88"
OLIVE = "#66703f"


def _eyes(x: float, y: float) -> str:
    return halo(x, y, 13, SICK_GREEN, 0.7) + placed(mirrored(shape("M2 0l6 -3q-1 5 -6 3z", SICK_GREEN)), x, y)


def graveyard(random: Random) -> str:
    mound = surface("M-68 2q14 -20 68 -22t68 22z", "#566044")
    ring = circle(0, -17.5, 5.6, "none", stroke=INK, stroke_width=3)
    ring += circle(0, -17.5, 5.6, "none", stroke=LIMESTONE, stroke_width=1.4)
    high_cross = placed(ring + cross(BONE), 0, -12, 2.5) + crow(13, -61)
    headstone = surface(arch(0, 0, 18, 27), LIMESTONE) + line("M0 -21v12M-4 -17h8", INK, 1.2)
    stones = "".join(
        placed(drawing, x, y, scale, random.uniform(-12, 12))
        for drawing, x, y, scale in (
            (cross(BONE), -56, 0, 1.3), (headstone, -30, 0, 1.2),
            (headstone, 30, 0, 1), (cross(BONE), 54, 0, 1.5),
        )
    )  # fmt: skip
    glow = halo(0, -34, 50, SICK_GREEN, 0.5)
    return glow + placed(railings(116, 24), 0, -12) + mound + high_cross + stones + skull(-8, -3)


def ritual_cabin(random: Random) -> str:
    cabin = gabled(58, 32, 36, 24, "#6a5440", "#4c5a34", "planks")
    antlers = mirrored(rod("M3 -3q10 -3 13 -16M9 -6l-2 -9M13 -11l7 -2", BONE, 1.5))
    sigil = circle(0, -43, 8.5, "none", stroke="#ff5040", stroke_width=1.5)
    sigil += line("M0 -35l-7 -12h14z", "#ff5040", 1.2) + halo(0, -43, 18, "#ff5040", 0.5)
    openings = doorway(0, 0, 16, 25, "#ff6a48") + mirrored(window(19, -12, 7, 10, "#ff6a48"))
    trophy = placed(antlers + skull(0, 0, 1.1), 0, -66)
    stakes = mirrored(rod("M58 2l2 -34", DRIFTWOOD, 2) + skull(60, -36, 1.2) + line("M55 -26l9 3", BLOOD, 2))
    candles = "".join(
        inked(box(x, 5, 3, 7), BONE, 0.6) + halo(x, -4, 9) + ellipse(x, -4, 1.2, 2.4, LAMP)
        for x in (-42, -30, 26, 40)
    )
    lodge = placed(cabin + sigil + openings + trophy, -6)
    return placed(dead_tree(random, 62, TAR), -44, -6) + lodge + stakes + candles


def tunnel(random: Random) -> str:
    """All three share one look, as they are one network."""
    hill = rocks(random, (-34, 0, 62, 46), (34, 0, 64, 50), (0, 0, 108, 76), colour="#8a7458")
    bore = inked(box(0, 0, 42, 42), VOID) + halo(0, -14, 26, "#40d8f0", 0.8)
    props = line("M-13 -4v-27h26v27M-7 -9v-15h14v15", "#2c6a7c", 2)
    rails = line("M-16 9h32M-12 4h24M-9 -1h18", TAR, 2.4) + mirrored(rod("M3 -10l11 21", "#c4c8c8", 1))
    timber = "#d8a850"
    frame = mirrored(surface("M19 1l-1 -42h8l2 42z", timber) + rod("M19 -30l-9 -10", timber, 2.5))
    lintel = surface(box(0, -40, 64, 9), timber) + mirrored(circle(22, -44.5, 1.3, INK))
    picks = mirrored(rod("M-8 -52l15 -16", DRIFTWOOD, 1.5) + rod("M1 -71q8 1 10 9", BONE, 1.6))
    wheels = mirrored(circle(6, -2, 3.6, DARK_SLATE, stroke=INK, stroke_width=1.2))
    cart = placed(surface("M-10 -3l-3 -14h26l-3 14z", RUST) + wheels, 47, 3)
    return (
        hill
        + bore
        + props
        + rails
        + frame
        + lintel
        + picks
        + cart
        + mirrored(lantern(33, -32, 0.9, "#70e4f8"))
    )


def dead_forest(random: Random) -> str:
    far = "".join(placed(dead_tree(random, 62, TAR), x, -8) for x in (-56, -20, 18, 54))
    near = "".join(
        placed(dead_tree(random, height, BONE), x, 2) for x, height in ((-40, 70), (40, 74), (0, 88))
    )
    return halo(0, -28, 70, SICK_GREEN, 0.5, 0.6) + far + _eyes(20, -18) + near + crow(-30, -42)


def old_military_complex(random: Random) -> str:
    lattice = "M-8 0L0 -84L8 0M-7 -10L5 -26L-4 -42L2 -58M7 -10L-5 -26L4 -42L-2 -58M-7 -72h14"
    mast = placed(line(lattice, INK, 2.4) + line(lattice, RUST, 1) + halo(0, -84, 10, "#ff4030"), -48, -2)
    turret = surface("M-19 -32q2 -20 19 -20t19 20z", OLIVE) + rod("M8 -43l38 -16", DARK_SLATE, 4.5)
    slits = "".join(inked(box(x, -19, 15, 4), SICK_GREEN, 1) for x in (-24, 24))
    door = surface(box(0, 0, 20, 23), RUST, "planks") + circle(0, -11, 3.5, "none", stroke=INK)
    hazard = rod("M-12 -26h24", LAMP, 3) + line(
        "M-10 -26h22", INK, 3, stroke_dasharray="3 3", stroke_linecap="butt"
    )
    bunker = (
        block(76, 32, 18, CONCRETE, "")
        + placed(turret, 6, -1)
        + slits
        + door
        + hazard
        + moss(24, -32, 6, 9, 5)
    )
    bags = "".join(
        ellipse(x, y + random.uniform(-0.6, 0.6), 6.5, 3.4, "#b8a474", stroke=INK, stroke_width=0.9)
        for x, y in ((-58, 2), (-46, 3), (-34, 3), (-52, -3), (-40, -2))
    )
    wire = "".join(circle(x, -3, 6, "none", stroke=INK, stroke_width=0.8) for x in range(30, 68, 6))
    return mast + bunker + bags + placed(barrel(), 62, -2) + wire


def cave(random: Random) -> str:
    crag = rocks(random, (38, 0, 58, 60), (-40, 0, 52, 44), (-4, 0, 112, 84))
    mouth = inked("M-36 0q-2 -46 32 -50q34 4 34 50z", VOID) + _eyes(-4, -17)
    teeth = surface(
        "M-30 -30l5 11 2 -17 6 14 3 -19 6 12 4 -14 5 15 5"
        " -12 4 19 5 -14 4 15 4 -11q-8 -19 -27 -20q-18 1 -26 21z",
        BONE,
        edge=0.8,
    )
    tusks = surface("M-34 1l5 -15 4 15zM18 1l5 -13 5 13zM-23 1l3 -8 3 8z", BONE, edge=0.8)
    toadstool = (
        rod("M0 0v-7", BONE, 1.6) + halo(0, -8, 13, SICK_GREEN) + inked("M-6 -7q6 -10 12 0z", SICK_GREEN, 0.8)
    )
    fungi = "".join(
        placed(toadstool, x, 3, scale) for x, scale in ((-54, 1.3), (-44, 0.8), (44, 1), (56, 1.5))
    )
    return crag + mouth + teeth + tusks + fungi + moss(-14, -70, 7, 12, 9, 5)


def swamp(random: Random) -> str:
    roots = "".join(rod(f"M0 -26Q{reach} -24 {reach * 1.2} -2", TAR, 3) for reach in (-18, -8, 6, 17))
    trunk = rod("M0 -24q-5 -16 2 -34M-1 -42l-18 -14M0 -46l20 -12", TAR, 5)
    crown = "".join(placed(bush(random, 40, "#4c6630"), x, y) for x, y in ((0, -58), (-24, -51), (25, -52)))
    beards = moss(-38, -53, 14, 24, 18, 9) + moss(12, -54, 9, 16) + moss(30, -54, 20, 28, 13)
    mangrove = roots + trunk + beards + crown
    bubbles = "".join(inked(arch(x, y, 7, 4), SICK_GREEN, 0.7) for x, y in ((22, 3), (32, -1), (-40, 3)))
    rushes = "".join(placed(reeds(random, 32), x, 2) for x in (-62, 62))
    trees = placed(mangrove, 40, -8, 0.6) + placed(mangrove, -14, -1)
    return pool(0, -2, 66, "#7ea030") + trees + bubbles + rushes + wisp(14, -24) + wisp(-48, -26)


def village(random: Random) -> str:
    def cottage(width: float, height: float, roof: str) -> str:
        walls = gabled(width, height, width * 0.6, 16, BONE, roof, "bricks")
        return (
            walls + window(-width * 0.24, -8) + doorway(width * 0.2, 0, 9, 16) + window(0, -height - 3, 5, 8)
        )

    homes = "".join(
        placed(cottage(width, height, roof), x, y, turn=random.uniform(-2, 2))
        for x, y, width, height, roof in (
            (-6, -10, 36, 46, DARK_SLATE),
            (-46, 1, 36, 24, "#b0904c"),
            (32, 2, 38, 26, RUST),
        )
    )
    return smoke(8, -72) + homes + placed(barrel(), -4, 3)


def old_well(random: Random) -> str:
    posts = mirrored(rod("M24 -16v-42", DRIFTWOOD, 4))
    windlass = rod("M-26 -46h58v8h7", TAR, 2.5) + rod("M-6 -46h12", "#c8b48c", 5) + line("M0 -44v9", INK, 1.2)
    roof = surface("M-38 -54l12 -24 50 -2 14 24 -20 1 -4 -6 -5 7z", RUST, "shingles")
    shaft = surface("M-30 -20v18q30 12 60 0v-18z", LIMESTONE, "ashlar")
    mouth = ellipse(0, -20, 30, 7.5, BONE, stroke=INK, stroke_width=1.2) + ellipse(0, -20, 23, 4.6, VOID)
    bucket = surface("M-5 -36h10l-1 9h-8z", DRIFTWOOD, "planks", 0.9)
    creeper = placed(tendril(-150, 46, -4, 7), -12, -19) + moss(10, -13, 6, 11, 7)
    stones = rocks(random, (-48, 3, 20, 12), (48, 3, 24, 14), colour=LIMESTONE)
    return (
        posts
        + shaft
        + mouth
        + halo(0, -26, 30, SICK_GREEN)
        + windlass
        + bucket
        + roof
        + creeper
        + stones
        + crow(12, -80)
    )


def ruins(random: Random) -> str:
    standing = columns((-26, -11, 4), -3, 35, BONE)
    lintel = surface("M-32 -38v-5h34l3 2 5 3z", BONE, edge=0.8) + surface(
        "M-33 -43l22 -10 1 4 4 1 -1 5z", LIMESTONE, edge=0.8
    )
    stumps = surface("M16 -3v-20l3 3 3 -5v22zM29 -3v-9l3 -2 3 3v8z", BONE, edge=0.8)
    temple = placed(standing + lintel + stumps, 0, -1, 1.6) + placed(steps(132, 3, LIMESTONE))
    face = surface("M-10 0l-2 -22q12 -9 23 0l-1 22z", SLATE) + line(
        "M-9 -18h17M0 -17l-2 9h4M-4 -4h8", INK, 1.1
    )
    idol = placed(face + mirrored(circle(5, -15, 1.7, SICK_GREEN)), 50, 5, 1.1, 18)
    torch = placed(fire(), -60, -6, 0.4)
    return temple + moss(-30, -62, 12, 20, 8) + placed(bush(random, 22, MOSS), -20, 4) + idol + torch
