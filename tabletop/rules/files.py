"""Reading the files that people write, with errors that name the file and the line or key."""

import codecs
import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from tabletop.rules.spelling import plain, quoted

T = TypeVar("T")

CONTENT_VERSION = 1
MOST_BYTES = 5_000_000
MOST_DEPTH = 50
MOST_PIECES = 20_000
TOO_DEEP = f"it is nested over {MOST_DEPTH} deep."
TOO_MANY = f"it has over {MOST_PIECES:,} pieces."

_MOST_DOTS_IN_A_LINE = 500
_DEEP_KEY = re.compile(rf"""(?:\.[ \t]*+[\w"'-]++[ \t]*+){{{MOST_DEPTH}}}""")
_MARKS = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


class ContentError(ValueError):
    """All that is wrong with a file, a line for each problem."""

    def __init__(self, *problems: str) -> None:
        super().__init__("\n".join(problems))
        self.problems = str(self).split("\n")


class Document(Struct, frozen=True, forbid_unknown_fields=True):
    """A file that has been read, so that nothing depends on it any more."""

    name: str
    text: str

    @property
    def is_xml(self) -> bool:
        return self.text.lstrip().startswith("<") or self.name.lower().endswith(".xml")


@dataclass(frozen=True)
class Report:
    """What a check found. A quest's `facts` are its name and counts."""

    errors: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    facts: Mapping[str, object] = field(default_factory=dict)


def decode_text(data: bytes) -> str:
    """By the byte order mark, else as UTF-8, else as Windows-1252: the ways that editors save."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, errors="replace")
    # Every format begins with plain letters, so UTF-16 shows even without its mark.
    for zeros, encoding in ((data[1:4:2], "utf-16-le"), (data[0:4:2], "utf-16-be")):
        if zeros == bytes(2):
            return data.decode(encoding, errors="replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def read_document(path: Path) -> Document:
    name = "".join(letter if letter.isprintable() else "?" for letter in path.name or str(path))
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise ContentError(f"{name} cannot be read: {error.strerror}.") from error
    except ValueError as error:
        raise ContentError(f"{name} cannot be read: {error}.") from error
    if len(data) > MOST_BYTES:
        raise ContentError(f"{name} is too large: a file may have at most {MOST_BYTES // 1_000_000} MB.")
    return Document(name, re.sub(r"\r\n?", "\n", decode_text(data)))


def read_content(path: Path, shape: type[T]) -> T:
    return converted(parse_table(read_document(path)), shape, path.name)


def converted(table: object, shape: type[T], file: str) -> T:
    try:
        return msgspec.convert(table, shape, strict=False)
    except ValueError as error:
        raise ContentError(f"{file}: {error}") from error


def parse_table(document: Document) -> dict[str, Any]:
    """What a TOML file holds besides its version, which must be the one that this program reads."""
    file = document.name
    try:
        table = _parse(document.text)
    except RecursionError as error:
        raise ContentError(f"{file}: {TOO_DEEP}") from error
    except ValueError as error:
        raise ContentError(f"{file}: {error!s:.200}") from error
    key = next((key for key in table if plain(key) == "version"), None)
    if key is None:
        raise ContentError(f"{file}: the line `version = {CONTENT_VERSION}` is missing.")
    version = table.pop(key)
    if str(version).strip().removesuffix(".0") != str(CONTENT_VERSION):
        raise ContentError(f"{file}: version must be {CONTENT_VERSION}, not {quoted(version)}.")
    return table


def excess(data: object, most_pieces: int = MOST_PIECES) -> str | None:
    """Why plain data is too deep or too much to work with, if it is. A piece is whatever a list holds."""
    level, pieces = [data], 0
    for _ in range(MOST_DEPTH + 1):
        lists = [each for each in level if isinstance(each, list)]
        tables = [each for each in level if isinstance(each, dict)]
        pieces += sum(map(len, lists))
        if max(pieces, sum(map(len, tables)) // 20) > most_pieces:
            return f"it has over {most_pieces:,} pieces."
        if not lists and not tables:
            return None
        level = [inner for each in (*lists, *(table.values() for table in tables)) for inner in each]
    return TOO_DEEP


def _parse(text: str) -> dict[str, Any]:
    # tomllib takes seconds over many thousands of tables, and a gigabyte over one dotted key of 30 KB.
    if text.count("{") + text.count("\n[") > MOST_PIECES:
        raise ValueError(TOO_MANY)
    for number, line in enumerate(text.split("\n"), 1):
        if (dots := line.count(".")) >= MOST_DEPTH and (
            dots > _MOST_DOTS_IN_A_LINE or _DEEP_KEY.search(line)
        ):
            raise ValueError(f"line {number}: {TOO_DEEP}")
    table = tomllib.loads(text.replace("\xa0", " "))  # as pasted from a web page
    if problem := excess(table):
        raise ValueError(problem)
    return table
