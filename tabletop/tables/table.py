"""What every game's table does for the screen that runs a match."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic, Protocol, TypeVar

from pygame import FRect

from tabletop.rules.decision import Decision
from tabletop.rules.events import Beat, Event
from tabletop.rules.moves import Move
from tabletop.rules.options import Options
from tabletop.scene.arrangement import Arrangement
from tabletop.scene.camera import Camera
from tabletop.scene.dialog import Dialog
from tabletop.scene.dice.tray import Tray
from tabletop.scene.node import Node
from tabletop.scene.theme import HEIGHT, WIDTH
from tabletop.scene.tweens import Tween
from tabletop.tables.intents import Intent, Slot
from tabletop.tables.keeping import Kept

S = TypeVar("S")

END_TURN = "End turn"  # the key of its button
_MOST_ANSWERS = 5  # more than this are given on the table, not as buttons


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


@dataclass(frozen=True)
class Answer:
    """A button under a question."""

    label: str
    move: Move
    is_suggested: bool


class Orders:
    """What the players have asked to be done over several turns. Most games have none."""

    @property
    def words(self) -> str:
        """What is being done; or nothing, with no order standing."""
        return ""

    def next_move(self, decision: Decision) -> Move | None:
        return None

    def halt(self) -> None:
        """Drop them all."""


class Seating(Protocol):
    """The people at the screen, as a game's own controls reach them."""

    @property
    def people(self) -> list[int]:
        """The seats that people play."""

    @property
    def players(self) -> list[str]:
        """The name of whoever has each seat."""

    @property
    def peeking(self) -> int | None: ...
    def is_reaching(self) -> bool:
        """Whether a piece is in the hand, or about to be chosen."""

    def toggle_peek(self, seat: int, /) -> None: ...
    def hold_peek(self, seat: int, is_down: bool, /) -> None: ...
    def commit(self, intent: Intent, /) -> None: ...
    def open(self, dialog: Dialog, /) -> None: ...
    def allows(self, intent: Intent, /) -> bool:
        """If not, the players are told why."""

    def renew_gestures(self) -> None:
        """Something has changed what a gesture means."""

    def change_seat(self, move: Move, bot: bool, /) -> None:
        """Make a move that joins or leaves, on behalf of any seat."""


