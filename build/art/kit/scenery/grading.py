"""Colour laid over a whole picture."""

from art.effects import effect, gradient
from art.svg import filtered, rect, tag


def wash(name: str, y: float, size: tuple[float, float], *colours: str) -> str:
    """A band of graded colour across the picture."""
    return gradient(name, *colours) + rect(0, y, *size, f"url(#{name})")


def tinted(body: str, name: str, red: float, green: float, blue: float) -> str:
    """The drawing as it looks under a coloured light."""
    matrix = f"{red} 0 0 0 0 0 {green} 0 0 0 0 0 {blue} 0 0 0 0 0 1 0"
    return effect(name, tag("feColorMatrix", values=matrix)) + filtered(body, name)


def blended(body: str, mode: str) -> str:
    """Laid over what is behind it by one of CSS's blend modes, such as "multiply"."""
    return tag("g", body, style=f"mix-blend-mode:{mode}")
