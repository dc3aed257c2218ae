"""What every game's standees and portraits share: their sizes, the base, and how a figure is set in them."""

import re
from collections.abc import Iterator

from art.kit.figures.brush import DEFINITIONS, darker, haze, lighter
from art.kit.figures.character import Character
from art.palette import INK
from art.sprite import Sprite
from art.svg import Point, ellipse, filtered, inked, line, placed, rect, tag

STANDEE_SIZE, STANDEE_CORNER = (132, 212), (-66, -182)
PORTRAIT_SIZE = (240, 150)


def contoured(drawing: str, width: float, corner: Point, size: Point) -> str:
    """A heavier line round the whole figure parts it from its sky; glows are too faint to get one."""
    steps = (
        '<feColorMatrix in="SourceAlpha" values="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 20 -19"/>'
        f'<feGaussianBlur stdDeviation="{width}"/>'
        '<feColorMatrix values="0 0 0 0 .04 0 0 0 0 .05 0 0 0 0 .09 0 0 0 9 -.6"/>'
        '<feComposite in="SourceGraphic" operator="over"/>'
    )
    (x, y), (across, down) = corner, size
    contour = tag(
        "filter", steps, id="contour", filterUnits="userSpaceOnUse", x=x, y=y, width=across, height=down,
        color_interpolation_filters="sRGB",
    )  # fmt: skip
    return DEFINITIONS + contour + filtered(drawing, "contour")


def _base(colour: str) -> str:
    side = inked("M-54 0v8a54 18 0 0 0 108 0v-8z", darker(colour, 0.4), 2)
    top = ellipse(0, 0, 54, 18, colour, stroke=INK, stroke_width=1.5)
    return side + top + haze(0, 2, 54, 13, INK, 0.5) + line("M-48 5Q-32 16 2 15.5", lighter(colour, 0.6), 1.6)


def mounted(card: str, character: Character, colour: str, scale: float) -> str:
    """The figure in front of its card, slotted into a base of the given colour."""
    figure = contoured(placed(character.drawing, 0, -6, scale), 0.7, STANDEE_CORNER, STANDEE_SIZE)
    slot = inked("M-19 5V-1q0 -3 3 -3h32q3 0 3 3V5z", colour) + line("M-15 -1.5h30", lighter(colour, 0.6))
    return _base(colour) + card + figure + slot


def close_up(character: Character) -> str:
    """The head and shoulders, to lay over a portrait's backdrop."""
    (x, y), scale = character.face, character.closeness
    bust = contoured(
        placed(character.drawing, 120 - x * scale, 66 - y * scale, scale), 0.8, (0, 0), PORTRAIT_SIZE
    )
    stops = (
        tag("stop", offset=at, stop_color=character.sky[0], stop_opacity=dim)
        for at, dim in ((0.55, 0), (1, 0.55))
    )
    vignette = tag("radialGradient", "".join(stops), id="vignette", r=0.75, cy=0.42)
    return bust + vignette + rect(0, 0, 240, 150, "url(#vignette)")


def likenesses(
    game: str, name: str, standee: str, portrait: str, cut: float = 0, portrait_zoom: float = 4
) -> Iterator[Sprite]:
    """A squat standee has `cut` taken off its top."""
    slug = re.sub(r"[^a-z0-9]+", "-", name.lower())
    (left, top), (width, height) = STANDEE_CORNER, STANDEE_SIZE
    yield Sprite(f"{game}/standees/{slug}", (width, height - cut), standee, zoom=3, corner=(left, top + cut))
    yield Sprite(f"{game}/portraits/{slug}", PORTRAIT_SIZE, portrait, portrait_zoom)
