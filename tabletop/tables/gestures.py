"""Which gestures the rules allow at one decision. Every answer comes from the match's own gate."""

from collections.abc import Collection, Iterator
from functools import cached_property
from typing import Any

from tabletop.rules.match import Match
from tabletop.rules.moves import IllegalMove, Move, Refusal
from tabletop.rules.words import capital
from tabletop.scene.pieces import Standee
from tabletop.tables.intents import CLICK, Intent, Slot
from tabletop.tables.table import Table

_PEEK_TO_LEARN = "That cannot be done with this hand. Peek, and try again, to learn why."


class Gestures:
    def __init__(self, match: Match[Any], table: Table[Any], people: Collection[int], only: str = "") -> None:
        """`people` are the seats that the players may move for, and `only` narrows gestures to one verb."""
        self._match, self._table, self._people, self.only = match, table, people, only
        self.decision = match.decision
        self._legal: dict[tuple[str, str], Intent | None] = {}
        self._invites: dict[str, bool] = {}
        self._imagined: dict[int, Match[Any]] = {}

    @property
    def is_past(self) -> bool:
        """Whether the match has moved on from its decision."""
        return self._match.decision is not self.decision

    def resolve(self, piece: str, target: str) -> Intent | Refusal | None:
        """The legal meaning of a gesture, or why its likeliest one is refused, or None if it has none."""
        refusals = (self.refusal(intent) for intent in self._meant(piece, target))
        return self.legal(piece, target) or next(refusals, None)

    def legal(self, piece: str, target: str) -> Intent | None:
        if (piece, target) not in self._legal:
            self._legal[piece, target] = self._first_legal(piece, target)
        return self._legal[piece, target]

    def targets(self, piece: str) -> list[str]:
        tried = () if piece in self._idle else self._table.targets_for(piece)
        return [target for target in tried if self.legal(piece, target)]

    def any_intent(self, piece: str) -> Intent | None:
        return next(self._intents_of(piece), None)

    def invites(self, piece: str) -> bool:
        if piece not in self._invites:
            self._invites[piece] = any(intent.inviting or self.only for intent in self._intents_of(piece))
        return self._invites[piece]

    @cached_property
    def slots(self) -> list[Slot]:
        return self._table.slots(self.decision) if self.decision else []

    def refusal(self, intent: Intent) -> Refusal | None:
        """As far as the screen may show: a reason that would give away a hidden hand is left out.

        An intent of several moves is rehearsed, so that it is never left half done.
        """
        match, move = self._match, intent.first
        refusal = match.refusal(move)
        if refusal and (not refusal.secret or self._table.sees(move.seat)):
            return refusal
        if not (self._people_answer if self._is_answer(move) else move.seat in self._people):
            name = capital(match.seat_names()[move.seat])
            return Refusal(match.game.turn_rule, f"{name} is played by a bot, which decides that for itself.")
        if intent.then and not intent.is_wary:
            try:
                self.rehearsed(intent)
            except IllegalMove as refused:
                return Refusal(refused.rule, refused.reason)
        return None

    def rehearsed(self, intent: Intent) -> list[str]:
        """The moves that it makes in a match as its seat imagines it. Raises IllegalMove."""
        seat = intent.first.seat
        if seat not in self._imagined:
            self._imagined[seat] = self._match.imagine(seat, 0)
        rehearsal = self._imagined[seat].copy()
        for move in intent.moves(rehearsal):
            rehearsal.play(move)
        return rehearsal.history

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

    def _intents_of(self, piece: str) -> Iterator[Intent]:
        tried = () if piece in self._idle else (CLICK, *self._table.targets_for(piece))
        return filter(None, (self.legal(piece, target) for target in tried))

    def _first_legal(self, piece: str, target: str) -> Intent | None:
        """Hundreds are tried at each decision, so no reason is sought for a move that is not on offer."""
        for intent in self._meant(piece, target):
            move = intent.first
            is_hopeless = move not in self._answers and self._is_answer(move) and self._table.sees(move.seat)
            if not is_hopeless and self.refusal(intent) is None:
                return intent
        return None

    def _meant(self, piece: str, target: str) -> list[Intent]:
        intents = self._table.intents(self.decision, piece, target) if self.decision else []
        if self.only:
            return [intent for intent in intents if intent.first.verb == self.only]
        return [intent for intent in intents if not intent.on_request]

    def _is_answer(self, move: Move) -> bool:
        return move.verb not in self._match.game.aside_verbs

    @cached_property
    def _answers(self) -> frozenset[Move]:
        """Those that people may give."""
        return frozenset(self.decision.moves if self.decision and self._people_answer else ())

    @cached_property
    def _people_answer(self) -> bool:
        return bool(self.decision and set(self._table.concerned(self.decision)) & set(self._people))

    @cached_property
    def _idle(self) -> set[str]:
        """A standee has a whole board of targets, which need no trying if no answer is about it."""
        named = {move.piece for move in self._answers}
        if self.decision and self._people_answer:
            default = self._table.default_piece(self.decision)
            named |= {default} if default else {move.target for move in self._answers}
        return {spot.piece for spot, node in self._table.pieces.placed if isinstance(node, Standee)} - named
