"""What a hero's actions work on."""

from msgspec import Struct

from tabletop.games.horrified.content import Content, SpaceId
from tabletop.games.horrified.state import Hero, Night, State
from tabletop.rules.moves import Move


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
