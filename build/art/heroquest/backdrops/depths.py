"""The last five quests, which end before the Winter King."""

from random import Random

from art.heroquest.backdrops import props
from art.heroquest.backdrops.props import ICE, chain, dais, icicles, scree
from art.heroquest.backdrops.staging import (
    FIRELIGHT,
    FROSTLIGHT,
    STORY,
    archway,
    cast,
    chamber,
    drifting,
    lit,
    pillar,
)
from art.heroquest.dungeon import stonework
from art.heroquest.dungeon.clutter import GRANITE, VELVET
from art.heroquest.dungeon.stonework import oblong
from art.kit.gear import arms, valuables
from art.kit.modelling import COPPER, EBONY, VIOLET, box, halo, rod, solid, washed
from art.palette import INK
from art.svg import ellipse, inked, line, mirrored, placed, repeated, shape

WITCHLIGHT = "#d890ff"


def house_of_vesk(random: Random) -> str:
    sorcerer = cast(("Dread Sorcerer", 0, 84, 0.95))
    mirrors = repeated(
        props.mirror("#604890", sorcerer),
        (70, 92, 1.1, -4),
        (182, 76, 1.1),
        (458, 76, 1.1),
        (570, 92, 1.1, 4),
    )
    curtains = placed(
        mirrored(
            solid(
                "M320 0H262Q276 90 308 130L300 190H320z",
                VIOLET,
                line("M282 0Q288 80 312 128M300 0L316 126", VIOLET.dark, 2),
                3,
            )
        ),
        320,
        0,
    )
    plinth = placed(dais(130, 2, EBONY) + solid("M-20-18L-14-52H-36v-9H36v9H14L20-18z", EBONY), 320, 208)
    room = chamber(random, STORY, 172, "#847098") + mirrors + curtains + plinth
    cage = mirrored(solid("M10 0Q26-50 2-104Q36-54 20 0z", ICE) + solid("M26 0Q58-54 8-108Q72-60 38 0z", ICE))
    taper = (
        solid(box(-3, -26, 6, 26), VIOLET)
        + halo(0, -32, 26, WITCHLIGHT)
        + shape("M0-26q-6-5 0-14q6 9 0 14z", "#fce8ff")
    )
    tapers = repeated(
        taper, (126, 200, 1.4), (144, 206), (226, 192, 1.1), (414, 192, 1.1), (500, 206), (518, 200, 1.5)
    )
    lights = ((320, 110, 220, FIRELIGHT), (120, 120, 220, WITCHLIGHT), (520, 120, 220, WITCHLIGHT))
    return (
        lit(room, STORY, "#483868", *lights)
        + placed(props.wardens_lamp(), 320, 146, 1.3)
        + placed(cage, 320, 147)
        + tapers
    )


def long_way_up(random: Random) -> str:
    treads = [
        oblong(190 + 24 * step, 178 - 11 * step, 34, 12) for step in range(14) if step not in (6, 7, 11)
    ]
    corbels = "".join(shape(f"M{tread[3].real} {tread[3].imag}h34v22z", INK, opacity=0.5) for tread in treads)
    stair = corbels + "".join(stonework.stone(tread, "#c0b8b4", 1.6, 1.1) for tread in treads)
    heaps = (
        placed(scree(random, 230, 70), 560, 212)
        + placed(scree(random, 150, 40), 30, 214)
        + placed(scree(random, 70, 16), 370, 196)
    )
    bones = repeated(
        stonework.bone(random), (420, 208, 2.2, 12), (270, 210, 2, -20), (300, 204, 1.6, 40)
    ) + repeated(valuables.skull(), (456, 200, 0.36, 14), (330, 206, 0.3, -10))
    room = (
        chamber(random, STORY, 186, "#80808c")
        + stair
        + heaps
        + bones
        + cast(("Dwarf", 130, 212, 0.8), ("Elf", 262, 156, 0.7))
    )
    daylight = (
        inked("M530 34V-2h16V34z", "#ffffff")
        + halo(538, 14, 90, "#e8f4ff")
        + washed("M530 0h16L330 220H130z", "#e8f4ff90", "#e8f4ff08")
    )
    return (
        lit(room, STORY, "#484c70", (520, 30, 240, "#e8f4ff"), (240, 150, 260, "#c8d8f0"))
        + daylight
        + drifting(random, STORY, 24, "#e8f4ff")
    )


