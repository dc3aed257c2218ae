"""What items and places are good for, by `steady`'s list of jobs."""

from collections import Counter
from collections.abc import Iterable, Sequence

from tabletop.bots.steady.horrified import weights
from tabletop.bots.steady.horrified.errands import Errand, list_errands
from tabletop.bots.steady.horrified.jobs import Job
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


def job_words(content: Content, job: Job) -> str:
    if job.verb == "defeat":
        return f"defeating {content.monsters[job.monster].title}"
    return _TASKS[job.monster].format(space=job.space, figure=content.called(job.figure or ""))


def serves(survey: Survey, job: Job, item: str) -> bool:
    return any(need.gives(survey.content.items[item], survey.budget.bonus) for need in job.needs)


def use_of(survey: Survey, items: Sequence[str]) -> str:
    """As in "red items for the Crypt's coffin": the first job that the hero lacks them for."""
    content, bonus = survey.content, survey.budget.bonus
    for gap in survey.budget.gaps:
        if useful := [name for name in items if gap.need.gives(content.items[name], bonus)]:
            colours = {content.items[name].colour for name in useful}
            named = f"{colours.pop()} items" if len(useful) > 1 and len(colours) == 1 else the_items(useful)
            return f"{named} for {job_words(content, gap.job)}"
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
    """What the hero gains by standing there rather than here."""
    content, state = survey.content, survey.state
    near, monster = nearest_monster(content, state, survey.here)
    if near <= _TOO_NEAR and near < nearest_monster(content, state, to)[0]:
        return f"to get clear of {monster}"
    before, after = survey.travel.on_foot[survey.here], survey.travel.on_foot[to]
    nearer = [each for each in list_errands(survey) if after[each.space] < before[each.space]]
    if not nearer:
        return standing_words(content, state, to)
    errand = max(nearer, key=lambda each: each.worth * weights.PATIENCE ** after[each.space])
    way = "" if errand.space == to else f"on the way to the {errand.space}, "
    return f"{way}to {_errand_words(survey, errand)}"


def _errand_words(survey: Survey, errand: Errand) -> str:
    content, state, move = survey.content, survey.state, errand.move
    if errand.about in state.villagers:
        return f"bring {errand.about} to safety"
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
