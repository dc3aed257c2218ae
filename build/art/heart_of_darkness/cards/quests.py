"""The quests of the basic game."""

from collections.abc import Iterator
from random import Random

from art.heart_of_darkness.cards import arms
from art.heart_of_darkness.cards.island import (
    cavern,
    dead_wood,
    glare,
    gulls,
    landmark,
    planks,
    ripples,
    turf,
    weathered,
)
from art.heart_of_darkness.cards.materials import (
    BONE,
    DRIFTWOOD,
    EMBER,
    GRANITE,
    GUNMETAL,
    HEMP,
    LEATHER,
    OLD_BRASS,
    OXBLOOD,
    PITCH,
    SICK,
    eye,
    rope,
    tendril,
)
from art.heart_of_darkness.cards.things import handwriting, open_book, skull, storm_lantern
from art.kit.modelling import GOLD, WALNUT, Material, around, disc, glint, halo, oval, raised, rod, solid
from art.kit.scenery.lights import lightning
from art.kit.scenery.nature import reeds, rock
from art.kit.scenery.sky import moon
from art.kit.stage import backdrop, masonry, mist, streaks, tinted, water
from art.kit.stage_props import candle
from art.palette import INK, mix
from art.sprite import Sprite
from art.svg import circle, line, placed, shape

KHAKI = Material("#a8ac78", "#60683c", "#2c341c")


def arms_for_the_dead(random: Random) -> list[str]:
    helmet = solid("M-10-6Q-9-17 0-17T10-6L17-3Q0-1-17-3z", KHAKI, ink=0.8)
    tunic = solid("M-5 11L-16 16L-18 34H18L16 16L5 11z", KHAKI, line("M-12 15L10 34", LEATHER.dark, 2.4))
    soldier = tunic + skull(SICK) + helmet
    return [
        backdrop("#101c14", "#688040", "#688040")
        + halo(68, 36, 50, "#dcec98")
        + dead_wood(random, 62, 54, "#2c4024"),
        tinted(placed(soldier, 22, 44, 0.8, -8) + placed(soldier, 114, 46, 0.75, 8), "#2c4024", 0.4),
        placed(arms.bayonet(), 90, 56, 0.75, -82) + placed(soldier, 60, 34, 1.4, -4),
        water(random, 68, "#344824", "#0c140c") + ripples(62, 72, 44, "#b4c878", 0.14) + mist(68, "#dcec98"),
        placed(reeds(random, 30), 10, 92) + placed(reeds(random, 26), 124, 92),
    ]


def the_sexton_s_book(random: Random) -> list[str]:
    page = solid(
        "M-22-32H22V30L14 27L8 32L0 28L-8 33L-22 30L-19 22L-23 14L-19 6L-23-3L-19-12L-23-22z", BONE, depth=1
    )
    tomb = line("M-7-4V-17Q0-26 7-17V-4M-11-4H11M0-18v9M-3-15h6", OXBLOOD.dark, 1.3)
    nail = line("M0-28q1 4-.6 7", "#8c4522", 1.2) + solid(disc(0, -28, 2), GUNMETAL, depth=0.5)
    return [
        planks(random, 0, DRIFTWOOD._replace(body="#483828"), 18) + halo(40, 44, 70, EMBER, 0.7),
        rod("M136 30H104M136 72H104", GUNMETAL, 6)
        + line("M108 30h.1M122 30h.1M108 72h.1M122 72h.1", INK, 2.2),
        placed(raised(page + tomb + placed(handwriting(), 0, 14, 0.85) + nail, 2), 68, 45, 1.18, 6),
        placed(candle(), 20, 84, 1.4),
    ]


def the_mason_s_mark(random: Random) -> list[str]:
    pits = "".join(
        circle(random.uniform(36, 100), random.uniform(10, 80), random.uniform(0.3, 0.9), GRANITE.dark)
        for _ in range(50)
    )
    keystone = solid(
        "M30 8H98L104 16L92 80H42L30 20z", GRANITE, pits + line("M86 8l-3 9 5 6M40 66l8 2 2 8", INK, 0.8), 3
    )
    mark = disc(66, 46, 5) + "M48 64V40A18 18 0 0 1 84 40V64zM66 15V31M66 51V71M42 46H52M80 46H90"
    return [
        masonry(random, "#242c34", "#484c48") + raised(keystone, 3),
        halo(66, 42, 34, "#80d8f0", 0.8) + line(mark, INK, 4.4) + lightning(mark, "#80d8f0"),
        placed(arms.hammer(), 112, 66, 1.1, -76) + tendril(6, 94, 10, 60, 270),
    ]


def the_miner_s_map(random: Random) -> list[str]:
    timbers = "M-34 44L-30-32H30L34 44M-38-32H38"
    depths = ((0.3, "#30241c"), (0.55, "#503820"), (1, "#84603c"))
    props = "".join(
        placed(line(timbers, INK, 8) + line(timbers, colour, 6), 88, 44, size) for size, colour in depths
    )
    rails = line("M52 92L85 54M122 92L91 54M60 84H114M69 73H106M77 64H99", "#8c8478", 1.3)
    arrows = line(
        "M8 22H40M31 14L41 22L31 30M62 38H74M70 34L75 38L70 42", BONE.light, 2.2, stroke_dasharray="7 .4"
    )
    pick = rod("M0 0V-40", HEMP, 3) + solid("M-20-32Q0-50 20-32Q0-41-20-32z", GUNMETAL)
    return [
        backdrop("#241c1c", "#4c382c")
        + halo(88, 46, 56, PITCH, 1)
        + halo(88, 46, 30, PITCH, 1)
        + rails
        + props,
        cavern(random, "#140e10", 9) + arrows + glare(88, 45, 0.55),
        placed(pick, 104, 90, turn=22) + placed(storm_lantern(), 32, 65, 0.92),
    ]


