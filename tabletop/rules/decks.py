"""Decks with discards, and cards that a seat cannot see."""

from bisect import insort
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain

from msgspec import Struct

from tabletop.rules.chance import Chance

HIDDEN = "?"  # stands in a view for a card whose face the seat does not know


class Deck(Struct, forbid_unknown_fields=True):
    pile: list[str] = []  # the top is the end
    discards: list[str] = []

    def needs_discards(self, count: int) -> bool:
        return len(self.pile) < count and bool(self.discards)

    def shuffle_discards_under(self, chance: Chance) -> None:
        self.pile, self.discards = chance.shuffled(self.discards) + self.pile, []


def transfer(things: Iterable[str], source: list[str], destination: list[str]) -> None:
    """The destination stays sorted."""
    for thing in list(things):
        source.remove(thing)
        insort(destination, thing)


def masked(cards: Sequence[str], known: Counter[str]) -> list[str]:
    """A hand or a heap, in no order that tells anything, as one who knows only some of it sees it."""
    faces = list((Counter(cards) & known).elements()) if known else []
    return sorted(faces + [HIDDEN] * (len(cards) - len(faces)))


def deal_hidden(box: Iterable[str], places: Sequence[list[str]], chance: Chance) -> None:
    """Give each HIDDEN card of `places` a face, out of those of `box` that are in none of them."""
    unseen = chance.shuffled(sorted((Counter(box) - Counter(chain(*places))).elements()))
    for place in places:
        place[:] = [unseen.pop() if card == HIDDEN else card for card in place]
