"""The artifacts, and the relic that stands for a quest's own object."""

from collections.abc import Iterator
from random import Random

from art.heroquest.cards import objects
from art.heroquest.cards.sets import BALEFUL, BLOODY, COLD, MOSSY, PICTURES, WARM, actor, anvil, chamber
from art.kit.gear import signs
from art.kit.gear.materials import ROCK
from art.kit.gear.vessels import book, coin
from art.kit.modelling import LEAF, RUBY, VIOLET, WALNUT, box, glint, halo, solid
from art.kit.scenery.sky import moon, stars
from art.kit.settings import archway, chains, cobweb, hanging, plinth, rubble, shown, torch, wall
from art.kit.sorcery import billows, blaze, bolt, comet, neon, rings, sigil, sparkles, vortex
from art.kit.stage import backdrop, beam, illustrations, mist, motes, rays, tinted
from art.sprite import Sprite
from art.svg import mirrored, placed


def borin_s_armor(random: Random) -> list[str]:
    hall = wall(random, WARM, 16) + rays(68, 40, "#ffb040") + blaze(random, 92, 1.5) + anvil(72, 76, 0.9)
    return [
        hall,
        halo(68, 40, 60, "#ffe090"),
        shown(objects.borin_s_armor(), y=41),
        sparkles(random, 68, 36, 50),
    ]


def elixir_of_life(random: Random) -> list[str]:
    wings = placed(mirrored(placed(signs.wing(), 42, 0, 1.1)), 68, 36)
    dawn = backdrop("#40205c", "#e07850", "#ffe0a0") + rays(68, 54, "#fff8d8", 0.3)
    return [
        dawn,
        billows(random, 88, 13, "#fff4e0", "#d08c90"),
        wings,
        shown(objects.elixir_of_life()),
        sparkles(random, 68, 44, 46),
    ]


def orc_s_bane(random: Random) -> list[str]:
    orcs = tinted(
        actor("Orc", 24, 92, 0.66, -10) + actor("Orc", 114, 104, 0.6, 12, left=True), "#0c180c", 0.45
    )
    slashes = neon("M30 84Q84 70 116 10M20 76Q60 60 84 8", "#a0f060", 0.6)
    return [
        chamber(random, MOSSY, "#a0f060"),
        orcs,
        slashes,
        shown(objects.orc_s_bane(), scale=0.94, turn=-6),
    ]


def ring_of_return(random: Random) -> list[str]:
    stairs = "".join(solid(box(84 + step * 3, 82 - step * 8, 40 - step * 6, 8), ROCK) for step in range(5))
    way_out = archway(104, 34, 21, "#607888", "#fffbe0", "#70c8d0") + stairs + halo(104, 34, 36, "#fffbe0")
    return [
        wall(random, COLD),
        way_out,
        vortex(44, 46, 44, "#40d0d0"),
        shown(objects.ring_of_return(), 44, 46, 0.8, -12),
    ]


def spell_ring(random: Random) -> list[str]:
    return [
        backdrop("#180c34", "#44206c"),
        sigil(68, 45, 56, "#d8a0ff"),
        motes(random, 20, "#f0d0ff"),
        shown(objects.spell_ring(), y=47),
    ]


def spirit_blade(random: Random) -> list[str]:
    dead = tinted(actor("Skeleton", 24, 88, 0.56) + actor("Zombie", 114, 90, 0.56), "#184870", 0.7)
    aura = rays(68, 34, "#b0f0ff", 0.14) + halo(68, 40, 50, "#a0f0ff")
    return [
        wall(random, COLD),
        dead,
        aura,
        mist(82, opacity=0.6),
        shown(objects.spirit_blade(), scale=0.88, turn=-8),
        sparkles(random, 76, 34, 26, count=6),
    ]


def talisman_of_lore(random: Random) -> list[str]:
    shelves = ""
    for y in (28, 58, 88):
        for x in range(0, 136, 7):
            tall = random.randint(17, 25)
            shelves += solid(
                box(x, y - tall, 6.6, tall), random.choice([RUBY, LEAF, VIOLET, WALNUT]), depth=0.7, ink=0.6
            )
        shelves += solid(box(-2, y, 140, 3.4), WALNUT)
    library = backdrop("#1c1010", "#1c1010") + tinted(shelves, "#180c10", 0.55) + halo(68, 56, 52, "#ffd070")
    return [library, shown(book(RUBY), 22, 76, 0.44, -14), shown(objects.talisman_of_lore(), y=40, scale=1)]


