"""Squat standees for a crowded grid: heroes in a cream arch, monsters in spiked iron, captives in timber."""

import random

from art.effects import gradient
from art.kit.figures.brush import GOLD, STEEL, darker, haze, lighter, studs
from art.kit.figures.character import Character
from art.kit.figures.mounting import close_up, mounted
from art.kit.figures.outlines import symmetric
from art.kit.figures.physique import Physique
from art.kit.figures.props import flame
from art.palette import INK, LAMP, mix
from art.svg import clipped, ellipse, inked, line, mirrored, placed, rect, shape

CREAM = "#fff4d6"
BLACK_IRON = "#2b2a36"
TIMBER = "#b08a58"

ROUND_ARCH = "M-56 0V-76A56 54 0 0 1 56 -76V0z"
CELL_DOOR = "M-47 0V-106L-35 -120H35L47 -106V0z"


def squat(
    skin: str,
    chest: float = 20,
    waist: float = 15,
    girth: float = 7,
    shoulders: float = -58,
    head: float = 0.68,
) -> Physique:
    """Short in the leg and big in the head, so as to be known at a fingernail's size."""
    return Physique(skin, shoulders, round(shoulders * 0.5), chest, waist, girth, head, neck=35)


def _glow(outline: str, edge: str, middle: str) -> str:
    light = haze(0, -70, 100, 120, middle, 1) + haze(0, -70, 80, 100, middle, 1)
    return clipped(outline, shape(outline, edge) + light + ellipse(0, 0, 80, 12, darker(edge, 0.4)))


def _border(outline: str, colour: str, width: float) -> str:
    return line(outline, INK, width + 3) + line(outline, colour, width)


def hero_standee(character: Character, colour: str) -> str:
    card = _glow(ROUND_ARCH, lighter(colour, 0.45), "#fffbe8") + clipped(
        ROUND_ARCH, line(ROUND_ARCH, colour, 17)
    )
    return mounted(card + _border(ROUND_ARCH, CREAM, 8), character, colour, 1)


def captive_standee(character: Character, colour: str) -> str:
    bars = line("".join(f"M{x} 0V-120" for x in range(-30, 31, 15)), "#7c8494", 2.4)
    card = _glow(CELL_DOOR, "#a8b0bc", "#f4f2e8") + bars + _border(CELL_DOOR, TIMBER, 7)
    return mounted(
        card + mirrored(studs((47, -104), (47, -56), colour=STEEL, radius=2)), character, colour, 1
    )


def monster_standee(character: Character, colour: str, height: float, champion: bool) -> str:
    """A champion's spikes are gilded."""
    spring = 48 - height
    arch = symmetric(f"M0 {-height}Q46 {10 - height} 53 {spring}L53 0L0 0")
    spike = inked("M-6 0L0 -15L6 0z", GOLD if champion else "#c4ccdc", 1.4) + shape(
        "M0 -15L6 0H0z", INK, opacity=0.35
    )
    mounts = ((22, 7 - height, 22), (42, 23 - height, 46), (51, spring, 62), (52, spring / 2, 60))
    spikes = mirrored("".join(placed(spike, x, y, turn=turn) for x, y, turn in mounts)) + placed(
        spike, 0, 1 - height
    )
    night, horizon = character.sky
    iron = _border(arch, BLACK_IRON, 6.5) + line(arch, "#8c90a8", 1.6)
    # Light behind a dark figure and dark behind a pale one, so that its outline tells without colour.
    glow = _glow(arch, night, horizon) if character.pale else _glow(arch, horizon, lighter(horizon, 0.6))
    return mounted(spikes + glow + iron, character, colour, 1)


def _masonry(colour: str) -> str:
    scatter = random.Random(colour)
    return "".join(
        rect(x + 1, y + 1, 32, 17, mix(colour, "#8c8478", scatter.uniform(0.05, 0.24)), 2.5)
        for y in range(-6, 150, 19)
        for x in range(-(y % 2) * 17 - 6, 240, 34)
    )


def portrait(character: Character) -> str:
    """In a lit doorway, between two torches."""
    night, horizon = character.sky
    doorway = "M-62 150V72A62 62 0 0 1 62 72V150"
    beyond = gradient("beyond", mix(night, horizon, 0.45), horizon) + shape(doorway, "url(#beyond)")
    beyond += clipped(doorway, haze(0, 72, 80, 90, lighter(horizon), 1))
    stones = line(doorway, INK, 17) + line(
        doorway, mix(night, "#a89c88", 0.42), 14, stroke_dasharray="17 1.6", stroke_linecap="butt"
    )
    torch = haze(98, 56, 56, 66, LAMP, 0.55) + inked("M93 66H103L100 74L99 96H97L96 74z", BLACK_IRON, 1)
    wall = rect(0, 0, 240, 150, darker(night)) + _masonry(night)
    return wall + placed(beyond + stones + mirrored(torch + flame(98, 67, 0.95)), 120) + close_up(character)
