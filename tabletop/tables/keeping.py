"""An event changes little of a view, so most of a table's panels can stay as they were."""

from collections.abc import Callable, Hashable
from typing import Any, ParamSpec, TypeVar

from tabletop.scene.comfort import comfort

P = ParamSpec("P")
T = TypeVar("T")


class Kept:
    """What was made for the last view. Whatever this view does not ask for is dropped."""

    def __init__(self) -> None:
        self._last: dict[Hashable, list[tuple[object, Any]]] = {}
        self._now: dict[Hashable, list[tuple[object, Any]]] = {}
        self._text_scale = comfort.text_scale

    def next_view(self) -> None:
        self._last = self._now if self._text_scale == comfort.text_scale else {}
        self._now, self._text_scale = {}, comfort.text_scale

    def made(self, basis: object, make: Callable[P, T], /, *args: P.args, **named: P.kwargs) -> T:
        """Calls `make` only for a new `basis`, which must hold all that it shows of the view, tips too."""
        spare = self._last.get(make, [])
        index = next((index for index, (was, _) in enumerate(spare) if was == basis), None)
        thing: T = make(*args, **named) if index is None else spare.pop(index)[1]
        self._now.setdefault(make, []).append((basis, thing))
        return thing
