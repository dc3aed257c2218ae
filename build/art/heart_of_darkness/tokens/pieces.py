"""The sprites of the tokens and the dice."""

from collections.abc import Iterator

from art.effects import effect
from art.heart_of_darkness.tokens import signs, things
from art.kit.modelling import box, halo, raised, washed
from art.sprite import Sprite
from art.svg import filtered, line, placed, tag

TOKENS = (
    signs.strength, signs.sanity, signs.curse, signs.darkness, signs.hit, signs.hope,
    signs.silence, signs.speech, signs.tide_high, signs.tide_low,
    things.trap, things.body, things.boat, things.radio, things.quest, things.loot, things.tunnel,
    things.pointer,
)  # fmt: skip


def _bone_face() -> str:
    """Its edge is blurred, to blend into the die's rounded body."""
    bone = washed(box(4, 4, 92, 92, 17), "#d8e4c8", "#c4d6bc", slant=1)
    cracks = line("M12 30l7 3l3 7l6 1M88 72l-8-1l-4 6l-6 1M66 10l-2 7l4 5", "#7c9884", 0.9, opacity=0.6)
    soften = effect("soften", tag("feGaussianBlur", stdDeviation=1.6))
    return soften + filtered(bone, "soften") + halo(48, 46, 50, "#f4f4dc", 1) + cracks


def sprites() -> Iterator[Sprite]:
    for draw in TOKENS:
        name, picture = draw.__name__.replace("_", "-"), placed(raised(draw(), 0.8), 24, 23.6, 0.97)
        yield Sprite(f"heart-of-darkness/tokens/{name}", (48, 48), picture, zoom=5)
    for name, mark in {"hit": placed(signs.hit(), 50, 50, 1.75), "blank": ""}.items():
        yield Sprite(f"heart-of-darkness/dice/{name}", (100, 100), _bone_face() + mark, zoom=1.6)
