"""What the storybook remembers. None of it is secret."""

from bisect import insort
from typing import Literal

from msgspec import Struct, field

CHOOSE = "choose"  # the verb of every choice on a page

SIDES = ("north", "east", "south", "west")  # in the order of `land.around`

Stage = Literal["placed", "entered", "opening", "choosing", "timeline"]
Part = Literal["captive", "hexed", "host", "thief"]


class Bookmark(Struct, forbid_unknown_fields=True):
    """Where a reader is in a chain of scenes."""

    stage: Stage
    seat: int
    place: str
    party: list[str] = []  # who came in
    entry: str = ""
    actor: str = ""  # the first choice names one of the party (DV-G25)
    came_from: str = ""


class Bank(Struct, forbid_unknown_fields=True):
    """Where a character stands at the waterfall (DV-X17)."""

    side: str  # the side that it came in by, which is the near bank
    across: bool = False


class Bridge(Struct, omit_defaults=True, forbid_unknown_fields=True):
    broken_planks: int = 0
    banks: dict[str, Bank] = {}


class Console(Struct, omit_defaults=True, forbid_unknown_fields=True):
    presses: int = 0
    users: list[str] = []  # who climbed in this turn, and has not left


class Portal(Struct, omit_defaults=True, forbid_unknown_fields=True):
    used: bool = False  # this turn
    shows: str = ""  # the location that is still to be accepted or declined
    leads_to: str = ""  # for the rest of this turn
    travellers: list[str] = []


class Role(Struct, forbid_unknown_fields=True):
    """A character that a scene has cast, and the player whose story it is."""

    figure: str
    seat: int


class Returning(Struct, forbid_unknown_fields=True):
    """A bohmerk under the pond (DV-A069)."""

    card: str
    after_round: int
    bounty: bool = True


class Timeline(Struct, forbid_unknown_fields=True):
    """The world while it is being laid afresh (DV-A083)."""

    seat: int  # who puts the next piece back
    lifted: dict[str, str]  # characters and items, with where each was


class Story(Struct, omit_defaults=True, forbid_unknown_fields=True):
    bookmarks: list[Bookmark] = []  # the first is being read
    flags: list[str] = []  # what has happened, sorted; a flag of one player's ends in "@seat"
    roles: dict[Part, Role] = {}
    held: dict[str, list[str]] = {}  # face up beside the book, as "locations", "characters" or "items"
    bridge: Bridge = field(default_factory=Bridge)
    console: Console = field(default_factory=Console)
    portal: Portal = field(default_factory=Portal)
    pond: list[Returning] = []
    thief_wakes: int | None = None  # the round
    soul_seeker: int | None = None  # the seat that took 092
    timeline: Timeline | None = None

    def has(self, flag: str, seat: int | None = None) -> bool:
        """A flag that ends in "@" is asked of that seat alone."""
        return (f"{flag}{seat}" if flag.endswith("@") else flag) in self.flags

    def mark(self, flag: str, seat: int | None = None) -> None:
        """With a seat, for that player as well as for the game."""
        for each in (flag,) if seat is None else (flag, f"{flag}@{seat}"):
            if each not in self.flags:
                insort(self.flags, each)

    def plays(self, part: Part, figure: str) -> bool:
        return part in self.roles and self.roles[part].figure == figure

    def hold(self, deck: str, card: str) -> None:
        insort(self.held.setdefault(deck, []), card)

    def release(self, deck: str, card: str) -> None:
        self.held[deck].remove(card)
        if not self.held[deck]:
            del self.held[deck]
