"""What things are built of: colours, and the textures that are laid over them."""

from collections.abc import Iterable
from random import Random

from art.effects import gradient
from art.palette import INK, MOON, mix
from art.svg import Point, inked, line, rect, shape, tag

STONE = "#78849e"
DARK_STONE = "#535d7a"
MARBLE = "#b4bccb"
PLASTER = "#b3a99c"
BRICK = "#8a5450"
TIMBER = "#74503a"
BEAM = "#2b1e26"
SLATE = "#3c4f7c"
TILE = "#93403f"
PLUM = "#553a6c"
COPPER = "#43907f"
WATER = "#2d6288"
SHADOW = "#161a36"


def shaded(colour: str) -> str:
    return mix(colour, SHADOW, 0.55)


def through(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)


def box(x: float, y: float, width: float, height: float) -> str:
    """The outline of a box whose foot is centred on (x, y)."""
    return f"M{x - width / 2} {y}v{-height}h{width}v{height}z"


def arch(x: float, y: float, width: float, height: float, point: float = 0) -> str:
    """A round arch whose foot is centred on (x, y); `point` draws it up into a Gothic one."""
    half = width / 2
    rise = half * (1 + point)
    left = f"c0 {-rise * 0.55} {half * (0.45 + point * 0.3)} {-rise * (1 - point * 0.2)} {half} {-rise}"
    right = f"c{half * (0.55 - point * 0.3)} {rise * point * 0.2} {half} {rise * 0.45} {half} {rise}"
    return f"M{x - half} {y}v{rise - height}{left}{right}V{y}z"


def _courses(name: str, width: float, height: float, rounding: float) -> str:
    """Staggered rows of blocks, each a little lighter or darker than its neighbour."""
    random = Random(name)
    blocks = ""
    for row in range(4):
        tones = [(random.choice([INK, MOON]), random.uniform(0, 0.16)) for _ in range(4)]
        for column in range(-1, 4):
            tone, strength = tones[column]
            blocks += rect(
                (column + row % 2 / 2) * width, row * height, width, height, tone, rounding,
                fill_opacity=strength, stroke=INK, stroke_width=0.45, stroke_opacity=0.45,
            )  # fmt: skip
    return tag("pattern", blocks, id=name, width=width * 4, height=height * 4, patternUnits="userSpaceOnUse")


TEXTURES = {
    "ashlar": _courses("ashlar", 9, 5, 0.8),
    "bricks": _courses("bricks", 6, 3, 0),
    "shingles": _courses("shingles", 5, 4, 1.5),
    "planks": _courses("planks", 4, 40, 0),
}


def surface(outline: str, colour: str, texture: str = "", edge: float = 1.2) -> str:
    """An inked face, moonlit above and darker below."""
    name = f"moonlit{colour[1:]}"
    paint = gradient(name, mix(colour, MOON, 0.1), mix(colour, SHADOW, 0.32))
    if not texture:
        return paint + inked(outline, f"url(#{name})", edge)
    grain = TEXTURES[texture] + shape(outline, f"url(#{texture})")
    return paint + shape(outline, f"url(#{name})") + grain + line(outline, INK, edge)


def rod(course: str, colour: str, width: float) -> str:
    """A thick line with an ink edge."""
    return line(course, INK, width + 1.6) + line(course, colour, width)
