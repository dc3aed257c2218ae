"""The Mummy's puzzle, solved by one search outward from the finished tablet."""

from collections.abc import Sequence
from functools import cache

from tabletop.games.horrified.monsters.mummy import EMPTY, SCARABS, SOLVED, Tablet, joined
from tabletop.rules.moves import Move

# A layout is the scarab on each spot, as bytes. A slide swaps one scarab with the gap, wherever they are.
_SWAPS = [bytes.maketrans(bytes([EMPTY, scarab]), bytes([scarab, EMPTY])) for scarab in SOLVED]


@cache
def _slides_needed() -> dict[bytes, int]:
    grooves = [[other for other in SOLVED if joined(spot, other)] for spot in SOLVED]
    layouts = [bytes(SOLVED)]
    slides = {layouts[0]: 0}
    for layout in layouts:
        for spot in grooves[layout.index(EMPTY)]:
            after = layout.translate(_SWAPS[layout[spot]])
            if after not in slides:
                slides[after] = slides[layout] + 1
                layouts.append(after)
    return slides


def moves_needed(tablet: Tablet) -> int:
    return _slides_needed()[bytes(tablet.spots)] + len(tablet.face_down)


def best_move(tablet: Tablet, moves: Sequence[Move]) -> Move:
    """Every face-down scarab must be turned some time, and turning them first frees every slide."""

    def slides_after(move: Move) -> int:
        return _slides_needed()[bytes(tablet.spots).translate(_SWAPS[SCARABS[move.piece]])]

    turns = [move for move in moves if move.verb == "turn"]
    return turns[0] if turns else min((move for move in moves if move.verb == "slide"), key=slides_after)
