"""Sorting a sheet's pieces into the things that the rules know."""

import re
from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from tabletop.games.heroquest.content import GRID, Content
from tabletop.games.heroquest.heroscribe.lexicon import lexicon
from tabletop.games.heroquest.heroscribe.sheet import Caveat, Piece, Sheet
from tabletop.games.heroquest.quests.drawing import STEPS
from tabletop.games.heroquest.quests.layout import OPPOSITE, in_order
from tabletop.games.heroquest.quests.pieces import STAIRS_SIZE
from tabletop.games.heroquest.quests.quest import MARK, Door, Foe, Furniture, Gate, Scenery, Side, Trap
from tabletop.rules.spelling import plain

STAIRWAY, CHEST_TRAP, CHEST = "Stairway", "TreasureChestTrap", "TreasureChest"
WAY_IN, WAY_OUT, BOTH_WAYS, OPEN_DOOR = "DoorIn", "DoorOut", "DoubleArrowDoor", "OpenDoor"
COUNTS = ("monsters", "doors", "secret_doors", "floor_traps")
_TRAP_NAMES = {"pit": "pit trap", "spear": "spear trap", "block": "falling block"}


class Way(NamedTuple):
    """A door into or out of the dungeon, by the square just inside it."""

    square: int
    kind: str


@dataclass
class Plan:
    """The map as drawn, in which things may overlap or be out of reach."""

    rock: set[int]
    caveats: list[Caveat]
    counts: Counter[str] = field(default_factory=Counter)  # of base pieces, as drawn
    rubble: set[int] = field(default_factory=set)
    doors: dict[tuple[int, int], Door] = field(default_factory=dict)
    gates: list[Gate] = field(default_factory=list)
    ways: list[Way] = field(default_factory=list)
    flights: list[tuple[int, ...]] = field(default_factory=list)
    heroes: dict[str, int] = field(default_factory=dict)
    foes: list[Foe] = field(default_factory=list)
    traps: list[Trap] = field(default_factory=list)
    furniture: list[Furniture] = field(default_factory=list)
    chest_traps: list[int] = field(default_factory=list)
    letters: dict[str, list[int]] = field(default_factory=dict)
    scenery: list[Scenery] = field(default_factory=list)


def draw_plan(sheet: Sheet, content: Content) -> Plan:
    sorter = _Sorter(Plan(set(sheet.dark), list(sheet.caveats)), content)
    for piece in sheet.pieces:
        sorter.sort(piece)
    return sorter.plan


