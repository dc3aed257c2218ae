"""Card backs, and the frames that the table lays over an illustration."""

from collections.abc import Iterator

from art.effects import gradient, noise
from art.heart_of_darkness.cards import emblems
from art.heart_of_darkness.cards.materials import BONE, OLD_BRASS, VERDIGRIS, rope
from art.kit.cards import CARD, FIELD, SHEET, card, pierced
from art.kit.modelling import Material, around, box, disc, halo, raised, rod, solid, washed
from art.palette import INK
from art.sprite import Sprite
from art.svg import circle, clipped, line, mirrored, placed, rect, shape

BANDS = {
    "weapon": Material("#b0483c", "#7c2424", "#3a1016"),
    "trap": Material("#b87430", "#7c4614", "#3c200c"),
    "ritual": Material("#8462b8", "#50347f", "#241840"),
    "item": Material("#3c948a", "#1a5e5a", "#0c2c30"),
    "quest": Material("#4c7cb4", "#26497c", "#122240"),
    "radio": Material("#84909a", "#4a5560", "#22282f"),
    "personal": Material("#b4587c", "#7a2c52", "#3a142a"),
    "curse": Material("#40344e", "#1c1626", "#0b0910"),
    "spawn": Material("#748c30", "#40551a", "#18240e"),
}
PAINTS = (
    gradient("verdigris", "#9cd4b8", "#3f8474", "#a8844a", "#2c6860", "#7cbca0", slant=0.6)
    + noise("salt", ".09", (0.92, 0.95, 0.88), 1.1, -0.56)
    + noise("damp", ".028", (0.3, 0.36, 0.24), 0.42, -0.17)
    + noise("weave", ".9 .25", (0.01, 0.02, 0.02), 0.7, -0.22)
)


def stock() -> str:
    return PAINTS + shape(CARD, "#10181a", stroke="#4c6a60", stroke_width=1.4)


def sailcloth() -> str:
    salt = shape(FIELD, INK, filter="url(#salt)", opacity=0.3)
    return shape(FIELD, INK, filter="url(#weave)") + salt


def binding() -> str:
    """The copper edge, gone green, with a riveted plate on each corner."""
    plate = solid("M-3 12V1Q-3-3 1-3H12L9 1.6Q2 2 1.6 9z", VERDIGRIS, depth=0.7, ink=0.6)
    rivet = solid(disc(0.2, 0.2, 1.3), OLD_BRASS, depth=0.4, ink=0.4)
    pair = mirrored(placed(plate + rivet, -73, -105))
    edge = line(FIELD, INK, 3.2) + line(FIELD, "url(#verdigris)", 2)
    return edge + placed(pair + placed(pair, turn=180), 80, 112)


def porthole(radius: float, rim: float, bolts: int) -> str:
    ring = circle(0, 0, radius + rim, "url(#verdigris)", stroke=INK, stroke_width=1)
    bolt = circle(0, -radius - rim / 2, rim * 0.24, OLD_BRASS.light, stroke=INK, stroke_width=rim * 0.1)
    return ring + around(bolt, bolts, 180 / bolts) + circle(0, 0, radius + 0.6, INK)


def chart_lines() -> str:
    rhumbs = around(line("M0 0V-170", BONE.body, 0.4), 32)
    ranges = "".join(line(disc(0, 0, radius), BONE.body, 0.5) for radius in (60, 62, 78))
    return placed(rhumbs + ranges, 80, 90, opacity=0.3)


def back(colour: Material, device: str) -> str:
    cloth = shape(FIELD, colour.body) + halo(80, 90, 100, colour.light) + chart_lines() + sailcloth()
    deep = washed("M7 112H153V217H7z", colour.dark + "00", colour.dark + "f0", colour.dark, colour.dark)
    scale = box(13, 13, 134, 198, 0)
    neatline = line(scale, BONE.body, 2.2, opacity=0.75) + line(
        scale, INK, 1.3, stroke_dasharray="8.3", stroke_linecap="butt"
    )
    medal = raised(rope(disc(0, 0, 49), 4.4) + porthole(40, 6.5, 12), 2)
    glass = clipped(disc(0, 0, 40), circle(0, 0, 41, colour.dark) + device)
    return stock() + clipped(FIELD, cloth + deep) + neatline + binding() + placed(medal + glass, 80, 90)


def chart_paper() -> str:
    tidemark = line(SHEET, "#5c7a5c", 7, opacity=0.4, filter="url(#blur)")
    stains = shape(SHEET, INK, filter="url(#damp)") + shape(SHEET, INK, filter="url(#salt)")
    return clipped(SHEET, washed(SHEET, "#f0ead2", "#ddd5b2") + stains + tidemark)


def frame(colour: Material, sign: str) -> str:
    band = washed("M7 7H153V128H7z", colour.light, colour.body, colour.dark, colour.dark, colour.body)
    canvas = band + sailcloth() + rect(7, 7, 146, 27, colour.body, opacity=0.55)
    face = stock() + clipped(FIELD, canvas + chart_paper())
    rigging = rod("M8 34.8H152", VERDIGRIS, 1.2, 0.5) + rope("M8 127H152", 2.4)
    badge = raised(porthole(9.2, 1.8, 4)) + washed(disc(0, 0, 9.2), colour.body, colour.dark) + sign
    return pierced(face) + rigging + binding() + placed(badge, 139, 47)


def sprites() -> Iterator[Sprite]:
    for kind, colour in BANDS.items():
        yield card(f"heart-of-darkness/cards/{kind}-frame", frame(colour, emblems.SIGNS[kind]))
    for deck, colour, device in (
        ("loot", BANDS["item"], emblems.anchor()),
        ("curse", Material("#6c4c94", "#342448", "#120c1c"), emblems.death_s_head()),
        ("spawn", BANDS["spawn"], emblems.watching_dark()),
        ("protagonist", BANDS["weapon"], emblems.wind_rose()),
    ):
        yield card(f"heart-of-darkness/cards/{deck}-back", back(colour, device))
