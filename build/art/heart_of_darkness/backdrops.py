"""The box lid, the two endings, and a picture for each story of the campaign."""

from collections.abc import Iterator
from random import Random

from art.heart_of_darkness.scenery import gates
from art.heart_of_darkness.scenery.heart import growth
from art.heart_of_darkness.scenery.parts import (
    FOAM,
    SICK_GREEN,
    TAR,
    VIOLET,
    VOID,
    dead_tree,
    gull,
    rocks,
    skull,
)
from art.heart_of_darkness.scenery.vistas import (
    cast,
    dead_wood,
    far_island,
    ground,
    landmarks,
    sea,
    sky,
    trawler,
    writhing,
)
from art.kit.covers import ENDING, LID, covers
from art.kit.scenery.grading import tinted, wash
from art.kit.scenery.lights import fire, halo, lantern, lightning
from art.kit.scenery.materials import box, rod, surface
from art.kit.scenery.nature import ripple
from art.kit.scenery.props import rowing_boat
from art.kit.scenery.sky import hills, moon, stars, vignette
from art.palette import BRASS, INK
from art.sprite import Sprite
from art.svg import circle, ellipse, line, placed, shape

STORY = (640, 220)
PALE_MOON = "#e4f0c0"


def ending_won() -> str:
    random = Random("dawn")
    heavens = sky(random, (640, 190), "#3c5c7c", "#a89ca0", "#f4b880", "#ffe8b0")
    rays = "".join(
        placed(shape("M0 0l-30 -600h60z", "#fff2c8", opacity=0.1), turn=turn) for turn in range(-85, 70, 14)
    )
    sun = placed(rays + halo(0, 0, 240, "#ffd890") + circle(0, 0, 42, "#fff6d4"), 552, 176)
    island = placed(
        placed(writhing(random, 6, 60), 0, -44, opacity=0.4) + far_island("#5c5870"), 66, 191, 0.66
    )
    water = sea(random, 190, ENDING, "#e8c498", "#28585c") + halo(552, 206, 130, "#fff0c0", 1, 0.22)
    survivors = cast(
        ("Soldier", -26, -14, 0.66),
        ("Explorer Vince", 52, -20, 0.66),
        ("Madam Rose", 13, -16, 0.68),
        ("Stowaway", 94, -27, 0.6),
    )
    gulls = "".join(
        gull(x, y, scale) for x, y, scale in ((520, 60, 1.5), (566, 84, 1.1), (590, 46, 1), (110, 70, 1.2))
    )
    return heavens + sun + island + water + placed(trawler(survivors), 340, 268, 1.5, -2) + gulls


def ending_lost() -> str:
    random = Random("eclipse")
    heavens = sky(random, (640, 240), "#0c0618", "#301250", "#6c3088", "#8ca050")
    heart = (
        halo(320, 120, 240, VIOLET)
        + placed(writhing(random, 14, 400), 320, 236)
        + placed(growth(), 320, 238, 2.6)
    )
    wrecked = landmarks(("Village", 84, 236, 0.9), ("Lighthouse", 566, 238, 1.1))
    land = tinted(wrecked, "benighted", 0.42, 0.32, 0.55) + ground(random, 234, ENDING, "#3c2c50")
    creatures = cast(
        ("Crawler", 64, 292, 0.8),
        ("Devourer", 178, 288, 1),
        ("Guardian", 470, 290, 1.1),
        ("Crawler", 584, 294, 0.8),
    )
    remains = skull(346, 278, 1.8) + placed(lantern(0, 0, 2), 304, 280, turn=78)
    return (
        heavens + heart + land + tinted(creatures, "gloating", 0.9, 0.8, 1) + remains + vignette(*ENDING, 0.7)
    )


def box_lid() -> str:
    """The top 100 units are left calm for the title."""
    random = Random("lid")
    heavens = wash("sky", 0, (300, 290), "#070a12", "#0e1c24", "#2c5448", "#b0cc70") + stars(
        random, 300, 120, 40
    )
    arms = placed(moon(88, PALE_MOON), 150, 200) + placed(writhing(random, 10, 215), 150, 262)
    heart = halo(150, 190, 90, VIOLET, 0.7) + placed(growth(), 150, 250, 1.7)
    island = placed(far_island("#161a28"), 150, 288, 1.05) + halo(150, 250, 60, VIOLET, 0.6, 0.5)
    water = sea(random, 286, LID, "#5c8c68", "#0c1c24") + halo(150, 296, 110, SICK_GREEN, 0.5, 0.2)
    shore = ground(random, 352, LID, "#38403c") + rocks(
        random, (10, 372, 70, 56), (292, 374, 70, 48), colour="#28303c"
    )
    party = cast(("Soldier", 84, 370, 0.7), ("Madam Rose", 216, 370, 0.7), ("Explorer Vince", 150, 377, 0.8))
    return (
        heavens
        + arms
        + heart
        + island
        + water
        + shore
        + vignette(*LID)
        + halo(150, 340, 110, strength=0.45)
        + party
    )


def landfall(random: Random) -> str:
    heavens = sky(random, (640, 130), "#0a1420", "#1c3840", "#4c7464") + placed(moon(26, PALE_MOON), 250, 46)
    camps = "".join(placed(fire(), x, y, 0.4) for x, y in ((-36, -12), (0, -44), (48, -14)))
    island = placed(far_island("#121c24") + camps, 480, 132, 1.35)
    wreck = tinted(landmarks(("Stranded Ship", 120, 166, 1.7)), "moonlit", 0.7, 0.85, 0.9)
    beach = placed(rowing_boat(), 500, 176, 2, -3) + ground(random, 188, STORY, "#8c8c70")
    party = cast(("Doctor", 250, 212, 0.72), ("Explorer Vince", 318, 215, 0.8), ("Stowaway", 386, 212, 0.66))
    return heavens + island + sea(random, 130, STORY, "#3c6460", "#10282c") + wreck + beach + party


