"""What gear is made of, beyond the materials of kit.modelling."""

from art.kit.modelling import Material, disc, glint, solid
from art.palette import mix
from art.svg import placed

HIDE = Material("#e0a468", "#9c5a2c", "#52281a")
OAK = Material("#e2b070", "#a06a36", "#5a341e")
BRONZE = Material("#ffdfa0", "#cc8e3c", "#74461c")
OLD_BONE = Material("#fffbea", "#e8dcba", "#9c8c68")
VELLUM = Material("#fff8e0", "#efdcaa", "#b8965c")
SAPPHIRE = Material("#c4e8ff", "#3c96ec", "#1c469c")
EMERALD = Material("#c0ffc0", "#34c060", "#12643c")
AMBER = Material("#ffe6a0", "#f89a28", "#b04814")
ROSE = Material("#ffd8ec", "#f478b0", "#a02c74")
FROST = Material("#ffffff", "#a8e8f8", "#4c9cc8")
ROCK = Material("#d8d0c0", "#948a80", "#4c4650")


def dyed(colour: str) -> Material:
    return Material(mix(colour, "#fff8e8", 0.55), colour, mix(colour, "#140c28", 0.55))


def bead(x: float, y: float, radius: float, stone: Material) -> str:
    """A rivet, or a round-cut stone in its setting."""
    ball = solid(disc(0, 0, radius), stone, depth=radius * 0.3, ink=min(0.9, radius * 0.35))
    return placed(ball + glint(-radius * 0.3, -radius * 0.35, radius * 0.5), x, y)
