import os

import pytest

from tabletop.storage import disk
from tabletop.storage.saves import Sitting, read_save
from tabletop.storage.shelf import Autosave, earlier_save, list_saves, save_as, saves_folder, unfinished
from tests.games.horrified.scenario import scenario

THERE_AND_BACK = ["move Mayor to Barn", "move Mayor to Theatre"] * 2 + ["move Mayor to Barn"]


def autosaved(*moves):
    sitting = Sitting.of_people(scenario().match)
    autosave = Autosave(sitting)
    autosave.write()
    for move in moves:
        sitting.match.play(move)
        autosave.write()
    return sitting, autosave


def test_a_match_has_one_autosave_which_continue_opens(home):
    sitting, autosave = autosaved(*THERE_AND_BACK)

    assert list((home / "saves").glob("*.json")) == [autosave.path]
    assert read_save(unfinished("horrified").path).match.digest() == sitting.match.digest()


def test_continue_passes_over_finished_games_and_named_saves():
    sitting, _ = autosaved("concede")
    save_as(Sitting.of_people(scenario().match), "For later")

    assert unfinished("horrified") is None
    assert {listed.summary.ending for listed in list_saves()} == {None, sitting.match.outcome.reason}


def test_a_damaged_autosave_falls_back_on_the_latest_earlier_one_that_opens():
    _, autosave = autosaved(*THERE_AND_BACK)
    earlier = sorted((saves_folder() / "earlier").iterdir())
    autosave.path.write_text("{")

    assert unfinished("horrified").summary is None
    lengths = []
    for path in earlier:
        lengths.append(len(earlier_save(autosave.path).match.history))
        path.write_text("")

    assert lengths == [4, 3, 2]
    assert earlier_save(autosave.path) is None


def test_the_position_before_the_end_is_kept():
    _, autosave = autosaved("concede")

    autosave.write()

    assert earlier_save(autosave.path).match.outcome is None


def test_only_an_autosave_that_opened_cleanly_is_written_over():
    sitting, autosave = autosaved()
    named = save_as(sitting, "Mine")

    assert Autosave(sitting, autosave.path).path == autosave.path
    assert Autosave(sitting, named).path not in (named, autosave.path)
    sitting.notice = "Play resumes earlier."
    assert Autosave(sitting, autosave.path).path != autosave.path


def test_a_title_is_never_a_file_name_and_saves_are_listed_newest_first():
    sitting = Sitting.of_people(scenario().match)
    old, new = save_as(sitting, "../../CON: what?"), save_as(sitting, "../../CON: what?")
    os.utime(old, (1e9, 1e9))

    assert old.parent == new.parent == saves_folder()
    assert [(listed.path, listed.summary.title) for listed in list_saves()] == [
        (path, "../../CON: what?") for path in (new, old)
    ]


def test_after_a_failed_autosave_the_next_one_catches_up(monkeypatch):
    def fail(*arguments):
        raise OSError("The disk is full")

    sitting, autosave = autosaved()
    sitting.match.play("move Mayor to Barn")
    with monkeypatch.context() as patch, pytest.raises(OSError, match="full"):
        patch.setattr(disk, "replace", fail)
        autosave.write()
    assert read_save(autosave.path).match.history == []

    autosave.write()

    assert read_save(autosave.path).match.history == ["0: move Mayor to Barn"]


def test_an_autosave_that_changed_after_it_was_opened_is_not_written_over():
    theirs, their_autosave = autosaved()
    ours = read_save(their_autosave.path)
    theirs.match.play("move Mayor to Barn")
    their_autosave.write()

    our_autosave = Autosave(ours, their_autosave.path)
    ours.match.play("end-turn")
    our_autosave.write()

    assert read_save(their_autosave.path).match.history == ["0: move Mayor to Barn"]
    assert read_save(our_autosave.path).match.history == ["0: end-turn"]
