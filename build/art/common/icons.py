"""Flat white icons on a 24 by 24 grid, bold enough to read at 14 pixels. The table tints them."""

import math
from collections.abc import Iterator

from art.sprite import Sprite
from art.svg import circle, line, mirrored, placed, rect, shape, tag

WHITE = "#fff"
HOLE = "#000"


def solid(outline: str, colour: str = WHITE) -> str:
    return shape(outline, colour, stroke=colour, stroke_width=1)


def stroke(course: str, width: float = 3, colour: str = WHITE) -> str:
    return line(course, colour, width)


def centred(body: str, turn: float = 0) -> str:
    return placed(body, 12, 12, turn=turn)


def star(points: int, outer: float, inner: float) -> str:
    corners = []
    for index in range(2 * points):
        angle, radius = math.pi * index / points, inner if index % 2 else outer
        corners.append(f"{radius * math.sin(angle):.2f} {-radius * math.cos(angle):.2f}")
    return solid("M" + "L".join(corners) + "z")


def cog(radius: float, teeth: int) -> str:
    tooth = rect(-2.2, -radius - 3, 4.4, 5, WHITE, 0.9)
    return circle(0, 0, radius, WHITE) + "".join(placed(tooth, turn=360 * at / teeth) for at in range(teeth))


def bust(x: float, y: float, scale: float, colour: str = WHITE, spread: float = 0) -> str:
    head = circle(0, -5.5, 4.8, colour, stroke=colour, stroke_width=spread)
    shoulders = shape("M-9 10Q-9 .8 0 .8T9 10z", colour, stroke=colour, stroke_width=spread)
    return placed(head + shoulders, x, y, scale)


def action_icons() -> dict[str, str]:
    boot = solid("M5 2.5H14L13.5 11Q15 14 19 14.5Q22.5 15.5 22 21H11L9.5 19.5V21H4Q3 16 5.5 12z")
    sword = solid("M0 -14L2.4 -10.5V4H-2.4V-10.5z") + stroke("M-5 5H5M0 5V11", 2.6) + circle(0, 12, 2, WHITE)
    arrow = stroke("M-8 -5.5H3") + solid("M3 -10.2L9.5 -5.5L3 -.8z")
    return {
        "move": boot + stroke("M3 6.4H16", 1.3, HOLE),
        "guide": bust(8, 12.5, 0.85) + solid("M18 5.5L23 10.5L18 15.5z") + stroke("M14.5 10.5H18"),
        "pick-up": stroke("M3 15v6H21V15") + stroke("M12 15.5V8", 3.6) + solid("M6 9L12 2L18 9z"),
        "share": centred(arrow) + centred(arrow, 180),
        "advance": stroke("M5 22V2.5", 2.6) + solid("M6 3.5H21.5L17.5 9L21.5 14.5H6z"),
        "defeat": centred(sword, 45),
        "special": placed(star(5, 11, 4.9), 12, 13),
        "end-turn": stroke("M5 2.6H19M5 21.4H19", 2.6)
        + stroke("M7 3C7 10 11 10 11 12S7 14 7 21H17C17 14 13 14 13 12S17 10 17 3", 2)
        + solid("M8 21L12 16L16 21zM9 7.5H15L12 12z"),
    }


def table_icons() -> dict[str, str]:
    page = solid("M1.4 -6Q5 -9 10.5 -8V7Q5 6 1.4 9z")
    scroll = solid("M4 2.5H16Q19 2.5 19 6V15H22V18Q22 21.5 18 21.5H9Q6 21.5 6 18V8H2V5Q2 2.5 4 2.5z")
    pips = "".join(circle(x, y, 2.1, HOLE) for x, y in ((0, 0), (-5, -5), (5, 5), (5, -5), (-5, 5)))
    bot_face = mirrored(circle(3.4, -1.6, 2.2, HOLE)) + stroke("M-3 4H3", 1.8, HOLE)
    return {
        "book": centred(mirrored(page)),
        "log": scroll + stroke("M9.5 7.5H15.5M9.5 11.5H15.5M11 15.8H19", 1.7, HOLE),
        "eye": solid("M1 12C6 2.5 18 2.5 23 12C18 21.5 6 21.5 1 12z")
        + circle(12, 12, 5, HOLE)
        + circle(12, 12, 2.6, WHITE),
        "dice": centred(rect(-10, -10, 20, 20, WHITE, 4) + pips),
        "person": bust(12, 12, 1),
        "people": bust(16.6, 11.6, 0.76) + bust(8.6, 13, 0.86, HOLE, spread=3.4) + bust(8.6, 13, 0.86),
        "bot": centred(cog(8.8, 10) + bot_face),
        "gear": centred(cog(8, 8) + circle(0, 0, 3.8, HOLE)),
        "save": solid("M3 3H17L21 7V21H3z") + rect(7, 4.5, 8.5, 4.5, HOLE, 0.8) + circle(12, 15, 3.2, HOLE),
        "warning": shape("M12 3L22 20.5H2z", WHITE, stroke=WHITE, stroke_width=2.4)
        + stroke("M12 8.5V13.5", 2.8, HOLE)
        + circle(12, 17.8, 1.6, HOLE),
    }


def control_icons() -> dict[str, str]:
    chevron = stroke("M-3.5 -8L4.5 0L-3.5 8", 3.8)
    plus = stroke("M-8 0H8M0 -8V8", 3.8)
    turns = {"right": 0, "down": 90, "left": 180, "up": 270}
    return {name: centred(chevron, turn) for name, turn in turns.items()} | {
        "undo": stroke("M8 8.5H14.5a6 6 0 0 1 0 12H8", 3.2) + solid("M9 2.5L2 8.5L9 14.5z"),
        "menu": stroke("M4 5H20M4 12H20M4 19H20", 3.2),
        "tick": stroke("M3.5 13L9.5 19L20.5 5.5", 3.8),
        "cross": centred(stroke("M-7 -7L7 7M7 -7L-7 7", 3.8)),
        "plus": centred(plus),
        "minus": stroke("M4 12H20", 3.8),
        "skip": solid("M2 5L10 12L2 19zM10.5 5L18.5 12L10.5 19z") + stroke("M21 5.5V18.5", 2.6),
        "play": solid("M6 3L21 12L6 21z"),
        "fit": "".join(centred(stroke("M-8.5 -3.5V-8.5H-3.5"), turn) for turn in turns.values()),
    }


def sprites() -> Iterator[Sprite]:
    for name, drawing in (action_icons() | table_icons() | control_icons()).items():
        # Drawn as a mask, so that black parts cut holes.
        body = tag("mask", drawing, id="icon") + rect(0, 0, 24, 24, WHITE, mask="url(#icon)")
        yield Sprite(f"common/icons/{name}", (24, 24), body, zoom=6)
