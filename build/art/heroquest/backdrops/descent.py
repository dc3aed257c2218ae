"""The first five quests, from the cellars of the town down to the first frost."""

from random import Random

from art.heroquest.backdrops import props
from art.heroquest.backdrops.props import ICE, chain, dais, icicles, scree
from art.heroquest.backdrops.staging import (
    FIRELIGHT,
    STORY,
    archway,
    cast,
    chamber,
    drifting,
    lit,
    torch,
    wall,
)
from art.heroquest.dungeon.clutter import scroll
from art.heroquest.dungeon.stonework import CHALK, cobweb, laid, oblong
from art.kit.gear import armour, arms, valuables, vessels
from art.kit.modelling import COPPER, IRON, IVORY, WALNUT, disc, halo, rod, solid, washed
from art.kit.scenery.grading import tinted
from art.kit.scenery.lights import lantern
from art.kit.scenery.nature import ripple
from art.kit.stage_props import candle, sack
from art.palette import INK
from art.svg import ellipse, inked, line, placed, rect, repeated, tag


def millers_cellar(random: Random) -> str:
    breach = inked(
        "M380 172l-6-38 12-14-4-26 22-10 8-22 34-4 16 12 28 2 6 26 16 16-6 24 10 34z", "#0c0810", 3
    )
    gears = (
        rod("M120 0V180", WALNUT, 14)
        + placed(props.cog(20, 62), 120, 84)
        + placed(props.cog(10, 26), 214, 32, turn=12)
    )
    flour = ellipse(280, 204, 54, 7, CHALK, opacity=0.7) + repeated(
        tinted(sack(), "floury", 1.3, 1.45, 1.9),
        (60, 140, 1.6, -5),
        (150, 146, 1.5, 4),
        (104, 152, 1.7),
        (224, 176, 1.4, -62),
    )
    stores = repeated(props.barrel(), (580, 196, 1.3), (622, 204, 1.3), (600, 142, 1.2)) + placed(
        cobweb(), 640, 0, 2, 90
    )
    room = chamber(random, STORY, 170, "#a89078") + breach + gears + flour + stores
    room += repeated(scree(random, 70, 22, "#a89078"), (384, 178), (520, 178)) + cast(
        ("Goblin", 452, 208, 0.85)
    )
    watchers = repeated(
        props.eyes("#ffe040"), (428, 88, 1.1, -8), (474, 100, 0.9, 9), (404, 124, 0.8), (494, 134, 0.7)
    )
    return (
        lit(room, STORY, "#504468", (300, 90, 340, FIRELIGHT))
        + watchers
        + placed(chain(5), 310, 0)
        + lantern(310, 72, 2.6)
    )


def lamplighter(random: Random) -> str:
    prisoner = halo(26, -24, 120, "#e08838") + cast(("Captive", -6, -2, 0.85)) + placed(candle(), 30, -2, 0.7)
    cells = (
        (96, placed(valuables.skull(), 10, -14, 0.4)),
        (290, prisoner),
        (484, placed(props.eyes("#ff6040"), -14, -84)),
    )
    row = "".join(
        placed(archway(random, 104, 138, within + props.bars(104, 138)), x, 180) for x, within in cells
    )
    keys = repeated(valuables.key(), (382, 112, 0.42, 12), (394, 113, 0.45, -10)) + rod(
        disc(388, 88, 10), IRON, 2
    )
    room = (
        chamber(random, STORY, 180, "#88907c")
        + row
        + keys
        + placed(chain(9), 190, 0)
        + cast(("Orc", 572, 214, 1.15))
    )
    return lit(room, STORY, "#484c68", (310, 130, 250, FIRELIGHT), (590, 70, 200, FIRELIGHT)) + placed(
        torch(), 610, 40
    )


