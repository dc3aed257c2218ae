"""What the active player's actions work on, and the costs and limits that they share."""

from collections.abc import Callable

from msgspec import Struct

from tabletop.games.heart_of_darkness.content import Content, Modifier
from tabletop.games.heart_of_darkness.state import Island, Ordeal, Player, Turn
from tabletop.games.heart_of_darkness.stats import bonus, free_uses, subject, the
from tabletop.rules.events import Event
from tabletop.rules.graph import Graph
from tabletop.rules.moves import Move, Refusal
from tabletop.rules.words import counted


class Actor(Struct, frozen=True):
    """The active player, who has a living protagonist `here`."""

    play: Ordeal
    state: Island
    content: Content
    player: Player
    turn: Turn
    here: str

    @property
    def paths(self) -> Graph[str]:
        return self.content.paths(self.state.western)

    @property
    def who(self) -> str:
        return subject(self.content, self.player)

    def move(self, verb: str, piece: str = "", target: str = "") -> Move:
        return Move(self.player.seat, verb, piece, target)

    def bonus(self, modifier: Modifier) -> int:
        return bonus(self.content, self.state, self.player, modifier)

    def tell(self, kind: str, rule: str, did: str, target: str = "") -> None:
        if self.play.witness:
            text = f"{self.who} {did}."
            self.play.tell(Event(kind, rule, text, self.player.protagonist, target or self.here))

    def is_free(self, free: Modifier | None) -> bool:
        return free is not None and free_uses(self.content, self.state, self.player, self.turn, free) > 0

    def can_afford(self, free: Modifier) -> bool:
        """One main action."""
        return bool(self.turn.actions_left) or self.is_free(free)

    def check_actions(self, cost: int = 1, free: Modifier | None = None) -> Refusal | None:
        """`free` is the modifier, if any, that waives the cost."""
        if cost <= self.turn.actions_left or self.is_free(free):
            return None
        if self.turn.actions_left:
            return Refusal("HD-39", f"That takes {counted(cost, 'action')}.")
        return Refusal("HD-39", f"{self.who} has no main actions left.")

    def spend(self, cost: int = 1, free: Modifier | None = None) -> None:
        """Even a main action that is free closes the time to begin a quest on an earlier deed (HD-G31)."""
        if cost:
            self.turn.deeds.clear()
        if free and self.is_free(free):
            self.turn.use(free)
        else:
            self.turn.spent += cost

    def check_clear(self) -> Refusal | None:
        if self.state.is_clear(self.here):
            return None
        return Refusal("HD-43", f"That cannot be done while a creature is at {the(self.here)}.")

    def check_once_here(self, verb: str, rule: str = "HD-44") -> Refusal | None:
        if f"{verb} {self.here}" in self.turn.used:
            return Refusal(rule, f"That has already been done at {the(self.here)} in this turn.")
        return None

    def use_here(self, verb: str) -> None:
        self.turn.use(f"{verb} {self.here}")

    def use_up_preparations(self, *modifiers: Modifier) -> None:
        cards, prepared = self.content.cards, self.turn.prepared
        prepared[:] = [item for item in prepared if cards[item].modifiers.keys().isdisjoint(modifiers)]


def only_if(verb: str, is_at_hand: Callable[[Actor], object]) -> Callable[[Actor], list[Move]]:
    """The candidate of an action that names nothing, where it is worth checking."""
    return lambda actor: [actor.move(verb)] if is_at_hand(actor) else []
