"""How `strong` plays In the Heart of Darkness: which moves it tries. An `appraisal` judges them."""

from collections.abc import Sequence
from functools import cached_property

from tabletop.bots.steady import heart_of_darkness as steady
from tabletop.bots.steady.heart_of_darkness.plans import Planner
from tabletop.bots.steady.heart_of_darkness.talk import pointer
from tabletop.bots.steady.heart_of_darkness.tricks import Tricks
from tabletop.bots.strong.heart_of_darkness import weights
from tabletop.bots.strong.heart_of_darkness.appraisal import Appraisal
from tabletop.bots.strong.outlook import Outlook, Throw, Worth
from tabletop.games.heart_of_darkness import vocabulary as verbs
from tabletop.games.heart_of_darkness.content import BLANK, HIT, Content
from tabletop.games.heart_of_darkness.outlook import roll_for
from tabletop.games.heart_of_darkness.state import Island
from tabletop.rules.decision import Decision
from tabletop.rules.moves import Move
from tabletop.rules.odds import hit_odds

_EVERYDAY = (
    verbs.MOVE,
    verbs.TUNNEL,
    verbs.LOOT,
    verbs.REPAIR,
    verbs.SET_TRAP,
    verbs.RECOVER,
    verbs.END_TURN,
)
_TACTICS = ("push", "banish", "mend", "hasten")  # the cards whose moment the search finds
_MOST_HITS = 3  # that are told apart


class IslandOutlook(Outlook[Island, Content]):
    beam, positions, victory = 3, 250, 100.0

    def __init__(self, content: Content, view: Island, seat: int) -> None:
        super().__init__(content, view, seat)
        self._doubts: dict[Move, float] = {}

    @cached_property
    def appraisal(self) -> Appraisal:
        return Appraisal(self.content, self.view, self.seat)

    def first_moves(self, decision: Decision) -> Sequence[Move]:
        """Those that `steady` thinks of too. Its talks, and its sure cards, need no search."""
        if decision.topic in ("lure", "push"):
            return decision.moves
        if decision.topic != "action":
            return self.moves(self.view, decision)
        planner = Planner(self.appraisal.start)
        tricks = Tricks(planner, decision)
        if move := pointer(planner.survey, decision) or tricks.before_planning():
            return [move]
        plans = [plan for plan in planner.plans() if plan.move in decision.moves]
        if (best := plans[0]).move.verb in (verbs.LOOT, verbs.TRADE, verbs.HAIL):
            return [tricks.before(best) or best.move]
        if move := self._talk(decision) or tricks.before(best):
            return [move]
        for plan in reversed(plans):
            self._doubts[plan.move] = best.worth - plan.worth
        doubt = weights.DOUBT + max(self.appraisal.talks.values(), default=0.0) / 2
        planned = [
            move for move, behind in self._doubts.items() if behind < doubt and move.verb != verbs.TRADE
        ]
        others = (move for move in self.moves(self.view, decision) if move not in self._doubts)
        return [*planned, *(move for move in others if move.verb in (verbs.PLAY, verbs.SET_TRAP, verbs.LOOT))]

    def favour(self, move: Move) -> float:
        return -weights.TRUST * self._doubts.get(move, 0.0)

    def interruption(self, decision: Decision) -> Move | None:
        return steady.interrupt(self.content, self.view, decision, self.seat)

    def moves(self, state: Island, decision: Decision) -> Sequence[Move]:
        if decision.topic in ("lure", "push"):
            return decision.moves
        if decision.topic != "action":
            return [steady.decide(self.content, state, decision)]
        survey = self.appraisal.survey(state)
        aims = [each.move for each in self.appraisal.aims(survey) if each.ready]
        known, cards = (survey.item, *survey.player.cards), self.content.cards
        fights, moves = [], []
        for move in decision.moves:
            if move.verb == verbs.FIGHT and move.piece in ("", *known):
                fights.append(move)
            elif move.verb == verbs.PLAY and move.piece in known:
                moves += [move] * (move.piece not in cards or cards[move.piece].effect in _TACTICS)
            elif move.verb in _EVERYDAY or move in aims:
                moves.append(move)
        fights.sort(key=lambda move: cards[move.piece].dice + cards[move.piece].sturdy if move.piece else 0)
        bare = [move for move in fights if move.piece in ("", survey.item)]
        return [*dict.fromkeys([*bare[-1:], *fights[-1:]]), *moves]

    def is_pause(self, state: Island, decision: Decision) -> bool:
        return decision.topic == "action" or state.turn is None or state.turn.seat != self.seat

    def judge(self, state: Island) -> Worth:
        if state.phase == "interlude" and state.results:
            return Worth(self.victory if state.results[-1].won else -self.victory, None)
        worth, danger = self.appraisal.worth(state)
        if state.turn is None or state.turn.seat != self.seat or state.round != self.view.round:
            return Worth(worth - danger, None)
        actions = state.turn.actions_left
        return Worth(worth - danger, weights.ACTION * actions + (danger if actions else 0.0))

    def throws(self, state: Island, move: Move) -> Sequence[Throw]:
        roll = roll_for(self.content, state, move)
        if roll is None:
            return ()
        odds = list(map(float, hit_odds(self.content.numbers.die, HIT, roll.dice, roll.rerolls)))
        most, misses = min(roll.needed, roll.dice, _MOST_HITS), [BLANK] * (roll.dice + roll.rerolls)
        chances = [*odds[:most], sum(odds[most:])]
        return [Throw(chance, [HIT] * hits + misses) for hits, chance in enumerate(chances)]

    def _talk(self, decision: Decision) -> Move | None:
        for move in decision.moves:
            partner = self.view.player_of(move.target) if move.verb == verbs.TRADE else None
            if partner and self.appraisal.talks[partner.seat] > weights.WORTH_A_TALK:
                return move
        return None
