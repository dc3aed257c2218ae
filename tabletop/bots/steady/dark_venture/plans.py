"""Fitting steps into a turn. The bot makes the first move of the best plan, and then plans again."""

from collections.abc import Iterator
from typing import NamedTuple

from tabletop.bots.steady.dark_venture import encounters, errands, weights
from tabletop.bots.steady.dark_venture.aims import Aims, Stance, Tick
from tabletop.bots.steady.dark_venture.journeys import Journeys, Lure
from tabletop.bots.steady.dark_venture.step import Step
from tabletop.bots.steady.dark_venture.tales import weigh_choice
from tabletop.games.dark_venture import vocabulary as verbs
from tabletop.games.dark_venture.story.menus import ap_cost, find_choice
from tabletop.games.dark_venture.story.state import CHOOSE
from tabletop.games.dark_venture.travel import move_cost
from tabletop.rules.moves import Move


class Plan(NamedTuple):
    score: float  # if the turn ended here
    gain: float  # the part of that which its steps bring
    stance: Stance
    ap: int
    health: float
    has_free_move: bool
    used: tuple[str, ...] = ()
    last: Step | None = None
    before: "Plan | None" = None

    def stages(self) -> list["Plan"]:
        """From the plan with no steps to this one."""
        return [*self.before.stages(), self] if self.before else [self]


class Planner:
    travel = Journeys

    def __init__(self, aims: Aims, legal: tuple[Move, ...]) -> None:
        self.aims, self.survey, self.legal = aims, aims.survey, legal
        self.journeys = self.travel(aims)
        self.lures = self.journeys.lures()
        self._anywhere = [*errands.anywhere(aims), *encounters.sent_away(aims)] if self.survey.ap else []
        self._steps: dict[str, list[Step]] = {}
        survey = self.survey
        is_free = not move_cost(survey.content, survey.view, survey.party)
        self.idle = Plan(self.outlook(aims.start, ()), 0, aims.start, survey.ap, survey.hero.health, is_free)

    def plans(self) -> list[Plan]:
        """The best for each first move."""
        breadth = self.survey.taste.breadth if self.survey.later_turns else self.survey.taste.last_breadth
        found = [(step.move, plan) for step in self._first_steps() if (plan := self._take(self.idle, step))]
        best: dict[Move, Plan] = {}
        for depth in range(1, weights.DEPTH + 1):
            for move, plan in found:
                if move not in best or plan.score > best[move].score:
                    best[move] = plan
            unfinished = [each for each in found if each[1].ap or each[1].has_free_move]
            unfinished.sort(key=lambda each: -each[1].score - self.survey.taste.ap * each[1].ap)
            found = [
                (move, longer)
                for move, plan in unfinished[: breadth if depth < weights.DEPTH else 0]
                for step in self._steps_at(plan.stance.at)
                if (longer := self._take(plan, step))
            ]
        return list(best.values())

    def _first_steps(self) -> Iterator[Step]:
        aims, legal = self.aims, set(self.legal)
        choices = [move for move in self.legal if move.verb == CHOOSE]
        steps = [*self._steps_at(aims.start.at), *self.journeys.rifts(), *self.journeys.crossings(choices)]
        yield from (step for step in steps if step.move in legal)
        for move in self.legal:
            if move.verb == verbs.TAME:
                yield encounters.befriend(aims, move, move.target, 1)
            elif move.verb in (verbs.SMELT, verbs.FORGE, verbs.UPGRADE, verbs.CARVE):
                yield from errands.craft(aims, move)
        yield from filter(None, map(self._reading, choices))

    def _reading(self, move: Move) -> Step | None:
        found, option = (
            find_choice(self.survey.content, self.survey.view, move),
            weigh_choice(self.survey, move),
        )
        assert found
        ap = ap_cost(found[0], found[2])
        worth = option.score + ap * self.survey.taste.ap
        return Step(move, self.aims.start.at, worth, option.why, ap=ap) if worth > weights.FUSS else None

    def _steps_at(self, at: str) -> list[Step]:
        if at not in self._steps:
            aims = self.aims
            self._steps[at] = [
                *self.journeys.steps_from(at),
                *errands.at_place(aims, at),
                *encounters.with_npcs(aims, at),
                *encounters.with_players(aims, at),
                *encounters.from_hand(aims, at),
                *self._anywhere,
            ]
        return self._steps[at]

    def _take(self, plan: Plan, step: Step) -> Plan | None:
        survey, (at, ticks, laid) = self.survey, plan.stance
        is_free = plan.has_free_move and step.move.verb == verbs.MOVE
        ap = plan.ap - step.ap + is_free
        odds = step.again ** plan.used.count(step.uses)
        if ap < 0 or not odds or (step.ap < 0 and not plan.ap):
            return None
        if step.move.verb == verbs.PLAY and (
            step.move.piece in plan.used or f"lay {step.move.piece}" in plan.used
        ):
            return None
        gain, health = plan.gain + odds * step.worth - weights.FUSS, plan.health
        if step.heals:
            gain += survey.healing(health, step.heals)
            health = min(survey.hero.max_health, health + step.heals)
        if step.fight:
            gain += step.fight.worth(survey, health, ap)
            odds *= 1 - step.fight.risk(health)
            health = max(1, health - step.fight.wounds)
        if step.ticks:
            ticks += step.ticks if odds == 1 else tuple(Tick(n, card, x * odds) for n, card, x in step.ticks)
        if step.to:
            at, laid = step.to, ()
        stance = Stance(at, ticks, (*laid, step.lays) if step.lays else laid)
        used = (*plan.used, step.uses)
        score = gain + self.outlook(stance, used)
        return Plan(score, gain, stance, ap, health, plan.has_free_move and not is_free, used, step, plan)

    def outlook(self, stance: Stance, used: tuple[str, ...]) -> float:
        return sum(self.aims.worths(stance)) + self.strongest_lure(stance, used)[0]

    def strongest_lure(self, stance: Stance, used: tuple[str, ...]) -> tuple[float, Lure | None]:
        far = self.aims.routes.distances(stance.at)
        most, best = 0.0, None
        for lure in self.lures:
            if lure.worth <= most:
                break
            way = 1 if lure.at in stance.laid else far.get(lure.at, weights.HOPELESS)
            pull = lure.worth * self.survey.taste.patience**way
            if pull > most and lure.uses not in used and way <= self.survey.later_ap:
                most, best = pull, lure
        return most, best
