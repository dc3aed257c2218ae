"""The curses."""

from collections.abc import Iterator
from random import Random

from art.heart_of_darkness.cards import arms
from art.heart_of_darkness.cards.faces import blind_eye, gaunt_face, staring_eye
from art.heart_of_darkness.cards.island import dead_wood, flattened, glare, planks, turf, weathered
from art.heart_of_darkness.cards.materials import (
    BONE,
    DRIFTWOOD,
    EMBER,
    FLESH,
    OLD_BRASS,
    PALLOR,
    PITCH,
    SERGE,
    eye,
    tendril,
)
from art.heart_of_darkness.cards.things import boot, coin, open_hand, storm_lantern, wanderer
from art.kit.modelling import STEEL, Material, disc, flame, glint, halo, rod, solid
from art.kit.scenery.materials import arch
from art.kit.stage import backdrop, masonry, mist, motes, rays
from art.palette import INK
from art.sprite import Sprite
from art.svg import circle, clipped, inked, line, mirrored, placed, shape


def frail(random: Random) -> list[str]:
    fingers = (
        "M-3 10L-7-4L-10-15L-11.4-25M-1 10L-2-6L-2-19L-1.6-31M1.6 10L4-5L6.4-16L8.4-26"
        "M4 11L10-1L14-10L17-17M-5 13L-13 3L-21-5"
    )
    bones = line(fingers, BONE.light, 2.2, stroke_dasharray="10 3.2") + line(
        "M-3 19V30M3.4 19V30", BONE.light, 3
    )
    wasted = Material("#8c88a0", "#4c485c", "#24202e")
    dust = "".join(
        circle(random.gauss(92, 16), random.gauss(26, 12), random.uniform(0.3, 1), BONE.body)
        for _ in range(80)
    )
    snapped = clipped("M-60-20H16L12-3L18 1L13 20H-60z", arms.knife())
    point = clipped("M60-20H16L12-3L18 1L13 20H60z", arms.knife())
    return [
        backdrop("#1c1828", "#504858") + halo(54, 40, 58, "#d8d0e0", 0.9) + dust,
        placed(open_hand(wasted, bones), 44, 46, 1.2, 22),
        placed(snapped, 100, 68, 0.62, 48) + placed(point, 102, 80, 0.62, -14),
    ]


def clouded(random: Random) -> list[str]:
    wreath = "".join(
        halo(68 + step * 11, 16 + random.uniform(-6, 6) + abs(step) * 3, random.uniform(17, 24), "#c4c0e8", 1)
        for step in range(-5, 6)
    )
    eddies = line(
        "M8 34C30 44 44 20 30 18S20 32 30 29M128 40C104 50 92 26 106 24S116 38 106 35"
        "M44 14C60 24 84 20 88 10",
        "#ffffff",
        1,
        opacity=0.7,
    )
    mouth = inked("M-6 1Q0-3 6 1Q0 3-6 1z", PITCH, 0.6)
    return [
        backdrop("#343458", "#14142c"),
        placed(
            gaunt_face(Material("#e0e0f4", "#9c9cc0", "#4c4c74"), blind_eye("#d8e8ff"), mouth), 68, 48, 1.05
        ),
        wreath + eddies + mist(76, "#c4c0e8", 0.6),
    ]


def lame(random: Random) -> list[str]:
    trousers = solid("M44-4H78L76 30Q60 35 45 30z", SERGE, line("M54 4l2 22M68 10l-3 16", SERGE.dark, 1.2), 2)
    thorny = Material("#7c9c6c", "#10140f", PITCH)
    coils = rod("M30 86Q36 66 76 58M46 52Q60 52 78 40M45 38Q60 38 77 26M92 86Q96 66 84 58", thorny, 3.6)
    return [
        backdrop("#241c14", "#7c6c34") + halo(68, 46, 58, "#e8d888"),
        dead_wood(random, 78, 56, "#483c20") + turf(random, 74, "#241e12", PITCH),
        placed(boot(), 57, 80, 1.2) + trousers + coils,
        tendril(26, 94, 6, 62, -280) + tendril(116, 94, 4, 56, 290) + tendril(60, 98, 30, 34, 200),
    ]


