"""The monster cards that bring a villager into town."""

from collections.abc import Iterator
from random import Random

from art.horrified.cards import extras, props
from art.horrified.cards.town import actor, forest, landmark
from art.horrified.items import blue, yellow
from art.kit import stage_props
from art.kit.modelling import (
    GOLD,
    IVORY,
    RUBY,
    VIOLET,
    WALNUT,
    around,
    disc,
    glint,
    halo,
    oval,
    rod,
    solid,
    washed,
)
from art.kit.scenery.lights import lightning
from art.kit.scenery.nature import reeds, ripple
from art.kit.scenery.props import sailing_boat
from art.kit.scenery.sky import bat, cloud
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
    streaks,
    tinted,
    water,
)
from art.palette import INK, LAMP
from art.sprite import Sprite
from art.svg import circle, clipped, ellipse, line, mirrored, placed, rect, shape


def former_employer(random: Random) -> list[str]:
    glassware = ((blue.experiment, 82, 67), (blue.monocane_mixture, 104, 68), (blue.analysis, 125, 66))
    return [
        masonry(random, "#10281e", "#2c5c34"),
        halo(96, 56, 64, "#a8f06a", 0.9),
        placed(actor("Invisible Man", 102, 25, 0.9, -6, left=True), opacity=0.45),
        backdrop(WALNUT.body, WALNUT.dark, top=79) + line("M0 79H136"),
        "".join(placed(vessel(), x, y, 0.9) for vessel, x, y in glassware),
        actor("Dr. Cranley", 36, 34, 1.3),
        motes(random, 12, "#d8ffa0"),
    ]


def the_ichthyologist(random: Random) -> list[str]:
    porthole = disc(46, 44, 37)
    shoal = "".join(
        placed(extras.fish(colour), x, y, scale)
        for colour, x, y, scale in (
            ("#ffb040", 28, 60, 1.2),
            ("#ff7a4a", 60, 68, 0.9),
            ("#ffe36a", 66, 24, 0.7),
            ("#ffb040", 20, 34, 0.6),
        )
    )
    tank = backdrop("#9ff0e8", "#2a9ab0", "#124a70") + tinted(actor("Creature", 46, 34, 0.9), "#146078", 0.75)
    weed = "".join(placed(reeds(random, 22), x, 84) for x in (26, 46, 66))
    return [
        backdrop("#0c1c34", "#1a3450") + halo(46, 44, 76, "#4fd0e0", 0.6),
        clipped(porthole, tank + weed + shoal + motes(random, 24, "#e8ffff")),
        rod(porthole, GOLD, 5) + placed(around(circle(0, -37, 0.9, GOLD.dark), 16), 46, 44),
        actor("Dr. Reed", 102, 32, 0.98, left=True),
    ]


def egyptian_expert(random: Random) -> list[str]:
    writing = "".join(
        placed(yellow.hieroglyphs("#6a3418"), x, y, 0.85)
        for x in (9, 27, 45, 63, 127)
        for y in (20, 38, 56, 74)
    )
    frieze = line("M0 5H136", "#1f7a88", 5) + line("M0 5H136", RUBY.dark, 3, stroke_dasharray="1 9")
    tomb = washed("M80 90L83 18H111L114 90z", "#0c0810", "#2a1420") + tinted(
        actor("Mummy", 97, 38, 0.55, left=True), "#140c18", 0.45
    )
    return [
        masonry(random, "#9a5c28", "#dca050", "#8a5028") + writing + frieze,
        tomb
        + solid("M75 92L78 17L74 11H120L116 17L119 92H113L110 20H84L81 92z", GOLD._replace(body="#c89044")),
        halo(40, 40, 54, "#fff0b8", 0.7),
        actor("Prof. Pearson", 42, 38, 1.15),
        placed(yellow.canopic_jar(), 126, 78, 0.75),
    ]


def fortune_teller(random: Random) -> list[str]:
    omen = halo(68, 69, 17, "#ffffff", 1) + tinted(actor("Wolf Man", 68, 69, 0.5), "#3d2078", 0.7)
    ball = solid(disc(68, 69, 14), VIOLET._replace(body="#b8a0ff"), omen) + glint(61, 61, 4)
    return [
        backdrop("#1a0e34", "#4a2070") + rays(68, 66, "#d9b8ff", 0.12),
        motes(random, 24, "#ffe9a0"),
        halo(68, 40, 56, "#f0a0e0") + actor("Maleva", 68, 23, 1.08),
        solid(oval(68, 94, 60, 18), RUBY._replace(body="#7a1c40")),
        halo(68, 69, 24, "#c8b0ff") + solid("M57 88l4-8H75l4 8z", GOLD) + ball,
        props.curtains(VIOLET._replace(body="#552a8c", dark="#281250", light="#9a6ad0")),
        placed(yellow.tarot_deck(), 36, 80, 0.62, -14) + placed(stage_props.candle(), 102, 85, 0.75),
    ]


def hurried_assistant(random: Random) -> list[str]:
    stairs = "M0 92V88" + "h13v-4" * 11 + "V92z"
    return [
        backdrop("#0e1434", "#3450a0", "#1a2450"),
        placed(cloud(120, "#0c1028", 0.8), 40, 10),
        halo(104, 12, 54, "#b8dcff") + landmark("Tower", 112, 62, 0.6),
        lightning("M62-2l9 9-5 3 16 4-3 4 27-10M82 14l-6 12 5 1-7 13"),
        clipped(stairs, masonry(random, "#7080b0", "#242c50")) + line(stairs, "#b8ccf0", 0.8),
        backlit(actor("Fritz", 42, 17, 0.59, 5), "#b8dcff"),
        streaks(random, 90, -4, 11),
    ]


