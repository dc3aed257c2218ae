"""What a flow works on: the position, the content, and the means to tell and to end."""

from collections.abc import Callable, Sequence
from typing import Generic, NoReturn, TypeVar

from msgspec import Struct

from tabletop.rules.chance import Chance
from tabletop.rules.events import Event

S = TypeVar("S")
C = TypeVar("C")
T = TypeVar("T")


class Outcome(Struct, frozen=True):
    won: bool
    winners: tuple[int, ...]
    reason: str
    rule: str


class Position(Struct, Generic[S]):
    """Everything that decides what comes next, between two flows."""

    state: S
    chance: Chance
    outcome: Outcome | None = None


class GameOver(Exception):
    """Unwinds the running flow, so that an ending takes effect at once."""


class Play(Generic[S, C]):
    """Chance and secrets are reached only through here, which is how undo knows where to stop."""

    def __init__(self, position: Position[S], content: C) -> None:
        self.position = position
        self.state = position.state
        self.content = content
        self.revealed: str | None = None  # what the players learnt during this move
        # Without one, as when a bot looks ahead, a busy flow need not word its events.
        self.witness: Callable[[Event], None] | None = None

    def tell(self, event: Event) -> None:
        if self.witness:
            self.witness(event)

    def reveal(self, what: str) -> None:
        self.revealed = self.revealed or what

    def chance(self, what: str) -> Chance:
        """For a use of chance that is no roll, shuffle or draw. `what` says which."""
        self.reveal(what)
        return self.position.chance

    def start_over(self, state: S) -> None:
        """Put another state on the table, as the last thing that a flow changes."""
        self.state = self.position.state = state

    def roll(self, die: Sequence[str], count: int) -> tuple[str, ...]:
        self.reveal("dice were rolled")
        return tuple([self.position.chance.roll(die) for _ in range(count)])

    def shuffle(self, pile: list[T]) -> None:
        self.reveal("a pile was shuffled")
        self.position.chance.shuffle(pile)

    def draw(self, pile: list[T], what: str) -> T:
        """The top of a face-down pile, which is the end of its list."""
        self.reveal(f"{what} was drawn")
        return pile.pop()

    def end(self, outcome: Outcome) -> NoReturn:
        self.position.outcome = outcome
        self.tell(Event("ended", outcome.rule, outcome.reason))
        raise GameOver
