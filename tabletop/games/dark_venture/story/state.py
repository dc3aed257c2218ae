"""What the storybook remembers. None of it is secret."""

from typing import Literal

from msgspec import Struct, field

CHOOSE = "choose"  # the verb of every choice on a page

Stage = Literal["placed", "entered", "opening", "choosing"]


class Bookmark(Struct, forbid_unknown_fields=True):
    """Where a reader is in a chain of scenes."""

    stage: Stage
    seat: int
    place: str
    party: list[str] = []  # who came in; the first is the actor
    entry: str = ""
    came_from: str = ""

    @property
    def actor(self) -> str:
        return self.party[0] if self.party else ""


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


class Story(Struct, omit_defaults=True, forbid_unknown_fields=True):
    bookmarks: list[Bookmark] = []  # the first is being read
    flags: list[str] = []  # what has happened, sorted; a flag of one player's ends in "@seat"
    roles: dict[str, Role] = {}
    held: dict[str, list[str]] = {}  # cards that lie face up beside the book, by deck
    bridge: Bridge = field(default_factory=Bridge)
    console: Console = field(default_factory=Console)
    portal: Portal = field(default_factory=Portal)
    pond: list[Returning] = []
    thief_wakes: int | None = None  # the round
    soul_seeker: int | None = None  # the seat that took 092
