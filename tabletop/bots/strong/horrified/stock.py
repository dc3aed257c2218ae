"""The heroes' items set against the work: what they are worth, and what each hero could deliver or fetch."""

from collections.abc import Sequence
from dataclasses import dataclass

from tabletop.bots.steady.horrified.budget import hand_of
from tabletop.bots.steady.horrified.jobs import Need
from tabletop.bots.strong.horrified import weights
from tabletop.bots.strong.horrified.work import Chore, Site, Work
from tabletop.games.horrified.content import Content, Item, SpaceId
from tabletop.games.horrified.prices import bonus
from tabletop.games.horrified.state import State


@dataclass(slots=True)
class _Gap:
    need: Need
    missing: int
    rate: float  # for each unit of it
    saver: int | None  # the seat that has the rest


def _cover(items: int) -> float:
    """What that many are worth for cancelling hits."""
    return weights.SHIELD * (1 - weights.SHIELD_FADE**items) / (1 - weights.SHIELD_FADE)


class Stock:
    """Lists are by seat."""

    def __init__(self, content: Content, state: State, work: Work) -> None:
        self._spare = [hand_of(content, hero.items) for hero in state.heroes]
        self._bonuses = [bonus(content, hero) for hero in state.heroes]
        self._seats = range(len(state.heroes))
        self._gaps: list[_Gap] = []
        self.shields = [sum([item.colour is not None for item in hand]) for hand in self._spare]
        self.deliveries: dict[tuple[int, Site], float] = {}
        self.worth = sum(map(_cover, self.shields)) - work.left
        for chore in work.chores:
            if chore.job.instalments:
                self._pay_together(chore)
            else:
                self._pay_alone(chore)
        spare = [item for hand in self._spare for item in hand]
        self.worth += sum([weights.SPARE + weights.SPARE_STRENGTH * item.strength for item in spare])
        piles: dict[SpaceId, list[Item]] = {}
        for item in hand_of(content, state.lying):
            assert item.place is not None
            piles.setdefault(item.place, []).append(item)
        self.piles = {space: self._pile_worths(pile) for space, pile in piles.items()}

    def _pay_alone(self, chore: Chore) -> None:
        """It goes to the hero who holds the most of it."""
        job, share, seat, items = chore.job, 0.0, 0, list[Item]()
        for each, hand in enumerate(self._spare):
            if offered := job.cover(hand, self._bonuses[each]):
                covered = job.worth_of(offered, self._bonuses[each]) / job.worth
                if covered > share:
                    share, seat, items = covered, each, offered
        self._set_aside(seat, items)
        lacks = [(need, need.amount - need.total(items, self._bonuses[seat])) for need in job.needs]
        if gaps := [(need, missing) for need, missing in lacks if missing > 0]:
            self.worth += chore.in_hand * share * weights.PARTIAL
            for need, missing in gaps:
                rate = chore.in_hand / len(job.needs) / need.amount
                self._gaps.append(_Gap(need, missing, rate, seat if items else None))
            return
        self.worth += chore.in_hand
        if job.is_open:
            is_defeat = job.verb == "defeat"
            pull = job.worth * weights.CHASE if is_defeat else (job.worth - chore.in_hand) * weights.DELIVER
            is_second_trip = (seat, chore.site) in self.deliveries and len(chore.site.spaces) > 1
            self._deliver(seat, chore.site, pull * (weights.AGAIN if is_second_trip else 1))

    def _pay_together(self, chore: Chore) -> None:
        """Any hero can pay a part, but it is best that one pays all."""
        (need,) = chore.job.needs
        means = [
            min(need.amount, need.total(hand, extra))
            for hand, extra in zip(self._spare, self._bonuses, strict=True)
        ]
        first, missing, rate = means.index(max(means)), need.amount, chore.in_hand / need.amount
        for seat in (*self._seats[first:], *self._seats[:first]):
            if items := Need(missing, need.gives).cover(self._spare[seat], self._bonuses[seat]):
                self._set_aside(seat, items)
                paid = min(missing, need.total(items, self._bonuses[seat]))
                missing -= paid
                self.worth += rate * paid * (1 if seat == first else weights.SCATTERED)
                pull = (chore.job.worth - chore.in_hand) * paid / need.amount * weights.DELIVER
                self._deliver(seat, chore.site, pull)
        if missing:
            self._gaps.append(_Gap(need, missing, rate, first if means[first] else None))

    def _set_aside(self, seat: int, items: Sequence[Item]) -> None:
        for item in items:
            self._spare[seat].remove(item)

    def _deliver(self, seat: int, site: Site, pull: float) -> None:
        self.deliveries[seat, site] = self.deliveries.get((seat, site), 0.0) + pull

    def _pile_worths(self, pile: Sequence[Item]) -> list[float]:
        missing = [gap.missing for gap in self._gaps]
        uses = [0.0 for _ in self._seats]
        for item in pile:
            use, saver = weights.SPARE, None
            for index, gap in enumerate(self._gaps):
                if missing[index] and (given := gap.need.gives(item, 0)):
                    given = min(given, missing[index])
                    missing[index] -= given
                    use, saver = given * gap.rate, gap.saver
                    break
            for seat in self._seats:
                uses[seat] += use if saver in (None, seat) else use * weights.OTHERS
        return [
            weights.GATHER * use + weights.COVER * (_cover(held + len(pile)) - _cover(held))
            for use, held in zip(uses, self.shields, strict=True)
        ]
