"""Where this table differs from the usual plan: the hand takes the whole bottom, and the log moves right."""

from dataclasses import replace

from pygame import FRect, Vector2

from tabletop.tables.parts import layout

SPAWN_DECK = Vector2(255, 668)
LOOT_DECK = Vector2(309, 668)
DISCARDS = Vector2(363, 668)
DECK_SCALE = 0.31
FAN = FRect(398, 622, 637, 98)

GOAL = FRect(1041, 6, 233, 238)
STATUS = FRect(1041, 249, 233, 166)
SEATS_BUTTON = FRect(1041, 420, 233, 30)

AREAS = replace(layout.AREAS, log=FRect(1041, 455, 233, 125))
