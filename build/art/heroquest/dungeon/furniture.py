"""The furniture, each piece drawn about its middle."""

from random import Random

from art.heroquest.dungeon import clutter, stonework
from art.heroquest.dungeon.clutter import GRANITE, OAK, VELVET, boards, candle, flask, studs
from art.heroquest.dungeon.stonework import CHALK, laid, oblong, strewn
from art.kit.modelling import (
    COPPER,
    EBONY,
    GOLD,
    IRON,
    IVORY,
    LAPIS,
    LEAF,
    PINE,
    RUBY,
    SLATE,
    STEEL,
    VIOLET,
    WALNUT,
    around,
    box,
    disc,
    glint,
    halo,
    oval,
    rod,
    solid,
    star,
)
from art.palette import INK, mix
from art.svg import circle, ellipse, inked, line, mirrored, placed, rect, shape


def table(_: Random) -> str:
    benches = "".join(boards(-66, y, 132, 15, 1, WALNUT) for y in (-57, 42))
    battens = mirrored(solid(box(70, -39, 8, 78), WALNUT) + studs((74, -30), (74, 0), (74, 30)))
    joint = rod("M2 2l8 8", IVORY, 2.4) + solid("M4 4C-4 8-12 0-7-6S8-4 4 4z", COPPER, ink=0.8)
    loaf = solid(oval(0, 0, 15, 8), PINE, line("M-8-4l3 8M-1-5l3 10M6-4l3 8", PINE.dark, 1.3))
    cheese = solid("M-6 5L0-8Q8-5 8 4z", GOLD, circle(2, 1, 1.3, GOLD.dark), ink=0.8)
    meal = (
        placed(clutter.plate(joint), -44, -15, 1.3) + placed(clutter.plate(cheese), 44, 16, 1.2)
        + placed(loaf, 36, -20, 1.1, -18) + placed(clutter.tankard(), -44, 22, 1.2, 150)
        + placed(clutter.tankard(), 4, -24, 1.1, -30) + placed(clutter.sword(), -10, 22, 0.6, 70)
    )  # fmt: skip
    return benches + boards(-87, -39, 174, 78, 5) + battens + meal + candle(0, 0)


def alchemists_bench(_: Random) -> str:
    top = boards(-88, -54, 176, 108, 6, WALNUT) + ellipse(16, 30, 18, 9, "#90c830", opacity=0.55)
    shelf = boards(-88, -56, 176, 26, 1)
    brews = ("#f04858", "#58a0ff", "#ffd040", "#c070ff", "#ff8838", "#a8e040", "#ff80c0")
    phials = "".join(
        flask(-72 + 24 * index, -43, 7 + index % 2 * 1.6, brew) for index, brew in enumerate(brews)
    )
    worm = rod("M-48 4C-30-30-22-4-24 4s-12-8 0-14s14 18 6 18s-2-22 10-18S-2 8 6 2", COPPER, 2.6)
    still = (
        solid(disc(-58, 14, 23), COPPER, depth=3, ink=1.3)
        + solid(disc(-58, 14, 13), COPPER)
        + solid(disc(-58, 14, 5), GOLD)
    )
    mortar = (
        solid(disc(-14, 36, 10), GRANITE) + circle(-14, 36, 6, "#b04860") + rod("M-14 36l-12 9", IVORY, 3)
    )
    return (
        top
        + shelf
        + phials
        + still
        + worm
        + flask(14, 2, 14, "#a8e040")
        + mortar
        + placed(clutter.open_book(LAPIS), 58, 20, 1.05, -14)
    )


def sorcerers_table(random: Random) -> str:
    slab = solid(
        "M-74-54H74L88-40V40L74 54H-74L-88 40V-40z", EBONY._replace(body="#484060"), depth=3, ink=1.6
    )
    hem = line("M-88-27H88M-88 27H88", GOLD.body, 2)
    cloth = solid("M-92-33H92l-4 11 4 11-4 11 4 11-4 11 4 11H-92l4-11-4-11 4-11-4-11 4-11z", VIOLET, hem, 2)
    runes = "".join(
        placed(line(stonework.rune(random), "#e0b8ff", 1.3), x, y)
        for x in range(-50, 51, 20)
        for y in (-43, 43)
    )
    orb = around(solid("M-3-12L0-20L3-12z", GOLD, ink=0.7), 6) + solid(
        disc(0, 0, 14), LAPIS._replace(body="#68b0ff"), depth=3
    )
    seeing = placed(halo(0, 0, 34, "#80c0ff") + orb + glint(-4, -4, 7), 60, 0)
    candles = mirrored(candle(72, -40, "#d890ff") + candle(72, 40, "#d890ff"))
    grimoire = halo(0, 0, 54, "#f0c8ff", 0.7) + placed(clutter.open_book(RUBY), scale=1.45)
    return slab + runes + cloth + grimoire + seeing + placed(stonework.skull(), -60, 0, 2, 14) + candles


