"""The side quests that ask for something to be found, gathered or made."""

from collections.abc import Iterator
from random import Random

from art.dark_venture.cards import horizons, outfits, resources
from art.dark_venture.cards.horizons import (
    DUSK,
    LAGOON,
    MIDNIGHT,
    NOON,
    SUNSET,
    VENOM,
    pictures,
)
from art.dark_venture.cards.materials import ACID, BASALT, BLAZE, CHROME, CLAY, ORCHID, PLUMWOOD, TEAL, VOID
from art.dark_venture.cards.outfits import eyeball
from art.dark_venture.cards.props import (
    actor,
    bundle,
    pit,
    puddle,
)
from art.dark_venture.lands.parts import fumes
from art.kit.gear import arms, valuables, vessels
from art.kit.gear.materials import (
    BRONZE,
    EMERALD,
    OAK,
    OLD_BONE,
    ROSE,
    bead,
    dyed,
)
from art.kit.modelling import (
    GOLD,
    IRON,
    LEAF,
    PINE,
    STEEL,
    WALNUT,
    box,
    glint,
    halo,
    oval,
    rod,
    solid,
)
from art.kit.settings import (
    boards,
    shown,
    wall,
)
from art.kit.sorcery import blaze, impact, sparkles
from art.kit.stage import backdrop, motes, rays
from art.kit.stage_props import fist, sack
from art.palette import INK
from art.sprite import Sprite
from art.svg import circle, clipped, line, mirrored, placed, rect, shape


def finders_keepers(random: Random) -> list[str]:
    prize = placed(valuables.ring(GOLD, bead(0, 0, 15, ACID)), 73, 26, 0.5, 10)
    return [
        horizons.marsh(random, SUNSET),
        puddle(72, 82, 44, WALNUT),
        halo(73, 24, 34, "#fff0a0"),
        shown(prize, 0, 0, 1),
        shown(fist(TEAL), 70, 50, 1.6),
        sparkles(random, 74, 24, 24),
    ]


def under_the_floorboards(random: Random) -> list[str]:
    hoard = clipped(
        box(22, 46, 92, 29),
        rect(22, 46, 92, 29, VOID)
        + halo(76, 66, 44, "#ffc030", 1)
        + vessels.coin_stack(56, 72, 3)
        + vessels.coin_stack(98, 72, 4)
        + placed(valuables.gem(EMERALD), 77, 63, 0.36),
    )
    board = solid(
        box(0, -8, 94, 16, 1),
        OAK,
        line("M8-2q30-4 60 1M24 4H84", OAK.dark, 0.6) + circle(88, -3, 1, INK) + circle(88, 3, 1, INK),
    )
    return [
        boards(random),
        backdrop(VOID + "a0", VOID + "20"),
        hoard,
        rays(78, 58, "#ffe070", 0.14),
        shown(board, 20, 50, 1, -22),
        glint(84, 56, 8),
    ]


def mudlark(random: Random) -> list[str]:
    pan = oval(68, 54, 48, 24)
    mesh = line("".join(f"M{x} 28l30 54M{x + 30} 28l-30 54" for x in range(-10, 120, 6)), CHROME.dark, 0.5)
    shell = solid("M0 8L-11-2Q-10-12 0-12T11-2z", ROSE, line("M0 8L-6-10M0 8V-12M0 8L6-10", ROSE.dark, 0.7))
    finds = (
        shown(shell, 42, 52, 1, -20)
        + shown(shell, 92, 46, 0.7, 30)
        + vessels.coin(56, 68)
        + vessels.coin(94, 62)
        + shown(valuables.key(), 70, 50, 0.5, 56)
    )
    return [
        horizons.shore(random, VENOM),
        solid(oval(68, 61, 48, 24), OAK),
        solid(pan, BASALT, mesh),
        rod(pan, PINE, 3.4),
        finds,
    ]


def forager(random: Random) -> list[str]:
    weave = line(
        "M30 60H106M30 68H106M30 76H106", PINE.dark, 4, stroke_dasharray="5 5", stroke_linecap="butt"
    )
    root = (
        mirrored(solid("M0-10Q2-24 10-26Q10-14 0-10z", LEAF))
        + solid("M-8-10H8Q8 10 0 22Q-8 10-8-10z", BLAZE)
        + mirrored(eyeball(3, -3, 2.4, INK))
    )
    finds = (
        placed(root, 48, 44, 1, -20)
        + placed(valuables.crystal(ORCHID), 70, 60, 0.64, 4)
        + placed(resources.ore(), 88, 48, 0.36)
    )
    return [
        horizons.toadstools(random, LAGOON),
        rod("M36 54C34 0 102 0 100 54", OAK, 3),
        finds,
        solid("M34 54H102L94 84H42z", PINE, weave, 2),
        rod("M33 54H103", OAK, 4),
    ]


