"""What a table relies on. tests/games/test_every_game.py holds the gate to its other promises."""

from tabletop.games import game_named
from tabletop.rules.chance import Chance
from tabletop.rules.events import Event
from tabletop.rules.match import Match
from tabletop.rules.moves import Move
from tests.games.horrified.scenario import hero, scenario


def test_each_beat_has_the_view_just_after_its_event():
    match = scenario(cards=["Former Employer"]).match

    beats = match.watch(Move(0, "end-turn"), seat=None)

    assert [len(beat.view.lying) for beat in beats if beat.event.kind == "found"] == [1, 2, 3]
    assert beats[-1].view == match.view(None)


def test_a_witness_hears_only_its_own_move():
    match, events = scenario().match, []

    match.play("move Mayor to Barn", events.append)
    match.play("move Mayor to Theatre")
    match.undo()

    assert [event.target for event in events] == ["Barn"]


def test_a_private_event_is_seen_only_by_its_seats():
    event = Event("drew", "R-1", "An ace.", seen_by=(1,))

    assert [event.is_seen_by(seat) for seat in (0, 1, None)] == [False, True, False]


def test_the_digest_is_of_the_position_and_not_of_the_way_there():
    by_barn, by_tower = scenario(), scenario()

    by_barn.play("move Mayor to Barn")
    by_tower.play("move Mayor to Tower")
    assert by_barn.match.digest() != by_tower.match.digest()
    by_barn.play("move Mayor to Theatre")
    by_tower.play("move Mayor to Theatre")

    assert by_barn.match.digest() == by_tower.match.digest()


def test_the_digest_includes_a_selection_in_the_making():
    game = scenario(hero("Mayor", "Crypt", holding=["Dart"]), cards=["Reincarnated Soul"], dice=["hit"])
    before = game.match.digest()

    game.end_turn()
    asked = game.match.digest()
    game.play("pick Dart")

    assert len({before, asked, game.match.digest()}) == 3


def test_only_what_undo_can_reach_is_kept():
    game = scenario(monsters=["Dracula"], cards=["Thief"] * 3)

    for _ in range(3):
        game.play("move Mayor to Barn", "move Mayor to Theatre", "end-turn")

    assert (len(game.match.trail.checkpoints), game.match.trail.steps) == (1, [])


def test_a_match_that_nobody_watches_goes_back_and_is_copied_like_one_that_is_watched():
    unwatched, watched = (Match.new(game_named("horrified"), 3, 1, {}) for _ in range(2))
    chance, undone = Chance.seeded(1), 0

    while unwatched.decision:
        move = chance.choice(unwatched.decision.moves)
        unwatched.play(move)
        watched.watch(move, seat=None)
        assert unwatched.undo_refusal() == watched.undo_refusal()
        if not watched.undo_refusal() and not chance.below(3):
            unwatched.undo()
            watched.undo()
            undone += 1
        assert unwatched.digest() == unwatched.copy().digest() == watched.digest()
        assert unwatched.imagine(0, 2).digest() == watched.imagine(0, 2).digest()

    assert undone
