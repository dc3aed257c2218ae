"""The parts that every game's content is made of, and the checks that its files agree."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Annotated, Protocol, TypeVar

from msgspec import Meta, Struct

from tabletop.rules.files import ContentError
from tabletop.rules.options import hint

Count = Annotated[int, Meta(ge=0, le=99)]
Positive = Annotated[int, Meta(ge=1, le=99)]


class Entry(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Named(Protocol):
    @property
    def name(self) -> str: ...


class Counted(Named, Protocol):
    @property
    def count(self) -> int: ...


N = TypeVar("N", bound=Named)


def by_name(file: str, entries: list[N]) -> dict[str, N]:
    for name, count in Counter(entry.name for entry in entries).items():
        if count > 1:
            raise ContentError(f"{file}.toml: {name} is listed twice.")
    return {entry.name: entry for entry in entries}


def copies(entries: Iterable[Counted]) -> list[str]:
    return sorted([entry.name for entry in entries for _ in range(entry.count)])


def check_names(file: str, owner: str, names: Iterable[str | None], known: Collection[str]) -> Iterator[str]:
    for name in names:
        if name is not None and name not in known:
            yield f"{file}.toml: {owner} cannot name {name!r}; {hint(name, known)}"


def one_way_paths(paths: Mapping[str, Collection[str]]) -> Iterator[str]:
    for space, neighbours in paths.items():
        for other in neighbours:
            if space not in paths[other]:
                yield f"board.toml: {space} has a path to {other}, which has no such path back."
