"""What a player means by a gesture, as one move or several."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from tabletop.rules.decision import Decision
from tabletop.rules.match import Match
from tabletop.rules.moves import Move
from tabletop.rules.picking import CONFIRM, PICK

CLICK = ""  # the target of a gesture that needs only its piece

Words = str | Callable[[], str]  # those that take work are left until they are shown


class Intent(Struct, frozen=True):
    """`then` reads the match after each move, so that it can answer the questions that follow."""

    first: Move
    words: Words = ""
    then: Callable[[Match[Any]], Iterator[Move]] | None = None
    route: tuple[str, ...] = ()
    inviting: bool = True  # False for what is nearly always legal, as a glow on its piece would say nothing
    on_request: bool = False  # meant only once its button in the bar has been pressed
    order: Callable[[], None] | None = None  # gives the standing order that `first` begins
    is_wary: bool = False  # `then` stops short of anything that the gate would refuse

    @property
    def label(self) -> str:
        return self.words if isinstance(self.words, str) else self.words()

    def moves(self, match: Match[Any]) -> Iterator[Move]:
        yield self.first
        if self.then:
            yield from self.then(match)


@dataclass(frozen=True)
class Slot:
    """A button of the action bar. When no move has its verb, the refusals of `probes` say why."""

    verb: str
    label: str
    symbol: str
    cost: int | None  # None in a game that does not count actions
    words: str
    probes: tuple[Move, ...]
    direct: Move | None = None  # what a press plays; without it, a press narrows the gestures to the verb


def plain_intents(decision: Decision, piece: str, target: str) -> list[Intent]:
    """The move that takes this piece to this target; or else the like of it, to be refused with a reason."""
    for move in decision.moves:
        if (move.piece, move.target) == (piece, target):
            return [Intent(move)]
    for move in decision.moves:
        if move.piece and bool(move.target) == bool(target):
            return [Intent(replace(move, piece=piece, target=target))]
    return [Intent(Move(decision.seat, "move", piece, target))] if target else []


def as_far_as_allowed(moves: Sequence[Move], words: str, route: tuple[str, ...] = ()) -> Intent:
    """Whatever happens on the way may end it early."""

    def go_on(match: Match[Any]) -> Iterator[Move]:
        return takewhile(lambda move: match.refusal(move) is None, moves[1:])

    return Intent(moves[0], words, go_on, route, is_wary=True)


def pick_and_confirm(seat: int, pieces: Sequence[str]) -> list[Move]:
    return [*(Move(seat, PICK, piece) for piece in pieces), Move(seat, CONFIRM)]


def leading_picks(moves: Sequence[Move]) -> list[Move]:
    return list(takewhile(lambda move: move.verb == PICK, moves))


def take_suggestion(match: Match[Any], leaving: Sequence[str] = ()) -> Iterator[Move]:
    """If a selection is open, confirm the suggested one."""
    if match.decision and (picking := match.decision.picking):
        pieces = [piece for piece in picking.suggestion() if piece not in leaving]
        yield from pick_and_confirm(match.decision.seat, pieces)


def offer_piece(match: Match[Any], piece: str) -> Iterator[Move]:
    """Pick `piece`, and confirm unless there is still a real choice about what goes with it."""
    assert match.decision is not None
    seat = match.decision.seat
    yield Move(seat, PICK, piece)
    picking = match.decision.picking
    assert picking is not None
    if picking.check_confirm() is None:
        yield Move(seat, CONFIRM)
    elif sorted(picking.suggestion()) == sorted(
        each for each in picking.left if not picking.check_pick(each)
    ):
        yield from take_suggestion(match)
