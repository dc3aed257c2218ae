"""All that a quest defines (HQ-G09). It is written by hand, made at random or imported, and never changes.

A square is `row * 26 + column`, both from 0. Heroes, monsters, spells, gear and furniture go by their names.
"""

from typing import Literal

from msgspec import Struct

Side = Literal["north", "east", "south", "west"]
TrapKind = Literal["pit", "block", "spear"]
Trigger = Literal[
    "reveal",  # its square is revealed
    "enter",  # a hero enters its room or, in a corridor, steps on its square
    "search",  # its room is searched for treasure, and no card is drawn (HQ-27)
    "slay",  # the monster that began on its square is slain
]
Goal = Literal[
    "slay",  # every monster that is `quarry`
    "clear",  # every monster that the quest places
    "fetch",  # carry `item` out
    "rescue",  # bring the captive out
    "reach",  # set off the note `letter`
    "escape",  # reach an exit
]

FOE_FIGURES = (
    *("goblin", "orc", "abomination", "skeleton", "zombie", "mummy", "dread-warrior", "gargoyle"),
    *("dread-sorcerer", "lich", "orc-warlord"),
)
MARK = "Mark "  # scenery whose name begins so is a letter or number on the floor
CAPTIVE_FIGURES = ("captive", "captive-woman")


class Part(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


class Door(Part, frozen=True, cache_hash=True):
    """Joins two squares that share a side, the lower first. Across a corridor it is a wall until opened."""

    squares: tuple[int, int]
    secret: bool = False
    open: bool = False


class Gate(Part, frozen=True):
    """A door in the board's rim. It is only drawn: `starts` and `exits` say what it is for."""

    square: int
    side: Side


class FurnitureTrap(Part, frozen=True):
    """What it does to the hero who springs it (HQ-45)."""

    damage: int
    text: str


class Furniture(Part, frozen=True):
    """Unturned, it faces south. Facing east or west swaps its width and height."""

    kind: str
    squares: tuple[int, ...]  # from the top left
    facing: Side = "south"
    trap: FurnitureTrap | None = None


class Scenery(Part, frozen=True):
    """Something that is only looked at."""

    name: str
    squares: tuple[int, ...]


class Trap(Part, frozen=True):
    kind: TrapKind
    square: int


class Stats(Part, frozen=True):
    move: int
    attack: int
    defend: int
    body: int
    mind: int


class Foe(Part, frozen=True):
    """A monster as the quest places it. What is left empty is as for any other of its kind."""

    kind: str
    square: int
    name: str = ""
    figure: str = ""
    stats: Stats | None = None
    spells: tuple[str, ...] = ()
    escape: int | None = None  # where the Escape spell takes it
    only_harmed_by: str = ""
    quarry: bool = False


class Captive(Part, frozen=True):
    """Someone to be led out. A captive never attacks."""

    name: str
    square: int
    figure: str = "captive"
    move: int = 7
    defend: int = 2
    body: int = 3


class Treasure(Part, frozen=True):
    gold: int = 0
    items: tuple[str, ...] = ()  # gear, potions, artifacts, or the objective's own item
    healing: tuple[int, ...] = ()  # a potion for each, which heals just that much


class Note(Part, frozen=True):
    """Shown once (HQ-05). Its treasure goes to the hero who set it off."""

    letter: str
    square: int
    trigger: Trigger
    text: str
    treasure: Treasure | None = None
    referee: bool = False  # a rule in prose, for the players to judge


class Objective(Part, frozen=True):
    goal: Goal
    text: str
    item: str = ""  # an artifact, or a thing of the quest's own that does nothing
    letter: str = ""


class Kit(Part, frozen=True):
    """What a hero brings, beyond the starting weapon, when the quest is played alone."""

    hero: str
    items: tuple[str, ...]


class Quest(Part, frozen=True, kw_only=True):
    name: str
    opening: str
    ending: str
    objective: Objective
    wandering: str
    starts: tuple[int, ...]  # one for each hero, in order; whatever is in sight from them is laid out
    exits: tuple[int, ...]  # where heroes may leave, and which they may share (HQ-G05)
    stairs: tuple[int, ...] = ()  # two by two, from the top left; always among the exits
    gates: tuple[Gate, ...] = ()
    doors: tuple[Door, ...] = ()
    rock: tuple[int, ...] = ()
    rubble: tuple[int, ...] = ()
    furniture: tuple[Furniture, ...] = ()
    scenery: tuple[Scenery, ...] = ()
    traps: tuple[Trap, ...] = ()
    foes: tuple[Foe, ...] = ()
    captive: Captive | None = None
    notes: tuple[Note, ...] = ()
    remarks: tuple[str, ...] = ()  # notes with no place, shown after the opening for the players to judge
    kits: tuple[Kit, ...] = ()
    needs: str = ""  # an artifact from an earlier quest, which turns up if it was lost (HQ-71)
    picture: str = ""
    referee: bool = False  # the players may bend the rules from the start, as its prose may ask
