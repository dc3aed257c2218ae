"""The people, places and properties of the quests and omens."""

from art.dark_venture.cards.materials import ACID, BASALT, BLAZE, CHROME, ORCHID, PLUMWOOD
from art.dark_venture.cards.outfits import eyeball
from art.dark_venture.figures.cast import figure
from art.dark_venture.lands.places import PLACES
from art.kit.gear.materials import OAK, ROCK, VELLUM, bead, dyed
from art.kit.modelling import GOLD, IRON, IVORY, Material, disc, oval, rod, solid, washed
from art.kit.stage_props import SKIN, footprint
from art.palette import INK
from art.svg import circle, flipped, inked, line, mirrored, placed, shape

STONE = Material("#e0d8f0", "#a098bc", "#544870")


def actor(name: str, x: float, y: float, scale: float, turn: float = 0, left: bool = False) -> str:
    """With the feet at (x, y). Nobody is more than 155 tall."""
    return placed(flipped(figure(name)) if left else figure(name), x, y, scale, turn)


def landmark(slug: str, x: float, y: float, scale: float) -> str:
    """Each is about 200 wide and 135 tall."""
    return placed(next(place for place in PLACES if place.slug == slug).landmark(), x, y, scale)


def raised_hand(skin: Material = SKIN) -> str:
    """Open, with the wrist on the origin and the fingers 44 above it."""
    fingers = "".join(
        rod(f"M{x * 0.7} -18L{x} {top}", skin, 5) for x, top in ((-10, -38), (-3, -44), (4, -43), (11, -36))
    )
    palm = solid("M-6 20V0Q-12-8-10-22H11Q12-8 7 0V20z", skin, line("M-5-14q6 2 6 10", skin.dark, 0.7))
    return fingers + rod("M-6-6L-19-20", skin, 5.4) + palm


def puddle(x: float, y: float, radius: float, liquid: Material) -> str:
    outline = "M-40 0Q-44-7-28-7Q-20-13-4-9Q12-13 22-7Q46-8 40 1Q44 9 24 8Q12 14-2 9Q-18 13-26 7Q-44 8-40 0z"
    drops = solid(oval(-48, 5, 4, 1.8), liquid, depth=0.5) + solid(oval(49, -4, 3, 1.4), liquid, depth=0.5)
    return placed(solid(outline, liquid) + drops, x, y, radius / 40)


def pit(x: float, y: float, radius: float, light: str = INK) -> str:
    mouth = oval(x, y, radius, radius * 0.26)
    return washed(mouth, INK, light) + rod(mouth, BASALT, 3)


def footprints(x: float, y: float, count: int, colour: str) -> str:
    return "".join(placed(footprint(colour), x + step * 12, y + step % 2 * 4, 0.9) for step in range(count))


def sheet(width: float, height: float, marks: str = "") -> str:
    """A torn page, centred on the origin."""
    left, top = -width / 2, -height / 2
    outline = f"M{left} {top}H{-left}V-4l-3 3l3 3V{-top}H6l-3-4l-3 4H{left}V12l3-2l-3-3z"
    return solid(outline, VELLUM, marks, 2)


def door(wood: Material = PLUMWOOD, marks: str = "") -> str:
    """Stands on the origin, 70 tall."""
    outline = "M-20 0V-48a20 20 0 0 1 40 0V0z"
    leaf = solid(outline, wood, line("M-10-70V0M0-70V0M10-70V0", wood.dark, 0.8) + marks, 2)
    return rod(outline, STONE, 7) + leaf + rod("M-20-46h9M-20-12h9", IRON, 2.6) + bead(14, -24, 2.2, GOLD)


def boulder(stone: Material = STONE, marks: str = "") -> str:
    """Stands on the origin, 40 wide."""
    return solid(
        "M-20 0L-21-12L-12-24L6-27L18-18L21-4L16 0z",
        stone,
        line("M-12-24L-6-15L8-17", stone.dark, 0.8) + marks,
        2.4,
    )


def signpost() -> str:
    """Stands on the origin, 66 tall."""
    arm = "M-8-5H20L27 0L20 5H-8z"
    arms = placed(solid(arm, BLAZE), 0, -56, turn=-8) + placed(solid(arm, ACID), 0, -42, turn=186)
    return rod("M0 0V-66", OAK, 4.4) + arms + circle(0, -56, 1, INK) + circle(0, -42, 1, INK)


def saucer() -> str:
    lamps = "".join(circle(x, 1.4 - abs(x) / 14, 1.5, ACID.body) for x in (-14, -7, 0, 7, 14))
    return solid("M-9-3a9 9 0 0 1 18 0z", ACID) + solid("M-24 0Q0-11 24 0Q0 12-24 0z", ORCHID, lamps)


def tentacle(skin: Material = ORCHID) -> str:
    """Rises 64 from the origin."""
    suckers = "".join(
        inked(disc(x, y, size), IVORY.body, 0.5)
        for x, y, size in ((5, -6, 2.6), (2, -16, 2.4), (-2, -26, 2.1), (-4, -36, 1.8), (-2, -45, 1.5))
    )
    return solid(
        "M-11 0C-10-20-26-42-8-58C6-70 24-58 16-46Q12-42 8-46Q14-54 6-56C-8-54 4-30 11-12V0z",
        skin,
        suckers,
        2,
    )


def slime_with_eyes(x: float, y: float, scale: float) -> str:
    stalks = (
        rod("M-6-8Q-12-16-9-24M6-8Q8-18 12-20", ACID, 2.6)
        + eyeball(-9, -26, 5, BLAZE.body)
        + eyeball(13, -22, 4.4, BLAZE.body)
    )
    mound = solid(
        "M-22 0Q-20-16 0-15T22 0C22 14 14 14 14 3H-4C-4 20-14 20-13 3Q-22 5-22 0z",
        ACID,
        line("M-6-6q6 4 12 0", INK),
        2,
    )
    return placed(stalks + mound, x, y, scale)


def tongs() -> str:
    """The jaws are on the origin, and the handles run off to the left."""
    return rod("M4-4Q-8-10-14 0L-64 12M4 4Q-8 10-14 0L-64-4", IRON, 3) + bead(-14, 0, 2.4, CHROME)


def bird(colour: str) -> str:
    return mirrored(shape("M0-3Q2-1 2 0Q7-6 14-1Q7-2 2 3L3 7L0 5z", colour))


def bundle(cloth: str) -> str:
    """Hangs from the origin."""
    stuff = dyed(cloth)
    return solid(
        "M-2 0C-20 10-14 24 0 24S20 10 2 0L7-6H-7z",
        stuff,
        line("M-2 2Q-8 8-8 14M2 2Q7 7 7 12", stuff.dark, 0.8),
        1.6,
    )


def carving(rows: int) -> str:
    """Lines of worn script, 24 across, going down from the origin."""
    return "".join(
        line(f"M-12 {row * 5}h24", ROCK.dark, 1.6, stroke_dasharray=f"{2 + row % 3} 3 1 3 4 3")
        for row in range(rows)
    )
