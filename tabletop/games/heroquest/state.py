"""A position. All that the heroes have yet to find is in `Dungeon.quest`, which their view lacks."""

from collections.abc import Sequence
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct, field

from tabletop.games.heroquest.content import GRID, Content, Effect
from tabletop.games.heroquest.quests.quest import (
    Door,
    Furniture,
    FurnitureTrap,
    Gate,
    Note,
    Objective,
    Quest,
    Scenery,
)
from tabletop.rules.play import Play

SQUARES = len(GRID.squares)
OFF_BOARD = -1

Square = Annotated[int, Meta(ge=0, lt=SQUARES)]
Place = Annotated[int, Meta(ge=OFF_BOARD, lt=SQUARES)]
Tally = Annotated[int, Meta(ge=0)]
Score = Annotated[int, Meta(ge=0, le=999)]
Phase = Literal["arrival", "muster", "heroes", "zargon", "armoury"]
Difficulty = Literal["normal", "gentle", "hard"]
Verdict = Literal["won", "lost", "given-up"]

# What the heroes know of a square: the bits of `Dungeon.marks`.
SEEN = 1  # it is laid out
ROCK = 2  # it is solid, and so never laid out
RUBBLE = 4
FURNISHED = 8  # by a piece that blocks the way
TRODDEN = 16
TRAPS_SOUGHT = 32
DOORS_SOUGHT = 64


class Record(Struct, forbid_unknown_fields=True):
    pass


class HouseRules(Record):
    """The switches of HQ-G01, each off by default."""

    wide_figures: bool = False  # a figure blocks every line that crosses its square
    weapon_dice: bool = False  # attack dice go by the weapon alone
    strict_healing: bool = False  # no healing spell at 0 Body once the caster has acted in the round
    open_furniture: bool = False  # furniture does not block the way
    no_close_shots: bool = False  # a crossbow cannot shoot a diagonal neighbour


class Figure(Record, kw_only=True):
    name: str
    square: Place = OFF_BOARD
    body: Score
    effects: dict[Effect, Score] = {}  # each with the dice that it gives, if any


class Hero(Figure, kw_only=True):
    seat: Tally
    gear: list[str] = []
    gold: Tally = 0
    spells: list[str] = []  # still to be cast; the Spell Ring's is there twice
    searched: list[str] = []  # for treasure: the letters of rooms, and the squares of pits by name
    fate: Literal["", "left", "dead"] = ""
    has_acted: bool = False  # in this round
    shield_slung: bool = False  # for a weapon that takes both hands, until the hero's next turn


class Monster(Figure, kw_only=True):
    kind: str
    move: Score
    attack: Score
    defend: Score
    full_body: Score
    mind: Score
    figure: str = ""  # its picture, if not that of its kind
    spells: list[str] = []
    only_harmed_by: str = ""
    quarry: bool = False
    origin: Place = OFF_BOARD  # where the quest placed it, if it did


class Captive(Figure, kw_only=True):
    figure: str
    move: Score
    defend: Score
    full_body: Score
    fate: Literal["bound", "following", "left", "dead"] = "bound"


class Trap(Record):
    """One that has been found, or a pit that lies open. A trap in furniture has its top left square."""

    kind: Literal["pit", "block", "spear", "furniture"]
    square: Square
    sprung: bool = False
    harm: FurnitureTrap | None = None


class Remains(Record):
    """What a dead hero left lying (HQ-G06)."""

    hero: str
    square: Square
    gear: list[str]
    gold: Tally


class Turn(Record):
    hero: str
    roll: Tally | None = None
    steps: Tally = 0  # still to be taken
    has_walked: bool = False
    move_is_over: bool = False
    deeds: list[str] = []  # the action's verb or spell; then any that repeats it, or a move that follows it
    second_blow: str = ""  # the weapon that may strike again
    is_over: bool = False


