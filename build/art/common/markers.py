"""Small lights that tell a player what can be done: target rings, a glow and action pips."""

from collections.abc import Iterator

from art.common.ornament import blurred, diamond, fade
from art.effects import glow
from art.palette import BRASS, BRASS_LIGHT, INK, LAMP, LEGAL
from art.sprite import Sprite
from art.svg import Value, circle, ellipse, line, rect, shape, tag

RING_LENGTH = 416.4  # once round the ellipse, so that the dashes close without a stub
DASHES = 22


def ring(name: str, halo: float, fill: float, **stroke: Value) -> Sprite:
    def oval(colour: str, **more: Value) -> str:
        return ellipse(110, 60, 88, 40, colour, **more)

    light = blurred(oval("none", stroke=LEGAL, stroke_width=halo), 3.6)
    body = oval(LEGAL, opacity=fill) + light + oval("none", stroke="#eafff8", **stroke)
    distance = fade("distance", "#fff", (0.24, 0.35), (0.55, 1))
    mask = tag("mask", rect(0, 0, 220, 120, "url(#distance)"), id="far-arc", maskUnits="userSpaceOnUse")
    return Sprite(f"common/{name}", (220, 120), distance + mask + tag("g", body, mask="url(#far-arc)"))


def pip() -> Sprite:
    outline = diamond(10, 12, 7.2, 9.2)
    halo = blurred(shape(outline, "#ffb040"), 1.1, opacity=0.8)
    facets = (
        shape(outline, LAMP)
        + shape("M10 2.8V12H2.8z", "#fff1c0")
        + shape("M10 21.2V12h7.2z", "#d98a2b")
        + shape(diamond(10, 12, 3.4, 4.4), "#ffdd8a")
    )
    return Sprite("common/pip", (20, 24), halo + facets + line(outline, BRASS_LIGHT, 0.8))


def spent_pip() -> Sprite:
    socket = shape(diamond(10, 12, 7, 9), INK, fill_opacity=0.7, stroke=BRASS, stroke_width=1, opacity=0.8)
    return Sprite("common/pip-spent", (20, 24), socket)


def sprites() -> Iterator[Sprite]:
    step = RING_LENGTH / DASHES
    yield ring("ring", 8, 0.14, stroke_width=3, stroke_dasharray=f"{step * 0.55:.2f} {step * 0.45:.2f}")
    yield ring("ring-aimed", 14, 0.3, stroke_width=4.4)
    yield Sprite("common/glow", (64, 64), glow("white", "#fff", 1) + circle(32, 32, 32, "url(#white)"))
    yield from (pip(), spent_pip())
