"""Fitting errands into what is left of a turn, and choosing where to end it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from tabletop.bots.steady.horrified import weights
from tabletop.bots.steady.horrified.errands import Errand, list_errands
from tabletop.bots.steady.horrified.survey import Survey
from tabletop.games.horrified.content import SpaceId
from tabletop.games.horrified.hero_phase import END_TURN
from tabletop.rules.moves import Move

Done = tuple[object, ...]  # what the earlier errands of a plan were about


@dataclass(slots=True)
class Journey:
    errand: Errand
    steps: int
    pull: float  # the errand's worth from that far away


@dataclass(slots=True)
class Plan:
    """Go to `space`, and do the errand there or else end the turn."""

    worth: float
    space: SpaceId
    errand: Errand | None = None


class Planner:
    def __init__(self, survey: Survey) -> None:
        self.survey = survey
        self._journeys_from: dict[SpaceId, list[Journey]] = {}

    @cached_property
    def _errands(self) -> list[Errand]:
        return list_errands(self.survey)

    def wishes(self) -> Iterator[Move]:
        """The first move of each plan for the actions that are left, best first."""
        actions = self.survey.state.actions
        return map(self._first_move, self.plans(actions) if actions else ())

    def plans(self, actions: int) -> list[Plan]:
        """Best first."""
        plans = self._plans(self.survey.here, actions, self.survey.shields, ())
        return sorted(plans, key=lambda plan: -plan.worth)

    def travel_gain(self, space: SpaceId) -> float:
        """What the hero gains by being put there. Villagers stay behind (HO-G04)."""
        survey = self.survey
        left_behind = len(survey.followers) * survey.danger.terror * weights.RESCUE
        return self._standing(space) - self._standing(survey.here) - left_behind

    def _standing(self, space: SpaceId) -> float:
        survey = self.survey
        can_leave = survey.is_active and survey.state.actions
        return self._prospect(space) - (0 if can_leave else survey.exposure.at(space, survey.shields))

    def _first_move(self, plan: Plan) -> Move:
        survey = self.survey
        if plan.space == survey.here:
            return (plan.errand and plan.errand.move) or survey.move(END_TURN)
        travel, name = survey.travel, survey.hero.name
        walk, steps = travel.on_foot[plan.space], travel.steps_from(survey.here)
        if steps[plan.space] < walk[survey.here] and not (plan.errand and plan.errand.on_foot):
            landing = min((space for space in steps if steps[space] == 1), key=walk.__getitem__)
            return survey.move("jump", name, landing)
        return survey.move("move", name, travel.next_step(survey.here, plan.space))

    def _journeys(self, start: SpaceId) -> list[Journey]:
        """To every errand, the strongest pull first."""
        if start not in self._journeys_from:
            walk, quickest = self.survey.travel.on_foot[start], self.survey.travel.steps_from(start)
            journeys = []
            for errand in self._errands:
                steps = (walk if errand.on_foot else quickest)[errand.space]
                journeys.append(Journey(errand, steps, errand.worth * weights.PATIENCE**steps))
            self._journeys_from[start] = sorted(journeys, key=lambda journey: -journey.pull)
        return self._journeys_from[start]

    def _prospect(self, space: SpaceId, done: Done = ()) -> float:
        """The pull of the best errand that is left, for a hero who stands there."""
        for journey in self._journeys(space):
            if journey.errand.about not in done:
                return journey.pull
        return 0.0

    def _plans(self, start: SpaceId, actions: int, items: int, done: Done) -> list[Plan]:
        return [*self._errand_plans(start, actions, items, done), *self._rests(start, actions, items, done)]

    def _errand_plans(self, start: SpaceId, actions: int, items: int, done: Done) -> Iterator[Plan]:
        """The best few errands that can be begun this turn, each followed by the best plan after it."""
        if not actions or len(done) == len(weights.BREADTH):
            return
        in_time = (
            journey
            for journey in self._journeys(start)
            if journey.steps + min(1, journey.errand.actions) <= actions and journey.errand.about not in done
        )
        for journey in islice(in_time, weights.BREADTH[len(done)]):
            errand, steps = journey.errand, journey.steps
            after = self._worth_after(errand, actions - steps, items, (*done, errand.about))
            abandoning = self._abandoning(start, errand.space, steps)
            yield Plan(journey.pull + after * weights.PATIENCE**steps - abandoning, errand.space, errand)

    def _rests(self, start: SpaceId, actions: int, items: int, done: Done) -> Iterator[Plan]:
        """Each place in which the turn could end."""
        for space, steps in self.survey.travel.steps_from(start).items():
            if steps <= actions:
                outlook = self._prospect(space, done) - self.survey.exposure.at(space, items, done)
                trouble = self._abandoning(start, space, steps) + weights.STEP * steps
                yield Plan(outlook * weights.PATIENCE**actions - trouble, space)

    def _worth_after(self, errand: Errand, actions: int, items: int, done: Done) -> float:
        """What follows the errand, for a hero who comes to it with that many actions and items."""
        end, patience = errand.ends or errand.space, weights.PATIENCE**errand.actions
        if errand.actions <= actions:
            plans = self._plans(end, actions - errand.actions, max(0, items + errand.items), done)
            return patience * max([plan.worth for plan in plans])
        items = max(0, items - actions) if errand.items else items
        danger = self.survey.exposure.at(self._halt(errand, actions), items, done)
        return patience * self._prospect(end, done) - danger * weights.PATIENCE**actions

    def _halt(self, errand: Errand, actions: int) -> SpaceId:
        """Where the hero stands if the actions run out in the middle of the errand."""
        space = errand.space
        if errand.ends:
            for _ in range(actions - bool(errand.move)):
                space = self.survey.travel.next_step(space, errand.ends)
        return space

    def _abandoning(self, start: SpaceId, end: SpaceId, steps: int) -> float:
        is_jump = steps < self.survey.travel.on_foot[start][end]
        return weights.ABANDONING * len(self.survey.followers) if is_jump else 0.0
