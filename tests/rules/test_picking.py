import pytest

from tabletop.rules.moves import Move, Refusal
from tabletop.rules.picking import AtLeastOne, Picking, pick_several

HAND = Picking(("ace", "ace", "king"), AtLeastOne(Refusal("R-1", "Choose one.")), "R-1")


def texts(picking):
    return [str(move) for move in picking.offer(0).moves]


def test_equal_pieces_are_one_move_until_they_run_out():
    assert texts(HAND) == ["0: pick ace", "0: pick king", "0: cancel"]
    assert texts(HAND.having("ace").having("ace")) == ["0: pick king", "0: confirm", "0: cancel"]


def test_the_order_of_picking_makes_no_difference():
    assert HAND.having("ace").having("king") == HAND.having("king").having("ace")


def test_the_suggestion_is_what_is_left():
    assert HAND.having("ace").suggestion() == ["ace", "king"]


@pytest.mark.parametrize(("last", "selection"), [("confirm", ["king"]), ("cancel", None)])
def test_the_flow_gives_the_selection_only_if_it_is_confirmed(last, selection):
    flow = pick_several(0, HAND, topic="cards", prompt="Choose.")
    next(flow)
    flow.send(Move(0, "pick", "king"))

    with pytest.raises(StopIteration) as stop:
        flow.send(Move(0, last))

    assert stop.value.value == selection
