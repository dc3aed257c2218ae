"""The components of the monsters' tasks."""

import random
from collections.abc import Iterator

from art.effects import noise
from art.horrified.items.yellow import ANKH
from art.horrified.tokens.markers import token
from art.horrified.tokens.symbols import COFFIN, coffin_lid, pale_edge
from art.kit.modelling import (
    GOLD,
    IVORY,
    LAPIS,
    LEAF,
    PINE,
    RUBY,
    SANDSTONE,
    SLATE,
    TURQUOISE,
    WALNUT,
    Material,
    around,
    box,
    crescent,
    disc,
    halo,
    oval,
    polar,
    rod,
    solid,
)
from art.palette import INK
from art.sprite import Sprite
from art.svg import circle, clipped, inked, line, mirrored, placed, rect, shape


def recess(outline: str, floor: str, lip: str, depth: float = 2) -> str:
    shadow = "".join(crescent(outline, INK, depth * part, 0.22) for part in (0.4, 0.8, 1.2))
    lit_lip = placed(line(outline, lip, 1.4), 0.5, 0.7)
    return lit_lip + clipped(outline, shape(outline, floor) + shadow) + line(outline, INK, 0.9)


def coffin() -> str:
    return placed(pale_edge(COFFIN) + coffin_lid(), scale=0.97)


def coffin_smashed() -> str:
    shell = pale_edge(COFFIN) + inked(COFFIN, "#14111e")
    head = "M-15-23H15V-12L7-6L5-11L0-2L-4-9L-8-3L-15-8z"
    foot = "M-15 23H15V5L6 9L3 3L-1 10L-5 4L-15 9z"
    pieces = "".join(
        placed(clipped(piece, coffin_lid() + clipped(COFFIN, line(piece, PINE.light, 2))), x, y, 0.9, turn)
        for piece, x, y, turn in ((head, -2, -1, -20), (foot, 2, 1, -16))
    )
    splinter = solid("M-1.5-5L1.5-3L0 6z", PINE, depth=0.4, ink=0.8)
    splinters = ((17, -8, 50), (17, 5, 110), (-17, 9, -120))
    return (
        placed(shell, scale=0.95)
        + pieces
        + "".join(placed(splinter, x, y, turn=turn) for x, y, turn in splinters)
    )


def boat() -> str:
    smoke = (
        circle(-6, -18, 3, "#dfe8ec") + circle(-11, -19, 2.4, "#dfe8ec") + circle(-15.5, -18, 1.6, "#dfe8ec")
    )
    funnel = solid(box(-5, -14, 6, 12), RUBY, rect(-6, -14, 8, 3, INK))
    windows = "".join(inked(box(x, -2.5, 4, 4), "#ffc45e", 0.7) for x in (-11, -4, 3))
    cabin = solid(box(-14, -5, 24, 12), IVORY, windows) + solid(box(-16, -7, 28, 2.8), WALNUT, depth=0.6)
    stripe = line("M-22 7Q4 9 23 2", IVORY.body, 2.4) + line("M-20 12Q4 13 19 9", WALNUT.dark, 0.6)
    hull = solid(
        "M-21 4Q4 7 22.5 0Q20 12 13 17H-16Q-21 12-21 4z", WALNUT._replace(body="#b0562e"), stripe, ink=1.2
    )
    waves = rod("M-21 18q3.5-3.5 7 0t7 0 7 0 7 0 7 0 7 0", Material("#ffffff", "#a8dcf0", "#4f94c0"), 2.2)
    return smoke + funnel + rod("M17 2V-7", PINE, 1, 0.7) + cabin + hull + waves


def lair() -> str:
    crag = "M-21 17L-20 2L-15-4L-13-13L-4-16L1-21L10-16L13-9L19-4L21 17z"
    moss = shape("M-16-4L-14-15L1-23L15-10L11-7L8-12L3-10L0-14L-5-9L-9-11L-11-3z", LEAF.body)
    rock = solid(crag, SLATE, moss + line("M-20 6l5-2M14-2l5 5M-17 12l4 1", SLATE.dark, 0.8), 2, 1.3)
    mouth = inked("M-13 17Q-14 2-8-4L-6 0L-4-7L-1-2L2-8L4-2L7-5Q14 2 13 17z", "#060a12", 1)
    eyes = halo(0, 6, 11, "#9be05a", 0.5) + mirrored(shape("M2 7L8 3.5Q8 8.5 2 7z", "#ffe36a"))
    pool = solid(oval(0, 18, 22, 4.2), TURQUOISE, line("M-12 18h7M2 19h9", "#ffffff", 0.8), 0.9)
    return rock + mouth + eyes + pool


