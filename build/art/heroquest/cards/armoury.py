"""What the armoury sells."""

from collections.abc import Iterator
from random import Random

from art.heroquest.cards import objects
from art.heroquest.cards.sets import BLOODY, COLD, MOSSY, PICTURES, WARM, actor, anvil, chamber, workbench
from art.kit.gear import arms
from art.kit.gear.armour import round_shield
from art.kit.gear.materials import OAK
from art.kit.gear.valuables import key, skull
from art.kit.gear.vessels import coin_stack
from art.kit.modelling import IRON, PINE, RUBY, WALNUT, box, disc, glint, halo, oval, rod, solid
from art.kit.settings import (
    TORCHLIGHT,
    archway,
    boards,
    chains,
    flagstones,
    footing,
    hanging,
    plinth,
    shown,
    torch,
    wall,
)
from art.kit.sorcery import blaze, impact, neon, sparkles
from art.kit.stage import beam, illustrations, motes, rays, streaks, tinted
from art.kit.stage_props import candle
from art.sprite import Sprite
from art.svg import circle, line, placed


def dagger(random: Random) -> list[str]:
    table = (
        workbench(random, WARM)
        + placed(candle(), 22, 76, 1.3)
        + coin_stack(106, 78, 4, 6)
        + coin_stack(118, 82, 2, 6)
    )
    return [table, line("M56 78l8-1l9 2", "#1c100c", 1.2), shown(objects.dagger(), 70, 41, 0.84, 146)]


def staff(random: Random) -> list[str]:
    way_down = archway(96, 40, 22, "#687088", "#080a14", "#2c5078")
    return [
        wall(random, MOSSY),
        way_down,
        flagstones(76, MOSSY),
        torch(24, 26),
        shown(objects.staff(), 60, 46, 0.98, 10),
    ]


def shortsword(random: Random) -> list[str]:
    targe = shown(round_shield(WALNUT), 68, 45, 0.95)
    return [
        boards(random),
        halo(60, 36, 80, TORCHLIGHT, 0.6),
        targe,
        shown(objects.shortsword(), scale=1, turn=14),
        glint(92, 26, 5),
    ]


def handaxe(random: Random) -> list[str]:
    flight = line("M6 62Q20 20 56 14M14 72Q24 46 42 38M30 80Q38 66 50 62", "#ffe8c0", 1, opacity=0.6)
    target = tinted(actor("Goblin", 116, 80, 0.46), "#100c18", 0.55)
    return [chamber(random, MOSSY), target, flight, shown(objects.handaxe(), 64, 44, 0.86, 16)]


def broadsword(random: Random) -> list[str]:
    forge = wall(random, BLOODY) + halo(68, 76, 90, "#ff7020") + blaze(random, 92, 1.8)
    return [
        forge,
        anvil(72, 62),
        motes(random, 26, "#ffc860"),
        shown(objects.broadsword(), 68, 42, 1.02, 26),
        impact(92, 33, 6),
    ]


def longsword(random: Random) -> list[str]:
    banners = hanging(26, 13, 72, "#243c88") + hanging(110, 13, 72, "#243c88")
    return [
        wall(random, COLD),
        halo(68, 40, 66, "#b0d0ff", 0.7),
        banners,
        shown(objects.longsword(), scale=1.06, turn=17),
        glint(103, 26, 6),
    ]


def crossbow(random: Random) -> list[str]:
    rounds = "".join(
        circle(0, 0, size, colour) for size, colour in ((17, RUBY.body), (12, PINE.light), (6, RUBY.body))
    )
    butt = (
        rod("M-8 10L-14 48M8 10L14 48", OAK, 3)
        + solid(disc(0, 0, 22), PINE, rounds)
        + placed(arms.arrow(), -10, 5, 0.3, 64)
    )
    return [chamber(random, WARM), shown(butt, 110, 30, 0.9), shown(objects.crossbow(), 52, 48, 0.88, 26)]


