"""Names as people type them: in any case, with stray spaces, or slightly wrong."""

import unicodedata
from collections.abc import Collection
from difflib import get_close_matches
from typing import TypeVar

from tabletop.rules.options import hint

Name = TypeVar("Name", bound=str)

LONGEST_QUOTE = 40


def plain(word: object) -> str:
    """What is left of a name without its case, spaces and punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", str(word)).casefold()))


def matching(word: object, names: Collection[Name]) -> Name | None:
    wanted = plain(word)
    return next((name for name in names if plain(name) == wanted), None)


def suggestion(word: object, names: Collection[str]) -> str:
    by_plain = {plain(name): name for name in names}
    close = get_close_matches(plain(word)[:LONGEST_QUOTE], by_plain, n=1)
    return hint(by_plain[close[0]] if close else "", names)


def quoted(value: object) -> str:
    text = repr(value)
    return text if len(text) <= LONGEST_QUOTE else f"{text[:LONGEST_QUOTE]}..."


def printable(text: str) -> str:
    """Without the characters that a terminal or a font would take as orders."""
    return "".join(letter if letter.isprintable() or letter == "\n" else " " for letter in text)
