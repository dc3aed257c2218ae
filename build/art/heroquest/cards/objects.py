"""Everything that a hero can carry, each centred on the origin and about 84 across."""

from collections.abc import Callable, Iterator

from art.kit.gear import armour, arms, signs, valuables, vessels
from art.kit.gear.materials import (
    AMBER,
    BRONZE,
    EMERALD,
    FROST,
    HIDE,
    OAK,
    OLD_BONE,
    ROSE,
    SAPPHIRE,
    bead,
    dyed,
)
from art.kit.modelling import (
    EBONY,
    GOLD,
    IRON,
    IVORY,
    LAPIS,
    LEAF,
    RUBY,
    STEEL,
    TURQUOISE,
    VIOLET,
    WALNUT,
    around,
    box,
    disc,
    flame,
    glint,
    halo,
    oval,
    rod,
    solid,
    star,
)
from art.kit.pieces import bare_item
from art.palette import INK
from art.sprite import Sprite
from art.svg import circle, line, mirrored, placed, shape

CROSS = "M-3.6-11h7.2v7.4H11v7.2H3.6V11h-7.2V3.6H-11v-7.2h7.4z"


def slanted(weapon: str, scale: float = 1) -> str:
    return placed(weapon, 0, 0, scale, 45)


def dagger() -> str:
    return slanted(placed(arms.sword(arms.TAPERED, arms.STUBBY, hilt=IRON), 0, -12), 1.2)


def staff() -> str:
    return slanted(arms.staff(solid(box(-4.6, -16, 9.2, 18, 3), IRON) + arms.binding(4, 12, 8)))


def shortsword() -> str:
    return slanted(placed(arms.sword(arms.LEAF_SHAPED, arms.DROOPING, hilt=BRONZE), 0, -7), 1.15)


def handaxe() -> str:
    return placed(arms.axe(), -3, 0, 0.95, 24)


def broadsword() -> str:
    return slanted(arms.sword(stone=RUBY), 1.08)


def longsword() -> str:
    return slanted(placed(arms.sword(arms.LONG, arms.SWEPT, hilt=IRON, stone=SAPPHIRE), 0, 5), 1.06)


def crossbow() -> str:
    return placed(arms.crossbow(), -2, 2, 0.98, 45)


def battle_axe() -> str:
    return placed(arms.double_axe(), -7, 7, 0.86, 40)


def helmet() -> str:
    return armour.helmet()


def shield() -> str:
    chevron = solid("M-40 18L0-14L40 18V34L0 2L-40 34z", GOLD)
    return placed(armour.shield(LAPIS, chevron + mirrored(glint(19, -18, 8, GOLD.light))), scale=1.05)


def chain_mail() -> str:
    return armour.mail_shirt()


def bracers() -> str:
    return placed(armour.bracer(), -19, -3, 1.05, -12) + placed(armour.bracer(), 18, 5, 1.05, 14)


def plate_mail() -> str:
    return armour.cuirass()


def tool_kit() -> str:
    pick = rod("M0 0V-30l5-4", STEEL, 2.6) + rod("M0 4V-10", OAK, 6)
    pincers = mirrored(rod("M-3 6L1-18Q12-26 2-35", IRON, 3.2)) + bead(0, -17, 2.4, GOLD)
    tools = (
        placed(pick, -22, 0, 1, -14) + placed(arms.hammer(STEEL), 21, -6, 0.6, 14) + placed(pincers, -5, -3)
    )
    seams = line(box(-32, 4, 64, 28, 3), OAK.light, 1, stroke_dasharray="2.4 2.4")
    return tools + solid(box(-36, 0, 72, 36, 5), HIDE, seams, 2.4, 1.3) + armour.belt(15, 37, WALNUT)


def holy_water() -> str:
    sunburst = solid(star(8, 13, 6.5), GOLD, depth=0.7) + bead(0, 0, 4, IVORY)
    return vessels.potion(vessels.SLENDER, FROST, sunburst, GOLD)


