"""The perks that drive monsters off."""

from collections.abc import Iterator
from random import Random

from art.horrified.cards import extras
from art.horrified.cards.town import actor, forest, landmark, rooftops
from art.horrified.items import red, yellow
from art.horrified.tokens.symbols import ankh
from art.horrified.tokens.tasks import boat
from art.kit import stage_props
from art.kit.modelling import (
    GOLD,
    IRON,
    LAPIS,
    RUBY,
    WALNUT,
    around,
    disc,
    flame,
    glint,
    halo,
    rod,
    washed,
)
from art.kit.scenery.nature import ripple
from art.kit.scenery.sky import bats, moon, stars
from art.kit.stage import backdrop, backlit, illustrations, masonry, motes, rays, tinted, water
from art.palette import INK
from art.sprite import Sprite
from art.svg import circle, clipped, line, placed, shape


def repel(random: Random) -> list[str]:
    monsters = actor("Mummy", 17, 34, 0.8, -18) + actor("Wolf Man", 119, 34, 0.8, 18, left=True)
    waves = "".join(
        line(disc(68, 40, radius), "#ffe9a0", width, opacity=0.6)
        for radius, width in ((27, 1.6), (34, 1), (40, 0.5))
    )
    return [
        backdrop("#140e2c", "#2a1838"),
        halo(68, 40, 78, "#ff9a2e", 1),
        tinted(monsters, "#2a1030", 0.15),
        waves + halo(68, 34, 36, "#fff0b8", 1),
        placed(red.torch(), 68, 46, 1.9, -22) + placed(stage_props.fist(LAPIS), 66, 70, 1.05, -8),
        motes(random, 22, "#ffc45e"),
    ]


def visit_from_the_detective(random: Random) -> list[str]:
    trail = ((8, 86, 1.5), (26, 76, 1.35), (32, 85, 1.3), (48, 72, 1.1), (56, 78, 1))
    lens = disc(82, 38, 29)
    revealed = (
        circle(82, 38, 29, "#2a7890")
        + halo(82, 34, 38, "#9fe6d8", 1)
        + actor("Invisible Man", 82, 37, 1.05, left=True)
    )
    return [
        backdrop("#1c2850", "#6a88b4"),
        rooftops(random, 50, "#2c3c68", 1.3),
        washed("M0 56Q50 48 136 58V90H0z", "#a8c0dc", "#eef4fa"),
        "".join(placed(stage_props.footprint("#44588c"), x, y, scale, -18) for x, y, scale in trail),
        motes(random, 40, "#ffffff"),
        clipped(lens, revealed) + line("M59 34A24 24 0 0 1 74 16", "#ffffff", 2, opacity=0.7),
        rod("M104 60L112 68", GOLD, 4) + rod("M112 68L132 88", WALNUT, 7) + rod(lens, GOLD, 3.4),
    ]


def brandish_crucifix(random: Random) -> list[str]:
    return [
        masonry(random, "#3a0c20", "#7a1a28"),
        rays(40, 32, "#fff0b8", 0.3, 18) + halo(40, 32, 62, "#ffe9a0", 1),
        tinted(actor("Dracula", 121, 28, 1.15, 24, left=True), "#1c0612"),
        actor("Dracula", 104, 34, 1, 17, left=True),
        halo(40, 30, 30, "#ffffff", 1),
        placed(yellow.crucifix(), 41, 39, 1.75) + placed(stage_props.fist(LAPIS), 35, 62, 1.05, 8),
        glint(54, 16, 7) + placed(bats(random, 3, 40, 14), 84, 9, 0.6),
    ]


def show_of_force(random: Random) -> list[str]:
    harpoons = "".join(
        placed(red.speargun(), x, y, scale, turn)
        for x, y, scale, turn in ((16, 74, 1.5, 14), (48, 82, 1.35, 4))
    )
    return [
        backdrop("#081c2c", "#1c5060"),
        forest(random, 50, 26, "#0c2c38"),
        water(random, 50, "#246878", "#0a2434"),
        washed("M34 30L136 2V78L34 34z", "#fff6c050", "#fff6c0b0", "#fff6c040"),
        placed(boat(), 24, 39, 0.9) + halo(36, 32, 12, "#ffffff", 1),
        ripple(100, 74, 30) + ripple(100, 74, 40),
        clipped("M0 0H136V72Q100 82 60 72H0z", actor("Creature", 104, 32, 0.95, 12, left=True)),
        placed(stage_props.foam(), 97, 73, 0.85),
        harpoons,
    ]