def tomb(random: Random) -> str:
    plinth = solid(box(-56, -89, 112, 178, 5), SLATE, depth=2.6, ink=1.6)
    border = line(box(-40, -74, 80, 148, 3), GRANITE.dark, 2.4, stroke_dasharray="1 5")
    lid = solid(
        "M-34-81H34L46-69V69L34 81H-34L-46 69V-69z", GRANITE._replace(body="#8c889c"), border, 2.6, 1.3
    )
    pillow = solid(box(-23, -69, 46, 26, 6), SLATE)
    feet = mirrored(solid("M3 50h12l2 14q-7 10-14 0z", GRANITE))
    folds = line("M-13 4L-15 52M13 4L15 52M-20 2H20", GRANITE.dark, 1.2)
    body = solid("M-24-36Q0-46 24-36L20 0L21 54H-21L-20 0z", GRANITE, folds, 2.4, 1.2)
    arms = mirrored(rod("M24-32L27-10L5-18", GRANITE, 8, 1.1) + solid(disc(23, -33, 8), GRANITE))
    helm = solid(
        "M-11-44V-58Q0-72 11-58V-44Q0-37-11-44z", GRANITE, line("M-7-54H7M0-54v10", INK, 2), 1.6, 1.2
    )
    crown = solid("M-12-58l-2-10 7 4 7-8 7 8 7-4-2 10z", GOLD, ink=0.9)
    effigy = pillow + feet + body + placed(clutter.sword(), 0, 10, 1.5, 180) + arms + helm + crown
    age = placed(stonework.moss(random), -44, 66, 1.2, 70) + placed(stonework.fissure(random), 22, 66, 1, -50)
    return plinth + lid + effigy + age + mirrored(candle(48, -81) + candle(48, 81))


def torture_rack(_: Random) -> str:
    bed = boards(-38, -66, 76, 132, 9, WALNUT) + ellipse(8, 14, 15, 10, "#701820", opacity=0.6)
    rails = mirrored(
        solid(box(35, -89, 12, 178, 2), OAK, depth=2, ink=1.4) + studs((41, -50), (41, 0), (41, 50))
    )
    coils = line("".join(f"M{x}-8l2 16" for x in (-27, -23, -19, 17, 21, 25)), PINE.light, 2.6)
    crank = mirrored(rod("M48 0h6M55-14V14", IRON, 4))
    roller = crank + solid(box(-35, -8, 70, 16, 2), OAK, coils, 2.6, 1.3)
    fetter = rod("M22 0L19 24", PINE, 2.2) + rod(disc(19, 30, 6), STEEL, 2.6)
    winch = placed(mirrored(fetter) + roller, 0, -73)
    ribs = "".join(f"M0 {y}q{width}-4 {width} 4" for y, width in ((-18, 11), (-12, 13), (-6, 12), (0, 9)))
    victim = rod("M0-26V16", IVORY, 2.6, 0.7) + mirrored(
        rod(ribs + "M6-22L16-28L19-44M0 14l8-2 8 16 3 17", IVORY, 2.2, 0.7)
    )
    return bed + rails + winch + placed(winch, turn=180) + victim + placed(stonework.skull(), 0, -33, 1.4, 12)


def bookcase(random: Random) -> str:
    """Straight down on the books' spines, so that it has no wrong way up."""
    books = ""
    for left in (-81, -25, 31):
        x = left
        while x < left + 44:
            width, reach = min(random.choice([8, 9, 11]), left + 50 - x), random.randint(18, 20)
            cover = random.choice([RUBY, LAPIS, LEAF, VIOLET, COPPER])
            bands = "".join(f"M{x} {y}h{width}" for y in (4 - reach, reach - 4))
            label = shape(box(x + 2, -4, width - 4, 8), IVORY.body)
            books += solid(
                box(x, -reach, width, 2 * reach, 2), cover, line(bands, GOLD.body, 1.6) + label, 1, 0.8
            )
            x += width
    case = boards(-90, -27, 180, 54, 1, WALNUT) + rect(-83, -20, 166, 40, "#1c1014")
    uprights = mirrored(solid(box(25.5, -22, 5, 44), OAK) + solid(box(82, -28, 9, 56, 2), OAK, ink=1.3))
    return case + books + uprights


def cupboard(_: Random) -> str:
    paint = LAPIS._replace(light="#98b8d0", body="#4c7498")
    panel = solid(
        box(-19, -13, 38, 26, 2), paint._replace(body="#385878"), shape(star(4, 10, 4), GOLD.body), -1.2, 0.7
    )
    door = solid(box(2, -20, 52, 40, 1), paint) + placed(panel, 30, 0) + solid(disc(7, 0, 2.8), GOLD, ink=0.7)
    hinges = rod("M50-13h7M50 13h7", IRON, 3, 0.7)
    crockery = placed(clutter.plate(), -72, -9, 0.9) + placed(clutter.plate(), -72, 9, 0.9)
    pots = (
        solid(disc(72, -10, 9), COPPER) + circle(72, -10, 5, WALNUT.dark) + placed(clutter.tankard(), 70, 12)
    )
    return boards(-90, -26, 180, 52, 3) + mirrored(door + hinges) + crockery + pots


