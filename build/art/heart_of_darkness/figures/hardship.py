"""What the wreck and the island have done to everyone: hollow eyes, dirt, rags and bandages."""

import random
from dataclasses import replace

from art.kit.figures.body import arm, hand, shoe
from art.kit.figures.brush import SHADOW, folds, form, haze, strokes, trinket, tube
from art.kit.figures.face import Face, head
from art.palette import INK, mix
from art.svg import Point, circle, line, shape

BONE = "#e4dfc4"
GAUZE = "#ddd6bc"
DRIED_BLOOD = "#7c1c22"
MUD = "#2c2a1c"
WITCHLIGHT = "#c8f06a"

AGHAST = "M-7 4Q-6 -1 0 -1Q5 -1 6.5 4Q0 3.4 -7 4z"


def haggard(face: Face, hair: str = "", over: str = "", markings: str = "") -> str:
    """A head that has not slept or washed, lit from below by the island's green."""
    hollows = haze(-8, 2, 15, 13, "#241030", 0.7) + haze(17, 2, 12, 13, "#241030", 0.7)
    bags = strokes("M-15 5Q-8 12 -1 6M11 6Q17 11 23 5M-19 13Q-12 17 -11 27", face.shade, 1.5, 0.9)
    worry = strokes("M2 -9Q3 -13 1 -18M7 -9Q6 -13 8 -18", face.shade, 1.1)
    dirt = strokes("M-22 10Q-17 13 -11 13M-21 15Q-17 17 -13 17M17 18Q21 17 25 13", MUD, 2.4, 0.3)
    light = haze(0, -26, 50, 26, SHADOW, 0.55) + haze(-14, 34, 26, 20, WITCHLIGHT, 0.35)
    bloodless = replace(face, flush=mix(face.skin, "#5a4a58", 0.5))
    return head(bloodless, hair, over, hollows + bags + worry + dirt + light + markings)


def stubble(colour: str) -> str:
    scatter = random.Random(colour)
    bristles = "".join(f"M{scatter.randint(-18, 26)} {scatter.randint(20, 42)}v.8" for _ in range(70))
    shadow = shape("M-27 2Q-18 22 -5 19Q6 13 18 19Q25 16 29 6V46H-27z", colour, opacity=0.36)
    return shadow + line(bristles, colour, 0.7, opacity=0.7)


def sweat(x: float, y: float) -> str:
    drop = shape(f"M{x} {y}q4 7 0 7.5q-4 -.5 0 -7.5z", "#e4f6f0", stroke=INK, stroke_width=0.5, opacity=0.8)
    return drop + circle(x - 0.5, y + 5, 0.7, "#ffffff")


def tatters(start: Point, end: Point, depth: float = 5) -> str:
    """Carries an outline that has reached `start` on to `end` by a torn hem."""
    scatter = random.Random(f"{start}{end}")
    steps = max(2, round(abs(end[0] - start[0]) / 6)) * 2
    course = ""
    for step in range(1, steps):
        share = (step + scatter.uniform(-0.4, 0.4)) / steps
        x, y = (first + (last - first) * share for first, last in zip(start, end, strict=True))
        course += f"L{x:.1f} {y + depth * scatter.uniform(0.1, 1) * (-1 if step % 2 else 0.5):.1f}"
    return f"{course}L{end[0]} {end[1]}"


def stains(*spots: Point, colour: str = MUD, size: float = 4) -> str:
    return "".join(
        haze(x, y, size * 1.8, size * 2, colour, 0.75)
        + circle(x + size * 0.7, y - size, size * 0.16, colour, opacity=0.7)
        + circle(x - size, y + size * 0.5, size * 0.22, colour, opacity=0.7)
        for x, y in spots
    )


def rip(x: float, y: float, beneath: str) -> str:
    return shape(f"M{x - 4} {y}l3 -2.5l1 1l4 -1.5l-1.5 3l1 1.5l-4 .5z", beneath, stroke=INK, stroke_width=0.5)


def bare_arm(shoulder: Point, elbow: Point, wrist: Point, sleeve: str, skin: str, end: str = "") -> str:
    """With the sleeve rolled to the elbow. The hand is a fist unless `end` gives another."""

    def along(share: float) -> Point:
        return shoulder[0] + (elbow[0] - shoulder[0]) * share, shoulder[1] + (elbow[1] - shoulder[1]) * share

    limb = arm(shoulder, elbow, wrist, skin, end or hand(skin), "", 4.2)
    cloth = form(tube((*shoulder, 5.4), (*along(0.7), 5.4)), sleeve, depth=2.4, ink=0.6)
    roll = line("M{} {}L{} {}".format(*along(0.62), *along(0.72)), INK, 12.6, stroke_linecap="butt")
    roll += line("M{} {}L{} {}".format(*along(0.58), *along(0.76)), sleeve, 11.4, stroke_linecap="butt")
    return limb + cloth + roll


def bare_foot(skin: str) -> str:
    outline = "M-3 -3H3Q3.5 2 9 3.6Q12 4.4 11.4 7H-3.6Q-5 4 -3 1z"
    return trinket(outline, skin, line("M7 5v2M9 5.2v2", INK, 0.4), haze(2, 8, 12, 4, MUD, 0.9))


def wrapped_boot(leather: str, cloth: str) -> str:
    turns = line("".join(f"M-6 {y}l12 -2.6" for y in range(-16, 1, 3)), INK, 0.5, opacity=0.7)
    return shoe(leather) + form("M-5.8 -19H5.8L4.2 0H-4.2z", cloth, turns, depth=2)


def torso(colour: str, hem: float, half: float, *markings: str) -> str:
    """A loose shirt or tunic with a torn hem."""
    outline = (
        f"M-6 -96L-17 -91Q-18 -76 -14 -64L{-half} {hem}{tatters((-half, hem), (half, hem))}"
        "L14 -64Q18 -76 17 -91L6 -96z"
    )
    creases = folds(f"M-13 -80Q-10 -68 -3 -63M14 -78Q11 -68 6 -63M-8 -62Q-10 -56 -10 {hem}")
    return form(outline, colour, *markings, creases, depth=4.5)
