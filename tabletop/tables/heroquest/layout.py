"""Where things lie on this table, and where each square lies in the dungeon's own units."""

from dataclasses import replace

from pygame import FRect, Vector2

from tabletop.games.heroquest.content import COLUMNS, GRID, ROWS
from tabletop.tables.parts import layout

ORDERS = FRect(228, 622, 206, 93)
FAN = FRect(440, 622, 595, 98)
GOAL = FRect(1041, 6, 233, 196)
FOES = FRect(1041, 207, 233, 268)
FOES_FOOT = FRect(FOES.x + 11, FOES.bottom - 38, FOES.width - 22, 28)  # for buttons
TREASURE_DECK = Vector2(1009, 668)
DECK_SCALE = 0.31

AREAS = replace(layout.AREAS, log=FRect(1041, 480, 233, 155))

SQUARE = 64
WORLD = (36 * SQUARE, 24 * SQUARE)  # the shape of the camera, with room to bring a corner toward the middle
FLOOR = FRect(5 * SQUARE, 2.5 * SQUARE, COLUMNS * SQUARE, ROWS * SQUARE)
_RECTS = [
    FRect(Vector2(GRID.place(each)) * SQUARE + FLOOR.topleft, (SQUARE, SQUARE)) for each in GRID.squares
]


def rect_of(*squares: int) -> FRect:
    """The least that holds them all."""
    return _RECTS[squares[0]].unionall([_RECTS[square] for square in squares[1:]])


def middle_of(square: int) -> Vector2:
    return Vector2(_RECTS[square].center)
