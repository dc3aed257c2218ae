"""Ink and paint for figures: lamplight falls from the upper left, and moonlight rims the right."""

import math
import re
from collections.abc import Iterator
from itertools import cycle

from art.effects import glow
from art.palette import INK, MOON, mix
from art.svg import Point, circle, clipped, ellipse, line, placed, shape, tag

Joint = tuple[float, float, float]  # x, y and half the thickness there

SHADOW = "#1c1033"
LAMPLIGHT = "#fff0cf"
LINEN = "#f1e9d8"
LEATHER = "#6b4024"
GOLD = "#e9b949"
STEEL = "#9aa7b8"
SOOT = "#2a2636"

_NUMBER = re.compile(r"-?\d*\.?\d+")


def darker(colour: str, share: float = 0.45) -> str:
    return mix(colour, SHADOW, share)


def lighter(colour: str, share: float = 0.35) -> str:
    return mix(colour, LAMPLIGHT, share)


def haze(x: float, y: float, rx: float, ry: float, colour: str, strength: float = 0.6) -> str:
    """A patch of colour that fades to nothing: a blush, a hollow or a glow."""
    name = f"haze{colour[1:]}"
    return glow(name, colour, 1) + ellipse(x, y, rx, ry, f"url(#{name})", fill_opacity=strength)


def _shifted(outline: str, x: float, y: float) -> str:
    steps = {"H": (x,), "V": (y,), "A": (0, 0, 0, 0, 0, x, y)}

    def shift(command: re.Match[str]) -> str:
        pairs = zip(_NUMBER.findall(command[2]), cycle(steps.get(command[1], (x, y))))
        return command[1] + " ".join(f"{round(float(number) + step, 2):g}" for number, step in pairs)

    return re.sub(r"([A-Z])([^A-Za-z]*)", shift, outline)


def _crescent(outline: str, x: float, y: float, colour: str, opacity: float) -> str:
    """What the outline uncovers when it is shifted, once that is clipped to the outline."""
    return shape(outline + _shifted(outline, x, y), colour, fill_rule="evenodd", fill_opacity=opacity)


def form(outline: str, colour: str, *markings: str, depth: float = 3, ink: float = 0.8) -> str:
    """A solid with a lit edge, a shaded side and a rim light. Its markings stay inside it."""
    lighting = (
        shape(outline, "url(#falloff)")
        + _crescent(outline, depth * 0.45, depth * 0.4, LAMPLIGHT, 0.2)
        + _crescent(outline, -depth, -depth * 0.45, SHADOW, 0.34)
        + _crescent(outline, -ink / 2 - depth * 0.16, depth * 0.08, MOON, 0.5)
    )
    return shape(outline, colour) + clipped(outline, "".join(markings) + lighting) + line(outline, INK, ink)


def trinket(outline: str, colour: str, *markings: str) -> str:
    """A form that is too small for full shading and ink."""
    return form(outline, colour, *markings, depth=1.1, ink=0.6)


def mass(outline: str, colour: str, *markings: str, depth: float = 5) -> str:
    """A form in the finer units of a head."""
    return form(outline, colour, *markings, depth=depth, ink=1.5)


def oval(x: float, y: float, rx: float, ry: float) -> str:
    return f"M{x - rx:g} {y:g}a{rx:g} {ry:g} 0 1 0 {2 * rx:g} 0a{rx:g} {ry:g} 0 1 0 {-2 * rx:g} 0z"


def strokes(curves: str, colour: str = INK, width: float = 1, opacity: float = 1) -> str:
    """Brush marks, pointed at both ends. Each curve is written in full, as `Mx yQx y x y`."""
    numbers = [float(number) for number in _NUMBER.findall(curves)]
    marks = ""
    for start in range(0, len(numbers), 6):
        x, y, bend_x, bend_y, end_x, end_y = numbers[start : start + 6]
        swell = width / math.hypot(end_x - x, end_y - y)
        out_x, out_y = (y - end_y) * swell, (end_x - x) * swell
        marks += f"M{x} {y}Q{bend_x + out_x:.2f} {bend_y + out_y:.2f} {end_x} {end_y}"
        marks += f"Q{bend_x - out_x:.2f} {bend_y - out_y:.2f} {x} {y}z"
    return shape(marks, colour, fill_opacity=opacity)


