"""Things that more than one figure holds or wears."""

from art.kit.figures.brush import GOLD, SOOT, cord, darker, haze, oval, trinket, tufted
from art.palette import LAMP
from art.svg import circle, inked, line, placed, shape


def flame(x: float, y: float, scale: float = 1) -> str:
    outer = shape("M0 0C-9 -2 -7 -10 -4 -15L-2 -11Q-3 -18 3 -24Q2 -17 6 -12C9 -6 6 -1 0 0z", "#f4662a")
    inner = shape("M0 0C-6 -2 -4 -8 -2 -7Q-1 -12 1.5 -15C2 -10 8 -3 0 0z", "#ffd24a")
    core = shape("M0 0Q-4 -3 .5 -8Q4 -2 0 0z", "#fffbe6")
    return placed(haze(0, -9, 18, 24, LAMP, 0.85) + outer + inner + core, x, y, scale)


def lantern(x: float, y: float) -> str:
    """Hangs from the given point."""
    pane = "M-7.5 8H7.5L6 24H-6z"
    glass = inked(pane, "#ffc850", 0.7) + haze(0, 17, 8, 10, "#ffffff", 1) + flame(0, 22, 0.4)
    cage = trinket("M-9 9L-2.5 3H2.5L9 9zM-7 23H7L8 26H-8z", SOOT)
    return placed(cord(oval(0, 0, 2.6, 3.4), GOLD, 0.7) + haze(0, 15, 17, 22, LAMP, 0.9) + glass + cage, x, y)


def daisy(x: float, y: float, radius: float, petals: str = "#ffffff") -> str:
    return trinket(tufted(x, y, radius * 0.55, radius * 0.55, 6, 2.7), petals) + circle(
        x, y, radius * 0.36, GOLD
    )


def rose(x: float, y: float, radius: float, colour: str) -> str:
    whorl = line("M0 0q1.5 -1 .2 -2q-3 -.2 -2.2 3q2.6 2.6 4.6 -.6", darker(colour, 0.6), 0.5)
    leaves = trinket("M0 0Q-3 6 -8 4Q-6 -2 0 0Q3 6 8 3Q6 -2 0 0z", "#3f6b48")
    return placed(leaves + trinket(tufted(0, 0, 3.6, 3.6, 6, 1.4), colour, whorl), x, y, radius / 4)
