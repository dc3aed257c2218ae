"""A flight is also a free move, which may lead to a scene or serve a quest."""

from functools import cached_property

from tabletop.bots.steady.dark_venture.aims import Stance
from tabletop.bots.steady.dark_venture.battle import Battle
from tabletop.bots.strong.dark_venture import weights
from tabletop.bots.strong.dark_venture.plans import KeenPlanner


class KeenBattle(Battle):
    @cached_property
    def _planner(self) -> KeenPlanner:
        return KeenPlanner(self.aims, ())

    def _refuge(self, place: str) -> float:
        survey, planner = self.survey, self._planner
        arrival = planner.journeys.arrival(place)
        toll = arrival.fight.worth(survey, survey.hero.health) if arrival.fight else 0
        stance = Stance(place, self.aims.ticks("visit", place))
        gain = arrival.worth + planner.outlook(stance, (place,)) - planner.idle.score
        return min(0, toll) + weights.REFUGE * gain - weights.FLIGHT