def first_wardens_barrow(random: Random) -> str:
    urn = solid(
        "M-7 0Q-20-22-7-32l-3-6H10l-3 6Q20-22 7 0z", COPPER, line("M-16-20l5-4 5 4 6-4 6 4 5-4 5 4", INK)
    )
    niches = "".join(
        placed(archway(random, 44, 84, urn, "#90a098"), x, y, size)
        for x, y, size in (
            (44, 170, 1.4),
            (150, 150, 1.1),
            (232, 140, 0.85),
            (408, 140, 0.85),
            (490, 150, 1.1),
            (596, 170, 1.4),
        )
    )
    ring = "".join(
        ellipse(320, 200, reach, reach * 0.12, "none", stroke=FROSTLIGHT, stroke_width=1.5, opacity=0.6)
        for reach in (160, 190)
    )
    runes = "".join(placed(line(stonework.rune(random), "#3870b0", 1.3), x, -23) for x in range(-60, 61, 15))
    tomb = (
        dais(200, 1)
        + solid(box(-76, -36, 152, 27), GRANITE, runes, 2)
        + solid(box(-84, -43, 168, 9), GRANITE)
    )
    robe = solid(
        "M-18-86Q0-94 18-86Q16-50 28 0H-28Q-16-50-18-86z",
        GRANITE,
        line("M-8-56L-14 0M8-56L14 0M-15-58H15", GRANITE.dark, 1.3),
        3,
    )
    hair = solid("M-13-104Q-12-122 0-122T13-104L20-76L8-86H-8L-20-76z", GRANITE._replace(body="#848098"))
    face = solid(
        "M-8-110Q0-116 8-110Q10-94 0-91Q-10-94-8-110z",
        GRANITE,
        mirrored(line("M2-104q2 2 4.5 0M0-96h2", INK, 0.7)),
        ink=0.8,
    )
    hands = mirrored(rod("M18-82L22-64L4-68", GRANITE, 6))
    blade = halo(0, -34, 70, FROSTLIGHT) + placed(arms.sword(metal=ICE), 0, -38, 0.76, 180)
    room = (
        chamber(random, STORY, 172, "#748484")
        + niches
        + ring
        + placed(tomb, 320, 206)
        + placed(robe + hair + face, 320, 163, 1.25)
    )
    return (
        lit(room, STORY, "#304060", (320, 110, 340, "#d0f0ff"))
        + placed(blade + hands, 320, 163, 1.25)
        + drifting(random, STORY, 26, FROSTLIGHT)
    )


def ashen_chapel(random: Random) -> str:
    panes = "".join(
        inked(box(x, y, 14, 20), random.choice(["#e04828", "#ff9838", "#801c30", "#180c14"]), 1.4)
        for x in range(-21, 21, 14)
        for y in range(-120, 0, 20)
    )
    windows = repeated(
        archway(random, 42, 104, panes, "#807078"), (90, 132), (196, 132), (444, 132), (550, 132)
    )
    cloth = solid("M-26-46H26V-16l-9-6-8 10-9-8-10 6-7-9-9 5z", VELVET)
    altar = (
        dais(170, 1) + solid(box(-54, -40, 108, 31), GRANITE) + solid(box(-62, -47, 124, 9), GRANITE) + cloth
    )
    fetters = mirrored(placed(chain(6), 36, -48, 1, -48))
    pews = repeated(
        props.pew(), (170, 192, 0.9, 3), (474, 192, 0.9, -8), (70, 218, 1.35, -5), (580, 220, 1.35, 4)
    )
    room = (
        chamber(random, STORY, 166, "#786c74")
        + windows
        + placed(props.bell(), 320, 6, 1.35, 6)
        + placed(altar + fetters, 320, 198)
        + pews
    )
    embers = "".join(halo(x, y, 30, "#ff6020") for x, y in ((104, 176), (196, 164), (500, 162), (614, 180)))
    return (
        lit(
            room,
            STORY,
            "#584058",
            (320, 130, 300, "#ffb890"),
            (110, 110, 170, "#ff8860"),
            (530, 110, 170, "#ff8860"),
        )
        + embers
        + drifting(random, STORY, 80, "#ff9838")
    )


def winter_king(random: Random) -> str:
    pillars = repeated(
        pillar(random, 224, "#90b8e0"), (170, 178, 0.85), (470, 178, 0.85), (50, 206, 1.3), (590, 206, 1.3)
    )
    king = placed(props.ice_throne() + cast(("Lich", 0, -26, 1)), 320, 190)
    guard = cast(("Skeleton", 116, 192, 0.66), ("Skeleton", 524, 192, 0.66))
    room = (
        chamber(random, STORY, 166, "#6890c8")
        + pillars
        + king
        + guard
        + placed(icicles(random, 640, 34), 320, 0)
    )
    lights = ((320, 90, 320, "#d8f0ff"), (220, 196, 110, FIRELIGHT))
    return (
        lit(room, STORY, "#385090", *lights)
        + drifting(random, STORY, 70, "#ffffff")
        + placed(props.wardens_lamp(), 220, 213, 0.75)
    )
