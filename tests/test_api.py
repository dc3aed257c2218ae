import copy
import json
import subprocess
import sys
from pathlib import Path

import pytest

import tabletop
from tests.games.wandering import played


@pytest.fixture
def match():
    return tabletop.new_match("horrified", players=2, seed=7, monsters=["dracula", "creature"])


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ({"game": "horified"}, "did you mean horrified"),
        ({"players": 0}, "players"),
        ({"players": 6}, "players"),
        ({"players": "2"}, "players"),
        ({"seed": "seven"}, "seed"),
        ({"monster": ["mummy"]}, "did you mean monsters"),
        ({"monsters": 2}, "monsters"),
        ({"monsters": ["dracula", "wolfman"]}, "did you mean wolf-man"),
        ({"heroes": ["mayor"]}, "heroes"),
        ({"heroes": ["mayor", "Mayor"]}, "twice"),
    ],
)
def test_a_bad_option_is_named(arguments, named):
    with pytest.raises(ValueError, match=named):
        tabletop.new_match(**{"game": "horrified", **arguments})


def test_names_may_be_written_as_people_write_them():
    match = tabletop.new_match("horrified", monsters="Wolf Man, mummy")

    assert match.view(None)["line_up"] == ["Mummy", "Wolf Man"]


def test_without_a_seed_each_match_is_different():
    assert tabletop.new_match("horrified").digest() != tabletop.new_match("horrified").digest()


def test_a_view_is_plain_data_and_nothing_handed_out_changes_the_match(match):
    before, view = match.digest(), match.view(0)

    assert json.loads(json.dumps(view)) == view
    view["heroes"].clear()
    match.history.append("0: concede")

    assert (match.digest(), match.history) == (before, [])


@pytest.mark.parametrize("seat", [2, -1, "0", 1.0])
def test_a_seat_that_is_not_at_the_table_is_a_value_error(match, seat):
    with pytest.raises(ValueError, match="seat"):
        match.view(seat)
    with pytest.raises(ValueError, match="seat"):
        match.imagine(seat, 1)


@pytest.mark.parametrize("move", [None, 3, b"end-turn", ["end-turn"]])
def test_what_is_no_move_is_illegal(match, move):
    with pytest.raises(tabletop.IllegalMove, match="is not a move"):
        match.play(move)


def test_a_new_match_has_nothing_to_undo(match):
    with pytest.raises(tabletop.IllegalMove, match="no move to take back"):
        match.undo()


def test_a_finished_match_has_an_outcome_and_no_decision_also_when_loaded(tmp_path):
    match = played("horrified", 2, seed=1)
    match.save(str(tmp_path / "over.json"))

    for each in (match, tabletop.load(str(tmp_path / "over.json")), match.imagine(0, 1)):
        assert each.decision is None
        assert (each.outcome.won, each.outcome.winners) == (False, ())


def test_load_raises_the_public_error(tmp_path):
    with pytest.raises(tabletop.LoadError, match=r"gone\.json"):
        tabletop.load(tmp_path / "gone.json")


@pytest.mark.parametrize("name", ["random", "steady"])
def test_a_bot_chooses_what_is_offered_and_leaves_the_match_alone(match, name):
    before, decision, other = match.digest(), match.decision, 1 - match.decision.seat

    move, aside = (
        tabletop.bot(name, seed=1).choose(match),
        tabletop.bot(name, seed=1).choose(match, seat=other),
    )

    assert move in (*decision.moves, *decision.asides)
    assert move.seat == decision.seat
    assert aside is None or (aside in decision.asides and aside.seat == other)
    assert match.digest() == before


def test_an_unknown_bot_is_named():
    with pytest.raises(ValueError, match="did you mean steady"):
        tabletop.bot("stedy")


def test_playing_through_the_contract_needs_no_pygame():
    script = "import sys, tabletop; tabletop.new_match('horrified'); print('pygame' in sys.modules)"

    printed = subprocess.check_output(
        [sys.executable, "-c", script], cwd=Path(__file__).parents[1], text=True
    )

    assert printed.strip() == "False"


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy])
def test_a_copy_of_a_match_is_a_match_of_its_own(duplicate):
    match = tabletop.new_match("horrified", players=2, seed=7)
    before, twin = match.digest(), duplicate(match)

    twin.play(twin.decision.moves[0])

    assert (match.digest(), match.history) == (before, [])
    assert twin.digest() != before


@pytest.mark.parametrize("game", tabletop.GAMES)
def test_a_match_imagined_between_actions_saves_none_of_the_real_secrets(game, tmp_path):
    real = tabletop.new_match(game, players=2, seed=7)
    other = real.imagine(0, 99)

    real.imagine(0, 1).save(tmp_path / "one.json")
    other.imagine(0, 1).save(tmp_path / "two.json")

    assert (tmp_path / "one.json").read_bytes() == (tmp_path / "two.json").read_bytes()


@pytest.mark.parametrize("call", [tabletop.new_match, tabletop.bot])
def test_a_name_that_is_not_text_is_a_value_error(call):
    with pytest.raises(ValueError, match="There is no"):
        call(["horrified"])
