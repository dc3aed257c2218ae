"""Something worth doing at a location."""

from typing import NamedTuple

from tabletop.rules.moves import Move


class Errand(NamedTuple):
    """With no move, being there is enough. One that is not `ready` can only be headed for."""

    at: str
    worth: float
    move: Move | None = None
    actions: int = 0
    needs_clear: bool = True
    ready: bool = True
    leads_to: str = ""
