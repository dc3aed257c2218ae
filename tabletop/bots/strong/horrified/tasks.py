"""Each monster's task in the same few terms: what is left, where it is done, and what a hand can pay."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from tabletop.bots.steady.horrified.scarabs import moves_needed
from tabletop.bots.strong.horrified import layout
from tabletop.games.horrified.content import Colour, Item, SpaceId
from tabletop.games.horrified.monsters.creature import Creature
from tabletop.games.horrified.monsters.dracula import Dracula
from tabletop.games.horrified.monsters.frankenstein import Frankenstein
from tabletop.games.horrified.monsters.invisible_man import InvisibleMan
from tabletop.games.horrified.monsters.monster import Monster
from tabletop.games.horrified.monsters.mummy import Mummy
from tabletop.games.horrified.monsters.wolf_man import WolfMan
from tabletop.games.horrified.prices import Cost
from tabletop.games.horrified.state import State


class Hand:
    """Or a pile. Its strengths include the holder's bonus."""

    def __init__(self, items: Sequence[Item], bonus: int = 0) -> None:
        self.items, self.bonus = items, bonus
        self.counts: dict[Colour | None, int] = {"red": 0, "yellow": 0, "blue": 0, None: 0}
        self.strengths = self.counts.copy()
        for item in items:
            self.counts[item.colour] += 1
            self.strengths[item.colour] += item.strength + bonus
        self.shields = len(items) - self.counts[None]
        self.blues = [item.strength for item in items if item.colour == "blue"]


@dataclass(slots=True, eq=False)
class Chore:
    role: int  # its place in layout.FIGURES
    figure: str
    left: int  # steps
    sites: Sequence[SpaceId] | None  # None for wherever the figure is
    pays: Callable[[Hand], int]  # for how many steps
    costs: Sequence[tuple[Colour, int]]  # the strength that the task and the defeat still take
    defeats: Callable[[Hand], bool]
    is_rare: Callable[[Item], bool] = lambda item: False  # one of the few items that will do
    is_complete: bool = False


def chores_of(monster: Monster[Any], state: State) -> Iterator[Chore]:
    task = monster.task(state)
    for chore in _CHORES[type(monster)](monster, task):
        chore.is_complete = monster.is_complete(task)
        yield chore


@cache
def sailing(river: tuple[Colour, ...], hand: tuple[Colour, ...]) -> int:
    """How many of the marks ahead can be passed with items of these colours, in the best order."""
    best = 0
    for colour in dict.fromkeys(hand):
        if colour in river:
            passed, used = river.index(colour) + 1, hand.index(colour)
            best = max(best, passed + sailing(river[passed:], hand[:used] + hand[used + 1 :]))
    return best


def free_slots(wolf: WolfMan, task: Any) -> list[int]:
    return sorted(strength for strength, item in zip(wolf.slots, task.items, strict=True) if not item)


def _chore(
    monster: Monster[Any], left: int, sites: Sequence[SpaceId], pays: Callable[[Hand], int], defeat: Cost
) -> Chore:
    return Chore(
        layout.FIGURES.index(monster.name), monster.figures[0].name, left, sites, pays,
        [(defeat.colour, defeat.total)], lambda hand: hand.strengths[defeat.colour] >= defeat.total,
    )  # fmt: skip


def _dracula(dracula: Dracula, task: Any) -> Iterator[Chore]:
    colour, total, coffins = dracula.smash.colour, dracula.smash.total, tuple(task.standing)
    chore = _chore(
        dracula, len(coffins), coffins, lambda hand: hand.strengths[colour] // total, dracula.defeat
    )
    chore.costs = [*chore.costs, (colour, total * len(coffins))]
    yield chore


def _mummy(mummy: Mummy, task: Any) -> Iterator[Chore]:
    moves = moves_needed(task)
    chore = _chore(mummy, moves, [mummy.place], lambda hand: hand.strengths[mummy.colour], mummy.defeat)
    chore.costs = [*chore.costs, (mummy.colour, moves)]
    yield chore


def _couple(couple: Frankenstein, task: Any) -> Iterator[Chore]:
    """Once both dials are full, any lesson walks one of them toward the other."""

    def lessons(role: str, index: int) -> Chore:
        colour, left = couple.dials[index].colour, couple.dials[index].full - task.dials[index]
        return Chore(
            layout.FIGURES.index(role), couple.figures[index].name, left, None,
            lambda hand: hand.strengths[colour], [(colour, left + 1)], lambda hand: hand.counts[colour] > 0,
            lambda item: bool(index and left) and item.colour == colour,
        )  # fmt: skip

    yield lessons(couple.name, 0)
    yield lessons("Bride", 1)


def _creature(creature: Creature, task: Any) -> Iterator[Chore]:
    ahead = creature.river[task.mark :]

    def pays(hand: Hand) -> int:
        few = [(colour,) * min(count, layout.RIVER_ITEMS) for colour, count in hand.counts.items() if colour]
        return sailing(ahead, sum(few, ()))

    yield Chore(
        layout.FIGURES.index(creature.name), creature.figures[0].name, len(ahead), [creature.place], pays,
        (), lambda hand: all(hand.counts[colour] for colour in creature.defeat),
    )  # fmt: skip


def _wolf_man(wolf: WolfMan, task: Any) -> Iterator[Chore]:
    slots = free_slots(wolf, task)

    def pays(hand: Hand) -> int:
        free = slots.copy()
        for strength in sorted([item.strength for item in hand.items if item.colour == wolf.colour]):
            if (slot := strength if strength in free else strength + hand.bonus) in free:
                free.remove(slot)
        return len(slots) - len(free)

    chore = _chore(wolf, len(slots), [wolf.place], pays, wolf.defeat)
    is_strong = chore.defeats
    chore.defeats = lambda hand: is_strong(hand) and bool(slots or hand.counts[None])
    chore.is_rare = lambda item: item.colour == wolf.colour and item.strength in slots
    yield chore


def _invisible_man(man: InvisibleMan, task: Any) -> Iterator[Chore]:
    missing = set(man.missing(task))

    def pays(hand: Hand) -> int:
        return len(missing.intersection([item.place for item in hand.items]))

    chore = _chore(man, len(missing), [man.place], pays, man.defeat)
    chore.is_rare = lambda item: item.place in missing
    yield chore


_CHORES: dict[type, Callable[[Any, Any], Iterator[Chore]]] = {
    Dracula: _dracula,
    Mummy: _mummy,
    Frankenstein: _couple,
    Creature: _creature,
    WolfMan: _wolf_man,
    InvisibleMan: _invisible_man,
}
