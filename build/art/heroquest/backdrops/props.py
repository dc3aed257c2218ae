"""What stands about in the wide pictures. Each rests on the origin, unless it hangs from it."""

from random import Random

from art.heroquest.dungeon.clutter import GRANITE, OAK, boards
from art.heroquest.dungeon.stonework import CHALK, pebble
from art.kit.gear.materials import dyed
from art.kit.gear.valuables import crystal
from art.kit.gear.vessels import coin
from art.kit.modelling import (
    COPPER,
    GOLD,
    IRON,
    WALNUT,
    Material,
    around,
    box,
    disc,
    flame,
    glint,
    halo,
    oval,
    rod,
    solid,
    washed,
)
from art.palette import INK
from art.svg import circle, ellipse, inked, line, mirrored, placed, rect, repeated, shape

ICE = Material("#ffffff", "#a4d8f8", "#4880c0")


def wardens_lamp() -> str:
    """56 high."""
    glass = washed("M-10-9L-14-34H14L10-9z", "#fff8d8", "#ffb040") + placed(flame(0), 0, -11, 0.85)
    cage = rod("M-10-9L-14-34M10-9L14-34", GOLD, 2)
    cap = rod(disc(0, -51, 5), GOLD, 1.8) + solid("M-18-33Q-8-38-5-47H5Q8-38 18-33z", GOLD)
    foot = solid("M-15 0Q-8-3-12-10H12Q8-3 15 0z", GOLD)
    return halo(0, -22, 70, "#ffb848", 0.9) + glass + cage + cap + foot + halo(0, -21, 16, CHALK)


def banner(colour: str, device: str, length: float = 80) -> str:
    hem = f"M-19 0H19V{length}l-7-8-5 12-7-9-7 7-5-11-7 8z"
    folds = line(f"M-14 0V{length}M14 0V{length}", GOLD.body, 1.4)
    return (
        solid(hem, dyed(colour), folds, 2.4) + placed(device, 0, length * 0.45) + rod("M-23 0H23", IRON, 2.6)
    )


def chain(links: int, metal: Material = IRON) -> str:
    rings = "".join(oval(0, link * 11 + 4, 2.6, 4.4) for link in range(links))
    joins = "".join(f"M0 {link * 11 + 7}v5" for link in range(links))
    return rod(rings, metal, 1.4, 0.7) + rod(joins, metal, 1.6, 0.7)


def icicles(random: Random, width: float, length: float) -> str:
    teeth = "".join(
        f"L{x + 4} {length * (0.2 + random.random() ** 2):.1f}L{x + 8} 3" for x in range(0, int(width), 8)
    )
    return placed(solid(f"M0-2V3{teeth}V-2z", ICE, depth=1.2, ink=0.7), -width / 2, 0)


def barrel() -> str:
    marks = line("M-8-44q-4 22 0 44M0-44V0M8-44q4 22 0 44", OAK.dark, 0.8) + line(
        "M-22-34q22 4 44 0M-22-12q22 4 44 0", IRON.dark, 3.4
    )
    return solid("M-15 0Q-24-22-15-44H15Q24-22 15 0Q0 3-15 0z", OAK, marks, 2.6) + solid(
        oval(0, -44, 15, 3), WALNUT
    )


def trestle(width: float, height: float = 34) -> str:
    legs = mirrored(rod(f"M{width * 0.42} {-height}l-18 {height}m18 0l-18 {-height}", WALNUT, 5))
    return legs + boards(-width / 2, -height - 5, width, 10, 1)


def anvil() -> str:
    stump = solid("M-26 0L-22-22H22L26 0z", WALNUT, line("M-12-22L-14 0M2-22V0M14-22L16 0", WALNUT.dark), 2)
    iron = "M-24-21Q-8-26-11-36Q-36-36-50-52H-22V-55H38V-46Q12-44 11-34Q10-26 24-21z"
    return stump + solid(iron, IRON, line("M-22-50H38", IRON.light, 1.2), 2.4, 1.3)


def blaze() -> str:
    tongues = repeated(flame(0), (-16, -3, 1.5, -8), (17, -3, 1.6, 8), (0, -2, 2.5))
    return halo(0, -20, 80, "#ff8828") + tongues + rod("M-28-1L22-6M-20-6L28-1", WALNUT, 6)


def cog(teeth: int, radius: float, material: Material = OAK) -> str:
    """Centred on the origin."""
    rim = around(solid(box(-5, -radius - 13, 10, 14, 2), material), teeth)
    spokes = around(rod(f"M0 0V{-radius}", material, 7), 6)
    bolts = around(circle(0, -radius, 1.4, INK), teeth)
    return rim + spokes + rod(disc(0, 0, radius), material, 11, 1.1) + bolts + solid(disc(0, 0, 11), IRON)