def wand_of_magic(random: Random) -> list[str]:
    spells = comet(120, 16, 0.6, -24) + comet(118, 54, 0.6, 36, "#3888f0", "#a8e8ff")
    return [
        chamber(random, BALEFUL, "#e070d0"),
        spells,
        halo(80, 30, 30, "#fff0c0"),
        shown(objects.wand_of_magic(), 56, 48, 0.92, 8),
        sparkles(random, 80, 30, 30),
    ]


def wizard_s_cloak(random: Random) -> list[str]:
    night = backdrop("#0c1030", "#34488c") + stars(random, 136, 80, 60) + placed(moon(36), 68, 38)
    return [
        night,
        billows(random, 92, 12, "#7080b8", "#242c58"),
        shown(objects.wizard_s_cloak(), y=47, scale=0.94),
    ]


def wizard_s_staff(random: Random) -> list[str]:
    storm = backdrop("#101428", "#28486c") + billows(random, 2, 14, "#182038", "#44587c")
    arcs = "".join(
        bolt(random, (90, 24), end, "#78c8ff", 0.8) for end in ((6, 14), (132, 80), (138, 8), (84, 88))
    )
    return [storm, arcs, halo(90, 24, 40, "#b0e8ff"), shown(objects.wizard_s_staff(), 64, 48, 0.96, 2)]


def fortune_s_longsword(random: Random) -> list[str]:
    shower = "".join(
        coin(random.uniform(4, 132), random.uniform(4, 86), random.uniform(3, 6), random.uniform(-60, 60))
        for _ in range(22)
    )
    return [
        backdrop("#0c3020", "#1c6838"),
        rays(68, 45, "#d0ff90"),
        shower,
        halo(68, 45, 44, "#f0ffb0", 0.6),
        shown(objects.fortune_s_longsword(), scale=1.02, turn=-104),
        glint(34, 25, 6),
    ]


def phantom_blade(random: Random) -> list[str]:
    echoes = "".join(
        placed(objects.phantom_blade(), x, 45, 0.9, turn, opacity=0.25) for x, turn in ((34, -40), (50, -20))
    )
    return [
        wall(random, BALEFUL),
        cobweb(),
        halo(76, 44, 56, "#b090ff"),
        mist(72, "#d0b8ff", 0.6),
        echoes,
        shown(objects.phantom_blade(), 78, 45, 0.92),
    ]


def ring_of_fortitude(random: Random) -> list[str]:
    pulse = rings(68, 32, 66, "#ff9070") + chains(16, 46) + chains(120, 46)
    return [
        wall(random, BLOODY, 16),
        halo(68, 40, 60, "#ff6040"),
        pulse,
        plinth(68, 78, 30),
        shown(objects.ring_of_fortitude(), y=44),
    ]


def rod_of_telekinesis(random: Random) -> list[str]:
    lifted = actor("Goblin", 96, 56, 0.44, 40) + rubble(random, 108, 66, 18)
    return [
        chamber(random, COLD, "#50e0a0"),
        rings(108, 38, 36, "#90ffc0"),
        lifted,
        halo(62, 30, 26, "#90ffc0"),
        shown(objects.rod_of_telekinesis(), 42, 52, 0.86),
    ]


def relic(random: Random) -> list[str]:
    shrine = wall(random, COLD) + hanging(68, 34, 100, "#481c58") + torch(16, 40) + torch(120, 40)
    return [
        shrine,
        beam("M54 0H82L106 76H30z", "#fff0c0"),
        plinth(68, 72, 36),
        shown(objects.relic(), y=42, scale=0.78),
        sparkles(random, 68, 40, 38),
    ]


def sprites() -> Iterator[Sprite]:
    yield from illustrations(
        PICTURES, borin_s_armor, elixir_of_life, orc_s_bane, ring_of_return, spell_ring, spirit_blade,
        talisman_of_lore, wand_of_magic, wizard_s_cloak, wizard_s_staff, fortune_s_longsword, phantom_blade,
        ring_of_fortitude, rod_of_telekinesis, relic,
    )  # fmt: skip
