"""The plan of a table, in the screen's units: players left, the board in the middle, the threat right."""

from pygame import FRect

from tabletop.scene.comfort import comfort, grown
from tabletop.tables.table import Areas

LEFT = FRect(6, 6, 216, 574)
BOARD = FRect(235.5, 48, 792, 528)
RIGHT = FRect(1041, 6, 233, 574)
TRAY = FRect(6, 586, 216, 128)
TRACK = FRect(1041, 585, 233, 50)
FAN = FRect(420, 622, 380, 98)
DOCK = FRect(418, 621, 617, 94)

_TWO_LINES = 49

AREAS = Areas(
    banner=FRect(226, 2, 811, 40),
    bar=FRect(228, 585, 807, 32),
    picker=FRect(418, 585, 617, 130),
    log=FRect(808, 622, 227, 93),
    corner=FRect(1041, 640, 233, 74),
)


def clear_board() -> FRect:
    """The part of the board that a banner of two lines leaves free."""
    top = BOARD.y if comfort.text_scale == 1 else AREAS.banner.y + grown(_TWO_LINES)
    return FRect(BOARD.x, top, BOARD.width, BOARD.bottom - top)


def column(area: FRect, count: int, tallest: float) -> list[FRect]:
    gap = 5
    height = min(tallest, (area.height - gap * (count - 1)) / count)
    return [FRect(area.x, area.y + index * (height + gap), area.width, height) for index in range(count)]