def eyes(colour: str) -> str:
    eye = shape("M2 2L12-3Q11 5 2 2z", colour) + line("M7.5 0v2.4", INK, 1.2)
    return halo(0, 0, 20, colour, 0.4) + mirrored(eye)


def bars(width: int, height: float) -> str:
    uprights = "".join(f"M{x} 0v{-height}" for x in range(6 - width // 2, width // 2, 14))
    return rod(uprights, IRON, 2.2) + rod(f"M{-width / 2} -14h{width}m0 {-height * 0.62}h{-width}", IRON, 3)


def bookshelves(random: Random, shelves: int) -> str:
    """70 wide, and 28 high for each shelf."""
    case = solid(box(-35, -28 * shelves - 6, 70, 28 * shelves + 6), WALNUT) + rect(
        -30, -28 * shelves, 60, 28 * shelves, "#1c1014"
    )
    for y in range(0, -28 * shelves, -28):
        for x in range(-30, 30, 6):
            height = random.randint(16, 23)
            cover = random.choice(
                ["#a83040", "#3860a8", "#488050", "#b88438", "#704898", "#c8b898", "#1c1014"]
            )
            case += inked(box(x, y - 3 - height, 6, height), cover, 0.6) + line(
                f"M{x + 1.5} {y - 16}h3", GOLD.body, 0.9
            )
        case += inked(box(-32, y - 3, 64, 4), WALNUT.body, 0.8)
    return case + solid(box(-39, -28 * shelves - 10, 78, 7), WALNUT)


def mirror(glass: str, reflection: str) -> str:
    pane = solid(
        oval(0, 0, 27, 44),
        dyed(glass),
        reflection + line("M-30 10L20-44M-30 22L28-40", CHALK, 3, opacity=0.2),
    )
    return pane + rod(oval(0, 0, 28, 45), GOLD, 4) + solid("M-10-46L0-60L10-46L0-41z", GOLD)


def bell() -> str:
    marks = line("M-30 22H30M-40 58H40M-40 62H40", COPPER.dark, 1.4) + line("M10 74l-4-12 6-8-5-12", INK, 1.4)
    bronze = solid(
        "M-38 72Q-24 58-23 30Q-22 8 0 8T23 30Q24 58 38 72Q0 78-38 72z",
        COPPER._replace(body="#b8843c"),
        marks,
        4,
        1.3,
    )
    return rod(disc(0, 4, 6), IRON, 3) + solid(disc(0, 77, 6), IRON) + bronze


def pew() -> str:
    charred = Material("#a06040", "#54302c", "#24141c")
    back = solid("M-40-16V-40H8l6 8 7-5 5 10 8-2V-16z", charred, line("M-40-28H30", INK, 0.8))
    return (
        back
        + solid(box(-42, -18, 84, 6), charred)
        + solid("M-46 0V-42l5-8 5 8V0zM34 0V-22l4-5 4 7V0z", charred)
    )


def scree(random: Random, width: float, height: float, colour: str = GRANITE.body) -> str:
    spots = []
    for _ in range(int(width * height / 130)):
        across = random.uniform(-1, 1)
        spots.append((-height * (1 - abs(across)) * random.random() ** 0.6, across * width / 2))
    return "".join(placed(pebble(random, random.uniform(5, 12), colour), x, y) for y, x in sorted(spots))


def hoard(random: Random, width: float, height: float) -> str:
    half = width / 2
    heap = solid(
        f"M{-half} 0Q{-half * 0.4} {-height * 0.5} 0 {-height}Q{half * 0.4} {-height * 0.6} {half} 0z", GOLD
    )
    for _ in range(int(width * 0.8)):
        across = random.uniform(-1, 1)
        heap += coin(across * half, -height * (1 - abs(across)) * random.random(), 4, random.uniform(-25, 25))
    return heap + glint(-half * 0.2, -height * 0.7, 7) + glint(half * 0.5, -height * 0.3, 5)


def dais(width: float, count: int, material: Material = GRANITE) -> str:
    return ellipse(0, 0, width * 0.6, 9, "url(#shade)") + "".join(
        solid(box(14 * step - width / 2, -9 * step - 9, width - 28 * step, 9), material)
        for step in range(count)
    )


def ice_throne() -> str:
    shards = repeated(
        crystal(ICE, 90),
        (-58, -14, 0.9, -24),
        (58, -14, 0.9, 24),
        (-32, -20, 1.4, -13),
        (32, -20, 1.4, 13),
        (0, -20, 1.7),
    )
    return shards + dais(210, 3, ICE)
