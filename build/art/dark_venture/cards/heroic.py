"""The heroic quests."""

from collections.abc import Iterator
from random import Random

from art.dark_venture.cards import horizons
from art.dark_venture.cards.horizons import (
    DUSK,
    EMBERS,
    LAGOON,
    MIDNIGHT,
    NOON,
    SUNSET,
    pictures,
)
from art.dark_venture.cards.materials import ACID, BASALT, BLAZE, CHROME, ORCHID, PLUMWOOD, TEAL, VOID
from art.dark_venture.cards.outfits import eyeball
from art.dark_venture.cards.props import (
    STONE,
    actor,
    boulder,
    door,
    pit,
    raised_hand,
    sheet,
)
from art.dark_venture.tokens.markers import keep
from art.kit.gear import armour, arms, signs, valuables, vessels
from art.kit.gear.materials import (
    BRONZE,
    OAK,
    OLD_BONE,
    SAPPHIRE,
    VELLUM,
    bead,
)
from art.kit.modelling import (
    COPPER,
    GOLD,
    IRON,
    PINE,
    RUBY,
    WALNUT,
    box,
    disc,
    halo,
    oval,
    rod,
    solid,
    star,
    washed,
)
from art.kit.settings import (
    boards,
    flagstones,
    rubble,
    shown,
    wall,
)
from art.kit.sorcery import bolt, impact, rings, sparkles
from art.kit.stage import backdrop, backlit, rays
from art.kit.stage_props import fist
from art.palette import INK
from art.sprite import Sprite
from art.svg import circle, clipped, flipped, line, mirrored, placed, shape


def giant_killer(random: Random) -> list[str]:
    helm = shown(armour.helmet(BRONZE, IRON, ORCHID), 70, 62, 0.92, 12)
    return [
        horizons.peaks(random, SUNSET),
        helm,
        horizons.ground(random, SUNSET, 83),
        actor("Kesh Quickhand", 66, 36, 0.23),
    ]


def the_butcher_s_bill(random: Random) -> list[str]:
    stamps = "".join(
        placed(valuables.skull(RUBY), x, 0, 0.36, turn) for x, turn in ((-30, -10), (0, 6), (30, -4))
    )
    rolls = mirrored(rod("M52-29V29", WALNUT, 3) + solid(box(47, -24, 11, 48, 4), VELLUM, depth=2))
    return [
        boards(random, wood=PLUMWOOD),
        halo(68, 45, 70, "#ff6040", 0.6),
        shown(sheet(100, 44, stamps) + rolls, scale=1, turn=-8),
    ]


def the_long_road(random: Random) -> list[str]:
    road = solid(
        "M14 92C40 70 110 74 84 56C50 44 46 36 76 26Q104 18 98 6Q114 20 80 30"
        "C58 38 80 42 104 52C140 78 80 78 70 92z",
        GOLD,
        depth=1,
    )
    return [
        horizons.clouds(random, DUSK),
        halo(98, 8, 22, "#fff0c0"),
        road,
        actor("Pip the Lamplighter", 50, 88, 0.4),
    ]


def the_mapmaker(random: Random) -> list[str]:
    page = solid(
        "M22 50H112L130 86H6z",
        VELLUM,
        line("M20 80Q50 66 60 76T104 70", RUBY.body, 1.2, stroke_dasharray="2 3"),
        2,
    )
    hills = solid(
        "M26 64L42 32L50 44L60 22L82 64z", ORCHID, shape("M60 22L68 38L60 34L54 38z", "#ffffff"), 2
    ) + placed(keep(), 84, 56, 0.42)
    quill = shown(signs.wing() + rod("M-24 26L4-4", GOLD, 1.2), 118, 44, 0.95, -22)
    return [
        backdrop(VOID, "#145868"),
        halo(60, 44, 66, "#60f0d0", 0.7),
        page,
        hills,
        quill,
        sparkles(random, 56, 36, 34),
    ]


