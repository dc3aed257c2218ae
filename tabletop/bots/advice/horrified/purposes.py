"""What items and places are good for, by `steady`'s list of jobs."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from tabletop.bots.steady.horrified import weights
from tabletop.bots.steady.horrified.budget import hand_of
from tabletop.bots.steady.horrified.errands import Errand, list_errands
from tabletop.bots.steady.horrified.jobs import Job, Need
from tabletop.bots.steady.horrified.survey import Survey
from tabletop.games.horrified.content import Content, SpaceId
from tabletop.games.horrified.state import State
from tabletop.rules.words import counted, listed

_TASKS = {
    "Dracula": "the {space}'s coffin",
    "Creature": "finding the Creature's lair",
    "Mummy": "the Mummy's scarabs",
    "Frankenstein": "teaching {figure}",
    "Wolf Man": "the Wolf Man's cure",
    "Invisible Man": "the evidence against the Invisible Man",
}
_TOO_NEAR = 2  # steps from a monster


def the_items(names: Iterable[str]) -> str:
    return listed(
        f"the {name}" if count == 1 else f"{count} of the {name}" for name, count in Counter(names).items()
    )


def task_words(content: Content, monster: str, space: SpaceId, figure: str | None) -> str:
    return _TASKS[monster].format(space=space, figure=content.called(figure or ""))


def job_words(content: Content, job: Job) -> str:
    if job.verb == "defeat":
        return f"defeating {content.monsters[job.monster].title}"
    return task_words(content, job.monster, job.space, job.figure)


def serves(survey: Survey, job: Job, item: str) -> bool:
    return any(need.gives(survey.content.items[item], survey.budget.bonus) for need in job.needs)


def _wants(survey: Survey) -> Iterator[tuple[Job, Need]]:
    """What is lacking comes first. `strong` also gathers for jobs that `steady` counts as paid for."""
    yield from ((gap.job, Need(gap.missing, gap.need.gives)) for gap in survey.budget.gaps)
    yield from ((job, need) for job in survey.jobs for need in job.needs)


def use_of(survey: Survey, items: Sequence[str]) -> str:
    """As in "the Pistol for the Crypt's coffin". It names no more of them than that job can take."""
    content = survey.content
    for job, need in _wants(survey):
        if useful := need.cover(hand_of(content, items), survey.budget.bonus):
            among = f"{len(items)} items, among them " * (len(useful) < len(items))
            return f"{among}{the_items(item.name for item in useful)} for {job_words(content, job)}"
    return (
        f"{len(items)} items, which can each cancel a hit"
        if len(items) > 1
        else f"{the_items(items)}, which can cancel a hit"
    )


def nearest_monster(content: Content, state: State, space: SpaceId) -> tuple[int, str]:
    """How many steps it is away, and what it is called."""
    return min(
        (content.paths_of(figure).distance(lair, space), content.called(figure))
        for figure, lair in state.monsters.items()
    )


def standing_words(content: Content, state: State, space: SpaceId) -> str:
    steps, monster = nearest_monster(content, state, space)
    return f"{counted(steps, 'step')} from the nearest monster" if steps else f"face to face with {monster}"


def place_words(survey: Survey, to: SpaceId) -> str:
    """What the hero gains by standing there rather than here. It claims no aim: `strong` may have another."""
    content, state = survey.content, survey.state
    near, monster = nearest_monster(content, state, survey.here)
    if near <= _TOO_NEAR and near < nearest_monster(content, state, to)[0]:
        return f"to get clear of {monster}"
    before, after = survey.travel.on_foot[survey.here], survey.travel.on_foot[to]
    errands = (each for each in list_errands(survey) if not each.on_foot)  # no villager is being walked
    nearer = [each for each in errands if after[each.space] < before[each.space]]
    if not nearer:
        return standing_words(content, state, to)
    errand = max(nearer, key=lambda each: each.worth * weights.PATIENCE ** after[each.space])
    way = "" if errand.space == to else f"nearer to the {errand.space}, "
    return f"{way}where the {survey.hero.name} can {_errand_words(survey, errand)}"


def _errand_words(survey: Survey, errand: Errand) -> str:
    content, state, move = survey.content, survey.state, errand.move
    if errand.about in state.villagers:
        return f"fetch {errand.about}"
    assert move is not None
    if move.verb in ("pick-up", "collect"):
        return f"gather {use_of(survey, pile_at(content, state, move.piece))}"
    if move.verb == "share":
        partners = (f"the {each.name}" for each in survey.partners if each.space == errand.space)
        return f"share items with {listed(partners)}"
    job = next(job for job in survey.budget.payments if (job.figure or job) == errand.about and job.is_open)
    return f"spend items on {job_words(content, job)}"


def pile_at(content: Content, state: State, space: str) -> list[str]:
    return [name for name in state.lying if content.items[name].place == space]
