"""A piece of work on a monster, and the items that it takes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import IntEnum

from tabletop.games.horrified.content import Colour, Item, SpaceId
from tabletop.games.horrified.prices import Cost


class Rank(IntEnum):
    """Which job gets an item that several could use: the lowest."""

    DEFEAT = 0
    RARE_ITEM = 1
    COLOUR = 2
    LATER = 3
    ANY_ITEM = 4


@dataclass(slots=True)
class Need:
    """`amount` must be reached. `gives` is what an item adds to it, in the hands of a hero with a bonus."""

    amount: int
    gives: Callable[[Item, int], int]

    def total(self, items: Sequence[Item], bonus: int) -> int:
        return sum([self.gives(item, bonus) for item in items])

    def cover(self, hand: Sequence[Item], bonus: int) -> list[Item]:
        """Items that reach the amount with little waste, or else all that count. Hands are weakest first."""
        fitting = [(given, item) for item in hand if (given := self.gives(item, bonus))]
        chosen, missing = [], self.amount
        while fitting and missing > 0:
            enough = next((each for each in fitting if each[0] >= missing), None)
            given, item = taken = enough or max(fitting, key=lambda each: each[0])
            fitting.remove(taken)
            chosen.append(item)
            missing -= given
        return chosen


def strength_of(colour: Colour, amount: int) -> Need:
    return Need(amount, lambda item, bonus: item.strength + bonus if item.colour == colour else 0)


def total_of(cost: Cost) -> Need:
    return strength_of(cost.colour, cost.total)


def one(fits: Callable[[Item], bool]) -> Need:
    return Need(1, lambda item, bonus: fits(item))


@dataclass(slots=True, eq=False)
class Job:
    monster: str
    space: SpaceId
    needs: Sequence[Need]
    worth: float
    rank: Rank
    verb: str = "advance"
    figure: str | None = None  # the monster's figure, if the job is wherever that stands
    # Paid one item to an action, by any heroes, and best with the item that this rates highest.
    instalments: Callable[[Item], float] | None = None

    @property
    def is_open(self) -> bool:
        return self.rank is not Rank.LATER

    def cover(self, hand: Sequence[Item], bonus: int) -> list[Item]:
        return [item for need in self.needs for item in need.cover(hand, bonus)]

    def is_paid_by(self, items: Sequence[Item], bonus: int) -> bool:
        return all(need.total(items, bonus) >= need.amount for need in self.needs)

    def worth_of(self, items: Sequence[Item], bonus: int) -> float:
        done = sum([min(1, need.total(items, bonus) / need.amount) for need in self.needs])
        return self.worth * done / len(self.needs)
