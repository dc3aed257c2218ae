"""What terror costs, and what the monsters are likely to do before the heroes can answer."""

from collections.abc import Sequence
from itertools import accumulate

from tabletop.bots.steady.horrified.danger import fading
from tabletop.bots.steady.horrified.travel import distances
from tabletop.bots.strong.horrified import weights
from tabletop.games.horrified.content import FRENZY, Content
from tabletop.games.horrified.monsters.frankenstein import Frankenstein
from tabletop.games.horrified.state import State

_USUAL_DICE = 2


class Perils:
    """Going by the cards that have not been seen, which stay the same all through a hero phase."""

    def __init__(self, content: Content, view: State) -> None:
        self.content, self.cards = content, len(view.monster_deck)
        dread = weights.LAST_TERROR + weights.TERROR_PER_CARD * self.cards
        spare_steps = range(content.numbers.terror_limit - 1, 0, -1)
        self.next_terror = [weights.TERROR + dread / spare for spare in spare_steps]
        self.next_terror.append(weights.TERROR + dread + weights.DOOM)
        self._terror = [0.0, *accumulate(self.next_terror)]
        # How many usual attacks each figure makes for a card, by how far off its prey is.
        self._attacks = {figure: [0.0] * len(content.spaces) for figure in view.monsters}
        frenzied = content.monsters[view.frenzy].figures[0].name
        for card in map(content.cards.__getitem__, view.monster_deck):
            for symbol in card.strikes:
                attacks = self._attacks.get(frenzied if symbol == FRENZY else symbol, [])
                for steps in range(min(len(attacks), card.move + 1)):
                    attacks[steps] += card.dice / _USUAL_DICE / self.cards
        self._steps = {figure: distances(content.paths_of(figure)) for figure in view.monsters}

    def lasting(self, state: State) -> float:
        """The terror so far, and what each figure will cost for as long as it is at large."""
        strikes = sum([self._attacks[figure][0] for figure in state.monsters])
        return self._terror[state.terror] + weights.AT_LARGE * self.cards * strikes + self._couples(state)

    def coming(self, state: State, shields: Sequence[int]) -> float:
        """From the attacks of the next few monster phases."""
        terror, count, total = self.next_terror[state.terror], len(state.heroes), 0.0
        # For each person: where, half a step for being second choice (HO-36), the harm, and the wait.
        prey = [
            (
                hero.space,
                0.0,
                fading(weights.FALLS, held) * terror + weights.LOST_ITEM * bool(held) + weights.POWER,
                weights.HERO_WAIT + (hero.seat - state.active - 1) % count,
            )
            for hero, held in zip(state.heroes, shields, strict=True)
            if hero.space
        ]
        villager = 0.5, weights.VILLAGER_FALLS * terror + weights.POWER, weights.VILLAGER_WAIT
        prey += [(space, *villager) for space in state.villagers.values()]
        for figure, lair in state.monsters.items() if prey else ():
            steps_to, attacks = self._steps[figure][lair], self._attacks[figure]
            far, harm, wait = min([(steps_to[at] + half, harm, wait) for at, half, harm, wait in prey])
            later = attacks[0] * wait * weights.LATER * weights.LATER_FADE ** int(far)
            total += harm * (later if state.dawns else later + attacks[int(far)])
        return total

    def _couples(self, state: State) -> float:
        """Frankenstein and the Bride must be kept apart, and in the end brought together."""
        for couple in map(self.content.monsters.__getitem__, state.tasks):
            if isinstance(couple, Frankenstein):
                apart = self.content.lit_paths.distance(
                    *[state.monsters[each.name] for each in couple.figures]
                )
                if couple.is_complete(couple.task(state)):
                    return weights.COURTING * min(apart, weights.FAR_APART)
                too_soon = self.next_terror[state.terror] * fading(weights.MEETING, apart)
                return weights.COURTING * weights.FAR_APART + 2 * weights.MATCHMAKING + too_soon
        return 0.0
