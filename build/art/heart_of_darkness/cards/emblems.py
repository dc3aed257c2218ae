"""The sign of each kind of card, about 14 across, and the device on the back of each deck."""

from art.heart_of_darkness.cards.materials import (
    BONE,
    EMBER,
    OLD_BRASS,
    OXBLOOD,
    PITCH,
    SICK,
    VERDIGRIS,
    WITCHLIGHT,
    eye,
    rope,
    tendril,
)
from art.kit.modelling import around, disc, halo, raised, rod, solid, washed
from art.palette import INK
from art.svg import circle, inked, line, mirrored, placed, shape

CHALK = BONE.light
SKULL = (
    "M-3.4 6.6V4Q-6.4 3-6.2-1C-6-9 6-9 6.2-1Q6.4 3 3.4 4V6.6H1.7V4.8H.9V6.6H-.9V4.8H-1.7V6.6z"
    f"{disc(-2.7, -0.4, 1.8)}{disc(2.7, -0.4, 1.8)}M0 1.4L1 3.3H-1z"
)

SIGNS = {
    "weapon": placed(shape("M0-8.4L2.1-5V2H4.6V3.8H1.1V8H-1.1V3.8H-4.6V2H-2.1V-5z", CHALK), turn=45),
    "trap": mirrored(shape("M0 6.8Q-9 4-6-3Q-5-6-3-7L-1-4.6L-4-3.4L-1-1.4L-4.2.2L-1 2L-2 3.6L0 4z", CHALK)),
    "ritual": shape("M0-8Q4-3 0-1.6Q-4-3 0-8zM-2.2-.6H2.2V5H5.4L4 7H-4L-5.4 5H-2.2z", CHALK),
    "item": shape("M-2.4-7.4H2.4V-5.8H1.5V-3A5.2 5.2 0 1 1-1.5-3V-5.8H-2.4z", CHALK),
    "quest": shape("M-4.8-7H-3V-6Q1-8 7-3.4Q2 1.6-3 1V7.4H-4.8z", CHALK),
    "radio": mirrored(line("M3-4.4Q4.6-2 3 .4M5.4-6Q8.2-2 5.4 2", CHALK, 1.2))
    + shape(f"M0-2L3 7H-3z{disc(0, -2, 1.7)}", CHALK),
    "personal": shape(f"{disc(0, -3.6, 3.3)}M-6 6Q-6 .4 0 .4T6 6Q0 8-6 6z", CHALK),
    "curse": shape(SKULL, CHALK, fill_rule="evenodd"),
    "spawn": "".join(
        placed(shape("M2.4-7Q2.6 2-2.6 7Q-2-2 2.4-7z", CHALK), x, x * 0.2, size)
        for x, size in ((-4, 0.85), (0, 1.1), (4, 0.85))
    ),
}


def anchor() -> str:
    fluke = solid("M0 33Q-22 30-28 12L-33 15L-29-2L-16 9L-22 10Q-16 23 0 24z", OLD_BRASS)
    stock = solid("M-17-21H17V-15H-17z", OLD_BRASS) + mirrored(solid(disc(18, -18, 3.8), OLD_BRASS))
    shank = rod(disc(0, -29, 5), OLD_BRASS, 2.8) + solid("M-3-24H3L4.4 28L0 37L-4.4 28z", OLD_BRASS)
    behind = rope("M4-30C24-30 24-8 0-6M-2 8C-22 10-16 20 0 15", 2.8)
    before = rope("M0-6C-18-4-16 4 0 3S14 8 5 9", 2.8)
    return halo(0, 0, 44, EMBER, 0.7) + raised(behind + mirrored(fluke) + shank + stock + before, 1.4)


def death_s_head() -> str:
    cracks = line("M4-29l-2 7 4 4-3 6M-22-10l5 1 3-3", INK, 0.9)
    skull = solid(
        "M-13 28L-14 17Q-25 14-21 4C-36-40 36-40 21 4Q25 14 14 17L13 28Q0 32-13 28z", BONE, cracks, 2.6
    )
    socket = shape("M3-1Q10-9 18-6Q20 6 11 7Q4 7 3-1z", PITCH) + halo(11, 0, 8, WITCHLIGHT)
    tear = shape("M8 5h5l-1 9q-1.4 3-2-1z", PITCH) + circle(11, 0, 1.6, "#ffffff")
    teeth = line("M0 22v8M5 22v7M9.5 21v7", INK, 0.9) + shape("M0 7L4 16L0 15z", PITCH)
    creepers = around(tendril(0, -14, 0, 38, 260, WITCHLIGHT), 9)
    return halo(0, 0, 56, WITCHLIGHT, 1) + creepers + raised(skull, 1.4) + mirrored(socket + tear + teeth)


def watching_dark() -> str:
    glare = washed(disc(0, 0, 41), "#5c7c2c", SICK, "#5c7c2c")
    arms = around(tendril(0, -8, 0, 44, 300), 10) + circle(0, 0, 20, PITCH)
    return glare + arms + halo(0, 0, 28, SICK, 0.6) + placed(eye(), scale=1.1)


def wind_rose() -> str:
    def point(length: float, colour: str) -> str:
        return inked(f"M0 0L-7-9L0 {-length}z", colour, 0.7) + inked(f"M0 0L7-9L0 {-length}z", "#1c2c3c", 0.7)

    card = washed(disc(0, 0, 41), BONE.light, BONE.body) + around(line("M0-35V-39", INK, 0.6), 48)
    rings = line(disc(0, 0, 34.5) + disc(0, 0, 22), BONE.dark, 0.8)
    points = around(point(30, VERDIGRIS.body), 4, 45) + around(point(40, OLD_BRASS.body), 4)
    return card + rings + points + point(40, OXBLOOD.body) + solid(disc(0, 0, 4), OLD_BRASS)
