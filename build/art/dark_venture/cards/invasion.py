"""The quests to throw the invaders back."""

from collections.abc import Iterator
from random import Random

from art.dark_venture.cards import horizons, resources
from art.dark_venture.cards.horizons import (
    BLIGHT,
    DUSK,
    EMBERS,
    LAGOON,
    NOON,
    VENOM,
    pictures,
)
from art.dark_venture.cards.materials import ACID, BASALT, BLAZE, ORCHID, PLUMWOOD, TEAL, VOID
from art.dark_venture.cards.outfits import eyeball
from art.dark_venture.cards.props import (
    actor,
    carving,
    footprints,
    landmark,
    pit,
    puddle,
    saucer,
    sheet,
    signpost,
    slime_with_eyes,
    tentacle,
    tongs,
)
from art.dark_venture.tokens.markers import boat, gauntlet
from art.kit.gear import armour, arms, valuables
from art.kit.gear.materials import (
    BRONZE,
    OAK,
    ROSE,
    dyed,
)
from art.kit.modelling import (
    GOLD,
    IRON,
    IVORY,
    PINE,
    RUBY,
    WALNUT,
    box,
    disc,
    halo,
    oval,
    rod,
    solid,
    washed,
)
from art.kit.scenery.props import barrel
from art.kit.scenery.sky import stars
from art.kit.settings import (
    boards,
    shown,
    wall,
)
from art.kit.sorcery import blaze, sparkles
from art.kit.stage import backdrop, motes, rays
from art.kit.stage_props import foam
from art.palette import INK
from art.sprite import Sprite
from art.svg import clipped, line, placed, shape


def repel_the_invaders(random: Random) -> list[str]:
    fleet = "".join(
        placed(saucer(), x, y, size, turn)
        for x, y, size, turn in (
            (24, 22, 0.9, -14),
            (104, 16, 0.7, 10),
            (114, 46, 0.55, 16),
            (22, 54, 0.45, -8),
        )
    )
    return [
        horizons.spires(random, EMBERS),
        fleet,
        halo(68, 50, 40, "#ffd060"),
        solid("M55 72H83L87 94H51z", TEAL),
        shown(gauntlet(), 68, 50, 1.25),
    ]


def star_tempered(random: Random) -> list[str]:
    anvil = solid("M16 58H116V66Q92 68 90 78L104 92H40L52 78Q30 72 16 58z", BASALT, depth=2)
    blade = shown(
        arms.sword(metal=IVORY._replace(body="#ffffff", dark="#90e8ff"), hilt=ORCHID), 66, 48, 1.02, 86
    )
    return [
        backdrop(VOID, "#282878"),
        stars(random, 136, 70, 50),
        rays(80, 46, "#a0e8ff"),
        anvil,
        halo(82, 46, 48, "#c0f4ff", 1),
        blade,
        sparkles(random, 80, 36, 34),
    ]


def the_smith_s_apprentice(random: Random) -> list[str]:
    blank = solid("M56 44L104 26Q118 22 124 24Q118 34 108 38L60 52z", dyed("#ffb030"), depth=2)
    return [
        wall(random, "#682838"),
        blaze(random, 94, 1.8),
        halo(94, 36, 44, "#ffb040", 1),
        blank,
        shown(tongs(), 62, 47, 1.2, -20),
        shown(arms.hammer(), 44, 18, 0.5, 100),
        motes(random, 18, "#ffe090"),
    ]


def regicide(random: Random) -> list[str]:
    shell = solid("M-14-4L-8 2L-3-6L3 1L9-6L14-2C14 20-14 20-14-4z", IVORY, depth=2)
    mess = puddle(68, 76, 54, IVORY) + puddle(68, 74, 34, dyed("#ffc018"))
    return [
        horizons.hall(random, DUSK),
        mess,
        shown(shell, 22, 66, 1, -40),
        shown(shell, 116, 70, 0.8, 50),
        shown(valuables.crown(GOLD, ORCHID), 68, 52, 0.74, 12),
    ]


def stem_and_stern(random: Random) -> list[str]:
    halves = landmark("dhargon-starship-bow", 32, 70, 0.4) + landmark("dhargon-starship-stern", 106, 70, 0.4)
    return [horizons.dunes(random, VENOM), halves, footprints(22, 80, 9, "#e8ff70")]


def the_deathbed_voyage(random: Random) -> list[str]:
    return [
        horizons.shore(random, EMBERS),
        landmark("deathbed-isle-crater", 94, 62, 0.42),
        shown(boat(), 34, 62, 0.92, -6),
        placed(foam(), 34, 81, 0.66),
    ]


