"""Choosing several things without listing every subset: pick, pick, then confirm."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from msgspec import Struct
from msgspec.structs import replace

from tabletop.rules.decision import Asking, Decision, Offer
from tabletop.rules.moves import Move, Refusal

PICK = "pick"
CONFIRM = "confirm"
CANCEL = "cancel"


class Wanted:
    """What a selection must come to. This one takes anything, and suggests everything."""

    def check_pick(self, picked: Sequence[str], piece: str) -> Refusal | None:
        return None

    def check_whole(self, picked: Sequence[str]) -> Refusal | None:
        return None

    def best_addition(self, picked: Sequence[str], left: Sequence[str]) -> list[str]:
        """The sensible way to finish the selection from the pieces that are left."""
        return list(left)


@dataclass
class AtLeastOne(Wanted):
    if_none: Refusal

    def check_whole(self, picked: Sequence[str]) -> Refusal | None:
        return None if picked else self.if_none


class Picking(Struct, frozen=True):
    """A selection in the making. `way_out` is the verb that drops it, if it may be dropped."""

    pool: tuple[str, ...]
    wanted: Wanted
    rule: str
    way_out: str | None = CANCEL
    picked: tuple[str, ...] = ()

    @property
    def left(self) -> list[str]:
        return list((Counter(self.pool) - Counter(self.picked)).elements())

    def having(self, piece: str) -> "Picking":
        return replace(self, picked=tuple(sorted([*self.picked, piece])))

    def suggestion(self) -> list[str]:
        """What to pick next, in order to confirm."""
        return self.wanted.best_addition(self.picked, self.left)

    def check_pick(self, piece: str) -> Refusal | None:
        if self.picked.count(piece) >= self.pool.count(piece):
            return Refusal(self.rule, f"There is no {piece or 'such piece'} left to choose here.")
        return self.wanted.check_pick(self.picked, piece)

    def check_confirm(self) -> Refusal | None:
        return self.wanted.check_whole(self.picked)

    def offer(self, seat: int) -> Offer:
        def candidates() -> list[Move]:
            picks = [Move(seat, PICK, piece) for piece in dict.fromkeys(self.pool)]
            return [*picks, Move(seat, CONFIRM), *([Move(seat, self.way_out)] if self.way_out else ())]

        def check(move: Move) -> Refusal | None:
            if move.verb == PICK:
                return self.check_pick(move.piece)
            if move.verb == CONFIRM:
                return self.check_confirm()
            return None if move.verb == self.way_out else Refusal(self.rule, "Finish choosing first.")

        return Offer(candidates, check)


def pick_several(seat: int, picking: Picking, *, topic: str, prompt: str) -> Asking[list[str] | None]:
    """The confirmed selection, or None if the player took the way out."""
    while True:
        move = yield Decision(seat, topic, prompt, picking.rule, picking.offer(seat), picking=picking)
        if move.verb != PICK:
            return list(picking.picked) if move.verb == CONFIRM else None
        picking = picking.having(move.piece)
