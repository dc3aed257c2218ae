"""Magic and wild weather for the illustrations, in the coordinates of a card's window."""

from random import Random

from art.kit.modelling import around, disc, flame, glint, halo, oval, polar, star, washed
from art.kit.scenery.materials import through
from art.kit.stage import WIDTH
from art.palette import INK, mix
from art.svg import circle, clipped, ellipse, line, placed, shape, tag

WHITE = "#ffffff"
GLYPHS = (
    "M-1.5 2V-2L1.5 0L-1.5 1", "M-2-2L2 2M2-2L-2 2V-2", "M0 2V-2M-2-2L0 0L2-2",
    "M-1.6 2L0-2L1.6 2z", "M-2-1Q0 4 2-1M0-2h.1", "M0-2L2 0L0 2L-2 0z",
)  # fmt: skip


def neon(course: str, colour: str, width: float = 1.2) -> str:
    aura = line(course, colour, width * 4, opacity=0.22)
    return aura + line(course, colour, width * 1.6) + line(course, WHITE, width * 0.55)


def sigil(x: float, y: float, radius: float, colour: str, flat: float = 1) -> str:
    """A ring of glyphs; a small `flat` lays it on the floor."""
    glyphs = "".join(
        placed(placed(line(GLYPHS[step % len(GLYPHS)], colour, 0.8), 0, -35.5), turn=step * 15)
        for step in range(24)
    )
    rings = neon(disc(0, 0, 40) + disc(0, 0, 31), colour, 0.5) + line(star(7, 31, 20), colour, 0.6)
    transform = f"translate({x} {y}) scale({radius / 40:.3f} {radius / 40 * flat:.3f})"
    return tag("g", halo(0, 0, 56, colour, 0.55) + rings + glyphs, transform=transform)


def vortex(x: float, y: float, radius: float, colour: str, heart: str = WHITE) -> str:
    arm = shape("M0 0C-22-10-14-38 16-38C-6-32-12-12 0 0z", colour) + line(
        "M0 0C-16-10-12-30 6-35", WHITE, 0.6
    )
    well = halo(0, 0, 60, colour, 0.8) + circle(0, 0, 34, mix(colour, INK, 0.7), opacity=0.8)
    return placed(well + around(arm, 7) + halo(0, 0, 22, heart, 1), x, y, radius / 40)


def sparkles(random: Random, x: float, y: float, reach: float, colour: str = WHITE, count: int = 9) -> str:
    spots = (
        polar(reach * random.uniform(0.6, 1.1), (step + random.random()) * 360 / count)
        for step in range(count)
    )
    return "".join(
        glint(x + across, y + down * 0.8, random.uniform(1.4, 3.8), colour) for across, down in spots
    )


def blaze(random: Random, y: float, size: float, left: int = 0, right: int = WIDTH) -> str:
    """A wall of fire that stands on y."""
    return "".join(
        placed(
            flame(0), x, y + random.uniform(0, 4), size * random.uniform(0.7, 1.25), random.uniform(-10, 10)
        )
        for x in range(left, right + 1, round(size * 8))
    )


def comet(
    x: float, y: float, size: float, turn: float, colour: str = "#f0621e", core: str = "#ffd85e"
) -> str:
    """Flies to the right until it is turned."""
    tail = (
        "M0-12C-14-14-22-8-40-13Q-32-6-24-5Q-40-4-62 1Q-40 4-26 5"
        "Q-32 9-42 12C-22 9-14 14 0 12A12 12 0 0 0 0-12z"
    )
    layers = (
        shape(tail, colour) + placed(shape(tail, core), 1, 0, 0.7) + placed(shape(tail, "#fffbe6"), 2, 0, 0.4)
    )
    return placed(halo(0, 0, 38, colour) + layers, x, y, size, turn)


def bolt(
    random: Random, start: tuple[float, float], end: tuple[float, float], colour: str, width: float = 1.2
) -> str:
    kinks = [
        (
            start[0] + (end[0] - start[0]) * step / 8 + random.uniform(-4, 4),
            start[1] + (end[1] - start[1]) * step / 8 + random.uniform(-5, 5),
        )
        for step in range(1, 8)
    ]
    forks = "".join(
        f"M{x:.1f} {y:.1f}l{random.uniform(-7, 7):.1f} {random.uniform(4, 8):.1f}l4 1l-1 6"
        for x, y in kinks[1::3]
    )
    return neon(forks, colour, width * 0.4) + neon(through([start, *kinks, end]), colour, width)


def billows(
    random: Random, y: float, size: float, light: str, dark: str, left: int = 0, right: int = WIDTH
) -> str:
    """A bank of cloud or smoke, lit from above."""
    outline = "".join(
        oval(
            x,
            round(y + random.uniform(-0.4, 0.4) * size),
            round(size * 1.1),
            round(size * random.uniform(0.6, 1.1)),
        )
        for x in range(left, right + 1, round(size))
    )
    body = placed(washed(outline, mix(light, dark, 0.35), dark), 1, 2.2)
    return line(outline, dark, 1) + shape(outline, light) + clipped(outline, body)


def whirlwind(x: float, y: float, height: float, colour: str) -> str:
    """Its tip is at (x, y)."""
    coils = ""
    for step in range(11):
        sway, level, radius = (step - 4) ** 2 * 0.3 - 4, -step * 7, 3 + step * 2.2 + step**2 * 0.1
        coils += ellipse(sway, level, radius, radius * 0.26, colour, opacity=0.28)
        coils += line(
            oval(sway, level, round(radius, 1), round(radius * 0.26, 1)),
            mix(colour, WHITE, 0.6),
            1.2,
            stroke_dasharray=f"{radius * 2:.0f} {radius * 0.7:.0f}",
        )
    return placed(coils, x, y, height / 76)


def rings(x: float, y: float, radius: float, colour: str, flat: float = 1) -> str:
    """Spreading from a point, and fading as they go."""
    return "".join(
        line(
            oval(x, y, round(radius * share, 1), round(radius * share * flat, 1)),
            colour,
            2 - share * 1.4,
            opacity=1.1 - share * 0.8,
        )
        for share in (0.4, 0.6, 0.8, 1)
    )


def impact(x: float, y: float, size: float, colour: str = "#ffd85e") -> str:
    flash = shape(star(9, 12, 4.6), colour) + placed(shape(star(9, 7, 3), WHITE), turn=20)
    return placed(halo(0, 0, 22, colour) + flash, x, y, size / 12)
