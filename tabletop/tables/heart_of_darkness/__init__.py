"""The table of In the Heart of Darkness."""

from tabletop.registry import deferred
from tabletop.tables.title import Title

HEART_OF_DARKNESS = Title(
    lettering="In the Heart of Darkness",
    blurb="Escape a cursed island, without a word to each other. 1 to 4 players, with a campaign.",
    solo={"One survivor": (1, 0), "Several survivors": (2, 0), "Bot partners": (1, 2)},
    solo_note="One survivor, several, or bots",
    setup=deferred(__name__, "setup:IslandSetup"),
    set_up_words=deferred(__name__, "setup:set_up_words"),
    table=deferred(__name__, "table:IslandTable"),
    board="heart-of-darkness/board-basic",
)
