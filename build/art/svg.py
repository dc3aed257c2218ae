"""Shapes as SVG text. A drawing is these strings joined, back to front."""

import zlib

from art.palette import INK

Value = str | float
Point = tuple[float, float]


def tag(name: str, body: str = "", **attributes: Value) -> str:
    """An element; `stroke_width=2` becomes `stroke-width="2"`."""
    written = " ".join(
        f'{key.replace("_", "-")}="{round(value, 3) if isinstance(value, float) else value}"'
        for key, value in attributes.items()
    )
    return f"<{name} {written}>{body}</{name}>"


def shape(outline: str, fill: str, **more: Value) -> str:
    return tag("path", "", d=outline, fill=fill, **more)


def inked(outline: str, fill: str, width: float = 1.5, **more: Value) -> str:
    """A shape with the ink outline that all our figures and buildings have."""
    return shape(outline, fill, stroke=INK, stroke_width=width, **more)


def line(course: str, colour: str = INK, width: float = 1, **more: Value) -> str:
    return shape(course, "none", stroke=colour, stroke_width=width, **more)


def ellipse(x: float, y: float, rx: float, ry: float, fill: str, **more: Value) -> str:
    return tag("ellipse", "", cx=x, cy=y, rx=rx, ry=ry, fill=fill, **more)


def circle(x: float, y: float, radius: float, fill: str, **more: Value) -> str:
    return ellipse(x, y, radius, radius, fill, **more)


def rect(x: float, y: float, width: float, height: float, fill: str, rx: float = 0, **more: Value) -> str:
    return tag("rect", "", x=x, y=y, width=width, height=height, fill=fill, rx=rx, **more)


def placed(body: str, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0, **more: Value) -> str:
    transform = f"translate({x:.2f} {y:.2f}) rotate({turn:.2f}) scale({scale:.4f})"
    return tag("g", body, transform=transform, **more)


def repeated(body: str, *spots: tuple[float, ...]) -> str:
    """Each spot is an x and a y, then perhaps a scale and a turn."""
    return "".join(placed(body, *spot) for spot in spots)


def flipped(body: str) -> str:
    return tag("g", body, transform="scale(-1 1)")


def mirrored(half: str) -> str:
    return half + flipped(half)


def filtered(body: str, effect: str) -> str:
    """`effect` is the id of a filter in art.effects, or of one that the drawing defines."""
    return tag("g", body, filter=f"url(#{effect})")


def clipped(outline: str, body: str) -> str:
    # Named after the outline, so that a drawing's text, and so its fingerprint, never varies.
    name = f"clip{zlib.crc32(outline.encode()):x}"
    return tag("clipPath", tag("path", "", d=outline), id=name) + tag("g", body, clip_path=f"url(#{name})")
