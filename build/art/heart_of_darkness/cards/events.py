"""The events of the spawn deck."""

from collections.abc import Iterator
from random import Random

from art.heart_of_darkness.cards.faces import gaunt_face, staring_eye, wraith
from art.heart_of_darkness.cards.island import (
    actor,
    crags,
    dead_wood,
    gulls,
    landmark,
    ripples,
    swell,
    turf,
    weathered,
)
from art.heart_of_darkness.cards.materials import (
    BONE,
    DRIFTWOOD,
    FLESH,
    OXBLOOD,
    PALLOR,
    PITCH,
    SICK,
    VERDIGRIS,
    WITCHLIGHT,
)
from art.heart_of_darkness.cards.things import bottle, open_hand, storm_lantern, wanderer
from art.heart_of_darkness.scenery import gates
from art.kit.modelling import disc, halo, rod, washed
from art.kit.scenery.nature import rock
from art.kit.scenery.props import barrel, rowing_boat
from art.kit.scenery.sky import cloud, moon, stars
from art.kit.stage import backdrop, masonry, mist, motes, streaks, tinted
from art.kit.stage_props import foam, packing_case
from art.palette import INK
from art.sprite import Sprite
from art.svg import clipped, inked, line, placed, rect, shape


def fog(random: Random) -> list[str]:
    return [
        backdrop("#6c8084", "#c4d0c8", "#8c9c98") + dead_wood(random, 76, 64, "#94a4a0"),
        tinted(actor("Guardian", 92, 94, 0.66, left=True), "#5c7074", 0.88),
        mist(44, "#e4ece4", 0.55) + mist(66, "#e4ece4", 0.9) + turf(random, 82, "#546464", "#303c40"),
        placed(wanderer("#1c2428"), 30, 85, 1.45) + mist(84, "#e4ece4", 0.5),
    ]


def flood(random: Random) -> list[str]:
    beams = rod("M30 80L34 16M106 80L102 16", DRIFTWOOD, 7) + rod(
        "M24 14H112M34 30L48 16M102 30L88 16", DRIFTWOOD, 6
    )
    drowning = placed(open_hand(PALLOR), 84, 52, 0.42, 12)
    return [
        masonry(random, "#1c2830", "#3c5058") + shape("M34 16H102V80H34z", PITCH) + beams,
        line("M64 17V22")
        + placed(storm_lantern(), 62, 32, 0.42, 14)
        + swell(random, 47, 9, "#58a8ac", "#184c60"),
        drowning
        + swell(random, 60, 13, "#48989c", "#143c50")
        + placed(foam(), 30, 58, 0.6)
        + placed(foam(), 110, 60, 0.5),
        placed(barrel(), 36, 80, 1.5, 58)
        + swell(random, 78, 17, "#2c7c88", "#0c2838")
        + streaks(random, 40, -4, 12),
    ]


def whispers(random: Random) -> list[str]:
    voices = ((22, 24, 1.25, 24), (112, 34, 1.2, -26), (22, 64, 0.9, 40), (116, 70, 0.85, -40))
    breath = line(
        "M28 34C40 44 40 30 50 42M106 44C96 52 96 36 86 44M26 70C40 74 38 52 48 50M110 76C96 78 100 56 88 52",
        "#e4d4ff",
        0.9,
        stroke_dasharray="4 2",
    )
    mouth = inked("M-6 3Q0-5 6 3Q0 1-6 3z", PITCH, 0.8)
    return [
        backdrop("#140c24", "#38245c") + ripples(68, 46, 64, "#8462b8") + motes(random, 14, WITCHLIGHT),
        placed(gaunt_face(FLESH, staring_eye(), mouth), 68, 48, 0.8),
        "".join(placed(wraith("#d4c4f4"), *voice) for voice in voices) + breath,
    ]


def frenzy(random: Random) -> list[str]:
    return [
        backdrop("#300810", "#c03820", "#f08838") + placed(moon(26, "#ffc878"), 68, 34),
        streaks(random, 26, 26, 0, "#ffc878")
        + crags(random, 76, 14, "#58141c")
        + turf(random, 78, "#240a10", PITCH),
        actor("Devourer", 26, 84, 0.56, 14) + actor("Crawler", 110, 74, 0.5, -18, left=True),
        halo(70, 72, 22, "#ffe9a0") + placed(packing_case(22, 15), 70, 86),
    ]


