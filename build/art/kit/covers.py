"""The three pictures that the app asks of every game, and how a cast is posed in such wide pictures."""

from collections.abc import Callable, Iterable, Iterator

from art.sprite import Sprite
from art.svg import ellipse, placed

LID = (300, 380)
ENDING = (640, 300)

Pose = tuple[str, float, float, float]  # a name, an x, a y and a scale


def covers(game: str, lid: str, won: str, lost: str) -> Iterator[Sprite]:
    yield Sprite(f"{game}/box", LID, lid, zoom=2.5)  # no sharper than a 4K menu, as each start decodes it
    yield Sprite(f"{game}/ending-won", ENDING, won, zoom=3)
    yield Sprite(f"{game}/ending-lost", ENDING, lost, zoom=3)


def posed(draw: Callable[[str], str], poses: Iterable[Pose], shadow: tuple[int, int] | None = None) -> str:
    """Back to front. `shadow` is the two radii of the one under each."""
    under = ellipse(0, 0, *shadow, "url(#shade)") if shadow else ""
    return "".join(placed(under + draw(name), x, y, scale) for name, x, y, scale in poses)
