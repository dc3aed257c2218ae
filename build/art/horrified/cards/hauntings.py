"""The monster cards on which the monsters themselves act."""

from collections.abc import Iterator
from random import Random

from art.horrified.cards import extras
from art.horrified.cards.town import actor, forest, landmark, rooftops
from art.horrified.items import blue, yellow
from art.horrified.tokens.symbols import COFFIN, ankh, coffin_lid
from art.kit import stage_props
from art.kit.modelling import SLATE, WALNUT, disc, flame, glint, halo, polar, rod, solid, washed
from art.kit.scenery.buildings import house
from art.kit.scenery.lights import lantern, lightning
from art.kit.scenery.nature import bare_tree, lily_pad, reeds, ripple
from art.kit.scenery.sky import bats, cloud, hills, moon, stars
from art.kit.stage import (
    backdrop,
    backlit,
    beam,
    cobbles,
    illustrations,
    masonry,
    mist,
    motes,
    rays,
    tinted,
    water,
)
from art.palette import INK, MOON
from art.sprite import Sprite
from art.svg import circle, clipped, flipped, inked, line, mirrored, placed, shape


def on_the_move(random: Random) -> list[str]:
    pursuers = (
        actor("Frankenstein", 16, 18, 0.4) + actor("Wolf Man", 42, 22, 0.4) + actor("Mummy", 66, 28, 0.32)
    )
    road = "M0 90V76Q50 80 82 72T112 62h8Q118 76 90 84L70 90z"
    fleeing = (
        (extras.running_man(), 26, 89, 0.8),
        (extras.running_woman("#3fa8e0"), 60, 84, 0.66),
        (extras.running_man("#e9b949", extras.CAP), 88, 77, 0.46),
    )
    return [
        backdrop("#2a0c28", "#b8382e", "#ffa848", "#ffa848"),
        halo(36, 40, 50, "#ffd070") + placed(flame(0), 38, 62, 2.8, opacity=0.5),
        tinted(pursuers, "#24081c", 0.85),
        washed("M0 56Q40 50 76 58T136 54V90H0z", "#2c2440", "#141c2c"),
        washed(road, "#ffd88a", "#b08a68"),
        placed(house(), 114, 64, 0.7),
        backlit("".join(placed(*villager) for villager in fleeing), "#ffd88a"),
        motes(random, 14, "#ffc45e", 50),
    ]


def form_of_the_bat(random: Random) -> list[str]:
    return [
        backdrop("#2a0c1c", "#a3222e", "#ec7a4a"),
        placed(moon(34, "#fbe4b8"), 68, 38),
        rooftops(random, 88, "#2a0c1c"),
        placed(bats(random, 6, 190, 20), 68, 70, 0.6),
        placed(extras.vampire_bat(), 68, 42, 1, -8),
    ]


def sunrise(random: Random) -> list[str]:
    opening = "M12 48V20Q12 6 25 6T38 20V48z"
    morning = washed(opening, "#ffb070", "#fff6c0") + circle(25, 42, 10, "#ffffff")
    eyes = placed(
        halo(0, 0, 9, "#ff3a2a") + mirrored(shape("M1 1L5-1.5Q4.5 2 1 1z", "#ff5a3c")), -3, -11, 0.75
    )
    casket = solid(COFFIN, WALNUT) + placed(inked(COFFIN, "#12040c"), scale=0.88) + eyes
    return [
        masonry(random, "#2c2444", "#4a3c58"),
        cobbles(random, 72, "#3a3048", "#1c1628"),
        morning
        + rod(opening, SLATE, 2.6)
        + line("M21 7V48M29 7V48M12 26H38", INK, 1.1)
        + halo(25, 36, 40, "#ffe9a0"),
        beam("M38 16L92 90H30L12 48z", "#ffe090", "b0"),
        placed(casket + placed(coffin_lid(), 7, 0.5, turn=11), 98, 46, 1.85, 4),
        motes(random, 18, "#ffe9a0"),
    ]


