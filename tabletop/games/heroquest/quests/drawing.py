"""The map as text: any part of the board, with three letters to a square and the walls between.

    B   C   D
  +---+---+---+
2 |sta sta gob|
  +           +
3 |sta sta  A D
  +---+-S-+---+
"""

import re
from dataclasses import dataclass, field
from string import ascii_uppercase, digits, whitespace

from tabletop.games.heroquest.content import GRID, Board
from tabletop.games.heroquest.quests.quest import Door, Gate, Side
from tabletop.rules.grid import Step
from tabletop.rules.spelling import quoted

PITCH = 4  # characters from one square to the next
HALF = PITCH // 2
DOOR, SECRET_DOOR, OPEN_DOOR = "d", "s", "o"
WALLS = ("|", "-", "--", "---")
STEPS: dict[Side, Step] = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}


@dataclass
class Drawing:
    """What a map shows. A square that is left blank is solid rock, and has no word."""

    board: Board
    problems: list[str]
    words: dict[int, str] = field(default_factory=dict)
    doors: list[Door] = field(default_factory=list)
    gates: list[Gate] = field(default_factory=list)
    lines: dict[int, int] = field(default_factory=dict)  # the file's line for each row

    def squares_with(self, word: str) -> list[int]:
        return [square for square, each in self.words.items() if each == word]

    def complain(self, square: int, problem: str) -> None:
        self.problems.append(f"line {self.lines[square // GRID.columns]}, {GRID.name(square)}: {problem}")


def read_drawing(text: str, first_line: int, board: Board, problems: list[str]) -> Drawing | None:
    """None if the rows and columns cannot be made out, so that nothing more can be said."""
    lines = [(number, line) for number, line in enumerate(text.split("\n"), first_line) if line.strip()]
    columns = _read_heading(lines[0][1]) if lines else None
    if columns is None:
        problems.append(
            f"line {lines[0][0] if lines else first_line}: "
            f"a map begins with its columns' letters, in order and with three spaces between: B   C   D"
        )
        return None
    drawing, marks = Drawing(board, problems), dict[tuple[int, Side], str]()
    rows = _read_rows(lines[1:], columns, drawing)
    if rows is None:
        return None
    for row, (above, line, below) in rows.items():
        for column, x in columns.items():
            square = row * GRID.columns + column
            if word := _around(line, x):
                drawing.words[square] = word
            marks[square, "north"], marks[square, "south"] = _around(above, x), _around(below, x)
            marks[square, "west"] = line[x - HALF : x - 1].strip().lower()
            marks[square, "east"] = line[x + HALF : x + HALF + 1].strip().lower()
    for (square, side), mark in marks.items():
        other = GRID.beside(square, STEPS[side])
        if side in ("east", "south") or other is None or (other, side) not in marks:
            _read_wall(drawing, square, side, mark)
    return drawing


def _around(line: str, x: int) -> str:
    return line[x - 1 : x + HALF].strip().lower()


def _read_heading(line: str) -> dict[int, int] | None:
    """Where on a line each column's middle is."""
    letters, margin = "".join(line.split()).upper(), len(line) - len(line.lstrip())
    first = ascii_uppercase[: GRID.columns].find(letters)
    if first < 0 or margin < HALF or line.strip().upper() != (" " * (PITCH - 1)).join(letters):
        return None
    return {first + index: margin + index * PITCH for index in range(len(letters))}


def _read_rows(
    lines: list[tuple[int, str]], columns: dict[int, int], drawing: Drawing
) -> dict[int, list[str]] | None:
    """For each row, the line of walls above it, its own line, and the line of walls below."""
    rows: dict[int, list[str]] = {}
    left, right = min(columns.values()) - HALF, max(columns.values()) + HALF + 1
    walls = ""
    for number, line in lines:
        label = re.match(r"\s*([0-9]{1,4})", line[:left])
        row = int(label[1]) - 1 if label else None
        # Every later line would seem wrong too.
        if problem := _misalignment(line, row, next(reversed(rows), None), follows_walls=bool(walls)):
            drawing.problems.append(f"line {number}: {problem}")
            return None
        if stray := (line[:left] + line[right:]).strip(whitespace + digits):
            drawing.problems.append(f"line {number}: {quoted(stray)} is not under any column's letter.")
        if row is not None:
            rows[row], drawing.lines[row], walls = [walls, line, ""], number, ""
        else:
            walls = line
            if rows:
                rows[next(reversed(rows))][-1] = line
    return rows


def _misalignment(line: str, row: int | None, last_row: int | None, follows_walls: bool) -> str | None:
    if "\t" in line.rstrip():
        return "use spaces in a map, not tabs."
    if row is None:
        return "a row of squares begins with its number." if follows_walls else None
    if not 0 <= row < GRID.rows:
        return f"rows go from 1 to {GRID.rows}, not {row + 1}."
    if last_row is not None and row != last_row + 1:
        return f"expected row {last_row + 2}, not {row + 1}."
    return None


def _read_wall(drawing: Drawing, square: int, side: Side, mark: str) -> None:
    board, letter = drawing.board, mark.strip("- ")
    other = GRID.beside(square, STEPS[side])
    floors = [each for each in (square, other) if each is not None and each in drawing.words]
    if letter in (DOOR, SECRET_DOOR, OPEN_DOOR):
        if other is None and floors and letter != SECRET_DOOR:
            drawing.gates.append(Gate(square, side))
        elif other is not None and len(floors) == 2:
            drawing.doors.append(Door((square, other), letter == SECRET_DOOR, letter == OPEN_DOOR))
        else:
            drawing.complain(square, f"the door on its {side} side needs floor on both sides.")
    elif mark and mark not in WALLS:
        drawing.complain(square, f"{quoted(mark)} on its {side} side should be a wall, D, S, O or a space.")
    elif other is not None and len(floors) == 2:
        walled = board.room_of[square] != board.room_of[other]
        if walled != bool(mark):
            drawing.complain(square, f"the board has {'a' if walled else 'no'} wall on its {side} side.")
