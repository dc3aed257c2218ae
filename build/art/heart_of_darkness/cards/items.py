"""The items and the radio part."""

from collections.abc import Iterator
from random import Random

from art.heart_of_darkness.cards.island import (
    actor,
    crags,
    flattened,
    gulls,
    planks,
    ripples,
    shadow,
    turf,
    weathered,
)
from art.heart_of_darkness.cards.materials import (
    BONE,
    EMBER,
    FLESH,
    GUNMETAL,
    LEATHER,
    OLD_BRASS,
    OXBLOOD,
    PITCH,
    SERGE,
    VERDIGRIS,
    rope,
    tendril,
)
from art.heart_of_darkness.cards.things import bottle, open_hand
from art.kit.modelling import (
    COPPER,
    GLASS,
    STEEL,
    Material,
    around,
    box,
    disc,
    glint,
    halo,
    oval,
    raised,
    rod,
    solid,
    star,
    washed,
)
from art.kit.scenery.lights import lightning
from art.kit.stage import backdrop, masonry, motes, rays, streaks, tinted
from art.kit.stage_props import fist
from art.palette import INK
from art.sprite import Sprite
from art.svg import circle, inked, line, mirrored, placed, rect, shape

LINEN = Material("#ffffff", "#f0ead8", "#a8a48c")
SPIRIT = Material("#ffd890", "#c8741c", "#5c2c10")


def bandage(random: Random) -> list[str]:
    turns = "".join(
        solid(
            f"M{-reach} {y - lean}L{reach} {y + lean}v6L{-reach} {y + 6 - lean}z", LINEN, depth=0.6, ink=0.6
        )
        for y, reach, lean in ((20, 10.5, 1), (15, 11, -2), (9, 13, 3), (4, 15, -4), (-1, 14.5, 2))
    )
    seeping = halo(1, 6, 10, OXBLOOD.body, 1) + shape("M-2 3q4-2 6 1t-2 5l-1 3-1-4q-4-1-2-5z", OXBLOOD.body)
    strip = solid("M54 58C70 44 74 74 104 60L96 72C72 82 68 58 52 67z", LINEN, ink=0.7)
    roll = solid("M0-8H22a5 8 0 0 1 0 16H0z", LINEN) + solid(
        oval(0, 0, 5, 8), LINEN, ripples(0, 0, 4.4, LINEN.dark, 1.6)
    )
    blade = solid("M-4-2L26 0L-4 2.4z", STEEL, depth=0.6, ink=0.7) + rod(
        "M-4 0H-10" + oval(-15, 0, 5, 3.4), STEEL, 1.3, 0.6
    )
    scissors = placed(blade, turn=-17) + placed(blade, turn=17) + circle(0, 0, 1, INK)
    return [
        planks(random, 0, VERDIGRIS._replace(body="#2c5448"), 18) + halo(56, 40, 70, "#e8f0c0", 0.7),
        raised(strip + placed(roll, 97, 72, 1.1, -30) + placed(scissors, 96, 33, 1, -150), 1.6),
        placed(raised(open_hand(FLESH) + turns + seeping, 2), 42, 45, 1.2, 12),
    ]


def whisky(random: Random) -> list[str]:
    stag = mirrored(
        line("M0-15V-20Q6-21 6-28M3-21V-26M6-24l2.4-2", OXBLOOD.dark, 1.1)
        + shape("M0-21H3L0-13z", OXBLOOD.dark)
    )
    label = (
        rect(-15, -60, 30, 21, "#ffe9b8", opacity=0.4)
        + inked(box(-11, -32, 22, 23, 2), BONE.body, 0.6)
        + stag
    )
    dram = washed("M73 63H102L100 78H75z", SPIRIT.light, SPIRIT.body) + inked(
        oval(87.5, 63, 14, 2.4), "#ffe9b8", 0.3
    )
    tumbler = shape("M71 50H104L100 82H75z", "#ffffff", opacity=0.25) + dram
    facets = line("M71 50L75 82H100L104 50" + oval(87.5, 50, 16.5, 2.6), "#fff6e0", 1) + line(
        "M81 68l1 11M88 68v11M95 68l-1 11", "#fff6e0", 0.6
    )
    return [
        masonry(random, "#20120e", "#4c2814") + halo(76, 52, 70, EMBER, 1),
        planks(random, 74, LEATHER) + shadow(46, 84, 26) + flattened(halo(0, 0, 28, EMBER), 92, 84),
        placed(bottle(SPIRIT, label), 46, 84, 1.2),
        tumbler + facets + glint(103, 50, 4) + motes(random, 9, EMBER, 50),
    ]


