"""Everyone who stands on the island, by name."""

from collections.abc import Callable, Iterator

from art.heart_of_darkness.figures import creatures, crew, passengers
from art.heart_of_darkness.figures.framing import creature_standee, portrait, protagonist_standee
from art.kit.figures.brush import DEFINITIONS
from art.kit.figures.character import Character
from art.kit.figures.mounting import likenesses
from art.sprite import Sprite

# The drawing and the colour of the base.
CAST: dict[str, tuple[Callable[[], Character], str]] = {
    "Madam Rose": (passengers.madam_rose, "#c8508a"),
    "Explorer Vince": (passengers.explorer_vince, "#d9822b"),
    "Soldier": (crew.soldier, "#6fae3f"),
    "Engineer": (crew.engineer, "#e0c040"),
    "Doctor": (passengers.doctor, "#e6e9ef"),
    "Priest": (passengers.priest, "#8f6fd8"),
    "Stowaway": (crew.stowaway, "#3f9fe0"),
    "Crawler": (creatures.crawler, "#7f9a3a"),
    "Devourer": (creatures.devourer, "#b02a34"),
    "Guardian": (creatures.guardian, "#6a3fa0"),
}
# The height of a creature's frame, which grows with its strength, and the scale at which it stands there.
BRIARS = {"Crawler": (116, 0.95), "Devourer": (156, 0.98), "Guardian": (170, 1.06)}


def figure(name: str) -> str:
    """Full length and without a backdrop: the feet at the origin, about 135 tall, the head near y = -112.

    The Crawler is 95 tall with its face at y = -35, and the Devourer's maw is at y = -83.
    """
    draw, _ = CAST[name]
    return DEFINITIONS + draw().drawing


def sprites() -> Iterator[Sprite]:
    for name, (draw, colour) in CAST.items():
        character = draw()
        if name in BRIARS:
            standee = creature_standee(character, colour, *BRIARS[name])
        else:
            standee = protagonist_standee(character, colour)
        yield from likenesses("heart-of-darkness", name, standee, portrait(character))