def long_night(random: Random) -> str:
    heavens = sky(random, (640, 180), "#0c0a1c", "#281844", "#5c3878") + stars(random, 640, 90, 60)
    beyond = (
        halo(320, 70, 190, VIOLET)
        + placed(writhing(random, 10, 240), 320, 150)
        + dead_wood(random, 640, 130, 70, VOID)
    )
    rampart = surface(box(320, 180, 660, 56), "#4c5460", "ashlar") + placed(gates.cracked(), 320, 178, 1.6)
    defenders = halo(320, 196, 150, flat=0.4) + cast(("Soldier", 246, 210, 0.78), ("Priest", 394, 210, 0.78))
    besiegers = cast(
        ("Crawler", 56, 216, 0.85),
        ("Crawler", 146, 204, 0.6),
        ("Devourer", 572, 216, 0.95),
        ("Crawler", 484, 204, 0.55),
    )
    return (
        heavens
        + beyond
        + rampart
        + ground(random, 178, STORY, "#484858")
        + defenders
        + placed(fire(), 320, 208, 1.2)
        + besiegers
    )


def _bell() -> str:
    """In a leaning frame, ringing."""
    frame = rod("M-26 0l4 -70h44l4 70M-30 -70h60", "#6a5440", 4)
    bronze = (
        surface("M-15 34q6 -6 6 -20q0 -10 9 -10t9 10q0 14 6 20z", BRASS)
        + circle(3, 37, 3, INK)
        + line("M0 0v4", INK, 3)
    )
    peal = line(
        "M-34 -56q-7 12 0 24M-42 -60q-9 16 0 32M34 -56q7 12 0 24M42 -60q9 16 0 32", FOAM, 1.3, opacity=0.7
    )
    return (
        ripple(0, 0, 40) + halo(0, -46, 44, SICK_GREEN, 0.6) + frame + placed(bronze, 0, -69, turn=14) + peal
    )


def drowned_bells(random: Random) -> str:
    heavens = sky(random, (640, 124), "#1c3038", "#547c74", "#c4d0a0") + placed(moon(34, PALE_MOON), 400, 66)
    bars = "".join(
        ellipse(x, y, span, span * 0.09, "#7c7c64")
        for x, y, span in ((500, 208, 190), (70, 186, 90), (350, 150, 60))
    )
    bells = "".join(
        placed(_bell(), x, y, scale, turn)
        for x, y, scale, turn in ((350, 150, 0.65, 5), (66, 186, 1.1, -6), (540, 206, 1.9, 3))
    )
    chapel = landmarks(("Drowned Chapel", 218, 164, 1.55))
    return (
        heavens
        + sea(random, 124, STORY, "#90b098", "#1c4448")
        + bars
        + chapel
        + bells
        + cast(("Madam Rose", 424, 210, 0.85))
    )


def guardian_wakes(random: Random) -> str:
    heavens = sky(random, (640, 190), "#14081c", "#50203c", "#c86038") + lightning(
        "M470 0l-16 34 14 6 -22 44", VIOLET
    )
    wood = hills(random, 640, 170, 50, "#38182c") + dead_wood(random, 640, 188, 90, TAR)
    sites = landmarks(("Old Military Complex", 84, 186, 1), ("Ritual Cabin", 562, 186, 1))
    land = tinted(sites, "firelit", 0.95, 0.68, 0.62) + ground(random, 184, STORY, "#5c3c38")
    giant = halo(320, 100, 170, SICK_GREEN, 0.7) + cast(("Guardian", 320, 210, 1.28))
    fires = placed(fire(), 128, 204, 1.5) + placed(fire(), 516, 204, 1.5)
    return (
        heavens
        + wood
        + land
        + giant
        + fires
        + cast(("Soldier", 190, 214, 0.55), ("Engineer", 452, 214, 0.55))
    )


def last_boat(random: Random) -> str:
    heavens = sky(random, (640, 136), "#101428", "#34405c", "#b8907c") + stars(random, 640, 70, 50)
    darkness = halo(20, 120, 220, VIOLET, 0.8) + placed(writhing(random, 9, 260), 0, 170)
    boat = halo(520, 130, 130, strength=0.6) + placed(trawler(), 520, 160, 0.72)
    quay = rod("".join(f"M{x} 222v-20" for x in range(14, 390, 46)), TAR, 7) + surface(
        "M-4 176h370l18 28H-4z", "#6a5844", "planks"
    )
    ashore = placed(dead_tree(random, 110, TAR), 14, 182) + landmarks(("Harbor", 100, 184, 1.15))
    party = cast(
        ("Engineer", 226, 196, 0.72), ("Madam Rose", 284, 198, 0.72), ("Explorer Vince", 342, 198, 0.74)
    )
    return heavens + darkness + sea(random, 136, STORY, "#6c7078", "#101c2c") + boat + quay + ashore + party


def sprites() -> Iterator[Sprite]:
    yield from covers("heart-of-darkness", box_lid(), ending_won(), ending_lost())
    for number, story in enumerate((landfall, long_night, drowned_bells, guardian_wakes, last_boat), 1):
        picture = story(Random(number)) + vignette(*STORY)
        yield Sprite(f"heart-of-darkness/scenarios/{number}", STORY, picture, zoom=2.5)
