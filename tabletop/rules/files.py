"""Reading content from TOML, with errors that name the file and the key."""

import codecs
import tomllib
from pathlib import Path
from typing import Any, TypeVar

import msgspec

T = TypeVar("T")

CONTENT_VERSION = 1
_MOST_DOTS_IN_A_LINE = 500

_MARKS = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


class ContentError(Exception):
    pass


def decode_text(data: bytes) -> str:
    """By the byte order mark, else as UTF-8, else as Windows-1252: the ways that editors save."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, errors="replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def read_content(path: Path, shape: type[T]) -> T:
    table = parse_table(read_text(path), path.name)
    try:
        return msgspec.convert(table, shape, strict=False)
    except (ValueError, RecursionError) as error:
        raise ContentError(f"{path.name}: {error}") from error


def read_text(path: Path) -> str:
    try:
        return decode_text(path.read_bytes())
    except OSError as error:
        raise ContentError(f"{path.name} cannot be read: {error.strerror}.") from error
    except ValueError as error:
        raise ContentError(f"{path.name} cannot be read: {error}.") from error


def parse_table(text: str, file: str) -> dict[str, Any]:
    """What a file holds besides its version, which must be the one that this program reads."""
    try:
        table = _parse(text)
    except (ValueError, RecursionError) as error:
        raise ContentError(f"{file}: {error}") from error
    if "version" not in table:
        raise ContentError(f"{file}: the line `version = {CONTENT_VERSION}` is missing.")
    version = table.pop("version")
    if version != CONTENT_VERSION:
        raise ContentError(f"{file}: version must be {CONTENT_VERSION}, not {version!r}.")
    return table


def _parse(text: str) -> dict[str, Any]:
    # tomllib takes seconds and a gigabyte over one dotted key of 30 KB.
    for number, line in enumerate(text.split("\n"), 1):
        if line.count(".") > _MOST_DOTS_IN_A_LINE:
            raise ValueError(f"line {number} has far too many dots.")
    return tomllib.loads(text)