def hunter_becomes_prey(random: Random) -> list[str]:
    sight = disc(68, 45, 39)
    quarry = (
        backdrop("#8fb0c8", "#e6f0e0")
        + forest(random, 78, 44, "#5a8098")
        + actor("Wolf Man", 68, 38, 1.15, -5)
    )
    hairs = around(line("M0-39V-22", INK, 2) + line("M0-22V-6", RUBY.body, 0.8), 4) + line(
        disc(0, 0, 22), RUBY.body, 0.7
    )
    return [
        backdrop("#0a1020", "#1c3040"),
        stars(random, 136, 40, 30) + forest(random, 92, 66, "#1a3844"),
        clipped(sight, quarry) + placed(hairs, 68, 45),
        rod(sight, IRON, 4.5) + line(disc(68, 45, 36.5), GOLD.body, 0.8),
        placed(yellow.wolfsbane(), 12, 74, 0.95, -20) + placed(red.bear_trap(), 122, 74, 0.8),
    ]


def power_of_the_ancients(random: Random) -> list[str]:
    pyramid = shape("M-30 0L0-34L12 0z", "#f0b860") + shape("M0-34L34 0H12z", "#8a4a3a")
    bonds = line("M78 46q24 14 46-2M78 58q24 14 46-2M80 70q22 13 42-2", "#bffcff", 1.3)
    return [
        backdrop("#1c1450", "#7a3a7a", "#f0904a", "#f0904a"),
        stars(random, 136, 36, 40) + rays(42, 36, "#8ff0ff", 0.2),
        placed(pyramid, 16, 72, 0.8) + placed(pyramid, 68, 72, 1.1),
        washed("M0 70Q30 64 64 72T136 68V90H0z", "#e8a850", "#7a4030"),
        backlit(actor("Mummy", 104, 28, 0.85, 8, left=True) + bonds, "#4fe0ff"),
        halo(42, 36, 44, "#8ff0ff", 1) + line(disc(42, 36, 30), "#bffcff", 1.2, stroke_dasharray="1 3 6 3"),
        placed(ankh(), 42, 38, 1.35),
    ]


def mob_justice(random: Random) -> list[str]:
    fork = line("M0 0V-30M-4-41Q-5-30 0-30T4-41M0-30V-43", INK, 1.3)
    torch = halo(0, -30, 20, "#ffb040") + line("M0 0V-26", INK, 1.8) + placed(flame(0), 0, -24, 0.62)
    hats = (extras.CAP, extras.TOP_HAT, extras.BUN)
    crowd = "".join(
        placed(
            placed(torch if step % 2 else fork, 9, 8, 0.8, 4) + extras.townsman(hats[step % 3]),
            x, 78 + random.uniform(-3, 3), 1.2, random.uniform(-10, 6),
        )
        for step, x in enumerate(range(-2, 136, 17))
    )  # fmt: skip
    return [
        backdrop("#200a20", "#8c1f2e", "#f07a2e", "#ffc45e"),
        placed(moon(22, "#ffd9a0"), 88, 24),
        tinted(landmark("Tower", 28, 60, 0.5), "#3a1024", 0.75),
        shape("M0 90V60Q40 54 70 62T136 58V90z", "#6a1c24"),
        actor("Frankenstein", 88, 22, 0.72, 6, left=True),
        halo(68, 92, 80, "#ffb040", 1) + crowd,
        motes(random, 26, "#ffc45e", 60),
    ]


def sprites() -> Iterator[Sprite]:
    return illustrations(
        "horrified/perks", repel, visit_from_the_detective, brandish_crucifix, show_of_force,
        hunter_becomes_prey, power_of_the_ancients, mob_justice,
    )  # fmt: skip
