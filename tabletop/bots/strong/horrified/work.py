"""The features that set items against the tasks. Each is worked out once for a search."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple, TypeAlias

from tabletop.bots.strong.horrified.layout import (
    COFFINS,
    DEFEAT_WORK,
    FADE,
    FIGURES,
    NEAR,
    PILES,
    SLOT_STRENGTHS,
    WORK,
)
from tabletop.bots.strong.horrified.network import Group
from tabletop.bots.strong.horrified.tasks import Hand, chores_of, free_slots
from tabletop.bots.strong.horrified.ways import Way
from tabletop.games.horrified.content import Content, SpaceId
from tabletop.games.horrified.monsters.dracula import Dracula
from tabletop.games.horrified.monsters.wolf_man import WolfMan
from tabletop.games.horrified.state import State

Names: TypeAlias = tuple[str, ...]


class Holding(NamedTuple):
    hand: Hand
    features: Group
    paid: Sequence[int]  # for each chore, as is the next
    armed: Sequence[bool]


class Pile(NamedTuple):
    space: SpaceId
    items: int
    red: int
    yellow: int
    rare: int


class Work:
    """For one state of the monsters' mats."""

    def __init__(self, content: Content, state: State) -> None:
        self.content = content
        monsters = [content.monsters[name] for name in state.tasks]
        self.chores = [chore for monster in monsters for chore in chores_of(monster, state)]
        self.left = DEFEAT_WORK * len(monsters) + sum([WORK[each.role] * each.left for each in self.chores])
        self._slots: list[int] = []
        coffins: list[int] = []
        for monster in monsters:
            if isinstance(monster, WolfMan):
                self._slots = free_slots(monster, monster.task(state))
            elif isinstance(monster, Dracula):
                standing = monster.task(state).standing
                coffins = [space in standing for space in content.spaces if space in monster.coffins]
        self._coffins = _exactly(COFFINS, coffins)
        self.holding, self._board = cache(self._holding), cache(self._lying)
        self.stock, self.errands, self.pulls = cache(self._stock), cache(self._errands), cache(self._pulls)

    def _hand(self, names: Names, bonus: int = 0) -> Hand:
        return Hand([self.content.items[name] for name in names], bonus)

    def _holding(self, names: Names, bonus: int) -> Holding:
        hand = self._hand(names, bonus)
        counts, strengths = hand.counts, hand.strengths
        features = (
            hand.shields, strengths["red"], strengths["yellow"],
            counts["red"], counts["yellow"], counts["blue"],
            *map(hand.blues.count, SLOT_STRENGTHS), counts[None],
        )  # fmt: skip
        paid = [chore.left and min(chore.left, chore.pays(hand)) for chore in self.chores]
        return Holding(hand, features, paid, [chore.defeats(hand) for chore in self.chores])

    def _lying(self, lying: Names) -> tuple[Hand, list[Pile], Group]:
        board, piles = self._hand(lying), dict[SpaceId, list[int]]()
        for item in board.items:
            assert item.place is not None
            pile = piles.setdefault(item.place, [0, 0, 0, 0])
            pile[0] += 1
            if item.colour != "blue":
                pile[1 if item.colour == "red" else 2] += item.strength
            pile[3] += any(chore.is_rare(item) for chore in self.chores)
        places = [SpaceId(space) for space in self.content.spaces if self.content.items_at[space]]
        sizes = _exactly(PILES, [piles[space][0] if space in piles else 0 for space in places])
        return board, [Pile(space, *pile) for space, pile in piles.items()], sizes

    def _stock(self, lying: Names, *hands: tuple[Names, int]) -> tuple[int, list[int], Group]:
        """The items held, the steps of each chore that nobody can pay for, and what else is lacking."""
        holdings, (board, _, sizes) = [self.holding(*hand) for hand in hands], self._board(lying)
        lacks = {"red": 0, "yellow": 0, "blue": 0}
        for chore in self.chores:
            for colour, strength in chore.costs:
                lacks[colour] += strength
        blues = []
        for holding in holdings:
            lacks["red"] -= holding.hand.strengths["red"]
            lacks["yellow"] -= holding.hand.strengths["yellow"]
            blues += holding.hand.blues
        features = [(lacks["red"] + 12) // 2, lacks["yellow"] + 8]
        features += board.strengths["red"] // 3, board.strengths["yellow"] // 3, len(lying)
        for strength in SLOT_STRENGTHS:
            free = self._slots.count(strength)
            lack = free - blues.count(strength)
            features += free, lack, lack - board.blues.count(strength)
        paid = map(sum, zip(*[holding.paid for holding in holdings], strict=True))
        unpaid = [chore.left - each for chore, each in zip(self.chores, paid, strict=True)]
        return sum([each.hand.shields for each in holdings]), unpaid, (*features, *self._coffins, *sizes)

    def _errands(self, hand: tuple[Names, int], way: Way, lairs: tuple[SpaceId, ...]) -> Group:
        """What one hero could do about each figure. `lairs` is where the chores' figures are."""
        holding, features = self.holding(*hand), [0] * 7 * len(FIGURES)
        for chore, lair, paid, armed in zip(self.chores, lairs, holding.paid, holding.armed, strict=True):
            near = chore.left and way.nearness(chore.sites or [lair])
            features[7 * chore.role : 7 * chore.role + 7] = (
                paid, armed, near, paid and near, paid * WORK[chore.role] * FADE[NEAR - near] // 32,
                armed and chore.is_complete and 1 + way.nearness([lair]),
                5 - self.content.paths_of(chore.figure).distance(lair, way.start) if way.is_on_board else 0,
            )  # fmt: skip
        return tuple(features)

    def _pulls(self, lying: Names, way: Way) -> Group:
        """How the piles draw one hero."""
        all_items = all_red = all_yellow = all_rare = best = best_rare = in_reach = 0
        for space, items, red, yellow, rare in self._board(lying)[1]:
            steps = way.to_collect(space)
            if fade := FADE[steps]:
                all_items += fade * items
                all_red += fade * red
                all_yellow += fade * yellow
                all_rare += fade * rare
                best, best_rare = max(best, fade * items), max(best_rare, fade * rare)
                in_reach += 0 if steps else items
        return (
            all_items // 8,
            all_red // 16,
            all_yellow // 12,
            all_rare // 4,
            best // 3,
            best_rare // 3,
            in_reach,
        )


def _exactly(count: int, values: Sequence[int]) -> Group:
    """Corrected content may have more or fewer of a thing than the network knows."""
    return (*values, *[0] * count)[:count]
