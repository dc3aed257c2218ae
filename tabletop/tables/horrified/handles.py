"""Names for the pieces and targets that gestures have and moves do not."""

_PILE = "pile at "
_MAT = "mat of "


def pile(space: str) -> str:
    return _PILE + space


def space_of_pile(piece: str) -> str | None:
    return piece.removeprefix(_PILE) if piece.startswith(_PILE) else None


def mat(monster: str) -> str:
    return _MAT + monster


def monster_of_mat(piece: str) -> str | None:
    return piece.removeprefix(_MAT) if piece.startswith(_MAT) else None
