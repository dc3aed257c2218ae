"""Heroes stand under a gilded dome, followers in a round arch, and enemies among black shards."""

import random

from art.effects import gradient
from art.kit.figures.brush import GOLD, darker, haze, lighter, oval, studs
from art.kit.figures.character import Character
from art.kit.figures.mounting import close_up, mounted
from art.kit.figures.outlines import symmetric
from art.palette import INK, mix
from art.svg import circle, clipped, ellipse, line, mirrored, placed, rect, shape

FIGURE_SCALE = 1.1
CREAM = "#fff0c8"
SKY_BLUE = "#8fd8e8"
OBSIDIAN = "#221434"
ACID = "#b4f028"

DOME = symmetric("M0 -176C10 -158 60 -160 58 -122Q57 -108 52 -102L52 0L0 0")


def _rays(x: float, y: float, colour: str, opacity: float) -> str:
    ray = shape("M0 0L-19 -200H19z", colour, opacity=opacity)
    return "".join(placed(ray, x, y, turn=turn) for turn in range(0, 360, 24))


def _card(outline: str, character: Character, edge: str, lining: str) -> str:
    night, horizon = character.sky
    # A pale figure stands against the night, and any other against the sunset.
    sky = (night, mix(night, horizon, 0.45)) if character.pale else (horizon, lighter(horizon, 0.65))
    middle = character.face[1] * FIGURE_SCALE - 6
    scene = (
        gradient("standee-sky", *sky, sky[0])
        + rect(-66, -180, 132, 182, "url(#standee-sky)")
        + _rays(0, middle, lighter(horizon, 0.8), 0.12 if character.pale else 0.4)
        + ellipse(0, 0, 84, 16, mix(night, horizon, 0.3))
    )
    border = line(outline, INK, 8.5) + line(outline, edge, 5.5)
    return clipped(outline, scene + line(outline, INK, 14) + line(outline, lining, 12.5)) + border


def hero_standee(character: Character, colour: str) -> str:
    jewels = mirrored(studs((52, -102), colour=colour, radius=4.6)) + studs(
        (0, -174), colour=colour, radius=4.6
    )
    card = _card(DOME, character, CREAM, colour) + line(DOME, GOLD, 1.6) + jewels
    return mounted(card, character, colour, FIGURE_SCALE)


def follower_standee(character: Character, height: float) -> str:
    arch = f"M-51 0V{51 - height}A51 51 0 0 1 51 {51 - height}V0z"
    beads = line(arch, "#1c5470", 2.4, stroke_dasharray="0.1 7")
    return mounted(_card(arch, character, SKY_BLUE, "#1c5470") + beads, character, SKY_BLUE, FIGURE_SCALE)


def enemy_standee(character: Character, height: float, glint: str) -> str:
    top = -height
    shards = symmetric(
        f"M0 {top + 12}L17 {top}L26 {top + 16}L46 {top + 9}L45 {top + 32}L60 {top + 38}L52 {top + 58}"
        f"L59 {top * 0.36:.1f}L51 {top * 0.28:.1f}L54 0L0 0"
    )
    return mounted(_card(shards, character, OBSIDIAN, glint), character, "#42285c", FIGURE_SCALE)


def _planet(x: float, y: float, radius: float, colour: str) -> str:
    disc = oval(0, 0, radius, radius)
    ball = shape(disc, colour) + clipped(disc, circle(radius * 0.6, radius * 0.4, radius, INK, opacity=0.3))
    ring = line(f"M{-radius} -2C{-radius * 3} 6 {radius * 3} 6 {radius} -2", lighter(colour, 0.6), 1.4)
    return placed(ball + ring, x, y, turn=-20)


def portrait(character: Character) -> str:
    night, horizon = character.sky
    scatter = random.Random(night + horizon)
    stars = "".join(
        circle(scatter.uniform(0, 240), scatter.uniform(0, 80), scatter.uniform(0.3, 0.9), CREAM)
        for _ in range(36)
    )
    sun = mix(night, horizon, 0.35) if character.pale else lighter(horizon, 0.45)
    backdrop = (
        gradient("portrait-sky", night, mix(night, horizon, 0.6), horizon)
        + rect(0, 0, 240, 150, "url(#portrait-sky)")
        + stars
        + _rays(120, 70, horizon, 0.24)
        + haze(120, 70, 130, 120, horizon, 1)
        + circle(120, 70, 58, sun, stroke=lighter(horizon, 0.7), stroke_width=1.5)
        + _planet(
            scatter.choice((36, 204)),
            scatter.uniform(18, 30),
            scatter.uniform(7, 11),
            scatter.choice((ACID, "#ff8a30")),
        )
        + shape("M0 150V122Q40 104 84 124T170 120T240 116V150z", mix(night, horizon, 0.45))
        + shape(character.skyline, darker(night, 0.3))
    )
    return backdrop + close_up(character)
