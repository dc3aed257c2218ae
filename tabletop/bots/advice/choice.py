"""One thing that a bot does, with the position before and after."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeAlias, TypeVar

from tabletop.bots.bot import Bot
from tabletop.rules.decision import Decision
from tabletop.rules.match import Match
from tabletop.rules.moves import Move
from tabletop.rules.picking import PICK

S = TypeVar("S")
C = TypeVar("C")


@dataclass(frozen=True)
class Choice(Generic[S, C]):
    content: C
    view: S
    decision: Decision
    moves: tuple[Move, ...]  # one, with the whole of any selection that it opens
    picked: tuple[str, ...]
    after: S | None  # None if chance or a secret has a part in it

    @property
    def move(self) -> Move:
        return self.moves[0]


Line: TypeAlias = Sequence[Choice[S, C]]
"""Each but the last leads on to the next."""


def make_choice(bot: Bot, twin: Match[Any], seat: int) -> Choice[Any, Any]:
    """It is played on `twin`, which is imagined. Its decision is a copy's, and so stays as it was."""
    decision = twin.copy().decision
    assert decision is not None
    view, moves = twin.view(seat), [_move_of(bot, twin, decision, seat)]
    while True:
        twin.play(moves[-1])
        is_certain, asked = twin.imagined.revealed is None, twin.decision
        if not (is_certain and asked and asked.picking and asked.seat == seat):
            break
        moves.append(bot.choose(twin))
    picked = [*(decision.picking.picked if decision.picking else ())]
    picked += [move.piece for move in moves if move.verb == PICK]
    after = twin.view(seat) if is_certain else None
    return Choice(twin.game.content, view, decision, tuple(moves), tuple(picked), after)


def _move_of(bot: Bot, twin: Match[Any], decision: Decision, seat: int) -> Move:
    if seat == decision.seat:
        return bot.choose(twin)
    return bot.choose_aside(twin, seat) or decision.suggested or decision.moves[0]
