"""Parts that the panels, the table and the games room share."""

from art.effects import effect, gradient
from art.palette import BRASS, BRASS_DARK, BRASS_LIGHT
from art.svg import Value, line, rect, shape, tag

Size = tuple[float, float]

# The shared brass runs on a slant, which would show seams where a picture is sliced and stretched.
GILT = gradient("gilt", BRASS_LIGHT, BRASS, "#a47c3c")


def inset(size: Size, depth: float, fill: str, rounding: float, **more: Value) -> str:
    width, height = size
    return rect(depth, depth, width - 2 * depth, height - 2 * depth, fill, rounding, **more)


def border(size: Size, depth: float, colour: str, width: float, rounding: float, **more: Value) -> str:
    return inset(size, depth, "none", rounding, stroke=colour, stroke_width=width, **more)


def box_outline(x: float, y: float, width: float, height: float) -> str:
    return f"M{x} {y}h{width}v{height}h{-width}z"


def in_corners(size: Size, top_left: str) -> str:
    width, height = size
    mirrors = ((1, 1, 0, 0), (-1, 1, width, 0), (1, -1, 0, height), (-1, -1, width, height))
    return "".join(
        tag("g", top_left, transform=f"matrix({across} 0 0 {down} {x} {y})") for across, down, x, y in mirrors
    )


def about_diagonal(half: str) -> str:
    return half + tag("g", half, transform="matrix(0 1 1 0 0 0)")


def diamond(x: float, y: float, across: float, down: float) -> str:
    return f"M{x} {y - down}l{across} {down}l{-across} {down}l{-across} {-down}z"


def stud(x: float, y: float, radius: float) -> str:
    """A small faceted brass diamond."""
    whole = shape(diamond(x, y, radius, radius), BRASS_LIGHT, stroke=BRASS_DARK, stroke_width=radius / 6)
    return whole + shape(f"M{x - radius} {y}h{2 * radius}l{-radius} {radius}z", BRASS)


def blurred(body: str, spread: float, **more: Value) -> str:
    name = f"blur{round(spread * 100)}"
    blur = effect(name, tag("feGaussianBlur", stdDeviation=spread), margin=0.5)
    return blur + tag("g", body, filter=f"url(#{name})", **more)


def textured(size: Size, texture: str, opacity: float, depth: float = 0, rounding: float = 0) -> str:
    return inset(size, depth, "#000", rounding, filter=f"url(#{texture})", opacity=opacity)


def fade(name: str, colour: str, *stops: tuple[float, float]) -> str:
    """One colour from top to bottom, through (position, opacity) stops."""
    return tag("linearGradient", _stops(colour, stops), id=name, x2=0, y2=1)


def vignette(size: Size, colour: str, strength: float) -> str:
    stops = _stops(colour, ((0.3, 0), (0.65, strength * 0.4), (1, strength)))
    return tag("radialGradient", stops, id="vignette", r=0.72) + inset(size, 0, "url(#vignette)", 0)


def engraved(course: str, width: float) -> str:
    """A brass line with a dark bed, so that it reads on any ground."""
    return line(course, "#120c10", width + 1.1, opacity=0.75) + line(course, BRASS, width)


def _stops(colour: str, stops: tuple[tuple[float, float], ...]) -> str:
    return "".join(tag("stop", offset=at, stop_color=colour, stop_opacity=opacity) for at, opacity in stops)
