"""The saves folder: autosaves with the ones before them, and named saves."""

import os
import secrets
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from typing import Any

import msgspec

from tabletop.storage import disk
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
    path = _new_path("save", sitting)
    write_save(path, replace(sitting, title=title))
    return path


def rename(path: Path, title: str) -> None:
    """It keeps its date, and so its place in the list. Raises LoadError or OSError."""
    save = read_as(path, dict[str, Any])
    before = path.stat()
    disk.write_whole(path, msgspec.json.encode(save | {"title": title}))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


def delete(path: Path) -> None:
    """With the autosaves before it, and its thumbnail. Raises OSError."""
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
    """One file for each match. It writes only to a new file, or to the autosave that it has just opened."""

    def __init__(self, sitting: Sitting, opened_from: Path | None = None) -> None:
        own = opened_from and opened_from.parent == saves_folder() and opened_from.name.startswith(_AUTO)
        self.path = opened_from if opened_from and own and not sitting.notice else _new_path(_AUTO, sitting)
        self._sitting, self._title = sitting, sitting.title if self.path == opened_from else ""
        self._written = encode(sitting) if self.path == opened_from else None

    def write(self) -> None:
        """Raises OSError, and then the last good save still stands."""
        data, before = encode(replace(self._sitting, title=self._title)), self._written
        if data == before:
            return
        disk.write_whole(self.path, data)
        self._written = data
        if before:
            self._keep_as_earlier(before)

    def _keep_as_earlier(self, data: bytes) -> None:
        for age in range(_EARLIER_KEPT, 1, -1):
            if (younger := _earlier_path(self.path, age - 1)).exists():
                disk.replace(younger, _earlier_path(self.path, age))
        disk.write_whole(_earlier_path(self.path, 1), data, durable=False)


def _new_path(kind: str, sitting: Sitting) -> Path:
    stamp = f"{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(3)}"
    return saves_folder() / f"{kind}-{sitting.match.game.name}-{stamp}.json"


def _earlier_path(path: Path, age: int) -> Path:
    return path.parent / "earlier" / f"{path.stem}.{age}.json"
