"""Things that stand about the table and the games room. Each stands on its origin."""

import random

from art.effects import gradient
from art.palette import BLOOD, BRASS, BRASS_DARK, BRASS_LIGHT, INK, MOON
from art.svg import circle, ellipse, filtered, inked, line, mirrored, placed, rect, shape, tag

BINDINGS = ("#6b1f2a", "#24405c", "#2e4a3a", "#5c3d1e", "#3d2c52", "#7a5a2c")
BONE = "#f1e5c8"


def candle(height: float, glow_radius: float) -> str:
    wax = gradient("wax", "#ffeab0", "#e2c890", "#b99760")
    stick = inked(f"M-8 {-height}V0q8 5 16 0V{-height}z", "url(#wax)", 1)
    shaded_side = shape(f"M3.5 {-height}V1.6L7.6 0V{-height}z", "#8a6638", opacity=0.35)
    drips = shape("M-8 0v11q1.6 4 3 0v-4q1.7-3 2.6 1v8q1.7 4 3.2 0v-10q2-3 3.4 0q2 3 3.8-2V0z", "#fff4d2")
    pool = ellipse(0, 0, 8, 3.2, "#fff0bd") + ellipse(0, 0.2, 5, 1.7, "#f5c765")
    flame = (
        circle(0, -12, glow_radius, "url(#lamp-glow)")
        + shape("M0 -2C-9 -6 -4 -15 1.5 -26C3 -16 9 -6 0 -2z", "#ffb040")
        + shape("M0 -2.5C-5 -6 -2 -11 .8 -18C2 -11 5 -6 0 -2.5z", "#fffbe6")
        + line("M0 0V-4.5", "#3a2412", 1)
    )
    return wax + stick + shaded_side + placed(drips + pool + flame, 0, -height)


def candelabrum() -> str:
    arm = "M0 -44C8 -24 38 -26 36 -58"
    arms = mirrored(line(arm, INK, 6) + line(arm, BRASS, 3.6))
    stem = inked("M-20 0q2-8 15-11l2-10q-7-7 0-13V-76h6V-34q7 6 0 13l2 10q13 3 15 11z", "url(#brass)", 1.2)
    cup = inked("M-11 -2h22q-2 8-11 9q-9-1-11-9z", "url(#brass)", 1.1)
    lights = ((-36, -62, 34), (36, -62, 26), (0, -80, 42))
    return (
        arms
        + stem
        + "".join(placed(placed(candle(tall, 60), scale=0.8) + cup, x, y) for x, y, tall in lights)
    )


def book(width: float, height: float, colour: str) -> str:
    spine = rect(0, -height, width, height, colour, 1.5, stroke=INK, stroke_width=1.2)
    shade = rect(width * 0.68, -height, width * 0.32, height, INK, opacity=0.3)
    bands = "".join(
        line(f"M1.5 {-y:.1f}H{width - 1.5:.1f}", BRASS, 1, opacity=0.8) for y in (6, 9, height - 7)
    )
    label = rect(width * 0.22, -height * 0.74, width * 0.56, height * 0.18, BRASS, 1, opacity=0.45)
    return spine + bands + label + shade


def book_row(length: float, seed: int) -> str:
    chance = random.Random(seed)
    row, x = "", 0.0
    while x < length - 14:
        width = chance.uniform(11, 18)
        row += placed(book(width, chance.uniform(52, 76), chance.choice(BINDINGS)), x)
        x += width
    return row


def book_pile() -> str:
    volumes = ((-46, 16, 92), (-38, 13, 80), (-41, 14, 74))
    pile, y = "", 0
    for (x, thickness, length), colour in zip(volumes, BINDINGS, strict=False):
        y -= thickness
        pile += placed(book(thickness, length, colour), x, y, turn=90)
    return pile


def die() -> str:
    """Seen from a corner, about 36 across."""
    outline = "M0 -40L18 -31V-10L0 0L-18 -10V-31z"
    sides = shape("M0 -21L18 -31V-10L0 0z", "#b39d78") + shape("M0 -21L-18 -31V-10L0 0z", "#dfcda4")
    left = "".join(ellipse(x, y, 2.3, 2.9, INK) for x, y in ((-13, -22), (-5, -9)))
    right = "".join(ellipse(x, y, 2.1, 2.7, INK) for x, y in ((4.5, -8), (9, -15.5), (13.5, -23)))
    return (
        shape(outline, BONE)
        + sides
        + ellipse(0, -30.5, 5.4, 3.1, BLOOD)
        + left
        + right
        + line(outline, INK, 1.8)
    )


