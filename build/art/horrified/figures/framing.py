"""Standees and portraits. Heroes, villagers and monsters each have a frame of their own shape."""

import random
from dataclasses import dataclass

from art.effects import gradient
from art.kit.figures.brush import darker, haze, lighter, strokes
from art.kit.figures.character import Character
from art.kit.figures.mounting import close_up, mounted
from art.palette import INK, PARCHMENT, mix
from art.svg import circle, clipped, ellipse, filtered, inked, line, placed, rect, shape


@dataclass(frozen=True)
class Frame:
    outline: str
    edge: str
    sky: tuple[str, ...] = ()  # from the top down; a frame without one takes its figure's own
    figure_scale: float = 1.13


HERO_FRAME = Frame(
    "M-54 0V-112C-54 -146 -28 -164 0 -175C28 -164 54 -146 54 -112V0z",
    PARCHMENT,
    ("#c8646a", "#ffc77e", "#ffe2a0", "#ee9a58"),
)
VILLAGER_FRAME = Frame(
    "M-51 0V-118A51 49 0 0 1 51 -118V0z", "#d9caa2", ("#a9c4d6", "#e4eeea", "#d6e2dc", "#9db4b8"), 1.11
)
MONSTER_FRAME = Frame(
    "M-55 0V-52L-58 -62L-55 -70V-112L-58 -142L-46 -136L-42 -166L-24 -157Q-8 -164 0 -176Q8 -164 24 -157"
    "L42 -166L46 -136L58 -142L55 -112V-70L58 -62L55 -52V0z",
    "#241c2e",
)


def _own_sky(character: Character) -> tuple[str, ...]:
    night, horizon = character.sky
    if character.pale:
        return night, mix(night, horizon, 0.5), mix(night, horizon, 0.3), mix(night, horizon, 0.7)
    return mix(night, horizon, 0.6), lighter(horizon), lighter(horizon, 0.55), horizon


def standee(character: Character, frame: Frame, colour: str) -> str:
    sky = frame.sky or _own_sky(character)
    scene = (
        gradient("standee-sky", *sky)
        + rect(-62, -178, 124, 180, "url(#standee-sky)")
        + haze(0, -122, 70, 70, "#fff6dc", 0.3 if character.pale else 0.8)
        + circle(0, -124, 37, "#fff6dc", opacity=0.55)
        + placed(shape(character.skyline, darker(sky[-1])), -60, -84, 0.5, opacity=0.55)
        + ellipse(0, 0, 84, 17, darker(sky[-1], 0.65))
        + line(frame.outline, INK, 13.5)
        + line(frame.outline, colour, 12)
    )
    thickness = placed(inked(frame.outline, darker(frame.edge), 7), 2.5, -0.5)
    border = line(frame.outline, INK, 7.5) + line(frame.outline, frame.edge, 4.6)
    border += line(frame.outline, lighter(colour), 1.1)
    return mounted(thickness + clipped(frame.outline, scene) + border, character, colour, frame.figure_scale)


def _clouds(colour: str, scatter: random.Random) -> str:
    starts = ((scatter.randint(-30, 150), scatter.randint(14, 100)) for _ in range(7))
    return strokes("".join(f"M{x} {y}Q{x + 50} {y - 5} {x + 120} {y - 2}" for x, y in starts), colour, 5, 0.5)


def _backdrop(character: Character) -> str:
    night, horizon = character.sky
    scatter = random.Random(character.sky[0])
    motes = "".join(
        circle(scatter.uniform(0, 240), scatter.uniform(0, 110), scatter.uniform(0.3, 0.8), lighter(horizon))
        for _ in range(40)
    )
    return (
        gradient("portrait-sky", night, mix(night, horizon, 0.55), horizon)
        + rect(0, 0, 240, 150, "url(#portrait-sky)")
        + motes
        + haze(120, 62, 150, 120, horizon, 1)
        + circle(120, 64, 60, lighter(horizon, 0.6), opacity=0.8)
        + filtered(circle(120, 64, 60, INK), "stain")
        + _clouds(mix(night, horizon, 0.75), scatter)
        + placed(shape(character.skyline, night), 36, 45, 0.7, opacity=0.2)
        + shape(character.skyline, mix(night, INK, 0.25), opacity=0.85)
        + haze(120, 156, 220, 44, horizon, 0.7)
    )


def portrait(character: Character) -> str:
    return _backdrop(character) + close_up(character)
