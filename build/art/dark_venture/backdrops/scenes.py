"""Pages of the storybook that need a picture of their own."""

from collections.abc import Iterator
from random import Random

from art.dark_venture.backdrops import aboard, meetings
from art.dark_venture.backdrops.staging import (
    MIDDLE,
    hourglass,
    indoors,
    landmarks,
    outdoors,
    sparks,
)
from art.dark_venture.cards.resources import sleeping_thief
from art.dark_venture.lands import places
from art.dark_venture.lands.invasion import rose_window
from art.dark_venture.lands.parts import (
    BLOOD,
    BONE,
    CREAM,
    MAGENTA,
    ORCHID,
    SKY_BLUE,
    STONE,
    TIMBER,
    TURF,
    YOLK,
    blob,
    boulders,
    cascade,
    crag,
    etched,
    limb,
    mass,
    robed,
    trinket,
)
from art.dark_venture.lands.vistas import VIEW, card_picture, heavens, planet, undergrowth
from art.kit.modelling import around, box, glint, halo, star, washed
from art.kit.scenery.grading import tinted
from art.kit.scenery.materials import arch
from art.kit.scenery.sky import cloud, stars
from art.sprite import Sprite
from art.svg import clipped, ellipse, inked, line, mirrored, placed, rect, repeated, shape


def portal(random: Random) -> str:
    tear = blob(random, 0, 84, 42, 68, 0.12)
    elsewhere = outdoors(
        random, VIEW, 106, places.LAGOON, TURF, placed(planet(14, YOLK), 140, 52)
    ) + landmarks(("tooth-mill", 124, 122, 0.3))
    rift = (
        halo(0, 84, 130, MAGENTA)
        + clipped(tear, placed(elsewhere, -MIDDLE, 0))
        + line(tear, "#c060ff", 8, opacity=0.7)
        + line(tear, CREAM, 2.4)
    )
    lancets = mirrored(inked(arch(92, 104, 30, 76, 0.6), "#182858", 2) + placed(rose_window(12), 92, 56))
    fallen = boulders(random, STONE, (30, 160, 36), (56, 166, 20), (226, 160, 42))
    return (
        indoors("#584878", "#604880")
        + placed(lancets + ellipse(0, 154, 70, 9, MAGENTA, opacity=0.4) + rift, MIDDLE, 0)
        + fallen
        + sparks(random, VIEW, 24, MAGENTA)
    )


def timeline(random: Random) -> str:
    def adrift(slug: str) -> str:
        under = mass("M-120 24L-70 70L-30 60L0 110L50 62L80 72L120 24z", TIMBER, depth=8)
        return under + mass("M-90-40H90L124 28H-124z", "#7850b0", depth=6) + landmarks((slug, 0, 4, 0.85))

    whirl = around(line("M0 0C40-30 100 0 90 70S-20 190-120 150", MAGENTA, 14, opacity=0.18), 6)
    orbit = (
        ("moth-inn", 42, 50, 0.3, -18),
        ("lanterncap-wood", 214, 48, 0.3, 20),
        ("salt-throne", 50, 134, 0.34, 14),
        ("varpen-barrow", 208, 136, 0.34, -14),
        ("tooth-mill", 128, 26, 0.15, 30),
        ("amber-hive", 132, 156, 0.15, -40),
    )
    tiles = "".join(placed(adrift(slug), *spot) for slug, *spot in orbit)
    return (
        rect(0, 0, *VIEW, "#280c58")
        + stars(random, *VIEW, 70)
        + placed(whirl + placed(hourglass(), scale=1.3, turn=16), MIDDLE, 88)
        + tiles
    )


