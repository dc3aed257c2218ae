"""How `strong` plays Horrified: which moves it tries. An `appraisal` judges where they lead."""

from collections.abc import Sequence
from functools import cached_property

import msgspec

from tabletop.bots.steady.horrified import scarabs
from tabletop.bots.steady.wishes import as_suggested
from tabletop.bots.strong.horrified import weights
from tabletop.bots.strong.horrified.appraisal import POINTS, VICTORY, Appraisal
from tabletop.bots.strong.horrified.guesses import best_pass, best_sendings, defence, kind_of
from tabletop.bots.strong.horrified.perks import HERDING, TRAVEL, Perks, is_worth_herding
from tabletop.bots.strong.outlook import Outlook, Worth
from tabletop.games.horrified.asides import PLAY
from tabletop.games.horrified.content import Content, Perk, SpaceId
from tabletop.games.horrified.hero_phase import END_TURN
from tabletop.games.horrified.prices import OneItem
from tabletop.games.horrified.state import State
from tabletop.games.horrified.steering import DONE
from tabletop.rules.decision import Decision
from tabletop.rules.moves import Move
from tabletop.rules.picking import CONFIRM, PICK, Picking
from tabletop.rules.play import Outcome

_LIKELIEST = 4  # of the jumps, or of the uses of a perk, are tried
_LAST_BEAM = 40
_freeze = msgspec.msgpack.Encoder().encode


class TownOutlook(Outlook[State, Content]):
    beam, positions, victory = 4, 1200, VICTORY

    def __init__(self, content: Content, view: State, seat: int) -> None:
        super().__init__(content, view, seat)
        self._best_passes: dict[bytes, list[Move]] = {}
        self._likeliest = _LIKELIEST
        monsters = [content.monsters[name] for name in view.tasks]
        if len(monsters) == 1 and monsters[0].is_complete(monsters[0].task(view)):
            # So near the end the network likes every line, and a narrow search would miss a win.
            self.beam = self._likeliest = _LAST_BEAM

    @cached_property
    def appraisal(self) -> Appraisal:
        return Appraisal(self.content, self.view)

    def first_moves(self, decision: Decision) -> Sequence[Move]:
        """A perk is tried only as the first move, which is enough, as every move is the first in its turn."""
        view = self.view
        if decision.topic != "action" or not self.is_pause(view, decision):
            return self.moves(view, decision)
        if sure := self.interruption(decision):
            return [sure]
        if not view.actions:
            return [Move(self.seat, END_TURN)]
        effects = (*TRAVEL, *HERDING, "deliver")
        perks = [move for move, perk in self._perks(decision).items() if perk.effect in effects]
        return [*self.moves(view, decision), *perks]

    def favour(self, move: Move) -> float:
        return -POINTS * weights.PERK_GAIN if move.verb == PLAY else 0.0

    def interruption(self, decision: Decision) -> Move | None:
        perks = self._perks(decision)
        return Perks(self.appraisal, self.view, self.seat).best(perks) if perks else None

    def moves(self, state: State, decision: Decision) -> Sequence[Move]:
        seat, topic, picking = decision.seat, decision.topic, decision.picking
        if topic == "action":
            return self._actions(state, decision)
        if picking:
            if topic == "defend":
                return [defence(self.appraisal, state, state.heroes[seat], picking)]
            return self._picks(state, decision, picking)
        if topic in (*TRAVEL, *HERDING, "teach"):
            return self._sendings(state, decision)
        match topic:
            case "deliver":
                passes = (move for move in decision.moves if move.verb != DONE)
                return best_pass(self.appraisal, state, passes) or [Move(seat, DONE)]
            case "scarabs":
                return [scarabs.best_move(state.tasks["Mummy"], decision.moves)]
            case "slot":
                return decision.moves
            case "route" if decision.moves[0].piece not in state.villagers:
                clear = [move for move in decision.moves if move.target not in state.peopled()]
                return best_sendings(self.appraisal, state, clear or decision.moves, 1)
        return [as_suggested(decision)]

    def is_pause(self, state: State, decision: Decision) -> bool:
        """The passes of one Share are one action."""
        return decision.topic == "action" and not (state.sharing and self._passes(state, decision))

    def judge(self, state: State) -> Worth:
        return self.appraisal.worth_so_far(state)

    def judge_ending(self, state: State, outcome: Outcome) -> float:
        return self.victory if outcome.won else self.appraisal.worth_of_loss(state)

    def _perks(self, decision: Decision) -> dict[Move, Perk]:
        own = (move for move in decision.asides if move.verb == PLAY and move.seat == self.seat)
        return {move: self.content.perks[move.piece] for move in own}

    def _passes(self, state: State, decision: Decision) -> list[Move]:
        passes = [move for move in decision.moves if move.verb == "share"]
        if not passes:
            return []
        if (key := _freeze(state)) not in self._best_passes:
            self._best_passes[key] = best_pass(self.appraisal, state, passes)
        return self._best_passes[key]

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
            elif move.verb != "share" and (move.verb != "lead" or self._leads_home(state, move)):
                plain.append(move)
        if len(jumps) > self._likeliest:
            after = msgspec.structs.replace(state, actions=state.actions - 1)
            jumps = best_sendings(self.appraisal, after, jumps, self._likeliest)
        return [*plain, *jumps, *passes]

    def _leads_home(self, state: State, move: Move) -> bool:
        """Whether it brings a villager nearer to safety. Another's hero is never moved."""
        if move.piece not in state.villagers:
            return False
        steps = self.content.lit_paths.distances(self.content.villagers[move.piece].safe)
        return steps[SpaceId(move.target)] < steps[state.villagers[move.piece]]

    def _sendings(self, state: State, decision: Decision) -> list[Move]:
        """Of its own hero, or of a monster. Only one is given where no search can follow."""
        topic, done = decision.topic, Move(decision.seat, DONE)

        def is_tried(move: Move) -> bool:
            if move.piece not in state.monsters:
                return move.piece == state.heroes[move.seat].name
            return topic == "teach" or is_worth_herding(self.content, state, move.piece, SpaceId(move.target))

        moves = [done] * (topic in ("repel", "teach")) + list(filter(is_tried, decision.moves))
        is_searched = state.actions and state.active == decision.seat and topic != "repel"
        return best_sendings(self.appraisal, state, moves, self._likeliest if is_searched else 1) or [done]

    def _picks(self, state: State, decision: Decision, picking: Picking) -> Sequence[Move]:
        if decision.topic == "escort":
            # In the order of their names, so that each party comes up once.
            picks = (move for move in decision.moves if move.verb == PICK)
            more = [move for move in picks if all(move.piece > name for name in picking.picked)]
            return [*more, Move(decision.seat, CONFIRM)]
        if isinstance(picking.wanted, OneItem) and not picking.picked:
            picks = (move for move in decision.moves if move.verb == PICK)
            return list({kind_of(self.content, state, move.piece): move for move in picks}.values())
        return [as_suggested(decision)]
