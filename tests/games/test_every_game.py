"""What must hold for every game, over seeded play. A new game needs only its lines in the two tables."""

import os
import subprocess
import sys
from itertools import islice
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

import tabletop
from soak.wandering import wander
from tabletop import api
from tabletop.rules.moves import Move
from tabletop.rules.play import Play
from tabletop.storage.saves import Sitting
from tests.games.dark_venture.late_game import late_game as late_in_the_day
from tests.games.heart_of_darkness.late_game import late_game as late_on_the_island
from tests.games.heroquest.late_game import late_game as late_in_the_dungeon
from tests.games.horrified.late_game import late_game
from tests.games.rulebook import rule_ids
from tests.games.wandering import played, undo_reach

SETUPS = {
    "horrified": [
        (1, {}),
        (2, {"monsters": ["mummy", "frankenstein"], "heroes": ["scientist", "professor"]}),
        (3, {"monsters": ["creature", "wolf-man", "invisible-man"]}),
        (5, {"monsters": ["dracula", "mummy", "frankenstein", "wolf-man"]}),
    ],
    "heart-of-darkness": [
        (1, {"difficulty": "hard", "protagonists": ["madam-rose"]}),
        (2, {"scenario": 3, "difficulty": "easy", "open_hands": True}),
        (3, {"variant": "western-shores"}),
        (4, {"campaign": True, "difficulty": "hard"}),
    ],
    "heroquest": [
        (1, {"quest": 7, "difficulty": "gentle", "wide_figures": True, "open_furniture": True}),
        (2, {"quest": "random", "difficulty": "hard", "heroes": [1, 0, 0, 1], "weapon_dice": True}),
        (4, {"campaign": True}),
    ],
    "dark-venture": [(1, {"length": "long"}), (2, {"mode": "co-op"}), (3, {})],
}
LATE_GAMES = {
    "horrified": late_game,
    "heart-of-darkness": late_on_the_island,
    "heroquest": late_in_the_dungeon,
    "dark-venture": late_in_the_day,
}
LATE_SEEDS = range(6)

STARTS = [(game, number) for game in tabletop.GAMES for number in range(len(SETUPS[game]) + len(LATE_SEEDS))]
every_start = pytest.mark.parametrize(("game", "number"), STARTS)
every_game = pytest.mark.parametrize("game", tabletop.GAMES)


def start(game, number):
    if number < len(SETUPS[game]):
        players, options = SETUPS[game][number]
        return tabletop.new_match(game, players, number, **options)
    return api.Match(Sitting.of_people(LATE_GAMES[game](number - len(SETUPS[game]))))


def inside(match):
    """The private match, for what the public contract does not show."""
    return match._match


def snapshot(match):
    return match.digest(), match.history, match.decision, match.outcome


@every_start
@pytest.mark.parametrize("seed", range(3))
def test_play_comes_to_an_end_with_no_piece_lost(game, number, seed):
    match, rules, texts, events = start(game, number), set(rule_ids(game)), [], []
    for move in wander(match, seed):
        decision = match.decision
        offered = [str(each) for each in (*decision.moves, *decision.asides)]
        assert decision.moves and decision.prompt
        assert {each.seat for each in decision.moves} == {decision.seat}
        assert len(set(offered)) == len(offered)
        assert inside(match).decision.rule in rules

        inside(match).play(str(move), events.append)
        texts.append(str(move))

        assert inside(match).audit() == []
    assert match.history == texts
    assert match.outcome.reason and match.outcome.won == bool(match.outcome.winners)
    assert {event.rule for event in events} <= rules


@every_game
def test_these_games_include_asides_wins_and_losses(game):
    verbs, results = set(), set()
    for number in range(len(SETUPS[game]) + 20):
        match = start(game, number)
        for move in wander(match, number):
            verbs.add(move.verb)
            match.play(move)
        results.add(match.outcome.won)

    assert verbs & inside(match).game.aside_verbs
    assert results == {True, False}


