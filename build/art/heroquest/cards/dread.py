"""The spells that monsters cast."""

from collections.abc import Iterator
from random import Random

from art.heroquest.cards.sets import BALEFUL, BLOODY, COLD, MOSSY, PICTURES, actor, chamber
from art.kit.gear import arms, signs
from art.kit.gear.armour import helmet
from art.kit.gear.materials import OLD_BONE, dyed
from art.kit.gear.valuables import skull
from art.kit.modelling import EBONY, GLASS, box, halo, rod, solid
from art.kit.scenery.props import grave
from art.kit.settings import eyes_in_the_dark, flagstones, rubble, shown, wall
from art.kit.sorcery import billows, blaze, bolt, comet, impact, rings, sigil, sparkles, vortex, whirlwind
from art.kit.stage import backdrop, backlit, beam, illustrations, mist, motes, streaks, tinted
from art.sprite import Sprite
from art.svg import circle, clipped, line, mirrored, placed, shape

WITCHFIRE, BILE = "#c058f0", "#a8e840"


def dread_ball_of_flame(random: Random) -> list[str]:
    burning = comet(48, 50, 2, 166, "#a030d0", "#ff8040") + placed(
        skull(dyed("#ffe0a0"), "#ff3020"), 46, 50, 0.5, -12
    )
    return [chamber(random, BALEFUL, WITCHFIRE), burning, motes(random, 22, "#ffa0e0")]


def cloud_of_dread(random: Random) -> list[str]:
    lost = tinted(actor("Dwarf", 38, 96, 0.42, -10) + actor("Elf", 100, 96, 0.44, 10), "#201030", 0.5)
    cloud = "".join(
        billows(random, y, 15, "#8858b0", "#1c0c30", left, 136 - left)
        for y, left in ((4, 0), (20, 14), (34, 38))
    )
    return [
        chamber(random, BALEFUL, BILE),
        lost,
        cloud,
        eyes_in_the_dark(68, 26, 2.4, BILE),
        billows(random, 96, 12, "#8858b0", "#1c0c30"),
    ]


def command(random: Random) -> list[str]:
    strings = line("M-22 10V60M-8 6V36M10 6L8 36M24 10L22 64", "#f8e0ff", 0.7)
    puppet = actor("Barbarian", 0, 88, 0.52, -6) + rod("M-24 11L26 4M-24 4L26 11", dyed("#8c5c38"), 2.4)
    glare = rings(34, 40, 76, WITCHFIRE) + eyes_in_the_dark(34, 40, 3, "#ff5070")
    return [backdrop("#401060", "#14081c"), glare, backlit(placed(strings + puppet, 94), "#f0a0ff")]


def escape(random: Random) -> list[str]:
    fading = "".join(
        placed(actor("Dread Sorcerer", x, y, size, turn), opacity=share)
        for x, y, size, turn, share in ((26, 86, 0.6, 0, 0.2), (52, 82, 0.56, 10, 0.4), (80, 74, 0.5, 22, 1))
    )
    return [
        chamber(random, COLD, WITCHFIRE),
        vortex(98, 42, 42, WITCHFIRE),
        fading,
        sparkles(random, 40, 50, 30, "#f0c0ff"),
    ]


def fear(random: Random) -> list[str]:
    horror = placed(skull(dyed("#88a860"), "#ff3020"), 84, 40, 1.2, 8, opacity=0.85)
    return [
        wall(random, MOSSY),
        flagstones(74, MOSSY),
        halo(84, 40, 64, BILE, 0.6),
        rings(84, 44, 70, BILE),
        horror,
        mist(82, BILE, 0.5),
        tinted(actor("Elf", 28, 88, 0.42, -16), "#c0d8e0", 0.25),
    ]


def firestorm(random: Random) -> list[str]:
    rain = "".join(
        comet(x, y, size, 118)
        for x, y, size in ((16, 30, 0.5), (50, 20, 0.4), (70, 46, 0.8), (108, 24, 0.5), (118, 54, 0.45))
    )
    return [
        chamber(random, BLOODY, "#ff5010"),
        blaze(random, 80, 1.5),
        rain,
        blaze(random, 96, 1.9),
        motes(random, 30, "#ffd070"),
    ]