def the_innocent(random: Random) -> list[str]:
    afloat = "".join(
        ripple(x, y + 1, 8) + placed(props.daisy(), x, y, 0.8) for x, y in ((78, 70), (100, 78), (120, 68))
    )
    meadow = "".join(
        placed(props.daisy(), x, random.uniform(78, 89), random.uniform(0.7, 1.2)) for x in range(4, 76, 11)
    )
    return [
        backdrop("#8fb8d8", "#fbd8c0", "#fff0c0", "#fff0c0") + halo(40, 30, 50, "#ffffff"),
        forest(random, 56, 24, "#7aa8a0"),
        tinted(actor("Frankenstein", 106, 20, 0.62, -4, left=True), "#2c5058", 0.45),
        water(random, 56, "#bfe4e0", "#4a94b0"),
        "".join(placed(reeds(random, 20), x, 60) for x in (90, 104, 118, 130)),
        washed("M0 58Q50 56 62 74T84 90H0z", "#9cc860", "#3f8048"),
        afloat + actor("Maria", 36, 21, 0.75) + meadow,
    ]


def the_delivery(random: Random) -> list[str]:
    gap = rect(-20, -44, 40, 10, INK) + placed(
        halo(0, 0, 16, "#ffe36a", 0.6) + mirrored(shape("M3 2L12-2.5Q11 4 3 2z", "#ffe36a")), 0, -39
    )
    fragile = line("M-9-12V-27m-4 4l4-4 4 4M9-12V-27m-4 4l4-4 4 4", RUBY.dark, 1.8)
    return [
        backdrop("#1c1c40", "#6a4a66", "#c87a50"),
        tinted(landmark("Shop", 72, 66, 0.72), "#2c2448", 0.5),
        cobbles(random, 66, "#5a4a58", "#241c2c"),
        halo(44, 44, 50, LAMP, 0.6) + ellipse(104, 87, 32, 4, INK, opacity=0.6),
        placed(stage_props.packing_case(48, 64) + placed(gap, 0, -8) + fragile, 104, 87, 1, 3),
        actor("Wilbur & Chick", 41, 32, 1.12),
    ]


def worried_fiancee(random: Random) -> list[str]:
    window = "M66 76V32Q66 6 94 6T122 32V76z"
    storm = (
        backdrop("#1c2858", "#7a98c8")
        + halo(100, 26, 30, "#e0f0ff")
        + tinted(landmark("Tower", 100, 76, 0.52), "#141c40", 0.6)
    )
    wallpaper = "".join(rect(x, 0, 4, 90, "#ffffff", opacity=0.05) for x in range(0, 136, 9))
    return [
        backdrop("#4a2038", "#8a4858") + wallpaper,
        clipped(window, storm + streaks(random, 110, -2, 8)),
        rod(f"{window}M85 8V76M66 34H122", IVORY._replace(body="#d8c0a8"), 1.8, 0.6)
        + rod("M61 78H127", WALNUT, 4),
        halo(34, 36, 48, "#ffc8a0", 0.6) + actor("Elizabeth", 36, 36, 1.35, 4),
        placed(stage_props.candle(), 76, 76, 0.8) + placed(yellow.flower(), 114, 76, 0.55, 50),
    ]


def insane_survivor(random: Random) -> list[str]:
    swell = "M-10 66Q10 48 30 62Q44 70 56 58Q50 72 76 70T146 62V100H-10z"
    return [
        backdrop("#142018", "#5c7a38", "#d0d878", "#d0d878"),
        placed(cloud(130, "#101c18", 0.7), 50, 14, turn=-10) + halo(96, 36, 44, "#f0ffb0"),
        tinted(placed(sailing_boat(), 25, 63, 0.7, -10), "#14241c", 0.7),
        washed(swell, "#2c6050", "#0a1c20") + line(swell, "#d8f0d0", 1.2),
        placed(bat(), 46, 11, 0.7, -14) + streaks(random, 60, -7, 9, "#e8f8d0"),
        actor("Renfield", 102, 36, 1.25, -6, left=True),
    ]


def the_enthralled(random: Random) -> list[str]:
    footlights = "".join(
        halo(x, 88, 12, LAMP) + solid(oval(x, 90, 4.5, 4), GOLD, ink=0.7) for x in range(28, 120, 20)
    )
    return [
        backdrop("#1c0818", "#5a1430"),
        halo(80, 34, 52, "#ff4a4a", 0.9),
        tinted(actor("Dracula", 88, 26, 1, left=True), "#24040f", 0.62),
        beam("M44-2H62L88 90H22z", "#e0e8ff", "70"),
        backlit(actor("Lucy", 54, 36, 0.85, -4), "#e0e8ff"),
        mist(84, "#ffc0d0") + motes(random, 12, "#ffd0d8"),
        props.curtains(RUBY._replace(body="#a31f2e", dark="#560f22")) + footlights,
    ]


def sprites() -> Iterator[Sprite]:
    return illustrations(
        "horrified/events", former_employer, the_ichthyologist, egyptian_expert, fortune_teller,
        hurried_assistant, the_innocent, the_delivery, worried_fiancee, insane_survivor, the_enthralled,
    )  # fmt: skip
