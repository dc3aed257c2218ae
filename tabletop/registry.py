"""Parts of a game that are imported only when first used, as importing all four would double the start."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from pkgutil import resolve_name
from typing import Any, TypeVar

T = TypeVar("T")

_imported = cache(resolve_name)


class Registry(Mapping[str, T]):
    """Each game's part of one layer, given as "module" or "module:name" within `package`."""

    def __init__(self, package: str, places: Mapping[str, str]) -> None:
        self._places = {game: f"{package}.{place}" for game, place in places.items()}

    def __getitem__(self, game: str) -> T:
        part: T = _imported(self._places[game])
        return part

    def __contains__(self, game: object) -> bool:
        return game in self._places

    def __iter__(self) -> Iterator[str]:
        return iter(self._places)

    def __len__(self) -> int:
        return len(self._places)


def deferred(package: str, place: str) -> Callable[..., Any]:
    """A function or class, given as "module:name" within `package`."""
    return lambda *arguments, **keywords: _imported(f"{package}.{place}")(*arguments, **keywords)
