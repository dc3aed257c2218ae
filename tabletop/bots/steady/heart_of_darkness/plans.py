"""Fitting errands into the turn. Only the first move of a plan is made, and then the bot plans again."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from tabletop.bots.steady.heart_of_darkness import weights
from tabletop.bots.steady.heart_of_darkness.aims import aims, lateness
from tabletop.bots.steady.heart_of_darkness.danger import Danger
from tabletop.bots.steady.heart_of_darkness.errand import Errand
from tabletop.bots.steady.heart_of_darkness.errands import Errands
from tabletop.bots.steady.heart_of_darkness.survey import Survey
from tabletop.bots.steady.heart_of_darkness.talk import summonses
from tabletop.bots.steady.heart_of_darkness.threats import Threats
from tabletop.games.heart_of_darkness import vocabulary as verbs
from tabletop.games.heart_of_darkness.stats import free_uses
from tabletop.rules.moves import Move


class Stop(NamedTuple):
    """Some of the errands of one location, after a fight if that is needed."""

    at: str
    worth: float
    actions: int
    move: Move | None
    clears: float  # the chance that the fight, if any, leaves no creature
    leaves_from: str


class Plan(NamedTuple):
    worth: float
    move: Move


Stops = tuple[Stop, ...]


class Planner:
    def __init__(self, survey: Survey) -> None:
        self.survey = survey
        self.danger = Danger(survey, Threats(survey))
        self.everyday = Errands(survey, self.danger)
        self._dangers: dict[tuple[str, ...], float] = {}
        self._pulls: dict[str, list[tuple[float, str]]] = {}

    @cached_property
    def actions(self) -> int:
        survey, turn = self.survey, self.survey.state.turn
        assert turn is not None
        return turn.actions_left + free_uses(survey.content, survey.state, survey.player, turn, "free_moves")

    def plans(self, extra_actions: int = 0) -> list[Plan]:
        """The best first. One of them ends the turn."""
        survey, here, actions = self.survey, self.survey.here, self.actions + extra_actions
        plans = []
        for end, route in survey.routes[here].items():
            if len(route) <= actions and self._may_end_at(end, here):
                worth = self._ending(end, ()) - weights.STEP * len(route)
                plans.append(Plan(worth, self._toward(end) if route else survey.move(verbs.END_TURN)))
        for worth, stop in self._continuations(here, actions, ()):
            if move := stop.move if stop.at == here else self._toward(stop.at):
                plans.append(Plan(worth, move))
        return sorted(plans, key=lambda plan: -plan.worth)

    def prospect(self, start: str) -> float:
        """What the rest of the turn would be worth from there."""
        return self._best(start, self.actions, ())

    def appeal(self, location: str) -> float:
        """A quick guess at the `prospect`."""
        return self._ending(location, ())

    def _toward(self, end: str) -> Move:
        survey = self.survey
        step = survey.routes[survey.here][end][0]
        verb = verbs.MOVE if step in survey.paths.neighbours[survey.here] else verbs.TUNNEL
        return survey.move(verb, survey.player.protagonist, step)

    def _may_end_at(self, end: str, start: str) -> bool:
        """The Heart is entered only as a stop, which counts its curse."""
        return end == start or end != self.survey.content.places.heart

    def _best(self, start: str, actions: int, made: Stops) -> float:
        best = max(
            self._ending(end, made) - weights.STEP * len(route)
            for end, route in self.survey.routes[start].items()
            if len(route) <= actions and self._may_end_at(end, start)
        )
        if len(made) == len(weights.BREADTH):
            return best
        return max([best, *(worth for worth, _ in self._continuations(start, actions, made))])

    def _continuations(self, start: str, actions: int, made: Stops) -> Iterator[tuple[float, Stop]]:
        routes, visited = self.survey.routes[start], [stop.at for stop in made]
        within_reach = [
            (stop, cost)
            for stop in self._stops
            if (cost := len(routes[stop.at]) + stop.actions) <= actions and stop.at not in visited
        ]
        within_reach.sort(key=lambda each: each[1] - each[0].worth)
        for stop, cost in within_reach[: weights.BREADTH[len(made)]]:
            onward = self._best(stop.leaves_from, actions - cost, (*made, stop))
            yield stop.worth - weights.STEP * (cost + len(routes[stop.at])) + onward, stop

    def _ending(self, end: str, made: Stops) -> float:
        """Of ending the turn there: what lies ahead, less the danger."""
        visited = [stop.at for stop in made]
        worth = next((pull for pull, at in self._pulls_on(end) if at not in visited), 0.0)
        worth += self._standing.get(end, 0.0)
        near = self.survey.paths.neighbours[end]
        cleared, chance = [], 1.0
        for stop in made:
            if stop.clears and (stop.at == end or stop.at in near):
                cleared.append(stop.at)
                chance *= stop.clears
        return worth - chance * self._danger(end, *cleared) - (1 - chance) * self._danger(end)

    def _danger(self, *end_and_cleared: str) -> float:
        if end_and_cleared not in self._dangers:
            self._dangers[end_and_cleared] = self.danger.at(end_and_cleared[0], end_and_cleared[1:])
        return self._dangers[end_and_cleared]

    def _pulls_on(self, end: str) -> list[tuple[float, str]]:
        if end not in self._pulls:
            routes = self.survey.later_routes[end]
            pulls = [(worth * weights.PATIENCE ** len(routes[at]), at) for at, worth in self._ahead.items()]
            self._pulls[end] = sorted(pulls, reverse=True)
        return self._pulls[end]

    @cached_property
    def _standing(self) -> dict[str, float]:
        """What it is worth just to be at a location when the turn ends."""
        survey = self.survey
        standing = {at: -cost for at, cost in lateness(survey).items()}
        for place in summonses(survey):
            for at in survey.paths.neighbours:
                standing[at] = standing.get(at, 0.0) - weights.POINTED * survey.steps(at, place)
        for curse in survey.player.curses:
            for cure in survey.content.curses[curse].cures:
                for at in cure.at:
                    standing[at] = standing.get(at, 0.0) + weights.CURE
        return standing

    @cached_property
    def _errands(self) -> dict[str, list[Errand]]:
        """At each location in the order of doing: what is free first, and leaving last."""
        errands: dict[str, list[Errand]] = {at: [] for at in self.survey.crowds}
        useful = (each for each in (*aims(self.survey), *self.everyday) if each.worth > 0)
        for errand in sorted(useful, key=lambda each: (each.leads_to, each.actions > 0, -each.worth)):
            errands.setdefault(errand.at, []).append(errand)
        return errands

    @cached_property
    def _stops(self) -> list[Stop]:
        survey, heart = self.survey, self.survey.content.places.heart
        stops = [stop for at, errands in self._errands.items() for stop in self._stops_at(at, errands)]
        if survey.here == heart:
            return stops
        curse = 0 if survey.bonus("heart_ward") else self.danger.curse()
        stops.append(Stop(heart, 0.0, 0, None, 0.0, heart))
        return [stop._replace(worth=stop.worth - curse) if stop.at == heart else stop for stop in stops]

    def _stops_at(self, at: str, errands: list[Errand]) -> Iterator[Stop]:
        ready, nothing = [each for each in errands if each.ready], Stop(at, 0.0, 0, None, 0.0, at)
        if at not in self.survey.crowds:
            yield from _adding(nothing, ready)
            return
        yield from _adding(nothing, [each for each in ready if not each.needs_clear])
        stake = sum(each.worth for each in ready if each.needs_clear) + self._danger(at) / 2
        if fight := self.everyday.fight(at, stake):
            worth = fight.worth * self.survey.urgency(at)
            after = [
                each._replace(worth=each.worth * fight.clears) if each.needs_clear else each for each in ready
            ]
            fought = Stop(at, worth, 1, fight.move, fight.clears, at)
            if not after or after[0].actions:
                yield fought
            yield from _adding(fought, after)

    @cached_property
    def _ahead(self) -> dict[str, float]:
        """What each location would be worth on a later turn."""
        ahead: dict[str, float] = {}
        for stop in self._stops:
            worth = stop.worth * weights.PATIENCE**stop.actions
            if stop.clears and not self.survey.is_nearest_to(stop.at):
                worth *= weights.CLAIMED
            ahead[stop.at] = max(ahead.get(stop.at, 0.0), worth)
        for at, errands in self._errands.items():
            waiting = [each.worth for each in errands if not each.ready or each.needs_clear]
            ahead[at] = max(ahead.get(at, 0.0), max(waiting, default=0.0) * weights.BLOCKED)
        return {at: worth * weights.LATER for at, worth in ahead.items()}


def _adding(stop: Stop, errands: list[Errand]) -> Iterator[Stop]:
    """The stop with more and more of the errands. Those that are free are never left out."""
    for index, errand in enumerate(errands, 1):
        worth, actions = stop.worth + errand.worth, stop.actions + errand.actions
        stop = Stop(
            stop.at, worth, actions, stop.move or errand.move, stop.clears, errand.leads_to or stop.at
        )
        if index == len(errands) or errands[index].actions:
            yield stop
