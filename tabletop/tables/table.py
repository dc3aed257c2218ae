"""What every game's table does for the screen that runs a match."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from pygame import FRect

from tabletop.rules.decision import Decision
from tabletop.rules.events import Beat
from tabletop.rules.moves import Move
from tabletop.scene.arrangement import Arrangement
from tabletop.scene.camera import Camera
from tabletop.scene.dice.tray import Tray
from tabletop.scene.node import Node
from tabletop.scene.theme import HEIGHT, WIDTH
from tabletop.scene.tweens import Tween
from tabletop.tables.intents import Intent, Slot

S = TypeVar("S")


@dataclass(frozen=True)
class Areas:
    """The room that a table leaves for the controls that all games share."""

    banner: FRect
    bar: FRect  # actions, or the answers to a question
    picker: FRect
    log: FRect
    corner: FRect  # End turn, Undo and the menu


@dataclass(frozen=True)
class Lens:
    """Something that the player can lay over the board, with a key and a button."""

    label: str
    words: str
    key: int


class Table(Node, ABC, Generic[S]):
    areas: Areas
    lens: Lens
    camera: Camera
    tray: Tray
    view: S  # the one that it shows

    def __init__(self) -> None:
        super().__init__((0, 0, WIDTH, HEIGHT))
        self.air = Node()  # the screen puts this above its own controls
        self.fan = Node()  # the cards in hand, which the screen hides while it needs their room
        self.pieces = Arrangement(self.air)
        self.lens_on = False

    # Showing

    @property
    def covers_log(self) -> bool:
        """Whether it needs the log's room for something of its own just now."""
        return False

    @abstractmethod
    def show(self, view: S) -> Tween:
        """Bring the picture to this view."""

    @abstractmethod
    def perform(self, beat: Beat[S]) -> Tween:
        """Act out an event, ending on its view."""

    @abstractmethod
    def is_narrated(self, beat: Beat[S]) -> bool:
        """Whether the game itself is acting, so that people need time to follow it."""

    @abstractmethod
    def thrower(self, beat: Beat[S]) -> int:
        """The seat that throws the dice of this event."""

    @abstractmethod
    def show_route(self, piece: str, route: Sequence[str]) -> None:
        """The way that a piece would take; none, for an empty route."""

    @abstractmethod
    def face(self, seat: int, rect: FRect) -> Node: ...

    @abstractmethod
    def likeness(self, name: str) -> Node:
        """A picture, 48 units square about its `pos`, of something that a selection offers."""

    @abstractmethod
    def summary(self) -> str:
        """How the game went, for its ending."""

    # Gestures

    @abstractmethod
    def targets_for(self, piece: str) -> Sequence[str]:
        """Everywhere that this kind of piece is ever dropped, legal now or not."""

    @abstractmethod
    def intents(self, decision: Decision, piece: str, target: str) -> list[Intent]:
        """What taking `piece` to `target` may mean, likeliest first. The rules say which is legal."""

    @abstractmethod
    def default_piece(self, decision: Decision) -> str:
        """The piece that is meant when a target is clicked with nothing held, if any."""

    @abstractmethod
    def picked_as(self, decision: Decision, piece: str) -> str | None:
        """The name under which a piece on the table stands in the open selection."""

    @abstractmethod
    def slots(self, decision: Decision) -> list[Slot]:
        """The action bar, or nothing if the decision is a question."""

    @abstractmethod
    def end_turn(self, decision: Decision) -> Move: ...

    @abstractmethod
    def hint(self, decision: Decision) -> str:
        """The decision's prompt, with how to answer it at this table."""

    @abstractmethod
    def switches(self, decision: Decision, changed: Callable[[], None]) -> Node:
        """Controls of the game's own, which change what a gesture means."""
