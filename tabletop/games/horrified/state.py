"""A position in Horrified. A view is the same thing with the face-down piles sorted."""

from typing import Any, Generic, Literal, TypeAlias, TypeVar

from msgspec import Struct

from tabletop.games.horrified.content import Content, SpaceId
from tabletop.rules.content import Count
from tabletop.rules.play import Play


class Task(Struct, tag_field="monster", forbid_unknown_fields=True):
    """What lies on a monster's mat. Each monster has a kind of its own."""


TaskT = TypeVar("TaskT", bound=Task)


class Hero(Struct, forbid_unknown_fields=True):
    name: str
    seat: int
    space: SpaceId | None  # None while defeated
    items: list[str] = []
    perks: list[str] = []
    marks: list[str] = []  # the Soul sign and the Hunted emblem


class Town(Struct, Generic[TaskT], forbid_unknown_fields=True):
    """Hands and face-up piles stay sorted, so that equal positions are equal however they came about."""

    heroes: list[Hero]
    line_up: list[str]  # the monsters that the game began with
    tasks: dict[str, TaskT]  # of the undefeated ones, in frenzy order
    monsters: dict[str, SpaceId]  # where each monster's figures stand
    frenzy: str
    terror: Count
    active: int
    actions: Count
    bag: list[str]
    lying: list[str]  # an item on the board is always at its printed place
    perk_deck: list[str]
    monster_deck: list[str]
    phase: Literal["hero", "monster"] = "hero"
    sharing: bool = False  # the last action was Share, so more passing is part of it
    dawns: Count = 0  # monster phases still to be skipped
    villagers: dict[str, SpaceId] = {}
    rescued: list[str] = []
    fallen: list[str] = []
    item_discards: list[str] = []
    perk_discards: list[str] = []
    monster_discards: list[str] = []  # the card being resolved is already the last of these

    @property
    def active_hero(self) -> Hero:
        return self.heroes[self.active]

    def hero(self, name: str) -> Hero | None:
        for hero in self.heroes:
            if hero.name == name:
                return hero
        return None

    def heroes_on_board(self) -> list[Hero]:
        return [hero for hero in self.heroes if hero.space]

    def heroes_at(self, space: SpaceId | None) -> list[Hero]:
        return [hero for hero in self.heroes if hero.space == space] if space else []

    def villagers_at(self, space: SpaceId | None) -> list[str]:
        return sorted([name for name, at in self.villagers.items() if at == space])

    def persons(self) -> dict[str, SpaceId]:
        """Heroes in seat order, then villagers by name."""
        heroes = {hero.name: hero.space for hero in self.heroes if hero.space}
        return heroes | dict(sorted(self.villagers.items())) if self.villagers else heroes

    def peopled(self) -> list[SpaceId]:
        """The spaces of the persons, in no order."""
        return [hero.space for hero in self.heroes if hero.space] + list(self.villagers.values())

    def space_of(self, piece: str) -> SpaceId | None:
        hero = self.hero(piece)
        return hero.space if hero else self.monsters.get(piece) or self.villagers.get(piece)

    def put(self, piece: str, space: SpaceId) -> None:
        if hero := self.hero(piece):
            hero.space = space
        elif piece in self.monsters:
            self.monsters[piece] = space
        else:
            self.villagers[piece] = space


State: TypeAlias = Town[Any]
Night: TypeAlias = Play[State, Content]
"""A game of Horrified as its flows see it."""