def battle_axe(random: Random) -> list[str]:
    trophies = placed(skull(), 114, 76, 0.3, 14) + placed(skull(), 22, 78, 0.24, -16)
    return [
        chamber(random, BLOODY, "#ff5030"),
        chains(16, 34),
        chains(120, 22),
        trophies,
        shown(objects.battle_axe(), 70, 44, 0.98, -16),
    ]


def helmet(random: Random) -> list[str]:
    niche = archway(68, 42, 42, "#6c6470", "#1c1420", "#6c3c1c")
    return [
        wall(random, COLD),
        niche,
        halo(68, 50, 46, TORCHLIGHT),
        plinth(68, 76, 28),
        shown(objects.helmet(), y=43, scale=0.8),
    ]


def shield(random: Random) -> list[str]:
    spears = placed(arms.spear(), 68, 46, 1.1, 58) + placed(arms.spear(), 68, 46, 1.1, -58)
    return [wall(random, WARM), torch(14, 44, 0.8), torch(122, 44, 0.8), spears, shown(objects.shield())]


def chain_mail(random: Random) -> list[str]:
    stand = rod("M68 6V92M26 21H110", OAK, 4.4)
    return [
        boards(random, wood=WALNUT),
        halo(68, 40, 76, TORCHLIGHT, 0.8),
        stand,
        shown(objects.chain_mail(), y=47, scale=0.92),
    ]


def bracers(random: Random) -> list[str]:
    glancing = placed(arms.arrow(), 116, 24, 0.4, 40) + impact(102, 42, 7)
    return [
        workbench(random, COLD, "#70b0ff"),
        footing(68, 78, 44),
        shown(objects.bracers(), scale=0.9),
        glancing,
    ]


def plate_mail(random: Random) -> list[str]:
    guard = placed(arms.spear(), 16, 50, 0.8) + placed(arms.spear(), 120, 50, 0.8)
    return [
        wall(random, COLD),
        hanging(68, 40, 100, "#8c1c28"),
        halo(68, 40, 56, TORCHLIGHT, 0.6),
        guard,
        shown(objects.plate_mail(), scale=0.92),
        glint(56, 30, 6),
    ]


def tool_kit(random: Random) -> list[str]:
    padlock = (
        rod("M-7 0V-8a7 7 0 0 1 14-2", IRON, 3)
        + solid(box(-11, -1, 22, 18, 3), IRON)
        + line("M0 5v6", "#0b0d18", 2.6)
    )
    return [
        boards(random),
        halo(60, 40, 74, "#ffd890", 0.7),
        shown(padlock, 116, 28, 1, 14),
        shown(key(), 114, 68, 0.36, 60),
        shown(objects.tool_kit(), 56, 46, 0.92, -7),
    ]


def holy_water(random: Random) -> list[str]:
    cowering = tinted(
        actor("Skeleton", 18, 96, 0.56, -14) + actor("Mummy", 120, 96, 0.56, 14), "#101830", 0.6
    )
    light = (
        rays(68, 44, "#e0f4ff", 0.16)
        + beam("M56 0H80L100 90H36z", "#fff8d8")
        + neon(oval(68, 10, 13, 3), "#ffe080", 0.8)
    )
    return [
        wall(random, COLD),
        cowering,
        light,
        shown(objects.holy_water(), y=50),
        sparkles(random, 68, 50, 34),
    ]


def potion_of_speed(random: Random) -> list[str]:
    blur = "".join(placed(objects.potion_of_speed(), x, 46, 0.9, 24, opacity=x / 200) for x in (30, 54))
    return [
        chamber(random, MOSSY, "#ffe040"),
        streaks(random, 50, 36, 0, "#fff4c0"),
        blur,
        shown(objects.potion_of_speed(), 82, 46, 0.92, 24),
    ]


def sprites() -> Iterator[Sprite]:
    yield from illustrations(
        PICTURES, dagger, staff, shortsword, handaxe, broadsword, longsword, crossbow, battle_axe, helmet,
        shield, chain_mail, bracers, plate_mail, tool_kit, holy_water, potion_of_speed,
    )  # fmt: skip