def fireplace(random: Random) -> str:
    """The fire is seen from above, so that it has no wrong way up."""
    piers = [oblong(x, y, 23, 18) for x in (-91, -68, 45, 68) for y in (-28, -10, 8)]
    back = [oblong(x, -28, 18, 9) for x in range(-45, 45, 18)]
    hearth = (
        rect(-92, -29, 184, 56, INK, 3) + rect(-45, -19, 90, 45, "#481c14") + halo(0, 3, 52, "#ff6018", 1)
    )
    logs = rod("M-34 14L34-8M-32-9L33 15M-38 3H38", WALNUT, 7)
    embers = placed(strewn(random, 76, 32, 30, lambda _: circle(0, 0, 1.4, "#ffc050")), -38, -13)
    tongue = "M-7 0Q-10-10-3-14Q1-17 0-22Q9-15 6-9Q9-5 6 0z"
    flames = "".join(
        placed(around(shape(tongue, colour), 7, turn), 0, 3, size)
        for colour, size, turn in (
            ("#e8481c", 1, 0),
            ("#ffa030", 0.78, 24),
            ("#ffe070", 0.52, 4),
            (CHALK, 0.26, 30),
        )
    )
    fender = rod("M-45 26H45", IRON, 2.6) + studs(*((x, 26) for x in range(-36, 37, 12)), colour=GOLD.body)
    stones = laid(random, piers + back, "#b4a494")
    return hearth + stones + embers + logs + flames + fender + halo(0, 3, 30, "#ffd060", 0.4)


def weapons_rack(_: Random) -> str:
    frame = boards(-88, -19, 176, 38, 3, WALNUT) + rod("M-86-9H86M-86 12H86", OAK, 5)
    posts = mirrored(solid(box(82, -26, 9, 52, 2), OAK, ink=1.3))
    arms = (clutter.spear(), clutter.axe(), clutter.sword(), clutter.sword(), clutter.mace(), clutter.spear())
    hung = "".join(placed(arm, x, 1, 1.05) for arm, x in zip(arms, (-73, -53, -30, 31, 52, 72), strict=True))
    return frame + posts + hung + clutter.buckler()


def _straps(top: float, height: float) -> str:
    return mirrored(
        solid(box(13, top, 7, height), GOLD, depth=1) + studs((16.5, top + 4), (16.5, top + height - 4))
    )


def chest(_: Random) -> str:
    curve = rect(-26, -11, 52, 7, CHALK, opacity=0.22) + rect(-26, 11, 52, 9, INK, opacity=0.25)
    lock = solid("M-7 7H7V19L0 25L-7 19z", GOLD) + circle(0, 14, 2.2, INK) + line("M0 14v5", INK, 1.6)
    red_wood = WALNUT._replace(body="#9c4828")
    return (
        mirrored(rod("M26-6q5 6 0 12", IRON, 2))
        + boards(-26, -20, 52, 40, 4, red_wood)
        + curve
        + _straps(-21, 42)
        + lock
    )


def chest_open(random: Random) -> str:
    lid = solid("M-23-8L-27-27H27L23-8z", WALNUT, shape("M-19-10L-22-24H22L19-10z", VELVET.body), ink=1.4)
    hollow = inked(box(-21, -4, 42, 25), "#24140f", 1) + shape("M-21-4H21l-4 7H-17z", WALNUT.dark)
    left_over = placed(stonework.coin(random), 10, 15) + placed(stonework.coin(random), -13, 11)
    corners = mirrored(rod("M17 24h7v-7M24 0v-7h-7", GOLD, 3))
    return lid + boards(-26, -9, 52, 35, 1, WALNUT._replace(body="#9c4828")) + hollow + left_over + corners


def throne(_: Random) -> str:
    dais = solid(disc(0, 0, 29), EBONY._replace(body="#504868"), depth=2, ink=1.3)
    crest = solid("M-20 0V-18L-23-27L-12-21L-8-26L0-31L8-26L12-21L23-27L20-18V0z", GOLD, ink=1.2)
    back = solid("M-13 0V-15Q0-24 13-15V0z", VELVET._replace(body=mix(VELVET.body, INK, 0.25)), ink=0.8)
    seat = solid(box(-15, -3, 30, 25, 5), VELVET, studs((-6, 9), (6, 9), colour=GOLD.body), 2.4)
    arms = mirrored(rod("M19-4V20", GOLD, 5.5) + solid(disc(19, 21, 4.6), GOLD))
    return dais + crest + back + seat + arms + solid(disc(0, -24, 2.6), LAPIS, depth=0.6, ink=0.6)


def scenery(_: Random) -> str:
    crate = (
        boards(-16, -16, 32, 32, 4, PINE)
        + rod("M-13-13L13 13", OAK, 4)
        + rod(box(-14, -14, 28, 28), OAK, 3.4)
    )
    staves = line("M-6-12v24M0-12v24M6-12v24", WALNUT.dark, 0.8)
    barrel = solid(disc(0, 0, 13), OAK, staves) + rod(disc(0, 0, 12), IRON, 2.2, 0.7)
    return placed(crate, 14, -14, 0.75, 14) + placed(crate, -11, -6, 1, -8) + placed(barrel, 13, 15, 1.1)
