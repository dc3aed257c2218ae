"""What the app needs of a game besides its rules: a box, a set-up and a table."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from pygame import FRect

from tabletop.rules.files import Document
from tabletop.rules.game import Game
from tabletop.rules.options import Options
from tabletop.scene.dialog import Dialog
from tabletop.scene.node import Node
from tabletop.scene.sound import Speaker

if TYPE_CHECKING:
    from tabletop.tables.table import Table


class Setup(ABC):
    """The choices before a game. It calls `changed` after each, to be drawn again."""

    person_is_game_master = False

    def __init__(self, game: Game[Any, Any], changed: Callable[[], None]) -> None:
        self.game, self.changed = game, changed
        self.chosen: dict[str, Any] = {}  # the simple choices, by name
        self.browse: Callable[[], None] = lambda: None  # the screen makes it list the user's own quests

    def choose(self, **choices: object) -> None:
        self.chosen |= choices
        self.changed()

    def offer(self, quest: Document) -> Dialog:
        """Where the players look over a quest that has passed its check, and may choose it."""
        raise NotImplementedError(f"{self.game.title} has no quests to import.")

    @abstractmethod
    def seat_choice(self, seat: int, players: int, rect: FRect) -> Node:
        """Whom this seat plays."""

    @abstractmethod
    def remove_seat(self, seat: int) -> None: ...

    @abstractmethod
    def game_choices(self, rect: FRect) -> Node: ...

    @abstractmethod
    def options(self, players: int, seed: int) -> dict[str, object]:
        """The options of the new match, with whatever was left to chance settled by `seed`."""


@dataclass(frozen=True)
class Title:
    """The menu shows it without importing the game, so its functions are `deferred`."""

    lettering: str  # on its box
    blurb: str
    solo: Mapping[str, tuple[int, int]]  # each way to play alone, with the seats of the person and of bots
    solo_note: str
    setup: Callable[[Game[Any, Any], Callable[[], None]], Setup]
    table: Callable[[Game[Any, Any], Sequence[str], Speaker], "Table[Any]"]
    set_up_words: Callable[[Game[Any, Any], Options], str]  # what was chosen, for the record of games
    board: str  # its largest picture, which the menu begins to decode
    quick_bots: int = 1  # the partners in a quick start
