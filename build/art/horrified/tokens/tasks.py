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
    star,
)
from art.palette import INK
from art.sprite import Sprite
from art.svg import circle, clipped, inked, line, mirrored, placed, rect, repeated, shape


def recess(outline: str, floor: str, lip: str, depth: float = 2) -> str:
    shadow = "".join(crescent(outline, INK, depth * part, 0.22) for part in (0.4, 0.8, 1.2))
    lit_lip = placed(line(outline, lip, 1.4), 0.5, 0.7)
    return lit_lip + clipped(outline, shape(outline, floor) + shadow) + line(outline, INK, 0.9)


def coffin() -> str:
    return placed(pale_edge(COFFIN) + coffin_lid(), scale=0.97)


def coffin_smashed() -> str:
    """Still a coffin in outline, but grey and empty, with its lid in two."""
    hollow = placed(inked(COFFIN, "#14111e", 1) + halo(0, 0, 16, "#ffb040", 1), scale=0.78)
    shell = pale_edge(COFFIN) + solid(COFFIN, SLATE) + hollow
    head = "M-15-23H15V-12L7-8L5-12L0-5L-4-11L-8-6L-15-10z"
    foot = "M-15 23H15V4L7 9L4 3L0 11L-4 5L-7 9L-15 6z"
    head, foot = (
        clipped(piece, coffin_lid() + clipped(COFFIN, line(piece, PINE.light, 2))) for piece in (head, foot)
    )
    blow = solid(star(7, 9.5, 4.4), GOLD, circle(0, 0, 2.6, "#ffffff"), 0.6, 0.8)
    splinter = solid("M-2-5L2-3L0 6z", PINE, depth=0.4, ink=0.9)
    splinters = repeated(
        splinter, (-18, -2, 0.8, 100), (-15, 9, 0.8, 50), (18, 0, 0.8, -90), (15, 10, 0.7, -50)
    )
    return placed(shell + foot + placed(head, 0, -1, 0.95, 9), scale=0.96) + placed(blow, 0, -1) + splinters


def boat() -> str:
    """A river steamer, with her paddle wheel astern."""
    smoke = solid("M7-18Q6-24 0-22Q-5-25-8-21Q-14-22-13-18Q-8-15-3-17Q2-16 7-18z", IVORY, depth=0.8, ink=0.8)
    funnel = solid("M5-7V-15L3.5-18H11.5L10-15V-7z", RUBY, rect(3, -15, 9, 1.8, GOLD.body), 0.8)
    panes = "".join(inked(f"M{x} 3V-1a1.8 1.8 0 0 1 3.6 0V3z", "#ffc45e", 0.6) for x in (-4, 2, 8))
    saloon = solid(box(-10, -5, 24, 13), IVORY, halo(4, 1, 12, "#ffb040", 0.6) + panes)
    wheelhouse = solid(box(-7, -12, 9, 7), IVORY, inked(box(-4.5, -10, 4.5, 3), "#ffc45e", 0.6), 0.7)
    roofs = rod("M-8.5-12.5H3M-11-5.5H16", TURQUOISE, 1.8, 0.7)
    strakes = line("M-20 9Q6 10 23 4", GOLD.body, 1.6) + line("M-20 13Q4 14 20 10", WALNUT.dark, 0.7)
    hull = solid("M-18 6Q6 8 22.5 2Q21 13 14 17H-16z", WALNUT._replace(body="#b0562e"), strakes, ink=1.2)
    paddles = around(rod("M0 0V-9.6", IVORY, 1.4, 0.5), 8, 10) + rod(disc(0, 0, 7), RUBY, 1.8, 0.6)
    wheel = circle(0, 0, 7, INK) + paddles + solid(disc(0, 0, 2.4), GOLD, depth=0.5, ink=0.7)
    river = solid("M-22 17" + "q5.5-4 11 0" * 4 + "Q20 22 12 22H-12Q-20 22-22 17z", TURQUOISE, ink=0.9)
    lantern = (
        halo(19, -3, 6, "#ffb040") + rod("M19 2V-3", PINE, 1, 0.6) + inked(disc(19, -4, 1.8), "#ffe36a", 0.7)
    )
    return smoke + funnel + wheelhouse + saloon + roofs + lantern + hull + placed(wheel, -13, 8) + river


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
