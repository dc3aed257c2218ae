"""The user's folder, and writing that a crash cannot leave half done."""

import contextlib
import os
import secrets
import time
from pathlib import Path

import platformdirs

_REPLACE_TRIES = 10
_DRAFT = ".draft"
_ABANDONED_AFTER = 3600  # seconds; a younger draft may be another copy's
_ROOM_FOR_A_SAVE = 16_000


def user_folder() -> Path:
    return Path(os.environ.get("TABLETOP_HOME") or platformdirs.user_data_dir("Tabletop", appauthor=False))


def write_whole(path: Path, data: bytes, *, durable: bool = True) -> None:
    """Afterwards `path` holds all of `data`, or what it held before."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = _new_draft(path.parent)
    try:
        with draft.open("wb") as file:
            file.write(data)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        replace(draft, path)
    finally:
        draft.unlink(missing_ok=True)


def replace(source: Path, destination: Path) -> None:
    """On Windows a virus scanner or an indexer may hold the file for a moment."""
    for tries_left in reversed(range(_REPLACE_TRIES)):
        try:
            source.replace(destination)
        except PermissionError:
            if not tries_left:
                raise
            time.sleep(0.02)
        else:
            return


def try_folder(folder: Path) -> None:
    """Raises the OSError that a save would meet. Also clears away the drafts that a crash has left."""
    for draft in folder.rglob(f".{'?' * 12}{_DRAFT}"):
        with contextlib.suppress(OSError):
            if time.time() - draft.stat().st_mtime > _ABANDONED_AFTER:
                draft.unlink()
    trial = _new_draft(folder)
    write_whole(trial, bytes(_ROOM_FOR_A_SAVE), durable=False)
    trial.unlink()


def _new_draft(folder: Path) -> Path:
    return folder / f".{secrets.token_hex(6)}{_DRAFT}"
