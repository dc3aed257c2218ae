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


def dungeon_icons() -> dict[str, str]:
    sword = solid("M0 -14L2 -11V5H-2V-11z") + stroke("M-4 6H4M0 6V12", 2.4)
    arch = "M4 22V10a8 8 0 0 1 16 0V22z"
    keyhole = circle(12, 11, 2.8, WHITE) + solid("M12 11L13.8 17.5H10.2z")
    chest = solid("M2 20.5V10Q2 4 7 4H17Q22 4 22 10V20.5z") + stroke("M1 11.5H23", 1.6, HOLE)
    pliers = stroke("M-5 10Q-5 4 0 -1", 2.8) + solid("M-1 -1Q8 -2 2 -11L1.6 -5z")
    return {
        "attack": centred(sword, 45) + centred(sword, -45),
        "spell": stroke("M3 21L11 13", 3.2) + placed(star(4, 8, 2.4), 15, 9) + placed(star(4, 3, 0.8), 5, 5),
        "search": stroke("M3 10a7 7 0 1 0 14 0a7 7 0 1 0 -14 0", 2.8) + stroke("M16 16L21 21", 4),
        "treasure": chest + rect(8.5, 8, 7, 8.5, HOLE, 1.5) + rect(10.2, 9.6, 3.6, 5.2, WHITE, 1),
        "trap": solid("M2 17L5 7L8 17L12 3L16 17L19 7L22 17z") + stroke("M2.5 21H21.5", 2.4),
        "door": solid(arch)
        + stroke("M9.3 2V23M14.7 2V9M14.7 18V23", 1.1, HOLE)
        + circle(15.6, 13.6, 2, HOLE),
        "secret-door": line(arch, WHITE, 2.4, stroke_dasharray="2.4 4") + keyhole,
        "stairs": solid("M2 21V16H7V11.5H12V7H17V2.5H22V21z"),
        "disarm": placed(
            mirrored(pliers) + circle(0, -1, 3, WHITE) + circle(0, -1, 1.1, HOLE), 13, 11, turn=45
        ),
        "jump": stroke("M3.5 14Q9 -4 18 9", 2.8)
        + solid("M22 6.5L21.5 15L14 11.5z")
        + stroke("M2 20.5H7M17 20.5H22"),
    }


def journey_icons() -> dict[str, str]:
    bulb = circle(12, 9, 7.4, WHITE) + solid("M8 13H16L15 17H9z") + stroke("M9.8 21H14.2", 2.6)
    runner = stroke("M13.5 8L10 14L15 17L14 22M10 14L7 18.5H2.5M6 9.5L9 7L13.5 8L16.5 12H21", 2.8)
    turning = stroke("M-8.5 -2A8.6 8.6 0 0 1 5 -6.5", 2.8) + solid("M9 -10V-2H1z")
    return {
        "hint": bulb + stroke("M8 9a4 4 0 0 1 4 -4", 1.5, HOLE),
        "flag": stroke("M8 20V2.5M3.5 21H12.5", 2.6) + solid("M9 3L22 8L9 13.5z"),
        "rest": circle(11.5, 12.5, 10, WHITE) + circle(17, 8.5, 8.4, HOLE) + placed(star(4, 3.8, 1), 18, 7),
        "recruit": bust(9, 13, 0.9) + stroke("M15.5 8H22.5M19 4.5V11.5", 2.6),
        "craft": solid("M1.5 6.5H7V5H22V9Q16 10 16 13.5Q16 16 20 17.5V20H6V17.5Q10 16 10 12.5Q4 12 1.5 6.5z"),
        "flee": runner + circle(16.5, 3.6, 2.8, WHITE),
        "swap": centred(turning) + centred(turning, 180),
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
        "tick": stroke("M3.5 13L9.5 19L20.5 5.5", 3.8),
        "cross": centred(stroke("M-7 -7L7 7M7 -7L-7 7", 3.8)),
        "plus": centred(plus),
        "skip": solid("M2 5L10 12L2 19zM10.5 5L18.5 12L10.5 19z") + stroke("M21 5.5V18.5", 2.6),
        "play": solid("M6 3L21 12L6 21z"),
    }


def sprites() -> Iterator[Sprite]:
    icons = action_icons() | dungeon_icons() | journey_icons() | table_icons() | control_icons()
    for name, drawing in icons.items():
        # Drawn as a mask, so that black parts cut holes.
        body = tag("mask", drawing, id="icon") + rect(0, 0, 24, 24, WHITE, mask="url(#icon)")
        yield Sprite(f"common/icons/{name}", (24, 24), body, zoom=6)
