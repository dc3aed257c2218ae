"""The landmarks at the edge of town, where few go after dark."""

from random import Random

from art.kit.scenery.buildings import (
    battlements,
    block,
    chimney,
    dome,
    gabled,
    rim_lit,
    shaft,
    smoke,
    tower,
)
from art.kit.scenery.lights import (
    COLD_BLUE,
    GHOST_GREEN,
    barred,
    fire,
    halo,
    lantern,
    lightning,
    window,
)
from art.kit.scenery.materials import (
    BEAM,
    BRICK,
    DARK_STONE,
    SLATE,
    STONE,
    TIMBER,
    arch,
    box,
    rod,
    surface,
)
from art.kit.scenery.nature import pine, rock
from art.kit.scenery.props import fence, haystack, pumpkin, wagon
from art.kit.scenery.sky import bat
from art.palette import BLOOD, BRASS, INK, LAMP, MOON, PARCHMENT
from art.svg import circle, ellipse, flipped, inked, line, mirrored, placed, shape


def _rocks(random: Random, *heaps: tuple[float, float, float, float]) -> str:
    """Each heap is an x, a y, a width and a height."""
    return "".join(placed(rock(random, width, height), x, y) for x, y, width, height in heaps)


def cave(random: Random) -> str:
    trees = placed(pine(random, 44), -48, -36) + placed(pine(random, 36), 46, -40)
    crag = _rocks(random, (30, -2, 74, 66), (-36, -2, 66, 54), (-6, 0, 104, 86))
    mouth = inked("M-32 0l3 -24 10 -18 14 -7 15 8 9 19 4 22z", "#07060f")
    fangs = surface(
        "M-24 -34l4 12 3 -16 4 10 4 -16 4 14 4 -14 4 17 4 -12 4 11 1 -9 -3 -6 -15 -8 -15 8z", STONE, edge=0.8
    )
    eyes = halo(-5, -14, 24, "#e0402e", 0.7) + placed(mirrored(shape("M2 0l7 -3q-1 5 -7 3z", LAMP)), -5, -15)
    boulders = _rocks(random, (-44, 3, 28, 22), (36, 3, 30, 25), (60, 2, 22, 13), (-63, 3, 16, 10))
    torch = rod("M-36 -10l-2 -18", TIMBER, 1.5) + placed(fire(), -38, -28, 0.4)
    return trees + rim_lit(crag) + mouth + eyes + fangs + boulders + torch + placed(bat(), 30, -78, 0.6, 15)


def camp(random: Random) -> str:
    trees = "".join(placed(pine(random, height), x, -14) for x, height in ((-30, 72), (28, 78), (54, 60)))
    canvas = surface("M-26 -10q18 -22 26 -54q8 32 26 54z", "#c8a878")
    stripes = mirrored(shape("M0 -62q5 32 11 52h8q-13 -24 -19 -52z", BLOOD, opacity=0.8))
    tent = (
        canvas + stripes + inked("M-6 -10l6 -26 6 26z", BEAM, 0.8) + inked("M0 -64v-10l11 3 -11 3", LAMP, 0.9)
    )
    wagons = placed(flipped(wagon("#a83a40", "#3c7a62")), -44, 0) + placed(
        wagon("#3c6a9a", "#c8903c"), 46, -2, 0.9
    )
    return trees + rim_lit(tent) + wagons + placed(fire(), 0, 5)


def barn(random: Random) -> str:
    red = "#b83c38"
    silo = placed(shaft(26, 66) + dome(-66, 15, "#8fa4b4") + line("M-13 -22h27M-13 -44h26", INK, 1), -46, -3)
    side = surface("M26 0l28 -7v-34l-28 7z", "#642430", "planks")
    roof = surface("M-6 -74l28 -7 24 14 12 28 -28 7 -12 -28z", "#56566c", "shingles")
    front = surface("M-38 0v-36l9 -23 23 -14 23 14 9 23v36z", red, "planks")
    trim = rod("M-41 -33l11 -27 24 -14 24 14 11 27", PARCHMENT, 1.8)
    leaves = mirrored(
        inked(box(14, 0, 14, 28), red, 1) + line("M8 -1v-26h12v26zl12 -26M8 -27l12 26", PARCHMENT, 1.2)
    )
    doors = halo(0, 4, 34, flat=0.4) + halo(0, -14, 32) + inked(box(0, 0, 16, 28), LAMP) + leaves
    vane = line("M8 -77v-15M2 -87h13l-3 -2m3 2l-3 2", INK, 1.2)
    yard = (
        placed(fence(30), -56, 4) + placed(haystack(), 52, 3) + placed(pumpkin(), random.uniform(30, 34), 5)
    )
    return rim_lit(silo, side, roof, front, trim, vane) + placed(doors + window(0, -42, 12, 15), -6) + yard