def hypnotic_gaze(random: Random) -> list[str]:
    spiral = "M" + "L".join("{} {}".format(*polar(step * 0.33, step * 8)) for step in range(330))
    gaze = "".join(
        line(f"M{x} {40 - reach}q{reach * 0.5} {reach} 0 {2 * reach}", "#ffd0b0", 1.1, opacity=0.8)
        for x, reach in ((66, 6), (73, 10), (80, 14))
    )
    return [
        backdrop("#4a0a38", "#24061f"),
        placed(line(spiral, "#d0284a", 7), 104, 42) + halo(104, 42, 50, "#ffb08a", 1),
        actor("Dracula", 30, 40, 2, 6) + halo(35, 40, 24, "#ff2a1e", 0.45),
        gaze + placed(flipped(extras.sleepwalker()), 110, 36, 1.7, -8),
        motes(random, 10, "#ff9aa0"),
    ]


def thief(random: Random) -> list[str]:
    spoils = ((yellow.charm, 30, 66, -30), (blue.camera, 14, 76, 20), (yellow.crucifix, 44, 78, 70))
    return [
        masonry(random, "#141c34", "#2c3c5c"),
        cobbles(random, 72, "#34405c", "#141828"),
        circle(76, 42, 40, "#ffe9a0", opacity=0.6) + halo(76, 42, 62, "#ffe9a0", 0.7),
        placed(yellow.violin(), 42, 22, 0.8, -80) + placed(stage_props.sack(), 60, 28, 1.05, 32),
        actor("Invisible Man", 90, 28, 1, 12),
        "".join(placed(loot(), x, y, 0.55, turn) for loot, x, y, turn in spoils),
        glint(22, 58, 4) + glint(52, 70, 3),
    ]


def the_hunt_is_on(random: Random) -> list[str]:
    return [
        backdrop("#0c1430", "#2c5484", "#7fb0c8"),
        stars(random, 136, 50, 40) + placed(moon(31), 42, 33),
        hills(random, 136, 70, 22, "#3c6488") + forest(random, 74, 22, "#28486a"),
        mist(76, MOON, 0.7),
        tinted(actor("Wolf Man", 44, 22, 0.52, 8), "#10142a", 0.3),
        inked("M0 90V72L20 76L58 77L64 81L54 85L56 90z", "#10142a"),
        shape("M54 90Q100 80 136 85V90z", INK) + halo(110, 68, 26, "#ffc45e"),
        placed(extras.running_man(), 108, 86, 0.72) + lantern(121, 69, 0.6),
    ]


def reincarnated_soul(random: Random) -> list[str]:
    tether = line("M46 50C60 30 70 74 96 48M46 56C64 74 74 36 96 54", "#a8fff0", 1.1)
    return [
        backdrop("#081c2c", "#14545c", "#0c2830"),
        "".join(
            placed(yellow.hieroglyphs("#e9b949"), x, y, 0.8, opacity=0.3)
            for x in range(8, 136, 20)
            for y in (12, 78)
        ),
        rays(68, 34, "#ffe9a0", 0.14),
        actor("Mummy", 24, 34, 1.2, 5),
        backlit(actor("Archaeologist", 112, 36, 1.1, -5, left=True), "#4fffe0"),
        backlit(tether, "#4fffe0") + halo(66, 32, 30, "#ffe9a0", 1) + placed(ankh(), 66, 32, 0.95),
        motes(random, 16, "#a8fff0"),
    ]


def the_meeting(random: Random) -> list[str]:
    return [
        masonry(random, "#1c1038", "#48287a"),
        halo(68, 42, 62, "#d0b0ff", 1),
        backlit(
            actor("Frankenstein", 28, 34, 1.3, 5) + actor("Bride", 108, 40, 1.3, -5, left=True), "#e0d0ff"
        ),
        lightning(
            "M72-2L62 18L73 24L62 46L74 50L64 72L70 76L66 92M62 46l-9 5 2 5-7 4M73 24l8 4-1 5 7 3", "#c8a0ff"
        ),
        glint(68, 48, 12),
    ]


