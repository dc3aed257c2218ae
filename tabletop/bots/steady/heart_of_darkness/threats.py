"""What it is worth to be rid of each creature."""

from functools import cached_property

from tabletop.bots.steady.heart_of_darkness import weights
from tabletop.bots.steady.heart_of_darkness.survey import Survey, graded
from tabletop.games.heart_of_darkness.content import GUARDIAN
from tabletop.games.heart_of_darkness.creatures import is_hunter, next_step


class Threats:
    def __init__(self, survey: Survey) -> None:
        self.survey = survey
        self.gate_damage = weights.GATE_DAMAGE * survey.darkness * survey.urgency("gates")

    @cached_property
    def marches(self) -> dict[str, list[str]]:
        """The locations that each crawler will enter, the last of which is the Heart."""
        content, state = self.survey.content, self.survey.state
        crawlers = (each for each in state.creatures if not is_hunter(content, each))
        return {crawler: self._march(state.creatures[crawler]) for crawler in sorted(crawlers)}

    def _march(self, at: str) -> list[str]:
        paths, heart, march = self.survey.paths, self.survey.content.places.heart, []
        while at != heart:
            at = min(paths.neighbours[at], key=lambda near: paths.distance(near, heart))
            march.append(at)
        return march

    @cached_property
    def worth(self) -> dict[str, float]:
        """Of one hit on each creature."""
        return {creature: self._worth(creature) for creature in self.survey.state.creatures}

    def _worth(self, creature: str) -> float:
        survey, state = self.survey, self.survey.state
        if creature == GUARDIAN:
            is_quarry = survey.goal.guardian and not state.guardian_slain
            return weights.GUARDIAN_HIT if is_quarry else weights.GUARDIAN
        if creature in self.marches:
            return self.crawler_at(state.creatures[creature])
        batters = next_step(survey.content, state, creature).kind == "batter"
        return weights.DEVOURER + batters * self.gate_damage

    def crawler_at(self, at: str) -> float:
        survey, state, march = self.survey, self.survey.state, self._march(at)
        gate = next((each for each in (at, *march) if each in state.gates), None)
        rounds = len(march)
        if gate:
            besiegers = max(1, len(survey.crowds.get(gate, ())))
            rounds += (survey.content.numbers.gate_strength - state.gates[gate] - 1) // besiegers
        worth = survey.darkness * graded(weights.CRAWLER, rounds) * survey.urgency("gates")
        if at in state.gates:
            return worth + self.gate_damage
        if survey.goal.rounds and state.round + rounds - 1 > survey.goal.rounds:
            return 0.0
        return worth * weights.DOOMED if any(each in state.traps for each in march) else worth

    def catches(self) -> dict[str, float]:
        """What a trap would be worth at each location: it takes the first crawlers to come together."""
        state = self.survey.state
        arrivals: dict[str, dict[int, float]] = {gate: {} for gate in self.survey.content.places.gates}
        for crawler, march in self.marches.items():
            for delay, at in enumerate(() if state.creatures[crawler] in state.gates else march):
                waves = arrivals.setdefault(at, {})
                waves[delay] = waves.get(delay, 0) + self.worth[crawler] * weights.TRAP_DELAY**delay
        catches = {at: waves[min(waves)] if waves else weights.GATE_TRAP for at, waves in arrivals.items()}
        return {at: catch for at, catch in catches.items() if at not in state.traps}
