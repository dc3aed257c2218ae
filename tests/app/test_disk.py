"""Real copies of the app, with a disk that is full or shared."""

import errno
import multiprocessing
import os
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import pytest

from tabletop import cli
from tabletop.app import disk_watch
from tabletop.app.app import App
from tabletop.bots import bot_named
from tabletop.games import game_named
from tabletop.rules.match import Match
from tabletop.rules.moves import CONCEDE, Move
from tabletop.storage import disk, shelf
from tabletop.storage.log import log, start_log
from tabletop.storage.record import read_record
from tabletop.storage.saves import Sitting, read_save
from tabletop.storage.scribe import wait_for_writes
from tabletop.storage.settings import Settings, load_settings
from tabletop.tables import TITLES
from tabletop.tables.intents import Intent
from tests.app.players import Mouse

WARNING = "Tabletop cannot save"


def copies(count):
    return ProcessPoolExecutor(count, multiprocessing.get_context("spawn"))


def new_sitting(name):
    return Sitting.of_people(Match.new(game_named(name), 2, 1, {}))


def play(person, moves, bot="steady", seed=1):
    player = bot_named(bot, seed)
    for _ in range(moves):
        person.screen.director.commit(Intent(player.choose(person.match)))
        person.screen.director.skip()
    person.screen.director.pages.clear()


def concede(person):
    while person.match.refusal(Move(0, CONCEDE)):
        play(person, 1)
    person.screen.director.commit(Intent(Move(0, CONCEDE)))


def let_the_disk_answer(person):
    for _ in range(2):
        wait_for_writes()
        person.app.update(0)


def close_dialogs(person):
    while person.dialog:
        person.screen.close_dialog()
    person.app.update(0)


def fill_the_disk_and_clear_it(name):
    """The system cuts every file of this process short, as a full disk would."""
    import resource

    disk_watch.RETRY_AFTER, usual = 0, resource.getrlimit(resource.RLIMIT_FSIZE)
    start_log()
    person = Mouse()
    person.app.sit_down(new_sitting(name))
    play(person, 2)
    close_dialogs(person)
    path, last_good = shelf.unfinished(name).path, person.match.digest()

    resource.setrlimit(resource.RLIMIT_FSIZE, (50, usual[1]))
    play(person, 1)
    let_the_disk_answer(person)
    assert person.dialog.title == WARNING and "File too large" in person.reads()
    person.press("OK")
    play(person, 2)
    person.app.settings.lessons_played.append(name)
    person.app.settings_changed()
    log.error("Nor can this be written.")
    let_the_disk_answer(person)
    assert not person.dialog and "Not saving" in person.reads()
    assert read_save(path).match.digest() == last_good
    match = person.match
    concede(person)
    person.app.show_menu()
    person.press("Load")
    person.photograph()
    person.watch()  # its thumbnails are drawn, though they cannot be kept
    close_dialogs(person)
    assert "Not saving" in person.reads() and not read_record().of(name)

    resource.setrlimit(resource.RLIMIT_FSIZE, usual)
    let_the_disk_answer(person)
    assert "Not saving" not in person.reads()
    assert read_save(path).match.digest() == match.digest()
    assert len(read_record().of(name)) == 1 and name in load_settings().lessons_played


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no limit on a file's size")
def test_a_full_disk_is_warned_of_and_play_goes_on_and_all_is_saved_when_it_clears(home):
    with copies(1) as copy:
        list(copy.map(fill_the_disk_and_clear_it, TITLES))

    assert not list(home.rglob("*.draft"))


def first_dialog_after_starting():
    titles, update = [], App.update

    def look_and_quit(app, dt):
        wait_for_writes()
        update(app, dt)
        titles.extend(dialog.title for dialog in app.screen.dialogs)
        app.quit()

    App.update = look_and_quit
    return cli.main([]), titles


def test_a_folder_that_cannot_be_written_is_warned_of_at_the_start(home, monkeypatch):
    (home / "taken").write_text("A file in the folder's place stops even the system's administrator.")
    monkeypatch.setenv("TABLETOP_HOME", str(home / "taken" / "Tabletop"))

    with copies(1) as copy:
        assert copy.submit(first_dialog_after_starting).result() == (0, [WARNING])


def test_quitting_tries_once_more_and_waits_for_the_disk(home):
    (home / "saves").write_text("a file in the folder's place")
    person = Mouse()
    person.app.sit_down(new_sitting("horrified"))
    play(person, 3)
    wait_for_writes()
    (home / "saves").unlink()

    person.app.quit()

    assert len(list((home / "saves").glob("*.json"))) == 1


def test_a_newer_releases_settings_are_left_alone_and_the_player_is_told(home):
    (home / "settings.json").write_text(newer := '{"version": 2}')
    person = Mouse()

    person.app.settings_changed()

    assert "newer Tabletop" in person.reads()
    assert (load_settings(), (home / "settings.json").read_text()) == (Settings(), newer)


def continue_and_finish(path: Path, seed, setting, together):
    person = Mouse()
    person.app.sit_down(read_save(path), path)
    together.wait(120)
    for value in range(15):
        play(person, 1, "random", 100 * seed + value)
        setattr(person.app.settings, setting, value)
        person.app.settings_changed()
    digest = person.match.digest()
    person.app.sit_down(new_sitting("horrified"))
    concede(person)
    person.app.quit()
    assert not person.app.scribe.failure
    return digest, os.getpid()


def test_two_copies_that_continue_one_save_each_keep_their_game_their_settings_and_their_record():
    shelf.Autosave(new_sitting("horrified")).write()
    path = shelf.unfinished("horrified").path

    with multiprocessing.get_context("spawn").Manager() as manager, copies(2) as both:
        together = [manager.Barrier(2)] * 2
        ends = dict(both.map(continue_and_finish, [path] * 2, [1, 2], ["volume", "ambience"], together))

    unfinished = [listed.path for listed in shelf.list_saves() if not listed.summary.ending]
    assert sorted(read_save(each).match.digest() for each in unfinished) == sorted(ends)
    assert len(set(ends.values())) == len(read_record().entries) == 2
    assert load_settings() == Settings(volume=14, ambience=14)


def failing_writes(monkeypatch, error):
    def write_whole(*arguments, **keywords):
        raise error

    monkeypatch.setattr(disk, "write_whole", write_whole)


def test_continue_goes_back_to_a_game_that_is_ahead_of_its_autosave(monkeypatch):
    person = Mouse()
    person.app.sit_down(new_sitting("horrified"))
    wait_for_writes()
    with monkeypatch.context() as full:
        failing_writes(full, OSError(errno.ENOSPC, "No space left on device"))
        play(person, 5)
        let_the_disk_answer(person)
        close_dialogs(person)
        latest = person.match.digest()
        person.app.show_menu()

        person.press("Continue")

    assert person.match.digest() == latest
    play(person, 1)
    (save,) = shelf.list_saves()
    assert read_save(save.path).match.digest() == person.match.digest()


def test_a_game_is_not_called_saved_when_the_fault_was_in_saving_it(monkeypatch):
    person = Mouse()
    person.app.sit_down(new_sitting("horrified"))
    wait_for_writes()
    with monkeypatch.context() as broken, person.app.surviving_errors():
        failing_writes(broken, ValueError("a fault of the program's"))
        play(person, 1)
        let_the_disk_answer(person)

    assert "Something went wrong" in person.reads() and "is saved" not in person.reads()
