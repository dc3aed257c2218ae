"""Everyone who stands on the board, by name."""

from collections.abc import Callable, Iterator

from art.horrified.figures.framing import HERO_FRAME, MONSTER_FRAME, VILLAGER_FRAME, Frame, portrait, standee
from art.horrified.figures.heroes import officials, scholars, travellers
from art.horrified.figures.monsters import (
    bride,
    creature,
    dracula,
    frankenstein,
    invisible_man,
    mummy,
    wolf_man,
)
from art.horrified.figures.villagers import doctors, servants, women
from art.kit.figures.brush import DEFINITIONS
from art.kit.figures.character import Character
from art.kit.figures.mounting import likenesses
from art.sprite import Sprite

VILLAGER_TAN = "#b9a67c"

# The drawing, the frame and the colour of the base.
CAST: dict[str, tuple[Callable[[], Character], Frame, str]] = {
    "Archaeologist": (travellers.archaeologist, HERO_FRAME, "#d9822b"),
    "Courier": (travellers.courier, HERO_FRAME, "#3f9fe0"),
    "Mayor": (officials.mayor, HERO_FRAME, "#9a5fd0"),
    "Scientist": (scholars.scientist, HERO_FRAME, "#e6e9ef"),
    "Explorer": (travellers.explorer, HERO_FRAME, "#6fae3f"),
    "Inspector": (officials.inspector, HERO_FRAME, "#3d5cc4"),
    "Professor": (scholars.professor, HERO_FRAME, "#e0679a"),
    "Dr. Cranley": (doctors.cranley, VILLAGER_FRAME, VILLAGER_TAN),
    "Dr. Reed": (doctors.reed, VILLAGER_FRAME, VILLAGER_TAN),
    "Prof. Pearson": (doctors.pearson, VILLAGER_FRAME, VILLAGER_TAN),
    "Maleva": (women.maleva, VILLAGER_FRAME, VILLAGER_TAN),
    "Fritz": (servants.fritz, VILLAGER_FRAME, VILLAGER_TAN),
    "Maria": (women.maria, VILLAGER_FRAME, VILLAGER_TAN),
    "Wilbur & Chick": (servants.wilbur_and_chick, VILLAGER_FRAME, VILLAGER_TAN),
    "Renfield": (servants.renfield, VILLAGER_FRAME, VILLAGER_TAN),
    "Elizabeth": (women.elizabeth, VILLAGER_FRAME, VILLAGER_TAN),
    "Lucy": (women.lucy, VILLAGER_FRAME, VILLAGER_TAN),
    "Dracula": (dracula.dracula, MONSTER_FRAME, "#b02a34"),
    "Creature": (creature.creature, MONSTER_FRAME, "#2f9a76"),
    "Mummy": (mummy.mummy, MONSTER_FRAME, "#c9a23a"),
    "Frankenstein": (frankenstein.frankenstein, MONSTER_FRAME, "#6f8a4a"),
    "Bride": (bride.bride, MONSTER_FRAME, "#8f86c0"),
    "Wolf Man": (wolf_man.wolf_man, MONSTER_FRAME, "#8a5a36"),
    "Invisible Man": (invisible_man.invisible_man, MONSTER_FRAME, "#5f87a0"),
}


def figure(name: str) -> str:
    """Full length and without a backdrop: the feet at the origin, about 135 tall, the head near y = -112."""
    draw, _, _ = CAST[name]
    return DEFINITIONS + draw().drawing


def sprites() -> Iterator[Sprite]:
    for name, (draw, frame, colour) in CAST.items():
        character = draw()
        yield from likenesses("horrified", name, standee(character, frame, colour), portrait(character))
