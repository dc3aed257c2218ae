"""The user's folder, and writing that a crash cannot leave half done."""

import os
import secrets
import time
from pathlib import Path

import platformdirs

_REPLACE_TRIES = 10


def user_folder() -> Path:
    return Path(os.environ.get("TABLETOP_HOME") or platformdirs.user_data_dir("Tabletop", appauthor=False))


def write_whole(path: Path, data: bytes, *, durable: bool = True) -> None:
    """Afterwards `path` holds all of `data`, or what it held before."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{secrets.token_hex(6)}.draft")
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
