"""Weapons seen close, for cards: each upright and about 104 long. A figure holds figures/weapons.py's."""

from art.kit.gear.materials import HIDE, OAK, bead
from art.kit.modelling import GOLD, IRON, IVORY, RUBY, STEEL, WALNUT, Material, box, disc, rod, solid
from art.palette import INK
from art.svg import flipped, line, mirrored, placed, shape

# Blades rise from a guard at y 24.
BROAD = "M-7.5 24L-8.5-40L0-54L8.5-40L7.5 24z"
LONG = "M-4.6 24L-4-48L0-62L4-48L4.6 24z"
LEAF_SHAPED = "M-5 24Q-3 8-7.5-8Q-9-20 0-36Q9-20 7.5-8Q3 8 5 24z"
TAPERED = "M-7 24Q-6 0 0-26Q6 0 7 24z"
WAVY = "M-6 24q-4-7 0-13t1-13t1-13t2-11L0-36q6 8 4 14t1 12t1 12t0 11t0 11z"
TOOTHED = "M-7 24V8l-5-5l5-3v-8l-6-5l6-3v-8l-6-5l6-3Q-7-46 7-56Q12-20 7 24z"
CURVED = "M-4 24Q-10-22 14-54Q12-42 17-36Q3-10 5 24z"

BAR = box(-18, 21, 36, 6.4, 2.6)
SWEPT = "M0 20Q12 24 21 13Q21 28 0 29Q-21 28-21 13Q-12 24 0 20z"
DROOPING = "M0 19Q15 19 21 32Q11 26 0 28Q-11 26-21 32Q-15 19 0 19z"
WINGED = "M0 17L8 22L24 12L20 21L23 22L15 28L0 30L-15 28L-23 22L-20 21L-24 12L-8 22z"
STUBBY = box(-11.5, 21, 23, 6.4, 3)


def binding(top: float, bottom: float, width: float, hide: Material = HIDE) -> str:
    turns = "".join(f"M{-width} {y + 3}L{width} {y}" for y in range(round(top), round(bottom), 4))
    return solid(box(-width / 2, top, width, bottom - top, 1.4), hide, line(turns, hide.dark, 1), 0.9)


def sword(
    blade: str = BROAD, guard: str = BAR, metal: Material = STEEL, hilt: Material = GOLD,
    stone: Material | None = None, marks: str = "",
) -> str:  # fmt: skip
    bevel = shape("M0-64H20V24H0z", metal.dark, opacity=0.4) + line("M0-56V24", metal.light, 0.7)
    jewel = bead(0, 24.4, 3.6, stone) if stone else ""
    handle = binding(26, 44, 7) + bead(0, 46, 5, hilt)
    return solid(blade, metal, bevel + marks, 1) + handle + solid(guard, hilt) + jewel


def axe_head(metal: Material = STEEL) -> str:
    """Its socket is on the origin, and its edge to the right."""
    edge = line("M27-22Q41 0 25 25", metal.light, 8) + line("M22-19Q34 0 20 21", metal.dark, 0.7)
    return solid("M0-7Q16-6 26-21Q41 0 24 24Q18 7 0 7z", metal._replace(body=metal.dark), edge, 1.2)


def haft(top: float = -50, bottom: float = 52, wood: Material = OAK) -> str:
    return rod(f"M0 {top}V{bottom}", wood, 5.6) + binding(bottom - 24, bottom - 3, 7.6)


def axe(metal: Material = STEEL, wood: Material = OAK) -> str:
    socket = solid(box(-8, -35, 13, 18, 1.6), IRON) + bead(-1, -26, 1.8, GOLD)
    return placed(haft(-40, 44, wood) + placed(axe_head(metal), 0, -26) + socket, -6)


def double_axe(metal: Material = STEEL, fittings: Material = GOLD) -> str:
    head = placed(axe_head(metal), 0, -24)
    spike = solid("M-4-38L0-56L4-38z", metal)
    socket = solid(box(-6, -36, 12, 24, 2), fittings) + bead(0, -24, 3, RUBY)
    return haft(-40, 52, WALNUT) + spike + head + flipped(head) + socket + bead(0, 52, 4.4, fittings)


def hammer(metal: Material = IRON, wood: Material = OAK) -> str:
    faces = mirrored(solid(box(15, -42, 8, 28, 2), metal._replace(body=metal.light)))
    head = solid(box(-17, -39, 34, 22, 1), metal, line("M-6-39v22M6-39v22", metal.dark, 1.2), 2)
    return haft(-43, 48, wood) + head + faces + bead(0, -28, 2.6, GOLD)


def spear(metal: Material = STEEL, tassel: Material = RUBY) -> str:
    ridge = shape("M0-62H12V-20H0z", metal.dark, opacity=0.45)
    head = solid("M0-60Q13-38 3-26H-3Q-13-38 0-60z", metal, ridge)
    streamer = solid("M2-24Q16-24 18-6Q12-12 10-9Q8-18 2-18z", tassel, depth=0.8)
    return rod("M0-28V58", OAK, 4.4) + streamer + head + binding(-27, -16, 7, tassel)


def staff(head: str, wood: Material = OAK, ferrule: Material = IRON) -> str:
    """`head` is drawn about the top of the shaft."""
    shoe = solid(box(-4, 48, 8, 10, 2), ferrule)
    return rod("M0-34V54", wood, 5.6) + binding(0, 18, 8) + shoe + placed(head, 0, -40)


def arrow(feathers: Material = RUBY) -> str:
    fletching = mirrored(solid("M1 24L8 31V45L1 38z", feathers, depth=0.7, ink=0.8))
    return fletching + rod("M0-30V41", OAK, 2.4) + solid("M0-45L7-26L0-29L-7-26z", STEEL, depth=0.9)


def bow(wood: Material = OAK) -> str:
    limbs = rod("M-12-52Q-14-44-2-36Q20-20 13 0Q20 20-2 36Q-14 44-12 52", wood, 5)
    string = line("M-12-47V47", IVORY.body, 1.1)
    return string + limbs + placed(binding(-8, 8, 8), 14) + placed(arrow(), 10, 0, 0.62, 90)


def crossbow() -> str:
    stock = solid("M-4-36H4L5 16Q10 30 8 46H-8Q-10 30-5 16z", OAK, line("M-9 41H9M-6 18H6", IRON.body, 3))
    lath = mirrored(solid("M0-32Q24-32 41-11L39-8Q22-24 0-24z", STEEL._replace(body="#9cacc0"), depth=0.8))
    string = line("M-39-10L0 10L39-10", INK, 2.4) + line("M-39-10L0 10L39-10", IVORY.body, 1.2)
    lashing = solid(box(-6, -34, 12, 12, 2), HIDE) + solid(disc(0, 12, 3), GOLD)
    return stock + lath + lashing + string + placed(arrow(), 0, -19, 0.66)
