"""Which gestures the rules allow at one decision. Every answer comes from the match's own gate."""

from collections.abc import Collection
from typing import Any

from tabletop.rules.match import Match
from tabletop.rules.moves import IllegalMove, Refusal
from tabletop.rules.words import capital
from tabletop.tables.intents import CLICK, Intent, Slot
from tabletop.tables.table import Table

_PEEK_TO_LEARN = "That cannot be done with this hand. Peek, and try again, to learn why."


class Gestures:
    def __init__(self, match: Match[Any], table: Table[Any], people: Collection[int], only: str = "") -> None:
        """`people` are the seats that the players may move for, and `only` narrows gestures to one verb."""
        self._match, self._table, self._people, self.only = match, table, people, only
        self.decision = match.decision
        self._resolved: dict[tuple[str, str], Intent | Refusal | None] = {}

    def resolve(self, piece: str, target: str) -> Intent | Refusal | None:
        """The legal meaning of a gesture, or why its likeliest one is refused, or None if it has none."""
        if (piece, target) not in self._resolved:
            self._resolved[piece, target] = self._resolve(piece, target)
        return self._resolved[piece, target]

    def legal(self, piece: str, target: str) -> Intent | None:
        found = self.resolve(piece, target)
        return found if isinstance(found, Intent) else None

    def targets(self, piece: str) -> list[str]:
        return [target for target in self._table.targets_for(piece) if self.legal(piece, target)]

    def any_intent(self, piece: str) -> Intent | None:
        intents = (self.legal(piece, target) for target in (CLICK, *self._table.targets_for(piece)))
        return next(filter(None, intents), None)

    def invites(self, piece: str) -> bool:
        intents = (self.legal(piece, target) for target in (CLICK, *self._table.targets_for(piece)))
        return any(intent and (intent.inviting or self.only) for intent in intents)

    def refusal(self, intent: Intent) -> Refusal | None:
        """As far as the screen may show: a reason that would give away a hidden hand is left out.

        An intent of several moves is rehearsed, so that it is never left half done.
        """
        match, move = self._match, intent.first
        refusal = match.refusal(move)
        if refusal and (not refusal.secret or self._table.sees(move.seat)):
            return refusal
        is_answer = self.decision and move.verb not in match.game.aside_verbs
        seats = self._table.concerned(self.decision) if self.decision and is_answer else [move.seat]
        if not any(seat in self._people for seat in seats):
            name = capital(match.seat_names()[move.seat])
            return Refusal(match.game.turn_rule, f"{name} is played by a bot, which decides that for itself.")
        if intent.then:
            rehearsal = match.imagine(intent.first.seat, 0)
            try:
                for move in intent.moves(rehearsal):
                    rehearsal.play(move)
            except IllegalMove as refused:
                return Refusal(refused.rule, refused.reason)
        return None

    def last_word(self, intent: Intent) -> Refusal | None:
        """For a move that is really being made. A secret reason stops it too, but is not told to all."""
        if refusal := self.refusal(intent):
            return refusal
        is_refused = self._match.refusal(intent.first) is not None
        return Refusal(self._table.secrecy_rule, _PEEK_TO_LEARN) if is_refused else None

    def why_barred(self, slot: Slot) -> Refusal | None:
        offered = [move for move in self.decision.moves if move.verb == slot.verb] if self.decision else []
        refusals = list(filter(None, (self.refusal(Intent(move)) for move in offered[:1] or slot.probes)))
        if not refusals:
            return None
        return Refusal(refusals[0].rule, "\n".join(dict.fromkeys(refusal.reason for refusal in refusals)))

    def _resolve(self, piece: str, target: str) -> Intent | Refusal | None:
        if self.decision is None:
            return None
        intents = self._table.intents(self.decision, piece, target)
        refusals = []
        for intent in filter(self._is_meant, intents):
            if (refusal := self.refusal(intent)) is None:
                return intent
            refusals.append(refusal)
        return refusals[0] if refusals else None

    def _is_meant(self, intent: Intent) -> bool:
        return intent.first.verb == self.only if self.only else not intent.on_request