def stimulant(random: Random) -> list[str]:
    dose = rect(-10, -8, 36, 16, "#f8d83c") + line("".join(f"M{x}-7v4" for x in range(-16, 22, 4)), INK, 0.6)
    barrel = solid(box(-22, -7, 46, 14, 2), GLASS, dose + rect(-13, -8, 3, 16, GUNMETAL.dark))
    plunger = rod("M-13 0H-40" + disc(-46, 0, 5.5), STEEL, 2.2)
    grips = rod(disc(-24, -12, 4) + disc(-24, 12, 4), STEEL, 1.6) + solid(box(-26, -8, 5, 16), OLD_BRASS)
    needle = rod("M30 0H54", STEEL, 1.1, 0.6) + solid("M22-8H26L33-2V2L26 8H22z", OLD_BRASS)
    return [
        backdrop("#300c1c", "#7c1c2c")
        + halo(68, 44, 64, "#ff7050", 0.8)
        + streaks(random, 22, 30, 0, "#ffc0a0"),
        lightning("M0 66H14L20 54L27 80L35 66H78L86 50L94 86L104 34L111 72L116 66H136", "#ffd0a0"),
        placed(raised(plunger + barrel + grips + needle, 2), 62, 42, 1.08, -26)
        + glint(114, 17, 4, "#fff6a0"),
    ]


def flare(random: Random) -> list[str]:
    stick = solid(box(-3.6, -30, 7.2, 44, 1), OXBLOOD, line("M-4-20h8M-4-15h8", BONE.body, 2))
    fire = placed(shape(star(9, 17, 5), "#ff6c78") + shape(star(7, 11, 4), "#ffffff"), 0, -33)
    smoke = "".join(halo(50 - step * 9, 24 - step * 4, 13 + step * 3, "#ffb0b8", 0.6) for step in range(5))
    return [
        backdrop("#1c0818", "#480c28") + rays(54, 28, "#ff5070", 0.14) + halo(54, 28, 76, "#ff3058", 1),
        turf(random, 76, "#480c24", PITCH) + smoke,
        tinted(actor("Crawler", 104, 80, 0.56, 22, left=True), "#ff3058", 0.2),
        placed(stick + fist(SERGE) + fire, 38, 62, 1.15, 24) + motes(random, 22, "#ffd0c0", 60),
    ]


def charm(random: Random) -> list[str]:
    bead = "".join(
        circle(0, 0, radius, colour)
        for radius, colour in ((12.5, "#1c48a8"), (8.5, "#ffffff"), (6, "#68c0f0"), (3, INK))
    )
    fang = solid("M-2.6 17H2.6Q4 28-1 36Q-1 28-2.6 17z", BONE, depth=0.7, ink=0.7)
    fangs = "".join(placed(fang, turn=turn) for turn in (-44, -22, 0, 22, 44))
    amulet = (
        fangs
        + solid(disc(0, 0, 19), BONE, around(line("M0-14.5V-17", BONE.dark), 18))
        + bead
        + glint(-5, -6, 3)
    )
    held_off = (
        tendril(-72, 92, 44, 66, -300) + tendril(-74, 34, 70, 46, -310) + tendril(-44, 98, 20, 32, -280)
    )
    return [
        backdrop("#101c38", "#24487c") + halo(68, 44, 70, "#a8e0ff", 1) + ripples(68, 44, 50, "#e0f4ff"),
        placed(mirrored(held_off), 68) + motes(random, 12, "#e0f4ff"),
        rope("M46-2L68 25L90-2", 1.8) + placed(raised(amulet, 1.6), 68, 43, 1.1),
    ]


