"""The player's preferences."""

import contextlib
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from tabletop.rules.files import decode_text
from tabletop.storage.disk import replace, user_folder, write_whole
from tabletop.storage.lock import locked
from tabletop.storage.scribe import Job, wait_for_writes

VERSION = 1

Pace = Literal["slow", "normal", "fast", "instant"]
TextSize = Literal[100, 125, 150]  # per cent


class Settings(Struct):
    pace: Pace = "normal"  # of monsters and bots
    throw_dice_for_me: bool = False
    full_screen: bool = False
    text_size: TextSize = 100
    reduced_motion: bool = False
    volume: Annotated[int, Meta(ge=0, le=100)] = 75  # of the effects
    ambience: Annotated[int, Meta(ge=0, le=100)] = 75
    lessons_played: list[str] = []  # the games whose guided game has been finished or left


class SettingsFile:
    """It stores only what this copy of the program has changed, and so keeps what another has."""

    def __init__(self, settings: Settings) -> None:
        self._path, self._known = _path(), msgspec.to_builtins(settings)

    @property
    def is_newer(self) -> bool:
        """Such a file is neither used nor written."""
        return _is_newer(_readable(self._path))

    def job(self, settings: Settings) -> Job:
        return partial(self._store, msgspec.to_builtins(settings))

    def _store(self, values: dict[str, Any]) -> None:
        with locked(self._path.parent):
            if (stored := _stored(self._path)) is None:
                replace(self._path, self._path.with_suffix(".damaged"))
                stored = {}
            if _is_newer(stored):
                return
            changed = {name: value for name, value in values.items() if value != self._known[name]}
            lessons = dict.fromkeys([*_usable(stored).lessons_played, *values["lessons_played"]])
            merged = {"version": VERSION, **values, **stored, **changed, "lessons_played": list(lessons)}
            write_whole(self._path, msgspec.json.format(msgspec.json.encode(merged)))
        self._known = values


def load_settings() -> Settings:
    wait_for_writes()
    stored = _readable(_path())
    return Settings() if _is_newer(stored) else _usable(stored)


def _usable(stored: dict[str, Any]) -> Settings:
    """A value that cannot be used falls back to its default, and the others are kept."""
    settings = Settings()
    if "volume" in stored:  # a file with one volume means it for all sound
        stored = {"ambience": stored["volume"], **stored}
    for field in msgspec.structs.fields(Settings):
        if field.name in stored:
            with contextlib.suppress(msgspec.ValidationError):
                setattr(settings, field.name, msgspec.convert(stored[field.name], field.type, strict=False))
    return settings


def _is_newer(stored: dict[str, Any]) -> bool:
    return isinstance(version := stored.get("version"), int) and version > VERSION


def _path() -> Path:
    return user_folder() / "settings.json"


def _readable(path: Path) -> dict[str, Any]:
    try:
        return _stored(path) or {}
    except OSError:
        return {}


def _stored(path: Path) -> dict[str, Any] | None:
    """None if the file is damaged. Raises OSError."""
    try:
        return msgspec.json.decode(decode_text(path.read_bytes()), type=dict[str, Any])
    except FileNotFoundError:
        return {}
    except (ValueError, RecursionError):
        return None