def folds(curves: str, width: float = 1.5) -> str:
    """Creases in cloth of any colour, each with a lit ridge beside it."""
    ridges = placed(strokes(curves, LAMPLIGHT, width * 0.7, 0.16), -width * 0.8, -0.3)
    return ridges + strokes(curves, SHADOW, width, 0.5)


def strands(curves: str, colour: str, width: float = 1.6) -> str:
    """Partings and gleams in hair or fur of the given colour."""
    gleams = placed(strokes(curves, lighter(colour, 0.3), width * 1.2), -width, -width)
    return gleams + strokes(curves, darker(colour, 0.5), width)


def cord(course: str, colour: str, width: float, ink: float = 0.6) -> str:
    gleam = placed(line(course, lighter(colour, 0.45), width * 0.3), -width * 0.18, -width * 0.18)
    return line(course, INK, width + 2 * ink) + line(course, colour, width) + gleam


def studs(*points: Point, colour: str = GOLD, radius: float = 1.1) -> str:
    return "".join(
        circle(x, y, radius, colour, stroke=INK, stroke_width=min(radius * 0.35, 0.9))
        + circle(x - radius * 0.3, y - radius * 0.3, radius * 0.3, LAMPLIGHT)
        for x, y in points
    )


def stitches(course: str, size: float = 1) -> str:
    thread = line(course, INK, 4.5 * size, stroke_dasharray=f"{0.8 * size} {3.4 * size}")
    return line(course, "#7a2438", 1.3 * size) + tag("g", thread, stroke_linecap="butt")


def tufted(x: float, y: float, rx: float, ry: float, tufts: int, bulge: float = 1.25) -> str:
    """The outline of an oval with a scalloped edge: curls, fleece or a flower."""

    def at(step: float, reach: float) -> str:
        angle = math.tau * step / tufts
        return f"{x + rx * reach * math.cos(angle):.1f} {y + ry * reach * math.sin(angle):.1f}"

    scallops = (f"Q{at(step + 0.5, bulge)} {at(step + 1, 1)}" for step in range(tufts))
    return f"M{at(0, 1)}{''.join(scallops)}z"


def _edge(joints: tuple[Joint, ...]) -> Iterator[Point]:
    for index, (x, y, half) in enumerate(joints):
        before, after = joints[max(index - 1, 0)], joints[min(index + 1, len(joints) - 1)]
        angle = math.atan2(after[1] - before[1], after[0] - before[0])
        yield x + half * math.sin(angle), y - half * math.cos(angle)


def _rounded(points: list[Point]) -> str:
    """The course through all but the first point, with its corners eased."""
    course = ""
    for before, (x, y), after in zip(points, points[1:], points[2:], strict=False):
        enter, leave = (f"{x + (to[0] - x) * 0.4:.1f} {y + (to[1] - y) * 0.4:.1f}" for to in (before, after))
        course += f"L{enter}Q{x:.1f} {y:.1f} {leave}"
    return f"{course}L{points[-1][0]:.1f} {points[-1][1]:.1f}"


def tube(*joints: Joint) -> str:
    """The outline of a limb: round at its first joint and cut square at its last."""
    out, back = list(_edge(joints)), list(_edge(joints[::-1]))
    start, radius = f"{out[0][0]:.1f} {out[0][1]:.1f}", joints[0][2]
    end = f"L{back[0][0]:.1f} {back[0][1]:.1f}"
    return f"M{start}{_rounded(out)}{end}{_rounded(back)}A{radius} {radius} 0 0 1 {start}z"


# What `form` and `face.head` refer to; every finished figure carries a copy.
DEFINITIONS = (
    '<linearGradient id="falloff" x2=".7" y2="1">'
    f'<stop stop-color="{LAMPLIGHT}" stop-opacity=".1"/>'
    f'<stop offset=".4" stop-color="{SHADOW}" stop-opacity="0"/>'
    f'<stop offset="1" stop-color="{SHADOW}" stop-opacity=".3"/></linearGradient>'
    '<filter id="overhang" y="-.3" height="1.6"><feFlood flood-color="#2a0c20" flood-opacity=".3"/>'
    '<feComposite in2="SourceAlpha" operator="in"/><feOffset dx="1" dy="3.5"/></filter>'
)
