"""When items should change hands.

A hero only takes what completes a job, and only gives what a partner needs as cover. A gift is always
the first pass of an action, so free passes all go one way and must come to an end.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from tabletop.bots.steady.horrified import weights
from tabletop.bots.steady.horrified.budget import hand_of, shields
from tabletop.bots.steady.horrified.jobs import Job, Need
from tabletop.bots.steady.horrified.survey import Survey
from tabletop.games.horrified.content import Item
from tabletop.games.horrified.sharing import held
from tabletop.games.horrified.state import Hero
from tabletop.rules.moves import Move


@dataclass(frozen=True)
class Handover:
    giver: Hero
    taker: Hero
    item: Item  # the next one to pass
    worth: float

    def move(self, seat: int, verb: str) -> Move:
        return Move(seat, verb, held(self.giver.name, self.item.name), self.taker.name)


def requests(survey: Survey) -> Iterator[Handover]:
    """For each partner, the most pressing job that the two can pay for only together."""
    for partner in survey.partners:
        free = hand_of(survey.content, partner.items)
        for item in survey.budget.promised[partner.name]:
            free.remove(item)
        for job, saved in survey.budget.savings.items():
            if job.is_open and saved and (rest := _completion(job, saved, free, survey.budget.bonus)):
                yield Handover(partner, survey.hero, rest[0], weights.SHARING * job.worth)
                break


def deliveries(survey: Survey) -> list[Handover]:
    """What the active hero asks for, where this hero is the one to take or the one to give."""
    asked = requests(survey.of(survey.state.active_hero))
    return [each for each in asked if survey.hero in (each.giver, each.taker)]


def gifts(survey: Survey) -> Iterator[Handover]:
    """A spare item for a partner who has nothing with which to cancel a hit."""
    spare = [item for item in survey.budget.spare[survey.hero.name] if item.colour]
    if spare and survey.shields >= len(weights.SHIELDS) and not survey.state.sharing:
        for partner in survey.partners:
            if not shields(survey.content, partner):
                yield Handover(survey.hero, partner, spare[0], weights.SHIELDS[0])


def _completion(job: Job, saved: list[Item], offered: list[Item], bonus: int) -> list[Item]:
    lacking = [Need(need.amount - need.total(saved, bonus), need.gives) for need in job.needs]
    rest = [item for need in lacking for item in need.cover(offered, bonus)]
    return rest if job.is_paid_by(saved + rest, bonus) else []
