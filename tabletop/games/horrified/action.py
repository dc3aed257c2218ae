"""What each of a hero's actions is made of."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from msgspec import Struct

from tabletop.games.horrified.content import Content, SpaceId
from tabletop.games.horrified.state import Hero, Night, State
from tabletop.rules.decision import Flow
from tabletop.rules.moves import Move, Refusal


class Turn(Struct, frozen=True):
    """The active hero, about to act. The hero is always on the board by then (HO-47)."""

    night: Night
    state: State
    content: Content
    hero: Hero
    here: SpaceId

    def move(self, verb: str, piece: str = "", target: str = "") -> Move:
        return Move(self.hero.seat, verb, piece, target)

    def spend_action(self) -> None:
        """Called once the action can no longer be cancelled."""
        self.state.actions -= 1
        self.state.sharing = False


@dataclass(frozen=True)
class Action:
    """`check` also answers a move that names no piece, with the reason why the whole action is barred."""

    candidates: Callable[[Turn], Iterable[Move]]
    check: Callable[[Turn, Move], Refusal | None]
    perform: Callable[[Turn, Move], Flow]