def scarab() -> str:
    legs = mirrored(rod("M7-8l5-2-1-4M10 0l6-2 1 4M9 7l5 2-2 4", GOLD, 1.3, 0.6))
    head = solid("M-6-11Q-7-15-4-16L-4-19L-1.5-17L0-19L1.5-17L4-19L4-16Q7-15 6-11z", GOLD, depth=0.6, ink=0.8)
    shell = solid(oval(0, 2, 12.4, 15), GOLD, line("M0 10V18"), 1, 0.9)
    field = solid(disc(0, 0, 19.5), TURQUOISE) + legs + head + shell
    return solid(disc(0, 0, 22.5), GOLD, ink=1.3) + field + inked(disc(0, 0, 10.4), "#0f2440", 0.8)


def scarab_back() -> str:
    stone = Material("#9a968c", "#716f6c", "#45444c")
    chips = line("M-19-6l5 2 2 4M8 18l1-5 4-2M10-16l-2 4", stone.dark, 0.8)
    notches = around(line("M0-17V-19.5", stone.dark, 1), 18)
    return solid(disc(0, 0, 22.5), stone, chips + notches, 1.8, 1.3) + recess(
        disc(0, 0, 14), "#605f60", stone.light, 1
    )


def dial() -> str:
    rivets = around(circle(0, -20.3, 0.9, GOLD.dark), 8, 22.5)
    face = clipped(
        disc(0, 0, 18),
        circle(0, 0, 18, IVORY.body) + crescent(disc(0, 0, 18), IVORY.dark, 1.4),
    )
    bezel = circle(0, 0, 22.8, "url(#brass)", stroke=INK, stroke_width=1.2) + line(
        disc(0, 0, 21.8), GOLD.light, 0.4
    )
    return bezel + rivets + face + line(disc(0, 0, 18), INK, 0.9)


def slot() -> str:
    frame = rect(-22.5, -22.5, 45, 45, "url(#brass)", 8, stroke=INK, stroke_width=1.2)
    return frame + recess(box(-19.5, -19.5, 39, 39, 6), "#2a3048", GOLD.light, 2.5)


def carvings() -> str:
    """One sign on the rim between each two spots."""
    eye = line("M-5 0Q0-4 5 0Q0 3-5 0M0 1.5v2.5", SANDSTONE.dark, 1) + circle(0, -0.3, 1.2, LAPIS.body)
    ankh = placed(line(ANKH, SANDSTONE.dark, 3), 0, 0, 0.36)
    return around(placed(eye, 0, -50), 3, 30) + around(placed(ankh, 0, -50), 3, 90)


def tablet() -> Sprite:
    chance = random.Random(6)
    pits = "".join(
        circle(
            *polar(chance.uniform(8, 57), chance.uniform(0, 360)), chance.uniform(0.2, 0.6), SANDSTONE.dark
        )
        for _ in range(120)
    )
    weathering = noise("weathering", ".09", (0.35, 0.2, 0.08), 0.9, -0.33) + circle(
        0, 0, 59, INK, filter="url(#weathering)"
    )
    border = line(disc(0, 0, 56), SANDSTONE.dark, 0.8) + line(
        disc(0, 0, 44), SANDSTONE.dark, 0.6, stroke_dasharray="1 2"
    )
    stone = solid(disc(0, 0, 59), SANDSTONE, weathering + pits + border + carvings(), 2, 1.4)
    spots = [polar(42, 60 * step) for step in range(6)]
    course = "".join(
        f"M0 0L{x} {y}L{spots[step - 1][0]} {spots[step - 1][1]}" for step, (x, y) in enumerate(spots)
    )
    grooves = (
        placed(line(course, SANDSTONE.light, 6), 0.5, 0.7)
        + line(course, "#3d2814", 5.5)
        + placed(line(course, "#7d5a30", 3.2), 0.4, 0.5)
    )
    hollows = "".join(recess(disc(x, y, 14), "#8a6538", SANDSTONE.light) for x, y in [*spots, (0, 0)])
    return Sprite("horrified/tokens/tablet", (120, 120), placed(stone + grooves + hollows, 60, 60), zoom=5)


def sprites() -> Iterator[Sprite]:
    yield from map(token, (coffin, coffin_smashed, boat, lair, scarab, scarab_back, dial, slot))
    yield tablet()
