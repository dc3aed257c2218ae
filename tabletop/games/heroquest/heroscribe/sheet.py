"""What a HeroScribe file says, before any of it is understood."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import PurePath
from typing import NamedTuple

from tabletop.games.heroquest.content import GRID
from tabletop.games.heroquest.heroscribe.markup import Element, parse_markup, prose
from tabletop.games.heroquest.quests.quest import Side
from tabletop.rules.files import MOST_PIECES, TOO_MANY, ContentError, Document
from tabletop.rules.spelling import matching, quoted, suggestion

FACINGS: dict[str, Side] = {"downward": "south", "rightward": "east", "upward": "north", "leftward": "west"}
MOST_LETTERS = 100_000  # in the speech and notes together
_LONGEST_NAME = 80
_FARTHEST = 10_000


class Piece(NamedTuple):
    """Its column and row count from 0, and may lie off the board."""

    name: str
    column: int
    row: int
    facing: Side
    line: int

    @property
    def square(self) -> int | None:
        return GRID.at(self.column, self.row)

    @property
    def nearest_square(self) -> int:
        return min(max(self.row, 0), GRID.rows - 1) * GRID.columns + min(
            max(self.column, 0), GRID.columns - 1
        )

    def squares(self, width: int, height: int) -> tuple[int, ...]:
        """Those on the board, of a piece that is so large unturned."""
        if self.facing in ("east", "west"):
            width, height = height, width
        return tuple(_rectangle(self.column, self.row, width, height))


class Passage(NamedTuple):
    text: str
    line: int


class Caveat(NamedTuple):
    """Something that is not played as it was drawn. Its text names no square, so as not to spoil the map."""

    text: str
    line: int = 0
    piece: str = ""  # as the file names it


@dataclass
class Sheet:
    name: str
    speech: str = ""
    notes: list[Passage] = field(default_factory=list)
    pieces: list[Piece] = field(default_factory=list)
    dark: set[int] = field(default_factory=set)
    caveats: list[Caveat] = field(default_factory=list)


def read_sheet(document: Document) -> Sheet:
    """Raises a ContentError with every problem."""
    root = parse_markup(document)
    name = prose(root.attributes.get("name", ""))[:_LONGEST_NAME] or PurePath(document.name).stem
    reader = _Reader(Sheet(" ".join(name.split())))
    reader.read(root)
    if reader.problems:
        raise ContentError(*(f"{document.name}: {problem}" for problem in reader.problems))
    return reader.sheet


def _rectangle(left: int, top: int, width: int, height: int) -> Iterator[int]:
    for row in range(max(top, 0), min(top + height, GRID.rows)):
        first = row * GRID.columns
        yield from range(first + max(left, 0), first + min(left + width, GRID.columns))


class _Reader:
    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.problems: list[str] = []

    def read(self, root: Element) -> None:
        if root.tag != "quest":
            return self._complain(root, f"expected a HeroScribe <quest>, not <{root.tag:.40}>.")
        boards = [child for child in root.children if child.tag == "board"]
        if len(drawn := [board for board in boards if board.children]) > 1:
            problem = f"{self.sheet.name} has several boards ({len(drawn)}), and only one can be played."
            self._complain(drawn[1], problem)
        if not boards:
            self._complain(root, "expected a <board> in the quest.")
        if sum(len(board.children) for board in boards) > MOST_PIECES:
            return self._complain(root, TOO_MANY)
        texts = [child for child in root.children if child.tag in ("speech", "note")]
        if sum(len(words) for child in texts for words in child.words) > MOST_LETTERS:
            return self._complain(
                texts[0], f"its speech and notes are too long, at over {MOST_LETTERS:,} letters."
            )
        for child in root.children:
            self._read_part(child)
        if "".join(root.words + [words for board in boards for words in board.words]).strip():
            self.sheet.caveats.append(Caveat("Text outside the speech and notes is not shown.", root.line))
        return None

    def _read_part(self, element: Element) -> None:
        sheet = self.sheet
        match element.tag:
            case "board":
                for child in element.children:
                    self._read_drawn(child)
            case "speech":
                sheet.speech = f"{sheet.speech}\n{prose(''.join(element.words))}".strip()
            case "note":
                sheet.notes.append(Passage(prose("".join(element.words)), element.line))
            case "bridge":
                sheet.caveats.append(Caveat("A bridge to another board leads nowhere.", element.line))
            case "kind":
                pass  # the editor's own menu
            case _:
                self._read_drawn(element)

    def _read_drawn(self, element: Element) -> None:
        if element.tag not in ("dark", "object"):
            self.sheet.caveats.append(
                Caveat(f"<{element.tag:.40}> is not known, and is left out.", element.line)
            )
            return
        left, top = self._number(element, "left") - 1, self._number(element, "top") - 1
        if element.tag == "dark":
            width, height = self._number(element, "width", "1"), self._number(element, "height", "1")
            self.sheet.dark.update(_rectangle(left, top, width, height))
            return
        name = re.sub(r"\*+", "*", element.attributes.get("id", ""))[:_LONGEST_NAME]
        if not name:
            self._complain(element, 'an object needs an id, as in id="Orc".')
        written = element.attributes.get("rotation") or "downward"
        if (rotation := matching(written, FACINGS)) is None:
            self._complain(element, f"rotation cannot be {quoted(written)}; {suggestion(written, FACINGS)}")
        self.sheet.pieces.append(Piece(name, left, top, FACINGS[rotation or "downward"], element.line))

    def _number(self, element: Element, key: str, default: str | None = None) -> int:
        """A mark between two squares belongs to the nearer, or else to the first."""
        written = element.attributes.get(key, default)
        try:
            number = float((written or "").replace(",", "."))
        except ValueError:
            number = math.nan
        if abs(number) < _FARTHEST:
            return math.ceil(number - 0.5)
        found = "it is missing" if written is None else f"not {quoted(written)}"
        self._complain(
            element, f'{key}: expected a number, as in {key}="7", {"but " * (written is None)}{found}.'
        )
        return 0

    def _complain(self, element: Element, problem: str) -> None:
        self.problems.append(f"line {element.line}: {problem}")
