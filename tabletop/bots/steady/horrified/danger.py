"""What the monsters are likely to cost before a hero can act again."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import zip_longest

from tabletop.bots.steady.horrified import weights
from tabletop.bots.steady.horrified.budget import shields
from tabletop.bots.steady.horrified.travel import distances
from tabletop.games.horrified.content import FRENZY, Content, SpaceId
from tabletop.games.horrified.state import State


def fading(table: Sequence[float], index: int) -> float:
    return table[index] if index < len(table) else 0.0


class Danger:
    def __init__(self, content: Content, state: State) -> None:
        self.content, self.state = content, state
        self.terror = _cost_of_terror(content, state)
        self._strikes = _strikes_per_card(content, state)
        self._nearness = [
            (not state.dawns) * soon + (len(state.heroes) - 1) * later
            for soon, later in zip_longest(weights.NEXT_PHASE, weights.LATER_PHASE, fillvalue=0.0)
        ]
        self._harms = {hero.name: self.harm(shields(content, hero)) for hero in state.heroes}
        self._persons = state.persons()

    def harm(self, items: int) -> float:
        """The cost of one attack on a hero who holds that many items."""
        falls = fading(weights.FALLS, items)
        return falls * self.terror + (1 - falls) * weights.LOST_ITEM * bool(items)

    def prey(self, figure: str, space: SpaceId, ignoring: Collection[str] = ()) -> tuple[float, float]:
        """How far the figure is from the person whom it would go for, and the harm of an attack.

        A villager counts half a step further, since a monster prefers a hero who is as close (HO-36).
        """
        steps = distances(self.content.paths_of(figure))[space]
        villager = weights.VILLAGER_FALLS * self.terror
        return min(
            [
                (steps[at], self._harms[name]) if name in self._harms else (steps[at] + 0.5, villager)
                for name, at in self._persons.items()
                if name not in ignoring
            ],
            default=(len(steps), 0.0),
        )

    def menace(self, figure: str, space: SpaceId) -> float:
        """The cost of having the figure stand there."""
        steps, harm = self.prey(figure, space)
        return self.attacks(figure, steps) * harm

    def total(self) -> float:
        return sum(self.menace(figure, space) for figure, space in self.state.monsters.items())

    def attacks(self, figure: str, steps: float) -> float:
        return self._strikes[figure] * fading(self._nearness, int(steps))


class Exposure:
    """The danger to everyone, by where one party stands. A hero can draw a monster off a villager."""

    def __init__(self, danger: Danger, party: Collection[str]) -> None:
        self._danger = danger
        self._hunters = [
            (figure, distances(danger.content.paths_of(figure))[space], danger.prey(figure, space, party))
            for figure, space in danger.state.monsters.items()
        ]
        self._known: dict[tuple[SpaceId, int], dict[str, float]] = {}

    def at(self, space: SpaceId, items: int, dealt_with: Collection[object] = ()) -> float:
        """With the party there and holding that many items, from the figures that are not dealt with."""
        if (space, items) not in self._known:
            self._known[space, items] = dict(self._costs(space, items))
        costs = self._known[space, items].items()
        return weights.CAUTION * sum([cost for figure, cost in costs if figure not in dealt_with])

    def _costs(self, space: SpaceId, items: int) -> Iterator[tuple[str, float]]:
        own_harm = self._danger.harm(items)
        for figure, steps_to, other_prey in self._hunters:
            steps, harm = min((steps_to[space], own_harm), other_prey)
            yield figure, self._danger.attacks(figure, steps) * harm


def _cost_of_terror(content: Content, state: State) -> float:
    steps_left = content.numbers.terror_limit - state.terror
    dread = weights.LAST_TERROR + weights.TERROR_PER_CARD * len(state.monster_deck)
    return weights.TERROR + dread / steps_left


def _strikes_per_card(content: Content, state: State) -> dict[str, float]:
    """For each figure, by the cards that have not been seen."""
    symbols = Counter([symbol for name in state.monster_deck for symbol in content.cards[name].strikes])
    symbols[content.monsters[state.frenzy].figures[0].name] += symbols[FRENZY]
    return {figure: symbols[figure] / max(1, len(state.monster_deck)) for figure in state.monsters}
