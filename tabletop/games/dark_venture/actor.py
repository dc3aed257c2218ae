"""What the active player's actions work on, and the costs and limits that they share."""

from collections.abc import Callable

from msgspec import Struct

from tabletop.games.dark_venture.land import cell_name, cells_for, neighbours
from tabletop.games.dark_venture.names import subject
from tabletop.games.dark_venture.state import Figure, Venture
from tabletop.games.dark_venture.stats import has_room, slots
from tabletop.rules.actions import Action
from tabletop.rules.decision import Flow
from tabletop.rules.events import Event
from tabletop.rules.moves import Move, Refusal

NOT_YOURS = Refusal("DV-17", "Only your own hero and follower act for you.")
NOT_HELD = Refusal("DV-18", "Neither your hero nor your follower holds that.")
NO_AP = Refusal("DV-02", "You have no AP left.")


class Actor:
    """The active player, whose hero is awake."""

    def __init__(self, play: Venture) -> None:
        self.play, self.state, self.content = play, play.state, play.content
        self.turn, self.player, self.seat = play.state.turn, play.state.active, play.state.turn.seat
        self.party: dict[str, Figure] = {}
        # Every candidate is checked against these, so each is worked out once.
        self.near: dict[str, list[str]] = {}
        self.company: dict[str, list[Figure]] = {}  # for each of the party, the others in its location
        for figure in self.state.party(self.seat):
            if not figure.unconscious:
                self.party[figure.name] = figure
                self.near[figure.at] = neighbours(self.state, figure.at)
                self.company[figure.name] = self.state.figures_at(figure.at)
                self.company[figure.name].remove(figure)
        self.hero = self.party[self.player.hero]
        self._cells: dict[bool, list[str]] = {}

    def cells_for(self, location: str) -> list[str]:
        pair = bool(self.content.locations[location].partner)
        if pair not in self._cells:
            cells = cells_for(self.content, self.state, self.seat, location)
            self._cells[pair] = list(map(cell_name, cells))
        return self._cells[pair]

    def has_resources(self) -> bool:
        return any(not self.content.resources.isdisjoint(figure.items) for figure in self.party.values())

    def others_at(self, figure: Figure) -> list[str]:
        return [other.name for other in self.company[figure.name] if other.seat != self.seat]

    def move(self, verb: str, piece: str = "", target: str = "") -> Move:
        return Move(self.seat, verb, piece, target)

    def holder(self, item: str) -> Figure | None:
        for figure in self.party.values():
            if item in figure.items:
                return figure
        return None

    def who(self, figure: Figure) -> str:
        return subject(self.content, figure.name)

    def tell(self, kind: str, rule: str, figure: Figure, did: str, target: str = "") -> None:
        self.play.tell(Event(kind, rule, f"{self.who(figure)} {did}.", figure.name, target))

    def check_ap(self, cost: int = 1) -> Refusal | None:
        if cost <= self.turn.ap:
            return None
        return Refusal("DV-02", f"That takes {cost} AP.") if self.turn.ap else NO_AP

    def check_room(self, figure: Figure, item: str, instead_of: str = "") -> Refusal | None:
        if has_room(self.content, self.state, figure, item, instead_of):
            return None
        if slots(self.content, self.state, figure):
            return Refusal("DV-G11", f"{self.who(figure)} has no room for that. Dropping an item is free.")
        return Refusal("DV-18", f"{self.who(figure)} is not weapon-holding, and has no inventory.")

    def check_once(self, what: str, rule: str) -> Refusal | None:
        return Refusal(rule, "That may be done only once in a turn.") if what in self.turn.used else None

    def spend(self, cost: int = 1) -> None:
        self.turn.ap -= cost


class ByCharacter(Struct, frozen=True):
    """An action whose piece is one of the player's own characters."""

    verb: str
    check: Callable[[Actor, Figure, str], Refusal | None]
    perform: Callable[[Actor, Figure, str], Flow]
    targets: Callable[[Actor, Figure], list[str]] = lambda actor, figure: [""]

    @property
    def action(self) -> Action[Actor]:
        return Action(self._candidates, self._check, self._perform)

    def _candidates(self, actor: Actor) -> list[Move]:
        moves = []
        for name, figure in actor.party.items():
            for target in self.targets(actor, figure):
                moves.append(Move(actor.seat, self.verb, name, target))
        return moves

    def _check(self, actor: Actor, move: Move) -> Refusal | None:
        figure = actor.party.get(move.piece or actor.player.hero)
        return self.check(actor, figure, move.target) if figure else NOT_YOURS

    def _perform(self, actor: Actor, move: Move) -> Flow:
        return self.perform(actor, actor.party[move.piece], move.target)
