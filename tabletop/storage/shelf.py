"""The saves folder: autosaves with the ones before them, and named saves."""

import contextlib
import os
import secrets
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any

import msgspec

from tabletop.storage import disk
from tabletop.storage.lock import locked
from tabletop.storage.saves import (
    LoadError,
    Sitting,
    Summary,
    encode,
    read_as,
    read_save,
    read_summary,
    write_save,
)
from tabletop.storage.scribe import Job, wait_for_writes

_AUTO = "auto"
_EARLIER_KEPT = 3


@dataclass(frozen=True)
class Listed:
    path: Path
    saved_at: datetime
    summary: Summary | None  # None if the file cannot be read


def saves_folder() -> Path:
    return disk.user_folder() / "saves"


def list_saves() -> list[Listed]:
    """Newest first."""
    wait_for_writes()
    found = []
    for path in saves_folder().glob("*.json"):
        try:
            saved_at = datetime.fromtimestamp(path.stat().st_mtime)
        except OSError:
            continue
        try:
            found.append(Listed(path, saved_at, read_summary(path)))
        except LoadError:
            found.append(Listed(path, saved_at, None))
    return sorted(found, key=lambda listed: listed.saved_at, reverse=True)


def unfinished(game: str) -> Listed | None:
    """The autosave that Continue opens. A damaged one counts, so that its owner hears what became of it."""
    for listed in list_saves():
        if listed.path.name.startswith(f"{_AUTO}-{game}-") and not (listed.summary and listed.summary.ending):
            return listed
    return None


def save_as(sitting: Sitting, title: str) -> Path:
    path = _new_path(saves_folder(), "save", sitting.match.game.name)
    write_save(path, replace(sitting, title=title))
    return path


def rename(path: Path, title: str) -> None:
    """It keeps its date, and so its place in the list. Raises LoadError or OSError."""
    wait_for_writes()
    with locked(disk.user_folder()):
        save = read_as(path, dict[str, Any])
        before = path.stat()
        disk.write_whole(path, msgspec.json.encode(save | {"title": title}))
        os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


def delete(path: Path) -> None:
    """With the autosaves before it, and its thumbnail. Raises OSError."""
    wait_for_writes()
    earlier = (_earlier_path(path, age) for age in range(1, _EARLIER_KEPT + 1))
    for each in (path, *earlier, thumbnail_path(path)):
        each.unlink(missing_ok=True)


def thumbnail_path(path: Path) -> Path:
    return path.parent / "thumbnails" / f"{path.stem}.png"


def earlier_save(path: Path) -> Sitting | None:
    """The latest autosave from before this one that still opens."""
    for age in range(1, _EARLIER_KEPT + 1):
        try:
            return read_save(_earlier_path(path, age))
        except LoadError:
            continue
    return None


class Autosave:
    """One file for each match. It writes over nothing but what it has itself opened or written.

    If another copy of the program has gone on with the same save, this one moves to a new file.
    """

    def __init__(self, sitting: Sitting, opened_from: Path | None = None) -> None:
        self._home, self._sitting = disk.user_folder(), sitting
        self._fresh_path = partial(_new_path, saves_folder(), _AUTO, sitting.match.game.name)
        own = opened_from and opened_from.parent == saves_folder() and opened_from.name.startswith(_AUTO)
        self.path = opened_from if opened_from and own and not sitting.notice else self._fresh_path()
        is_resumed = self.path == opened_from
        self._title = sitting.title if is_resumed else ""
        self._on_disk = sitting.as_read if is_resumed else b""
        self._written = encode(sitting) if is_resumed else b""

    def write(self) -> None:
        """Raises OSError, and then the last good save still stands."""
        self.job()()

    def job(self) -> Job:
        """The writing of the match as it stands now."""
        return partial(self._store, encode(replace(self._sitting, title=self._title)))

    def _store(self, data: bytes) -> None:
        if data == self._written:
            return
        with locked(self._home):
            if self.path.exists() and self.path.read_bytes() != self._on_disk:
                self.path = self._fresh_path()
            disk.write_whole(self.path, data)
            before, self._on_disk, self._written = self._on_disk, data, data
            if before:
                with contextlib.suppress(OSError):  # the game itself is safe
                    self._keep_as_earlier(before)

    def _keep_as_earlier(self, data: bytes) -> None:
        for age in range(_EARLIER_KEPT, 1, -1):
            if (younger := _earlier_path(self.path, age - 1)).exists():
                disk.replace(younger, _earlier_path(self.path, age))
        disk.write_whole(_earlier_path(self.path, 1), data, durable=False)


def _new_path(folder: Path, kind: str, game: str) -> Path:
    stamp = f"{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(3)}"
    return folder / f"{kind}-{game}-{stamp}.json"


def _earlier_path(path: Path, age: int) -> Path:
    return path.parent / "earlier" / f"{path.stem}.{age}.json"