@every_start
def test_every_suggestion_can_be_followed(game, number):
    match = start(game, number)
    for move in wander(match, number):
        decision = inside(match).decision
        assert decision.suggested in (None, *decision.moves)
        if picking := decision.picking:
            for piece in picking.suggestion():
                assert picking.check_pick(piece) is None
                picking = picking.having(piece)
            assert picking.check_confirm() is None
        match.play(move)


def mutations(move, seen, random):
    """The move by another seat, and with its parts swapped for those of other moves."""
    other, third = random.choice(seen), random.choice(seen)
    yield other
    yield from (replace(move, seat=seat) for seat in (move.seat + 1, -1, 99))
    yield replace(move, verb=other.verb)
    yield from (replace(move, piece=piece) for piece in (other.piece, other.target, "", "Nobody"))
    yield from (replace(move, target=target) for target in (other.target, other.piece, "", "Nowhere"))
    yield replace(other, seat=move.seat, piece=third.piece)
    yield replace(other, seat=move.seat, target=third.target)


def assert_refused(match, move, rules):
    with pytest.raises(tabletop.IllegalMove) as refused:
        match.play(move)
    assert refused.value.reason.endswith(".")
    assert refused.value.rule in rules


@every_start
def test_what_is_not_listed_is_refused_with_a_rule_and_changes_nothing(game, number):
    match, rules, seen, random = start(game, number), set(rule_ids(game)), [], Random(number)
    for move in wander(match, number):
        offered = [*match.decision.moves, *match.decision.asides]
        seen += {each.verb: each for each in offered}.values()
        before = snapshot(match)
        for wrong in mutations(move, seen, random):
            if wrong not in offered:
                assert_refused(match, wrong, rules)
        assert snapshot(match) == before
        match.play(move)
    assert_refused(match, seen[-1], rules)


@every_game
def test_an_action_that_the_check_allows_is_listed(game):
    """The listing leaves out what is sure to be refused, and must leave out no more."""
    offered_to, compared = {}, 0
    for number in range(len(SETUPS[game]) + 2):
        match = start(game, number)
        for move in islice(wander(match, number), 150):
            decision = inside(match).decision
            if decision.offer.are_checked:
                seen = offered_to.setdefault(inside(match).seat_names()[decision.seat], {})
                seen |= {(each.verb, each.piece, each.target): None for each in decision.moves}
                earlier = [Move(decision.seat, *parts) for parts in list(seen)[-150:]]
                allowed = {each for each in earlier if decision.offer.check(each) is None}
                assert allowed <= set(decision.moves)
                compared += len(allowed)
            match.play(move)
    assert compared


@every_game
def test_junk_text_is_refused(game):
    match, rules = start(game, len(SETUPS[game])), set(rule_ids(game))
    offered = [str(move) for move in (*match.decision.moves, *match.decision.asides)]
    words = st.sampled_from(sorted({word for text in offered for word in text.split()}))
    before = snapshot(match)

    @settings(derandomize=True, database=None, deadline=None, max_examples=200)
    @given(st.text() | st.lists(words | st.text(max_size=3), max_size=6).map(" ".join))
    def check(text):
        tidy = " ".join(text.split())
        if not any(each.endswith(tidy) for each in offered):
            assert_refused(match, text, rules)
            assert snapshot(match) == before

    check()


@every_start
def test_saved_and_loaded_at_every_decision_a_game_ends_the_same(game, number, tmp_path):
    match, reloaded, path = start(game, number), start(game, number), tmp_path / "match.json"
    for move in wander(match, number):
        match.play(move)
        reloaded.play(str(move))
        reloaded.save(path)
        reloaded = tabletop.load(path)
        path.unlink()  # to replace a file, some systems wait for the disk

        assert snapshot(reloaded) == snapshot(match)
        assert inside(reloaded).undo_refusal() == inside(match).undo_refusal()
        assert inside(reloaded).trail.steps == inside(match).trail.steps
        assert inside(reloaded).trail.sealed == inside(match).trail.sealed
    assert undo_reach(reloaded) == undo_reach(match)


