"""Warm light in a cold world."""

from art.effects import glow
from art.kit.scenery.materials import TIMBER, arch, box, rod
from art.palette import INK, LAMP, mix
from art.svg import circle, ellipse, inked, line, placed, shape

EMBER = "#ffa838"
GHOST_GREEN = "#9cf06a"
COLD_BLUE = "#6cb4ff"
WHITE = "#ffffff"


def halo(x: float, y: float, radius: float, colour: str = EMBER, strength: float = 1, flat: float = 1) -> str:
    """A glow in the air or, with `flat` below one, a pool of light on the ground."""
    name = f"halo{colour[1:]}"
    return glow(name, colour, 0.8) + ellipse(x, y, radius, radius * flat, f"url(#{name})", opacity=strength)


def window(
    x: float, y: float, width: float = 7, height: float = 11, colour: str = LAMP, point: float = 0
) -> str:
    """A lit window whose sill is centred on (x, y)."""
    glass = inked(arch(x, y, width, height, point), colour, 1)
    heart = ellipse(x, y - height * 0.35, width * 0.3, height * 0.28, mix(colour, WHITE, 0.6))
    bars = line(f"M{x} {y}v{-height}M{x - width / 2} {y - height * 0.5}h{width}", INK, 0.7)
    sill = line(f"M{x - width / 2 - 1} {y + 0.4}h{width + 2}", INK, 1.3)
    return halo(x, y - height / 2, height * 1.3, colour, 0.55) + glass + heart + bars + sill


def windows(columns: tuple[float, ...], y: float, width: float = 7, height: float = 11) -> str:
    return "".join(window(x, y, width, height) for x in columns)


def barred(x: float, y: float, width: float, height: float, colour: str = LAMP) -> str:
    """A lit opening behind iron bars."""
    bars = "".join(f"M{x + width * share} {y}v{1 - height}" for share in (-0.25, 0, 0.25))
    bands = "".join(f"M{x - width / 2} {y - height * share}h{width}" for share in (0.25, 0.6))
    opening = inked(arch(x, y, width, height), colour, 1.4)
    return halo(x, y - height / 2, height * 1.3, colour, 0.6) + opening + line(bars + bands, INK, 1)


def doorway(x: float, y: float, width: float = 12, height: float = 19, colour: str = LAMP) -> str:
    """A door ajar, spilling light on the ground."""
    opening = inked(arch(x, y, width, height), mix(colour, WHITE, 0.25), 1.3)
    half = width / 2
    leaf = inked(f"M{x - half} {y}v{half - height}q0 {-half * 0.7} {half * 0.8} {-half}V{y - 1}z", TIMBER, 1)
    spill = halo(x, y + 4, width * 2.2, colour, 0.8, 0.4)
    return spill + halo(x, y - height / 2, height * 1.1, colour, 0.6) + opening + leaf


def rose_window(x: float, y: float, radius: float, colour: str = LAMP) -> str:
    petal = ellipse(0, -radius * 0.58, radius * 0.2, radius * 0.36, colour)
    petals = "".join(placed(petal, x, y, turn=turn) for turn in range(0, 360, 45))
    glass = circle(x, y, radius, "#7a2440", stroke=INK, stroke_width=1.2)
    return halo(x, y, radius * 2.6, colour, 0.6) + glass + petals + circle(x, y, radius * 0.16, WHITE)


def lantern(x: float, y: float, scale: float = 1, colour: str = LAMP) -> str:
    glass = inked("M-3.6 -4h7.2l-1.2 8h-4.8z", mix(colour, WHITE, 0.3), 0.9)
    cap = inked("M-4.6 -4l4.6 -4 4.6 4zM-2.6 4h5.2l-2.6 2z", INK, 0.7)
    return placed(halo(0, 0, 19, colour) + glass + ellipse(0, 0.5, 1.2, 2.4, WHITE) + cap, x, y, scale)


def street_lamp(height: float = 28, colour: str = LAMP) -> str:
    post = line(f"M0 0V{5 - height}M-3 {9 - height}h6", INK, 1.7) + inked(box(0, 0, 3, 6), "#262b42", 1)
    return halo(0, 1, height * 1.2, strength=0.6, flat=0.5) + post + lantern(0, -height, 0.9, colour)


def fire() -> str:
    flames = shape("M-8 -2q-4 -9 2 -14q0 5 3 5q-3 -9 4 -16q-1 8 4 12l2 -5q6 10 1 18z", "#f0662a")
    heart = shape("M-4 -2q-3 -6 1 -8q2 2 3 -7q2 6 4 7q3 4 0 8z", "#ffe9a0")
    sparks = "".join(circle(x, y, 0.7, LAMP) for x, y in ((-4, -28), (5, -32), (0, -39), (8, -24)))
    logs = rod("M-10 1l19 -4M10 1l-19 -4", TIMBER, 2.2)
    return halo(0, 0, 50, flat=0.4) + halo(0, -12, 36) + logs + flames + heart + sparks


def lightning(course: str, colour: str = COLD_BLUE) -> str:
    return line(course, colour, 5, opacity=0.25) + line(course, colour, 2) + line(course, WHITE, 0.8)
