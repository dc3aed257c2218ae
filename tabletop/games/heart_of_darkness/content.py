"""What is in the box. None of it changes during a game."""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta

from tabletop.rules.content import Count, Entry, Positive, copies
from tabletop.rules.graph import Graph

SEATS = 4
HIT = "hit"
BLANK = "blank"
GUARDIAN = "Guardian"

Kind = Literal["guardian", "devourer", "crawler"]
KINDS: tuple[Kind, ...] = ("guardian", "devourer", "crawler")  # as they advance (HD-98)
Stat = Literal["strength", "sanity"]
CardKind = Literal["radio", "weapon", "trap", "ritual", "item", "personal"]
Change = Annotated[int, Meta(ge=-9, le=9)]

# Abilities, benefits, curses, events and prepared items all work by adding to these (`stats.bonus`).
Modifier = Literal[
    "strength", "sanity", "actions", "hand",
    "combat", "ritual", "trap", "rerolls",  # dice
    "repair",  # more damage removed
    "free_moves", "free_trades", "free_repairs", "free_tunnels",  # in each turn
    "ritual_ward", "heart_ward", "tide_ward",  # no harm from a failed ritual, the Heart, the sea
    "mute", "no_tunnels",
    "scent",  # steps nearer, to a hunter
    "greed", "loot_choice", "flotsam",  # cards of a loot: discarded, drawn to choose from, drawn in the west
    "lure", "quiet",  # more creatures lured, none lured
]  # fmt: skip
Modifiers = dict[Modifier, Change]

Deed = Literal[
    "be", "be-at-breach",  # not done but so, for as long as it lasts
    "enter", "tunnel", "combat", "kill", "loot", "repair", "set-trap",
    "end", "end-unmoved", "end-unlooted", "end-together",  # ways to end a turn
]  # fmt: skip

Effect = Literal[
    "none", "strike", "build", "banish", "mend", "far-step", "dawn", "heal-strength", "heal-sanity", "hasten",
    "push", "lift-curse", "whistle", "foresee", "prepare", "tend", "pray",
]  # fmt: skip


class Location(Entry, frozen=True):
    name: str
    at: tuple[int, int]
    paths: tuple[str, ...]
    western: bool = False
    tidal: bool = False


class Places(Entry, frozen=True):
    heart: str
    start: str
    refuge: str
    lighthouse: str
    harbor: str
    sure_trap: str
    sure_ritual: str
    gates: tuple[str, ...]
    tunnels: tuple[str, ...]
    loot: tuple[str, ...]


class Protagonist(Entry, frozen=True):
    name: str
    called: str
    strength: Positive
    sanity: Positive
    text: str
    modifiers: Modifiers
    item: str
    tale: str


class Card(Entry, frozen=True):
    """Any loot card but a quest. A personal item is never in the deck, so its count is 0."""

    name: str
    kind: CardKind
    text: str
    count: Count = 0
    effect: Effect = "none"
    dice: Change = 0
    amount: Positive = 1
    reach: Count = 0
    actions: Count = 0
    sturdy: bool = False
    modifiers: Modifiers = {}


class Condition(Entry, frozen=True):
    deed: Deed
    at: tuple[str, ...] = ()  # none is anywhere

    def is_met_by(self, deed: Deed, location: str) -> bool:
        return deed == self.deed and (not self.at or location in self.at)


class Task(Entry, frozen=True):
    """What completes a quest or a site. `kind` is that of the first of its `cards`."""

    at: str
    actions: Count = 0
    cards: Count = 0
    kind: CardKind | None = None
    traps: Count = 0
    test: Stat | None = None
    low_tide: bool = False


class Quest(Entry, frozen=True):
    name: str
    tale: str
    begin_text: str
    begin: Condition
    task_text: str
    task: Task
    text: str
    modifiers: Modifiers
    western: bool = False


class Curse(Entry, frozen=True):
    name: str
    count: Count
    text: str
    modifiers: Modifiers
    cure_text: str
    cures: tuple[Condition, ...]


class Spawn(Entry, frozen=True):
    name: str
    at: str
    bands: tuple[Kind, Kind, Kind]
    western: bool = False


class SpawnEvent(Entry, frozen=True):
    name: str
    text: str
    modifiers: Modifiers = {}
    effect: Literal["tremor", "wave"] | None = None
    western: bool = False


class Goal(Entry, frozen=True):
    quests: Count = 0
    quests_per_player: Count = 0
    escape: bool = False
    guardian: bool = False
    rounds: Count = 0
    gather: str | None = None


class Lurker(Entry, frozen=True):
    """A creature that is there from the start."""

    kind: Kind
    at: str
    health: Positive = 1


