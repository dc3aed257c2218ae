"""The player's preferences."""

import contextlib
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from tabletop.rules.files import decode_text
from tabletop.storage.disk import replace, user_folder, write_whole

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


def load_settings() -> Settings:
    """A value that cannot be used falls back to its default, and the others are kept."""
    settings = Settings()
    stored = _stored() or {}
    if "volume" in stored:  # a file with one volume means it for all sound
        stored.setdefault("ambience", stored["volume"])
    for field in msgspec.structs.fields(Settings):
        if field.name in stored:
            with contextlib.suppress(msgspec.ValidationError):
                setattr(settings, field.name, msgspec.convert(stored[field.name], field.type, strict=False))
    return settings


def save_settings(settings: Settings) -> None:
    """Keeps what a newer Tabletop stored, and sets a damaged file aside."""
    stored = _stored()
    if stored is None and _path().exists():
        replace(_path(), _path().with_suffix(".damaged"))
    merged = {"version": VERSION, **(stored or {}), **msgspec.structs.asdict(settings)}
    write_whole(_path(), msgspec.json.format(msgspec.json.encode(merged)))


def _path() -> Path:
    return user_folder() / "settings.json"


def _stored() -> dict[str, Any] | None:
    try:
        return msgspec.json.decode(decode_text(_path().read_bytes()), type=dict[str, Any])
    except (OSError, ValueError, RecursionError):
        return None