def artifact(random: Random) -> str:
    rays = around(shape("M0 0l-20-200h40z", CREAM, opacity=0.2), 14)
    faces = "".join(
        placed(
            inked("M0-46L23-26L0-20z", outer, 1)
            + inked("M0-46L-23-26L0-20z", inner, 1)
            + inked("M0-20L23-26L17.3-10z", CREAM, 1)
            + inked("M0-20L17.3-10L0 0z", outer, 1)
            + inked("M23-26L39.8-23L17.3-10z", inner, 1),
            turn=60 * index,
        )
        for index, (outer, inner) in enumerate(
            ((MAGENTA, ORCHID), (SKY_BLUE, MAGENTA), (ORCHID, "#6838c0")) * 2
        )
    )
    burst = (
        rays + halo(0, 0, 130, CREAM) + shape(star(12, 74, 44), YOLK, opacity=0.7) + faces + glint(0, 0, 22)
    )
    dancer = tinted(robed(BLOOD, "M5-23L14-28L19-38"), "flung", 0.25, 0.2, 0.5)
    flung = mirrored(repeated(dancer, (70, 160, 1.8, 38), (84, 92, 1.2, 58), (26, 172, 1.2, 20)))
    return (
        washed(box(0, 0, *VIEW), "#380c68", "#b030b0", "#380c58")
        + placed(burst, MIDDLE, 72)
        + placed(flung, MIDDLE, 0)
        + sparks(random, VIEW, 30, YOLK)
    )


def bridge(random: Random) -> str:
    far_side = placed(
        crag(random, "M-140 60V-30L-90-40L-40-22H40L96-44L140-30V60z", "#a06850"), MIDDLE, 72
    ) + cascade(46, 34, 128, 26)
    mist = washed(box(0, 76, *VIEW), "#d8c8f800", "#d8c8f8", "#9078d0", "#9078d0") + "".join(
        placed(cloud(130, CREAM, 0.5), x, y) for x, y in ((30, 132), (220, 118), (236, 150))
    )
    planks = ""
    for step in range(15):
        near = (step / 14) ** 2
        half, y = 9 + near * 58, 52 + step * 2.4 + near * 80
        if step not in (6, 10, 11):
            planks += placed(
                trinket(
                    box(-half, 0, 2 * half, 2.4 + near * 11),
                    random.choice([TIMBER, "#c88848"]),
                    etched(f"M{-half * 0.7:.0f} {1 + near * 5:.0f}h{half:.0f}", 0.7),
                ),
                0,
                y,
                1,
                random.uniform(-3, 3),
            )
    ropes = mirrored(limb("M8 52Q20 110 62 178", BONE, 1.6))
    rails = mirrored(
        limb("M11 38Q30 100 104 112M19 58l-5 16M34 80l-9 24M62 100L44 146", BONE, 2)
        + limb("M11 54V36", TIMBER, 2.4)
        + limb("M100 180L106 102", TIMBER, 10)
    )
    falling = placed(
        trinket(box(-17, -3, 34, 7), TIMBER) + line("M-12-10l-5-9M-2-10l-5-12", CREAM, 1.2), 204, 144, 1, 40
    )
    return (
        heavens(random, (VIEW[0], 80), places.NOON)
        + far_side
        + mist
        + falling
        + placed(ropes + planks + rails, MIDDLE, 0)
    )


def thief(random: Random) -> str:
    night = outdoors(random, VIEW, 104, places.MOONRISE, "#485078", placed(planet(18, CREAM), 40, 36))
    return (
        night
        + ellipse(MIDDLE, 146, 90, 14, "url(#shade)")
        + placed(sleeping_thief(), MIDDLE, 92, 1.7)
        + undergrowth(random, VIEW)
    )


SCENES = (
    aboard.console, aboard.hold, aboard.host,
    meetings.stranger, meetings.hexed_hero, meetings.captive, meetings.sanctum,
    portal, timeline, artifact, bridge, thief,
)  # fmt: skip


def sprites() -> Iterator[Sprite]:
    for draw in SCENES:
        slug = f"scene-{draw.__name__.replace('_', '-')}"
        yield card_picture(slug, draw(Random(slug)))
