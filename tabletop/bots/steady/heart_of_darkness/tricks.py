"""The cards that cost no action, and when each is worth playing."""

from collections.abc import Callable, Iterator

from tabletop.bots.steady.heart_of_darkness import weights
from tabletop.bots.steady.heart_of_darkness.plans import Plan, Planner
from tabletop.bots.steady.heart_of_darkness.talk import message
from tabletop.games.heart_of_darkness import vocabulary as verbs
from tabletop.games.heart_of_darkness.content import GUARDIAN, Card
from tabletop.games.heart_of_darkness.outlook import nearest_creatures, roll_for
from tabletop.games.heart_of_darkness.stats import hand_limit
from tabletop.rules.decision import Decision
from tabletop.rules.moves import Move

_ALWAYS = 100.0


class Tricks:
    def __init__(self, planner: Planner, decision: Decision) -> None:
        self.planner, self.survey, self.danger = planner, planner.survey, planner.danger
        self.offered = decision.moves
        self.plays = [move for move in decision.moves if move.verb == verbs.PLAY]

    def before_planning(self) -> Move | None:
        """What is worth doing whatever the plan."""
        quests = self.survey.content.quests
        begun = next((move for move in self.plays if move.piece in quests), None)
        return begun or self._best(self._gain_now, is_spare=False)

    def before(self, plan: Plan) -> Move | None:
        """What should come before the first move of the plan."""
        if plan.move.verb == verbs.LOOT:
            return next((move for move in self._preparing_to_loot() if move in self.offered), None)
        if plan.move.verb in (verbs.MOVE, verbs.TUNNEL, verbs.END_TURN) and (jump := self._far_step(plan)):
            return jump
        if plan.move.verb != verbs.END_TURN:
            return None
        survey = self.survey
        is_full = survey.player.hand_size > hand_limit(survey.content, survey.state, survey.player)
        last = self._best(lambda card, target: self._gain_last(card, target, plan), is_spare=is_full)
        return last or self._trap_for_the_night()

    def _best(self, gain: Callable[[Card, str], float], *, is_spare: bool) -> Move | None:
        cards = self.survey.content.cards
        gains = [(gain(cards[move.piece], move.target), move) for move in self.plays if move.piece in cards]
        net = {move: self._net(move, each, is_spare=is_spare) for each, move in gains if each > 0}
        best = max(net, key=net.__getitem__, default=None)
        return self._made_surer(best) if best and net[best] > 0 else None

    def _net(self, move: Move, gain: float, *, is_spare: bool = False) -> float:
        """Less the card, and the curse of a failure. A hand that is too full would lose a card anyway."""
        survey, kept = self.survey, self.planner.everyday.kept
        chance = survey.chance(roll_for(survey.content, survey.state, move))
        is_risky = survey.content.cards[move.piece].kind == "ritual" and not survey.bonus("ritual_ward")
        price = kept.get(move.piece, 0.0)
        if price < weights.PRICE:
            price = 0.0 if is_spare else price * weights.HOARDING
        return chance * gain - (1 - chance) * is_risky * self.danger.curse() - price

    def _made_surer(self, move: Move) -> Move:
        survey, cards = self.survey, self.survey.content.cards
        helps = cards[move.piece].kind in cards[survey.item].modifiers
        tool = survey.move(verbs.PLAY, survey.item)
        return tool if helps and tool in self.offered else move

    def _gain_now(self, card: Card, target: str) -> float:
        survey, state, threats = self.survey, self.survey.state, self.danger.threats
        match card.effect:
            case "foresee" | "lift-curse":
                return _ALWAYS
            case "heal-strength":
                return self.danger.healing("strength", survey.player)
            case "heal-sanity":
                return self.danger.healing("sanity", survey.player)
            case "build":
                owes = any(survey.content.quests[name].task.traps for name in survey.player.quests)
                return _ALWAYS if owes else card.amount * weights.NEW_TRAP
            case "banish":
                return threats.worth[target]
            case "mend":
                return state.gates[target] * threats.gate_damage
            case "dawn":
                return survey.darkness if state.darkness >= survey.content.numbers.middle_band else 0.0
            case "whistle":
                return _ALWAYS if message(survey) else 0.0
            case _:
                return 0.0

    def _gain_last(self, card: Card, target: str, plan: Plan) -> float:
        if card.effect == "hasten":
            return self.planner.plans(card.amount)[0].worth - plan.worth - weights.HURRY
        if card.effect == "push":
            return max(push_gain(self.planner, target, way) for way in self._ways(target))
        return self._gain_now(card, target)

    def _ways(self, creature: str) -> list[str]:
        survey = self.survey
        ways = survey.paths.neighbours[survey.state.creatures[creature]]
        return [way for way in ways if way != survey.content.places.heart]

    def _preparing_to_loot(self) -> Iterator[Move]:
        survey, content, state = self.survey, self.survey.content, self.survey.state
        modifiers = content.cards[survey.item].modifiers
        lured = nearest_creatures(content, state, survey.here)
        is_near = any(
            state.creatures[each] in survey.paths.neighbours[survey.here]
            and state.creatures[each] not in state.gates
            and each != GUARDIAN
            for each in lured
        )
        is_safe = survey.here in state.traps or survey.bonus("quiet")
        if is_near and not is_safe:
            yield survey.move(verbs.SET_TRAP)
        if "loot_choice" in modifiers or ("quiet" in modifiers and self.danger.of_looting(survey.here) > 0):
            yield survey.move(verbs.PLAY, survey.item)

    def _far_step(self, plan: Plan) -> Move | None:
        survey, cards = self.survey, self.survey.content.cards
        jumps = {
            move.target: move
            for move in self.plays
            if move.piece in cards and cards[move.piece].effect == "far-step"
        }
        far = [at for at in jumps if survey.steps(survey.here, at) >= weights.FAR_STEP]
        if not far:
            return None
        best = max(far, key=self.planner.appeal)
        return jumps[best] if self._net(jumps[best], self.planner.prospect(best) - plan.worth) > 0 else None

    def _trap_for_the_night(self) -> Move | None:
        survey = self.survey
        if survey.player.traps and survey.here not in survey.state.traps and self.danger.comers(survey.here):
            return survey.move(verbs.SET_TRAP)
        return None


def push_gain(planner: Planner, creature: str, way: str) -> float:
    survey, threats = planner.survey, planner.danger.threats
    at = survey.state.creatures[creature]
    if at in survey.state.gates:
        return -threats.gate_damage
    is_alone = len(survey.crowds[at]) == 1
    relief = planner.danger.at(survey.here) - planner.danger.at(survey.here, [at]) if is_alone else 0.0
    if way in survey.state.traps:
        return threats.worth[creature] + relief
    if survey.state.players_at(way):
        return -weights.DEVOURER
    if creature in threats.marches:
        return threats.worth[creature] - threats.crawler_at(way) + (at != survey.here) * relief
    return relief / 2 if at == survey.here else relief