def mute(random: Random) -> list[str]:
    stitches = "".join(line(f"M{x - 1.2}-4.4l2.4 8.8m0-8.8l-2.4 8.8", PITCH, 0.9) for x in (-8, -4, 0, 4, 8))
    lips = inked("M-10 .6Q0-5 10 .6Q0 5-10 .6z", "#8c5060", 0.4) + line("M-10 .6Q0-1 10 .6") + stitches
    thread = line("M62 70C84 88 88 50 104 62S116 40 112 30", PITCH, 1.1)
    needle = rod("M112 30L92 66", STEEL, 1.8, 0.6) + line("M111.4 31l-2 3.6", INK, 0.7)
    return [
        backdrop("#280c18", "#7c2c38") + halo(90, 50, 50, "#f09078", 0.8) + motes(random, 8, "#f09078"),
        placed(gaunt_face(PALLOR, staring_eye(), lips), 54, 39, 1.3, 5),
        thread + needle,
    ]


def marked(random: Random) -> list[str]:
    sigil = line(disc(0, 5, 7) + "M0-5V15M-10 5H10", "#ff3c28", 1.7) + circle(0, 5, 2.2, "#fff0b8")
    watchers = (
        (18, 18, 1.5),
        (24, 48, 2.1),
        (14, 76, 1.2),
        (110, 34, 1.7),
        (116, 66, 2.2),
        (100, 10, 0.9),
        (38, 80, 0.9),
    )
    return [
        backdrop(PITCH, "#1c1014") + halo(68, 48, 56, "#c02820") + dead_wood(random, 94, 80, PITCH),
        "".join(glare(*watcher) for watcher in watchers),
        placed(open_hand(FLESH, halo(0, 5, 19, "#ff3c28", 1) + sigil), 69, 47, 1.25),
    ]


def clumsy(random: Random) -> list[str]:
    shards = "".join(
        placed(
            inked("M0-4L2.4 2L-2 3z", "#fff0c8", 0.4),
            random.gauss(86, 24),
            random.uniform(58, 84),
            random.uniform(0.6, 1.3),
            random.uniform(0, 360),
        )
        for _ in range(14)
    )
    spill = "".join(
        placed(flame(0), x, 84, size) for x, size in ((62, 0.5), (74, 0.8), (104, 0.9), (116, 0.55))
    )
    return [
        backdrop("#101820", "#28343c")
        + planks(random, 72, DRIFTWOOD)
        + flattened(halo(0, 0, 60, EMBER), 88, 82),
        line("M58 20Q72 20 78 30M54 30Q62 31 66 38M64 11Q82 12 90 26", BONE.body, 0.9, opacity=0.6),
        spill + placed(storm_lantern(), 88, 54, 1.05, 128) + shards,
        placed(open_hand(PALLOR), 28, 26, 0.9, 112),
    ]


def dread(random: Random) -> list[str]:
    throat = "".join(
        shape(arch(68, 84, 88 - step * 15, 62 - step * 10), PITCH, opacity=0.55) for step in range(5)
    )
    fang = solid("M-4.6-44L0-27L4.6-44z", BONE, depth=0.9, ink=0.7)
    fangs = "".join(placed(fang, 68, 66, 1, turn) for turn in range(-96, 97, 16))
    return [
        masonry(random, "#1c3030", "#48645c"),
        shape(arch(68, 84, 92, 64), "#5c1424") + throat + fangs + line(arch(68, 92, 94, 73), INK, 4),
        placed(eye(), 34, 14, 0.55, 20) + placed(eye(), 102, 14, 0.55, -20),
        backdrop("#2c3c38", PITCH, top=82) + flattened(halo(0, 0, 34, EMBER), 70, 84),
        halo(68, 70, 20, EMBER) + placed(wanderer(), 66, 86, 1.05),
    ]


def greedy(random: Random) -> list[str]:
    hoard = "".join(
        coin(68 + random.uniform(-1, 1) * (8 + row * 9), 66 + row * 4.4, random.uniform(-25, 25))
        for row in range(6)
        for _ in range(4 + row * 4)
    )
    slipping = "".join(coin(68 + random.uniform(-7, 7), y, random.uniform(-70, 70)) for y in range(20, 62, 7))
    veins = line("M0 28Q-4 14 2 4L-2-14M2 4L8-10M-1 14L-10-4", PITCH, 1, opacity=0.7)
    grasping = placed(open_hand(PALLOR, veins + rod("M3-13l6 1.4", OLD_BRASS, 2.2, 0.5)), 38, 34, 0.9, -58)
    return [
        backdrop("#14180c", "#3c3c14") + rays(68, 66, "#f0d060", 0.12) + halo(68, 60, 62, "#f0c040", 1),
        placed(mirrored(grasping), 68) + shape("M10 92Q68 40 126 92z", OLD_BRASS.dark) + hoard + slipping,
        glint(48, 72, 5) + glint(92, 76, 4) + glint(72, 26, 4),
    ]


def sprites() -> Iterator[Sprite]:
    return weathered("pictures", frail, clouded, lame, mute, marked, clumsy, dread, greedy)
