"""A game's box, with its owner's corrections laid over it. docs/content.md describes their format."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from types import GenericAlias
from typing import Any, TypeVar

from msgspec import defstruct
from msgspec import inspect as types

from tabletop.rules.amending import NAME_KEYS, Amender
from tabletop.rules.content import Entry, N, by_name
from tabletop.rules.files import ContentError, Document, converted, parse_table, read_document
from tabletop.rules.spelling import matching, plain, quoted, suggestion

T = TypeVar("T")

GAME, REPLACE = "game", "replace"
LESSON = "lesson"  # this file lies in the box too, but is no part of the game


class _Correction:
    """One document, cut into a section for each file of the box that it changes."""

    def __init__(self, document: Document, files: Sequence[str]) -> None:
        self.name = document.name
        self.problems: list[str] = []
        self.doubts: list[str] = []
        self.sections: dict[str, list[object]] = defaultdict(list)
        self.replaced: list[str] = []
        for written, value in parse_table(document).items():
            key = matching(written, [GAME, REPLACE, *files])
            if key is None:
                self.problems.append(
                    f"{written:.40}: the game has no such file; {suggestion(written, files)}"
                )
            elif key == REPLACE:
                self._note_replaced(value if isinstance(value, list) else [value], files)
            elif key != GAME:
                self.sections[key].append(value)

    def _note_replaced(self, words: list[object], files: Sequence[str]) -> None:
        for word in words:
            file = matching(str(word).removesuffix(".toml"), files)
            if file is None:
                self.problems.append(f"{REPLACE}: {quoted(word)} is not known; {suggestion(word, files)}")
            elif file not in self.replaced:
                self.replaced.append(file)
                self.sections.setdefault(file, [])


class Edition:
    def __init__(self, folder: Path, corrections: Sequence[Document] = ()) -> None:
        self._folder = folder
        self._files = sorted(path.stem for path in folder.glob("*.toml") if path.stem != LESSON)
        self._read: set[str] = set()
        self._corrections = [_Correction(document, self._files) for document in corrections]

    def load(self, load_content: Callable[["Edition"], T]) -> T:
        """Raises a ContentError with the corrections' own problems, and then those of the result."""
        try:
            content = load_content(self)
        except ContentError as error:
            raise ContentError(*self._problems(), *map(self._blamed, error.problems)) from error
        for correction in self._corrections:
            unread = (file for file in correction.sections if file not in self._read)
            correction.problems += [
                f"{file}: this is no part of the rules, and cannot be corrected." for file in unread
            ]
        if problems := self._problems():
            raise ContentError(*problems)
        return content

    def read(self, file: str, shape: type[T]) -> T:
        self._read.add(file)
        table = self._table(file)
        for correction in self._corrections:
            if file in correction.sections:
                table = self._corrected(table, correction, file, shape)
        return converted(table, shape, f"{file}.toml")

    def entries(self, file: str, kind: type[N], key: str = "") -> dict[str, N]:
        """By name, from a file that is one list. The list is called as the file is, unless `key` says."""
        key = key or file
        shape = defstruct(key, [(key, GenericAlias(list, kind))], bases=(Entry,), frozen=True)
        return by_name(file, getattr(self.read(file, shape), key))

    def doubts(self) -> list[str]:
        """Of the latest correction, once it has been loaded."""
        return [f"{each.name}: {doubt}" for each in self._corrections[-1:] for doubt in each.doubts]

    def _table(self, file: str) -> dict[str, Any]:
        return parse_table(read_document(self._folder / f"{file}.toml"))

    def _corrected(self, table: dict[str, Any], correction: _Correction, file: str, shape: type) -> Any:
        kind, amender = types.type_info(shape), Amender(self._spellings, correction.problems)
        assert isinstance(kind, types.StructType)
        lists = {field.encode_name: field.type for field in kind.fields}
        main = file if file in lists or len(lists) > 1 else next(iter(lists))
        amended: Any = {} if file in correction.replaced else table
        for section in correction.sections[file] or [{}]:
            if isinstance(section, list) and main in lists:  # [[items]] is short for [[items.items]]
                amended = amended | {main: amender.amend(amended.get(main), section, lists[main], file) or []}
                section = {}
            amended = amender.amend(amended, section, kind, file) or table
        correction.doubts += [
            f"{new} is added as a new entry; did you mean {old}?" for new, old in amender.added.items()
        ]
        return amended

    def _problems(self) -> list[str]:
        return [f"{each.name}: {problem}" for each in self._corrections for problem in each.problems]

    def _blamed(self, problem: str) -> str:
        """On the latest correction, as those before it were found good without it."""
        if not self._corrections:
            return problem
        section = re.sub(r"^([\w*-]+)\.toml: ", r"\1: ", problem)
        return f"{self._corrections[-1].name}: {section}"

    @cached_property
    def _spellings(self) -> dict[str, list[str]]:
        """The words to expect under each key: those in the box, and any name if it holds names."""
        words: dict[str, dict[str, None]] = defaultdict(dict)
        for file in self._files:
            for key, word in _words(file, self._table(file)):
                words[key][word] = None
        new = (
            word
            for each in self._corrections
            for key, word in _words("", each.sections)
            if plain(key) == "name"
        )
        names = dict.fromkeys([*(name for key in NAME_KEYS for name in words[key]), *map(str.strip, new)])
        return {
            key: [*known, *(() if key in NAME_KEYS or names.keys().isdisjoint(known) else names)]
            for key, known in words.items()
            # Sentences and drawings are taken as they are written.
            if key in NAME_KEYS or not any(word.endswith(".") for word in known)
        }


def _words(key: str, value: object) -> Iterator[tuple[str, str]]:
    if isinstance(value, str):
        yield key, value
    elif isinstance(value, list):
        for each in value:
            yield from _words(key, each)
    elif isinstance(value, dict):
        for inner, each in value.items():
            yield from _words(inner, each)
