"""Light and weather for the illustrations, all in the coordinates of a card's window."""

from collections.abc import Callable, Iterator
from random import Random

from art.kit.modelling import around, halo, washed
from art.palette import INK, MOON
from art.sprite import Sprite
from art.svg import circle, ellipse, filtered, line, placed, rect, shape, tag

WIDTH, HEIGHT = 136, 90

Scene = Callable[[Random], list[str]]  # its layers, back to front


def illustration(name: str, layers: list[str]) -> Sprite:
    stops = (tag("stop", offset=at, stop_color=INK, stop_opacity=dim) for at, dim in ((0.6, 0), (1, 0.5)))
    vignette = tag("radialGradient", "".join(stops), id="vignette", r=0.74)
    finish = vignette + rect(0, 0, WIDTH, HEIGHT, "url(#vignette)")
    return Sprite(name, (WIDTH, HEIGHT), rect(0, 0, WIDTH, HEIGHT, INK) + "".join(layers) + finish, zoom=5)


def illustrations(folder: str, *scenes: Scene) -> Iterator[Sprite]:
    """Each is named after the function that draws it."""
    for scene in scenes:
        slug = scene.__name__.replace("_", "-")
        yield illustration(f"{folder}/{slug}", scene(Random(slug)))


def backdrop(*colours: str, top: float = 0) -> str:
    return washed(f"M0 {top}H{WIDTH}V{HEIGHT}H0z", *colours)


def _graded(body: str, name: str, steps: str) -> str:
    """The filter covers just the window, however far an enlarged actor reaches beyond it."""
    grade = tag(
        "filter", steps, id=name, x=0, y=0, width=WIDTH, height=HEIGHT,
        filterUnits="userSpaceOnUse", color_interpolation_filters="sRGB",
    )  # fmt: skip
    return grade + filtered(body, name)


def tinted(body: str, colour: str, share: float = 1) -> str:
    """Sunk into a colour by distance or darkness; at a share of one, a silhouette."""
    rows = (
        f"{'0 ' * row}{1 - share:.2f} {'0 ' * (3 - row)}{level / 255 * share:.3f}"
        for row, level in enumerate(bytes.fromhex(colour[1:]))
    )
    matrix = tag("feColorMatrix", values=" ".join(rows) + " 0 0 0 1 0")
    return _graded(body, f"tint{colour[1:]}{share * 100:.0f}", matrix)


def backlit(body: str, colour: str) -> str:
    aura = tag("feDropShadow", dx=0, dy=0, stdDeviation=1.3, flood_color=colour)
    return _graded(body, f"aura{colour[1:]}", aura)


def rays(x: float, y: float, colour: str, opacity: float = 0.2, count: int = 14) -> str:
    spread = 240 / count
    return placed(
        around(shape(f"M0 0L{-spread:.1f}-160H{spread:.1f}z", colour), count, 7), x, y, opacity=opacity
    )


def beam(outline: str, colour: str, strength: str = "a0") -> str:
    """Light that fades downwards; `strength` is its alpha at the top, in hexadecimal."""
    return washed(outline, colour + strength, colour + "18")


def mist(y: float, colour: str = MOON, opacity: float = 0.35) -> str:
    banks = ellipse(24, y, 46, 5, colour) + ellipse(104, y + 3, 50, 6, colour)
    return placed(_graded(banks, "mist", tag("feGaussianBlur", stdDeviation=3)), opacity=opacity)


def water(random: Random, y: float, *colours: str) -> str:
    glitter = ""
    for _ in range(44):
        depth = random.random()
        course = f"M{random.uniform(-6, WIDTH):.1f} {y + depth * (HEIGHT - y):.1f}h{3 + depth * 9:.1f}"
        glitter += line(course, MOON, 0.3 + depth * 0.4, opacity=random.uniform(0.1, 0.5))
    return backdrop(*colours, top=y) + glitter


def cobbles(random: Random, y: float, *colours: str) -> str:
    stones, size = "", 1.6
    street = backdrop(*colours, top=y)
    while y < HEIGHT:
        y += size * 0.8
        for step in range(int(WIDTH / size / 2.4) + 2):
            x = (step + random.random() * 0.4) * size * 2.4
            stones += ellipse(x, y, size, size * 0.34, MOON, opacity=random.uniform(0.04, 0.2))
        size *= 1.16
    return street + stones


def streaks(random: Random, count: int, across: float, down: float, colour: str = MOON) -> str:
    """Rain, or the blur of speed."""
    return "".join(
        line(
            f"M{random.uniform(-across, WIDTH):.1f} {random.uniform(-down, HEIGHT):.1f}l{across} {down}",
            colour, random.uniform(0.2, 0.6), opacity=random.uniform(0.2, 0.6),
        )
        for _ in range(count)
    )  # fmt: skip


def motes(random: Random, count: int, colour: str, height: float = HEIGHT) -> str:
    """Sparks, fireflies or dust."""
    spots = [
        (random.uniform(0, WIDTH), random.uniform(0, height), random.uniform(0.25, 0.7)) for _ in range(count)
    ]
    return "".join(halo(x, y, size * 5, colour, 0.6) + circle(x, y, size, colour) for x, y, size in spots)


def masonry(random: Random, *colours: str) -> str:
    blocks = "".join(
        rect(
            x - row % 2 * 10,
            row * 10,
            19.2,
            9.2,
            random.choice([INK, "#ffffff"]),
            1,
            opacity=random.uniform(0.02, 0.09),
        )
        + rect(x - row % 2 * 10, row * 10, 19.6, 9.6, "none", 1, stroke=INK, stroke_width=0.5, opacity=0.3)
        for row in range(9)
        for x in range(0, WIDTH + 10, 20)
    )
    return backdrop(*colours) + blocks
