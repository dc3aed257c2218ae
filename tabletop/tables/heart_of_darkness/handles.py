"""Names for the pieces and targets that gestures have and moves do not."""

DISCARD_PILE = "the discards"
_IN_HAND = " of seat "
_AT = " at the "


def in_hand(seat: int, card: str) -> str:
    return f"{card}{_IN_HAND}{seat}"


def seat_and_card(piece: str) -> tuple[int, str] | None:
    card, _, seat = piece.partition(_IN_HAND)
    return (int(seat), card) if seat else None


def fixture(verb: str, location: str, piece: str = "") -> str:
    """Something on the map that a click acts on, such as a crate to loot or a gate to repair."""
    return f"{verb}:{piece}{_AT}{location}"


def read_fixture(handle: str) -> tuple[str, str, str] | None:
    action, _, location = handle.partition(_AT)
    verb, _, piece = action.partition(":")
    return (verb, location, piece) if location else None
