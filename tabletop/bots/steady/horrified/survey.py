"""A position as one hero sees it. It lasts for one decision, and works out only what is asked for."""

from dataclasses import dataclass
from functools import cached_property

from tabletop.bots.steady.horrified.budget import Budget, shields
from tabletop.bots.steady.horrified.danger import Danger, Exposure
from tabletop.bots.steady.horrified.jobs import Job
from tabletop.bots.steady.horrified.travel import Travel, distances, whereabouts
from tabletop.bots.steady.horrified.wants import open_jobs
from tabletop.games.horrified.content import Content, SpaceId
from tabletop.games.horrified.state import Hero, State
from tabletop.rules.moves import Move


@dataclass
class Survey:
    content: Content
    state: State
    hero: Hero

    def of(self, hero: Hero) -> "Survey":
        return self if hero is self.hero else Survey(self.content, self.state, hero)

    def move(self, verb: str, piece: str = "", target: str = "") -> Move:
        return Move(self.hero.seat, verb, piece, target)

    @property
    def here(self) -> SpaceId:
        return whereabouts(self.content, self.hero)

    @property
    def is_active(self) -> bool:
        return self.hero.seat == self.state.active

    @property
    def ability(self) -> str:
        return self.content.badges[self.hero.name].ability

    @cached_property
    def partners(self) -> list[Hero]:
        return [other for other in self.state.heroes_on_board() if other is not self.hero]

    @cached_property
    def followers(self) -> list[str]:
        return self.state.villagers_at(self.here)

    @cached_property
    def shields(self) -> int:
        return shields(self.content, self.hero)

    @cached_property
    def travel(self) -> Travel:
        return Travel(self.content, self.state, self.hero)

    @cached_property
    def jobs(self) -> list[Job]:
        """In the order in which they get items. Of like jobs, such as coffins, the nearest is first."""
        jobs = open_jobs(self.content, self.state)
        return sorted(jobs, key=lambda job: (job.rank, self.travel.steps_to(job.space)))

    @cached_property
    def budget(self) -> Budget:
        return Budget(self.content, self.state, self.hero, self.jobs)

    @cached_property
    def danger(self) -> Danger:
        return Danger(self.content, self.state)

    @cached_property
    def exposure(self) -> Exposure:
        return Exposure(self.danger, [self.hero.name, *self.followers])

    def is_nearest_to(self, space: SpaceId) -> bool:
        steps, mine = distances(self.content.lit_paths)[space], self.travel.steps_to(space)
        return all(mine <= steps[other.space] for other in self.partners if other.space)
