"""Fitting errands into what is left of a turn, and choosing where to end it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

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
        self.errands = list_errands(survey)
        self._prospects: dict[SpaceId, list[tuple[float, int, Errand]]] = {}

    def plans(self, actions: int) -> list[Plan]:
        """Best first."""
        plans = self._plans(self.survey.here, actions, self.survey.shields, ())
        return sorted(plans, key=lambda plan: -plan.worth)

    def first_move(self, plan: Plan) -> Move:
        survey = self.survey
        if plan.space == survey.here:
            return (plan.errand and plan.errand.move) or survey.move(END_TURN)
        travel, name = survey.travel, survey.hero.name
        walk, steps = travel.on_foot[plan.space], travel.steps_from(survey.here)
        if steps[plan.space] < walk[survey.here] and not (plan.errand and plan.errand.on_foot):
            landing = min((space for space in steps if steps[space] == 1), key=walk.__getitem__)
            return survey.move("jump", name, landing)
        return survey.move(
            "move", name, min(survey.content.lit_paths.neighbours[survey.here], key=walk.__getitem__)
        )

    def prospect(self, space: SpaceId, done: Sequence[object] = ()) -> float:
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
                    self.prospect(space, done) - self.survey.exposure.at(space, items) - weights.STEP * steps
                )
                yield Plan(worth * weights.PATIENCE**actions - self._abandoning(start, space), space)

    def _worth_from(self, errand: Errand, actions: int, items: int, done: tuple[object, ...]) -> float:
        """What the rest of the turn is worth to a hero who has just arrived for the errand."""
        if errand.actions > actions:
            left = max(0, items - actions) if errand.items else items
            return errand.worth - self.survey.exposure.at(errand.space, left) * weights.PATIENCE**actions
        after = self._plans(
            errand.space, actions - errand.actions, max(0, items + errand.items), (*done, errand.about)
        )
        return errand.worth + max([plan.worth for plan in after]) * weights.PATIENCE**errand.actions

    def _abandoning(self, start: SpaceId, end: SpaceId) -> float:
        survey = self.survey
        if survey.followers and survey.travel.steps_from(start)[end] < survey.travel.on_foot[start][end]:
            return weights.ABANDONING * len(survey.followers)
        return 0.0