class Table(Node, ABC, Generic[S]):
    has_hands = False  # that their owners peek at
    secrecy_rule = ""  # the rule that hides them
    is_grid = False  # its targets lie in rows and columns, and the arrow keys go by them
    bot_pause = 0.5  # seconds before each of a bot's moves, for people to take in the last
    orders = Orders()
    sounds: ClassVar[Mapping[str, str]] = {}  # the effect that goes with each kind of event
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
        self.kept = Kept()
        self.lens_on = False
        self.viewer: int | None = None  # whose view it is being given
        self.people: Sequence[int] = ()  # the seats that people play

    # Showing

    @property
    def covers_log(self) -> bool:
        """Whether it needs the log's room for something of its own just now."""
        return False

    @property
    def is_busy(self) -> bool:
        """Whether it needs `update`, even with no event to act out."""
        return self.camera.is_moving

    def update(self, dt: float) -> None:
        self.camera.update(dt)

    @abstractmethod
    def show(self, view: S) -> Tween:
        """Bring the picture to this view."""

    @abstractmethod
    def perform(self, beat: Beat[S]) -> Tween:
        """Act out an event, ending on its view."""

    def line_of(self, event: Event) -> str:
        """What the banner and the latest lines of the log say of it."""
        return event.text

    def stakes(self, event: Event) -> str:
        """What the banner says until its dice have landed, if not what it last said."""
        return ""

    def narration(self) -> Node:
        """What it lays over the board to tell a story, for a replay, which has none of its controls."""
        return Node()

    def sound_of(self, event: Event) -> str:
        return self.sounds.get(event.kind, "")

    @abstractmethod
    def is_narrated(self, beat: Beat[S]) -> bool:
        """Whether the game itself is acting, so that people need time to follow it."""

    @abstractmethod
    def thrower(self, beat: Beat[S]) -> int | None:
        """The seat that throws the dice of this event, or None if they should not wait for anyone."""

    @abstractmethod
    def show_route(self, piece: str, route: Sequence[str]) -> None:
        """The way that a piece would take; none, for an empty route."""

    @abstractmethod
    def face(self, seat: int, rect: FRect) -> Node: ...

    @abstractmethod
    def summary(self, won: bool) -> str:
        """How the game went, for its ending."""

    def opening(self) -> Dialog | None:
        """What to read before the first move."""
        return None

    def page_for(self, beat: Beat[S]) -> Dialog | None:
        """What people must have read before play goes on from this event."""
        return None

    def concession(self) -> str:
        """What conceding would mean now."""
        return "The game ends, and is lost."

    def without_cast(self, options: Options) -> Options:
        """The options for a rematch in which other people sit down than began this game."""
        return options

    # Secrets

    def sees(self, seat: int) -> bool:
        """Whether the view on show holds this seat's secrets."""
        return True

    def is_private(self, decision: Decision) -> bool:
        """Whether the question can be answered only by looking at a secret."""
        return False

    # Selections, for a game that makes any

    def likeness(self, name: str) -> Node:
        """A picture, 48 units square about its `pos`, of something that a selection offers."""
        raise NotImplementedError

    def way_out_label(self, move: Move) -> str:
        return move.verb.capitalize()

    def picked_as(self, decision: Decision, piece: str) -> str | None:
        """The name under which a piece on the table stands in the open selection."""
        return None

    # Gestures

    @abstractmethod
    def targets_for(self, piece: str) -> Sequence[str]:
        """Everywhere that this kind of piece is ever dropped, legal now or not."""

    @abstractmethod
    def intents(self, decision: Decision, piece: str, target: str) -> list[Intent]:
        """What taking `piece` to `target` may mean, likeliest first. The rules say which is legal."""

    def lifting_move(self, decision: Decision, piece: str) -> Move | None:
        """What picking the piece up does by itself, while it stays in the hand."""
        return None

    def along(self, intent: Intent, passed: Sequence[str]) -> Intent:
        """The same intent, by way of the targets that the piece was dragged over."""
        return intent

    def buttons_for(self, decision: Decision, plan: Sequence[Move]) -> Sequence[str]:
        """The keys of its buttons that make the first move, or lead to it. The first on show is meant."""
        move = plan[0]
        peek = [f"peek {move.seat}"] if move.piece and not self.sees(move.seat) else []
        return [*peek, str(move)]

    def first_focus(self, decision: Decision) -> str:
        """The key of a control of its own that Enter should press, if there is one."""
        return ""

    def held_hint(self, decision: Decision, piece: str) -> str:
        return "Put it on anything that glows, or press Escape."

    @abstractmethod
    def default_piece(self, decision: Decision) -> str:
        """The piece that is meant when a target is clicked with nothing held, if any."""

    @abstractmethod
    def slots(self, decision: Decision) -> list[Slot]:
        """The action bar, or nothing if the decision is a question."""

    def end_turn(self, decision: Decision) -> Move:
        return Move(decision.seat, "end-turn")

    @abstractmethod
    def hint(self, decision: Decision) -> str:
        """The decision's prompt, with how to answer it at this table."""

    @abstractmethod
    def is_spent(self, decision: Decision) -> bool:
        """Whether ending the turn is the obvious thing to do."""

    @abstractmethod
    def controls(self, decision: Decision | None, seating: Seating) -> Node:
        """The game's own buttons and panels. There is no decision while events are being acted out."""

    def deciding(self, decision: Decision) -> str:
        """Whom to name as deciding, if not the seat: a seat may play several figures."""
        return ""

    def concerned(self, decision: Decision) -> list[int]:
        """Any of these seats may answer, and bots leave it to a person among them."""
        return [decision.seat]

    def answers(self, decision: Decision) -> list[Answer]:
        """A short question is offered whole. Otherwise only the moves that have no piece need a button."""
        labels = [move.target or move.piece or move.verb.capitalize() for move in decision.moves]
        whole = decision.suggested and len(set(labels)) == len(labels) <= _MOST_ANSWERS
        pairs = zip(labels, decision.moves, strict=True)
        return [
            Answer(label, move, move == decision.suggested)
            for label, move in pairs
            if whole or not move.piece
        ]
