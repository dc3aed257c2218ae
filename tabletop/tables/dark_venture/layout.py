"""Where things lie on this table: the sky over the land, and the day and the quests to its right."""

from dataclasses import replace

from pygame import FRect, Vector2

from tabletop.games.dark_venture.content import DeckName
from tabletop.tables.parts import layout
from tabletop.tables.parts.layout import BOARD

SKY = FRect(BOARD.topleft, (BOARD.width, 46))
LAND = FRect(SKY.bottomleft, (BOARD.width, BOARD.height - SKY.height))

DECK_SCALE = 0.31
DECKS: dict[DeckName, Vector2] = {
    "locations": Vector2(257, 662),
    "items": Vector2(314, 662),
    "characters": Vector2(371, 662),
}
FAN = FRect(396, 622, 646, 98)

GOAL = FRect(1041, 6, 233, 72)
OMEN = FRect(1041, 82, 233, 50)
QUESTS = FRect(1041, 82, 233, 449)  # less the omen, in a game that has them

AREAS = replace(layout.AREAS, log=FRect(1041, 536, 233, 99))