def dungeon(random: Random) -> str:
    keep = placed(block(40, 66, 8, DARK_STONE) + battlements(-66, 46, DARK_STONE), -2, -6)
    curtain = block(92, 34, 0, "#646c8a") + battlements(-34, 92, "#646c8a")
    gate = surface(arch(0, 0, 32, 34), STONE, "bricks")
    flag = line("M-2 -80v-17", INK, 1.3) + inked("M-2 -97q8 -2 18 2l-6 3 5 3q-9 -3 -17 -1z", BLOOD, 0.7)
    towers = placed(tower(24, 54, 32, "#6c2438"), -48, 1) + placed(tower(24, 58, 34, "#6c2438"), 48, 1)
    furnace = "#ff7440"
    lights = (
        barred(0, 0, 22, 28, furnace) + barred(-2, -52, 9, 13, furnace) + halo(0, 5, 40, furnace, 0.8, 0.4)
    )
    chains = mirrored(line("M18 -26q6 12 14 0", INK, 1.6, stroke_dasharray="1.5 2"))
    return (
        rim_lit(flag, keep, curtain, gate)
        + towers
        + lights
        + chains
        + _rocks(random, (-64, 3, 18, 12), (64, 3, 16, 10))
    )


def lightning_tower(random: Random) -> str:
    annex = placed(gabled(30, 20, 14, 14, DARK_STONE, SLATE, "ashlar"), 26, -1)
    stair = surface("M-54 0v-6h7v-6h7v-6h7v-6h7v-6h10v30z", DARK_STONE, "ashlar")
    body = placed(shaft(36, 66) + battlements(-66, 46), -6)
    conductor = rod("M-6 -73v-20M-11 -81h10M-9 -86h6", BRASS, 1.4) + circle(-6, -94, 2.6, MOON)
    strike = halo(-6, -92, 34, COLD_BLUE) + lightning(
        "M-6 -94l12 -6 2 7 13 -8 2 6 14 -7M-6 -94l-11 3 -2 -7 -13 5"
    )
    lights = (
        window(-8, -44, 8, 14, "#bfe4ff") + window(-13, -27, 5, 9) + barred(-6, 0, 13, 20) + window(29, -6)
    )
    return (
        rim_lit(stair, annex, body)
        + strike
        + conductor
        + lights
        + _rocks(random, (56, 2, 22, 14), (-60, 3, 16, 9))
    )


def _coil(height: float) -> str:
    rings = "".join(
        ellipse(0, -y, 5.5, 1.8, "#d08448", stroke=INK, stroke_width=0.7)
        for y in range(4, int(height) - 6, 4)
    )
    globe = circle(0, -height, 6, "#dcecdc", stroke=INK) + circle(1.5, -height - 1.5, 2, "#ffffff")
    return halo(0, -height, 22, GHOST_GREEN) + rod(f"M0 0v{-height}", STONE, 3) + rings + globe


def laboratory(random: Random) -> str:
    works = block(84, 40, 12, "#5e6a70", "bricks") + surface(box(0, -38, 90, 5), DARK_STONE)
    stack = placed(shaft(11, 70, BRICK), 58, -4) + chimney(-36, -42, 8)
    skylight = halo(0, -50, 40, GHOST_GREEN, 0.7) + dome(-43, 19, "#8ce070")
    coils = mirrored(placed(_coil(36), 32, -43))
    arc = lightning("M-27 -80l9 -7 4 9 9 -11 6 11 8 -9 5 8 13 -2", GHOST_GREEN)
    pipe = rod("M-56 -28v-7h13", "#d08448", 2.5)
    bubbles = "".join(circle(random.uniform(-60, -52), -y, 1.2, "#f0ffe0") for y in (9, 14, 19))
    vat = (
        halo(-56, -14, 24, GHOST_GREEN)
        + inked(arch(-56, 0, 17, 29), "#6cc858")
        + bubbles
        + inked(box(-56, 1, 21, 5), BRASS, 1)
    )
    panes = "".join(window(x, -10, 12, 21, GHOST_GREEN) for x in (-26, 26)) + barred(
        0, 0, 16, 26, GHOST_GREEN
    )
    spill = halo(0, 5, 56, GHOST_GREEN, 0.6, 0.35)
    fumes = smoke(58, -74, GHOST_GREEN)
    return (
        spill
        + fumes
        + skylight
        + rim_lit(stack, works)
        + coils
        + arc
        + pipe
        + vat
        + panes
        + lantern(47, -24, 0.7)
    )
