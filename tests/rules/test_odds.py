from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from tabletop.rules.odds import hit_odds

DIE = ("hit", "power", "blank")


@pytest.mark.parametrize(("count", "rerolls"), list(product(range(5), range(3))))
def test_hit_odds_equal_a_count_of_every_roll(count, rerolls):
    ways = Counter()
    for faces in product(DIE, repeat=count + rerolls):
        hits = faces[:count].count("hit")
        ways[hits + faces[count:][: count - hits].count("hit")] += 1

    assert hit_odds(DIE, "hit", count, rerolls) == tuple(
        Fraction(ways[hits], ways.total()) for hits in range(count + 1)
    )
