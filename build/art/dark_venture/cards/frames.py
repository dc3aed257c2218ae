"""Card frames and backs, printed like the covers of cheap old paperbacks."""

from collections.abc import Iterator

from art.dark_venture.cards.materials import ACID, BLAZE, ORCHID, VOID
from art.dark_venture.tokens.markers import keep, sun
from art.kit.cards import CARD, FIELD, aged_sheet, card, pierced
from art.kit.gear import arms, signs
from art.kit.gear.armour import helmet
from art.kit.gear.materials import FROST, bead, dyed
from art.kit.gear.valuables import crown, crystal
from art.kit.gear.vessels import ROUND, potion, scroll
from art.kit.modelling import GOLD, IVORY, STEEL, around, disc, halo, oval, raised, rod, solid, star, washed
from art.palette import INK, mix
from art.sprite import Sprite
from art.svg import circle, clipped, line, mirrored, placed, shape, tag

HALFTONE = tag(
    "pattern", circle(2, 2, 0.9, VOID), id="halftone", width=4, height=4,
    patternUnits="userSpaceOnUse", patternTransform="rotate(45)",
)  # fmt: skip


def far_country() -> str:
    peaks = solid("M-44 24L-24-8L-15 4L0-22L16 2L25-9L44 24V44H-44z", dyed("#54208c"), depth=2)
    meadow = solid("M-44 26Q-10 8 44 22V44H-44z", ACID._replace(body="#5cac28"))
    road = solid("M-16 44Q14 30-2 24Q-6 20 4 16Q2 20 8 23Q26 32 14 44z", GOLD, depth=0.6)
    return placed(sun(), -17, -20, 0.7) + peaks + meadow + road + placed(keep(), 4, 5, 0.52)


def crystals() -> str:
    shards = ((ORCHID, 46, -34), (FROST, 44, 36), (ACID, 62, 0))
    return "".join(placed(crystal(stone, height), 0, 29, turn=turn) for stone, height, turn in shards)


def eclipse() -> str:
    eye = solid("M-21 0Q0-22 21 0Q0 22-21 0z", IVORY) + bead(0, 0, 9.4, ACID) + shape(oval(0, 0, 2.4, 8), INK)
    return solid(star(14, 40, 27), BLAZE) + circle(0, 0, 27, VOID) + eye


# The colour of each kind of card, and its device, which is about 80 across.
KINDS = {
    "location": ("#2c7424", clipped(disc(0, 0, 43), far_country())),
    "character": ("#b42830", placed(helmet(STEEL, GOLD, ACID), scale=0.84)),
    "item": (
        "#c05410",
        placed(arms.sword(stone=ORCHID), -3, -3, 0.72, 40) + placed(potion(ROUND, ACID), 14, 11, 0.54),
    ),
    "resource": ("#14747c", crystals()),
    "heroic": ("#7424b4", placed(crown(GOLD, ACID), 0, -2, 0.9)),
    "side": ("#2c50b0", placed(scroll(seal=BLAZE), 0, 0, 0.76, -8)),
    "omen": ("#8c1468", eclipse()),
}


def border() -> str:
    fang = solid("M-4-4H20L10 0L12 4L3 3L4 12L0 10L-4 20z", BLAZE, depth=0.7, ink=0.7) + bead(0, 0, 2.2, ACID)
    pair = mirrored(placed(fang, -73, -105, 0.8))
    return rod(FIELD, BLAZE, 1.8, 0.7) + placed(pair + placed(pair, turn=180), 80, 112)


def stock() -> str:
    return HALFTONE + shape(CARD, VOID, stroke="#7840b0", stroke_width=1.4)


def frame(colour: str, device: str) -> str:
    ink = dyed(colour)
    band = washed("M7 7H153V35H7z", mix(colour, ink.light, 0.2), colour, ink.dark)
    dots = shape("M7 24H153V128H7z", "url(#halftone)", opacity=0.25)
    face = stock() + clipped(FIELD, shape(FIELD, colour) + band + dots + aged_sheet("#e07020"))
    rules = rod("M8 34.8H152M8 127.2H152", ACID, 1.3, 0.6)
    badge = solid(star(12, 56, 46), BLAZE, ink=4) + circle(0, 0, 43, ink.dark) + device
    return pierced(face) + rules + border() + placed(badge, 138, 48, 0.2)


def back(colour: str, device: str) -> str:
    ink = dyed(colour)
    burst = placed(around(shape("M0 0L-17-170H17z", ink.light, opacity=0.3), 16), 80, 90)
    sky = (
        shape(FIELD, colour)
        + burst
        + shape(FIELD, "url(#halftone)", opacity=0.2)
        + halo(80, 90, 84, "#ffd070")
    )
    far = "M0 150L12 128L20 146L30 138L44 162L80 154L112 164L126 134L136 146L148 120L160 150V224H0z"
    near = "M0 150Q12 170 10 142Q22 160 24 176Q80 160 134 178Q138 160 150 146Q146 168 160 156V224H0z"
    land = shape(far, ink.dark) + shape(near, VOID, stroke=ink.light, stroke_width=0.6)
    corona = around(solid("M-7-43Q-6-52 3-60Q1-50 7-43z", BLAZE, depth=0.8, ink=0.8), 16)
    heart = (
        circle(0, 0, 44, VOID)
        + halo(0, 0, 46, ink.light, 0.9)
        + raised(device, 1.4)
        + rod(disc(0, 0, 44), ACID, 2.6)
    )
    return stock() + clipped(FIELD, sky + land) + border() + placed(corona + heart, 80, 90)


def expansion_mark() -> str:
    """An invader's egg, about to hatch."""
    crack = line("M-14 0L-7-5L-2 2L4-5L9 1L15-3", INK, 2)
    spots = (
        circle(-3, -12, 2.6, ORCHID.dark) + circle(6, 10, 3.4, ORCHID.dark) + circle(-6, 11, 2, ORCHID.dark)
    )
    egg = signs.bold("M0-22C12-22 17 0 16 8C14 26-14 26-16 8C-17 0-12-22 0-22z", ACID, spots + crack)
    return signs.medal(dyed(VOID), egg, ORCHID)


def sprites() -> Iterator[Sprite]:
    for kind, (colour, device) in KINDS.items():
        yield card(f"dark-venture/cards/{kind}-frame", frame(colour, device))
        yield card(f"dark-venture/cards/{kind}-back", back(colour, device))
    yield Sprite("dark-venture/cards/expansion-mark", (48, 48), expansion_mark(), zoom=3, corner=(-24, -24))
