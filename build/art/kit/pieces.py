"""The sprites of small pieces: tokens, bare items and the faces of dice."""

from collections.abc import Iterator, Mapping

from art.effects import effect
from art.kit.modelling import box, halo, raised
from art.sprite import Sprite
from art.svg import filtered, placed, shape, tag

# A pale line round the ink, so that a dark object still shows on a dark panel.
_KEYLINE = effect(
    "keyline",
    '<feColorMatrix in="SourceAlpha" values="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 20 -19"/>'
    '<feGaussianBlur stdDeviation="1.1"/>'
    '<feColorMatrix values="0 0 0 0 1 0 0 0 0 .93 0 0 0 0 .78 0 0 0 5 -.3"/>'
    '<feComposite in="SourceGraphic" operator="over"/>',
)


def tokens(game: str, drawings: Mapping[str, str]) -> Iterator[Sprite]:
    for name, drawing in drawings.items():
        body = placed(raised(drawing, 0.8), 0, -0.4, 0.97)
        yield Sprite(f"{game}/tokens/{name}", (48, 48), body, zoom=5, corner=(-24, -24))


def bare_item(game: str, name: str, drawing: str) -> Sprite:
    body = _KEYLINE + filtered(drawing, "keyline")
    return Sprite(f"{game}/items/{name}", (96, 96), body, zoom=160 / 96, corner=(-48, -48))


def die_face(name: str, mark: str) -> Sprite:
    """`mark` is about 70 across. The face has no hard edge, as it lies on the die's rounded body."""
    blend = effect("blend", tag("feGaussianBlur", stdDeviation=1.6))
    face = filtered(shape(box(-46, -46, 92, 92, 17), "#e9dab6"), "blend") + halo(-3, -4, 46, "#fffaea", 1)
    return Sprite(name, (100, 100), blend + face + mark, zoom=1.6, corner=(-50, -50))
