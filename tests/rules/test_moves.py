import pickle

import pytest

from tabletop.rules.moves import IllegalMove, Move, parse_move


@pytest.mark.parametrize(
    ("move", "text"),
    [
        (Move(0, "end-turn"), "0: end-turn"),
        (Move(3, "play", "Late into the Night"), "3: play Late into the Night"),
        (Move(1, "guide", "Wilbur & Chick", "West Bridge"), "1: guide Wilbur & Chick to West Bridge"),
        (Move(1, "go", "", "Inn"), "1: go to Inn"),
    ],
)
def test_a_move_and_its_text_say_the_same(move, text):
    assert str(move) == text
    assert parse_move(text, seat=9) == move


def test_text_without_a_seat_is_the_deciding_seats_and_spacing_is_free():
    assert parse_move("  move  Mayor\tto Inn\n", seat=2) == Move(2, "move", "Mayor", "Inn")


@pytest.mark.parametrize("text", ["", "0:", "?", "-1: move", "9" * 5000 + ": move"], ids=range(5))
def test_other_text_is_no_move(text):
    assert parse_move(text, seat=0) is None


def test_a_refusal_names_its_rule_and_can_cross_between_processes():
    refused = pickle.loads(pickle.dumps(IllegalMove("Not now.", "HO-10")))

    assert (refused.reason, refused.rule, str(refused)) == ("Not now.", "HO-10", "Not now. (HO-10)")
