"""The inland locations as the spawn cards show them, each in a light of its own."""

from collections.abc import Iterator
from random import Random

from art.heart_of_darkness.cards.island import (
    barbed_wire,
    cavern,
    crags,
    dead_wood,
    flattened,
    glare,
    gulls,
    landmark,
    ripples,
    sky,
    turf,
    weathered,
)
from art.heart_of_darkness.cards.materials import EMBER, PITCH, SICK, WITCHLIGHT, tendril
from art.heart_of_darkness.cards.things import rune_ring, wanderer
from art.heart_of_darkness.scenery import gates
from art.kit.modelling import halo, washed
from art.kit.scenery.nature import bare_tree, lily_pad, reeds
from art.kit.scenery.props import cross, railings
from art.kit.scenery.sky import moon, stars
from art.kit.stage import WIDTH, beam, cobbles, mist, motes, rays, streaks, tinted, water
from art.kit.stage_props import candle
from art.sprite import Sprite
from art.svg import circle, mirrored, placed, shape


def gateway(name: str, x: float, y: float, scale: float) -> str:
    """The board leaves the doors to a piece that shows their damage, so here they are put back."""
    return landmark(name, x, y, scale) + placed(gates.whole(), x, y, scale * 0.8)


def heart(random: Random) -> list[str]:
    creepers = tendril(-66, 98, 10, 66, 280, WITCHLIGHT) + tendril(-70, -4, 140, 40, -290, WITCHLIGHT)
    return [
        sky("#10081c", "#582c88") + rays(68, 44, WITCHLIGHT, 0.14) + halo(68, 42, 60, "#e0c0ff"),
        turf(random, 72, "#1c1028", PITCH) + landmark("Heart", 68, 80, 0.78),
        placed(mirrored(creepers), 68) + motes(random, 14, WITCHLIGHT),
    ]


def northern_gate(random: Random) -> list[str]:
    curtain = "M-4 30C20 52 40 6 68 22S110 44 140 14V-4H-4z"
    aurora = "".join(
        placed(washed(curtain, "#70f0b000", "#70f0b010", colour), 0, y)
        for y, colour in ((0, "#70f0b0b0"), (-14, "#c890f090"))
    )
    return [
        sky("#081828", "#245c64") + stars(random, WIDTH, 50, 30) + aurora,
        crags(random, 66, 26, "#4c7480") + turf(random, 72, "#9cb8bc", "#384c5c"),
        gateway("Northern Gate", 68, 76, 0.66)
        + placed(wanderer(), 40, 89, 0.6)
        + motes(random, 24, "#ffffff"),
    ]


def eastern_gate(random: Random) -> list[str]:
    return [
        sky("#54486c", "#e8a078", "#ffe0a0")
        + rays(114, 38, "#fff6d4")
        + halo(114, 38, 40, "#fffbe6")
        + circle(114, 38, 11, "#fffbe6"),
        dead_wood(random, 72, 34, "#a86c60") + turf(random, 70, "#5c5030", "#1c1c14"),
        gateway("Eastern Gate", 44, 88, 1.2) + placed(reeds(random, 34), 124, 94),
    ]


def western_gate(random: Random) -> list[str]:
    return [
        sky("#200c20", "#88202c", "#e05830") + placed(moon(20, "#ff9858"), 28, 34),
        crags(random, 72, 18, "#481420") + turf(random, 72, "#2c1018", PITCH),
        tinted(placed(gateway("Western Gate", 0, 0, 0.9), 84, 82, turn=5), "#380c18", 0.4)
        + gulls((18, 14, 0.8), (38, 8, 0.5)),
    ]


def graveyard(random: Random) -> list[str]:
    return [
        sky("#141c38", "#587090") + placed(moon(28), 62, 36) + turf(random, 66, "#24343c", PITCH),
        landmark("Graveyard", 68, 76, 0.88) + mist(76),
        tinted(placed(railings(40), 14, 94, 1.4) + placed(cross(), 124, 94, 1.3, 12), PITCH),
    ]


def ritual_cabin(random: Random) -> list[str]:
    return [
        sky("#1c0c28", "#884070") + halo(68, 40, 50, "#f0a0c8") + placed(rune_ring(42, "#f0b8e0"), 68, 46),
        dead_wood(random, 72, 46, "#341838") + turf(random, 70, "#281428", PITCH),
        landmark("Ritual Cabin", 68, 79, 0.82)
        + placed(candle(), 10, 90, 0.6)
        + placed(candle(), 126, 91, 0.7),
    ]


