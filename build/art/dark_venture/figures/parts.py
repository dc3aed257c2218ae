"""What more than one kind of character is made from."""

from art.kit.figures.brush import Joint, darker, form, haze, lighter, mass, oval, strokes, trinket, tube
from art.kit.figures.face import GULLET, WHITE
from art.kit.figures.fiends import eyeball
from art.kit.figures.outlines import spots
from art.kit.figures.weapons import sword
from art.palette import INK
from art.svg import Point, ellipse, inked, line, placed, rect, shape

VIOLET, ORANGE, LIME = "#7c3cc8", "#f8801c", "#a4e02c"


def limb(colour: str, *joints: Joint, markings: str = "") -> str:
    """A leg, a tail or a tentacle."""
    return form(tube(*joints), colour, markings, depth=min(3, joints[0][2] / 2))


def muzzled_head(skin: str, throat: str, iris: str, snout: float, *markings: str) -> str:
    """In profile and snarling, in a head's units, with its nose at x = `snout`."""
    gullet = inked(f"M-6 6L{snout - 6} 4L{snout - 16} 22L-4 24z", GULLET)
    upper = "".join(f"M{x} 6l3 10l3.4 -10z" for x in range(6, round(snout) - 4, 8))
    lower = "".join(f"M{x} 23l3 -8l3 8z" for x in range(10, round(snout) - 12, 8))
    jaw = mass(
        f"M-22 6L2 17L{snout - 8} 21Q{snout - 4} 29 {snout - 16} 31L0 36Q-22 34 -22 6z", throat, depth=3
    )
    top = mass(
        f"M-26 22C-42 -8 -26 -34 -2 -31Q12 -30 18 -17L{snout - 12} -13Q{snout - 2} -20 {snout + 2} -8"
        f"Q{snout + 5} 6 {snout - 4} 8L8 9Q-2 10 -8 6Q-8 24 -26 22z",
        skin,
        *markings,
        strokes("M-24 -4Q-27 6 -20 14M18 -10Q24 -6 30 -8", darker(skin, 0.6), 1.8),
    )
    brow = mass("M-15 -19Q0 -30 17 -11Q0 -17 -15 -14z", darker(skin, 0.35), depth=1.5)
    face = eyeball(0, -10, 8.5, iris, slit=True) + brow + ellipse(snout - 6, -8, 2.6, 1.8, INK)
    return gullet + inked(upper + lower, WHITE, 0.8) + jaw + top + face


def toadstool(x: float, y: float, scale: float, colour: str, turn: float = 0) -> str:
    cap = trinket("M-9 -8C-9 -19 9 -19 9 -8Q0 -5 -9 -8z", colour, spots(WHITE, (-7, -15, 7, -9), 5, 1.3))
    return placed(trinket("M-2.4 1L-1.6 -8H1.6L2.6 1z", "#f4ead0") + cap, x, y, scale, turn)


def fumes(x: float, y: float, colour: str, scale: float = 1) -> str:
    puffs = ((0, -3, 4.6), (4, -10, 6), (-2, -18, 7), (8, -22, 6), (17, -25, 4))
    cloud = "".join(
        trinket(oval(across, up, radius * 1.15, radius), colour) for across, up, radius in puffs[::-1]
    )
    return placed(cloud, x, y, scale)


def droplet(x: float, y: float, colour: str, scale: float = 1) -> str:
    drop = shape("M0 -5Q5 3 0 3.4Q-5 3 0 -5z", lighter(colour), stroke=darker(colour), stroke_width=0.5)
    return placed(haze(0, 0, 7, 8, colour, 0.8) + drop, x, y, scale)


def pan(x: float, y: float, radius: float, colour: str) -> str:
    """Hangs by its handle."""
    bowl = form(
        oval(0, radius + 7, radius, radius),
        colour,
        line(oval(0, radius + 7, radius - 2, radius - 2), INK, 0.5),
        depth=2,
    )
    return placed(trinket("M-1.4 0h2.8v9h-2.8z", darker(colour)) + bowl, x, y)


def patch(at: Point, colour: str, turn: float = 8) -> str:
    seam = line("M-4.4 -4.4h8.8v8.8h-8.8z", INK, 1.6, stroke_dasharray=".4 2.4", stroke_linecap="butt")
    return placed(rect(-4.4, -4.4, 8.8, 8.8, colour) + seam, *at, turn=turn)


def notched_sword(length: float) -> str:
    return sword(length, 5) + shape(f"M-6 {-length * 0.6:.1f}l4 2l-4 3zM6 {-length * 0.4:.1f}l-4 2l4 3z", INK)
