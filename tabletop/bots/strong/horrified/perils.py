"""The features that tell what the monsters are likely to do, going by the cards that have not been seen."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tabletop.bots.strong.horrified.layout import FADE, FAR
from tabletop.games.horrified.content import FRENZY, Content, SpaceId
from tabletop.games.horrified.state import State


class Threats(NamedTuple):
    """The dice are summed over the deck. They are by seat, and then for all the villagers."""

    now: list[int]
    later: list[int]
    prey: dict[str, int]  # how far each figure is from the closest person


class Perils:
    """For one holder of the frenzy marker. The deck stays the same all through a hero phase."""

    def __init__(self, content: Content, state: State) -> None:
        self.content = content
        cards = [content.cards[name] for name in state.monster_deck]
        self.items = sum([card.items for card in cards])
        self.villagers = sum([card.villager is not None for card in cards])
        self.events = Counter([card.monster for card in cards])
        self._dice = {figure: [0] * (FAR + 1) for figure in content.figures}  # by how far off its prey is
        frenzied = content.monsters[state.frenzy].figures[0].name
        for card in cards:
            for symbol in card.strikes:
                for steps in range(min(FAR, card.move) + 1):
                    self._dice[frenzied if symbol == FRENZY else symbol][steps] += card.dice

    def threats(
        self, figures: Mapping[str, SpaceId], heroes: Sequence[SpaceId | None], villagers: Sequence[SpaceId]
    ) -> Threats:
        threats = Threats([0] * (len(heroes) + 1), [0] * (len(heroes) + 1), {})
        for figure, lair in figures.items():
            steps, dice = self.content.paths_of(figure).distances(lair), self._dice[figure]
            ways = [steps[space] if space else FAR for space in heroes]
            least = min(FAR, *ways)
            if villagers and (stray := min(map(steps.__getitem__, villagers))) < least:
                least = stray
                ways.append(stray)  # HO-36: only when no hero is as close
            threats.prey[figure] = least
            for whom, far in enumerate(ways):
                if far == least:
                    threats.now[whom] += dice[least]
                    threats.later[whom] += dice[0] * FADE[least]
        return threats