def the_captain_s_log(random: Random) -> list[str]:
    sketch = line("M-6 14L-3-6H3L6 14zM-4-6V-11L0-15L4-11V-6M-12 15H12", "#4a3c30", 1) + line(
        "M-10-16L10 0M10-16L-10 0", OXBLOOD.body, 1.8
    )
    spokes = (
        around(rod("M0-4V-36", WALNUT, 2.6), 8, 10)
        + rod(disc(0, 0, 26), WALNUT, 4.4)
        + solid(disc(0, 0, 6), OLD_BRASS)
    )
    quill = solid(
        "M0 0Q-8-22 6-44Q12-20 0 0z", BONE, line("M0 0L5-38M2-16l5-6M1-20l-4-5", BONE.dark, 0.6), ink=0.7
    )
    return [
        backdrop("#101c30", "#2c4c68") + streaks(random, 30, -5, 12) + placed(spokes, 24, 30),
        planks(random, 56, LEATHER) + halo(72, 54, 56, "#ffe0a0", 0.6),
        placed(raised(open_book(handwriting(), sketch), 2), 68, 56, 1.12, -5),
        placed(quill, 121, 72, turn=2) + solid("M113 84V75L118 72V68H124V72L129 75V84z", GUNMETAL),
    ]


def what_the_well_knows(random: Random) -> list[str]:
    def course(radius: float, colour: str) -> str:
        stones = line(
            disc(0, 0, radius),
            colour,
            radius * 0.21,
            stroke_dasharray=f"{radius * 0.49:.2f} {radius * 0.034:.2f}",
            stroke_linecap="butt",
        )
        return placed(stones, 68, 46, turn=random.uniform(0, 30))

    shaft = "".join(course(29 * 1.25**step, mix("#1c3430", "#7c8c90", step / 5)) for step in range(6))
    bucket = solid("M-8 0H8L6 14H-6z", DRIFTWOOD, line("M-8 3H8M-8 11H8", GUNMETAL.dark, 1.4)) + line(
        "M-8 0Q0-14 8 0", GUNMETAL.light
    )
    return [
        shaft + circle(68, 46, 26, "#0c2820") + halo(68, 46, 44, SICK, 0.7),
        placed(eye(), 68, 46, 1.1) + ripples(68, 46, 26, "#e4f8b0"),
        raised(rope("M18-2L27 46", 2) + placed(bucket, 28, 53, 1.2, -10), 3),
    ]


def a_decent_burial(random: Random) -> list[str]:
    cross = rod("M50 74L46 8M20 28L78 23", DRIFTWOOD, 7) + rope("M42 21l10 9M51 20l-9 11", 1.8)
    ring = halo(0, 0, 26, "#ffe070", 1) + rod(oval(0, 0, 9, 10), GOLD, 3) + glint(6, -8, 6)
    spade = rod("M0-12V-52M-5-52H5", HEMP, 2.6) + solid("M-7-14H7V0Q0 10-7 0z", GUNMETAL)
    return [
        backdrop("#2c2c48", "#a87c88", "#e0b898")
        + dead_wood(random, 72, 40, "#6c5468")
        + turf(random, 70, "#34303c", PITCH),
        cross + placed(spade, 114, 78, turn=10),
        solid("M14 90Q30 66 66 68T122 90z", LEATHER._replace(light="#84644c", body="#48342c"), depth=2)
        + "".join(
            placed(rock(random, 13, 8), x, 74 + abs(x - 66) ** 2 / 150 + x % 3 * 3) for x in range(26, 110, 8)
        ),
        line("M68 24L70 42L72 24", OXBLOOD.body, 1.3) + placed(ring, 70, 50, 1.05),
    ]


def the_hanging_tree(random: Random) -> list[str]:
    trunk = shape(
        "M30 90Q48 76 44 54Q42 40 30 32L6 28L28 27L18 8L36 26L46 34L48 14L42-2L54 12L64-2L55 18L57 32"
        "Q72 16 96 19L116 8L102 21L128 28L96 25Q72 26 62 48Q58 74 78 90z", PITCH,
    )  # fmt: skip
    noose = line("M0 0V22M0 26C-9 34-5 41 0 41S9 34 0 26", PITCH, 1.4) + line("M0 21v5", PITCH, 3.2)
    return [
        backdrop("#281418", "#a04828", "#e09848") + placed(moon(30, "#f8dc98"), 86, 48),
        tinted(landmark("Village", 116, 84, 0.32), "#48201c", 0.7) + turf(random, 82, PITCH, PITCH),
        trunk + placed(noose, 86, 23, 1.1) + placed(noose, 108, 25, 0.65) + placed(noose, 20, 29, 0.75),
        glare(53, 54, 0.9, EMBER) + gulls((76, 8, 0.6), (12, 14, 0.5)),
    ]


def sprites() -> Iterator[Sprite]:
    return weathered(
        "pictures", arms_for_the_dead, the_sexton_s_book, the_mason_s_mark, the_miner_s_map,
        the_captain_s_log, what_the_well_knows, a_decent_burial, the_hanging_tree,
    )  # fmt: skip
