"""The spells of air, earth, fire and water."""

from collections.abc import Iterator
from random import Random

from art.effects import effect
from art.heroquest.cards.objects import CROSS
from art.heroquest.cards.sets import BLOODY, COLD, MOSSY, PICTURES, WARM, actor, chamber
from art.heroquest.cards.treasure import sprig
from art.kit.gear import armour, signs
from art.kit.gear.materials import FROST, ROCK, SAPPHIRE, bead
from art.kit.gear.valuables import chalice
from art.kit.modelling import GOLD, IVORY, STEEL, Material, box, disc, halo, oval, rod, solid, washed
from art.kit.scenery.sky import stars
from art.kit.settings import flagstones, rubble, shown, wall
from art.kit.sorcery import billows, blaze, comet, impact, neon, rings, sigil, sparkles, whirlwind
from art.kit.stage import backdrop, backlit, illustrations, mist, motes, rays, streaks, tinted, water
from art.palette import INK
from art.sprite import Sprite
from art.svg import clipped, filtered, inked, line, mirrored, placed, shape, tag

VAPOUR = Material("#e0fcff", "#58c0e8", "#2860a8")


def djinn() -> str:
    """His arms are folded on the origin, and he trails away to the lower left."""
    tail = solid(
        "M-15 4Q-10 22-22 28T-44 30Q-26 44-4 34T15 4z", VAPOUR, line("M4 12Q0 30-24 35", VAPOUR.light, 1), 2
    )
    chest = solid(
        "M0-20Q26-22 28-8Q30 2 24 6H-24Q-30 2-28-8Q-26-22 0-20z",
        VAPOUR,
        line("M0-16v9M-15-8q8 3 15-1q7 4 15 1", VAPOUR.dark),
        2,
    )
    forearms = (
        solid(box(-26, -2, 42, 10, 5), VAPOUR)
        + solid(box(-14, -6, 41, 10, 5), VAPOUR)
        + rod("M-4-5.4v8.8M6 4v3.6", GOLD, 4, 0.6)
    )
    features = mirrored(
        inked("M1.6-29L7.6-32Q7-27 1.6-29z", "#fffbd0", 0.6)
        + shape("M0-25Q6-26 11-20Q4-23 0-23z", INK)
        + rod(disc(11.4, -24, 2.4), GOLD, 0.9, 0.4)
    )
    head = solid(oval(0, -28, 10, 12), VAPOUR) + features + shape("M-3-19H3Q3-12-2-9z", INK)
    turban = solid(
        "M-12-32C-20-50 20-50 12-32Q0-38-12-32z",
        IVORY,
        line("M-13-38Q-4-38 4-46M13-38Q4-38-4-46", IVORY.dark, 0.7),
    )
    return tail + chest + forearms + head + turban + bead(0, -39, 2.8, GOLD)


def genie(random: Random) -> list[str]:
    lamp = (
        rod("M-12-2C-26-10-24 8-10 5", GOLD, 2)
        + solid("M-14-4H8Q14-4 22-10Q18 8 4 8L7 12H-9L-6 8Q-14 6-14-4z", GOLD)
        + bead(-3, -6, 3, GOLD)
    )
    sky = (
        backdrop("#1c2458", "#7858a0")
        + rays(80, 34, "#c0f0ff", 0.14)
        + billows(random, 92, 12, "#b0a8e0", "#443c80")
    )
    return [
        sky,
        halo(80, 36, 50, "#a0e8ff"),
        shown(djinn(), 82, 48, 0.96),
        shown(lamp, 24, 80, 0.8),
        sparkles(random, 82, 36, 42),
    ]


def swift_wind(random: Random) -> list[str]:
    gusts = neon("M0 26H34a7 7 0 1 0-7-8M0 48H28M0 68H30a6 6 0 1 1-6 7", "#b0e8ff", 0.7)
    winged = armour.boot() + placed(signs.wing(), -28, -14, 1, -84)
    return [
        backdrop("#285888", "#a0d8e8"),
        billows(random, 92, 13, "#ffffff", "#80b0d8"),
        streaks(random, 40, 30, 0),
        gusts,
        shown(winged, 82, 44, 0.86, 14),
    ]


def tempest(random: Random) -> list[str]:
    storm = chamber(random, COLD, "#a0d8ff") + streaks(random, 30, 18, -5)
    return [
        storm,
        whirlwind(68, 88, 84, "#88b8d8"),
        actor("Goblin", 46, 44, 0.44, 64),
        placed(whirlwind(68, 88, 84, "#ffffff"), opacity=0.35),
        rubble(random, 68, 80, 36),
    ]


def heal_body(random: Random) -> list[str]:
    shoots = "".join(sprig(x, 92, turn) for x, turn in ((10, -10), (26, 14), (110, -14), (126, 10)))
    crosses = "".join(
        placed(shape(CROSS, "#e8ffc0"), x, y, size)
        for x, y, size in ((26, 22, 0.5), (38, 42, 0.3), (108, 18, 0.35), (104, 42, 0.55))
    )
    return [
        chamber(random, MOSSY, "#b0f070"),
        sigil(68, 82, 42, "#c8ff90", 0.2),
        backlit(actor("Barbarian", 68, 84, 0.63), "#d8ffa0"),
        shoots,
        crosses,
    ]


