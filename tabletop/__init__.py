"""Board games with the rules enforced. These names are the whole public interface; see docs/api.md."""

from tabletop.api import GAMES, bot, load, new_match
from tabletop.rules.moves import IllegalMove
from tabletop.storage.saves import LoadError

__all__ = ["GAMES", "IllegalMove", "LoadError", "bot", "load", "new_match"]
