from tabletop.rules.graph import Graph

#   b
# a   d - e
#   c
KITE = Graph({"a": "bc", "b": "ad", "c": "ad", "d": "bce", "e": "d"})


def test_distance_counts_the_fewest_steps():
    assert [KITE.distance("a", space) for space in "abcde"] == [0, 1, 1, 2, 3]


def test_closest_keeps_ties_in_order_and_once_each():
    assert KITE.closest("a", "ecbc") == ["c", "b"]
    assert KITE.closest("a", "") == []


def test_reach_goes_round_a_halt_or_ends_in_it():
    assert KITE.reach("a", 2, halts="b") == {"a": (), "b": ("b",), "c": ("c",), "d": ("c", "d")}
    assert "e" not in KITE.reach("a", 9, halts="d")


def test_the_start_is_no_halt():
    assert set(KITE.reach("d", 1, halts="d")) == set("bcde")
    assert set(KITE.toward("d", "e", 1, halts="d")) == {"e"}


def test_toward_gives_each_different_end_of_a_shortest_way():
    assert set(KITE.toward("a", "e", 1)) == {"b", "c"}
    assert set(KITE.toward("a", "e", 2)) == {"d"}
    assert KITE.toward("a", "e", 9, halts="b") == {"b": ("b",), "e": ("c", "d", "e")}


def test_an_island_is_noticed():
    assert KITE.is_connected()
    assert not Graph({"a": "b", "b": "a", "c": ""}).is_connected()
