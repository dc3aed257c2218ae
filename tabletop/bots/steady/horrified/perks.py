"""When a perk is worth playing, and what to do with it.

Out of turn, a perk moves only its holder or a monster, and hands over only its holder's items.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property

from tabletop.bots.steady.horrified import pooling, weights
from tabletop.bots.steady.horrified.herding import Herding
from tabletop.bots.steady.horrified.plans import Planner
from tabletop.games.horrified.asides import PLAY
from tabletop.games.horrified.content import Perk, SpaceId
from tabletop.games.horrified.walking import reach
from tabletop.rules.moves import Move


class Perks:
    def __init__(self, planner: Planner, *, is_turn_ending: bool) -> None:
        self.planner, self.survey = planner, planner.survey
        self.is_turn_ending = is_turn_ending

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

    def _is_enough(self, gain: float, least: float) -> bool:
        if len(self.survey.state.monster_deck) <= weights.LAST_CARDS:
            least /= 2
        return gain > least * (1 if self.survey.is_active else weights.OUT_OF_TURN)

    def _dawn(self, perk: Perk) -> bool:
        state = self.survey.state
        if state.dawns:
            return False
        if not state.monster_deck:
            return True  # at once, since ending the turn would lose the game (HO-52)
        return self.is_turn_ending and self._is_enough(self.survey.danger.total(), weights.DAWN_PERK)

    def _actions(self, perk: Perk) -> bool:
        state = self.survey.state
        if state.actions:
            return False
        planner = Planner(self.survey.of(state.active_hero))
        more, now = planner.plans(perk.amount)[0], planner.plans(0)[0]
        # As welcome on another's turn as on the holder's own.
        return more.worth - now.worth * weights.PATIENCE**perk.amount > weights.ACTIONS_PERK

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
        return self._is_enough(max(map(self.planner.travel_gain, spaces), default=0), weights.TRAVEL_PERK)

    def _deliver(self, perk: Perk) -> bool:
        return bool(self.survey.state.actions and self.survey.hero.space and pooling.deliveries(self.survey))

    def _repel(self, perk: Perk) -> bool:
        return self._is_enough(sum(self._herding_gains(perk)), weights.HERDING_PERK)

    def _drive(self, perk: Perk) -> bool:
        return self._is_enough(max(self._herding_gains(perk), default=0), weights.HERDING_PERK)

    def _herding_gains(self, perk: Perk) -> Iterator[float]:
        """The most that moving each figure gains. Until the turn ends, only a lure is worth a look."""
        for figure in self.survey.state.monsters:
            if self.is_turn_ending or self.herding.is_wanted(figure):
                yield max(self.herding.gain(figure, space) for space in self._range(perk, figure))

    def _range(self, perk: Perk, figure: str) -> Iterable[SpaceId]:
        content = self.survey.content
        if content.monster_of[figure].name == perk.monster:
            return content.paths_of(figure).neighbours
        return reach(self.survey.state, content, figure, perk.amount)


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
