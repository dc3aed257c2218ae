"""Hair and hats that more than one figure wears, in a head's units."""

from art.kit.figures.brush import LAMPLIGHT, darker, mass, strands, strokes, tufted
from art.svg import line


def cropped(colour: str) -> str:
    """Short, with a side parting."""
    return mass(
        "M-22 8L-26 -2C-36 -20 -28 -42 -12 -42C4 -52 36 -42 31 -22L27 -8L24 -22Q6 -17 -10 -27Q-14 -18 -20 -14"
        "L-18 7z",
        colour,
        strands(
            "M-10 -29Q4 -42 22 -38M-6 -27Q10 -32 28 -27M-13 -32Q-24 -28 -26 -12M-12 -34Q-4 -44 8 -44", colour
        ),
    )


def sideburns(colour: str) -> str:
    """All that shows under a hat."""
    return mass(
        "M-28 -22L-27 -3L-23 -2L-22 10L-18 9L-19 -12L-14 -22zM22 -22L27 -6L29 -22z", colour, depth=1.5
    )


def parted(colour: str) -> str:
    """Drawn back from the middle in two wings."""
    return mass(
        "M-24 12C-40 -6 -34 -44 2 -44C34 -46 38 -14 27 6Q27 -18 8 -28Q-2 -16 -18 -11Q-22 -2 -24 12z",
        colour,
        strands(
            "M6 -32Q-8 -20 -27 -12M5 -36Q-14 -32 -28 -20M4 -40Q-8 -41 -20 -34M10 -34Q26 -28 30 -10", colour
        ),
        strokes("M8 -28Q8 -36 5 -44", darker(colour, 0.6), 1.6),
    )


def tresses(colour: str, length: int = 62) -> str:
    """Long and loose, to go behind the neck."""
    return mass(
        f"M-26 -30C-46 -8 -32 12 -42 28Q-50 44 -40 {length}Q-38 {length - 8} -32 {length - 10}L-26 {length}"
        f"H24L32 {length - 10}L38 {length}Q50 42 41 26C34 10 44 -10 26 -32z",
        darker(colour, 0.15),
        strands("M-32 4Q-30 20 -38 34M-38 32Q-43 42 -39 52M-26 20Q-24 34 -32 50M32 2Q30 18 37 32", colour, 2),
        strands("M37 30Q43 42 38 52M25 24Q25 36 31 50", colour, 2),
    )


def curls(x: float, y: float, rx: float, ry: float, colour: str) -> str:
    spots = ((-0.5, -0.3), (0.2, -0.6), (0.4, 0.1), (-0.3, 0.45), (0, -0.1), (0.3, 0.6))
    rings = "".join(
        f"M{x + across * rx - 2:.1f} {y + down * ry:.1f}a3 3 0 1 0 4 -2" for across, down in spots
    )
    return mass(tufted(x, y, rx, ry, 10), colour, line(rings, darker(colour, 0.35), 1), depth=3)


def bowler(colour: str, band: str) -> str:
    crown = mass(
        "M-26 -20C-32 -64 34 -64 28 -20z",
        colour,
        line("M-30 -28Q2 -35 32 -28", band, 7),
        strokes("M-18 -36Q-14 -48 0 -49", LAMPLIGHT, 3.5, 0.35),
    )
    brim = "M-38 -25Q-32 -20 -24 -23Q4 -30 28 -23Q35 -21 41 -27Q43 -12 28 -15Q4 -22 -24 -14Q-40 -11 -38 -25z"
    return crown + mass(brim, colour, depth=2)


def peaked_cap(colour: str, peak: str, badge: str = "") -> str:
    crown = mass(
        "M-28 -15C-46 -30 -28 -50 4 -51C34 -54 44 -34 29 -20z",
        colour,
        strands("M0 -50Q-18 -42 -22 -26M6 -50Q24 -44 26 -30", colour),
        line("M-32 -18Q0 -32 32 -23", darker(colour), 7),
    )
    return crown + mass("M-14 -21Q14 -32 32 -23L44 -14Q30 -10 16 -16Q2 -21 -14 -21z", peak, depth=2) + badge
