"""Fitting errands into what is left of a turn, and choosing where to end it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from tabletop.bots.steady.horrified import weights
from tabletop.bots.steady.horrified.errands import Errand, list_errands
from tabletop.bots.steady.horrified.survey import Survey
from tabletop.games.horrified.content import SpaceId
from tabletop.games.horrified.hero_phase import END_TURN
from tabletop.rules.moves import Move


@dataclass(slots=True)
class Plan:
    """Go to `space`, and do the errand there or else end the turn."""

    worth: float
    space: SpaceId
    errand: Errand | None = None


class Planner:
    def __init__(self, survey: Survey) -> None:
        self.survey = survey
        self._prospects: dict[SpaceId, list[tuple[float, int, Errand]]] = {}

    @cached_property
    def errands(self) -> list[Errand]:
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

    def _prospect(self, space: SpaceId, done: Sequence[object] = ()) -> float:
        """The pull of the best errand that is not done, for a hero who stands there."""
        if space not in self._prospects:
            self._prospects[space] = sorted(
                [
                    (errand.worth * weights.PATIENCE**steps, -index, errand)
                    for index, (steps, errand) in enumerate(self._journeys(space))
                ],
                reverse=True,
            )
        for worth, _, errand in self._prospects[space]:
            if errand.about not in done:
                return worth
        return 0.0

    def _journeys(self, start: SpaceId) -> list[tuple[int, Errand]]:
        walk, steps = self.survey.travel.on_foot[start], self.survey.travel.steps_from(start)
        return [((walk if errand.on_foot else steps)[errand.space], errand) for errand in self.errands]

    def _plans(self, start: SpaceId, actions: int, items: int, done: tuple[object, ...]) -> Iterator[Plan]:
        """Each errand within reach, followed by the best plan after it, and each place to rest."""
        if actions and len(done) < weights.MOST_ERRANDS:
            for steps, errand in self._journeys(start):
                if steps + min(1, errand.actions) <= actions and errand.about not in done:
                    worth = self._worth_from(errand, actions - steps, items, done) * weights.PATIENCE**steps
                    abandoning = 0 if errand.on_foot else self._abandoning(start, errand.space)
                    yield Plan(worth - abandoning, errand.space, errand)
        for space, steps in self.survey.travel.steps_from(start).items():
            if steps <= actions:
                worth = (
                    self._prospect(space, done) - self.survey.exposure.at(space, items) - weights.STEP * steps
                )
                yield Plan(worth * weights.PATIENCE**actions - self._abandoning(start, space), space)

    def _worth_from(self, errand: Errand, actions: int, items: int, done: tuple[object, ...]) -> float:
        """What the rest of the turn is worth to a hero who has just arrived for the errand."""
        end, done = errand.ends or errand.space, (*done, errand.about)
        patience = weights.PATIENCE**errand.actions
        if errand.actions <= actions:
            after = self._plans(end, actions - errand.actions, max(0, items + errand.items), done)
            return errand.worth + patience * max([plan.worth for plan in after])
        halt = errand.space
        for _ in range(actions - bool(errand.move) if errand.ends else 0):
            halt = self.survey.travel.next_step(halt, end)
        danger = self.survey.exposure.at(halt, max(0, items - actions) if errand.items else items)
        return errand.worth + patience * self._prospect(end, done) - danger * weights.PATIENCE**actions

    def _abandoning(self, start: SpaceId, end: SpaceId) -> float:
        survey = self.survey
        if survey.followers and survey.travel.steps_from(start)[end] < survey.travel.on_foot[start][end]:
            return weights.ABANDONING * len(survey.followers)
        return 0.0
