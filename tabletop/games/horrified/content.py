"""What is in the box. None of it changes during a game."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Any, Literal, NewType

from msgspec import Meta

from tabletop.rules.content import Count, Entry, Positive
from tabletop.rules.graph import Graph

if TYPE_CHECKING:
    from tabletop.games.horrified.monsters.monster import Monster

SpaceId = NewType("SpaceId", str)
Colour = Literal["red", "yellow", "blue"]

HIT = "hit"
POWER = "power"
BLANK = "blank"
FRENZY = "frenzy"


class Space(Entry, frozen=True):
    name: SpaceId
    at: tuple[int, int]
    water: bool = False
    lit_paths: tuple[SpaceId, ...] = ()
    water_paths: tuple[SpaceId, ...] = ()


class Item(Entry, frozen=True):
    """An item with no colour, like the Cure, is given by a task and is never in the bag."""

    name: str
    colour: Colour | None = None
    strength: Count = 0
    place: SpaceId | None = None
    count: Count = 0


class Badge(Entry, frozen=True):
    name: str
    actions: Positive
    start: SpaceId
    ability: Literal["none", "collect", "study", "lead", "jump-to-hero", "jump-to-monster", "jump-anywhere"]
    text: str
    solo: bool = True


class Villager(Entry, frozen=True):
    name: str
    enters: SpaceId
    safe: SpaceId
    several: bool = False  # one piece, but more than one person in a sentence


class Perk(Entry, frozen=True):
    name: str
    effect: Literal[
        "dawn", "actions", "overstock", "rush", "taxi", "hurry", "repel", "deliver", "gather", "drive"
    ]
    text: str
    count: Count = 1
    amount: Count = 0
    monster: str | None = None
    solo: bool = True


class MonsterCard(Entry, frozen=True):
    name: str
    items: Count
    event: str
    text: str
    strikes: tuple[str, ...]
    move: Count
    dice: Positive
    count: Count = 1
    monster: str | None = None
    villager: str | None = None
    place: SpaceId | None = None
    steps: Count = 0


class Figure(Entry, frozen=True):
    """A monster's standee."""

    name: str
    called: str
    start: SpaceId
    swims: bool = False


class Numbers(Entry, frozen=True):
    terror_limit: Positive
    solo_terror: Count
    starting_items: Count
    die: Annotated[tuple[Literal["hit", "power", "blank"], ...], Meta(min_length=6, max_length=6)]


@dataclass(frozen=True)
class Content:
    numbers: Numbers
    board_size: tuple[int, int]
    hospital: SpaceId
    spaces: dict[str, Space]
    items: dict[str, Item]
    badges: dict[str, Badge]
    villagers: dict[str, Villager]
    perks: dict[str, Perk]
    cards: dict[str, MonsterCard]
    monsters: dict[str, Monster[Any]]  # in frenzy order

    @cached_property
    def lit_paths(self) -> Graph[SpaceId]:
        return Graph({space.name: space.lit_paths for space in self.spaces.values() if not space.water})

    @cached_property
    def all_paths(self) -> Graph[SpaceId]:
        return Graph({space.name: space.lit_paths + space.water_paths for space in self.spaces.values()})

    @cached_property
    def items_at(self) -> dict[str | None, set[str]]:
        """The items that have each space printed on them."""
        items = self.items.values()
        return {space: {item.name for item in items if item.place == space} for space in self.spaces}

    @cached_property
    def figures(self) -> dict[str, Figure]:
        return {figure.name: figure for monster in self.monsters.values() for figure in monster.figures}

    @cached_property
    def monster_of(self) -> dict[str, Monster[Any]]:
        return {figure.name: monster for monster in self.monsters.values() for figure in monster.figures}

    def paths_of(self, piece: str) -> Graph[SpaceId]:
        """HO-12, HO-48: only a monster that swims counts the water."""
        return self.all_paths if piece in self.figures and self.figures[piece].swims else self.lit_paths

    def called(self, piece: str) -> str:
        """A hero, villager or monster as a sentence names it."""
        if piece in self.figures:
            return self.figures[piece].called
        return f"the {piece}" if piece in self.badges else piece
