"""What things on the island are made of, and the two that grow over everything: rope and the dark."""

import math

from art.kit.modelling import Material, halo, rod
from art.kit.scenery.materials import through
from art.palette import INK
from art.svg import circle, line, placed, shape

BONE = Material("#fffaea", "#e3d9b8", "#968c6c")
HEMP = Material("#e9d8a6", "#b39a64", "#63502e")
VERDIGRIS = Material("#b4e6cc", "#4f9c86", "#1f4c48")
OLD_BRASS = Material("#fbe9a8", "#c9a04e", "#6e5024")
GUNMETAL = Material("#c4d2dc", "#566678", "#232a3a")
DRIFTWOOD = Material("#b9a888", "#75644c", "#3a3028")
LEATHER = Material("#c8845a", "#7a4228", "#3a1e18")
GRANITE = Material("#aab8b8", "#66767c", "#2e3842")
PALLOR = Material("#eef0dc", "#b4bfa4", "#5c6c68")
FLESH = Material("#f8dcb8", "#d6a078", "#8c5642")
OXBLOOD = Material("#e8705a", "#a82c2c", "#521420")
SERGE = Material("#6c8c9c", "#34505e", "#18262f")

SICK = "#c4e85a"
EMBER = "#ffb040"
WITCHLIGHT = "#c8a0ff"
PITCH = "#07090d"


def rope(course: str, width: float = 3, fibre: Material = HEMP) -> str:
    lay = line(
        course, fibre.dark, width,
        stroke_dasharray=f"{width * 0.22:.2f} {width * 0.7:.2f}", stroke_linecap="butt",
    )  # fmt: skip
    return rod(course, fibre, width, 0.6) + lay


def tendril(x: float, y: float, heading: float, length: float, curl: float, sheen: str = "#5c8060") -> str:
    """Grows from (x, y), clockwise from straight up by `heading`, and turns by `curl` towards its tip."""
    steps = 36
    left, right, thorns = [], [], ""
    for step in range(steps + 1):
        along = step / steps
        turn = heading + curl * (along**3 - 0.13 * math.sin(along * math.tau))
        across, down = math.cos(math.radians(turn)), math.sin(math.radians(turn))
        girth = length * 0.075 * (1 - along) + 0.1
        left.append((x - across * girth, y - down * girth))
        right.append((x + across * girth, y + down * girth))
        if step % 5 == 2:
            thorns += placed(shape("M0-.6L2 -.9L0 .7z", PITCH), x, y, girth, turn + (180 if step % 2 else 0))
        stride = length / steps * (1.3 - 0.6 * along)
        x, y = x + down * stride, y - across * stride
    return thorns + shape(through(left + right[::-1]) + "z", PITCH) + line(through(left), sheen, 0.55)


def eye(iris: str = SICK) -> str:
    """Wide open and 40 across, with a slit for a pupil."""
    lids = "M-20 0Q0-20 20 0Q0 20-20 0z"
    return (
        shape(lids, BONE.body)
        + circle(0, 0, 9.4, iris, stroke=INK, stroke_width=0.8)
        + halo(0, 2, 8, "#ffffff", 0.7)
        + shape("M0-8.5Q4.5 0 0 8.5Q-4.5 0 0-8.5z", PITCH)
        + line(lids, INK, 1.5)
    )
