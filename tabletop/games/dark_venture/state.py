"""A position. A view is the same thing with HIDDEN for each card that the seat does not know."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct, field

from tabletop.games.dark_venture.content import SEATS, Content, DeckName, Deed, Length, Mode, QuestKind, Stat
from tabletop.games.dark_venture.story.state import Story
from tabletop.rules.decks import Deck
from tabletop.rules.play import Play

Seat = Annotated[int, Meta(ge=0, lt=SEATS)]
Tally = Annotated[int, Meta(ge=0, le=9999)]
Cell: TypeAlias = tuple[int, int]  # x grows to the east and y to the south, from the Crossroads at 0,0
Phase = Literal[
    "heroes", "round-start", "turn-start", "draw", "actions", "quests", "discard", "growth", "round-end"
]
Rage = Literal["", "round", "game"]
Mark = Literal["soul", "meteor"]


class Figure(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """A character in play."""

    name: str  # its card
    at: str  # nowhere while it is set aside
    health: Tally
    max_health: Tally
    seat: Seat | None = None  # an NPC has none
    items: list[str] = []  # its inventory, with resources
    equipped: list[str] = []  # those of `items` that are
    kit: list[str] = []  # the cards that were its starting items, wherever they are now
    changes: dict[Stat, int] = {}  # permanent
    boosts: dict[Stat, int] = {}  # for this combat, or else the next
    riled: bool = False  # a moody character that is AGGRESSIVE for this round by its own roll
    # Made AGGRESSIVE by an action, so that it spares no faction.
    enraged: Rage = ""
    grudge: Seat | None = None
    prey: str = ""  # the character that it strikes before any other (DV-A098)
    unconscious: bool = False
    wakes_in: Tally | None = None  # the round, for an NPC; without one it sleeps on
    protected: bool = False  # cannot fight, be attacked or be recruited (DV-G31)
    bounty: bool = True  # whether killing it pays QP (DV-G04)


class HeldQuest(Struct, omit_defaults=True, forbid_unknown_fields=True):
    name: str
    kind: QuestKind
    since: Tally = 0  # how many of the player's deeds came before it (DV-G34)
    swapping: bool = False  # marked to be swapped in the next Quest Points phase


class Player(Struct, omit_defaults=True, forbid_unknown_fields=True):
    seat: Seat
    hand: dict[DeckName, list[str]]  # by deck, as everyone sees the backs
    offered: list[str] = []  # heroes to pick from, at set-up
    hero: str = ""
    follower: str = ""
    quests: list[HeldQuest] = []
    deeds: list[tuple[Deed, str]] = []  # with the card that each was done to; everyone saw them
    points: Tally = 0
    heroic_done: Tally = 0
    beaten: list[Seat] = []  # rivals
    paid_king: bool = False

    @property
    def cards(self) -> list[str]:
        return [card for cards in self.hand.values() for card in cards]


class Turn(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """Between turns and at set-up, `seat` is the player who is next."""

    seat: Seat
    draws: Tally = 0  # still to be made
    ap: Tally = 0
    used: list[str] = []  # what may be done only so often in a turn
    fought: list[str] = []  # NPCs that may start no more combat in this turn (DV-G14)
    unseen: list[str] = []  # characters with which no NPC starts combat until they move on (DV-X27)
    truce: bool = False  # the hero woke in this turn (DV-G28)
    fled: bool = False  # the hero did, so that there are no more actions (DV-G13)


class Threat(Struct, forbid_unknown_fields=True):
    """An NPC has met a player's characters, and attacks once any scene is over, if it is AGGRESSIVE."""

    npc: str
    seat: Seat


class Combat(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """Characters leave the sides as they fall or flee."""

    at: str
    party: list[str]
    foes: list[str]
    invited: list[Seat] = []  # players still to say whether they join the party
    order: list[str] = []  # empty until first strike is rolled; the first is to act, and then goes last


class World(Struct, forbid_unknown_fields=True):
    mode: Mode
    length: Length
    players: Annotated[list[Player], Meta(min_length=1, max_length=SEATS)]
    first: Seat
    turn: Turn
    decks: dict[DeckName, Deck]
    piles: dict[str, list[str]]  # face up, by kind: Metal, Meat and tokens
    map: dict[str, Cell]  # the main map, in the order that it was laid
    isle: list[str] = []  # the locations that lie apart, side by side
    figures: dict[str, Figure] = {}
    ground: dict[str, list[str]] = {}  # loose items, by location
    searched: list[str] = []
    upgrades: dict[str, int] = {}  # by item (DV-37)
    banes: dict[str, int] = {}  # by weapon, against bohmerk (DV-A099)
    marks: dict[str, Mark] = {}  # by item
    omens: list[str] = []  # one for each round so far
    round: Tally = 1
    phase: Phase = "heroes"
    combat: Combat | None = None
    brewing: list[Combat] = []  # combats that start once the open scene is over
    threats: list[Threat] = []
    story: Story = field(default_factory=Story)

    @property
    def active(self) -> Player:
        return self.players[self.turn.seat]

    @property
    def places(self) -> list[str]:
        """Every location in play."""
        return [*self.map, *self.isle]

    def figures_at(self, place: str) -> list[Figure]:
        return [figure for figure in self.figures.values() if figure.at == place]

    def hero(self, seat: int) -> Figure:
        return self.figures[self.players[seat].hero]

    def party(self, seat: int) -> list[Figure]:
        """The hero, and then any follower."""
        player = self.players[seat]
        party = [self.figures[player.hero]] if player.hero else []
        if player.follower:
            party.append(self.figures[player.follower])
        return party

    def is_hero(self, figure: Figure) -> bool:
        """Whether it is a player's hero, and not a hero's card in play as an NPC or a follower."""
        return figure.seat is not None and self.players[figure.seat].hero == figure.name

    def holder(self, item: str) -> Figure | None:
        for figure in self.figures.values():
            if item in figure.items:
                return figure
        return None

    def is_turn_of(self, seat: int | None) -> bool:
        return seat == self.turn.seat and self.phase in ("draw", "actions")

    def seats_from(self, seat: int) -> list[int]:
        """In turn order."""
        count = len(self.players)
        return [(seat + step) % count for step in range(count)]


Venture: TypeAlias = Play[World, Content]
