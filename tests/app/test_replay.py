"""Replaying a game on its table, and playing on from any point."""

import json

import pygame
import pytest

from tabletop.app.match import journal
from tabletop.app.match.screen import MatchScreen
from tabletop.app.replay import opening
from tabletop.app.replay.controls import EYES, PLAY, PLAY_ON, track_of
from tabletop.app.replay.reel import Reel
from tabletop.app.replay.screen import ReplayScreen
from tabletop.rules.match import Match
from tabletop.scene.gamepad import Pad
from tabletop.storage import shelf
from tabletop.storage.record import read_record
from tabletop.storage.saves import Seat, Sitting, read_save
from tabletop.tables import TITLES
from tests.app.eyes.sight import cut_short
from tests.app.games_so_far import ISLAND, played_to, sitting_of
from tests.app.players import Gamepad, Keys, Mouse
from tests.app.seating import press, seated


def after(match, moment):
    again = Match.new(match.game, match.origin.players, match.origin.seed, match.origin.options)
    for move in match.history[:moment]:
        again.play(move)
    return again


def replaying(sitting, hands=Mouse):
    person = hands()
    path = shelf.save_as(sitting, "Ours")
    person.app.show_menu()
    press(person, "Load", f"Replay {path.name}")
    return person


def moment(person):
    return person.screen.projector.moment


@pytest.mark.parametrize("name", TITLES)
def test_any_moment_is_the_game_as_it_stood_whether_sought_or_played_to(name):
    sitting = sitting_of(name)
    person = replaying(sitting)
    projector = person.screen.projector

    for goal in (60, 26, 25, 0, 49):
        person.screen.go_to(goal)
        person.wait(0.02)
        assert projector.match.digest() == after(sitting.match, goal).digest()
        assert projector.table.view == projector.match.view(None)
    press(person, "Speed", "Speed", "Speed", PLAY)

    assert (projector.match.digest(), projector.is_playing) == (sitting.match.digest(), False)
    assert projector.table.view == sitting.match.view(None)
    assert projector.journal.events == [event for _, event in projector.reel.events if event.is_seen_by(None)]
    assert cut_short(person.screen.page.children[1]) == set()


def test_a_seek_plays_few_moves_however_long_the_game(monkeypatch):
    reel = Reel(played_to("horrified", 999))
    reel.wind(len(reel))
    played, play = [], Match.play
    monkeypatch.setattr(Match, "play", lambda match, move: played.append(play(match, move)))

    reel.match_at(len(reel) - 1)

    assert len(played) < 25 < len(reel) / 2


def test_the_scrubber_follows_a_drag_and_stops_at_its_ends():
    person = replaying(sitting_of())
    track = track_of(person.screen.projector.table.areas.bar)

    person.carry(track.midleft, track.center)
    assert moment(person) == 30 and "Move 30 of 60" in person.reads()
    person.point((1270, 100))
    person.up((1270, 100))
    person.point(track.midleft)

    assert moment(person) == 60


@pytest.mark.parametrize(
    ("hands", "next_turn", "next_move", "move_back", "turn_back"),
    [
        (Mouse, "Next turn", "Next move", "Move back", "Turn back"),
        (Keys, pygame.K_PAGEDOWN, pygame.K_RIGHT, pygame.K_LEFT, pygame.K_PAGEUP),
        (Gamepad, Pad.RT, Pad.RIGHT, Pad.LEFT, Pad.LT),
    ],
)
def test_stepping_by_move_and_by_turn(hands, next_turn, next_move, move_back, turn_back):
    sitting = sitting_of()
    person = replaying(sitting, hands)
    do = {Mouse: lambda key: person.press(key), Keys: person.key, Gamepad: person.screen.pad}[hands]
    seen = []

    for control in (next_turn, next_turn, next_move, next_move, move_back, turn_back, turn_back):
        do(control)
        person.wait(0.02)
        seen.append(moment(person))

    first, second = seen[:2]
    assert seen == [first, second, second + 1, second + 2, second + 1, second, first]
    assert [after(sitting.match, each).view(None).active for each in (0, first, second)] in (
        [0, 1, 0],
        [1, 0, 1],
    )


def test_a_pad_plays_pauses_and_plays_on():
    person = replaying(sitting_of(), Gamepad)

    person.tap(Pad.X)
    person.wait(3)
    person.tap(Pad.X)
    person.watch()
    paused_at = moment(person)
    person.press(PLAY_ON)

    assert 0 < paused_at == len(person.match.history) < 60


