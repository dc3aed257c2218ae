"""A position. A view is the same thing with HIDDEN for each card that the seat does not know."""

from bisect import insort
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct, field

from tabletop.games.heart_of_darkness.content import SEATS, Content, Deed
from tabletop.rules.content import Count, Positive
from tabletop.rules.decks import Deck
from tabletop.rules.play import Play

Seat = Annotated[int, Meta(ge=0, lt=SEATS)]
Tally = Annotated[int, Meta(ge=0)]
Phase = Literal["setup", "spawn", "actions", "advance", "interlude"]


class Memory(Struct, forbid_unknown_fields=True):
    """Face-down cards that someone has seen, and can still place (HD-A06)."""

    hands: Annotated[list[list[str]], Meta(min_length=SEATS, max_length=SEATS)] = field(
        default_factory=lambda: [[] for _ in range(SEATS)]
    )
    discards: list[str] = []
    spawns: list[str] = []


class Player(Struct, forbid_unknown_fields=True):
    """One of the four seats, even an empty one."""

    seat: Seat
    seated: bool = False
    changing: bool = False  # will join or leave when this turn ends (HD-G35)
    protagonist: str = ""  # none while dead, new or absent, and then no location either
    location: str = ""
    strength_damage: Count = 0
    sanity_damage: Count = 0
    cards: list[str] = []  # the loot in hand; the personal item goes with the protagonist
    curses: list[str] = []
    owes_discard: bool = False  # of the starting hand (HD-15)
    traps: Tally = 0
    quests: list[str] = []  # begun
    completed: list[str] = []
    deaths: Count = 0
    has_played: bool = False  # in this round
    last_turn: Tally = 0  # the higher, the more recent
    signal: str = ""
    speaks_until: Literal["", "action", "phase", "message"] = ""
    points_at: str = ""  # a location or a need (HD-A04)
    pointed_in: Tally = 0  # which round
    memory: Memory = field(default_factory=Memory)

    @property
    def hand_size(self) -> int:
        """HD-81, HD-88."""
        return len(self.cards) + len(self.curses) + bool(self.protagonist)


class Turn(Struct, forbid_unknown_fields=True):
    seat: Seat
    allowance: Count = 0
    extra: Tally = 0
    spent: Tally = 0
    used: list[str] = []  # what is limited in a turn: "loot Cave", "Tarot", "free_moves"
    prepared: list[str] = []  # personal items that wait for the next loot or test
    deeds: list[tuple[Deed, str]] = []  # since the last main action, with where (HD-G31)
    moved: bool = False
    looted: bool = False
    declined: list[Seat] = []

    def use(self, what: str) -> None:
        insort(self.used, what)

    @property
    def actions_left(self) -> int:
        left = self.allowance + self.extra - self.spent
        return left if left > 0 else 0


class Trade(Struct, forbid_unknown_fields=True):
    """Nothing changes hands until both agree. `passing` is what each of `seats` would hand over."""

    seats: tuple[Seat, Seat]
    deciding: Seat
    passing: tuple[list[str], list[str]]
    agreed: bool = False  # by the one who is not deciding


class Body(Struct, forbid_unknown_fields=True):
    protagonist: str
    location: str
    cards: list[str]
    known_to: Seat | None


class Result(Struct, frozen=True, forbid_unknown_fields=True):
    """Of one scenario of the campaign."""

    won: bool
    reason: str
    quests: Count
    survivors: Count
    hope: Tally
    players: Count = 0


class Island(Struct, forbid_unknown_fields=True):
    """Hands and face-down discards stay sorted, so that their order tells nothing."""

    players: list[Player]
    western: bool
    difficulty: str
    open_hands: bool
    scenario: Positive | None
    results: list[Result] | None  # None outside a campaign
    darkness: Positive
    gates: dict[str, Count]  # the damage of those that stand
    reserve: list[str]
    loot: Deck
    curses: Deck
    spawns: Deck  # its discards were seen by all, and lie in the order drawn
    phase: Phase = "setup"
    round: Tally = 1
    tide: Literal["low", "high"] | None = None
    spawns_due: Count = 0
    events: list[str] = []
    turn: Turn | None = None
    trade: Trade | None = None
    in_play: list[str] = []  # the card being resolved, face up
    drawn: list[str] = []  # the loot that the active player is choosing from
    creatures: dict[str, str] = {}  # where each is
    advancing: list[str] = []  # those yet to advance in this phase
    guardian_health: Count = 0
    guardian_slain: bool = False
    traps: dict[str, Annotated[int, Meta(ge=1)]] = {}
    sprung: list[str] = []  # where a trap has fired in this phase
    bodies: list[Body] = []
    fallen: list[str] = []
    bequeathed: list[str] = []  # completed quests of players who left
    sites: list[str] = []  # those of the scenario that are still to do
    hailed_in: Tally | None = None  # which round
    boat_ready: bool = False
    common: Memory = field(default_factory=Memory)  # what everyone has seen

    @property
    def seated(self) -> list[Player]:
        return [player for player in self.players if player.seated]

    @property
    def living(self) -> list[Player]:
        return [player for player in self.players if player.protagonist]

    @property
    def waiting(self) -> list[Player]:
        """Those who have yet to take a turn in this round."""
        return [player for player in self.players if player.seated and not player.has_played]

    @property
    def active(self) -> Player | None:
        return self.players[self.turn.seat] if self.turn else None

    @property
    def is_silent(self) -> bool:
        """HD-20, HD-G27, HD-A05."""
        company = 0
        for player in self.players:
            company += player.seated
        return company > 1 and not self.open_hands

    @property
    def quests_completed(self) -> int:
        """HD-128, HD-G26."""
        return len(self.bequeathed) + sum(len(player.completed) for player in self.players)

    @property
    def memories(self) -> list[Memory]:
        return [self.common, *[player.memory for player in self.players]]

    def player_of(self, protagonist: str) -> Player | None:
        return next((player for player in self.living if player.protagonist == protagonist), None)

    def players_at(self, location: str) -> list[Player]:
        return [player for player in self.players if player.location == location]

    def creatures_at(self, location: str) -> list[str]:
        return sorted([creature for creature, at in self.creatures.items() if at == location])

    def is_clear(self, location: str) -> bool:
        return location not in self.creatures.values()


Ordeal: TypeAlias = Play[Island, Content]
