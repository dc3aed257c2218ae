"""From a move back to the drag or the button that makes it: the reverse of `Gestures`."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from tabletop.rules.decision import Decision
from tabletop.rules.match import Match
from tabletop.rules.moves import Move
from tabletop.rules.picking import CONFIRM, PICK
from tabletop.tables.gestures import Gestures
from tabletop.tables.intents import CLICK, Intent, leading_picks
from tabletop.tables.picker import CONFIRM_KEY, Picker
from tabletop.tables.table import END_TURN, Table


@dataclass(frozen=True)
class Drag:
    """With `CLICK` for its target, the piece is only clicked."""

    piece: str
    target: str
    route: tuple[str, ...] = ()


@dataclass(frozen=True)
class Press:
    key: str


Way = Drag | Press


def rest_of(plan: Sequence[Move], made: Iterable[str]) -> list[Move] | None:
    """What is left of the plan, or None if these moves depart from it. The order of picks does not matter."""
    rest = list(plan)
    for text in made:
        next_ones = [str(move) for move in leading_picks(rest) or rest[:1]]
        if next_ones and text not in next_ones:
            return None
        if next_ones:
            del rest[next_ones.index(text)]
    return rest


class Ways:
    """For the screen as it stands. `keys` are those of the buttons on show."""

    def __init__(
        self,
        match: Match[Any],
        table: Table[Any],
        gestures: Gestures,
        picker: Picker | None,
        keys: Collection[str],
    ) -> None:
        self._match, self._table, self._gestures = match, table, gestures
        self._picker, self._keys = picker, keys

    def first(self, plan: Sequence[Move]) -> Way | None:
        """The next thing to do toward these moves. A press may only lead on to another."""
        decision = self._match.decision
        ways = self._ways(decision, plan) if decision else ()
        return next((way for way in ways if isinstance(way, Drag) or way.key in self._keys), None)

    def _ways(self, decision: Decision, plan: Sequence[Move]) -> Iterator[Way]:
        table, move = self._table, plan[0]
        if self._picker:
            yield Press(_toward_selection(self._picker, plan))
            return
        yield from map(Press, table.buttons_for(decision, plan))
        if drag := self._best_drag(decision, plan):
            yield drag
        if move == table.end_turn(decision):
            yield Press(END_TURN)
        slots, only = self._gestures.slots, self._gestures.only
        if only != move.verb:
            yield from (Press(slot.label) for slot in slots if slot.verb == move.verb)
        yield from (Press(answer.label) for answer in table.answers(decision) if answer.move == move)
        yield from (Press(slot.label) for slot in slots if slot.verb == only)  # which lets go of it

    def _best_drag(self, decision: Decision, plan: Sequence[Move]) -> Drag | None:
        """The one that does most of the plan, and least beyond it."""
        fitting = {}
        for drag, intent in self._drags(decision, plan[0]):
            made = self._gestures.rehearsed(intent)
            if (rest := rest_of(plan, made)) is not None:
                fitting[drag] = len(rest), len(made)
        return min(fitting, key=fitting.__getitem__, default=None)

    def _drags(self, decision: Decision, move: Move) -> Iterator[tuple[Drag, Intent]]:
        table, gestures = self._table, self._gestures
        for piece in dict.fromkeys(node.piece for node in table.walk() if node.piece):
            lifting = table.lifting_move(decision, piece)
            if lifting and not (gestures.only or self._match.refusal(lifting)):
                continue
            for target in (CLICK, *table.targets_for(piece)):
                if any(intent.first == move for intent in table.intents(decision, piece, target)):
                    if (intent := gestures.legal(piece, target)) and not intent.order:
                        yield Drag(piece, target, intent.route), intent
                    if target == CLICK and gestures.resolve(piece, CLICK):
                        break


def _toward_selection(picker: Picker, plan: Sequence[Move]) -> str:
    """What should not be chosen is put back first, as it may be in the way of what should."""
    picks = leading_picks(plan)
    ending = plan[len(picks)].verb if len(plan) > len(picks) else CONFIRM
    if ending not in (PICK, CONFIRM):
        return ending.capitalize()
    wanted, keep = Counter(move.piece for move in picks), []
    for index in sorted(range(len(picker.offered)), key=lambda index: index not in picker.chosen):
        if wanted[picker.offered[index]] > 0:
            wanted[picker.offered[index]] -= 1
            keep.append(index)
    wrong = [
        *(each for each in picker.chosen if each not in keep),
        *(each for each in keep if each not in picker.chosen),
    ]
    return picker.key_of(wrong[0]) if wrong else CONFIRM_KEY
