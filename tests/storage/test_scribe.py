import os
import threading
from functools import partial

import pytest

from tabletop.storage import lock
from tabletop.storage.disk import try_folder
from tabletop.storage.lock import locked
from tabletop.storage.scribe import Scribe, wait_for_writes


def test_nobody_waits_for_a_slow_disk_and_only_the_latest_job_of_a_subject_is_done():
    scribe, disk_is_free, written = Scribe(), threading.Event(), []
    scribe.write("slow", partial(disk_is_free.wait, 60))

    for subject, move in [("save", 1), ("settings", 2), ("save", 3)]:
        scribe.write(subject, partial(written.append, move))
    assert written == []
    disk_is_free.set()
    wait_for_writes()

    assert written == [3, 2]


def test_a_failed_job_is_not_tried_again_once_a_later_one_is_written(home):
    scribe, path = Scribe(), home / "saves" / "game"
    scribe.write("save", partial(path.write_text, "older"))
    wait_for_writes()
    assert isinstance(scribe.failure, FileNotFoundError)
    path.parent.mkdir()

    scribe.write("save", partial(path.write_text, "later"))
    scribe.retry()
    wait_for_writes()

    assert (scribe.failure, path.read_text()) == (None, "later")


def test_a_fault_in_a_job_is_raised_in_the_app():
    scribe = Scribe()
    scribe.write("save", lambda: 1 / 0)
    wait_for_writes()

    with pytest.raises(ZeroDivisionError):
        scribe.raise_fault()


def test_a_copy_that_never_gives_the_lock_back_is_a_failure_and_not_a_hang(home, monkeypatch):
    monkeypatch.setattr(lock, "PATIENCE", 0.2)

    with locked(home), pytest.raises(OSError, match="Another copy"), locked(home):
        pass


def test_old_drafts_are_cleared_away_and_nothing_else(home):
    (home / "saves").mkdir()
    old, own, young = (home / "saves" / f".{name}.draft" for name in ("a" * 12, "my-quest", "b" * 12))
    for path in (old, own, young):
        path.touch()
    for path in (old, own):
        os.utime(path, (1e9, 1e9))

    try_folder(home)

    assert set(home.rglob("*")) == {home / "saves", own, young}
