"""How well the heroes are placed: the errands that they would run next, each fading with the way to it."""

from collections.abc import Sequence
from typing import NamedTuple

from tabletop.bots.steady.horrified.travel import Travel
from tabletop.bots.strong.horrified import weights
from tabletop.games.horrified.content import Content, SpaceId
from tabletop.games.horrified.state import Hero, State

_ERRANDS_EACH = 2


class Errand(NamedTuple):
    about: object  # errands about the same thing are ways of doing it, and only one is run
    start: SpaceId
    end: SpaceId
    worth: float
    delay: float  # what is left of all later errands
    is_pile: bool = False


class _Legs(dict[SpaceId, dict[SpaceId, float]]):
    """What is left of an errand after the way from one space to another."""

    def __init__(self, travel: Travel) -> None:
        self.travel = travel

    def __missing__(self, start: SpaceId) -> dict[SpaceId, float]:
        steps = self.travel.steps_from(start)
        self[start] = {end: weights.PATIENCE**count for end, count in steps.items()}
        return self[start]


class Tours:
    def __init__(self, content: Content) -> None:
        self.content = content
        self._legs: dict[object, _Legs] = {}

    def worth(self, state: State, errands: Sequence[Sequence[Errand]]) -> float:
        """The best errand of all is run first, and so on. `errands` has those of each seat."""
        heroes, hospital = state.heroes, self.content.hospital
        legs = [self._legs_of(state, hero) for hero in heroes]
        reaches = [self.content.badges[hero.name].ability == "collect" for hero in heroes]
        places, patience = [hero.space or hospital for hero in heroes], [1.0] * len(heroes)
        done: set[object] = set()

        def next_errand(seat: int) -> tuple[float, float, Errand | None]:
            best, fade, chosen, leg = 0.0, 1.0, None, legs[seat][places[seat]]
            for errand in errands[seat]:
                if errand.worth > best and errand.about not in done:
                    left = leg.get(errand.start, 0.0)  # nothing, for a monster in the water
                    if reaches[seat] and errand.is_pile and left < 1:
                        left /= weights.PATIENCE
                    if errand.worth * left > best:
                        best, fade, chosen = errand.worth * left, left, errand
            return best * patience[seat], fade, chosen

        seats, total = range(len(heroes)), 0.0
        nexts = [next_errand(seat) for seat in seats]
        for to_go in reversed(range(_ERRANDS_EACH * len(heroes))):
            worths = [each[0] for each in nexts]
            runner = worths.index(max(worths))
            worth, fade, errand = nexts[runner]
            total += worth
            if errand is None or not to_go:
                break
            done.add(errand.about)
            places[runner] = errand.end
            patience[runner] *= fade * errand.delay
            for seat, (_, _, planned) in enumerate(nexts):
                if planned and planned.about in done:
                    nexts[seat] = next_errand(seat)
        return total

    def _legs_of(self, state: State, hero: Hero) -> _Legs:
        key: object = hero.name
        match self.content.badges[hero.name].ability:
            case "jump-to-hero":
                key = key, *[other.space for other in state.heroes if other is not hero]
            case "jump-to-monster":
                key = key, *state.monsters.values()
        if key not in self._legs:
            self._legs[key] = _Legs(Travel(self.content, state, hero))
        return self._legs[key]
