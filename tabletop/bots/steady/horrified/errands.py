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
    on_foot: bool = False  # villagers do not follow a jump
    payment: Sequence[Item] = ()


def list_errands(survey: Survey) -> list[Errand]:
    return [*work(survey), *_gathering(survey), *_rescues(survey), *_sharing(survey)]


def work(survey: Survey) -> Iterator[Errand]:
    """The jobs that the hero can pay for."""
    for job, items in survey.budget.payments.items():
        if job.is_open and job.space in survey.content.lit_paths:
            actions = len(items) if job.instalments else 1
            worth = job.worth_of(items, survey.budget.bonus) * weights.PATIENCE ** ((actions - 1) / 2)
            move, payment = survey.move(job.verb, job.monster), _payment(survey, job, items)
            yield Errand(job, job.space, worth, move, actions, -len(items), payment=payment)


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
    paths = survey.content.lit_paths
    worth = weights.PERK + weights.RESCUE * survey.danger.terror
    for name, space in sorted(survey.state.villagers.items()):
        safe = survey.content.villagers[name].safe
        way = paths.distance(space, safe)
        onward = min(paths.neighbours[space], key=lambda near: paths.distance(near, safe))
        if space == survey.here:
            yield Errand(name, safe, worth, None, actions=0, on_foot=True)
            for near in paths.neighbours[safe]:
                yield Errand(name, near, worth, survey.move("guide", name, safe), on_foot=True)
        else:
            fetched = worth * weights.PATIENCE**way * _claim(survey, space) + _peril(survey, space)
            yield Errand(name, space, fetched, None, actions=0)
            for near in paths.neighbours[space]:
                nearer = way - paths.distance(near, safe)
                guided = worth if near == safe else fetched / weights.PATIENCE**nearer
                yield Errand(name, near, guided * weights.PATIENCE, survey.move("guide", name, near))
        if survey.ability == "lead":
            led = worth * weights.PATIENCE ** (way - 1)
            yield Errand(name, survey.here, led, survey.move("lead", name, onward), actions=way)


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