def tremor(random: Random) -> list[str]:
    rift = "M68 56L62 64L70 69L52 78L58 82L44 92H92L78 83L86 77L76 69L68 64z"
    rubble = "".join(
        placed(rock(random, size, size * 0.8), x, y, turn=random.uniform(0, 90))
        + line(f"M{x} {y - size - 2}v-9m4 1v8", BONE.body, 0.5)
        for x, y, size in ((14, 32, 9), (30, 16, 6), (118, 44, 10), (102, 22, 6), (20, 60, 6))
    )
    gate = placed(gates.whole(), 68, 70, 0.76)
    left_half = placed(clipped("M0-20H70L62 14L72 28L63 42L68 90H0z", gate), -8, 7, turn=-6)
    right_half = placed(clipped("M136-20H70L62 14L72 28L63 42L68 90H136z", gate), 9, -7, turn=6)
    return [
        backdrop("#30241c", "#b0844c") + halo(68, 40, 46, "#fff0b8") + turf(random, 60, "#54402c", "#1c140e"),
        left_half + right_half + mist(64, "#d8bc88", 0.6) + rubble,
        halo(68, 80, 30, SICK)
        + washed(rift, "#f4ffc0", SICK)
        + line(rift + "M52 78L30 74L16 80M86 77L106 72L122 78", INK, 1.2),
    ]


def lull(random: Random) -> list[str]:
    moonpath = "".join(
        line(f"M{50 - half:.1f} {y}h{half * 2:.1f}", "#eef3e2", 0.9, opacity=0.7)
        for y in range(56, 90, 3)
        for half in [random.uniform(3, y / 4)]
    )
    return [
        backdrop("#101c3c", "#5888a0", "#5888a0") + stars(random, 136, 46, 36) + placed(moon(14), 50, 27),
        placed(cloud(70, "#a8c4cc", 0.5), 92, 36) + backdrop("#3c6880", "#101c34", top=54) + moonpath,
        ripples(94, 72, 38, "#a8c4cc", 0.2) + placed(rowing_boat(), 94, 73, 1.25),
    ]


def rogue_wave(random: Random) -> list[str]:
    crest = "M-4 60C10 20 34 2 64 5C86 7 98 24 92 38"
    wall = washed(crest + "C86 24 68 22 62 38C56 62 88 80 140 78V92H-4z", "#6cc0b0", "#1c5c6c", "#0a2030")
    sinews = line(
        "M4 70C16 36 36 14 62 14M18 80C24 48 38 24 60 22M36 86C34 60 42 38 56 30M60 84C48 70 48 52 54 42",
        "#b8ecdc",
        0.8,
        opacity=0.55,
    )
    claw = shape("M-7 1Q-4-6 3-4Q9-2 9 5Q6 0 4 3Q2-1 0 4Q-3 0-7 1z", "#f0fbf0")
    claws = "".join(
        placed(claw, *spot)
        for spot in (
            (20, 23, 0.8, -48),
            (31, 13, 1, -34),
            (44, 7, 1.1, -14),
            (58, 5, 1.2, 2),
            (72, 8, 1.3, 20),
            (84, 16, 1.3, 44),
            (91, 27, 1.2, 72),
            (92, 38, 0.9, 100),
        )
    )
    return [
        backdrop("#182028", "#788c80") + halo(98, 56, 40, "#e8f0c0") + streaks(random, 40, -6, 12),
        tinted(landmark("Drowned Chapel", 108, 80, 0.4), "#182028", 0.45),
        wall + sinews + line(crest, "#f0fbf0", 2.4) + claws + swell(random, 84, 12, "#1c5c6c", "#0a2030"),
    ]


def flotsam(random: Random) -> list[str]:
    ring = disc(0, 0, 13)
    lifebelt = rod(ring, BONE, 7) + line(
        ring, OXBLOOD.body, 7, stroke_dasharray="8 12.4", stroke_linecap="butt"
    )
    message = rect(-5, -38, 10, 30, BONE.light, 2) + line("M-5-22H5", OXBLOOD.body, 2)
    return [
        backdrop("#4c5c74", "#f0d098", "#f0d098")
        + halo(40, 36, 40, "#fffbe6")
        + gulls((40, 14, 0.8), (58, 9, 0.5)),
        tinted(landmark("Stranded Ship", 100, 42, 0.3), "#7c7480", 0.8)
        + swell(random, 40, 7, "#6c9c98", "#245060"),
        placed(packing_case(40, 32), 62, 62, turn=-12) + swell(random, 58, 11, "#448888", "#184050"),
        placed(lifebelt, 24, 62, turn=20) + placed(bottle(VERDIGRIS, message), 96, 82, 0.62, 36),
        swell(random, 77, 15, "#2c7078", "#0c2434"),
    ]


def sprites() -> Iterator[Sprite]:
    return weathered("pictures", fog, flood, whispers, frenzy, tremor, lull, rogue_wave, flotsam)
