"""What a position is worth: the `work` left, the `stock` in hand, the heroes' `tours` and the `perils`."""

from functools import cached_property

import msgspec

from tabletop.bots.steady.horrified.travel import distances
from tabletop.bots.strong.horrified import weights
from tabletop.bots.strong.horrified.perils import Perils
from tabletop.bots.strong.horrified.stock import Stock
from tabletop.bots.strong.horrified.tours import Errand, Tours
from tabletop.bots.strong.horrified.work import Work
from tabletop.games.horrified.content import Content
from tabletop.games.horrified.state import State

_freeze = msgspec.msgpack.Encoder().encode


class Appraisal:
    """It lasts for one decision. Most lines of play leave the items as they are, so that part is kept."""

    def __init__(self, content: Content, view: State) -> None:
        self.content, self.view = content, view
        self._tours = Tours(content)
        self._works: dict[bytes, Work] = {}
        self._stocks: dict[bytes, tuple[Stock, list[list[Errand]]]] = {}
        # Perks and villagers matter less and less as the night runs out.
        self._time = min(1.0, len(view.monster_deck) / weights.LAST_CARDS)

    @cached_property
    def _perils(self) -> Perils:
        return Perils(self.content, self.view)

    def worth(self, state: State) -> float:
        return self.standing(state) - self.danger(state)

    def danger(self, state: State) -> float:
        return self._perils.coming(state, self._stock(state)[0].shields)

    def standing(self, state: State) -> float:
        """All but the danger."""
        stock, fetchings = self._stock(state)
        perk, terror = weights.PERK * self._time, self._perils.next_terror[state.terror]
        worth = (
            stock.worth - self._perils.lasting(state) + perk * sum([len(each.perks) for each in state.heroes])
        )
        rescue, rescues = weights.RESCUE_PERK * perk + weights.RESCUE * terror, []
        for name, space in state.villagers.items():
            safe = self.content.villagers[name].safe
            steps = distances(self.content.lit_paths)[space][safe]
            worth -= terror * (weights.STRAY + weights.STRAY_STEP * steps) * self._time
            delay = weights.STOP * weights.PATIENCE**steps
            rescues.append(Errand(name, space, safe, rescue * weights.ESCORT**steps, delay))
        errands = [piles + rescues for piles in fetchings]
        for delivery, pull in stock.deliveries.items():
            seat, site = delivery
            for space in [state.monsters[site.figure]] if site.figure else site.spaces:
                errands[seat].insert(0, Errand(delivery, space, space, pull, weights.STOP))
        return worth + self._tours.worth(state, errands)

    def _stock(self, state: State) -> tuple[Stock, list[list[Errand]]]:
        """With the piles that each seat could fetch."""
        key = _freeze((state.tasks, state.lying, [hero.items for hero in state.heroes]))
        if key not in self._stocks:
            tasks = _freeze(state.tasks)
            if tasks not in self._works:
                self._works[tasks] = Work(self.content, state)
            stock = Stock(self.content, state, self._works[tasks])
            piles = stock.piles.items()
            self._stocks[key] = (
                stock,
                [
                    [
                        Errand(space, space, space, worths[hero.seat], weights.STOP, is_pile=True)
                        for space, worths in piles
                    ]
                    for hero in state.heroes
                ],
            )
        return self._stocks[key]
