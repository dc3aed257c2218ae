"""The box lid, the two endings and the smith's shop."""

from collections.abc import Iterator
from random import Random

from art.heroquest.backdrops import props
from art.heroquest.backdrops.staging import (
    FIRELIGHT,
    archway,
    cast,
    chamber,
    drifting,
    floor,
    lit,
    pillar,
    torch,
    wall,
)
from art.heroquest.dungeon.clutter import boards
from art.heroquest.dungeon.stonework import cobweb
from art.kit.covers import ENDING, LID, covers
from art.kit.gear import armour, arms, valuables, vessels
from art.kit.modelling import GOLD, IRON, LAPIS, LEAF, RUBY, WALNUT, around, halo, rod, star, washed
from art.kit.scenery.buildings import house, tower
from art.kit.scenery.grading import tinted
from art.kit.scenery.lights import lantern
from art.kit.scenery.sky import hills, vignette
from art.palette import INK
from art.sprite import Sprite
from art.svg import circle, placed, repeated, shape

WIDE = (640, 300)  # the armoury


def box_lid(random: Random) -> str:
    """The top 100 units are left calm for the title."""
    inferno = washed("M-100-200H100V0H-100z", "#380818", "#c02c1c", "#ffb040") + halo(0, -70, 130, "#ffd060")
    gate = placed(archway(random, 184, 186, inferno), 150, 296)
    horde = placed(props.dais(184, 4), 150, 297) + cast(
        ("Gargoyle", 150, 262, 1.16), ("Skeleton", 80, 296, 0.66), ("Orc", 222, 296, 0.68)
    )
    hall = (
        wall(random, LID, "#787088") + floor(random, LID, 296) + gate + tinted(horde, "backlit", 0.8, 0.8, 1)
    )
    dark = washed("M0 0H300V140H0z", INK + "f0", INK + "b0", INK + "00")
    party = cast(
        ("Elf", 46, 358, 0.7),
        ("Wizard", 256, 358, 0.7),
        ("Dwarf", 190, 374, 0.76),
        ("Barbarian", 114, 374, 0.82),
    )
    scene = (
        lit(hall, LID, "#484070", (150, 230, 270, "#fff0dc"))
        + dark
        + repeated(torch(), (20, 196), (280, 196))
    )
    return (
        scene
        + vignette(*LID)
        + halo(150, 340, 150, "#ffa040", 0.35)
        + party
        + drifting(random, LID, 30, "#ffb040")
    )


def ending_won(random: Random) -> str:
    sunburst = placed(
        around(shape("M0 0l-18-300h36z", "#fff8d8", opacity=0.25), 22) + circle(0, 0, 30, "#fffbe8"), 0, -128
    )
    town = repeated(house(), (-104, -88, 0.7), (-66, -92, 0.6), (92, -88, 0.7)) + placed(
        tower(), 58, -92, 0.7
    )
    land = placed(hills(random, 320, -96, 30, "#b8a890") + hills(random, 320, -76, 22, "#80a858"), -160, 0)
    morning = washed("M-160-230H160V-80H-160z", "#70a8e0", "#ffe0a8", "#ffc070") + sunburst + land + town
    banners = repeated(
        props.banner("#2c58a8", shape(star(8, 12, 6), GOLD.body), 110), (70, 20, 1.2), (570, 20, 1.2)
    )
    hall = (
        chamber(random, ENDING, 240, "#b09c88")
        + placed(archway(random, 290, 216, morning), 320, 240)
        + banners
    )
    spoils = placed(props.hoard(random, 190, 56), 60, 290) + placed(props.hoard(random, 190, 50), 590, 292)
    spoils += placed(vessels.chest(hoard=props.hoard(random, 56, 16)), 584, 236, 0.85) + placed(
        valuables.crown(), 58, 226, 0.5, -12
    )
    party = cast(
        ("Elf", 164, 278, 1),
        ("Wizard", 478, 278, 1),
        ("Dwarf", 376, 290, 1.04),
        ("Barbarian", 266, 290, 1.12),
    )
    return (
        lit(hall + spoils, ENDING, "#a08080", (320, 130, 480, "#fff8e8"))
        + party
        + drifting(random, ENDING, 44, "#ffe090")
    )


