"""Walls, floors and furniture for the illustrations, in the coordinates of a card's window."""

from random import Random

from art.kit.gear.materials import OAK, ROCK, dyed
from art.kit.modelling import IRON, Material, box, flame, halo, raised, rod, solid, washed
from art.kit.stage import HEIGHT, WIDTH, backdrop
from art.palette import INK, mix
from art.svg import circle, ellipse, line, mirrored, placed, rect, shape

MIDDLE = WIDTH / 2
TORCHLIGHT = "#ffa838"


def shown(thing: str, x: float = MIDDLE, y: float = 45, scale: float = 0.86, turn: float = 0) -> str:
    """The subject of a picture, lifted from what lies behind it."""
    return raised(placed(thing, x, y, scale, turn), 1.8)


def footing(x: float, y: float, width: float) -> str:
    return ellipse(x, y, width, width * 0.22, "url(#shade)")


def wall(random: Random, colour: str, course: int = 11) -> str:
    stones = ""
    for y in range(-3, HEIGHT, course):
        x = -random.uniform(0, 14)
        while x < WIDTH:
            length = course * random.uniform(1.2, 2.4)
            face = mix(colour, random.choice([INK, "#e8e0d0"]), random.uniform(0, 0.12))
            stones += rect(x, y, length - 0.9, course - 0.9, face, 1.6)
            stones += line(f"M{x + 1.6:.1f} {y + 0.8}h{length - 4:.1f}", "#ffffff", 0.6, opacity=0.12)
            if random.random() < 0.16:
                stones += line(f"M{x + 6:.1f} {y}l2 3l-1.5 2l2 2", INK, 0.4, opacity=0.5)
            x += length
    return (
        backdrop(mix(colour, INK, 0.5), mix(colour, INK, 0.6))
        + stones
        + backdrop(INK + "70", INK + "00", INK + "50")
    )


def flagstones(y: float, colour: str) -> str:
    depth = HEIGHT - y
    across = "".join(f"M0 {y + depth * share:.1f}H{WIDTH}" for share in (0, 0.18, 0.42, 0.74))
    away = "".join(f"M{MIDDLE + step * 15} {y}L{MIDDLE + step * 30} {HEIGHT}" for step in range(-5, 6))
    return backdrop(mix(colour, INK, 0.5), colour, top=y) + line(across + away, INK, 0.6, opacity=0.5)


def boards(random: Random, top: float = 0, wood: Material = OAK) -> str:
    """A table's top, or from the top of the window, a wooden wall."""
    seams = "".join(f"M0 {y}H{WIDTH}" for y in range(round(top), HEIGHT, 15))
    grain = "".join(
        f"M{random.uniform(-20, WIDTH):.0f} {random.uniform(top + 2, HEIGHT):.1f}q14-1.6 26 0t18 0"
        for _ in range(round((HEIGHT - top) * 0.6))
    )
    timber = backdrop(mix(wood.body, wood.dark, 0.5), wood.dark, top=top) + line(
        grain, INK, 0.4, opacity=0.25
    )
    return timber + line(seams, INK, 0.9) + placed(line(seams, wood.light, 0.5, opacity=0.4), 0, 0.9)


def torch(x: float, y: float, scale: float = 1) -> str:
    cresset = rod("M0 2V20", OAK, 2.6) + solid("M-5-2H5L3 5H-3z", IRON, depth=0.7) + rod("M-3 13H3", IRON, 2)
    return placed(halo(0, -6, 56, TORCHLIGHT, 0.75) + placed(flame(0), 0, 0, 0.8) + cresset, x, y, scale)


def archway(x: float, y: float, radius: float, colour: str, *beyond: str) -> str:
    """Springs from y and runs to the foot of the window. `beyond` are the colours seen through it."""
    course = f"M{x - radius} {HEIGHT + 2}V{y}a{radius} {radius} 0 0 1 {2 * radius} 0V{HEIGHT + 2}"
    joints = line(course, INK, 7, stroke_dasharray="0.7 9", stroke_linecap="butt", opacity=0.7)
    return washed(course + "z", *beyond) + rod(course, dyed(colour), 7) + joints


def plinth(x: float, y: float, half: float, stone: Material = ROCK) -> str:
    flutes = line(
        "".join(f"M{x + step * half / 4} {y + 8}V{HEIGHT}" for step in range(-2, 3)), stone.dark, 1.2
    )
    shaft = solid(box(x - half * 0.76, y + 4, half * 1.52, HEIGHT), stone, flutes, 2)
    return shaft + solid(box(x - half, y, half * 2, 6, 1.4), stone)


def hanging(x: float, half: float, drop: float, colour: str) -> str:
    """A swallow-tailed banner."""
    outline = f"M{x - half} -2V{drop}L{x} {drop - half * 0.5}L{x + half} {drop}V-2z"
    return raised(solid(outline, dyed(colour), line(outline, "#e0b050", 7) + line(outline, colour, 5), 1.6))


def chains(x: float, drop: float) -> str:
    links = line(f"M{x} 0V{drop}", INK, 3.4, stroke_dasharray="2.4 4.4") + line(
        f"M{x} 0V{drop}", IRON.body, 2, stroke_dasharray="2.4 4.4"
    )
    return (
        line(f"M{x} 0V{drop}", IRON.dark, 1.2)
        + links
        + circle(x, drop + 4, 4, "none", stroke=IRON.body, stroke_width=1.6)
    )


def cobweb() -> str:
    """In the top left corner."""
    spiral = "".join(
        placed(line("M10 0Q7 2 8.4 4.6Q5 5 4.6 8.4Q2 7 0 10", "#e0e8f0", 0.4 / size), scale=size)
        for size in (1, 2, 3)
    )
    return placed(spiral + line("M0 0L33 18M0 0L18 33", "#e0e8f0", 0.4), opacity=0.55)


def rubble(random: Random, x: float, y: float, reach: float, stone: Material = ROCK, count: int = 7) -> str:
    chip = solid("M-4 2L-3-2L1-4L4-1L3 3z", stone, depth=0.8, ink=0.7)
    return "".join(
        placed(
            chip,
            x + random.uniform(-reach, reach),
            y + random.uniform(-reach, reach) * 0.3,
            random.uniform(0.4, 1.1),
            random.uniform(0, 360),
        )
        for _ in range(count)
    )


def eyes_in_the_dark(x: float, y: float, size: float, colour: str) -> str:
    eye = shape("M2 1Q5-3 9-3Q8 3 2 1z", colour) + ellipse(5.8, -0.6, 0.6, 1.7, INK)
    return placed(halo(0, 0, 16, colour, 0.4) + mirrored(eye), x, y, size)
