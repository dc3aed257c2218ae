"""What is left to do about the monsters, and what it is worth to have it done."""

from dataclasses import dataclass, replace
from math import sqrt

from tabletop.bots.steady.horrified.jobs import Job, Rank
from tabletop.bots.steady.horrified.wants import open_jobs
from tabletop.bots.strong.horrified import weights
from tabletop.games.horrified.content import Content, SpaceId
from tabletop.games.horrified.monsters.creature import Creature
from tabletop.games.horrified.monsters.frankenstein import Frankenstein
from tabletop.games.horrified.state import State


@dataclass(slots=True, eq=False)
class Site:
    """Where some jobs are done: with a figure, wherever it is by then, or at any of the spaces."""

    figure: str | None
    spaces: list[SpaceId]


@dataclass(slots=True)
class Chore:
    job: Job
    in_hand: float  # the part of the job's worth that is earned by holding its items
    site: Site


class Work:
    def __init__(self, content: Content, state: State) -> None:
        self.chores: list[Chore] = []  # in the order in which they get items
        sites: dict[tuple[str, str | None], Site] = {}
        tasks = dict.fromkeys(state.tasks, 0.0)
        self.left = 0.0
        for job in sorted(open_jobs(content, state), key=lambda job: job.rank):
            worth, share = _rate(content, state, job)
            site = sites.setdefault((job.monster, job.figure), Site(job.figure, []))
            if job.space not in site.spaces:
                site.spaces.append(job.space)
            self.chores.append(Chore(replace(job, worth=worth), worth * share, site))
            self.left += worth
            if job.verb == "advance":
                tasks[job.monster] += worth
        # The root makes the last of a task count for most, so that the heroes finish what they begin.
        self.left += sum(weights.UNFINISHED + weights.FOCUS * sqrt(left) for left in tasks.values() if left)


def _rate(content: Content, state: State, job: Job) -> tuple[float, float]:
    if job.verb == "defeat":
        return weights.DEFEAT, weights.SAVED_EARLY if job.rank is Rank.LATER else weights.SAVED
    monster, units = content.monsters[job.monster], job.needs[0].amount
    if isinstance(monster, Creature):
        units = len(monster.river) - monster.task(state).mark
    elif isinstance(monster, Frankenstein) and monster.is_complete(monster.task(state)):
        return weights.MATCHMAKING, weights.SAVED
    return weights.TASKS[job.monster] * units, weights.IN_HAND[job.monster]
