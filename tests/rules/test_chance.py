from collections import Counter

import pytest

from tabletop.rules.chance import Chance


def chi_squared(counts, kinds):
    expected = counts.total() / kinds
    assert len(counts) == kinds
    return sum((count - expected) ** 2 / expected for count in counts.values())


def test_it_gives_the_reference_values_of_splitmix64():
    chance = Chance.seeded(0)

    assert [chance.below(2**64) for _ in range(2)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_any_whole_number_is_a_seed():
    assert Chance.seeded(-1) == Chance.seeded(2**64 - 1) == Chance.seeded(2**200 - 1)


def test_a_roll_is_fair_and_does_not_depend_on_the_one_before():
    chance = Chance.seeded(1)

    pairs = Counter(chance.roll("123456") + chance.roll("123456") for _ in range(18_000))

    assert chi_squared(pairs, 36) < 66.6  # 999 trials in 1,000, with 35 degrees of freedom


def test_every_order_of_a_shuffle_is_as_likely_from_neighbouring_seeds():
    orders = Counter()
    for seed in range(12_000):
        cards = [1, 2, 3, 4]
        Chance.seeded(seed).shuffle(cards)
        orders[tuple(cards)] += 1

    assert chi_squared(orders, 24) < 49.7  # the same, with 23


def test_scripted_faces_come_first():
    chance = Chance(5, script=["a", "b"])

    assert [chance.roll("z") for _ in range(3)] == ["a", "b", "z"]


@pytest.mark.parametrize("seed", [0, 7, -1])
@pytest.mark.parametrize("size", [0, 1, 2, 150])
def test_a_shuffle_uses_the_numbers_that_would_be_drawn_one_by_one(seed, size):
    at_once, singly, expected = Chance.seeded(seed), Chance.seeded(seed), list(range(size))
    for last in range(size - 1, 0, -1):
        other = singly.below(last + 1)
        expected[last], expected[other] = expected[other], expected[last]

    assert (at_once.shuffled(range(size)), at_once) == (expected, singly)