class Horde(Record):
    """Zargon's turn. The figure that is `busy` is done as soon as another stirs."""

    done: list[str] = []
    busy: str = ""
    has_moved: bool = False
    has_acted: bool = False
    rolls: dict[str, Tally] = {}  # the move of each commanded hero


class Dungeon(Record):
    """One quest, as far as it is laid out."""

    quest: Quest | None  # Zargon's map. Without it, the unexplored dungeon is empty.
    title: str
    opening: str
    objective: Objective
    wandering: str
    starts: list[Square]
    deck: list[str]  # the treasure cards, in no order: each draw is from a fresh shuffle
    picture: str = ""
    remarks: list[str] = []
    refereed: bool = False
    marks: Annotated[bytearray, Meta(min_length=SQUARES, max_length=SQUARES)] = field(
        default_factory=lambda: bytearray(SQUARES)
    )
    doors: list[Door] = []
    walls: list[tuple[Square, Square]] = []  # where the board itself has none
    stairs: list[Square] = []
    exits: list[Square] = []
    gates: list[Gate] = []
    furniture: list[Furniture] = []
    scenery: list[Scenery] = []
    traps: list[Trap] = []
    monsters: list[Monster] = []
    lurking: list[Monster] = []  # escaped, to squares that the heroes' view does not give
    captive: Captive | None = None
    remains: list[Remains] = []
    notes: list[Note] = []  # read so far
    named: list[str] = []  # every monster that has been on the board
    slain: list[Square] = []  # the origins of those that the quest placed
    spent: list[str] = []  # artifacts that work once a quest
    is_met: bool = False  # the objective
    is_hopeless: bool = False  # what the objective needs is lost for good
    ending: str = ""  # once the quest is won

    def trap_at(self, square: int) -> Trap | None:
        """In the floor."""
        for trap in self.traps:
            if trap.square == square and trap.kind != "furniture":
                return trap
        return None


class Result(Record):
    quest: Tally
    verdict: Verdict
    rounds: Tally
    fallen: list[str]


class Adventure(Record):
    players: Annotated[int, Meta(ge=1, le=4)]
    heroes: list[Hero]  # in the order of play
    dungeon: Dungeon
    number: Tally  # of the quest, or in the armoury of the next; 0 if it is not one of the campaign's
    difficulty: Difficulty
    house: HouseRules
    results: list[Result] | None = None  # only in a campaign
    phase: Phase = "arrival"
    round: Tally = 0
    played: Tally = 0  # how many of the heroes' turns have begun in this round
    turn: Turn | None = None
    horde: Horde | None = None
    ready: list[Tally] = []  # the seats that are done in the armoury

    @property
    def zargon(self) -> int:
        """His seat."""
        return self.players

    @property
    def is_underway(self) -> bool:
        """Whether a quest is being played, round by round."""
        return self.phase in ("heroes", "zargon")

    @property
    def standing(self) -> list[Hero]:
        """The heroes on the board."""
        return [hero for hero in self.heroes if hero.square != OFF_BOARD]

    @property
    def party(self) -> list[Hero | Captive]:
        """Those on the board who are not monsters."""
        captive = self.dungeon.captive
        everyone: Sequence[Hero | Captive] = [*self.heroes, captive] if captive else self.heroes
        return [figure for figure in everyone if figure.square != OFF_BOARD]

    @property
    def figures(self) -> list[Hero | Captive | Monster]:
        return [*self.party, *self.dungeon.monsters]

    def hero(self, name: str) -> Hero | None:
        for hero in self.heroes:
            if hero.name == name:
                return hero
        return None

    def monster(self, name: str) -> Monster | None:
        for monster in self.dungeon.monsters:
            if monster.name == name:
                return monster
        return None

    def figure(self, name: str) -> Hero | Captive | Monster | None:
        """On the board."""
        return next((figure for figure in self.figures if figure.name == name), None)


AnyFigure: TypeAlias = Hero | Captive | Monster
Delve: TypeAlias = Play[Adventure, Content]
