"""Small helps for sentences that players read."""

from collections.abc import Iterable


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count} {one if count == 1 else many or one + 's'}"


def listed(things: Iterable[str], last_joint: str = "and") -> str:
    *most, last = things
    return f"{', '.join(most)} {last_joint} {last}" if most else last
