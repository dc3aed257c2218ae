"""What `strong` expects of a scene, and where it would like to end its turn."""

from collections.abc import Iterator
from functools import cached_property

from tabletop.bots.steady.dark_venture.aims import Stance
from tabletop.bots.steady.dark_venture.journeys import Journeys, Lure
from tabletop.bots.steady.dark_venture.plans import Planner
from tabletop.bots.steady.dark_venture.step import Step
from tabletop.bots.steady.dark_venture.weights import HOPELESS
from tabletop.bots.strong.dark_venture import weights
from tabletop.bots.strong.dark_venture.aims import KeenAims
from tabletop.games.dark_venture.story.state import CHOOSE


class KeenJourneys(Journeys):
    def scene(self, place: str) -> float:
        survey = self.survey
        if self._is_hexed(place):
            return survey.taste.hex * survey.qp * bool(survey.later_turns)
        worth = super().scene(place)
        if survey.later_turns and not survey.view.story.has(place):
            worth += weights.SEQUELS.get(place, 0) * survey.qp
        if place in survey.view.places:
            worth += weights.DENIAL * self.poaching(place, worth)
        return worth

    def poaching(self, place: str, worth: float, further: int = 0) -> float:
        """What is likely to be lost by leaving a scene, there or so much further on, for a rival to take."""
        starts = filter(None, (self.survey.view.hero(rival.seat).at for rival in self.survey.rivals))
        ways = (self.routes.distances(at).get(place, HOPELESS) for at in starts)
        way = int(min(ways, default=HOPELESS)) + further
        if way >= len(weights.POACHING) or worth <= 0 or self._is_hexed(place):
            return 0
        return weights.POACHING[way] * (weights.LURE * worth + weights.WAY)

    def _is_hexed(self, place: str) -> bool:
        """Whether this player's errand for the hexed hero would begin there."""
        survey = self.survey
        if survey.content.locations[place].placing != "hex-a-hero":
            return False
        hexed = survey.view.story.roles.get("hexed")
        if hexed and hexed.seat == survey.seat:
            return not survey.view.figures[hexed.figure].at
        return place in self.routes.hand

    def _lures_at(self, place: str) -> Iterator[Lure]:
        survey = self.survey
        errand = self.routes.distances(survey.hero.at)[place] + weights.FRAGMENTS_AP
        if errand <= survey.ap + survey.later_ap or not self._is_hexed(place):
            yield from super()._lures_at(place)


class KeenPlanner(Planner):
    travel = KeenJourneys
    aims: KeenAims
    journeys: KeenJourneys

    def outlook(self, stance: Stance, used: tuple[str, ...]) -> float:
        survey = self.survey
        worth = super().outlook(stance, used) + self.aims.swap_gain(stance)
        for npc in survey.npcs.get(stance.at, ()) if survey.later_turns else ():
            if survey.content.character_of[npc.name].temper == "moody" and npc.name not in used:
                worth -= weights.MOODY
        return worth

    def strongest_lure(self, stance: Stance, used: tuple[str, ...]) -> tuple[float, Lure | None]:
        """Each AP of the way is one less for the next turn, however rich the lure."""
        later_ap, far = self.survey.later_ap, self.aims.routes.distances(stance.at)
        most, best = 0.0, None
        for lure in self.lures:
            way = 1 if lure.at in stance.laid else far.get(lure.at, HOPELESS)
            pull = weights.LURE * lure.worth + weights.WAY * (min(weights.FURTHEST, later_ap) - way)
            if pull > most and lure.uses not in used and way <= later_ap:
                pull -= self._poaching(stance, lure)
                if pull > most:
                    most, best = pull, lure
        return most, best

    def _poaching(self, stance: Stance, lure: Lure) -> float:
        """Only a scene can be poached, and not while it is in the hand."""
        if not self.survey.rivals or lure.at != lure.uses:
            return 0
        if lure.at in stance.laid:
            return self.journeys.poaching(stance.at, lure.worth, further=1)
        return self.journeys.poaching(lure.at, lure.worth) if lure.at in self.survey.view.places else 0

    def _steps_at(self, at: str) -> list[Step]:
        steps = super()._steps_at(at)
        return [*steps, *self._repeats] if at == self.aims.start.at else steps

    @cached_property
    def _repeats(self) -> list[Step]:
        """Fragments may be sought, and the console pressed, more than once in a turn."""
        if self.survey.content.locations[self.aims.start.at].scene:
            return []
        readings = (self._reading(move) for move in self.legal if move.verb == CHOOSE)
        return [step._replace(again=weights.AGAIN) for step in readings if step and step.ap]
