"""Standees and portraits: protagonists stand in lashed driftwood, and creatures in a ring of thorns."""

import math
import random

from art.effects import gradient
from art.heart_of_darkness.figures.hardship import BONE
from art.kit.figures.brush import cord, darker, form, haze, lighter, strokes, tube
from art.kit.figures.character import Character
from art.kit.figures.mounting import close_up, mounted
from art.palette import INK, mix
from art.svg import Point, clipped, ellipse, filtered, flipped, inked, line, mirrored, placed, rect, shape

DRIFTWOOD = "#b4a888"
ROPE = "#d8bc78"
BRIAR = "#5c6444"
ARCH_RADIUS = 55
SAIL = "M-53 0L-51 -146L0 -170L51 -146L53 0z"


def _scene(outline: str, character: Character, *sky: str) -> str:
    return clipped(
        outline,
        gradient("standee-sky", *sky)
        + rect(-62, -178, 124, 180, "url(#standee-sky)")
        + placed(shape(character.skyline, darker(sky[-1])), -48, -72, 0.4, opacity=0.3)
        + filtered(shape(outline, INK), "stain")
        + ellipse(0, 0, 84, 15, darker(sky[-1], 0.35)),
    )


def _spar(start: Point, end: Point) -> str:
    (x, y), (end_x, end_y) = start, end
    bend = (x + end_x) / 2 + 1.5, (y + end_y) / 2 + 1
    grain = line(f"M{x} {y}L{end_x} {end_y}", darker(DRIFTWOOD), 0.8, stroke_dasharray="17 6 5 9")
    return form(tube((x, y, 4.4), (*bend, 3.4), (end_x, end_y, 3.8)), DRIFTWOOD, grain, depth=2.4, ink=1.4)


def _lashing(x: float, y: float, turn: float) -> str:
    return placed("".join(cord(f"M-5 {drop}l10 -1.5", ROPE, 1.8) for drop in (-2.5, 0.3, 3)), x, y, turn=turn)


def protagonist_standee(character: Character, colour: str) -> str:
    sail = _scene(SAIL, character, lighter(colour, 0.2), "#f2ead0", "#e4dfc4", mix("#a4b4ac", colour, 0.25))
    hem = clipped(SAIL, line(SAIL, INK, 17) + line(SAIL, colour, 15.5))
    post, rafter = _spar((54, -1), (52, -158)), _spar((60, -141), (-9, -175))
    lashings = mirrored(_lashing(52.5, -145, -25) + _lashing(54.5, -24, 0)) + _lashing(0, -170, 90)
    timbers = _spar((-58, 0), (59, 0)) + mirrored(post) + rafter + flipped(rafter)
    return mounted(sail + hem + timbers + lashings, character, colour, 1.11)


def _along_arch(height: float, distance: float) -> tuple[float, float, float]:
    """The point that far up the right side of an arch, and the way that it faces."""
    post = height - ARCH_RADIUS
    turn = max(0, distance - post) / ARCH_RADIUS
    y = -min(distance, post) - ARCH_RADIUS * math.sin(turn)
    return ARCH_RADIUS * math.cos(turn), y, -math.degrees(turn)


def _briar(height: float, colour: str) -> str:
    """Half an arch: two stems that wind round each other, and their thorns."""
    length = round(height + ARCH_RADIUS * (math.pi / 2 - 1))

    def stem(sway: float) -> str:
        points = []
        for distance in (*range(0, length, 3), length):
            x, y, facing = _along_arch(height, distance)
            out, angle = sway * math.cos((length - distance) / 7), math.radians(facing)
            points.append(f"{x + out * math.cos(angle):.1f} {y + out * math.sin(angle):.1f}")
        return "M" + "L".join(points)

    thorn = inked("M0 -4Q5 -3 10.5 -8Q8 1 0 4z", BONE, 1)
    spots = (_along_arch(height, distance) for distance in range(length - 9, 8, -15))
    thorns = "".join(placed(thorn, x, y, turn=facing) for x, y, facing in spots)
    return thorns + cord(stem(-2.4), BRIAR, 2.4, 0.8) + cord(stem(2.4), lighter(colour, 0.15), 3, 0.8)


def creature_standee(character: Character, colour: str, height: float, scale: float) -> str:
    radius = ARCH_RADIUS
    arch = f"M{-radius} 0V{radius - height}A{radius} {radius} 0 0 1 {radius} {radius - height}V0"
    sky = _scene(arch, character, "#d4ec90", "#f4f8d4", "#e8f4b8", "#cce090")
    sill = cord(f"M{-radius} 0Q-26 3 0 0T{radius} 0", BRIAR, 3.4, 0.8)
    return mounted(sky + sill + mirrored(_briar(height, colour)), character, colour, scale)


def _rain(colour: str, scatter: random.Random) -> str:
    starts = ((scatter.randint(0, 260), scatter.randint(-20, 130)) for _ in range(40))
    return strokes(
        "".join(f"M{x} {y}Q{x - 4} {y + 12} {x - 8} {y + 24}" for x, y in starts), colour, 0.7, 0.35
    )


def _tendrils(scatter: random.Random) -> str:
    """The darkness, feeling its way in from the top left."""
    curves = ""
    for start in range(-10, 60, 9):
        x, y = start + scatter.randint(-4, 16), scatter.randint(10, 24) + (60 - start) // 2
        curves += f"M{start - 6} -30Q{start + scatter.randint(-16, 8)} 10 {x} {y}"
    return strokes(curves, INK, 6, 0.85)


def portrait(character: Character) -> str:
    night, horizon = character.sky
    scatter = random.Random(night)
    sickly = mix(horizon, "#dcecb0", 0.6)
    sky = gradient("portrait-sky", night, mix(night, horizon, 0.6), night)
    sky += rect(0, 0, 240, 150, "url(#portrait-sky)") + haze(120, 70, 170, 130, horizon, 1)
    halo = haze(120, 66, 105, 105, sickly, 1) + haze(120, 60, 80, 80, sickly, 0.7)
    swell = "".join(
        f"M{x} {y}Q{x + 14} {y - 3} {x + 30} {y}" for y in (122, 131, 141) for x in range(-y, 240, 41)
    )
    sea = rect(0, 116, 240, 34, night, opacity=0.7) + strokes(swell, sickly, 1.2, 0.5)
    shore = shape(character.skyline, mix(night, INK, 0.4), opacity=0.9)
    darkness = _tendrils(scatter) + placed(flipped(_tendrils(scatter)), 240)
    return sky + halo + sea + shore + _rain(sickly, scatter) + darkness + close_up(character)
