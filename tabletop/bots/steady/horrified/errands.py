"""Everything useful that a hero could go and do, with what it is worth."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tabletop.bots.steady.horrified import pooling, weights
from tabletop.bots.steady.horrified.jobs import Job
from tabletop.bots.steady.horrified.survey import Survey
from tabletop.games.horrified.content import Item, SpaceId
from tabletop.rules.moves import Move


@dataclass(slots=True)
class Errand:
    about: object  # errands about the same thing are ways of doing it, and a plan takes only one
    space: SpaceId
    worth: float
    move: Move | None  # what to do there, unless arriving is enough
    actions: int = 1
    items: int = 0  # how many the hero gains, or spends if negative
    ends: SpaceId | None = None  # where the actions leave the hero, if elsewhere
    on_foot: bool = False  # villagers do not follow a jump
    payment: Sequence[Item] = ()


def list_errands(survey: Survey) -> list[Errand]:
    return [*_work(survey), *_gathering(survey), *_rescues(survey), *_sharing(survey)]


def _work(survey: Survey) -> Iterator[Errand]:
    """The jobs that the hero can pay for."""
    for job, items in survey.budget.payments.items():
        if job.is_open and job.space in survey.content.lit_paths:
            actions = len(items) if job.instalments else 1
            worth = job.worth_of(items, survey.budget.bonus) * weights.PATIENCE ** ((actions - 1) / 2)
            move, payment = survey.move(job.verb, job.monster), _payment(survey, job, items)
            # A job on a figure defeats it or walks it away, so the plan need not fear it afterwards.
            yield Errand(job.figure or job, job.space, worth, move, actions, -len(items), payment=payment)


def _payment(survey: Survey, job: Job, items: list[Item]) -> list[Item]:
    if job.instalments is None:
        return items
    spare = [item for item in survey.budget.spare[survey.hero.name] if job.needs[0].gives(item, 0)]
    return [max(items + spare, key=job.instalments)]


def _gathering(survey: Survey) -> Iterator[Errand]:
    piles: dict[SpaceId, list[Item]] = {}
    for name in survey.state.lying:
        item = survey.content.items[name]
        assert item.place is not None
        piles.setdefault(item.place, []).append(item)
    for space, pile in piles.items():
        cover = sum(weights.SHIELDS[survey.shields : survey.shields + len(pile)])
        worth = (survey.budget.worth_of_pile(pile, space) + cover) * _claim(survey, space)
        yield Errand(space, space, worth, survey.move("pick-up", space), items=len(pile))
        if survey.ability == "collect":
            for near in survey.content.lit_paths.neighbours[space]:
                yield Errand(space, near, worth, survey.move("collect", space), items=len(pile))


def _rescues(survey: Survey) -> Iterator[Errand]:
    worth = weights.PERK + weights.RESCUE * survey.danger.terror
    for name, space in sorted(survey.state.villagers.items()):
        if space == survey.here:
            yield from _escorts(survey, name, worth)
        else:
            yield from _fetchings(survey, name, worth * _claim(survey, space))
        if survey.ability == "lead":
            yield _leading(survey, name, worth)


def _escorts(survey: Survey, villager: str, worth: float) -> Iterator[Errand]:
    """A villager who is with the hero is walked all the way, or guided over the last step."""
    safe = survey.content.villagers[villager].safe
    yield Errand(villager, safe, worth, None, actions=0, on_foot=True)
    for near in survey.content.lit_paths.neighbours[safe]:
        yield Errand(
            villager, near, worth * weights.PATIENCE, survey.move("guide", villager, safe), on_foot=True
        )


def _fetchings(survey: Survey, villager: str, worth: float) -> Iterator[Errand]:
    """One who is elsewhere is joined, or guided over from next door, and then walked to safety."""
    space, safe = survey.state.villagers[villager], survey.content.villagers[villager].safe
    peril = _peril(survey, space)
    for start in (space, *survey.content.lit_paths.neighbours[space]):
        move = None if start == space else survey.move("guide", villager, start)
        actions = survey.travel.on_foot[start][safe] + (start != space)
        yield Errand(villager, start, worth * weights.PATIENCE**actions + peril, move, actions, ends=safe)


def _leading(survey: Survey, villager: str, worth: float) -> Errand:
    space, safe = survey.state.villagers[villager], survey.content.villagers[villager].safe
    steps = survey.travel.on_foot[safe]
    move = survey.move("lead", villager, survey.travel.next_step(space, safe))
    return Errand(villager, survey.here, worth * weights.PATIENCE ** steps[space], move, steps[space])


def _peril(survey: Survey, space: SpaceId) -> float:
    """What stands to be lost by leaving a villager there alone."""
    if survey.state.heroes_at(space):
        return 0.0
    content, danger = survey.content, survey.danger
    attacks = sum(
        danger.attacks(figure, content.paths_of(figure).distance(lair, space))
        for figure, lair in survey.state.monsters.items()
    )
    return weights.PERIL * min(1, attacks) * danger.terror


def _sharing(survey: Survey) -> Iterator[Errand]:
    for handover in (*pooling.requests(survey), *pooling.gifts(survey)):
        partner = handover.taker if handover.giver is survey.hero else handover.giver
        assert partner.space is not None
        yield Errand("share", partner.space, handover.worth, handover.move(survey.hero.seat, "share"))


def _claim(survey: Survey, space: SpaceId) -> float:
    """Heroes divide the town between them by leaving things to whoever is nearest."""
    return 1 if survey.is_nearest_to(space) else weights.CLAIMED