@pytest.mark.parametrize(("bots", "viewer"), [((), None), ((0,), 1), ((0, 1), None)])
def test_an_unfinished_game_shows_only_what_its_own_screen_would(bots, viewer):
    sitting = sitting_of(ISLAND, bots=bots)
    person = replaying(sitting)
    projector = person.screen.projector

    for _ in range(60):
        person.key(pygame.K_RIGHT)
        assert projector.table.viewer == viewer

    assert not person.find(EYES)
    person.watch()
    assert projector.table.view == sitting.match.view(viewer)
    assert any(not event.is_seen_by(viewer) for _, event in projector.reel.events)
    assert all(event.is_seen_by(viewer) for event in projector.journal.events)


def test_whoever_takes_over_a_seat_does_not_see_the_hand_that_was_there():
    match = played_to(ISLAND, 0)
    for text in ("1: leave", "1: join"):
        while text not in map(str, match.decision.asides):
            match.play(match.decision.suggested or match.decision.moves[0])
        match.play(text)
    person = replaying(Sitting(match, [Seat(bot="steady"), Seat("Late"), Seat(), Seat()]))

    assert person.screen.projector.table.view == after(match, 0).view(None)
    person.key(pygame.K_END)
    assert person.screen.projector.table.view == match.view(1)


def test_a_finished_game_can_be_seen_through_any_seat():
    sitting = sitting_of(ISLAND, bots=(1,), conceded=True)
    person = replaying(sitting)
    person.key(pygame.K_5)
    then, views = after(sitting.match, moment(person)), []

    for _ in range(3):
        views.append(person.screen.projector.table.view)
        press(person, EYES)

    assert views == [then.view(0), then.view(None), then.view(1)]


def test_playing_on_makes_a_new_game_and_leaves_the_original():
    sitting = sitting_of(conceded=True)
    person = replaying(sitting)
    [original] = shelf.list_saves()
    before = original.path.read_bytes()
    person.key(pygame.K_END)
    press(person, PLAY_ON, "OK")

    press(person, "Turn back", "Turn back")
    parted = moment(person)
    press(person, PLAY_ON)
    assert (
        read_save(shelf.unfinished("horrified").path).match.digest() == after(sitting.match, parted).digest()
    )
    press(person, "Menu", "Concede", "Concede")

    assert original.path.read_bytes() == before and len(shelf.list_saves()) == 2
    assert [entry.result.kind for entry in read_record().entries] == ["played on"]


@pytest.mark.parametrize(("conceded", "way"), [(False, ("Menu", "Replay")), (True, ("Replay",))])
def test_from_the_pause_menu_or_the_ending_and_back(conceded, way):
    person, sitting = Mouse(), sitting_of(conceded=conceded)
    person.app.sit_down(sitting)
    person.watch()
    digest = sitting.match.digest()

    press(person, *way, "Next move")
    assert isinstance(person.screen, ReplayScreen)
    press(person, "Leave")

    assert isinstance(person.screen, MatchScreen) and person.match.digest() == digest


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda save: save["history"].insert(4, "0: move Mayor to Lagoon"), "refuse move 5 of 61"),
        (lambda save: save.update(seed=None), "its beginning is not known"),
        (lambda save: save["checkpoint"]["chance"].update(state=1), "no longer lead to the position"),
    ],
)
def test_a_history_that_does_not_replay_says_so_and_the_save_still_loads(change, words):
    path = shelf.save_as(sitting_of(), "Old")
    save = json.loads(path.read_bytes())
    change(save)
    path.write_text(json.dumps(save))
    person = Mouse()
    person.app.show_menu()

    press(person, "Load", f"Replay {path.name}")
    assert person.dialog.title == "This game cannot be replayed" and words in person.reads()
    press(person, "OK", path.name)

    assert isinstance(person.screen, MatchScreen)


def test_a_long_games_log_is_recalled_while_play_goes_on(monkeypatch):
    monkeypatch.setattr(journal, "_MOVES_AT_FIRST", 1)
    match = played_to("horrified", 0)
    for _ in range(3):
        match.play(next(move for move in match.decision.moves if move.verb == "move"))
    person = Mouse()
    person.app.sit_down(Sitting.of_people(match))
    assert person.screen.director.journal.events == []

    person.key(pygame.K_u)
    person.watch()

    reel = Reel(match)
    reel.wind(len(reel))
    assert len(reel) == 2 and person.screen.director.journal.events == [event for _, event in reel.events]
    assert reel.events[-1][1].text in person.reads()


def test_a_game_with_no_moves_has_nothing_to_replay():
    person = seated()

    press(person, "Menu", "Replay")

    assert person.dialog.title == "Nothing to replay yet"


def test_a_long_wait_for_a_replay_can_be_cancelled(monkeypatch):
    monkeypatch.setattr(opening, "_SECONDS_A_FRAME", 0)
    person = Mouse()
    person.app.show_menu()
    opening.replay(person.app, sitting_of())
    assert "Going through 60 moves" in person.reads()

    press(person, "Cancel")

    assert not person.dialog and not isinstance(person.screen, ReplayScreen)
