from itertools import product

from tabletop.rules.grid import CLOSED, HALT, OPEN, Grid, Walls, spread

GRID = Grid(6, 5)
REGIONS = "".join(["......", ".AABB.", ".AABB.", "......", "......"])
WALLS = Walls.between(GRID, REGIONS)


def at(names):
    return [GRID.square(name) for name in names.split()]


def test_squares_are_named_by_column_and_row_and_do_not_wrap_round():
    assert (GRID.name(8), GRID.square("C2"), GRID.square("G1")) == ("C2", 8, None)
    assert list(GRID.sides[GRID.square("F1")]) == at("E1 F2")


def test_a_line_enters_a_square_only_if_it_does_more_than_touch_a_corner():
    assert GRID.crossed(*at("A1 C3")) == at("B2 C3")
    assert GRID.crossed(*at("A1 C2")) == at("B1 B2 C2")
    assert GRID.crossed(*at("D2 A1")) == at("C2 B1 A1")


def test_few_centres_lie_on_a_line():
    assert list(GRID.centres_between(*at("E3 A1"))) == at("C2")
    assert list(GRID.centres_between(*at("A1 D2"))) == list(GRID.centres_between(0, 0)) == []


def test_sight_is_symmetric():
    walls = WALLS.altered([at("A2 B2"), at("C3 D3"), at("D3 D4")], [at("C1 D1")], at("B4"))

    for one, other in product(GRID.squares, repeat=2):
        assert (one in walls.in_sight(other)) == (other in walls.in_sight(one))


def test_a_filled_square_is_seen_but_not_seen_past():
    walls = WALLS.altered([], [], at("C1"))

    assert walls.in_sight(0) == set(at("A1 B1 C1 A2 A3 A4 A5"))
    assert list(walls.ray(0, (1, 0))) == at("B1")


def test_a_walk_ends_at_a_halt_and_passes_it_only_as_a_last_resort():
    line = Grid(5, 1).sides
    ground = [OPEN, OPEN, HALT, OPEN, CLOSED]

    assert spread(line, ground, [0]).steps == {0: 0, 1: 1, 2: 2}
    assert spread(line, ground, [0], limit=1).steps == {0: 0, 1: 1}
    assert spread(line, ground, [0], past_halts=True).to(3) == [1, 2, 3]