def ironjaws_hall(random: Random) -> str:
    shield = armour.round_shield()
    throne = repeated(
        shield, (-46, -60, 0.62), (46, -60, 0.62), (-36, -104, 0.62), (36, -104, 0.62), (0, -130, 0.68)
    )
    spears = repeated(arms.spear(), (-62, -116, 0.9, -32), (62, -116, 0.9, 32))
    seat = placed(spears + throne + dais(170, 2) + cast(("Orc Warlord", 0, -16, 1)), 320, 196, 1.08)
    banners = repeated(
        props.banner("#b02430", placed(valuables.skull(), scale=0.34), 96), (196, 10), (444, 10), (590, 10)
    )
    horn = solid("M-30 0Q6 14 30-26L44-12Q14 26-30 0z", IVORY, line("M20-18l14 16M2 0l6 14", COPPER.body, 4))
    roast = rod("M14-12l16-8", IVORY, 4) + solid("M-22 0Q-26-26 0-24Q22-20 20 0z", COPPER)
    feast = (
        props.trestle(200)
        + placed(roast, -8, -39)
        + repeated(vessels.tankard(), (-70, -52, 0.36), (60, -52, 0.36))
    )
    hearth = placed(archway(random, 100, 104, halo(0, -20, 110, "#e04818")), 86, 174)
    room = chamber(random, STORY, 174, "#a08070") + banners + hearth + placed(horn, 80, 30) + seat
    room += cast(("Orc", 496, 200, 0.85), ("Goblin", 588, 196, 0.8)) + placed(feast, 536, 216)
    return (
        lit(room, STORY, "#704050", (86, 140, 260, "#ffa050"), (360, 110, 360, "#ffe4b8"))
        + placed(props.blaze(), 86, 174, 1.2)
        + drifting(random, (260, 170), 20, "#ffb040")
    )


def drowned_library(random: Random) -> str:
    gap = rect(336, 34, 56, 130, "#ffe0a0")
    cases = "".join(
        placed(props.bookshelves(random, shelves), x, 166, 1, turn)
        for x, shelves, turn in (
            (40, 6, 0),
            (122, 5, -4),
            (214, 6, 0),
            (316, 5, 0),
            (428, 6, 0),
            (520, 5, 7),
            (610, 6, 0),
        )
    )
    hall = wall(random, STORY, "#688088") + gap + cases
    flood = rect(0, 160, 640, 60, "#10283c") + washed("M354 160h38l46 60H320z", "#ffe0a0d0", "#ffe0a010")
    flood += "".join(
        ripple(random.uniform(0, 640), random.uniform(166, 216), random.uniform(10, 34)) for _ in range(26)
    )
    page = tag("g", placed(scroll(), turn=50), transform="scale(1 .4)")
    pages = repeated(
        page, (80, 196, 1.2), (270, 184, 0.9, 8), (420, 204, 1.3, -6), (560, 186), (330, 208, 1.1, 5)
    )
    lurker = tag("svg", cast(("Abomination", 170, 222, 1.05)), width=640, height=188) + ripple(170, 188, 62)
    return lit(
        hall + flood + lurker + pages,
        STORY,
        "#406080",
        (372, 110, 280, "#ffe8b8"),
        (150, 130, 190, "#90d0e8"),
    ) + halo(372, 104, 80, "#ffe0a0", 0.7)


def cold_forge(random: Random) -> str:
    courses = [
        oblong(x - 30 * across, y, 30, 15)
        for y, across in ((100, 3), (85, 2.5), (70, 2))
        for x in range(0, int(across * 60), 30)
    ]
    furnace = archway(random, 116, 84, halo(0, 0, 60, "#4878c0") + scree(random, 100, 18, "#484860"))
    hood = placed(
        rect(-60, 70, 120, 44, INK)
        + laid(random, courses, "#a8a8b8")
        + placed(icicles(random, 176, 22), 0, 116),
        440,
        16,
    )
    chains = "".join(
        placed(chain(links, ICE), x, -4, 1.3) for x, links in ((40, 8), (84, 5), (270, 6), (310, 3), (596, 9))
    )
    smithy = (
        placed(props.anvil(), 170, 208, 2.1)
        + placed(icicles(random, 72, 16), 200, 108)
        + placed(arms.hammer(), 268, 176, 0.8, 200)
    )
    room = (
        chamber(random, STORY, 182, "#8088a0")
        + placed(furnace, 440, 196)
        + hood
        + cast(("Gargoyle", 440, 88, 0.68))
        + chains
        + smithy
    )
    return lit(room, STORY, "#445080", (170, 100, 260, "#d8ecff"), (440, 60, 240, "#e4f0ff")) + drifting(
        random, STORY, 30, "#e0f0ff"
    )
