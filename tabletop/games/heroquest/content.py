"""The board, the figures and the cards, as boards/heroquest/ gives them."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta

from tabletop.rules.content import Count, Entry, Positive, copies
from tabletop.rules.grid import Grid, Walls

COLUMNS, ROWS = 26, 19
GRID = Grid(COLUMNS, ROWS)
CORRIDOR = "."

SKULL, WHITE_SHIELD, BLACK_SHIELD = "skull", "white-shield", "black-shield"
PLAIN_DIE = ("1", "2", "3", "4", "5", "6")

HEALING_POTION = "Potion of Healing"
_FLAT_POTION = re.compile(rf"{HEALING_POTION} \(([1-9][0-9]?)\)")

Gold = Annotated[int, Meta(ge=0, le=1_000_000)]
# What lingers on a figure, from a spell or a potion.
Effect = Literal[
    "swift",
    "through-rock",
    "mist",
    "rock-skin",
    "courage",
    "strength",
    "defence",
    "brew",
    "held",
    "asleep",
    "dread",
    "commanded",
    "afraid",
]
Power = Literal[
    "disarm", "banish", "heal", "revive", "return", "store-spell", "second-spell", "reroll", "pierce", "hold"
]


class Numbers(Entry, frozen=True):
    combat_die: Annotated[
        tuple[Literal["skull", "white-shield", "black-shield"], ...], Meta(min_length=6, max_length=6)
    ]
    move_dice: Positive
    unarmed_dice: Positive
    pit_damage: Count
    spear_damage: Count
    block_dice: Count
    saving_roll: Positive
    mind_roll: Annotated[int, Meta(ge=1, le=len(PLAIN_DIE))]
    resale_percent: Annotated[int, Meta(ge=0, le=100)]
    purses: tuple[Annotated[int, Meta(ge=1)], ...]


class FurnitureKind(Entry, frozen=True):
    name: str
    width: Positive
    height: Positive


class HeroCard(Entry, frozen=True):
    name: str
    attack: Positive
    defend: Positive
    body: Positive
    mind: Positive
    gear: tuple[str, ...]
    text: str
    disarms: bool = False
    picks: Count = 0  # an element: 1 is first, and 0 is never


class MonsterCard(Entry, frozen=True):
    name: str
    move: Count
    attack: Count
    defend: Count
    body: Positive
    mind: Count
    undead: bool = False


class Gear(Entry, frozen=True):
    """Anything that a hero can carry: a weapon, armour, a tool, a potion or an artifact."""

    name: str
    text: str
    price: Gold = 0
    artifact: bool = False
    potion: bool = False
    users: tuple[str, ...] = ()
    dice: Count = 0
    undead_dice: Count = 0
    diagonal: bool = False
    ranged: bool = False
    thrown: bool = False
    two_handed: bool = False
    twice_against: str | None = None
    slot: Literal["head", "arm", "body", "back"] | None = None
    defend: Count = 0
    move_dice: Positive | None = None
    rusts: bool = False
    body: Count = 0
    mind: Count = 0
    power: Power | None = None
    effect: Effect | None = None
    amount: Count = 0  # of the effect, or of Body healed; a healing potion with none rolls a die

    def suits(self, hero: str) -> bool:
        return not self.users or hero in self.users


class Band(Entry, frozen=True):
    """What a summoning brings on a roll of `up_to` or less."""

    up_to: Positive
    monsters: dict[str, Positive]


class Spell(Entry, frozen=True):
    name: str
    text: str
    target: Literal["hero", "monster", "self", "heroes-here", "room", "line", "gear"]
    element: str = ""  # a dread spell has none
    work: Literal["linger", "heal", "burn", "genie", "escape", "rust", "summon"] = "linger"
    effect: Effect | None = None
    amount: Count = 0
    saves: Count = 0
    resisted: bool = False
    bands: tuple[Band, ...] = ()


class TreasureCard(Entry, frozen=True):
    name: str
    text: str
    count: Count
    gold: Gold = 0
    gear: str | None = None
    damage: Count = 0
    wandering: bool = False

    @property
    def is_reward(self) -> bool:
        return not (self.damage or self.wandering)


def flat_potion(amount: int) -> str:
    return f"{HEALING_POTION} ({amount})"


class Board:
    def __init__(self, rows: list[str]) -> None:
        self.grid = GRID
        self.room_of = "".join(rows)  # for each square, its room's letter or CORRIDOR
        self.corridor = self._squares(CORRIDOR)
        self.rooms = {room: self._squares(room) for room in sorted(set(self.room_of) - {CORRIDOR})}
        self.walls = Walls.between(GRID, self.room_of)

    def _squares(self, symbol: str) -> tuple[int, ...]:
        return tuple(square for square in GRID.squares if self.room_of[square] == symbol)


@dataclass(frozen=True, eq=False)
class Content:
    numbers: Numbers
    board: Board
    furniture: dict[str, FurnitureKind]
    heroes: dict[str, HeroCard]
    monsters: dict[str, MonsterCard]
    gear: dict[str, Gear]
    spells: dict[str, Spell]
    dread_spells: dict[str, Spell]
    treasure: dict[str, TreasureCard]

    @cached_property
    def elements(self) -> dict[str, list[str]]:
        """The spells of each."""
        elements: dict[str, list[str]] = {}
        for spell in self.spells.values():
            elements.setdefault(spell.element, []).append(spell.name)
        return elements

    @cached_property
    def armoury(self) -> dict[str, Gear]:
        return {name: gear for name, gear in self.gear.items() if gear.price}

    def item(self, name: str) -> Gear:
        """Besides the gear, there are potions that heal a flat amount, and a quest's own things."""
        if name in self.gear:
            return self.gear[name]
        if flat := _FLAT_POTION.fullmatch(name):
            return Gear(name, f"Restores {flat[1]} Body.", potion=True, power="heal", amount=int(flat[1]))
        return Gear(name, "The quest depends on it.")

    def resale_price(self, name: str) -> int:
        """HQ-G07. Nothing, for what the armoury does not deal in."""
        return self.armoury[name].price * self.numbers.resale_percent // 100 if name in self.armoury else 0

    def treasure_deck(self) -> list[str]:
        return copies(self.treasure.values())