def stores_for_the_siege(random: Random) -> list[str]:
    casks = "".join(placed(barrel(), x, y, 2) for x, y in ((22, 84), (44, 86), (33, 60)))
    return [
        horizons.spires(random, LAGOON),
        placed(signpost(), 68, 80, 1.1),
        casks,
        shown(resources.wood(), 104, 66, 0.58),
        shown(resources.ore(), 72, 76, 0.32),
    ]


def know_your_enemy(random: Random) -> list[str]:
    jar = box(42, 16, 52, 64, 9)
    specimen = washed(jar, "#d8ff80", "#48a030") + clipped(
        jar, actor("Dhargon Collector", 68, 150, 0.88) + shape(jar, "#a0f040", opacity=0.25)
    )
    lid = solid(box(44, 8, 48, 10, 2), BRONZE) + solid(box(40, 74, 56, 8, 2), BRONZE)
    label = line("M92 16Q106 20 108 40", PINE.light, 0.8) + shown(
        sheet(30, 34, placed(carving(4), 0, -8, 0.8)), 112, 52, 0.7, -14
    )
    return [
        wall(random, "#303060"),
        boards(random, 76),
        halo(68, 46, 56, "#b0ff50"),
        specimen,
        line(jar, INK, 1.2),
        line("M48 28V64", "#ffffff", 2, opacity=0.6),
        lid,
        label,
    ]


def drain_the_swamp(random: Random) -> list[str]:
    bucket = solid(
        "M-24-14H24L18 24H-18z",
        OAK,
        line("M-12-14L-9 24M0-14V24M12-14L9 24", OAK.dark) + line("M-24-2H24M-24 16H24", IRON.body, 4),
        2,
    )
    return [
        horizons.marsh(random, BLIGHT),
        puddle(68, 82, 38, ACID),
        shown(bucket, 68, 58, 1),
        slime_with_eyes(68, 44, 1.2),
    ]


def omelette(random: Random) -> list[str]:
    pan = (
        rod("M100 58L134 46", WALNUT, 6)
        + solid("M14 58Q18 78 60 78T106 58z", BASALT)
        + solid(oval(60, 58, 46, 13), IRON)
    )
    fried = (
        puddle(60, 58, 34, IVORY)
        + solid("M44 58a14 12 0 0 1 28 0q-14 6-28 0z", ACID)
        + eyeball(58, 53, 5.4, BLAZE.body)
    )
    veins = line("M-8 0Q-9 10-3 16M4 0Q8 8 4 16", ROSE.body, 1)
    shell = solid("M-15-4L-9 2L-4-6L3 1L9-6L15-2C15 24-15 24-15-4z", ORCHID, veins, 2)
    cracked = (
        rod("M60 24q-3 8-1 16", ACID, 3) + shown(shell, 48, 22, 1.05, 112) + shown(shell, 74, 22, 1.05, -112)
    )
    return [horizons.cave(random, EMBERS), blaze(random, 94, 1.1, 26, 96), pan, fried, cracked]


def pest_control(random: Random) -> list[str]:
    eyes = (
        rod("M36 74Q24 70 22 58M102 76Q116 74 116 64", ACID, 2.4)
        + eyeball(22, 55, 6, BLAZE.body)
        + eyeball(117, 61, 5, BLAZE.body)
    )
    return [
        horizons.toadstools(random, NOON),
        eyes,
        puddle(68, 78, 48, ACID),
        solid("M44-2H74L72 20H48z", TEAL),
        shown(armour.boot(PLUMWOOD), 64, 46, 0.92),
    ]


def not_of_this_world(random: Random) -> list[str]:
    sign = (
        rod("M0 0V60", IRON, 3.4)
        + solid(disc(0, 0, 20), RUBY, depth=2)
        + solid(box(-14, -4, 28, 8, 1), IVORY)
    )
    return [
        horizons.shards(random, VENOM),
        pit(50, 82, 22),
        shown(sign, 92, 30, 1, 10),
        shown(tentacle(), 50, 84, 1.1),
    ]


def sprites() -> Iterator[Sprite]:
    yield from pictures(
        repel_the_invaders, star_tempered, the_smith_s_apprentice, regicide, stem_and_stern,
        the_deathbed_voyage, stores_for_the_siege, know_your_enemy, drain_the_swamp, omelette,
        pest_control, not_of_this_world,
    )  # fmt: skip
