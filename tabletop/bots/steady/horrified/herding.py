"""Where a monster should stand, when a player has a say in it."""

from tabletop.bots.steady.horrified import weights
from tabletop.bots.steady.horrified.danger import fading
from tabletop.bots.steady.horrified.jobs import Rank
from tabletop.bots.steady.horrified.survey import Survey
from tabletop.bots.steady.horrified.travel import OUT_OF_REACH
from tabletop.games.horrified.content import SpaceId
from tabletop.games.horrified.monsters.frankenstein import Frankenstein


class Herding:
    def __init__(self, survey: Survey) -> None:
        self.survey = survey
        self._active = active = survey.of(survey.state.active_hero)
        # Nobody wants a monster sent at them by a partner, unless they can finish it off.
        self._work = {
            job.figure: job.worth_of(items, active.budget.bonus)
            for job, items in active.budget.payments.items()
            if job.figure and job.is_open and (survey.is_active or job.rank is Rank.DEFEAT)
        }

    def is_wanted(self, figure: str) -> bool:
        return figure in self._work

    def gain(self, figure: str, space: SpaceId) -> float:
        return self._worth(figure, space) - self._worth(figure, self.survey.state.monsters[figure])

    def _worth(self, figure: str, space: SpaceId) -> float:
        menace = self.survey.danger.menace(figure, space)
        return self._lure(figure, space, menace) + self._meeting(figure, space) - menace

    def _lure(self, figure: str, space: SpaceId, menace: float) -> float:
        """A monster is best close to an active hero who has business with it, and the time."""
        if figure not in self._work or self.survey.state.phase != "hero":
            return 0.0
        steps = self._active.travel.steps_from(self._active.here).get(space, OUT_OF_REACH)
        in_time = steps < self.survey.state.actions
        return weights.LURE * self._work[figure] * weights.PATIENCE**steps + menace * in_time

    def _meeting(self, figure: str, space: SpaceId) -> float:
        state, couple = self.survey.state, self.survey.content.monster_of[figure]
        if not isinstance(couple, Frankenstein):
            return 0.0
        (other,) = couple.halts(state, figure)
        apart = self.survey.content.lit_paths.distance(space, other)
        if couple.is_complete(couple.task(state)):
            return weights.DEFEAT * (weights.PATIENCE**apart + 2 * (apart == 0))
        return -self.survey.danger.terror * fading(weights.MEETING, apart)
