"""What a game gives the rules layer."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, ClassVar, Generic, Self, TypeVar

import msgspec

from tabletop.assets import BOARDS
from tabletop.rules.chance import Chance
from tabletop.rules.decision import Flow
from tabletop.rules.edition import Edition
from tabletop.rules.files import Document
from tabletop.rules.moves import Move, Refusal
from tabletop.rules.options import Options
from tabletop.rules.play import Play, Position

S = TypeVar("S")
C = TypeVar("C")


class Game(ABC, Generic[S, C]):
    """The rules of one game, with `S` its state and `C` its content. It keeps nothing of any match."""

    name: ClassVar[str]
    title: ClassVar[str]
    player_counts: ClassVar[range]
    aside_verbs: ClassVar[frozenset[str]]
    state_type: ClassVar[Any]
    # The rulebook's entries for what the rules layer itself refuses.
    turn_rule: ClassVar[str]
    undo_rule: ClassVar[str]
    game_master: ClassVar[bool] = False  # whether one more seat, after the players', plays against them

    def __init__(self, content: C, corrections: tuple[Document, ...] = ()) -> None:
        self.content = content
        self.corrections = corrections  # that its content was read with, which a save carries
        self.position_type: Any = Position[self.state_type]  # type: ignore[name-defined]
        self._positions = msgspec.msgpack.Decoder(self.position_type)
        self._states = msgspec.msgpack.Decoder(self.state_type)

    @classmethod
    def from_box(cls, corrections: tuple[Document, ...] = ()) -> Self:
        """Raises a ContentError with every problem."""
        return cls(Edition(BOARDS / cls.name, corrections).load(cls.read_content), corrections)

    @classmethod
    @abstractmethod
    def read_content(cls, edition: Edition) -> C: ...

    @abstractmethod
    def variants(self) -> list[Options]:
        """Options that between them bring all of the content into play."""

    def thaw(self, checkpoint: bytes) -> Position[S]:
        position: Position[S] = self._positions.decode(checkpoint)
        return position

    def copy(self, state: S) -> S:
        twin: S = self._states.decode(msgspec.msgpack.encode(state))
        return twin

    def gather(self, options: Mapping[str, object]) -> Mapping[str, object]:
        """A new match's options, with what a file holds in the place of its path."""
        return options

    @abstractmethod
    def read_options(self, players: int, options: Mapping[str, object]) -> Options:
        """Every option with its value, or a ValueError that names the bad one."""

    @abstractmethod
    def set_up(self, players: int, options: Options, chance: Chance) -> S: ...

    @abstractmethod
    def next_flow(self, play: Play[S, C]) -> Flow:
        """What happens next, going by the state alone."""

    @abstractmethod
    def aside_flow(self, play: Play[S, C], move: Move) -> Flow: ...

    @abstractmethod
    def refuse_aside(self, state: S, move: Move) -> Refusal:
        """Why `move` must wait, at a decision that offers no asides."""

    @abstractmethod
    def hide(self, state: S, seat: int | None) -> None:
        """Turn a copy of the state into a view, by wiping what the seat does not know."""

    @abstractmethod
    def redeal(self, state: S, seat: int | None, chance: Chance) -> None:
        """Deal afresh all that the seat does not know, whatever it was."""

    @abstractmethod
    def seat_names(self, state: S) -> list[str]:
        """What the rules call each seat, as in "the Mayor"."""

    def empty_seats(self, state: S) -> list[int]:
        """The seats that nobody plays now, in a game that players may join and leave."""
        return []

    @abstractmethod
    def is_decided(self, state: S) -> bool:
        """Whether play must have ended by this state, so that no flow can start from it."""

    @abstractmethod
    def audit(self, state: S) -> list[str]:
        """What is impossible about a state: pieces lost, doubled or unknown."""
