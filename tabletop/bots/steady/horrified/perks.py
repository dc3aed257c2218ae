"""When a perk is worth playing, and what to do with it.

Out of turn, a perk moves only its holder or a monster, and hands over only its holder's items.
"""

from collections.abc import Callable, Iterable
from functools import cached_property

from tabletop.bots.steady.horrified import pooling, weights
from tabletop.bots.steady.horrified.herding import Herding
from tabletop.bots.steady.horrified.plans import Planner
from tabletop.bots.steady.horrified.survey import Survey
from tabletop.games.horrified.asides import PLAY
from tabletop.games.horrified.content import Perk, SpaceId
from tabletop.games.horrified.walking import reach
from tabletop.rules.moves import Move


class Perks:
    def __init__(self, survey: Survey) -> None:
        self.survey = survey

    @cached_property
    def planner(self) -> Planner:
        return Planner(self.survey)

    @cached_property
    def herding(self) -> Herding:
        return Herding(self.survey)

    def choose(self, asides: Iterable[Move]) -> Move | None:
        for move in asides:
            if move.verb == PLAY and move.seat == self.survey.hero.seat:
                perk = self.survey.content.perks[move.piece]
                if _HELPS[perk.effect](self, perk):
                    return move
        return None

    def travel_gain(self, space: SpaceId) -> float:
        """What the holder gains by being put there. Villagers stay behind (HO-G04)."""
        survey = self.survey
        left_behind = len(survey.followers) * survey.danger.terror * weights.RESCUE
        return self._standing(space) - self._standing(survey.here) - left_behind

    def deliveries(self) -> list[pooling.Handover]:
        survey = self.survey
        wanted = pooling.requests(survey.of(survey.state.active_hero))
        return [each for each in wanted if survey.hero in (each.giver, each.taker)]

    def _standing(self, space: SpaceId) -> float:
        survey = self.survey
        stays = not (survey.is_active and survey.state.actions)
        return self.planner.prospect(space) - stays * survey.exposure.at(space, survey.shields)

    def _is_enough(self, gain: float, least: float) -> bool:
        if len(self.survey.state.monster_deck) <= weights.LAST_CARDS:
            least /= 2
        return gain > least * (1 if self.survey.is_active else weights.OUT_OF_TURN)

    def _dawn(self, perk: Perk) -> bool:
        state = self.survey.state
        if state.actions or state.dawns:
            return False
        return not state.monster_deck or self._is_enough(self.survey.danger.total(), weights.DAWN_PERK)

    def _actions(self, perk: Perk) -> bool:
        state = self.survey.state
        if state.actions:
            return False
        planner = Planner(self.survey.of(state.active_hero))
        more, now = planner.plans(perk.amount)[0], planner.plans(0)[0]
        return self._is_enough(more.worth - now.worth * weights.PATIENCE**perk.amount, weights.ACTIONS_PERK)

    def _overstock(self, perk: Perk) -> bool:
        survey = self.survey
        return survey.is_active and bool(survey.state.actions and survey.budget.gaps)

    def _walk(self, perk: Perk) -> bool:
        survey = self.survey
        return self._travel(reach(survey.state, survey.content, survey.hero.name, perk.amount))

    def _taxi(self, perk: Perk) -> bool:
        return self._travel(self.survey.content.lit_paths.neighbours)

    def _gather(self, perk: Perk) -> bool:
        return self._travel(other.space for other in self.survey.partners if other.space)

    def _travel(self, spaces: Iterable[SpaceId]) -> bool:
        survey = self.survey
        if survey.hero.space is None or (survey.state.actions and not survey.is_active):
            return False
        return self._is_enough(max(map(self.travel_gain, spaces), default=0), weights.TRAVEL_PERK)

    def _deliver(self, perk: Perk) -> bool:
        return bool(self.survey.state.actions and self.survey.hero.space and self.deliveries())

    def _repel(self, perk: Perk) -> bool:
        return self._is_enough(sum(self._herding_gains(perk)), weights.HERDING_PERK)

    def _drive(self, perk: Perk) -> bool:
        return self._is_enough(max(self._herding_gains(perk), default=0), weights.HERDING_PERK)

    def _herding_gains(self, perk: Perk) -> list[float]:
        """The most that moving each figure gains. Until the turn ends, only those with work on them count."""
        content, state = self.survey.content, self.survey.state
        gains = []
        for figure in state.monsters:
            if state.actions and not self.herding.has_work(figure):
                continue
            anywhere = content.monster_of[figure].name == perk.monster
            spaces = (
                content.paths_of(figure).neighbours
                if anywhere
                else reach(state, content, figure, perk.amount)
            )
            gains.append(max(self.herding.gain(figure, space) for space in spaces))
        return gains


_HELPS: dict[str, Callable[[Perks, Perk], bool]] = {
    "dawn": Perks._dawn,
    "actions": Perks._actions,
    "overstock": Perks._overstock,
    "rush": Perks._walk,
    "hurry": Perks._walk,
    "taxi": Perks._taxi,
    "gather": Perks._gather,
    "deliver": Perks._deliver,
    "repel": Perks._repel,
    "drive": Perks._drive,
}
