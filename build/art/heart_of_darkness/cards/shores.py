"""The locations by the sea as the spawn cards show them, each in a weather of its own."""

from collections.abc import Iterator
from random import Random

from art.heart_of_darkness.cards.island import (
    crags,
    flattened,
    gulls,
    landmark,
    ripples,
    sky,
    swell,
    turf,
    weathered,
)
from art.heart_of_darkness.cards.materials import EMBER, GRANITE
from art.kit.modelling import halo, solid
from art.kit.scenery.lights import lightning
from art.kit.scenery.nature import reeds
from art.kit.scenery.sky import cloud, moon, stars
from art.kit.stage import WIDTH, mist, motes, streaks, water
from art.kit.stage_props import foam
from art.sprite import Sprite
from art.svg import circle, line, placed, shape


def cliffs(random: Random) -> list[str]:
    return [
        sky("#486880", "#d8e4d8")
        + placed(cloud(90, "#ffffff"), 36, 20)
        + water(random, 56, "#588898", "#183848"),
        landmark("Cliffs", 72, 80, 0.9)
        + placed(foam(), 40, 80, 0.8)
        + swell(random, 83, 12, "#38707c", "#102838"),
        gulls((14, 30, 0.9), (30, 12, 0.6), (10, 46, 0.5)),
    ]


def lighthouse(random: Random) -> list[str]:
    return [
        sky("#080e24", "#284878") + stars(random, WIDTH, 54, 36) + water(random, 62, "#1c3860", "#08101e"),
        shape("M68 20L-2 2V42zM68 20L138 10V36z", "#fff0b8", opacity=0.3) + halo(68, 20, 30, "#fff0b8"),
        landmark("Lighthouse", 68, 82, 0.82) + swell(random, 85, 12, "#1c3860", "#08101e"),
    ]


def harbor(random: Random) -> list[str]:
    return [
        sky("#486078", "#e8b8a0", "#f8e0b8")
        + halo(28, 54, 44, "#fffbe6")
        + water(random, 56, "#b8a8a0", "#203c50"),
        solid(
            "M-4 71H66L72 76V84H-4z",
            GRANITE,
            line("M0 77H72M12 71v6M26 77v7M38 71v6M54 77v7", GRANITE.dark, 0.6),
        )
        + landmark("Harbor", 66, 75, 0.86)
        + swell(random, 85, 11, "#58788c", "#203c50")
        + gulls((20, 20, 0.7), (36, 12, 0.5)),
    ]


def stranded_ship(random: Random) -> list[str]:
    return [
        sky("#141824", "#587080")
        + halo(24, 20, 50, "#d0e8ff")
        + lightning("M28-2L18 14L26 18L12 36L18 38L8 56M18 14L6 20"),
        swell(random, 60, 9, "#305060", "#142430") + turf(random, 76, "#6c6850", "#24241c"),
        landmark("Stranded Ship", 72, 81, 0.86) + streaks(random, 56, -6, 12),
    ]


def causeway(random: Random) -> list[str]:
    return [
        sky("#383860", "#b8b0d0") + placed(moon(19), 92, 36) + water(random, 48, "#7878a0", "#1c2040"),
        landmark("Causeway", 68, 76, 0.84)
        + mist(52, "#e8e0f8", 0.4)
        + swell(random, 84, 13, "#484c78", "#181c38"),
    ]


def salt_marsh(random: Random) -> list[str]:
    return [
        sky("#889488", "#f0e8d0") + circle(34, 26, 11, "#fffbf0") + water(random, 54, "#c0c4b0", "#485850"),
        mist(52, "#ffffff", 0.6) + landmark("Salt Marsh", 68, 76, 0.92) + placed(reeds(random, 34), 128, 96),
    ]


def whaling_station(random: Random) -> list[str]:
    smoke = "".join(placed(cloud(80, "#1c1414", 0.6), x, y) for x, y in ((24, 14), (96, 8), (110, 28)))
    return [
        sky("#30201c", "#b87848")
        + halo(68, 50, 56, "#f8c078")
        + smoke
        + water(random, 62, "#782820", "#200a10"),
        turf(random, 73, "#403028", "#14100e")
        + landmark("Whaling Station", 68, 80, 0.88)
        + motes(random, 12, EMBER, 50),
    ]


def tide_pools(random: Random) -> list[str]:
    return [
        sky("#081c30", "#187880") + stars(random, WIDTH, 34, 30) + swell(random, 38, 7, "#187080", "#0c3040"),
        turf(random, 56, "#244048", "#0c181e") + flattened(halo(0, 0, 76, "#60e8f0"), 68, 66, 0.5),
        landmark("Tide Pools", 68, 74, 0.98) + motes(random, 14, "#a0f8f8"),
    ]


def drowned_chapel(random: Random) -> list[str]:
    return [
        sky("#102820", "#68a888")
        + placed(moon(30, "#d8f0c8"), 70, 38)
        + water(random, 64, "#387060", "#081c1c"),
        landmark("Drowned Chapel", 66, 79, 0.84) + ripples(66, 80, 70, "#b8e8d0", 0.12),
    ]


def wreckers_point(random: Random) -> list[str]:
    return [
        sky("#140c18", "#683040") + halo(60, 34, 58, "#f88838") + water(random, 60, "#48283c", "#100c18"),
        landmark("Wreckers' Point", 58, 81, 0.88),
        swell(random, 85, 13, "#38243c", "#100c18") + streaks(random, 30, -9, 8, "#f8b888"),
    ]


def sea_cave(random: Random) -> list[str]:
    return [
        sky("#181840", "#4868b8") + halo(68, 36, 56, "#a8c0ff") + crags(random, 62, 30, "#20285c"),
        water(random, 62, "#284890", "#0a1030") + landmark("Sea Cave", 68, 78, 0.92),
        swell(random, 82, 14, "#284890", "#0a1030")
        + placed(foam(), 14, 82, 0.6)
        + placed(foam(), 122, 84, 0.6),
    ]


def sprites() -> Iterator[Sprite]:
    return weathered(
        "places", cliffs, lighthouse, harbor, stranded_ship, causeway, salt_marsh, whaling_station,
        tide_pools, drowned_chapel, wreckers_point, sea_cave,
    )  # fmt: skip
