"""The box lid and the endings, the mist that the map is laid on, and the sky of each part of the day."""

from collections.abc import Iterator
from random import Random

from art.dark_venture.backdrops.staging import cast, landmarks, outdoors, sparks, starship
from art.dark_venture.lands import places
from art.dark_venture.lands.parts import (
    ACID,
    CREAM,
    GLOOM,
    MAGENTA,
    ORANGE,
    YOLK,
    knoll,
)
from art.dark_venture.lands.places import Sky
from art.dark_venture.lands.vistas import heavens, mesas, planet, undergrowth
from art.effects import noise
from art.kit.covers import ENDING, LID, covers
from art.kit.gear.arms import sword
from art.kit.modelling import around, halo, washed
from art.kit.scenery.grading import tinted
from art.kit.scenery.sky import stars, vignette
from art.palette import mix
from art.sprite import Sprite
from art.svg import circle, filtered, placed, rect, repeated, shape

VOID = (640, 400)
STRIP = (800, 100)
DAY = (
    Sky(("#302068", "#b058a0", "#ffc890"), CREAM),
    Sky(("#4048b0", "#68a8d8", "#f0f0b0"), CREAM),
    Sky(("#2888c8", "#68d0d0", "#e0f890"), CREAM),
    Sky(("#8838a0", "#f87848", "#ffd060"), CREAM),
    Sky(("#140830", "#581868", "#e04038"), CREAM, starry=True),
)


def _sunburst(radius: float, colour: str) -> str:
    rays = around(shape("M0 0l-34-600h68z", colour, opacity=0.13), 24)
    return rays + halo(0, 0, radius * 3, colour) + circle(0, 0, radius, colour)


def _beam(length: float) -> str:
    return washed(f"M-20 29H20L{length * 0.4} {length}H{-length * 0.4}z", ACID + "d0", ACID + "20")


def box_lid(random: Random) -> str:
    """The top 100 units are left calm for the title."""
    sky = Sky(("#10062c", "#68188c", "#ff7830"), YOLK, starry=True)
    aloft = (
        halo(150, 230, 190, ORANGE)
        + circle(150, 226, 98, ORANGE)
        + circle(150, 226, 88, "#ffb038")
        + placed(planet(12, MAGENTA, ringed=True), 262, 100)
    )
    far = landmarks(
        ("lanterncap-wood", 44, 292, 0.44),
        ("weeping-colossus", 256, 290, 0.42),
    )
    invader = placed(_beam(170) + starship(), 150, 142, 0.95, -4) + cast(
        ("Dhargon Brood Queen", 150, 298, 0.72)
    )
    party = cast(
        ("Old Nine-Eyes", 46, 368, 0.66),
        ("Sskarra Dawnspear", 254, 368, 0.66),
        ("Maud Ironwake", 110, 376, 0.66),
        ("Kesh Quickhand", 192, 376, 0.66),
    )
    return outdoors(random, LID, 286, sky, "#683890", aloft) + far + invader + vignette(*LID) + party


def ending_won(random: Random) -> str:
    aloft = placed(_sunburst(66, "#fff0a0"), 320, 170) + placed(planet(20, MAGENTA, ringed=True), 560, 48)
    far = landmarks(
        ("dhargon-starship-stern", 78, 226, 0.8),
        ("moth-inn", 572, 226, 0.7),
    )
    hill = placed(knoll(random, "M-260 40Q-150-40 0-42T260 40z"), 320, 290)
    party = cast(
        ("Grumm of the Moss", 186, 284, 0.9),
        ("Old Nine-Eyes", 460, 284, 0.9),
        ("Sister Vesper", 392, 274, 0.92),
        ("Kesh Quickhand", 254, 274, 0.92),
        ("Maud Ironwake", 322, 282, 1.05),
    )
    return (
        outdoors(random, ENDING, 204, places.SUNSET, "#8848a0", aloft)
        + far
        + hill
        + party
        + undergrowth(random, ENDING)
        + sparks(random, ENDING, 36, YOLK)
    )


def ending_lost(random: Random) -> str:
    eclipse = halo(320, 96, 220, ACID) + circle(320, 96, 76, ACID) + circle(320, 96, 72, GLOOM)
    fleet = repeated(_beam(260) + starship(), (110, 56, 0.6, -10), (530, 50, 0.66, 9)) + repeated(
        starship(), (208, 26, 0.24, -6), (430, 22, 0.2, 8)
    )
    ruins = tinted(
        landmarks(("ruined-chapel", 110, 222, 0.7), ("mask-tree", 534, 222, 0.7)),
        "blighted",
        0.45,
        0.55,
        0.55,
    )
    brood = cast(
        ("Dhargon Harrower", 200, 266, 0.9),
        ("Dhargon Collector", 440, 266, 0.9),
        ("Dhargon Brood Queen", 320, 268, 1.4),
        ("Dhargon Egg", 110, 288, 0.62),
        ("Dhargon Egg", 52, 280, 0.45),
        ("Bohmerk Slog", 556, 290, 0.8),
    )
    sky = Sky(("#08041c", "#281050", "#588838"), ACID, starry=True)
    return (
        outdoors(random, ENDING, 206, sky, "#382858", eclipse)
        + ruins
        + fleet
        + brood
        + placed(sword(), 250, 282, 0.7, 80)
        + vignette(*ENDING, 0.7)
    )


def void(random: Random) -> str:
    mists = noise("wisps", ".006 .014", (0.42, 0.24, 0.66), 0.8, -0.3) + noise(
        "haze", ".003 .006", (0.5, 0.14, 0.5), 0.6, -0.24
    )
    veils = "".join(filtered(rect(0, 0, *VOID, GLOOM), name) for name in ("haze", "wisps"))
    return (
        mists
        + rect(0, 0, *VOID, "#160c2c")
        + placed(stars(random, *VOID, 130), opacity=0.35)
        + veils
        + vignette(*VOID, 0.7)
    )


def sky_strip(sky: Sky) -> str:
    """Every one has the same horizon, so that one can fade into the next."""
    random = Random("horizon")
    width, height = STRIP
    zenith, _, haze = sky.colours
    ranges = mesas(random, width, height, 34, mix(haze, zenith, 0.5)) + mesas(
        random, width, height, 18, mix(zenith, GLOOM, 0.6)
    )
    return heavens(random, STRIP, sky) + ranges


def sprites() -> Iterator[Sprite]:
    won, lost = ending_won(Random("dawn")), ending_lost(Random("eclipse"))
    yield from covers("dark-venture", box_lid(Random("lid")), won, lost)
    yield Sprite("dark-venture/void", VOID, void(Random("void")), zoom=3)
    for number, sky in enumerate(DAY, 1):
        yield Sprite(f"dark-venture/sky-{number}", STRIP, sky_strip(sky), zoom=2)