def potion_of_speed() -> str:
    wings = mirrored(placed(signs.wing(), 27, -12, 0.75))
    return wings + vessels.potion(vessels.TUBE, dyed("#ffd820"), placed(shape(signs.BOLT, INK), scale=0.55))


def potion_of_healing() -> str:
    return vessels.potion(vessels.ROUND, RUBY, solid(CROSS, IVORY, depth=0.7))


def potion_of_strength() -> str:
    hoops = rod("M-25-8H25M-25 33H25", IRON, 3.4)
    return vessels.potion(vessels.SQUARE, dyed("#d8500c"), placed(signs.blade(), 0, -1, 0.68), IRON) + hoops


def potion_of_defense() -> str:
    return vessels.potion(vessels.FACETED, dyed("#7c94c0"), placed(signs.buckler(), 0, -9, 0.5), STEEL)


def heroic_brew() -> str:
    bands = line("M-2-12Q16-2 34-8M-16 12Q-10 20-8 36", GOLD.body, 5)
    horn = solid("M0-24C0 6-14 20-41 8C-30 46 36 46 34-24z", OLD_BONE._replace(body="#d8b078"), bands, 3, 1.3)
    froth = "M-2-21C-10-30 0-38 7-34C12-44 24-42 26-35C38-38 42-26 35-21C36-4 27-4 27-18Q12-14-2-21z"
    return horn + rod("M-1-19Q16-12 35-19", GOLD, 4) + solid(froth, IVORY, depth=1.6) + bead(-39, 10, 4, GOLD)


def borin_s_armor() -> str:
    anvil = solid("M-15-14H15V-9Q6-8 6-3L11 3H-9L-4-3Q-4-8-15-14z", EBONY)
    return armour.cuirass(GOLD, RUBY, anvil)


def elixir_of_life() -> str:
    handles = mirrored(rod("M8-22C34-34 44-4 26 6", GOLD, 3.4))
    sun = solid(star(12, 15, 10), IVORY, depth=0.6) + placed(signs.heart(), scale=0.36)
    return handles + vessels.potion(vessels.ROUND, dyed("#ffc020"), sun, RUBY)


def orc_s_bane() -> str:
    blade = arms.sword(
        arms.TOOTHED, arms.DROOPING, hilt=OLD_BONE, stone=EMERALD, marks=line("M2-34V14", LEAF.body, 2.6)
    )
    return slanted(blade, 1.06)


def ring_of_return() -> str:
    homeward = line("M7 3A7.6 7.6 0 1 1 4-6", IVORY.light, 3) + shape("M10-10V0H0z", IVORY.light)
    return valuables.ring(STEEL, solid(disc(0, 0, 19), STEEL) + solid(disc(0, 0, 14.6), TURQUOISE) + homeward)


def spell_ring() -> str:
    return valuables.ring(
        GOLD, solid(star(5, 23, 13), GOLD) + bead(0, 0, 11, VIOLET._replace(body="#b058f0"))
    )


def spirit_blade() -> str:
    runes = line(
        "M0-38l3 5l-3 5l-3-5zM0-22v28M-3.4-16q3.4 6 6.8 0M-3.4-2q3.4-6 6.8 0M0 11h.1", SAPPHIRE.dark, 1.3
    )
    return slanted(arms.sword(arms.BROAD, arms.WINGED, FROST, IVORY, SAPPHIRE, runes), 1.08)


def talisman_of_lore() -> str:
    eye = solid("M-17 0Q0-18 17 0Q0 18-17 0z", IVORY) + bead(0, 0, 7, SAPPHIRE) + circle(0, 0, 3, INK)
    return valuables.pendant(solid(star(12, 29, 23), GOLD) + solid(disc(0, 0, 20), LAPIS) + eye)