@every_start
def test_undo_restores_each_position_back_to_the_last_use_of_chance(game, number, monkeypatch):
    match, reveals, reachable = start(game, number), [], []
    reveal = Play.reveal
    monkeypatch.setattr(Play, "reveal", lambda play, what: (reveals.append(what), reveal(play, what)))
    for move in wander(match, number):
        before = match.digest()
        reveals.clear()
        match.play(move)
        reachable = [] if reveals else [before, *reachable]
        if len(match.history) % 5 == 0 or reveals:
            after, history = snapshot(match), match.history
            assert undo_reach(match) == reachable
            for text in history[len(match.history) :]:
                match.play(text)
            assert snapshot(match) == after


@every_start
def test_a_move_that_can_be_undone_has_shown_nothing(game, number):
    match = start(game, number)
    for move in wander(match, number):
        twin = match.imagine(move.seat, 101)
        match.play(move)
        if inside(match).undo_refusal() is None:
            twin.play(move)
            assert (twin.view(None), twin.view(move.seat)) == (match.view(None), match.view(move.seat))
            # The next to decide may hold a hand that the mover only imagined.
            seat = match.decision and match.decision.seat
            assert twin.decision == match.decision or twin.view(seat) != match.view(seat)


@every_start
def test_what_a_seat_sees_and_imagines_does_not_depend_on_secrets(game, number, tmp_path):
    match, path = start(game, number), tmp_path / "imagined.json"
    for move in islice(wander(match, number), 150):
        seat, before = match.decision.seat, snapshot(match)
        other_secrets = match.imagine(seat, 101)

        assert other_secrets.digest() != match.digest()
        assert (other_secrets.view(seat), other_secrets.decision) == (match.view(seat), match.decision)
        assert other_secrets.imagine(seat, 102).digest() == match.imagine(seat, 102).digest()
        if len(match.history) % 5 == 0:
            other_secrets.save(path)
            loaded = tabletop.load(path)
            path.unlink()
            assert snapshot(loaded) == snapshot(other_secrets)
            assert loaded.imagine(seat, 102).digest() == match.imagine(seat, 102).digest()
            assert loaded.history == undo_reach(loaded) == []
            loaded.play(move)
            other_secrets.play(move)
            assert loaded.digest() == other_secrets.digest()
        else:
            other_secrets.play(move)
        assert snapshot(match) == before
        match.play(move)


@every_start
def test_a_flow_that_raises_is_rolled_back(game, number):
    def fail(event):
        raise RuntimeError("halfway")

    match, untroubled, failures = start(game, number), start(game, number), 0
    for move in wander(match, number):
        try:
            inside(match).play(move, fail)
        except RuntimeError:
            failures += 1
            assert snapshot(match) == snapshot(untroubled)
            match.play(move)
        untroubled.play(move)

    assert failures
    assert snapshot(match) == snapshot(untroubled)
    assert undo_reach(match) == undo_reach(untroubled)


def test_one_seed_is_one_game_in_any_process():
    games = [(game, *setup) for game in tabletop.GAMES for setup in SETUPS[game]]
    script = (
        "from tests.games.wandering import played\n"
        f"for game, players, options in {games}:\n"
        "    print(played(game, players, 7, **options).digest())"
    )
    here = [played(game, players, 7, **options).digest() for game, players, options in games]

    for hash_seed in ("1", "2"):
        there = subprocess.check_output(
            [sys.executable, "-c", script],
            cwd=Path(__file__).parents[2],
            env={**os.environ, "PYTHONHASHSEED": hash_seed, "PYTHONPATH": "build"},
            text=True,
        )
        assert there.split() == here
