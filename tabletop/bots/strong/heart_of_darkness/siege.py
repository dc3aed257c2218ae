"""What the creatures, the gates and the darkness cost, less the traps that are set."""

from tabletop.bots.steady.heart_of_darkness import weights as usual
from tabletop.bots.steady.heart_of_darkness.survey import graded
from tabletop.bots.steady.heart_of_darkness.threats import Threats
from tabletop.bots.strong.heart_of_darkness import weights
from tabletop.games.heart_of_darkness.content import GUARDIAN
from tabletop.games.heart_of_darkness.stats import health


def gloom(darkness: int) -> float:
    return sum([graded(weights.DARKNESS, step) for step in range(darkness - 1)])


class Siege(Threats):
    def _worth(self, creature: str) -> float:
        """A far crawler is nearly as bad as a near one, as it has to be killed all the same."""
        survey, state = self.survey, self.survey.state
        if creature == GUARDIAN:
            return (
                usual.GUARDIAN_HIT if survey.goal.guardian and not state.guardian_slain else weights.GUARDIAN
            )
        return (
            weights.CREATURE + weights.AT_A_GATE * (state.creatures[creature] in state.gates)
        ) * self._urge

    @property
    def _urge(self) -> float:
        return self.survey.urgency("gates")

    def cost(self) -> float:
        survey, state, content = self.survey, self.survey.state, self.survey.content
        cost = weights.FALLEN_GATE * (len(content.places.gates) - len(state.gates))
        for gate, damage in state.gates.items():
            cost += weights.GATE_DAMAGE * damage * self._urge
            if damage + len(survey.crowds.get(gate, ())) >= content.numbers.gate_strength:
                cost += weights.ABOUT_TO_FALL * (weights.LEFT_TO_PARTNERS if state.waiting else 1)
        cost += sum([worth * health(state, creature) for creature, worth in self.worth.items()])
        return cost - sum([self._catch(at) for at in state.traps if at not in state.sprung])

    def _catch(self, at: str) -> float:
        """A trap takes the first crawlers to come, unless a gate holds them."""
        state = self.survey.state
        waits = [
            march.index(at)
            for crawler, march in self.marches.items()
            if at in march
            and state.gates.keys().isdisjoint([state.creatures[crawler], *march[: march.index(at)]])
        ]
        catch = (
            waits.count(min(waits)) * weights.CREATURE * weights.CATCH ** (1 + min(waits)) if waits else 0.0
        )
        return max(catch, weights.GATE_TRAP * (at in self.survey.content.places.gates))
