from collections import Counter

from tabletop.rules.chance import Chance
from tabletop.rules.decks import HIDDEN, Deck, deal_hidden, masked


def test_discards_go_under_what_is_left_of_the_pile():
    deck = Deck(["top"], ["a", "b"])
    assert deck.needs_discards(2) and not deck.needs_discards(1)

    deck.shuffle_discards_under(Chance.seeded(1))

    assert (sorted(deck.pile[:2]), deck.pile[2:], deck.discards) == (["a", "b"], ["top"], [])


def test_a_mask_shows_only_as_many_copies_as_are_known():
    assert masked(["z", "z", "a"], Counter("z")) == [HIDDEN, HIDDEN, "z"]


def test_hidden_cards_are_dealt_from_what_is_nowhere_in_sight():
    pile, hand = [HIDDEN, "a"], ["b", HIDDEN]

    deal_hidden("aabc", [pile, hand], Chance.seeded(1))

    assert (pile[1], hand[0], {pile[0], hand[1]}) == ("a", "b", {"a", "c"})
