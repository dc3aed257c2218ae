"""The island's people, places, ground and sea, set in the window of a card."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from art.effects import noise
from art.heart_of_darkness.cards.materials import BONE, PITCH, SICK
from art.heart_of_darkness.figures.cast import figure
from art.heart_of_darkness.scenery.places import place
from art.kit.modelling import Material, around, disc, halo, oval, washed
from art.kit.scenery.materials import through
from art.kit.scenery.nature import bare_tree
from art.kit.stage import HEIGHT, WIDTH, Scene, backdrop, illustrations, tinted
from art.palette import INK
from art.sprite import Sprite
from art.svg import circle, ellipse, flipped, line, mirrored, placed, rect, shape, tag

WEATHERING = noise("mildew", ".05", (0.03, 0.08, 0.05), 0.34, -0.13) + rect(
    0, 0, WIDTH, HEIGHT, INK, filter="url(#mildew)"
)


def weathered(folder: str, *scenes: Scene) -> Iterator[Sprite]:
    """The illustrations, spotted by the island's damp."""
    for sprite in illustrations(f"heart-of-darkness/{folder}", *scenes):
        yield replace(sprite, body=sprite.body + WEATHERING)


def sky(*colours: str) -> str:
    """Reaches its last colour at the horizon, and not at the foot of the window."""
    return backdrop(*colours, colours[-1])


def actor(name: str, x: float, y: float, scale: float, turn: float = 0, left: bool = False) -> str:
    """With the feet at (x, y), facing right unless `left`."""
    return placed(flipped(figure(name)) if left else figure(name), x, y, scale, turn)


def landmark(name: str, x: float, y: float, scale: float) -> str:
    return placed(place(name), x, y, scale)


def shadow(x: float, y: float, width: float) -> str:
    return ellipse(x, y, width, width * 0.2, "url(#shade)")


def flattened(body: str, x: float, y: float, share: float = 0.32) -> str:
    """The drawing as it looks lying on the ground."""
    return tag("g", body, transform=f"translate({x} {y}) scale(1 {share})")


def planks(random: Random, top: float, wood: Material, breadth: int = 13) -> str:
    boards = backdrop(wood.body, wood.dark, top=top)
    for y in range(round(top), HEIGHT, breadth):
        joint = random.uniform(10, WIDTH - 10)
        boards += line(f"M0 {y}H{WIDTH}M{joint:.1f} {y}v{breadth}", INK, 0.8, opacity=0.7)
        boards += line(f"M0 {y + 0.9}H{WIDTH}", wood.light, 0.5, opacity=0.4)
        boards += circle(joint + 3, y + breadth / 2, 0.7, INK)
        for _ in range(9):
            start = f"M{random.uniform(-20, WIDTH):.1f} {y + random.uniform(2, breadth - 1):.1f}"
            boards += line(f"{start}q12-1.4 22 0t20 0", random.choice([INK, wood.light]), 0.35, opacity=0.25)
    return boards


def turf(random: Random, y: float, *colours: str) -> str:
    blades = "".join(
        f"M{x} {y + 1}l{random.uniform(-1, 4):.1f} {-random.uniform(2, 7):.1f}L{x + 2} {y + 1}z"
        for x in range(-2, WIDTH, 2)
        if random.random() < 0.6
    )
    pebbles = "".join(
        ellipse(
            random.uniform(0, WIDTH), random.uniform(y + 3, HEIGHT), random.uniform(1, 3), 0.6,
            random.choice([INK, BONE.dark]), opacity=0.3,
        )
        for _ in range(26)
    )  # fmt: skip
    return shape(blades, colours[0]) + backdrop(*colours, top=y) + pebbles


def dead_wood(random: Random, y: float, height: float, colour: str) -> str:
    trees = "".join(
        placed(bare_tree(random, height * random.uniform(0.7, 1.1)), x + random.uniform(-6, 6), y)
        for x in range(4, WIDTH + 8, round(height * 0.42))
    )
    return tinted(trees, colour)