def ending_lost(random: Random) -> str:
    glare = halo(0, -110, 220, "#b01828")
    hall = chamber(random, ENDING, 226, "#706c88") + placed(archway(random, 250, 206, glare), 320, 226)
    hall += repeated(pillar(random, 280), (60, 246, 1.2), (580, 246, 1.2)) + repeated(
        cobweb(), (0, 0, 2.4), (640, 0, 2.4, 90)
    )
    horde = cast(
        ("Mummy", 150, 246, 0.85), ("Zombie", 494, 246, 0.85), ("Dread Warrior", 228, 252, 0.9),
        ("Orc", 414, 252, 0.9), ("Skeleton", 66, 290, 1.05), ("Goblin", 574, 292, 1.1),
    )  # fmt: skip
    grave = placed(arms.sword(), 318, 226, 1.05, 186) + placed(props.scree(random, 110, 18), 320, 284)
    relics = placed(armour.helmet(), 256, 274, 0.5, -24) + placed(armour.shield(RUBY), 374, 268, 0.55, 28)
    lights = ((320, 110, 330, "#ff9890"), (320, 260, 170, "#c8d8ff"))
    return (
        lit(hall + horde + grave + relics, ENDING, "#706898", *lights)
        + placed(props.eyes("#ffd860"), 320, 76, 6.5)
        + vignette(*ENDING, 0.7)
    )


def armoury(random: Random) -> str:
    blades = (arms.spear(), arms.sword(), arms.double_axe(), arms.sword(), arms.axe(), arms.hammer())
    rack = boards(214, 44, 226, 108, 6, WALNUT) + rod("M218 76H436", IRON, 3)
    rack += "".join(placed(blade, 236 + 36 * index, 98, 0.86) for index, blade in enumerate(blades))
    shields = (
        placed(armour.shield(LAPIS), 486, 72, 0.62)
        + placed(armour.round_shield(), 544, 70, 0.6)
        + placed(arms.crossbow(), 602, 72, 0.62)
    )
    bottles = "".join(
        placed(vessels.potion(bottle, brew), x, 126, 0.36)
        for x, bottle, brew in zip(
            (478, 504, 530),
            (vessels.ROUND, vessels.SQUARE, vessels.CONICAL),
            (RUBY, LAPIS, LEAF),
            strict=True,
        )
    )
    stand = (
        rod("M592 270V170M572 272h40", WALNUT, 6)
        + placed(armour.cuirass(), 592, 200, 0.9)
        + placed(armour.helmet(), 592, 146, 0.58)
    )
    counter = (
        boards(226, 212, 290, 70, 5, WALNUT)
        + boards(216, 202, 310, 13, 1)
        + repeated(rod("M0 218V280", IRON, 6), (246, 0), (496, 0))
    )
    takings = (
        placed(vessels.purse(), 470, 184, 0.48)
        + vessels.coin_stack(432, 200, 5)
        + vessels.coin_stack(414, 201, 3)
        + placed(armour.helmet(), 270, 182, 0.5)
    )
    forge = placed(archway(random, 116, 124, halo(0, -30, 140, "#f05818"), "#b07058"), 100, 216)
    shop = chamber(random, WIDE, 216, "#a08c7c") + forge + boards(-4, -4, 648, 26, 2, WALNUT) + rack + shields
    shop += bottles + boards(458, 140, 92, 7, 1) + stand + counter + takings
    lights = ((100, 170, 300, "#ffb060"), (340, 130, 340, "#fff4e4"), (560, 130, 220, FIRELIGHT))
    fire = placed(props.blaze(), 100, 216, 1.45) + drifting(random, (210, 220), 26, "#ffb040")
    lamps = repeated(props.chain(2) + lantern(0, 36, 2), (190, 20))
    return (
        lit(shop, WIDE, "#685068", *lights)
        + fire
        + placed(props.anvil(), 124, 290, 1.4)
        + lamps
        + vignette(*WIDE)
    )


def sprites() -> Iterator[Sprite]:
    won, lost = ending_won(Random("ending-won")), ending_lost(Random("ending-lost"))
    yield from covers("heroquest", box_lid(Random("lid")), won, lost)
    yield Sprite("heroquest/armoury", WIDE, armoury(Random("armoury")), zoom=3)
