"""Reading a TOML table that a person wrote: forgiving about spelling, and noting every problem."""

from collections.abc import Collection, Iterator, Mapping

from tabletop.rules.spelling import LONGEST_QUOTE, Name, matching, plain, printable, quoted, suggestion


class Fields:
    """One table. A value that is wrong is noted, and something harmless is given in its place."""

    def __init__(self, table: object, path: str, keys: Collection[str] | None, problems: list[str]) -> None:
        """With no `keys`, any are allowed."""
        self.path, self.problems = path, problems
        self.values: dict[str, object] = {}
        if not isinstance(table, Mapping):
            problems.append(f"{path}: expected a table, such as [{path}], not {quoted(table)}.")
            return
        for written, value in table.items():
            key = " ".join(printable(written).split()) if keys is None else matching(written, keys)
            if key is None:
                self.complain(written, f"there is no such key; {suggestion(written, keys or ())}")
            elif (same := matching(key, self.values)) is None:
                self.values[key] = value
            elif isinstance(first := self.values[same], dict) and isinstance(value, dict):
                self.values[same] = first | value  # as from [notes.A] and [Notes.B]
            else:
                self.complain(written, "this is given twice.")

    def __contains__(self, key: str) -> bool:
        return key in self.values

    def __iter__(self) -> Iterator[str]:
        return iter(self.values)

    def complain(self, key: str, problem: str) -> None:
        self.problems.append(f"{self._path_of(key)}: {problem}")

    def require(self, *keys: str) -> None:
        for key in keys:
            if not str(self.values.get(key, "")).strip():
                self.complain(key, "this is missing.")

    def text(self, key: str) -> str:
        """Lines are joined, and a blank line starts a paragraph."""
        return self._text(key, self.values.get(key, ""))

    def texts(self, key: str) -> tuple[str, ...]:
        return tuple(text for each in self.several(key) if (text := self._text(key, each)))

    def flag(self, key: str) -> bool:
        value = self.values.get(key, False)
        if plain(value) not in ("true", "false"):
            self.complain(key, f"expected true or false, not {quoted(value)}.")
        return plain(value) == "true"

    def number(self, key: str, allowed: range, default: int = 0) -> int:
        return self._number(key, self.values[key], allowed) if key in self else default

    def numbers(self, key: str, allowed: range) -> tuple[int, ...]:
        return tuple(self._number(key, each, allowed) for each in self.several(key))

    def name(self, key: str, names: Collection[Name]) -> Name | None:
        return self.known(key, self.values[key], names) if key in self else None

    def names(self, key: str, names: Collection[Name]) -> tuple[Name, ...]:
        return tuple(name for each in self.several(key) if (name := self.known(key, each, names)))

    def known(self, key: str, word: object, names: Collection[Name]) -> Name | None:
        name = matching(word, names)
        if name is None:
            self.complain(key, f"{quoted(word)} is not known; {suggestion(word, names)}")
        return name

    def several(self, key: str) -> list[object]:
        """One thing may stand for a list of one."""
        value = self.values.get(key, [])
        return value if isinstance(value, list) else [value]

    def table(self, key: str, keys: Collection[str] | None = None) -> "Fields":
        return Fields(self.values.get(key, {}), self._path_of(key), keys, self.problems)

    def tables(self, key: str, keys: Collection[str]) -> Iterator[tuple[str, "Fields"]]:
        """The tables inside one, as in [notes.A] and [notes.B], each with its label."""
        outer = self.table(key)
        return ((label, outer.table(label, keys)) for label in outer)

    def _text(self, key: str, value: object) -> str:
        if not isinstance(value, str):
            self.complain(key, f"expected text in quotes, not {quoted(value)}.")
            return ""
        paragraphs = "\n".join(line.strip() for line in printable(value).strip().splitlines()).split("\n\n")
        return "\n\n".join(" ".join(each.split()) for each in paragraphs if each.strip())

    def _number(self, key: str, value: object, allowed: range) -> int:
        digits = str(value).strip().removesuffix(".0")
        if digits.isdecimal() and len(digits) < LONGEST_QUOTE and int(digits) in allowed:
            return int(digits)
        self.complain(key, f"expected a number from {allowed[0]} to {allowed[-1]}, not {quoted(value)}.")
        return allowed[0]

    def _path_of(self, key: str) -> str:
        return f"{self.path}.{key}" if self.path else key
