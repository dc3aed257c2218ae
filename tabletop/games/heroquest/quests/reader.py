"""Reading a quest from TOML. docs/quests.md describes the format."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import get_args

from msgspec.structs import asdict, replace

from tabletop.games.heroquest.content import GRID, Content
from tabletop.games.heroquest.quests import pieces
from tabletop.games.heroquest.quests.drawing import Drawing, read_drawing
from tabletop.games.heroquest.quests.fields import Fields
from tabletop.games.heroquest.quests.layout import facings, unused
from tabletop.games.heroquest.quests.quest import (
    CAPTIVE_FIGURES,
    FOE_FIGURES,
    Captive,
    Foe,
    Furniture,
    FurnitureTrap,
    Goal,
    Kit,
    Note,
    Objective,
    Quest,
    Scenery,
    Stats,
    Treasure,
    Trigger,
)
from tabletop.rules.files import ContentError, Document, parse_table, read_document
from tabletop.rules.spelling import matching, plain, quoted

QUEST_KEYS = (
    *("name", "opening", "ending", "wandering", "map", "objective", "notes", "foes", "furniture"),
    *("captive", "scenery", "remarks", "kit", "needs", "referee", "picture"),
)
OBJECTIVE_KEYS = ("goal", "text", "item", "note")
NOTE_KEYS = ("text", "when", "at", "gold", "items", "healing", "referee")
FOE_KEYS = (
    "kind",
    "name",
    "figure",
    *Stats.__struct_fields__,
    "spells",
    "escape",
    "only_harmed_by",
    "quarry",
)
CAPTIVE_KEYS = ("name", "figure", "move", "defend", "body")
FURNITURE_KEYS = ("facing", "trap", "damage")
GOLD, COUNT, POSITIVE = range(100_001), range(21), range(1, 21)
GOALS: tuple[Goal, ...] = get_args(Goal)
TRIGGERS: tuple[Trigger, ...] = get_args(Trigger)

_MAP_BEGINS = re.compile(r"""^[ \t]*map[ \t]*=[ \t]*('''|\"\"\")(\r?\n)?""", re.IGNORECASE | re.MULTILINE)


def read_quest(path: Path, content: Content) -> Quest:
    document = read_document(path)
    return parse_quest(document.text, content, document.name)


def parse_quest(text: str, content: Content, file: str) -> Quest:
    """Raises a ContentError with every problem that can be found. Whether it can be won is for `check`."""
    table = parse_table(Document(file, text))
    begins = _MAP_BEGINS.search(text)
    reader = _Reader(table, text.count("\n", 0, begins.end() if begins else 0) + 1, content)
    quest = reader.quest()
    if reader.problems:
        raise ContentError(*(f"{file}: {problem}" for problem in reader.problems))
    return quest


def _name(fields: Fields, key: str) -> str:
    """A name that moves are written with, as in "attack Elf to Snagtooth"."""
    name = " ".join(fields.text(key).split())
    if "to" in name.split():
        fields.complain(key, 'a name cannot have the word "to" in it.')
    return name


class _Reader:
    def __init__(self, table: object, map_line: int, content: Content) -> None:
        self.content = content
        self.problems: list[str] = []
        self.top = top = Fields(table, "", QUEST_KEYS, self.problems)
        top.require("name", "opening", "ending", "wandering", "map", "objective")
        text = top.values.get("map") if top.text("map") else None
        drawing = (
            read_drawing(text, map_line, content.board, self.problems) if isinstance(text, str) else None
        )
        # Without a map the tables are still read, but nothing is said of what the map lacks.
        self.has_map, self.drawing = drawing is not None, drawing or Drawing(content.board, self.problems)
        pieces.check_words(self.drawing, content)

    def quest(self) -> Quest:
        top, drawing, content = self.top, self.drawing, self.content
        objective, stairs = self._objective(), pieces.stairs(drawing)
        starts = tuple(drawing.squares_with(pieces.START)) or stairs
        if (
            self.has_map
            and len(starts) != len(content.heroes)
            and (starts or not drawing.squares_with(pieces.STAIRS))
        ):
            top.complain("map", f"it needs stairs ({pieces.STAIRS}), or {pieces.START} for each hero.")
        rubble = drawing.squares_with(pieces.RUBBLE)
        rock, dead_ends = unused(content.board, drawing.words.keys() - rubble)
        return Quest(
            name=top.text("name"),
            opening=top.text("opening"),
            ending=top.text("ending"),
            objective=objective,
            wandering=top.name("wandering", content.monsters) or "",
            starts=starts,
            exits=(*stairs, *drawing.squares_with(pieces.EXIT)) or starts,
            stairs=stairs,
            gates=tuple(drawing.gates),
            doors=tuple(drawing.doors),
            rock=tuple(square for square in rock if square not in rubble),
            rubble=tuple(sorted({*rubble, *dead_ends})),
            furniture=self._furniture(),
            scenery=tuple(self._scenery()),
            traps=tuple(pieces.traps(drawing)),
            foes=tuple(sorted([*pieces.monsters(drawing), *self._named_foes()], key=lambda foe: foe.square)),
            captive=self._captive(),
            notes=tuple(self._notes(objective)),
            remarks=top.texts("remarks"),
            kits=tuple(self._kits()),
            needs=top.name("needs", content.gear) or "",
            referee=top.flag("referee"),
            picture=top.text("picture"),
        )

    def _objective(self) -> Objective:
        fields = self.top.table("objective", OBJECTIVE_KEYS)
        if "objective" in self.top:
            fields.require("goal", "text")
        goal = fields.name("goal", GOALS) or "clear"
        for key, needed_by in (("item", "fetch"), ("note", "reach")):
            if goal == needed_by:
                fields.require(key)
        item = _name(fields, "item")
        item = matching(item, self.content.gear) or item
        return Objective(goal, fields.text("text"), item, fields.text("note").upper())

    def _named_foes(self) -> Iterator[Foe]:
        content, tables = self.content, dict(self.top.tables("foes", FOE_KEYS))
        self._match_marks(
            "foes", tables, [word for word in self.drawing.words.values() if pieces.is_number(word)]
        )
        for number, fields in tables.items():
            fields.require("kind")
            kind = fields.name("kind", content.monsters) or next(iter(content.monsters))
            card = asdict(content.monsters[kind])
            figures = {
                key: fields.number(key, POSITIVE if key == "body" else COUNT, card[key])
                for key in Stats.__struct_fields__
            }
            foe = Foe(
                kind,
                square=0,
                name=_name(fields, "name"),
                figure=fields.name("figure", FOE_FIGURES) or "",
                stats=Stats(**figures) if any(key in fields for key in figures) else None,
                spells=fields.names("spells", content.dread_spells),
                escape=self._square(fields, "escape"),
                only_harmed_by=fields.name("only_harmed_by", content.gear) or "",
                quarry=fields.flag("quarry"),
            )
            squares = self._marked(fields, number)
            yield from (replace(foe, square=square) for square in squares)

    def _notes(self, objective: Objective) -> Iterator[Note]:
        tables = dict(self.top.tables("notes", NOTE_KEYS))
        self._match_marks(
            "notes", tables, [word for word in self.drawing.words.values() if pieces.is_letter(word)]
        )
        items = [*self.content.gear, *filter(None, [objective.item])]
        for letter, fields in tables.items():
            fields.require("text")
            if not pieces.is_letter(letter):
                self.problems.append(f"{fields.path}: a note goes by one letter, as in [notes.A].")
            treasure = Treasure(
                fields.number("gold", GOLD), fields.names("items", items), fields.numbers("healing", POSITIVE)
            )
            has_treasure = treasure != Treasure()
            trigger = fields.name("when", TRIGGERS) or ("search" if has_treasure else "reveal")
            text, referee = fields.text("text"), fields.flag("referee")
            square = self._place_of_note(letter, fields)
            if square is not None:
                yield Note(letter.upper(), square, trigger, text, treasure if has_treasure else None, referee)

    def _place_of_note(self, letter: str, fields: Fields) -> int | None:
        at = plain(fields.values.get("at", letter))
        if "at" in fields and self.drawing.squares_with(letter.lower()):
            fields.complain("at", f"{letter} is on the map already.")
        if "at" in fields and not pieces.is_number(at):
            return self._square(fields, "at")
        squares = self.drawing.squares_with(at)
        if self.has_map and len(squares) != 1:
            self.problems.append(
                f"{fields.path}: {at.upper()} must be on the map once, not {len(squares)} times."
            )
        return squares[0] if squares else None

    def _captive(self) -> Captive | None:
        squares, fields = self.drawing.squares_with(pieces.CAPTIVE), self.top.table("captive", CAPTIVE_KEYS)
        if not squares and "captive" not in self.top:
            return None
        fields.require("name")
        if self.has_map and len(squares) != 1:
            self.top.complain(
                "captive", f"{pieces.CAPTIVE} must be on the map once, not {len(squares)} times."
            )
        usual = Captive(_name(fields, "name"), squares[0] if squares else 0)
        return replace(
            usual,
            figure=fields.name("figure", CAPTIVE_FIGURES) or usual.figure,
            move=fields.number("move", POSITIVE, usual.move),
            defend=fields.number("defend", COUNT, usual.defend),
            body=fields.number("body", POSITIVE, usual.body),
        )

    def _furniture(self) -> tuple[Furniture, ...]:
        placed = list(pieces.furniture(self.drawing, self.content))
        for label, fields in self.top.tables("furniture", FURNITURE_KEYS):
            square = GRID.square(plain(label).upper())
            if "trap" in fields or "damage" in fields:
                fields.require("trap", "damage")
            trap = FurnitureTrap(fields.number("damage", COUNT), fields.text("trap"))
            for index, piece in enumerate(placed):
                if square in piece.squares:
                    ways = facings(self.content.furniture[piece.kind], piece.squares)
                    facing = fields.name("facing", ways) or piece.facing
                    placed[index] = replace(piece, facing=facing, trap=trap if trap.text else piece.trap)
                    break
            else:
                if self.has_map:
                    self.problems.append(f"{fields.path}: the map has no furniture at {quoted(label)}.")
        return tuple(placed)

    def _scenery(self) -> Iterator[Scenery]:
        fields = self.top.table("scenery")
        for name in fields:
            squares = (self._floor(fields, name, each) for each in fields.several(name))
            yield Scenery(name, tuple(square for square in squares if square is not None))

    def _kits(self) -> Iterator[Kit]:
        fields = self.top.table("kit", self.content.heroes)
        return (Kit(hero, fields.names(hero, self.content.gear)) for hero in fields)

    def _match_marks(self, key: str, tables: dict[str, Fields], marks: list[str]) -> None:
        for mark in dict.fromkeys(marks):
            if mark not in map(str.lower, tables):
                square = self.drawing.squares_with(mark)[0]
                self.drawing.complain(square, f"there is no [{key}.{mark.upper()}] to say what this is.")

    def _marked(self, fields: Fields, number: str) -> list[int]:
        squares = self.drawing.squares_with(number) if pieces.is_number(number) else []
        if self.has_map and not squares:
            self.problems.append(f"{fields.path}: a foe goes by a number that is on the map, as in [foes.1].")
        return squares

    def _square(self, fields: Fields, key: str) -> int | None:
        return self._floor(fields, key, fields.values[key]) if key in fields else None

    def _floor(self, fields: Fields, key: str, name: object) -> int | None:
        square = GRID.square(plain(name).upper())
        if square is None:
            fields.complain(key, f"expected a square from A1 to {GRID.names[-1]}, not {quoted(name)}.")
        elif self.has_map and square not in self.drawing.words:
            fields.complain(key, f"{GRID.name(square)} is solid rock.")
        return square