def a_sword_for_the_lake(random: Random) -> list[str]:
    hand = clipped("M0 0H136V76H0z", placed(raised_hand(TEAL), 46, 66, 1.05, 8))
    return [
        horizons.marsh(random, MIDNIGHT),
        halo(48, 46, 40, "#90ffe0", 0.7),
        rings(45, 76, 30, "#c0fff0", 0.2),
        hand,
        shown(arms.sword(stone=ORCHID), 94, 34, 0.6, 50),
    ]


def the_plague_doctor(random: Random) -> list[str]:
    robe = solid("M-30 52Q-26 14-8 8H10Q28 16 30 52z", BASALT, depth=3) + solid(disc(0, 0, 15), BASALT)
    mask = solid(
        "M-4-10Q12-12 16-2Q36 4 44 26Q24 12 2 13Q-10 4-4-10z",
        OLD_BONE,
        line("M12 6Q30 10 42 24", OLD_BONE.dark),
    ) + bead(5, -1, 5, ACID)
    hat = solid("M-14-10L-12-27H12L14-10z", BASALT, line("M-15-14H15", BLAZE.body, 3)) + solid(
        oval(0, -10, 27, 3.6), BASALT
    )
    flasks = shown(vessels.potion(vessels.ROUND, ACID), 92, 76, 0.32) + shown(
        vessels.potion(vessels.CONICAL, BLAZE), 114, 76, 0.32
    )
    marked = placed(door(OAK, line("M-10-52L10-30M10-52L-10-30", RUBY.body, 3.4)), 104, 84, 1.05)
    return [
        wall(random, "#406838"),
        halo(40, 40, 56, "#d0ff60"),
        marked,
        shown(robe + mask + hat, 36, 38, 1.05),
        flasks,
    ]


def lightning_rod(random: Random) -> list[str]:
    summit = solid("M24 92L56 72H80L114 92z", BASALT, depth=2)
    strikes = bolt(random, (24, 0), (62, 28), "#ffe860", 1.6) + bolt(random, (124, 0), (72, 26), "#ffe860")
    return [
        horizons.clouds(random, MIDNIGHT),
        halo(68, 40, 46, "#fff080"),
        summit,
        backlit(actor("Toll Knight", 68, 74, 0.42), "#ffffff"),
        strikes,
        impact(68, 20, 8),
    ]


def the_buried_star(random: Random) -> list[str]:
    amulet = valuables.pendant(solid(star(8, 28, 12), GOLD) + bead(0, 0, 9, ACID))
    return [
        horizons.ruins(random, MIDNIGHT),
        pit(68, 78, 40, "#a06810"),
        halo(68, 56, 44, "#ffe070"),
        rod("M68-2V18", PINE, 1.6),
        shown(amulet, y=46, scale=0.74),
    ]


def raise_the_fallen_wall(random: Random) -> list[str]:
    course = "M40 84V46A28 28 0 0 1 62 19M84 23A28 28 0 0 1 96 46V84"
    arch = line(course, INK, 13.6, stroke_linecap="butt") + line(
        course, STONE.body, 12, stroke_dasharray="9 .9", stroke_linecap="butt"
    )
    scaffold = rod("M26 86V22M110 86V4H70M20 58H54M82 58H116M26 82L52 58M110 82L84 58M110 22L92 4", OAK, 2.2)
    return [
        horizons.dunes(random, NOON),
        arch,
        scaffold,
        line("M73 4V12", INK),
        solid("M65 11H82L79 23H68z", GOLD),
        rubble(random, 68, 84, 24, STONE),
    ]


def tomb_robber(random: Random) -> list[str]:
    tomb = solid(box(22, 50, 84, 36, 2), STONE, line(box(29, 56, 70, 22), STONE.dark), 2) + placed(
        valuables.skull(STONE), 64, 67, 0.3
    )
    lid = placed(solid(box(0, -10, 92, 10, 2), STONE, depth=2), 18, 50, turn=-12)
    return [
        horizons.cave(random, DUSK),
        rays(90, 44, "#ffe060", 0.3),
        halo(88, 44, 44, "#ffd040", 1),
        vessels.coin_stack(76, 49, 1) + vessels.coin_stack(90, 49, 2),
        tomb,
        lid,
        rod("M100 34Q94 44 104 48L132 66", RUBY, 3),
    ]


