"""What is in the box. None of it changes during a game.

A *kind* is an entry of a content file. A *card* is one copy of it, and where a kind has several copies each
has a number: "Bohmerk Glut 2". Positions and moves name cards.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Literal, get_args

from msgspec import Meta

from tabletop.games.dark_venture.story.content import CROSSROADS, Location, Storybook
from tabletop.rules.content import Count, Counted, Entry, Positive

SEATS = 4
D6 = ("1", "2", "3", "4", "5", "6")

Mode = Literal["solo", "competitive", "co-op"]
Length = Literal["short", "long"]
Hour = Literal["morning", "noon", "dusk"]
HOURS: tuple[Hour, ...] = get_args(Hour)

DeckName = Literal["locations", "items", "characters", "resources", "heroic", "side"]
HAND_DECKS: tuple[DeckName, ...] = ("locations", "items", "characters")
QuestKind = Literal["heroic", "side"]

Faction = Literal["Warlock", "Beast", "Ghost", "Human", "Varpen", "Orpal", "Eggman", "Dhargon", "Bohmerk"]
Stat = Literal["power", "speed", "mind", "luck"]
STATS: tuple[Stat, ...] = get_args(Stat)

# Abilities and items work by adding to these (`stats.bonus`).
Modifier = Literal[
    "power", "speed", "mind", "luck",
    "attack", "armour", "first_strike", "pierce",  # pierce is armour ignored
    "search", "collect", "recruit", "flee", "rest", "upgrade",  # added to that roll
    "free_moves", "sailing",  # in each turn; AP off the boat's fare
    "feast", "mend",  # health after a kill, and at the start of each turn
]  # fmt: skip
Modifiers = dict[Modifier, Annotated[int, Meta(ge=-9, le=9)]]

ORE, WOOD, WATER, METAL, MEAT = "Ore", "Wood", "Water", "Metal", "Meat"
WOODEN_SHIELD = "Wooden Shield"
ISLE_FORGE = "Deathbed Isle Forge"
# Labels that the rules ask for. See `Content.labels`.
MIGHTY, INVADER, WATERSIDE = "mighty", "invader", "water"
INVADERS: tuple[Faction, ...] = ("Dhargon", "Bohmerk")


class Character(Entry, frozen=True):
    name: str
    role: Literal["hero", "follower", "enemy"]
    faction: Faction
    attributes: tuple[Count, Count, Count, Count]  # in the order of STATS
    health: Positive
    text: str
    count: Positive = 1
    expansion: bool = False
    article: bool = True  # "the Horse", but "Maud Ironwake"
    # A moody character rolls each round for being AGGRESSIVE. An inert one never attacks, and pays no QP.
    temper: Literal["calm", "moody", "aggressive", "inert"] = "calm"
    weapon_holding: bool = False
    items: tuple[str, ...] = ()  # starting items
    modifiers: Modifiers = {}
    aura: Modifiers = {}  # a follower's gift to its hero, while they are together
    drops: Literal["resources", "items"] | None = None  # one card of that deck, when it is killed
    becomes: str | None = None  # at the end of a round, on a roll of `becomes_on` or more
    becomes_on: Positive = 6
    guards: str | None = None
    makes_request: bool = False


class Use(Entry, frozen=True):
    """What using an item does. All but a snare use it up."""

    effect: Literal["heal", "boost", "train", "hasten", "blast", "rift", "snare", "scout", "gather"]
    dice: Count = 0
    amount: Count = 0
    stat: Stat = "power"


Slot = Literal["weapon", "body", "shield", "trinket"]
Craft = Literal["smelt", "forge", "upgrade"]


class Item(Entry, frozen=True):
    name: str
    kind: Literal["weapon", "armour", "potion", "object", "resource", "token"]
    text: str
    count: Positive = 1
    expansion: bool = False
    # Where its copies start: shuffled into that deck, or face up in a pile of their own.
    source: Literal["items", "resources", "pile"] = "items"
    classes: tuple[Literal["sword", "shield", "tool", "trinket"], ...] = ()
    slot: Slot | None = None  # with one, its modifiers count while it is equipped; without, while it is held
    modifiers: Modifiers = {}
    bane: dict[Faction, Positive] = {}  # more attack against a faction
    use: Use | None = None
    crafts: tuple[Craft, ...] = ()
    worth: Count = 1  # only for suggesting what to keep


# What a player does, each time to a card, for quests to count.
Deed = Literal[
    "kill", "beat", "recruit", "introduce",  # a character
    "lay", "visit", "search", "rest", "sail",  # a location
    "collect", "smelt", "forge", "upgrade", "carve", "use", "give",  # an item or resource
]  # fmt: skip
# What is so when the quest is scored.
Condition = Literal["stand", "hold", "wear", "lead"]


class Task(Entry, frozen=True):
    do: Deed | Condition
    words: str
    what: str = ""  # a label; without one, any card will do
    count: Positive = 1


class Quest(Entry, frozen=True):
    name: str
    kind: QuestKind
    points: Positive
    tale: str
    tasks: Annotated[tuple[Task, ...], Meta(min_length=1)]
    expansion: bool = False
    turns: Positive = 1  # it is dealt only to a player with this many turns to come

    @property
    def text(self) -> str:
        return " ".join(f"{task.words}." for task in self.tasks)


class Omen(Entry, frozen=True):
    """It moves an invader `steps` toward the heroes. If it has no steps, or none can move, it brings one."""

    name: str
    hour: Hour
    text: str
    brings: tuple[str, ...]  # the first of these that is to be had
    lands: Literal["afar", "near", "upon"]
    steps: Count = 0


class Day(Entry, frozen=True):
    rounds: Positive
    targets: Annotated[tuple[Positive, ...], Meta(min_length=SEATS, max_length=SEATS)]  # for 1 player and up

    def target(self, mode: Mode, players: int) -> int | None:
        """The QP that each player needs. A competitive game has none."""
        return None if mode == "competitive" else self.targets[players - 1]


class Rolls(Entry, frozen=True):
    """The least total that succeeds."""

    search: Positive
    collect: Positive
    flee: Positive
    recruit_follower: Positive
    recruit_hero: Positive
    upgrade: Positive
    moody: Positive


class Numbers(Entry, frozen=True):
    action_points: Positive
    draws: Positive
    hand_limit: Positive
    heroes_offered: Positive
    first_hand: dict[DeckName, Count]
    quests: dict[QuestKind, Count]
    boat_fare: Positive
    hero_slots: Positive
    other_slots: Count
    resources_per_slot: Positive
    kinship: Count
    rest_bonus: Count
    least_damage: Positive  # so that every combat ends
    kill_points: Count
    mighty_points: Count
    mighty_health: Positive
    rival_points: Count
    fall_points: Count
    request_resources: Positive
    request_points: Count
    forge_metal: Positive
    upgrade_metal: Positive
    good_upgrade: Positive
    poor_upgrade: Positive
    shield_wood: Positive
    heroes_per_invader: Positive
    spare_cards: Count
    rolls: Rolls
    days: dict[Length, Day]


def cards_of(kind: Counted) -> list[str]:
    return [kind.name] if kind.count == 1 else [f"{kind.name} {n}" for n in range(1, kind.count + 1)]


@dataclass(frozen=True)
class Content:
    numbers: Numbers
    characters: dict[str, Character]
    items: dict[str, Item]
    quests: dict[str, Quest]
    omens: dict[str, Omen]
    story: Storybook

    @cached_property
    def locations(self) -> dict[str, Location]:
        return self.story.locations

    @cached_property
    def character_of(self) -> dict[str, Character]:
        """By card."""
        return {card: kind for kind in self.characters.values() for card in cards_of(kind)}

    @cached_property
    def item_of(self) -> dict[str, Item]:
        """By card, with resources and tokens."""
        return {card: kind for kind in self.items.values() for card in cards_of(kind)}

    @cached_property
    def resources(self) -> frozenset[str]:
        """The cards of every kind of resource."""
        return frozenset(card for card, item in self.item_of.items() if item.kind == "resource")

    def kind_of(self, card: str) -> str:
        """A card's name without its number."""
        kind = self.character_of.get(card) or self.item_of.get(card)
        return kind.name if kind else card

    def cards_called(self, kind: str) -> list[str]:
        """Every card with that name, whatever its number."""
        entry = self.characters.get(kind) or self.items.get(kind)
        return cards_of(entry) if entry else [kind]

    @cached_property
    def decks(self) -> dict[DeckName, list[str]]:
        """Every card of each deck."""
        return {
            "locations": [name for name in self.locations if name != CROSSROADS],
            "items": self.items_from("items"),
            "characters": list(self.character_of),
            "resources": self.items_from("resources"),
            "heroic": [quest.name for quest in self.quests.values() if quest.kind == "heroic"],
            "side": [quest.name for quest in self.quests.values() if quest.kind == "side"],
        }

    def items_from(self, source: str) -> list[str]:
        return [card for card, kind in self.item_of.items() if kind.source == source]

    @cached_property
    def deck_of(self) -> dict[str, DeckName]:
        """By card. The cards of the face-up piles belong to no deck."""
        return {card: deck for deck, cards in self.decks.items() for card in cards}

    @cached_property
    def labels(self) -> dict[str, frozenset[str]]:
        """By card, all that a quest or a rule may call it: its name, faction, role, classes or tags."""
        labels = {name: {name, *place.tags} for name, place in self.locations.items()}
        for card, item in self.item_of.items():
            labels[card] = {item.name, item.kind, *item.classes}
            if item.source == "items":
                labels[card].add("item")
        for card, character in self.character_of.items():
            labels[card] = {character.name, character.role, character.faction}
            if character.role == "enemy" and character.health >= self.numbers.mighty_health:
                labels[card].add(MIGHTY)
            if character.faction in INVADERS:
                labels[card].add(INVADER)
        return {card: frozenset(words) for card, words in labels.items()}

    def is_a(self, card: str, label: str) -> bool:
        """The empty label fits every card."""
        return not label or label in self.labels[card]
