"""Small objects are modelled alike: an ink outline, light on the upper left and shade on the lower right."""

import math
import zlib
from typing import NamedTuple

from art.effects import effect, glow, gradient
from art.palette import INK
from art.svg import circle, clipped, filtered, line, placed, shape, tag


class Material(NamedTuple):
    light: str
    body: str
    dark: str


STEEL = Material("#ffffff", "#d3dee6", "#7d8ca6")
IRON = Material("#c3cddb", "#707c96", "#343a54")
GOLD = Material("#fff3bd", "#eebd4e", "#a56c1e")
COPPER = Material("#ffd0a0", "#e08a4a", "#8f4522")
PINE = Material("#fbe2b0", "#dfb070", "#9c6834")
WALNUT = Material("#c08450", "#7d4526", "#452216")
EBONY = Material("#77708c", "#2e283e", "#15121f")
IVORY = Material("#ffffff", "#f6ecd3", "#c2ad86")
SANDSTONE = Material("#f6e2b2", "#d5b377", "#96703f")
SLATE = Material("#b9c0c4", "#7f888f", "#4b525e")
RUBY = Material("#ff8a7a", "#cf2a38", "#75122a")
LEAF = Material("#b5e08a", "#3f9450", "#1c5238")
VIOLET = Material("#d9b8ff", "#7d48c8", "#3d2078")
LAPIS = Material("#8fb8f0", "#2f58a8", "#182c66")
TURQUOISE = Material("#b8f2ee", "#2ba8b0", "#14606f")
GLASS = Material("#ffffff", "#dcf1f6", "#94bdd2")


def _name(*parts: object) -> str:
    return f"paint{zlib.crc32(repr(parts).encode()):x}"


def washed(outline: str, *colours: str, slant: float = 0) -> str:
    """A shape filled from top to bottom through the colours."""
    name = _name(colours, slant)
    return gradient(name, *colours, slant=slant) + shape(outline, f"url(#{name})")


def halo(x: float, y: float, radius: float, colour: str, strength: float = 0.9) -> str:
    name = _name(colour, strength)
    return glow(name, colour, strength) + circle(x, y, radius, f"url(#{name})")


def crescent(outline: str, colour: str, depth: float, opacity: float = 0.75) -> str:
    """Clipped to the outline, a band inside its upper left edge, or its lower right for a negative depth."""
    band = line(outline, colour, abs(depth) * 1.5, stroke_opacity=opacity)
    return placed(band, depth * 0.65, depth * 0.55)


def solid(outline: str, material: Material, marks: str = "", depth: float = 1.3, ink: float = 1) -> str:
    """`marks` are painted on the surface, under its light and shade."""
    surface = washed(outline, material.light, *[material.body] * 3, slant=0.7)
    shade = crescent(outline, material.dark, -depth * 1.15)
    light = crescent(outline, material.light, depth * 0.75)
    return clipped(outline, surface + marks + light + shade) + line(outline, INK, ink)


def rod(course: str, material: Material, width: float = 2, ink: float = 0.9) -> str:
    lit = placed(line(course, material.body, width * 0.7), -width * 0.12, -width * 0.12)
    gleam = placed(line(course, material.light, width * 0.22), -width * 0.22, -width * 0.22)
    return line(course, INK, width + 2 * ink) + line(course, material.dark, width) + lit + gleam


def raised(body: str, height: float = 1, colour: str = "#04050c") -> str:
    """The drawing with a soft shadow under it."""
    name = _name(height, colour)
    shadow = tag(
        "feDropShadow", dx=height * 0.5, dy=height, stdDeviation=height * 0.6,
        flood_color=colour, flood_opacity=0.65,
    )  # fmt: skip
    return effect(name, shadow, margin=0.3) + filtered(body, name)


def oval(x: float, y: float, rx: float, ry: float) -> str:
    return f"M{x - rx:.2f} {y:.2f}a{rx} {ry} 0 1 0 {2 * rx} 0a{rx} {ry} 0 1 0 {-2 * rx} 0z"


def disc(x: float, y: float, radius: float) -> str:
    return oval(x, y, radius, radius)


def box(x: float, y: float, width: float, height: float, radius: float = 0.6) -> str:
    across, down, arc = width - 2 * radius, height - 2 * radius, f"a{radius} {radius} 0 0 1"
    return (
        f"M{x + radius} {y}h{across}{arc} {radius} {radius}v{down}{arc} {-radius} {radius}"
        f"h{-across}{arc} {-radius} {-radius}v{-down}{arc} {radius} {-radius}z"
    )


def polar(radius: float, degrees: float) -> tuple[float, float]:
    """Clockwise from straight up."""
    angle = math.radians(degrees)
    return round(radius * math.sin(angle), 2), round(-radius * math.cos(angle), 2)


def star(points: int, outer: float, inner: float) -> str:
    corners = (polar(inner if step % 2 else outer, step * 180 / points) for step in range(2 * points))
    return "M" + "L".join(f"{x} {y}" for x, y in corners) + "z"


def around(body: str, count: int, start: float = 0) -> str:
    return "".join(placed(body, turn=start + step * 360 / count) for step in range(count))


def glint(x: float, y: float, size: float = 3, colour: str = "#ffffff") -> str:
    return placed(shape(star(4, size, size * 0.2), colour), x, y)


def flame(ink: float = 1) -> str:
    """Rises 22 units from the origin."""
    outer = "M0 0C-8 0-10-7-7-13Q-6-10-4-10C-5-15-2-19 2-22C1-18 4-16 5-13Q6-15 6-17C11-10 9 0 0 0z"
    middle = "M0-.5C-6-1-6-6-5-8Q-3-6-2-7C-3-11-1-13 0-15C1-11 4-10 4-7Q5-8 6-9C7-4 4-.5 0-.5z"
    heart = "M0-1C-4-2-2-6 0-9C1-6 5-2 0-1z"
    fire = washed(outer, "#ffb040", "#f0621e") + shape(middle, "#ffd85e") + shape(heart, "#fffbe6")
    return fire + line(outer, INK, ink)