def north_tunnel(random: Random) -> list[str]:
    return [
        sky("#485c78", "#c8dce4") + crags(random, 48, 40, "#e4eef0") + crags(random, 64, 24, "#8098b0"),
        turf(random, 70, "#c8d8dc", "#586c84") + landmark("North Tunnel", 68, 78, 0.62),
        streaks(random, 60, -5, 3, "#ffffff"),
    ]


def east_tunnel(random: Random) -> list[str]:
    return [
        sky("#283c18", "#c0c860") + halo(24, 30, 44, "#f8f8c0") + dead_wood(random, 70, 66, "#586c2c"),
        turf(random, 68, "#344018", "#10140a") + landmark("East Tunnel", 88, 86, 1.15),
        placed(reeds(random, 44), 10, 94) + placed(reeds(random, 30), 28, 96) + motes(random, 14, SICK),
    ]


def west_tunnel(random: Random) -> list[str]:
    return [
        sky("#40243c", "#d87040", "#f8b860")
        + placed(moon(12, "#fff0b8"), 112, 48)
        + water(random, 54, "#c86848", "#402838"),
        turf(random, 74, "#583828", "#1c1010")
        + tinted(landmark("West Tunnel", 42, 81, 0.8), "#582418", 0.25),
        placed(wanderer(), 112, 86, 0.85),
    ]


def dead_forest(random: Random) -> list[str]:
    return [
        sky("#38403c", "#c8ccb0") + dead_wood(random, 68, 50, "#8c9484") + mist(60, "#e8ecd8", 0.6),
        turf(random, 68, "#40443c", "#141814") + landmark("Dead Forest", 68, 80, 0.88),
        placed(bare_tree(random, 120), 0, 100, turn=6) + glare(118, 78, 0.9),
    ]


def old_military_complex(random: Random) -> list[str]:
    searchlights = shape("M40 66L-4-2H26zM96 66L74-2H104z", "#f8f0c0", opacity=0.3)
    return [
        sky("#181c20", "#686c4c") + searchlights + crags(random, 68, 14, "#30382c"),
        turf(random, 68, "#343828", "#10120c") + landmark("Old Military Complex", 68, 77, 0.88),
        barbed_wire(83),
    ]


def cave(random: Random) -> list[str]:
    return [
        sky("#101828", "#386c8c") + halo(68, 34, 56, "#90d0e8") + turf(random, 70, "#1c2c38", PITCH),
        landmark("Cave", 68, 82, 0.8) + cavern(random, PITCH, 13),
    ]


def swamp(random: Random) -> list[str]:
    return [
        sky("#0c2018", "#488850") + halo(68, 48, 56, "#b8f098") + dead_wood(random, 62, 50, "#20482c"),
        water(random, 60, "#2c5c38", "#08140e") + landmark("Swamp", 68, 76, 0.88) + mist(78, SICK, 0.3),
        placed(lily_pad(), 24, 85) + placed(lily_pad(), 108, 86, 1.2) + motes(random, 16, SICK),
    ]


def village(random: Random) -> list[str]:
    return [
        sky("#181c40", "#6c5c88", "#d09888") + stars(random, WIDTH, 36, 26) + placed(moon(8), 20, 16),
        crags(random, 64, 16, "#403c60") + cobbles(random, 68, "#383850", "#14141e"),
        flattened(halo(0, 0, 60, EMBER, 0.7), 68, 80) + landmark("Village", 68, 77, 0.9),
    ]


def old_well(random: Random) -> list[str]:
    return [
        sky("#0c1c24", "#306868")
        + beam("M54 0H82L104 84H32z", "#e0fff0", "90")
        + turf(random, 68, "#1c3834", PITCH),
        ripples(68, 78, 76, "#88c8b0", 0.16)
        + landmark("Old Well", 68, 81, 0.85)
        + streaks(random, 30, -1, 10),
    ]


def ruins(random: Random) -> list[str]:
    return [
        sky("#584428", "#e0c078")
        + halo(100, 26, 50, "#fffbe6")
        + circle(100, 26, 13, "#fffbe6")
        + circle(100.8, 25.6, 12, "#20180e"),
        crags(random, 68, 12, "#9c7c48") + turf(random, 68, "#6c5430", "#241a10"),
        landmark("Ruins", 68, 80, 0.88) + mist(82, "#e0c078"),
    ]


def sprites() -> Iterator[Sprite]:
    return weathered(
        "places", heart, northern_gate, eastern_gate, western_gate, graveyard, ritual_cabin, north_tunnel,
        east_tunnel, west_tunnel, dead_forest, old_military_complex, cave, swamp, village, old_well, ruins,
    )  # fmt: skip
