"""What a search turns up, for good or ill."""

from collections.abc import Iterator
from random import Random

from art.heroquest.cards import objects
from art.heroquest.cards.sets import BLOODY, COLD, MOSSY, PICTURES, WARM, actor, chamber, workbench
from art.kit.gear import arms, valuables
from art.kit.gear.materials import EMERALD, HIDE, ROCK, SAPPHIRE, bead, dyed
from art.kit.gear.vessels import chest, coin, coin_stack, purse
from art.kit.modelling import GOLD, IRON, IVORY, LEAF, RUBY, WALNUT, box, disc, halo, oval, rod, solid, washed
from art.kit.settings import (
    archway,
    chains,
    cobweb,
    eyes_in_the_dark,
    flagstones,
    footing,
    rubble,
    shown,
    torch,
    wall,
)
from art.kit.sorcery import impact, sparkles
from art.kit.stage import illustrations, mist, motes, rays, streaks
from art.palette import INK
from art.sprite import Sprite
from art.svg import clipped, inked, line, mirrored, placed


def sprig(x: float, y: float, turn: float) -> str:
    pair = mirrored(solid("M0 0Q2-9 10-9Q9-1 0 0z", LEAF, depth=0.6, ink=0.6))
    leaves = "".join(placed(pair, 0, -step * 7 - 6, 1 - step * 0.12) for step in range(4))
    return placed(line("M0 0V-30", LEAF.dark, 1.2) + leaves, x, y, turn=turn)


def gold_15(random: Random) -> list[str]:
    spilt = "".join(
        coin(x, y, 7, turn) for x, y, turn in ((84, 70, 10), (98, 76, -8), (80, 80, 0), (114, 72, 14))
    )
    return [
        chamber(random, MOSSY, floor=56),
        cobweb(),
        footing(52, 76, 36),
        shown(purse(), 50, 47, 0.82, 14),
        spilt,
        sparkles(random, 98, 66, 18, count=4),
    ]


def gold_25(random: Random) -> list[str]:
    hollow = inked(box(30, 18, 76, 50, 3), "#140c0c") + halo(68, 52, 44, "#ffb030")
    stacks = coin_stack(48, 60, 6, 10) + coin_stack(88, 60, 5, 10) + coin_stack(68, 62, 9, 10)
    loose = shown(solid(box(-24, -13, 48, 26, 3), dyed("#6c6470"), depth=2), 112, 78, 1, -14)
    return [wall(random, COLD, 17), hollow, stacks, loose, sparkles(random, 66, 42, 30, count=6)]


def gem(random: Random) -> list[str]:
    floor = (
        wall(random, COLD)
        + flagstones(40, COLD)
        + rays(68, 46, "#90e0ff", 0.16)
        + halo(68, 48, 56, "#50b8ff")
    )
    return [
        floor,
        rubble(random, 68, 76, 52, count=16),
        shown(valuables.gem(SAPPHIRE), y=44, scale=0.9, turn=-14),
        sparkles(random, 68, 44, 44),
    ]


def jewels(random: Random) -> list[str]:
    rag = solid(
        "M8 70Q30 58 26 44L68 50L114 40Q110 58 130 72Q96 76 78 90Q44 78 8 70z", dyed("#782848"), depth=3
    )
    pearls = "".join(bead(34 + step * 5.6, 72 - (step - 6) ** 2 * 0.3 + 6, 2.9, IVORY) for step in range(13))
    stones = shown(valuables.gem(EMERALD), 40, 52, 0.42, -20) + shown(valuables.gem(RUBY), 96, 52, 0.46, 18)
    return [
        workbench(random, WARM),
        rag,
        stones,
        shown(valuables.ring(GOLD, bead(0, 0, 15, SAPPHIRE)), 67, 42, 0.66),
        pearls,
        sparkles(random, 68, 40, 48),
    ]


def potion_of_healing(random: Random) -> list[str]:
    herbs = sprig(46, 80, -58) + sprig(90, 80, 62) + sprig(22, -2, 176) + sprig(114, -2, 186)
    return [
        workbench(random, WARM, "#ff6050"),
        herbs,
        footing(68, 80, 28),
        shown(objects.potion_of_healing(), scale=0.9),
    ]