def no_stone_unturned(random: Random) -> list[str]:
    stones = "".join(
        placed(pit(0, 0, 16) + eyeball(0, -6, 9, iris) + placed(boulder(), 3, -15, 0.9, 24), x, y, size)
        for x, y, size, iris in (
            (24, 72, 0.9, ACID.dark),
            (112, 72, 0.85, BLAZE.body),
            (66, 82, 1.4, ORCHID.body),
        )
    )
    return [horizons.dunes(random, LAGOON), stones]


def pilgrim_of_three_waters(random: Random) -> list[str]:
    cups = "".join(
        halo(x, y - 16, 24, drink.body)
        + shown(valuables.chalice(metal, drink) + shape(oval(0, -31, 23, 4), drink.body), x, y, size)
        for x, y, size, metal, drink in (
            (26, 58, 0.54, CHROME, ACID),
            (110, 58, 0.54, COPPER, ORCHID),
            (68, 52, 0.76, GOLD, SAPPHIRE),
        )
    )
    return [horizons.shore(random, DUSK), cups]


def blood_brothers(random: Random) -> list[str]:
    clasp = placed(flipped(fist(ORCHID)), 73, 40, 1.7) + placed(fist(TEAL), 63, 46, 1.7)
    cord = rod("M52 34Q46 46 56 62M84 28Q90 40 80 56M56 62Q62 76 52 84M80 56Q74 72 84 80", RUBY, 2.4)
    return [backdrop("#a02818", "#ffa030"), rays(68, 44, "#fff0a0", 0.3), shown(clasp + cord, 0, 0, 1)]


def the_rival_s_oath(random: Random) -> list[str]:
    crowns = shown(valuables.crown(), 46, 40, 0.5, -24) + shown(
        valuables.crown(CHROME, ACID), 90, 40, 0.5, 24
    )
    return [
        horizons.hall(random, EMBERS),
        halo(68, 40, 50, "#ffb040"),
        shown(arms.sword(arms.LONG, arms.SWEPT, stone=ORCHID), 68, 46, 0.84, 180),
        crowns,
    ]


def dressed_for_the_ballad(random: Random) -> list[str]:
    suit = placed(armour.cuirass(GOLD, ORCHID), 0, 20, 0.62) + placed(
        armour.helmet(GOLD, ORCHID, ACID), 0, -18, 0.48
    )
    glass = oval(100, 44, 24, 36)
    mirror = (
        washed(glass, "#e0fcff", "#68b8e0")
        + clipped(glass, placed(flipped(suit), 100, 48, 0.8, opacity=0.75))
        + rod(glass, GOLD, 4)
    )
    return [
        wall(random, "#682878"),
        flagstones(76, "#682878"),
        halo(44, 44, 50, "#ffc0f0", 0.7),
        mirror,
        shown(suit, 40, 44, 1, -5),
        sparkles(random, 40, 40, 34),
    ]


def there_can_be_one(random: Random) -> list[str]:
    swords = shown(arms.sword(stone=RUBY), 66, 46, 0.86, 40) + shown(
        arms.sword(arms.CURVED, hilt=ORCHID), 72, 46, 0.86, -48
    )
    return [
        backdrop("#48147c", "#e8486c", "#ffc048"),
        rays(68, 68, "#ffe080"),
        circle(68, 66, 34, "#fff0a0"),
        horizons.ground(random, SUNSET),
        swords,
        impact(68, 42, 8),
    ]


def sprites() -> Iterator[Sprite]:
    yield from pictures(
        giant_killer, the_butcher_s_bill, the_long_road, the_mapmaker, a_sword_for_the_lake,
        the_plague_doctor, lightning_rod, the_buried_star, raise_the_fallen_wall, tomb_robber,
        no_stone_unturned, pilgrim_of_three_waters, blood_brothers, the_rival_s_oath,
        dressed_for_the_ballad, there_can_be_one,
    )  # fmt: skip