def crags(random: Random, y: float, height: float, colour: str) -> str:
    crest = [(x + random.uniform(-3, 3), y - height * random.random() ** 1.5) for x in range(-8, 150, 8)]
    return shape(through(crest) + f"V{HEIGHT}H-8z", colour)


def cavern(random: Random, colour: str, reach: float = 16) -> str:
    """Teeth of rock that hang from above and rise at the sides."""
    roof = [(x, reach * random.uniform(0.4, 1.3) if x % 10 else 2) for x in range(-10, 150, 5)]
    wall = "M-69 0H-54L-60 18L-55 30L-62 44L-57 62L-54 56L-50 78L-46 72L-40 91H-69z"
    return shape(through(roof) + "V-1H-10z", colour) + placed(mirrored(shape(wall, colour)), WIDTH / 2)


def swell(random: Random, y: float, size: float, *colours: str) -> str:
    """A row of waves, with the sea below it."""
    crest = f"q{size * 0.7:.1f} {size * 0.2:.1f} {size:.1f} {-size * 0.26:.2f}"
    trough = f"q{size * 0.1:.1f} {size * 0.3:.1f} {size * 0.6:.1f} {size * 0.26:.2f}"
    course = f"M{-random.uniform(0, size * 1.6):.1f} {y}" + (crest + trough) * int(WIDTH / size / 1.6 + 2)
    return washed(f"{course}V{HEIGHT + 2}H-2z", *colours) + line(course, "#dcf0e4", 0.7, opacity=0.7)


def chart(random: Random) -> str:
    """A sea chart that fills the window."""
    coast = "M-4 30Q14 22 20 34T40 44Q30 58 44 66T36 94H-4zM140 52Q118 46 112 60T96 76Q104 86 92 94H140z"
    rhumbs = placed(
        around(line("M0 0V-150", "#5a4a30", 0.3), 24) + line(disc(0, 0, 14), "#5a4a30", 0.4), 30, 16
    )
    shallows = "".join(line(coast, "#5c8c7c", width, opacity=0.2) for width in (5, 11, 18))
    soundings = "".join(
        circle(random.uniform(0, WIDTH), random.uniform(0, HEIGHT), 0.4, "#5a4a30") for _ in range(60)
    )
    land = shape(coast, "#c4b078", stroke="#4a3c28", stroke_width=0.7)
    return backdrop("#dcd4ac", "#b4b08c") + soundings + shallows + land + rhumbs


def glare(x: float, y: float, size: float = 1, colour: str = SICK) -> str:
    """A pair of eyes in the dark."""
    return placed(
        mirrored(halo(3.4, 0, 7, colour, 0.7) + shape("M1.2 1L6.4-2Q5.4 2.6 1.2 1z", colour)), x, y, size
    )


def ripples(x: float, y: float, radius: float, colour: str, flat: float = 1) -> str:
    return "".join(
        line(
            oval(x, y, radius * step / 4, radius * step / 4 * flat),
            colour,
            1.5 - step * 0.22,
            opacity=1 - step * 0.2,
        )
        for step in range(1, 5)
    )


def gulls(*spots: tuple[float, float, float]) -> str:
    wing = shape("M0 1Q3-4 9-1.5Q4-2 0 2.4z", PITCH)
    return "".join(placed(mirrored(wing), x, y, size, x % 30 - 15) for x, y, size in spots)


def bubbles(random: Random, count: int) -> str:
    return "".join(
        line(
            disc(random.uniform(0, WIDTH), random.uniform(0, HEIGHT), random.uniform(0.5, 1.7)),
            "#d0f4ec",
            0.35,
            opacity=0.7,
        )
        for _ in range(count)
    )


def barbed_wire(y: float) -> str:
    barbs = "".join(f"M{x - 2} {x % 3 - 2}l4 4m0-4l-4 4" for x in range(4, WIDTH, 11))
    return placed(
        line("M0 0Q34 4 68 0T136 2M20 22L26-12M112 22L104-10", PITCH, 1.1) + line(barbs, PITCH, 0.8), 0, y
    )