class Scenario(Entry, frozen=True):
    """`cards` and `traps` are given to each player."""

    name: str
    goal: Goal
    story: str = ""
    won: str = ""
    lost: str = ""
    western: bool = False
    start: str | None = None
    darkness: Positive = 1
    gate_damage: Count = 0
    cards: tuple[str, ...] = ()
    traps: Count = 0
    creatures: tuple[Lurker, ...] = ()
    site_text: str = ""
    sites: tuple[Task, ...] = ()


class Hope(Entry, frozen=True):
    quest: Count
    survivor: Count
    win: Count


class Ending(Entry, frozen=True):
    name: str
    won: bool
    story: str
    hope: Count = 0
    hope_per_player: Count = 0


class Relief(Entry, frozen=True):
    """A scenario's tasks do not shrink with the party, so a small one gets more actions and less darkness."""

    actions: Count = 0
    darkness: Count = 0


class Campaign(Entry, frozen=True):
    hope: Hope
    relief: tuple[Relief, Relief, Relief, Relief]
    scenarios: tuple[Scenario, ...]
    endings: tuple[Ending, ...]


class Difficulty(Entry, frozen=True):
    actions: Change = 0
    darkness: Count = 0


class Numbers(Entry, frozen=True):
    die: Annotated[tuple[Literal["hit", "blank"], ...], Meta(min_length=6, max_length=6)]
    actions: tuple[Positive, Positive, Positive, Positive]
    darkness_limit: Positive
    middle_band: Positive
    bottom_band: Positive
    hail_darkness: Positive
    radio_parts: Positive
    quests_per_player: Count
    starting_draw: Positive
    hand_limit: Positive
    breach_curses: Count
    deadly_curses: Positive
    gate_strength: Positive
    trap_damage: Count
    low_tide_cards: Positive
    supply: dict[Kind, Count]
    difficulties: dict[str, Difficulty]


@dataclass(frozen=True)
class Content:
    numbers: Numbers
    board_size: tuple[int, int]
    locations: dict[str, Location]
    places: Places
    protagonists: dict[str, Protagonist]
    cards: dict[str, Card]
    quests: dict[str, Quest]
    curses: dict[str, Curse]
    spawns: dict[str, Spawn]
    events: dict[str, SpawnEvent]
    campaign: Campaign

    def paths(self, western: bool) -> Graph[str]:
        """Locations, and the neighbours of each, come in the order that settles ties (HD-G14)."""
        return self._graphs[western]

    def scenario(self, number: int | None) -> Scenario:
        """Counting from 1. None is the ordinary game."""
        return self._ordinary_game if number is None else self.campaign.scenarios[number - 1]

    def relief(self, scenario: int | None, players: int) -> Relief:
        """HD-C05."""
        return Relief() if scenario is None else self.campaign.relief[players - 1]

    def loot_deck(self, western: bool) -> list[str]:
        """HD-12, HD-13, HD-141."""
        quests = [quest.name for quest in self.quests.values() if quest.western == western]
        return sorted(copies(self.cards.values()) + quests)

    def spawn_deck(self, western: bool) -> list[str]:
        """HD-12, HD-140."""
        cards: list[Spawn | SpawnEvent] = [*self.spawns.values(), *self.events.values()]
        return sorted(card.name for card in cards if western or not card.western)

    def curse_deck(self) -> list[str]:
        return copies(self.curses.values())

    def kind_of_card(self, card: str) -> str:
        """A `CardKind`, "quest" or "curse"; nothing for a hidden card."""
        if card in self.cards:
            return self.cards[card].kind
        return "quest" if card in self.quests else "curse" if card in self.curses else ""

    @cached_property
    def creatures(self) -> dict[str, Kind]:
        """Every figure of the supply, by the name that it keeps on the board."""
        return {
            GUARDIAN if kind == "guardian" else f"{kind.title()} {number + 1}": kind
            for kind in KINDS
            for number in range(self.numbers.supply.get(kind, 0))
        }

    @cached_property
    def map_order(self) -> dict[str, int]:
        return {name: index for index, name in enumerate(self.locations)}

    @cached_property
    def _ordinary_game(self) -> Scenario:
        return Scenario("Escape", Goal(quests_per_player=self.numbers.quests_per_player, escape=True))

    @cached_property
    def _graphs(self) -> dict[bool, Graph[str]]:
        def graph(western: bool) -> Graph[str]:
            used = [each for each in self.locations.values() if western or not each.western]
            return Graph(
                {each.name: [near.name for near in used if near.name in each.paths] for each in used}
            )

        return {western: graph(western) for western in (False, True)}
