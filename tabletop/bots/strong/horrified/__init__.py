"""How `strong` plays Horrified: which moves it tries. An `appraisal` judges where they lead."""

from collections.abc import Sequence
from functools import cached_property

from tabletop.bots.steady import horrified as steady
from tabletop.bots.steady.wishes import as_suggested
from tabletop.bots.strong.horrified import weights
from tabletop.bots.strong.horrified.appraisal import Appraisal
from tabletop.bots.strong.horrified.guesses import best_pass, best_sendings, defence
from tabletop.bots.strong.outlook import Outlook, Worth
from tabletop.games.horrified.asides import PLAY
from tabletop.games.horrified.content import Content, SpaceId
from tabletop.games.horrified.prices import OneItem
from tabletop.games.horrified.state import State
from tabletop.games.horrified.steering import DONE
from tabletop.rules.decision import Decision
from tabletop.rules.moves import Move
from tabletop.rules.picking import CONFIRM, PICK, Picking

_TRAVEL_PERKS = ("rush", "taxi", "hurry", "gather")
_JUMPS, _SENDINGS = 6, 4  # how many of the likeliest are tried


class TownOutlook(Outlook[State, Content]):
    beam, positions, victory = 16, 700, 1000.0

    @cached_property
    def appraisal(self) -> Appraisal:
        return Appraisal(self.content, self.view)

    def first_moves(self, decision: Decision) -> Sequence[Move]:
        """A perk is tried only as the first move, which is enough, as every move is the first in its turn."""
        if decision.topic != "action" or not self.is_pause(self.view, decision):
            return self.moves(self.view, decision)
        if sure := self.interruption(decision):
            return [sure]
        effects = [*_TRAVEL_PERKS, "drive", "deliver", *(() if self.view.actions else ("actions", "repel"))]
        perks = [move for move, effect in self._perks(decision).items() if effect in effects]
        return [*self.moves(self.view, decision), *perks]

    def interruption(self, decision: Decision) -> Move | None:
        """A perk that needs no search. On another's turn, that is only to save the last turns of the game."""
        view = self.view
        cards, is_active = len(view.monster_deck), view.active == self.seat
        for move, effect in self._perks(decision).items():
            if effect == "overstock" and is_active:
                return move
            if effect == "actions" and not view.actions and cards < len(view.heroes):
                return move
            if effect == "dawn" and not view.dawns:
                is_due = is_active and not view.actions
                if not cards or (is_due and self.appraisal.danger(view) > weights.DAWN * cards):
                    return move
        return None

    def moves(self, state: State, decision: Decision) -> Sequence[Move]:
        seat, topic, picking = decision.seat, decision.topic, decision.picking
        if topic == "action":
            return self._actions(state, decision)
        if picking:
            if topic == "defend":
                return [defence(self.appraisal, state, state.heroes[seat], picking)]
            return self._picks(decision, picking)
        done = Move(seat, DONE)
        if topic == "deliver":
            passes = (move for move in decision.moves if move != done)
            return best_pass(self.appraisal, state, passes) or [done]
        if topic in (*_TRAVEL_PERKS, "drive", "repel", "teach"):
            sendings = (
                move for move in decision.moves if move != done and self._may_send(state, move, topic)
            )
            return best_sendings(self.appraisal, state, sendings, 1 if topic == "repel" else _SENDINGS) or [
                done
            ]
        return [steady.decide(self.content, state, decision)]

    def is_pause(self, state: State, decision: Decision) -> bool:
        """The passes of one Share are one action."""
        return decision.topic == "action" and not (state.sharing and self._passes(state, decision))

    def judge(self, state: State) -> Worth:
        danger = self.appraisal.danger(state)
        to_come = weights.ACTION * state.actions + weights.BOLDNESS * danger if state.actions else None
        return Worth(self.appraisal.standing(state) - danger, to_come)

    def _perks(self, decision: Decision) -> dict[Move, str]:
        own = (move for move in decision.asides if move.verb == PLAY and move.seat == self.seat)
        return {move: self.content.perks[move.piece].effect for move in own}

    def _passes(self, state: State, decision: Decision) -> list[Move]:
        return best_pass(self.appraisal, state, (move for move in decision.moves if move.verb == "share"))

    def _actions(self, state: State, decision: Decision) -> Sequence[Move]:
        passes = self._passes(state, decision)
        if passes and state.sharing:
            return passes
        here, paths = state.active_hero.space, self.content.lit_paths
        assert here is not None
        plain, jumps = [], []
        for move in decision.moves:
            if move.verb == "jump":
                jumps += [move] * (move.target not in paths.neighbours[here])
            elif move.verb != "share" and (move.verb not in ("guide", "lead") or self._helps(state, move)):
                plain.append(move)
        if len(jumps) > _JUMPS:
            jumps = best_sendings(self.appraisal, state, jumps, _JUMPS)
        return [*plain, *jumps, *passes]

    def _helps(self, state: State, move: Move) -> bool:
        """Whether it brings a villager nearer to safety, or to the hero. Another's hero is never moved."""
        if move.piece not in state.villagers:
            return False
        safe, distance = self.content.villagers[move.piece].safe, self.content.lit_paths.distance
        is_nearer = distance(SpaceId(move.target), safe) < distance(state.villagers[move.piece], safe)
        return is_nearer or (move.verb == "guide" and move.target == state.active_hero.space)

    def _may_send(self, state: State, move: Move, topic: str) -> bool:
        if move.piece not in state.monsters:
            return move.piece == state.heroes[move.seat].name
        monster = self.content.monster_of[move.piece]
        # Until the turn ends, only a monster that can be defeated is worth a perk.
        return topic != "drive" or not state.actions or monster.is_complete(monster.task(state))

    def _picks(self, decision: Decision, picking: Picking) -> Sequence[Move]:
        picks = [move for move in decision.moves if move.verb == PICK]
        if decision.topic == "escort":
            # In the order of their names, so that each party comes up once.
            more = [move for move in picks if all(move.piece > name for name in picking.picked)]
            return [*more, Move(decision.seat, CONFIRM)]
        if isinstance(picking.wanted, OneItem) and picks:
            items = self.content.items
            return list(
                {(items[move.piece].colour, items[move.piece].strength): move for move in picks}.values()
            )
        return [as_suggested(decision)]
