"""A game's rules.md, illustrated and searchable."""

from tabletop.app.rulebook.dialog import Rulebook

__all__ = ["Rulebook"]
