"""The list of saves and the record of games, as a player uses them."""

import pygame
import pytest

from tabletop.app import thumbnails
from tabletop.app.replay.screen import ReplayScreen
from tabletop.games import game_named
from tabletop.rules.match import Match
from tabletop.storage import shelf
from tabletop.storage.record import read_record, record_folder
from tabletop.storage.saves import Seat, Sitting, read_save
from tabletop.tables import TITLES
from tests.app.eyes.sight import cut_short, pixels
from tests.app.games_so_far import ISLAND, sitting_of
from tests.app.players import Keys, Mouse
from tests.app.seating import at_the_menu, press

CONCEDE = ("Menu", "Concede", "Concede")


def play_a_turn(person):
    """With a fixed seed, as an attack would leave a question open."""
    options = {"heroes": ["mayor", "courier"]}
    person.app.sit_down(Sitting.of_people(Match.new(game_named("horrified"), 2, 1, options)))
    person.watch()
    press(person, "End turn")
    assert person.match.decision.asides
    return person.match


def thumbnails_shown():
    person = at_the_menu(Mouse)
    press(person, "Load")
    person.app.stage.paint()
    person.watch()
    assert cut_short(person.dialog) == set()
    return [pixels(node.picture) for node in person.nodes() if isinstance(node, thumbnails.Thumbnail)]


@pytest.mark.parametrize("name", TITLES)
def test_a_thumbnail_is_drawn_once_and_again_when_it_is_damaged(name, monkeypatch):
    path = shelf.save_as(sitting_of(name), "W" * 40)
    first = thumbnails_shown()
    shelf.thumbnail_path(path).write_bytes(b"no picture")

    assert thumbnails_shown() == first
    monkeypatch.delattr(thumbnails, "_photograph")
    assert thumbnails_shown() == first


def test_a_move_draws_no_thumbnail_and_the_list_then_shows_the_new_position():
    person = at_the_menu(Mouse)
    play_a_turn(person)
    assert not (shelf.saves_folder() / "thumbnails").exists()
    before = thumbnails_shown()

    press(person, "End turn")

    assert thumbnails_shown() != before


def test_a_thumbnail_does_not_depend_on_any_secret():
    sitting = sitting_of(ISLAND, bots=(1,))
    twin = Sitting(sitting.match.imagine(None, 5), sitting.seats)
    assert twin.match.view(0) != sitting.match.view(0)
    for each in (sitting, twin):
        shelf.save_as(each, "Same")

    one, other = thumbnails_shown()

    assert one == other


@pytest.mark.parametrize("hands", [Mouse, Keys])
def test_a_renamed_autosave_keeps_its_date_and_then_its_name_as_play_goes_on(hands):
    person = at_the_menu(hands)
    digest = play_a_turn(person).digest()
    [before] = shelf.list_saves()

    press(person, "Menu", "Main menu", "Load", f"Rename {before.path.name}")
    person.type("Sunday ../x")
    press(person, "Rename")
    [renamed] = shelf.list_saves()
    assert "Sunday ../x" in person.reads() and "Player 1, Player 2" in person.reads()
    assert (renamed.path, renamed.saved_at) == (before.path, before.saved_at)
    assert read_save(before.path).match.digest() == digest
    press(person, before.path.name, "End turn")

    assert [listed.summary.title for listed in shelf.list_saves()] == ["Sunday ../x"]


@pytest.mark.parametrize("hands", [Mouse, Keys])
def test_deleting_asks_first_and_leaves_nothing_to_continue(hands):
    person = at_the_menu(hands)
    play_a_turn(person)
    thumbnails_shown()
    [save] = shelf.list_saves()

    press(person, "Menu", "Main menu", "Load", f"Delete {save.path.name}")
    person.key(pygame.K_RETURN)
    assert save.path.exists()
    press(person, f"Delete {save.path.name}", "Delete", "Close")

    assert [path for path in shelf.saves_folder().rglob("*") if path.is_file()] == []
    assert not person.find("Continue")


def test_renaming_a_save_that_has_gone_says_so():
    path, person = shelf.save_as(sitting_of(), "Here"), at_the_menu(Mouse)
    press(person, "Load", f"Rename {path.name}")
    path.unlink()

    press(person, "Rename")

    assert person.dialog.title == "Not renamed" and not path.exists()


def test_a_game_counts_once_though_undone_loaded_and_deleted_and_can_still_be_replayed():
    person = at_the_menu(Mouse)
    play_a_turn(person)
    press(person, "Menu", "Save as", "Save", "OK", *CONCEDE, "See the table", "Undo", *CONCEDE, "Main menu")
    finished, named = (listed.path for listed in shelf.list_saves())
    press(person, "Load", finished.name, "Main menu", "Load", named.name, *CONCEDE, "Main menu")
    for listed in shelf.list_saves():
        shelf.delete(listed.path)

    press(person, "Record")
    assert person.reads().count("Won 0 of 1") == 2
    assert "Against Dracula and the Creature, 2 players" in person.reads()
    assert cut_short(person.dialog) == set()
    press(person, f"Replay {read_record().entries[0].path.name}")

    assert isinstance(person.screen, ReplayScreen)


def test_a_rematch_is_another_game():
    person = at_the_menu(Mouse)

    press(person, "Together", "Start", *CONCEDE, "Rematch", *CONCEDE, "Main menu", "Record")

    assert "Won 0 of 2" in person.reads()


@pytest.mark.parametrize("name", TITLES)
def test_a_game_that_ended_elsewhere_is_recorded_once_with_its_set_up_in_words(name):
    path, person = shelf.save_as(sitting_of(name, conceded=True), "Over"), at_the_menu(Mouse)

    press(person, "Load", path.name, "Main menu", "Load", path.name, "Main menu", "Record")

    [entry] = read_record().entries
    assert entry.result.set_up[0].isupper() and entry.result.set_up in person.reads()
    assert cut_short(person.dialog) == set()


def test_a_damaged_record_is_named_and_the_rest_still_counts():
    person = at_the_menu(Mouse)
    press(person, "Together", "Start", *CONCEDE, "Main menu")
    (record_folder() / "torn.json").write_text('{"game": "horr')

    press(person, "Record")
    assert "Won 0 of 1" in person.reads()
    press(person, "faults")

    assert "torn.json is damaged: it is cut short" in person.reads()


def test_a_record_that_cannot_be_written_does_not_stop_the_ending():
    record_folder().write_text("a file in the folder's place")
    person = Mouse()
    person.app.sit_down(Sitting(Match.new(game_named("horrified"), 1, 1, {}), [Seat()]))
    person.watch()

    press(person, *CONCEDE)
    assert person.dialog.title == "Defeat"
    press(person, "Main menu", "Record")

    assert "No game of Horrified has been finished yet." in person.reads()