def pass_through_rock(random: Random) -> list[str]:
    elf = actor("Elf", 70, 88, 0.66)
    within = placed(tinted(elf, "#b0ffb0", 0.8), opacity=0.4)
    return [
        wall(random, WARM, 15),
        halo(68, 48, 54, "#90f0a0", 0.7),
        rings(66, 48, 60, "#c0ffc0"),
        within,
        clipped("M72 0L62 24L70 44L60 64L66 90H136V0z", elf),
        neon("M72 6L62 24L70 44L60 64L66 88", "#90f0a0", 0.6),
    ]


def rock_skin(random: Random) -> list[str]:
    granite = effect("granite", tag("feColorMatrix", type="saturate", values=0.08))
    statue = granite + filtered(actor("Dwarf", 68, 94, 0.76), "granite")
    stones = rubble(random, 14, 56, 12) + rubble(random, 122, 40, 12) + rubble(random, 68, 88, 62, ROCK, 22)
    return [backdrop("#384018", "#b09038"), rays(68, 50, "#f8e890", 0.2), backlit(statue, "#ffe8a0"), stones]


def ball_of_flame(random: Random) -> list[str]:
    caster = actor("Wizard", 22, 88, 0.56)
    return [chamber(random, WARM, "#ff7020"), comet(108, 50, 1.2, -8), caster, motes(random, 24, "#ffc860")]


def courage(random: Random) -> list[str]:
    fire = backdrop("#480c14", "#e85818") + rays(68, 60, "#ffd060", 0.26) + blaze(random, 92, 2.6)
    return [fire, backlit(actor("Barbarian", 72, 124, 0.98), "#fff0a0"), motes(random, 20, "#ffe090")]


def fire_of_wrath(random: Random) -> list[str]:
    lash = neon("M-2 20C30-6 20 60 50 40S70 20 84 50", "#ff7820", 1.8)
    return [
        chamber(random, BLOODY, "#ff5020"),
        blaze(random, 80, 2.4, 76, 116),
        actor("Skeleton", 98, 84, 0.6, 10),
        lash,
        impact(86, 52, 11),
        blaze(random, 88, 0.9, 74, 122),
    ]


def sleep(random: Random) -> list[str]:
    face = line("M-23-6q5 5 10 0M-20-3l-1 2M-16-3l1 2M-17 15q5 3 9 0", INK, 1.1) + halo(-21, 6, 8, "#ff90a0")
    moon = solid(
        "M8-33A34 34 0 1 0 28 20Q6 26-4 12L-6 7L1 4Q-8-4-8-12Q-6-26 8-33z",
        IVORY._replace(body="#fff0b0"),
        face,
        2,
    )
    snores = placed(signs.slumber("#d0ecff"), 84, 34, 0.85)
    night = (
        backdrop("#0c1440", "#2c4c9c")
        + stars(random, 136, 60, 50)
        + billows(random, 74, 13, "#88a8e8", "#304890")
    )
    return [
        night,
        halo(52, 42, 56, "#c0d8ff"),
        shown(moon, 58, 43, 1),
        billows(random, 88, 12, "#e0ecff", "#5070c0"),
        snores,
    ]


def veil_of_mist(random: Random) -> list[str]:
    watchers = tinted(actor("Orc", 20, 84, 0.58) + actor("Dread Warrior", 118, 84, 0.58), "#18384c", 0.85)
    ghost = placed(tinted(actor("Elf", 68, 86, 0.64), "#d8f8ff", 0.5), opacity=0.8)
    return [
        backdrop("#1c4458", "#78b0c0"),
        flagstones(70, "#588898"),
        watchers,
        mist(30, opacity=0.5),
        ghost,
        mist(60, opacity=0.6),
        mist(82, "#ffffff", 0.9),
    ]


def water_of_healing(random: Random) -> list[str]:
    spill = mirrored(
        washed("M12-31Q34-36 36 40H29Q30-22 12-27z", "#ffffff", FROST.body, SAPPHIRE.body + "80")
    )
    cup = chalice(STEEL, SAPPHIRE) + inked(oval(0, -31, 23, 4), FROST.body, 0.6) + spill
    pool = (
        backdrop("#0c2050", "#1868a8")
        + rays(68, 20, "#b0f0ff", 0.14)
        + water(random, 66, "#40a8e0", "#144890")
        + rings(68, 80, 60, "#e0fcff", 0.16)
    )
    return [
        pool,
        shown(cup, y=52, scale=0.78),
        halo(68, 14, 20, "#d0f8ff"),
        placed(signs.bold(signs.DROP, FROST), 68, 13, 0.45),
        sparkles(random, 68, 36, 46),
    ]


def sprites() -> Iterator[Sprite]:
    yield from illustrations(
        PICTURES, genie, swift_wind, tempest, heal_body, pass_through_rock, rock_skin, ball_of_flame,
        courage, fire_of_wrath, sleep, veil_of_mist, water_of_healing,
    )  # fmt: skip
