"""Which items pay for a task, a defeat or an escape."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from tabletop.games.horrified.content import Colour, Content, Item
from tabletop.games.horrified.state import Hero
from tabletop.rules.content import Entry, Positive
from tabletop.rules.moves import Refusal
from tabletop.rules.picking import Wanted
from tabletop.rules.words import counted, listed


class Cost(Entry, frozen=True):
    colour: Colour
    total: Positive


def bonus(content: Content, hero: Hero) -> int:
    """HO-G05: how much higher each of this hero's items may count."""
    return int(content.badges[hero.name].ability == "study")


def check_colour(item: Item, colour: Colour, rule: str) -> Refusal | None:
    if item.colour != colour:
        return Refusal(rule, f"That takes {colour} items, and the {item.name} is {item.colour or 'not one'}.")
    return None


@dataclass
class Price(Wanted, ABC):
    content: Content

    @property
    @abstractmethod
    def asks(self) -> str:
        """What it takes, as in "red items totalling 6"."""

    @abstractmethod
    def check_means(self, hero: Hero) -> Refusal | None:
        """Why the hero cannot pay at all."""

    def weakest_first(self, items: Sequence[str]) -> list[str]:
        return sorted(items, key=lambda item: self.content.items[item].strength)


@dataclass
class Total(Price):
    """HO-23: items of one colour whose strengths reach a total, and perhaps one named item."""

    cost: Cost
    bonus: int
    rule: str
    also: str | None = None

    @property
    def asks(self) -> str:
        items = f"{self.cost.colour} items totalling {self.cost.total}"
        return f"the {self.also} and {items}" if self.also else items

    def strength(self, items: Sequence[str]) -> int:
        faces = [self.content.items[item] for item in items]
        return sum(item.strength + self.bonus for item in faces if item.colour == self.cost.colour)

    def check_means(self, hero: Hero) -> Refusal | None:
        return self._check_enough(hero.items, f"the {hero.name} has")

    def check_pick(self, picked: Sequence[str], piece: str) -> Refusal | None:
        return (
            None
            if piece == self.also
            else check_colour(self.content.items[piece], self.cost.colour, self.rule)
        )

    def check_whole(self, picked: Sequence[str]) -> Refusal | None:
        return self._check_enough(picked, "you have chosen")

    def best_addition(self, picked: Sequence[str], left: Sequence[str]) -> list[str]:
        fewest_for: dict[int, list[str]] = {self.strength(picked): []}
        for item in left:
            for total, items in list(fewest_for.items()):
                more = total + self.strength([item])
                if more not in fewest_for or len(items) + 1 < len(fewest_for[more]):
                    fewest_for[more] = [*items, item]
        least_waste = min(
            (total for total in fewest_for if total >= self.cost.total), default=max(fewest_for)
        )
        return fewest_for[least_waste] + [item for item in left if item == self.also]

    def _check_enough(self, items: Sequence[str], who_has: str) -> Refusal | None:
        if self.also and self.also not in items:
            return Refusal(self.rule, f"That takes {self.asks}, and {who_has} no {self.also}.")
        if (strength := self.strength(items)) < self.cost.total:
            return Refusal(self.rule, f"That takes {self.asks}, and {who_has} {strength or 'none'}.")
        return None


@dataclass
class OneOfEach(Price):
    colours: Sequence[Colour]
    rule: str

    @property
    def asks(self) -> str:
        return f"{listed(f'one {colour}' for colour in self.colours)} item"

    def check_means(self, hero: Hero) -> Refusal | None:
        if missing := self._missing(hero.items):
            return Refusal(
                self.rule, f"That takes {self.asks}, and the {hero.name} has no {listed(missing, 'or')}."
            )
        return None

    def check_pick(self, picked: Sequence[str], piece: str) -> Refusal | None:
        if self.content.items[piece].colour not in self._missing(picked):
            return Refusal(self.rule, f"That takes just {self.asks}.")
        return None

    def check_whole(self, picked: Sequence[str]) -> Refusal | None:
        missing = self._missing(picked)
        return Refusal(self.rule, f"Choose a {missing[0]} item too.") if missing else None

    def best_addition(self, picked: Sequence[str], left: Sequence[str]) -> list[str]:
        weakest = {self.content.items[item].colour: item for item in reversed(self.weakest_first(left))}
        return [weakest[colour] for colour in self._missing(picked) if colour in weakest]

    def _missing(self, items: Sequence[str]) -> list[Colour]:
        have = [self.content.items[item].colour for item in items]
        return [colour for colour in self.colours if colour not in have]


@dataclass
class OneItem(Price):
    """One item that passes `check_item`. The suggestion is the weakest of those that `gain` most."""

    described: str
    rule: str
    check_item: Callable[[Item], Refusal | None]
    gain: Callable[[Item], int] = lambda item: 0

    @property
    def asks(self) -> str:
        return self.described

    def check_means(self, hero: Hero) -> Refusal | None:
        rule = self.rule
        for item in hero.items:
            if (refusal := self.check_pick((), item)) is None:
                return None
            rule = refusal.rule
        return Refusal(rule, f"That takes {self.asks}, and the {hero.name} has none.")

    def check_pick(self, picked: Sequence[str], piece: str) -> Refusal | None:
        if picked:
            return Refusal(self.rule, "That takes one item for each action.")
        return self.check_item(self.content.items[piece])

    def check_whole(self, picked: Sequence[str]) -> Refusal | None:
        return None if picked else Refusal(self.rule, f"Choose {self.asks}.")

    def best_addition(self, picked: Sequence[str], left: Sequence[str]) -> list[str]:
        fitting = [item for item in self.weakest_first(left) if self.check_pick(picked, item) is None]
        return sorted(fitting, key=lambda item: -self.gain(self.content.items[item]))[:1]


@dataclass
class Shield(Price):
    """HO-43: an item for each hit."""

    hits: int

    @property
    def asks(self) -> str:
        return counted(self.hits, "item")

    def check_means(self, hero: Hero) -> Refusal | None:
        return self.check_whole(self._usable(hero.items))

    def check_pick(self, picked: Sequence[str], piece: str) -> Refusal | None:
        if not self._usable([piece]):
            return Refusal("HO-G06", f"The {piece} cannot cancel a hit.")
        return Refusal("HO-43", f"It takes only {self.asks}.") if len(picked) >= self.hits else None

    def check_whole(self, picked: Sequence[str]) -> Refusal | None:
        if len(picked) < self.hits:
            return Refusal("HO-G13", f"Every hit must be cancelled, and that takes {self.asks}.")
        return None

    def best_addition(self, picked: Sequence[str], left: Sequence[str]) -> list[str]:
        return self.weakest_first(self._usable(left))[: self.hits - len(picked)]

    def _usable(self, items: Sequence[str]) -> list[str]:
        return [item for item in items if self.content.items[item].colour]
