"""Quests as `strong` values them: one that is scored or swapped makes room for another."""

from collections.abc import Sequence

from msgspec.structs import replace

from tabletop.bots.steady.dark_venture.aims import Aims, Stance
from tabletop.bots.steady.dark_venture.routes import Routes
from tabletop.bots.steady.dark_venture.survey import Survey
from tabletop.bots.strong.dark_venture import weights
from tabletop.games.dark_venture.content import Content, QuestKind
from tabletop.games.dark_venture.state import HeldQuest, World


def survey_of(content: Content, view: World, seat: int) -> Survey:
    """With the tastes of `strong`."""
    taste = weights.AMONG_RIVALS if view.mode == "competitive" else weights.AMONG_OMENS
    if sum(content.is_a(card, "resource") for card in view.hero(seat).items) >= weights.STORES:
        taste = replace(taste, resource=weights.SURPLUS)
    return Survey(content, view, view.players[seat], taste)


class KeenAims(Aims):
    def __init__(self, survey: Survey) -> None:
        super().__init__(survey, Routes(survey))
        self._reach = self._by_turns(weights.REACH)
        self._fresh = {kind: survey.qp * self._by_turns(row) for kind, row in weights.FRESH.items()}

    def fresh(self, kind: QuestKind) -> float:
        return self._fresh[kind]

    def promise(self, points: float, effort: float) -> float:
        """The less time there is to spare, the likelier it is that something gets in the way."""
        if effort >= self._reach:
            return 0
        share: float = (1 - effort / self._reach) ** weights.BEND
        return self.survey.qp * (points - weights.DELAY) * share

    def swap_gain(self, stance: Stance) -> float:
        """From the one swap of the turn, if the turn ended so."""
        pairs = zip(self.quests, self.worths(stance), strict=True)
        return max([0, *(self._fresh[held.kind] - worth for (held, _), worth in pairs)])

    def _by_turns(self, row: Sequence[float]) -> float:
        return row[min(self.survey.later_turns, len(row) - 1)]

    def _worth(self, held: HeldQuest, numbers: range, stance: Stance) -> float:
        survey = self.survey
        points = survey.content.quests[held.name].points
        done, effort = self._standing(numbers, stance)
        worth = 0.0 if done == 1 else (1 - done) * self.promise(points, effort / (1 - done))
        if done:
            alike = sum(other.kind == held.kind for other in survey.player.quests)
            is_replaced = alike <= survey.content.numbers.quests[held.kind]
            worth += done * (points * survey.qp + is_replaced * self._fresh[held.kind])
        return worth

    def _effort(self, number: int, missing: float, stance: Stance) -> float:
        task = self.needs[number].task
        rate = weights.EFFORTS.get(task.do, 1)
        if task.do in weights.BY_THE_WAY and task.what not in self.survey.content.locations:
            rate = weights.BY_THE_WAY[task.do][bool(task.what)]
            # One turn has little exploring to lean on.
            rate = rate if self.survey.later_turns > 1 else (1 + rate) / 2
        return rate * super()._effort(number, missing, stance)
