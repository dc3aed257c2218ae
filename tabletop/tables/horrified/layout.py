"""Where Horrified's decks and bag lie, in the screen's units."""

from pygame import Vector2

BAG = Vector2(391, 692)
MONSTER_DECK = Vector2(261, 668)
MONSTER_DISCARDS = Vector2(328, 668)
PERK_DECK = Vector2(391, 646)
DECK_SCALE = 0.39
