"""What each monster wants done, as jobs."""

from collections.abc import Callable, Iterator
from math import ceil
from typing import Any

from tabletop.bots.steady.horrified import scarabs, weights
from tabletop.bots.steady.horrified.jobs import Job, Need, Rank, one, strength_of, total_of
from tabletop.games.horrified.content import Colour, Content, Item, SpaceId
from tabletop.games.horrified.monsters.creature import Creature
from tabletop.games.horrified.monsters.dracula import Dracula
from tabletop.games.horrified.monsters.frankenstein import Frankenstein
from tabletop.games.horrified.monsters.invisible_man import InvisibleMan
from tabletop.games.horrified.monsters.monster import Monster
from tabletop.games.horrified.monsters.mummy import Mummy
from tabletop.games.horrified.monsters.wolf_man import WolfMan
from tabletop.games.horrified.state import State

USUAL_STRENGTH = {"red": 4, "yellow": 3, "blue": 2}


def open_jobs(content: Content, state: State) -> list[Job]:
    jobs = [job for name in state.tasks for job in _jobs_of(content.monsters[name], state)]
    haste = 1 + weights.HASTE / (len(state.monster_deck) + len(state.heroes))
    for job in jobs:
        job.worth *= haste
    return jobs


def _jobs_of(monster: Monster[Any], state: State) -> list[Job]:
    """The less is left of a task, the more each part counts, since it stands in the way of the defeat."""
    jobs = list(_WANTS[type(monster)](monster, state))
    task = [job for job in jobs if job.verb == "advance"]
    left = sum([job.worth for job in task])
    for job in task:
        job.worth *= 1 + weights.FINISHING / left
    return jobs


def _dracula(dracula: Dracula, state: State) -> Iterator[Job]:
    for coffin in dracula.task(state).standing:
        yield Job(dracula.name, coffin, [total_of(dracula.smash)], weights.COFFIN, Rank.COLOUR)
    yield _defeat(dracula, state, total_of(dracula.defeat))


def _creature(creature: Creature, state: State) -> Iterator[Job]:
    mark = creature.task(state).mark
    if items := ceil((len(creature.river) - mark) / weights.MARKS_PER_ITEM):
        ahead = set(creature.river[mark:])
        yield Job(
            creature.name,
            creature.place,
            [Need(items, lambda item, bonus: item.colour in ahead)],
            weights.TASK_ITEM * items,
            Rank.ANY_ITEM if items > weights.HOME_STRETCH else Rank.COLOUR,
            instalments=lambda item: creature.next_mark(mark, item.colour),
        )
    yield _defeat(creature, state, *map(_one_of_colour, creature.defeat))


def _mummy(mummy: Mummy, state: State) -> Iterator[Job]:
    if moves := scarabs.moves_needed(mummy.task(state)):
        yield _by_strength(mummy, mummy.place, mummy.colour, moves)
    yield _defeat(mummy, state, total_of(mummy.defeat))


def _frankenstein(couple: Frankenstein, state: State) -> Iterator[Job]:
    task = couple.task(state)
    for figure, dial, humanity in zip(couple.figures, couple.dials, task.dials, strict=True):
        space = state.monsters[figure.name]
        if humanity < dial.full:
            yield _by_strength(couple, space, dial.colour, dial.full - humanity, figure.name)
        elif couple.is_complete(task):
            yield _matchmaking(couple, space, dial.colour, figure.name)


def _matchmaking(couple: Frankenstein, space: SpaceId, colour: Colour, figure: str) -> Job:
    """A lesson with nothing left to teach still walks one of them toward the other (HO-G15)."""
    job = Job(couple.name, space, [_one_of_colour(colour)], weights.MATCHMAKING, Rank.COLOUR, figure=figure)
    job.instalments = lambda item: item.strength
    return job


def _wolf_man(wolf: WolfMan, state: State) -> Iterator[Job]:
    def fits(slot: int) -> Need:
        return Need(1, lambda item, bonus: item.colour == wolf.colour and 0 <= slot - item.strength <= bonus)

    for slot, filled in zip(wolf.slots, wolf.task(state).items, strict=True):
        if not filled:
            yield Job(wolf.name, wolf.place, [fits(slot)], weights.TASK_ITEM, Rank.RARE_ITEM)
    cure = [one(lambda item: item.name == wolf.cure)] if wolf.is_complete(wolf.task(state)) else []
    yield _defeat(wolf, state, total_of(wolf.defeat), *cure)


def _invisible_man(man: InvisibleMan, state: State) -> Iterator[Job]:
    def comes_from(place: SpaceId) -> Need:
        return one(lambda item: item.place == place)

    for place in man.missing(man.task(state)):
        yield Job(man.name, man.place, [comes_from(place)], weights.TASK_ITEM, Rank.RARE_ITEM)
    yield _defeat(man, state, total_of(man.defeat))


def _defeat(monster: Monster[Any], state: State, *needs: Need) -> Job:
    name, rank = monster.name, Rank.DEFEAT if monster.is_complete(monster.task(state)) else Rank.LATER
    worth = weights.VICTORY if rank is Rank.DEFEAT and len(state.tasks) == 1 else weights.DEFEAT
    return Job(name, state.monsters[name], needs, worth, rank, "defeat", figure=name)


def _by_strength(
    monster: Monster[Any], space: SpaceId, colour: Colour, amount: int, figure: str | None = None
) -> Job:
    def rate(item: Item) -> float:
        return min(item.strength, amount)

    worth = weights.TASK_ITEM * max(1, amount / USUAL_STRENGTH[colour])
    needs = [strength_of(colour, amount)]
    return Job(monster.name, space, needs, worth, Rank.COLOUR, figure=figure, instalments=rate)


def _one_of_colour(colour: Colour) -> Need:
    return one(lambda item: item.colour == colour)


_WANTS: dict[type, Callable[[Any, State], Iterator[Job]]] = {
    Dracula: _dracula,
    Creature: _creature,
    Mummy: _mummy,
    Frankenstein: _frankenstein,
    WolfMan: _wolf_man,
    InvisibleMan: _invisible_man,
}
