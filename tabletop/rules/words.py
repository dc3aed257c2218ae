"""Small helps for sentences that players read."""

from collections.abc import Iterable
from functools import lru_cache


@lru_cache(1024)
def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def uncapital(text: str) -> str:
    return text[:1].lower() + text[1:]


@lru_cache(1024, typed=True)
def counted(count: int, one: str, many: str = "") -> str:
    return f"{count} {one if count == 1 else many or one + 's'}"


def first_sentence(text: str) -> str:
    first, stop, _ = text.partition(". ")
    return first + stop.strip()


def listed(things: Iterable[str], last_joint: str = "and") -> str:
    *most, last = things
    return f"{', '.join(most)} {last_joint} {last}" if most else last


def a_chance(chance: float) -> str:
    """As in "an 80% chance"."""
    figure = percent(chance)
    return f"{'an' if figure.startswith(('8', '11%', '18%')) else 'a'} {figure} chance"


def percent(chance: float) -> str:
    """Only what is impossible reads 0%, and only what is certain 100%."""
    rounded = round(chance * 100)
    return f"{min(99, max(1, rounded)) if 1e-9 < chance < 1 - 1e-9 else rounded}%"