def retreat_to_the_lagoon(random: Random) -> list[str]:
    pads = ((22, 76, 1.7), (108, 80, 2), (116, 62, 1.1), (38, 60, 0.9))
    return [
        backdrop("#0a241c", "#4a9450", "#b8e080", "#b8e080"),
        forest(random, 50, 30, "#24603c"),
        placed(bare_tree(random, 70, "#0a1c18"), 10, 54) + placed(bare_tree(random, 60, "#0a1c18"), 128, 54),
        water(random, 50, "#4a9c68", "#0a2c28") + mist(50, "#d8ffc0"),
        "".join(ripple(68, 64, radius) for radius in (32, 42, 54)),
        clipped("M0 0H136V62H100Q68 71 36 62H0z", actor("Creature", 68, 53, 1.8)),
        "".join(placed(lily_pad(scale > 1.5), x, y, scale) for x, y, scale in pads),
        placed(reeds(random, 34), 5, 92, 1.3) + placed(reeds(random, 30), 132, 92, 1.3),
        motes(random, 14, "#e8ff90", 56),
    ]


def retreat_to_the_river(random: Random) -> list[str]:
    wake = "M58 74Q44 66 50 52M100 78Q100 62 76 52M50 80Q30 70 40 56M110 80Q112 64 90 54"
    return [
        backdrop("#101c48", "#4a78b8", "#4a78b8"),
        stars(random, 136, 30, 30) + placed(moon(9), 116, 13) + forest(random, 48, 24, "#182c54"),
        water(random, 46, "#6aa8dc", "#143468"),
        landmark("West Bridge", 62, 50, 0.78),
        line(wake, "#e8f6ff", 0.6, opacity=0.5),
        ripple(78, 79, 36) + placed(extras.dorsal_fin(), 78, 75, 1.15),
        placed(stage_props.foam(), 78, 79, 0.9),
        placed(reeds(random, 32), 10, 92, 1.2) + placed(reeds(random, 24), 24, 94),
    ]


def retreat_to_the_waterfront(random: Random) -> list[str]:
    surface = "M0 34q8-4 17 0" + "t17 0" * 7
    shafts = "".join(beam(f"M{x} 34h8l-12 56h-18z", "#bff0ff", "50") for x in (52, 84, 118))
    piles = rod("M8 24V92M26 24V92", WALNUT, 3.4) + rod("M-2 24H38", WALNUT, 3)
    return [
        backdrop("#5a3068", "#ff9a58", "#ffd88a", "#ffd88a", "#ffd88a"),
        placed(cloud(70, "#ffd0b0"), 58, 12)
        + landmark("Waterfront", 112, 35, 0.36)
        + landmark("Docks", 56, 34, 0.3),
        piles + washed(surface + "V90H0z", "#2a94a8d0", "#0a2444") + shafts + line(surface, "#ffffff", 1),
        tinted(placed(extras.swimmer(), 76, 61, 1, 14), "#14607c", 0.15),
        "".join(
            line(disc(random.uniform(70, 124), random.uniform(38, 58), size), "#e0f8ff", 0.4)
            for size in (0.8, 1.2, 1.8) * 4
        ),
        placed(extras.fish("#8fd0e0"), 44, 80, 0.6) + placed(extras.fish("#8fd0e0"), 56, 85, 0.45),
    ]


def sprites() -> Iterator[Sprite]:
    return illustrations(
        "horrified/events", on_the_move, form_of_the_bat, sunrise, hypnotic_gaze, thief, the_hunt_is_on,
        reincarnated_soul, the_meeting, retreat_to_the_lagoon, retreat_to_the_river,
        retreat_to_the_waterfront,
    )  # fmt: skip