def gleaner(random: Random) -> list[str]:
    ear = line("M0 0V-40", GOLD.dark) + "".join(
        placed(mirrored(solid("M0 0Q0-6 4-7Q5-2 0 0z", GOLD, depth=0.4, ink=0.4)), 0, -y)
        for y in (26, 31, 36, 41)
    )
    corn = "".join(
        placed(ear, x, 90, random.uniform(0.8, 1.3), random.uniform(-10, 10)) for x in range(4, 136, 10)
    )
    sickle = rod("M0 12V34", OAK, 6) + solid("M-3 13V4C30 4 28-32-14-26C30-50 50 10 3 13z", STEEL)
    return [
        horizons.dunes(random, DUSK),
        corn,
        shown(sack(), 28, 48, 1.05),
        shown(sack(), 56, 56, 0.86),
        shown(sickle, 94, 46, 1.05, 14),
    ]


def laden(random: Random) -> list[str]:
    loads = "".join(
        line(f"M{x} 22L{x + swing} 48", PINE.light, 1.2)
        + shown(bundle(cloth), x + swing, 50, 0.95, -swing * 2)
        for x, swing, cloth in ((26, -5, "#ff8424"), (48, 3, "#9ce428"), (110, 5, "#40b8f8"))
    )
    yoke = rod("M16 24Q76 14 122 24", OAK, 4.4)
    return [horizons.peaks(random, NOON), loads, yoke, actor("Orpal Wanderer", 80, 88, 0.66)]


def star_iron(random: Random) -> list[str]:
    rim = solid("M14 88L34 72Q68 88 102 72L124 88z", BASALT, depth=2)
    return [
        horizons.starfall(random, MIDNIGHT),
        pit(68, 73, 34, BLAZE.body),
        halo(68, 60, 44, "#ff9030"),
        fumes(70, 44, "#b0a0c8", 0.8),
        shown(resources.ore(), 68, 60, 0.6, 14),
        rim,
    ]


def firewood(random: Random) -> list[str]:
    tongue = (
        "M0 0C-24 0-26-20-16-34Q-14-24-9-26C-12-42-4-50 4-60C4-46 14-44 14-32Q18-36 18-42C30-24 24 0 0 0z"
    )
    fire = (
        solid(tongue, ACID)
        + placed(shape(tongue, ACID.light), scale=0.62)
        + placed(shape(tongue, "#ffffff"), scale=0.3)
    )
    return [
        horizons.thicket(random, DUSK),
        halo(68, 52, 56, ACID.body),
        placed(fire, 68, 76, 1.1),
        rod("M42 82L92 72M94 83L46 72", PLUMWOOD, 7),
        motes(random, 14, ACID.light),
    ]


def into_the_crucible(random: Random) -> list[str]:
    molten = dyed("#ffd038")
    pot = solid("M-18-18H18Q20 20 0 20T-18-18z", CLAY, line("M-20-2H20", IRON.dark, 4), 3) + solid(
        oval(0, -18, 18, 5), molten
    )
    mould = solid("M56 72H116L110 86H62z", BASALT) + solid(oval(86, 72, 26, 3.6), molten)
    return [
        horizons.cave(random, MIDNIGHT),
        halo(82, 58, 52, "#ffa030", 1),
        mould,
        rod("M-2 20L44 30", IRON, 4),
        shown(pot, 52, 30, 1.05, 62),
        rod("M74 36Q86 42 86 70", molten, 4.4, 0.5),
        impact(86, 70, 8),
    ]


def whittler(random: Random) -> list[str]:
    curl = rod("M0 0q5-3 5 2t-7 3t1-10q6-2 11 2", PINE, 1.8, 0.5)
    curls = "".join(
        placed(curl, x, y, 1, x * 7)
        for x, y in ((20, 74), (40, 80), (84, 78), (106, 74), (120, 82), (66, 24))
    )
    return [
        wall(random, "#206068"),
        boards(random, 64),
        halo(60, 44, 56, "#ffe0a0", 0.7),
        shown(outfits.wooden_shield(), 44, 46, 0.72),
        shown(arms.sword(arms.TAPERED, arms.STUBBY, hilt=BRONZE), 90, 42, 0.84, -64),
        curls,
    ]


def supper_in_a_snare(random: Random) -> list[str]:
    roast = dyed("#c86030")
    legs = "".join(
        rod(f"M{x} 34l-4-12l5-7", roast, 3.4) + bead(x + 1, 14, 2.2, OLD_BONE) for x in range(46, 96, 11)
    )
    spit = rod("M16 88V42l-5-8m5 8l5-8M120 88V42l-5-8m5 8l5-8", OAK, 3) + rod("M6 40H130", IRON, 2.2)
    return [
        horizons.peaks(random, MIDNIGHT),
        halo(68, 70, 60, "#ff9030"),
        blaze(random, 86, 1.3, 44, 96),
        spit,
        legs,
        solid(oval(68, 42, 34, 14), roast, line("M52 34l5 14M65 33l5 16M78 34l5 14", roast.dark, 1.4), 3),
    ]


def sprites() -> Iterator[Sprite]:
    yield from pictures(
        finders_keepers, under_the_floorboards, mudlark, forager, gleaner, laden, star_iron, firewood,
        into_the_crucible, whittler, supper_in_a_snare,
    )  # fmt: skip
