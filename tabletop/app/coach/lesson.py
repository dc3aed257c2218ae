"""A guided game as data, and where a match stands in it. docs/formats.md describes the file."""

from functools import cache
from itertools import accumulate
from typing import Any

from tabletop.assets import BOARDS
from tabletop.games import game_named
from tabletop.rules.content import Entry
from tabletop.rules.edition import LESSON
from tabletop.rules.files import read_content
from tabletop.rules.match import Match
from tabletop.rules.moves import Move, parse_move
from tabletop.rules.options import Options
from tabletop.storage.saves import Seat, Sitting
from tabletop.tables.ways import Drag, Press, Way, rest_of

PUPIL = 0  # the seat of the person who learns


class Step(Entry, frozen=True):
    words: str
    look: tuple[str, ...] = ()  # what is lit, besides the way to the pupil's moves
    moves: tuple[str, ...] = ()  # everyone's, until the next step
    meanwhile: str = ""  # said while they are acted out
    order: tuple[str, ...] = ()  # the button, or the piece and its target, that has them all made
    brings: tuple[str, ...] = ()  # what the log then says, so that a test can hold the words to the game

    @property
    def way(self) -> Way | None:
        match self.order:
            case (key,):
                return Press(key)
            case (piece, target):
                return Drag(piece, target)
        return None


class Lesson(Entry, frozen=True):
    seed: int
    players: int
    steps: tuple[Step, ...]
    options: Options = {}


@cache
def lesson_of(game: str) -> Lesson:
    return read_content(BOARDS / game / f"{LESSON}.toml", Lesson)


def first_game(game: str) -> Sitting:
    """With the boxed content, as a correction could change every card and roll."""
    lesson = lesson_of(game)
    match = Match.new(game_named(game), lesson.players, lesson.seed, lesson.options)
    seats = [Seat("You") if seat == PUPIL else Seat(bot="steady") for seat in range(len(match.seat_names()))]
    return Sitting(match, seats, lesson_step=0)


class Course:
    """The history says how far a lesson has come, so undo and loading need no care of their own."""

    def __init__(self, match: Match[Any]) -> None:
        self._match, self.steps = match, lesson_of(match.game.name).steps
        self._script = [
            move for step in self.steps for text in step.moves if (move := parse_move(text, PUPIL))
        ]
        self._starts = [0, *accumulate(len(step.moves) for step in self.steps)]

    @property
    def is_kept(self) -> bool:
        """Whether the match has followed the lesson, and the rules let it go on doing so."""
        match, rest = self._match, rest_of(self._script, self._match.history)
        if rest is None or match.outcome or len(match.history) > len(self._script):
            return False
        return not (rest and match.refusal(rest[0]))

    def step_near(self, index: int) -> int:
        """Only among steps that make no move does the history leave a choice."""
        made, last = len(self._match.history), len(self.steps) - 1
        latest = next((each for each in range(last) if self._starts[each + 1] > made), last)
        earliest = self._starts.index(made) if made in self._starts else latest
        return min(max(index, earliest), latest)

    def step_of_last_move(self) -> int:
        return max(0, sum(start < len(self._match.history) for start in self._starts) - 1)

    def is_begun(self, index: int) -> bool:
        return len(self._match.history) > self._starts[index]

    def ahead(self) -> list[Move]:
        return rest_of(self._script, self._match.history) or []

    def left_in(self, index: int) -> list[Move]:
        return self.ahead()[: self._starts[index + 1] - len(self._match.history)]
