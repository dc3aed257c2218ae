"""Which items in the heroes' hands are meant for which job, and what is still lacking."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from tabletop.bots.steady.horrified import weights
from tabletop.bots.steady.horrified.jobs import Job, Need, Rank
from tabletop.bots.steady.horrified.travel import distances
from tabletop.games.horrified.content import Content, Item, SpaceId
from tabletop.games.horrified.prices import bonus
from tabletop.games.horrified.state import Hero, State


@dataclass(slots=True)
class Gap:
    job: Job
    need: Need
    missing: int


def _worth_of_having(job: Job, need: Need, amount: int) -> float:
    """Of items in hand that go that far toward the need."""
    urgency = {Rank.LATER: weights.EARLY, Rank.RARE_ITEM: weights.RARE}.get(job.rank, 1)
    return weights.GATHERING * urgency * job.worth / len(job.needs) * min(1, amount / need.amount)


def hand_of(content: Content, names: Iterable[str]) -> list[Item]:
    return sorted([content.items[name] for name in names], key=lambda item: item.strength)


def shields(content: Content, hero: Hero) -> int:
    return sum([content.items[name].colour is not None for name in hero.items])


class Budget:
    """One hero's reckoning. That hero has first call on every job, so never waits for a partner."""

    def __init__(self, content: Content, state: State, hero: Hero, jobs: Sequence[Job]) -> None:
        self.content, self.hero = content, hero
        self.bonus = bonus(content, hero)
        self.partners = [other for other in state.heroes if other is not hero]
        self.spare = {each.name: hand_of(content, each.items) for each in state.heroes}
        self.payments: dict[Job, list[Item]] = {}  # what the hero can pay now
        self.savings: dict[Job, list[Item]] = {}  # and has toward jobs that nobody can pay
        self.gaps: list[Gap] = []
        # What each partner holds for a job that is open, and so is not to be asked for.
        self.promised: dict[str, list[Item]] = {other.name: [] for other in self.partners}
        for job in jobs:
            if job.instalments:
                self._plan_instalments(job)
            else:
                self._plan_whole(job)

    def worth_of_pile(self, pile: Iterable[Item], space: SpaceId) -> float:
        """What it would do for the jobs if the hero took these items."""
        steps = distances(self.content.all_paths)[space]
        missing = [gap.missing for gap in self.gaps]
        worth = 0.0
        for item in pile:
            worth += weights.SPARE_ITEM
            for index, gap in enumerate(self.gaps):
                if missing[index] and (given := min(missing[index], gap.need.gives(item, self.bonus))):
                    missing[index] -= given
                    carrying = weights.CARRYING ** steps[gap.job.space]
                    worth += _worth_of_having(gap.job, gap.need, given) * carrying
                    break
        return worth

    def cost_of_losing(self, name: str) -> float:
        item = self.content.items[name]
        if item in self.spare[self.hero.name]:
            return weights.SPARE_ITEM
        return min(
            weights.SPARE_ITEM + _worth_of_having(job, need, given)
            for job, items in (self.payments | self.savings).items()
            if item in items
            for need in job.needs
            if (given := need.gives(item, self.bonus))
        )

    def _plan_whole(self, job: Job) -> None:
        mine = job.cover(self.spare[self.hero.name], self.bonus)
        if job.is_paid_by(mine, self.bonus):
            self.payments[job] = self._set_aside(self.hero, mine)
            return
        for partner in self.partners:
            extra = bonus(self.content, partner)
            theirs = job.cover(self.spare[partner.name], extra)
            if theirs and job.is_paid_by(theirs, extra):
                self._set_aside(partner, theirs)
                if job.is_open:
                    self.promised[partner.name] += theirs
                return
        self.savings[job] = self._set_aside(self.hero, mine)
        for need in job.needs:
            if (missing := need.amount - need.total(mine, self.bonus)) > 0:
                self.gaps.append(Gap(job, need, missing))

    def _plan_instalments(self, job: Job) -> None:
        (need,) = job.needs
        missing = need.amount
        for hero in (self.hero, *self.partners):
            extra = bonus(self.content, hero)
            items = self._set_aside(hero, Need(missing, need.gives).cover(self.spare[hero.name], extra))
            missing -= need.total(items, extra)
            if items and hero is self.hero:
                self.payments[job] = items
        if missing > 0:
            self.gaps.append(Gap(job, need, missing))

    def _set_aside(self, hero: Hero, items: list[Item]) -> list[Item]:
        for item in items:
            self.spare[hero.name].remove(item)
        return items
