"""Pages of the storybook that are set inside the starship."""

from random import Random

from art.dark_venture.backdrops import extras
from art.dark_venture.backdrops.staging import FLESH, MIDDLE, cast, gangway, glyphs, tank
from art.dark_venture.lands.invasion import HULL
from art.dark_venture.lands.parts import (
    ACID,
    BASALT,
    MAGENTA,
    ORANGE,
    TURF,
    YOLK,
    blob,
    etched,
    eyeball,
    limb,
    mass,
    trinket,
)
from art.kit.gear.valuables import chalice, crown, skull
from art.kit.gear.vessels import chest
from art.kit.modelling import box, glint, halo, oval
from art.svg import inked, line, mirrored, placed, shape


def console(random: Random) -> str:
    def screen() -> str:
        return (
            halo(0, 0, 50, ACID, 0.5)
            + mass(box(-28, -21, 56, 42, 10), FLESH)
            + inked(box(-23, -16, 46, 32, 7), "#103018")
            + placed(glyphs(random, 5, 3), -19, -11)
        )

    stalks = mirrored(limb("M40 130Q90 120 76 70", FLESH, 9)) + limb("M0 110Q10 80 0 40", FLESH, 9)
    screens = (
        placed(screen(), -78, 58, 1, -12) + placed(screen(), 78, 58, 1, 12) + placed(screen(), 0, 36, 1.1)
    )
    veins = mirrored(line("M30 120q30 0 34 18t34 16M40 140q-4 20 12 34M64 138l18-10", "#80205c", 2))
    desk = mass("M-122 176Q-110 104-50 104Q0 92 50 104Q110 104 122 176z", FLESH, veins, 6)
    button = (
        mass(oval(0, 132, 40, 19), BASALT)
        + mass("M-30 128C-30 88 30 88 30 128Q0 146-30 128z", ORANGE)
        + halo(0, 114, 60, YOLK, 0.7)
        + glint(-11, 108, 8)
    )
    return gangway() + placed(
        stalks + screens + desk + mirrored(eyeball(66, 124, 9, TURF) + eyeball(90, 146, 6, TURF)) + button,
        MIDDLE,
        0,
    )


def hold(_: Random) -> str:
    tanks = placed(tank(placed(crown(), 0, -38, 0.36)), 92, 124, 0.62) + placed(
        tank(placed(chalice(), 0, -38, 0.4)), 166, 124, 0.62
    )
    tanks += placed(tank(cast(("Brother Toad", 0, -14, 0.36))), 48, 162, 1.4) + placed(
        tank(placed(skull(), 0, -40, 0.38)), 210, 162, 1.4
    )
    return gangway() + tanks + placed(chest(), MIDDLE, 140, 0.5)


def host(random: Random) -> str:
    burst = placed(
        inked("M-19-8V-50l7 12 5-20 8 26 7-14 11-10V-8z", "#88e05890", 1)
        + trinket(box(-21, -10, 42, 10, 3), HULL),
        62,
        150,
        1.8,
    )
    spill = shape(blob(random, 116, 158, 84, 9, 0.3), ACID, opacity=0.6)
    feelers = mirrored(limb("M10 4Q26 10 16 30M16 0Q36 0 32 22", FLESH, 3))
    parasite = (
        halo(0, -6, 46, MAGENTA)
        + feelers
        + mass("M-20 6C-30-30 30-30 20 6Q0 0-20 6z", FLESH, etched("M-12-14q6 4 2 10M12-14q-6 4-2 10"))
        + eyeball(0, -7, 7, TURF)
    )
    warrior = extras.thrall() + placed(parasite, 0, -119, 0.9)
    return gangway() + spill + burst + placed(warrior, 166, 164, 1.1, 5)
