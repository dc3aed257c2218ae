"""The faces of the dice. Their edges fade, so that they blend into the die's rounded body."""

from collections.abc import Iterator

from art.effects import effect
from art.horrified.tokens.symbols import hit, power
from art.sprite import Sprite
from art.svg import placed, rect, tag


def ivory_face() -> str:
    stops = tag("stop", offset=0.5, stop_color="#f6ecd3") + tag("stop", offset=1, stop_color="#e2d1ab")
    ivory = tag("radialGradient", stops, id="ivory", r=0.7)
    fade = effect("fade", tag("feGaussianBlur", stdDeviation=1.6))
    return ivory + fade + rect(4, 4, 92, 92, "url(#ivory)", 17, filter="url(#fade)")


def sprites() -> Iterator[Sprite]:
    for name, symbol in {"hit": hit(), "power": power(), "blank": ""}.items():
        yield Sprite(
            f"horrified/dice/{name}", (100, 100), ivory_face() + placed(symbol, 50, 50, 1.7), zoom=1.6
        )
