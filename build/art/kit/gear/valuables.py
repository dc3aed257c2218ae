"""Jewels, keys and other small things worth stooping for."""

from art.kit.gear.materials import OLD_BONE, bead
from art.kit.modelling import GOLD, RUBY, Material, around, box, disc, glint, oval, rod, solid
from art.palette import INK
from art.svg import circle, inked, line, mirrored, placed, shape


def gem(stone: Material) -> str:
    outline = "M-19-26H19L35-7L0 33L-35-7z"
    facets = (
        shape("M-19-26L-13-7H-35zM0-26L13-7H-13z", stone.light, opacity=0.85)
        + shape("M13-7H35L0 33zM19-26L35-7H13z", stone.dark, opacity=0.7)
        + shape("M-13-7H13L0 33z", stone.light, opacity=0.3)
        + line("M-35-7H35M-19-26L-13-7L0 33L13-7L19-26M-13-7L0-26L13-7", stone.light, 0.7)
    )
    return shape(outline, stone.body) + facets + line(outline, INK, 1.4) + glint(-17, -18, 10)


def crystal(stone: Material, height: float = 60) -> str:
    """Grows up from the origin."""
    outline = f"M-6 0L-10 {14 - height}L0 {-height}L10 {14 - height}L6 0z"
    lit = shape(f"M-6 0L-10 {14 - height}L0 {-height}L-3 {16 - height}L-2 0z", stone.light)
    dim = shape(f"M6 0L10 {14 - height}L0 {-height}L4 {16 - height}L2 0z", stone.dark)
    return shape(outline, stone.body) + lit + dim + line(outline, INK, 1.1)


def ring(metal: Material, bezel: str) -> str:
    """`bezel` is drawn about the top of the band."""
    band = rod(oval(0, 11, 25, 24), metal, 8.4, 1.2) + line(
        oval(0, 11, 25, 24), metal.dark, 1.4, stroke_dasharray="0 5"
    )
    return band + mirrored(solid("M0-22Q16-22 24-4Q12-12 0-8z", metal)) + placed(bezel, 0, -20)


def pendant(charm: str, metal: Material = GOLD) -> str:
    """`charm` is about 50 across."""
    chain = "M0-12C-44-34-20-40 0-40S44-34 0-12"
    links = line(chain, INK, 3.8) + line(chain, metal.body, 2.4, stroke_dasharray="2 2.8")
    return links + rod(disc(0, -13, 3.4), metal, 2) + placed(charm, 0, 14)


def key(metal: Material = GOLD, stone: Material = RUBY) -> str:
    bit = solid("M0 20H18V27H11V32H18V40H0z", metal)
    bow = placed(around(rod(disc(0, -10, 6.4), metal, 3.6), 4) + bead(0, 0, 6, stone), 0, -26)
    return bit + rod("M0-12V43", metal, 6) + bow + solid(box(-6, -4, 12, 4.4, 2), metal)


def crown(metal: Material = GOLD, stone: Material = RUBY) -> str:
    points = solid("M-28 20L-36-16L-17 0L0-26L17 0L36-16L28 20z", metal, depth=2.4, ink=1.3)
    pearls = "".join(bead(x, y, 4, metal) for x, y in ((-36, -18), (0, -28), (36, -18)))
    band = solid("M-30 16Q0 22 30 16V26Q0 33-30 26z", metal, ink=1.3)
    return points + pearls + band + bead(0, 6, 6, stone) + mirrored(bead(19, 10, 3.2, stone))


def chalice(metal: Material = GOLD, stone: Material = RUBY) -> str:
    foot = solid("M-4 4H4V22Q8 30 20 33V38H-20V33Q-8 30-4 22z", metal, ink=1.2)
    cup = solid(
        "M-25-31H25C26-6 14 6 0 7C-14 6-26-6-25-31z", metal, line("M-26-22Q0-15 26-22", metal.dark), 3, 1.2
    )
    handles = mirrored(rod("M24-24C42-30 38-2 17-3", metal, 3.4))
    stones = bead(0, -8, 5.4, stone) + mirrored(bead(14, -11, 2.8, stone)) + bead(0, 15, 5.4, metal)
    return handles + foot + cup + inked(oval(0, -31, 25, 5), metal.dark, 1.2) + stones


def skull(bone: Material = OLD_BONE, stare: str = INK) -> str:
    outline = "M-16 34L-18 21Q-31 18-27 6C-44-46 44-46 27 6Q31 18 18 21L16 34Q0 39-16 34z"
    socket = shape("M4 2Q8-8 22-7Q25 9 13 10Q5 10 4 2zM0 10L5 20L0 19z", INK) + circle(13, 2, 2.8, stare)
    teeth = line("M0 27v9M8 26v9", INK, 1.8)
    return solid(outline, bone, line("M8-33l-3 9l5 5l-3 5", bone.dark, 1.2), 3, 1.6) + mirrored(
        socket + teeth
    )