def potion_of_strength(random: Random) -> list[str]:
    cracks = line("M68 78L30 86L8 82M68 78L110 88M68 78L104 72L128 76M68 78L36 70", "#ffb040", 1.1)
    return [
        chamber(random, BLOODY, "#ff7020"),
        rays(68, 50, "#ffb040", 0.14),
        chains(18, 40),
        chains(118, 40),
        cracks,
        shown(objects.potion_of_strength(), scale=0.9),
    ]


def potion_of_defense(random: Random) -> list[str]:
    ward = washed(disc(68, 46, 41), "#c8e4ff50", "#c8e4ff10") + line(disc(68, 46, 41), "#d8ecff", 1)
    arrows = (
        placed(arms.arrow(), 13, 24, 0.42, 112)
        + impact(30, 31, 6, "#c8e4ff")
        + placed(arms.arrow(), 126, 62, 0.42, -76)
        + impact(107, 57, 6, "#c8e4ff")
    )
    return [chamber(random, COLD, "#90b8f0"), ward, arrows, shown(objects.potion_of_defense())]


def heroic_brew(random: Random) -> list[str]:
    staves = line("M-12-30V30M0-30V30M12-30V30", WALNUT.dark, 0.9)
    cask = solid(disc(0, 0, 24), WALNUT, staves, 2) + rod(disc(0, 0, 23), IRON, 2.4) + bead(0, 10, 3, GOLD)
    cellar = wall(random, WARM) + "".join(
        placed(cask, x, y) for x, y in ((8, 72), (56, 76), (128, 72), (-10, 28), (146, 28))
    )
    return [
        cellar,
        halo(72, 40, 60, "#ffc050"),
        shown(objects.heroic_brew(), 70, 46, 0.94),
        motes(random, 10, "#fff4d0", 40),
    ]


def arrow_hazard(random: Random) -> list[str]:
    slit = (
        solid(box(-14, -20, 28, 40, 4), ROCK, depth=2)
        + mirrored(inked("M3-6L10-12L9-5z", "#ff5030", 0.7))
        + inked(oval(0, 7, 6, 7), INK)
    )
    return [
        wall(random, BLOODY, 15),
        halo(84, 48, 56, "#ff7040", 0.6),
        shown(slit, 20, 40, 1.1),
        streaks(random, 24, 26, 1.6, "#ffe0c0"),
        shown(arms.arrow(), 82, 51, 1.06, 94),
    ]


def hole_hazard(random: Random) -> list[str]:
    hole = "M24 58L42 46L70 49L96 44L116 58L108 76L78 84L44 80z"
    falling = clipped("M0 0H136V58H116L108 76L78 84L44 80L24 58H0z", actor("Dwarf", 60, 98, 0.7, 16))
    slab = shown(solid("M-16-8H14L18 8H-14z", ROCK), 22, 46, 1, -50)
    return [
        wall(random, WARM),
        flagstones(30, "#6c5c50"),
        torch(120, 14, 0.7),
        washed(hole, "#281818", INK, INK),
        falling,
        line("M116 58L108 76L78 84L44 80L24 58", ROCK.light, 1.2),
        slab,
        rubble(random, 108, 42, 14),
    ]


def wandering_monster(random: Random) -> list[str]:
    door = archway(74, 40, 36, "#5c6070", "#04040a", "#28080c")
    claws = "".join(
        placed(
            solid("M0-3Q-12-5-17 4Q-9 0 0 3z", HIDE._replace(body="#5c8c3c"))
            + solid("M-11-1Q-17-1-19 7Q-14 2-10 2z", IVORY, depth=0.5, ink=0.6),
            46,
            y,
        )
        for y in (44, 52, 60)
    )
    teeth = inked(
        "M56 54Q76 66 96 52L92 62L88 58L84 68L80 61L76 70L72 61L67 68L64 59L60 63z", IVORY.body, 0.6
    )
    return [
        wall(random, COLD),
        torch(14, 26, 0.9),
        door,
        eyes_in_the_dark(76, 40, 2.3, "#ffc030"),
        teeth,
        claws,
        mist(86),
        shown(chest(), 120, 80, 0.4),
    ]


def sprites() -> Iterator[Sprite]:
    yield from illustrations(
        PICTURES, gold_15, gold_25, gem, jewels, potion_of_healing,
        potion_of_strength, potion_of_defense, heroic_brew, arrow_hazard, hole_hazard, wandering_monster,
    )  # fmt: skip