def lightning_bolt(random: Random) -> list[str]:
    struck = backlit(tinted(actor("Barbarian", 108, 82, 0.52, 14), "#101848", 0.6), "#ffffff")
    return [
        chamber(random, COLD, "#7090ff"),
        actor("Dread Sorcerer", 20, 86, 0.56),
        struck,
        bolt(random, (38, 44), (140, 52), "#90b8ff", 2),
        impact(40, 44, 10, "#c0d8ff"),
    ]


def rust(random: Random) -> list[str]:
    corroded = dyed("#b05424")
    pits = "".join(
        circle(random.uniform(-8, 8), random.uniform(-50, 6), random.uniform(1, 4), random.choice(corroded))
        for _ in range(46)
    )
    sword = arms.sword(hilt=dyed("#887858"), marks=pits)
    pieces = clipped("M-30-12L-3-6L1-13L30-4V60H-30z", sword) + placed(
        clipped("M-30-12L-3-6L1-13L30-4V-60H-30z", sword), 8, -5, turn=22
    )
    return [
        chamber(random, MOSSY, "#d08030"),
        shown(pieces, 62, 40, 1.04, 66),
        rubble(random, 82, 58, 9, corroded, 5),
        rubble(random, 86, 78, 22, corroded, 14),
    ]


def dread_sleep(random: Random) -> list[str]:
    bulbs = "M-17-28H17C17-8 3-6 3 0S17 8 17 28H-17C-17 8-3 6-3 0S-17-8-17-28z"
    sand = shape("M-20-16H20L0 2zM-20 30Q0 2 20 30z", WITCHFIRE) + line("M0 0V18", "#f0c0ff", 1.2)
    ends = solid(box(-26, -35, 52, 7, 2), EBONY) + solid(box(-26, 28, 52, 7, 2), EBONY)
    hourglass = solid(bulbs, GLASS, sand) + mirrored(rod("M22-30V30", OLD_BONE, 3)) + ends
    fallen = shown(helmet(), 104, 72, 0.4, 70) + placed(signs.slumber("#e8b0ff"), 102, 36, 0.7)
    return [
        chamber(random, BALEFUL, "#a050e0"),
        mist(78, WITCHFIRE, 0.8),
        shown(hourglass, 48, 45, 1, -10),
        fallen,
    ]


def summon_orcs(random: Random) -> list[str]:
    horde = tinted(actor("Orc", 32, 74, 0.46) + actor("Orc", 104, 74, 0.46, left=True), "#701810", 0.4)
    return [
        chamber(random, BLOODY, "#ff4020", 58),
        sigil(68, 77, 62, "#ff8050", 0.2),
        beam("M14 0H122V76H14z", "#ff6030", "00"),
        horde,
        backlit(actor("Orc", 68, 84, 0.6), "#ffa060"),
    ]


def summon_undead(random: Random) -> list[str]:
    graves = "".join(placed(grave(), x, 78, 1.8, turn) for x, turn in ((8, -8), (128, 10)))
    risen = (
        actor("Zombie", 34, 98, 0.54, -8) + actor("Mummy", 102, 98, 0.54, 8) + actor("Skeleton", 68, 92, 0.68)
    )
    earth = solid("M-4 80Q20 74 40 80T84 79T140 78V94H-4z", dyed("#2c2820"))
    return [
        backdrop("#081410", "#286040"),
        halo(68, 70, 70, BILE),
        graves,
        backlit(risen, BILE),
        earth,
        rubble(random, 68, 82, 56, count=14),
        mist(84, BILE),
    ]


def dread_tempest(random: Random) -> list[str]:
    storm = (
        backdrop("#180c28", "#483868")
        + streaks(random, 50, -10, 16)
        + bolt(random, (18, 0), (10, 84), WITCHFIRE)
        + bolt(random, (120, 0), (126, 70), WITCHFIRE, 0.8)
    )
    return [
        storm,
        whirlwind(66, 90, 86, "#9060d0"),
        actor("Dwarf", 86, 62, 0.42, -48),
        billows(random, -2, 13, "#180c28", "#584078"),
    ]


def sprites() -> Iterator[Sprite]:
    yield from illustrations(
        PICTURES, dread_ball_of_flame, cloud_of_dread, command, escape, fear, firestorm, lightning_bolt,
        rust, dread_sleep, summon_orcs, summon_undead, dread_tempest,
    )  # fmt: skip