def wand_of_magic() -> str:
    stick = (
        rod("M0-26V52", EBONY._replace(body="#58447c"), 5.4)
        + arms.binding(26, 50, 8, VIOLET)
        + bead(0, 52, 4.6, GOLD)
    )
    tip = placed(solid(star(5, 21, 9.6), GOLD, ink=1.3) + bead(0, 0, 4.6, ROSE), 0, -34)
    return slanted(stick + rod("M-3 20q9-6 3-12t0-12t0-12", GOLD, 1.4, 0.5) + tip)


def wizard_s_cloak() -> str:
    stars = "".join(glint(x, y, 3.6, GOLD.light) for x, y in ((16, -8), (23, 8), (19, 22), (30, 28)))
    return armour.cloak(LAPIS._replace(body="#3c60d0"), GOLD, stars)


def wizard_s_staff() -> str:
    claw = mirrored(rod("M0 14Q19 8 14-11", GOLD, 3.6))
    return slanted(arms.staff(bead(0, -3, 13, SAPPHIRE) + claw, WALNUT, GOLD), 0.98)


def fortune_s_longsword() -> str:
    clover = around(solid(disc(0, -4.4, 4), EMERALD, depth=0.7, ink=0.7), 4, 45)
    gilded = arms.sword(arms.LONG, arms.WINGED, GOLD._replace(body="#ffe490"))
    return slanted(placed(gilded + placed(clover, 0, 23), 0, 5), 1.06)


def phantom_blade() -> str:
    wraith = arms.sword(arms.WAVY, arms.SWEPT, VIOLET._replace(body="#c8a8fc"), EBONY, FROST)
    return slanted(placed(wraith, 0, -7), 1.15)


def ring_of_fortitude() -> str:
    return valuables.ring(BRONZE, solid(box(-19, -17, 38, 33, 5), IRON) + placed(signs.heart(), scale=0.68))


def rod_of_telekinesis() -> str:
    orbit = placed(rod(oval(0, 0, 21, 7), GOLD, 2), 0, -37, turn=-20)
    fork = mirrored(solid("M0-8L12-22L9-8L3 0H0z", STEEL))
    shaft = rod("M0-8V48", STEEL, 7) + rod("M-5 6H5M-5 14H5M-5 42H5", GOLD, 3) + bead(0, 50, 5, EMERALD)
    return slanted(shaft + fork + orbit + bead(0, -37, 11, EMERALD))


def relic() -> str:
    """A casket, which may hold whatever a quest asks for."""
    roof = solid("M-36-6L-24-28H24L36-6z", GOLD, line("M-12-28L-16-6M12-28L16-6", GOLD.dark), 2, 1.3)
    panels = mirrored(solid("M15 23V8a7 7 0 0 1 14 0V23z", LAPIS) + bead(27, 33, 5, GOLD))
    window = solid(disc(0, 11, 12), RUBY) + halo(0, 11, 11, AMBER.light) + placed(flame(0), 0, 19, 0.75)
    return (
        solid(box(-33, -6, 66, 36, 2), GOLD, depth=2, ink=1.3)
        + roof
        + panels
        + window
        + bead(0, -32, 7, SAPPHIRE)
    )


CARRIED: tuple[Callable[[], str], ...] = (
    dagger, staff, shortsword, handaxe, broadsword, longsword, crossbow, battle_axe, helmet, shield,
    chain_mail, bracers, plate_mail, tool_kit, holy_water, potion_of_speed, potion_of_healing,
    potion_of_strength, potion_of_defense, heroic_brew, borin_s_armor,
    elixir_of_life, orc_s_bane, ring_of_return, spell_ring, spirit_blade, talisman_of_lore, wand_of_magic,
    wizard_s_cloak, wizard_s_staff, fortune_s_longsword, phantom_blade, ring_of_fortitude,
    rod_of_telekinesis, relic,
)  # fmt: skip


def sprites() -> Iterator[Sprite]:
    for draw in CARRIED:
        yield bare_item("heroquest", draw.__name__.replace("_", "-"), draw())