def cat() -> str:
    fur = "#14131f"
    tail = line("M20 -6C48 -2 44 26 32 42c-8 12-4 28 8 26", fur, 9)
    body = shape("M-24 0q-4-6 3-8C-22 -30 -28 -44 -20 -66L6 -70C10 -52 36 -44 34 -14Q33 0 20 0z", fur)
    head = mirrored(shape("M-1 -15L9 -15L19 -27Q23 -16 20 -7Q26 10 8 16L-1 17z", fur))
    eye = shape("M4.5 1.5Q8 -5 15 -2.5Q13 4 4.5 1.5z", "#f5c84e") + ellipse(9.8, -0.5, 1.1, 2.9, INK)
    ear = shape("M12 -14L18 -22Q19.5 -16 18 -10z", "#3f2c40")
    whiskers = line("M8 8l21-2M8 10l19 4", MOON, 0.5, opacity=0.55)
    face = mirrored(eye + ear + whiskers) + shape("M-2 6h4l-2 2.6z", "#9a6470")
    collar = line("M-21 -61q12 7 27-3", BLOOD, 3.4) + circle(-8, -55, 3, BRASS_LIGHT)
    legs = line("M-9 -32V-2M4 -2Q0 -24 16 -28", "#2c2d44", 1.2)
    moonlit = filtered(tag("g", tail + body + placed(head, -8, -78), transform="scale(-1 1)"), "rim")
    return tag("g", moonlit, transform="scale(-1 1)") + legs + collar + placed(face, -8, -78)


def clock() -> str:
    """A pendulum clock for the wall, hung by the middle of its dial."""
    case = inked("M-36 -34L0 -58L36 -34V34L27 42V128L0 150L-27 128V42L-36 34z", "#452818")
    roof = "M-42 -32L0 -61L42 -32"
    pediment = line(roof, INK, 8) + line(roof, "#6b4226", 5) + circle(0, -68, 4.5, "url(#brass)", stroke=INK)
    glass = inked("M-18 48H18V122L0 137L-18 122z", "#120d14", 1) + line(
        "M-18 48H18V122L0 137L-18 122z", BRASS_DARK
    )
    pendulum = line("M0 49L5 106", BRASS, 2) + circle(5, 110, 10, "url(#brass)", stroke=INK)
    dial = circle(0, 0, 31, "url(#brass)", stroke=INK) + circle(0, 0, 26, "#dcc99c", stroke=INK)
    hours = "".join(placed(line("M0 -23v4.5", INK, 1.5), turn=30 * hour) for hour in range(12))
    hands = line("M0 0L-1 -13", INK, 2.6) + line("M0 0L-10 -17", INK, 1.6) + circle(0, 0, 2.4, BRASS_DARK)
    inlay = line("M-32 -31L0 -52L32 -31V32L23 40V126L0 144L-23 126V40L-32 32z", "#94643a", 0.9, opacity=0.8)
    shaded_side = shape("M0 -58L36 -34V34L27 42V128L0 150z", INK, opacity=0.25)
    finial = inked("M0 146q8 7 0 18q-8-11 0-18z", "url(#brass)", 1)
    return case + shaded_side + inlay + finial + pediment + glass + pendulum + dial + hours + hands


def hourglass() -> str:
    glass = "M-13 -5C-15 -22 -2 -24 -2 -29S-15 -36 -13 -53H13C15 -36 2 -34 2 -29S15 -22 13 -5z"
    bulb = shape(glass, MOON, fill_opacity=0.16, stroke=MOON, stroke_width=0.8, stroke_opacity=0.6)
    sand = shape("M-12 -5Q-5 -15 0 -16Q5 -15 12 -5zM-9 -40H9L0 -30z", "#e0b566") + line(
        "M0 -30V-15", "#e0b566", 0.8
    )
    ends = "".join(rect(-20, y, 40, 5, "url(#brass)", 1.5, stroke=INK) for y in (-5, -58))
    return bulb + sand + mirrored(line("M17 -5V-53", BRASS_DARK, 2.4)) + ends
