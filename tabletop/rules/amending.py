"""Laying a correction over one file of a box, key by key, and noting every problem on the way.

The file's own type says what is expected. Whatever is wrong is left as it was, so that the rest can still be
checked. TOML has no null, so None means that there is no value.
"""

import contextlib
import re
from collections.abc import Collection, Mapping
from difflib import get_close_matches
from typing import Any

import msgspec
from msgspec import inspect as types

from tabletop.rules.spelling import matching, plain, printable, quoted, suggestion

NAME_KEYS = ("name", "entry")
REMOVE = "remove"
_LONGEST_NAME = 40
_ALIKE = 0.8
_LONGEST_TEXT = 2000
_LARGEST_NUMBER = 1_000_000

_Several = types.ListType | types.VarTupleType | types.SetType | types.FrozenSetType


class Amender:
    def __init__(self, spellings: Mapping[str, Collection[str]], problems: list[str]) -> None:
        """`spellings` are the words to expect under each key."""
        self._spellings, self._problems = spellings, problems
        self.added: dict[str, str] = {}  # each new entry whose name is very like an old one

    def amend(self, old: Any, new: object, shape: types.Type, path: str) -> Any:
        match shape:
            case types.Metadata():
                return self.amend(old, new, shape.type, path)
            case types.UnionType():
                return self._either(old, new, shape, path)
            case types.StructType() | types.DictType() if not isinstance(new, dict):
                return self._refuse(old, new, "a table", path)
            case types.StructType() if isinstance(new, dict):
                return self._table(old, new, shape, path)
            case types.DictType() if isinstance(new, dict):
                return self._mapping(old, new, shape, path)
            case types.TupleType():
                count = len(shape.item_types)
                if not isinstance(new, list) or len(new) != count:
                    return self._refuse(old, new, f"a list of {count}", path)
                return self._each(old, list(zip(new, shape.item_types, strict=True)), path)
        if isinstance(shape, _Several):
            return self._list(old, new if isinstance(new, list) else [new], shape, path)
        value, expected = self._simple(new, shape, path)
        return self._refuse(old, new, expected, path) if value is None else value

    def _respell(self, key: str, word: str) -> str:
        spellings = self._spellings.get(key, ())
        return word if word in spellings else matching(word, spellings) or word

    def _complain(self, path: str, problem: str) -> None:
        self._problems.append(f"{path}: {problem}")

    def _refuse(self, old: Any, new: object, expected: str, path: str) -> Any:
        self._complain(path, f"expected {expected}, not {quoted(new)}.")
        return old

    def _simple(self, new: object, shape: types.Type, path: str) -> tuple[object, str]:
        """The value, or None if it is wrong, and what is expected."""
        match shape:
            case types.BoolType():
                return {"true": True, "false": False}.get(plain(new)), "true or false"
            case types.LiteralType():
                words = {str(value): value for value in shape.values}
                word = matching(new, words)
                return word if word is None else words[word], f"one of {', '.join(words)}"
            case types.IntType() | types.FloatType():
                return _number(new, shape)
            case types.StrType() if isinstance(new, str) and len(new) <= _LONGEST_TEXT:
                text = self._respell(path.rpartition(".")[2].partition("[")[0], printable(new).strip())
                return text if re.search(shape.pattern or "", text) else None, f"text like {shape.pattern}"
        return None, f"text in quotes, of at most {_LONGEST_TEXT} letters"

    def _either(self, old: Any, new: object, shape: types.UnionType, path: str) -> Any:
        shapes = [each for each in shape.types if not isinstance(each, types.NoneType)]
        tagged = {str(each.tag): each for each in shapes if isinstance(each, types.StructType) and each.tag}
        if tagged and isinstance(new, dict):
            key = str(next(iter(tagged.values())).tag_field)
            word = new.get(matching(key, new), (old or {}).get(key, ""))
            if tag := matching(word, tagged):
                return self._table(old, new, tagged[tag], path)
            self._complain(f"{path}.{key}", f"{quoted(word)} is not known; {suggestion(word, tagged)}")
            return old
        for each in shapes[:-1]:
            problems: list[str] = []
            value = Amender(self._spellings, problems).amend(old, new, each, path)
            if not problems:
                return value
        return self.amend(old, new, shapes[-1], path)

    def _table(self, old: Any, new: dict[str, object], shape: types.StructType, path: str) -> Any:
        fields = {field.encode_name: field for field in shape.fields}
        table = (old or {}) | ({shape.tag_field: shape.tag} if shape.tag_field else {})
        given = set()
        for written, value in new.items():
            if key := matching(written, fields):
                given.add(key)
                amended = self.amend(table.get(key), value, fields[key].type, f"{path}.{key}")
                table |= {} if amended is None else {key: amended}
            elif plain(written) != shape.tag_field:
                self._complain(
                    f"{path}.{written:.40}", f"there is no such key; {suggestion(written, fields)}"
                )
        missing = [key for key, field in fields.items() if field.required and key not in table]
        for key in missing:
            if key not in given:
                self._complain(f"{path}.{key}", "this is missing.")
        return None if missing else table

    def _mapping(self, old: Any, new: dict[str, object], shape: types.DictType, path: str) -> Any:
        table = dict(old or {})
        for written, value in new.items():
            key = matching(written, table) or self.amend(None, written, shape.key_type, f"{path}.name")
            if key is not None:
                amended = self.amend(table.get(key), value, shape.value_type, f"{path}.{key}")
                table |= {} if amended is None else {key: amended}
        return table

    def _each(self, old: Any, parts: list[tuple[object, types.Type]], path: str) -> Any:
        values = [self.amend(None, *part, f"{path}[{number}]") for number, part in enumerate(parts, 1)]
        return old if None in values else values

    def _list(self, old: Any, new: list[object], shape: _Several, path: str) -> Any:
        if key := _name_key(shape.item_type):
            values = self._entries(old or [], new, shape.item_type, key, path)
        else:
            values = self._each(old, [(each, shape.item_type) for each in new], path)
        least, most = shape.min_length or 0, shape.max_length or _LARGEST_NUMBER
        if values is not None and not least <= len(values) <= most:
            wanted = (
                least if least == most else f"at least {least}" if len(values) < least else f"at most {most}"
            )
            self._complain(path, f"there must be {wanted} of these, not {len(values)}.")
            return old
        return values

    def _entries(
        self, old: list[Any], new: list[object], shape: types.Type, key: str, path: str
    ) -> list[Any]:
        """Each corrects the entry of its name, removes it, or is added."""
        entries = {plain(entry[key]): entry for entry in old}
        for number, entry in enumerate(new, 1):
            given = {plain(each): value for each, value in entry.items()} if isinstance(entry, dict) else {}
            if not isinstance(entry, dict) or not isinstance(name := given.get(key), str):
                self._complain(f"{path}[{number}]", f'expected a table with {key} = "...".')
                continue
            before, name = entries.get(plain(name)), " ".join(printable(name).split())
            where, names = f"{path}.{name:.40}", [each[key] for each in old]
            changes = {each: value for each, value in entry.items() if plain(each) not in (key, REMOVE)}
            if self.amend(False, given.get(REMOVE, False), types.BoolType(), f"{where}.{REMOVE}"):
                if not entries.pop(plain(name), None):
                    self._complain(where, f"there is no such entry to remove; {suggestion(name, names)}")
            elif not before and not (_is_a_name(name) or name in self._spellings[key]):
                self._complain(where, f'a name has 1 to {_LONGEST_NAME} letters, and no "to", "*" or ",".')
            elif amended := self.amend(before or {key: name}, changes, shape, where):
                entries[plain(name)] = amended
                if names and not before and (close := get_close_matches(name.title(), names, 1, _ALIKE)):
                    self.added[where] = close[0]
            elif names and not before:
                self._complain(
                    where, f"this is a new entry. To correct an old one, {suggestion(name, names)}"
                )
        return list(entries.values())


def _is_a_name(name: str) -> bool:
    """One that a move, an option and a label can all hold."""
    return (
        bool(plain(name))
        and len(name) <= _LONGEST_NAME
        and "to" not in name.split()
        and not {*"*,"} & {*name}
    )


def _name_key(shape: types.Type) -> str | None:
    first = shape.types[0] if isinstance(shape, types.UnionType) else shape
    if not isinstance(first, types.StructType):
        return None
    keys = [first.tag_field, *(field.encode_name for field in first.fields if field.required)]
    return next((key for key in NAME_KEYS if key in keys), None)


def _number(new: object, shape: types.IntType | types.FloatType) -> tuple[float | None, str]:
    least = -_LARGEST_NUMBER if shape.ge is None else shape.ge
    most = _LARGEST_NUMBER if shape.le is None else shape.le
    kind = int if isinstance(shape, types.IntType) else float
    expected = f"a {'whole ' * (kind is int)}number from {least} to {most}"
    with contextlib.suppress(msgspec.ValidationError):
        number: float = msgspec.convert(new.strip() if isinstance(new, str) else new, kind, strict=False)
        if least <= number <= most:
            return number, expected
    return None, expected