def whistle(random: Random) -> list[str]:
    metal = OLD_BRASS
    side = solid("M-40-17H4A19 19 0 1 1-15 -2Q-16-7-22-7L-40-10z", metal, depth=2)
    chamber = solid(disc(4, 2, 12), metal._replace(body="#e0bc68"), ripples(4, 2, 9, metal.dark))
    slot = inked("M-12-17.5H0L-2-11H-10z", PITCH, 0.8)
    lanyard = rope("M25 14C46 20 36 44 8 40S-30 30-60 46", 2.2, OXBLOOD) + rod(disc(23, 12, 4), metal, 1.6)
    return [
        backdrop("#142838", "#4c7c8c") + halo(60, 32, 56, "#d8f0f0", 0.8),
        crags(random, 88, 16, "#162c38")
        + ripples(58, 30, 76, "#ffffff")
        + gulls((14, 16, 0.9), (104, 22, 0.7), (32, 8, 0.6)),
        line("M54 24L46 10M60 22V6M66 24L74 10", "#ffffff", 2),
        placed(raised(lanyard + side + chamber + slot, 2), 68, 49, 1.12, -6),
    ]


def radio_part(random: Random) -> list[str]:
    envelope = "M-12 0L-15-34Q-15-49-2-50L0-55L2-50Q15-49 15-34L12 0z"
    plate = solid(box(-8, -42, 16, 24, 1), GUNMETAL, line("M-8-37H8M-8-23H8", GUNMETAL.dark, 0.8), 0.7, 0.6)
    filament = (
        line("M-5 0V-18M5 0V-18M0 0V-48", GUNMETAL.dark) + plate + lightning("M-3-20V-40M3-20V-40", EMBER)
    )
    glass = washed(envelope, "#d8f0f070", "#ffb04090") + halo(0, -30, 30, EMBER, 1) + filament
    base = rod("M-7 10v7M0 10v7M7 10v7", OLD_BRASS, 1.6) + solid(box(-13, -2, 26, 13, 2), OLD_BRASS)
    valve = (
        glass + line(envelope, "#e8f8f8", 1.1) + line("M-10-14L-11.6-34Q-11-43-6-45", "#ffffff", 1.6) + base
    )
    windings = "".join(rod(f"M{x}-9q3 9 0 18", COPPER, 1.7, 0.4) for x in range(-12, 13, 3))
    coil = (
        rod("M-13 6C-26 18-30 4-42 12", COPPER, 1, 0.5) + solid(box(-17, -8, 34, 16, 2), GUNMETAL) + windings
    )
    dial = (
        solid(disc(0, 0, 14), GUNMETAL)
        + inked(disc(0, 0, 10.5), BONE.body, 0.6)
        + around(line("M0-7.4V-10", INK, 0.6), 16)
    )
    return [
        backdrop("#0c1820", "#243c48")
        + ripples(66, 34, 70, "#9ce0d8")
        + lightning("M42 32L32 24L30 34L12 24M90 34L100 28L102 38L122 32", "#9ce0d8"),
        planks(random, 74, GUNMETAL) + shadow(66, 84, 30),
        placed(coil, 108, 72, turn=-8) + placed(dial + line("M-1 2L5-8", OXBLOOD.body, 1.3), 25, 68),
        placed(valve, 66, 65, 1.12, 5),
    ]


def sprites() -> Iterator[Sprite]:
    return weathered("pictures", bandage, whisky, stimulant, flare, charm, whistle, radio_part)
