"""Everyone who stands in the dungeon, by name."""

from collections.abc import Callable, Iterator

from art.heroquest.figures import brutes, dread, heroes
from art.heroquest.figures.framing import captive_standee, hero_standee, monster_standee, portrait
from art.kit.figures.brush import DEFINITIONS
from art.kit.figures.character import Character
from art.kit.figures.mounting import likenesses
from art.sprite import Sprite

HEADROOM = 136 / 3  # what a squat standee does without, which leaves it 500 pixels high
CAPTIVE_BASE = "#cfc6b0"
MONSTER_BASE = "#3a3644"

# The drawing and the colour of the base.
HEROES: dict[str, tuple[Callable[[], Character], str]] = {
    "Barbarian": (heroes.barbarian, "#dc3c34"),
    "Dwarf": (heroes.dwarf, "#eea626"),
    "Elf": (heroes.elf, "#4cb050"),
    "Wizard": (heroes.wizard, "#4084e8"),
}
CAPTIVES = {"Captive": heroes.captive, "Captive Woman": heroes.captive_woman}
# The drawing and the height of the arch.
MONSTERS: dict[str, tuple[Callable[[], Character], float]] = {
    "Goblin": (brutes.goblin, 104),
    "Orc": (brutes.orc, 120),
    "Abomination": (brutes.abomination, 121),
    "Gargoyle": (brutes.gargoyle, 121),
    "Orc Warlord": (brutes.orc_warlord, 121),
    "Skeleton": (dread.skeleton, 118),
    "Zombie": (dread.zombie, 118),
    "Mummy": (dread.mummy, 121),
    "Dread Warrior": (dread.dread_warrior, 121),
    "Dread Sorcerer": (dread.dread_sorcerer, 121),
    "Lich": (dread.lich, 121),
}
CHAMPIONS = ("Orc Warlord", "Dread Sorcerer", "Lich")


def figure(name: str) -> str:
    """Full length and without a backdrop: the feet at the origin, about 120 tall and 120 wide."""
    draw = CAPTIVES.get(name) or (HEROES | MONSTERS)[name][0]
    return DEFINITIONS + draw().drawing


def _standees() -> Iterator[tuple[str, Character, str]]:
    for name, (draw, colour) in HEROES.items():
        yield name, draw(), hero_standee(draw(), colour)
    for name, draw in CAPTIVES.items():
        yield name, draw(), captive_standee(draw(), CAPTIVE_BASE)
    for name, (draw, height) in MONSTERS.items():
        yield name, draw(), monster_standee(draw(), MONSTER_BASE, height, name in CHAMPIONS)


def sprites() -> Iterator[Sprite]:
    for name, character, standee in _standees():
        yield from likenesses("heroquest", name, standee, portrait(character), cut=HEADROOM)
