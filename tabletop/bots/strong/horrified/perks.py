"""The perks that need no search: those of a turn whose actions are spent, and those of another's turn."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from math import inf

from msgspec.structs import replace

from tabletop.bots.strong.horrified import weights
from tabletop.bots.strong.horrified.appraisal import POINTS, Appraisal
from tabletop.bots.strong.horrified.guesses import with_heroes, worth_of_sending
from tabletop.games.horrified.content import Content, Perk, SpaceId
from tabletop.games.horrified.state import State
from tabletop.games.horrified.walking import halts, reach
from tabletop.rules.moves import Move

TRAVEL = ("rush", "taxi", "hurry", "gather")
HERDING = ("drive", "repel")


def is_worth_herding(content: Content, state: State, figure: str, to: SpaceId) -> bool:
    """To its defeat; or, once the actions are spent, away from its prey or its partner."""
    monster, partners = content.monster_of[figure], halts(state, content, figure)
    is_goal = to in partners if partners else to == state.active_hero.space
    if is_goal and monster.is_complete(monster.task(state)):
        return True
    if state.actions:
        return False
    steps = content.paths_of(figure).distances(state.monsters[figure])
    return bool(partners) or any(steps[space] <= 1 for space in state.peopled())


class Perks:
    def __init__(self, appraisal: Appraisal, view: State, seat: int) -> None:
        self.appraisal, self.content, self.view, self.seat = appraisal, appraisal.content, view, seat

    def best(self, perks: Mapping[Move, Perk]) -> Move | None:
        gains = {move: self._gain(perk) for move, perk in perks.items()}
        return max((move for move in gains if gains[move] > 0), key=gains.__getitem__, default=None)

    @cached_property
    def _as_it_is(self) -> float:
        view = self.view
        return self.appraisal.worth(view) if view.actions else self.appraisal.worth_if_ended(view)

    def _gain(self, perk: Perk) -> float:
        view, effect, is_active = self.view, perk.effect, self.view.active == self.seat
        hero = view.heroes[self.seat]
        kept = hero.perks.copy()
        kept.remove(perk.name)
        spent = with_heroes(view, replace(hero, perks=kept))
        if effect == "overstock":
            return inf
        if effect == "dawn" and not view.dawns:
            if not view.monster_deck:
                return inf  # at once, since ending the turn would lose the game (HO-52)
            return 0 if view.actions else self.appraisal.worth(replace(spent, dawns=1)) - self._as_it_is
        if effect == "actions" and not view.actions:
            if not (view.monster_deck or view.dawns):
                return inf
            return self.appraisal.worth(replace(spent, actions=perk.amount)) - self._as_it_is
        if effect in HERDING and not (is_active and view.actions):
            return self._sending_gain(spent, self._herdings(perk), together=effect == "repel")
        if effect in TRAVEL and is_active and not view.actions:
            return self._sending_gain(spent, {hero.name: self._journeys(perk)})
        return 0

    def _sending_gain(
        self, spent: State, ends: Mapping[str, Iterable[SpaceId]], *, together: bool = False
    ) -> float:
        worths = [
            max([worth_of_sending(self.appraisal, spent, piece, to) for to in spaces], default=-inf)
            for piece, spaces in ends.items()
        ]
        worth = max(worths, default=-inf)
        if worth == -inf:
            return 0
        if together:
            unmoved = self.appraisal.worth(spent)
            worth = unmoved + sum([each - unmoved for each in worths if each > unmoved])
        return worth - self._as_it_is - POINTS * weights.PERK_GAIN

    def _herdings(self, perk: Perk) -> dict[str, list[SpaceId]]:
        content, view, found = self.content, self.view, {}
        for figure, lair in view.monsters.items():
            is_named = content.monster_of[figure].name == perk.monster
            ends = (
                content.paths_of(figure).neighbours if is_named else reach(view, content, figure, perk.amount)
            )
            found[figure] = [to for to in ends if to != lair and is_worth_herding(content, view, figure, to)]
        return found

    def _journeys(self, perk: Perk) -> list[SpaceId]:
        view, hero = self.view, self.view.active_hero
        ends: Iterable[SpaceId | None] = reach(view, self.content, hero.name, perk.amount)
        if perk.effect == "taxi":
            ends = self.content.lit_paths.neighbours
        elif perk.effect == "gather":
            ends = [other.space for other in view.heroes]
        return [to for to in ends if to and to != hero.space]