class _Sorter:
    def __init__(self, plan: Plan, content: Content) -> None:
        self.plan, self.content, self.words = plan, content, lexicon()
        words = self.words
        monsters = [name for name, kind in words.monsters.items() if kind in content.monsters]
        furniture = [name for name, kind in words.furniture.items() if kind in content.furniture]
        others = (*words.doors, *words.secret_doors, *words.traps, *words.rubble, STAIRWAY, CHEST_TRAP)
        self.base = {plain(name): name for name in (*monsters, *furniture, *others, *content.heroes)}
        self.stand_ins: dict[str, str] = {}

    def sort(self, piece: Piece) -> None:
        if name := self.base.get(plain(piece.name)):
            if counted := self._place(piece, name):
                self.plan.counts[counted] += 1
        elif mark := re.fullmatch(r"letter([a-z])|number(\d{1,2})", plain(piece.name)):
            self._mark(piece, *mark.groups(default=""))
        elif name := self._stand_in(piece.name):
            self._note(piece, f"Not in the base game, so played as {self._called(name)}")
            self._place(piece, name)
        else:
            self._note(piece, "Not in the base game, so only scenery")
            self.plan.scenery.append(Scenery(piece.name, (piece.nearest_square,)))

    def _stand_in(self, name: str) -> str:
        if name not in self.stand_ins:
            self.stand_ins[name] = self.base.get(plain(self.words.stand_in(name)), "")
        return self.stand_ins[name]

    def _called(self, name: str) -> str:
        words = self.words
        door = "secret door" if name in words.secret_doors else "door"
        called = words.monsters.get(name) or _TRAP_NAMES.get(words.traps.get(name, ""), door)
        return f"{'an' if called[0] in 'AEIOU' else 'a'} {called}"

    def _note(self, piece: Piece, fate: str) -> None:
        self.plan.caveats.append(Caveat(fate, piece.line, piece.name))

    def _mark(self, piece: Piece, letter: str, number: str) -> None:
        if letter:
            self.plan.letters.setdefault(letter.upper(), []).append(piece.nearest_square)
        else:
            self._note(piece, "Shown as a mark on the floor, for the players to judge")
            self.plan.scenery.append(Scenery(f"{MARK}{number}", (piece.nearest_square,)))

    def _place(self, piece: Piece, name: str) -> str | None:
        """Gives what the piece counts as, if anything."""
        plan, words, square = self.plan, self.words, piece.square
        if name in words.doors or name in words.secret_doors:
            return self._door(piece, name)
        if square is None:
            self._note(piece, "Off the board, so left out")
        elif name in words.monsters:
            plan.foes.append(Foe(words.monsters[name], square))
            return "monsters"
        elif name in words.traps:
            plan.traps.append(Trap(words.traps[name], square))
            return "floor_traps"
        elif name in words.rubble:
            plan.rubble.update(piece.squares(words.rubble[name], 1))
        elif name in words.furniture:
            kind = self.content.furniture[words.furniture[name]]
            if squares := self._whole(piece, kind.width, kind.height):
                plan.furniture.append(Furniture(kind.name, squares, piece.facing))
        elif name == CHEST_TRAP:
            plan.chest_traps.append(square)
        elif name == STAIRWAY:
            self._flight(piece)
        elif plan.heroes.setdefault(name, square) != square:
            self._note(piece, "Drawn twice, so only the first counts")
        return None

    def _whole(self, piece: Piece, width: int, height: int) -> tuple[int, ...]:
        squares = piece.squares(width, height)
        if len(squares) == width * height:
            return squares
        self._note(piece, "Partly off the board, so only scenery")
        self.plan.scenery.append(Scenery(piece.name, squares))
        return ()

    def _flight(self, piece: Piece) -> None:
        column, row = min(piece.column, GRID.columns - STAIRS_SIZE), min(piece.row, GRID.rows - STAIRS_SIZE)
        if (column, row) != (piece.column, piece.row):
            self._note(piece, "Partly off the board, so moved onto it")
        squares = piece._replace(column=column, row=row).squares(STAIRS_SIZE, STAIRS_SIZE)
        if squares not in self.plan.flights:
            self.plan.flights.append(squares)

    def _door(self, piece: Piece, name: str) -> str | None:
        plan, secret = self.plan, name in self.words.secret_doors
        side: Side = "south" if piece.facing in ("south", "north") else "east"
        side = OPPOSITE[piece.facing] if secret else side
        across, down = STEPS[side]
        near, far = piece.square, GRID.at(piece.column + across, piece.row + down)
        ends = [(square, way) for square, way in ((near, side), (far, OPPOSITE[side])) if square is not None]
        floors = [(square, way) for square, way in ends if square not in plan.rock]
        is_a_way = name in (WAY_IN, WAY_OUT, BOTH_WAYS)
        if not ends:
            self._note(piece, "Off the board, so left out")
            return None
        if len(ends) == 1 or (is_a_way and len(floors) == 1):
            plan.gates.append(Gate(*(floors or ends)[0]))
            plan.ways.append(Way(plan.gates[-1].square, WAY_OUT if secret else name))
            if secret:
                self._note(piece, "In the rim, so played as a plain way out")
        else:
            squares = in_order(ends[0][0], ends[1][0])
            # A plain door and a secret one are sometimes drawn in one wall, to be seen from one side each.
            if squares in plan.doors:
                self._note(piece, "In one wall with another door, so the two are played as one")
            if not secret or squares not in plan.doors:
                plan.doors[squares] = Door(squares, secret, name == OPEN_DOOR)
            if is_a_way:
                plan.ways.append(Way(ends[piece.facing == side][0], name))
        return "secret_doors" if secret else "doors" if len(ends) > 1 else None


def tidy(caveats: list[Caveat]) -> list[Caveat]:
    """Each once, naming all the pieces that it is about. Those about the whole quest come first."""
    alike: dict[str, list[Caveat]] = {}
    for caveat in sorted(caveats, key=lambda caveat: bool(caveat.piece)):
        alike.setdefault(caveat.text, []).append(caveat)
    return [Caveat(_in_one(text, same), same[0].line) for text, same in alike.items()]


def _in_one(text: str, same: list[Caveat]) -> str:
    counts = Counter(caveat.piece for caveat in same)
    names = [f"{name} ({count})" if count > 1 else name for name, count in counts.items() if name]
    return f"{text}: {', '.join(names)}." if names else f"{text} ({len(same)} times)" if same[1:] else text
