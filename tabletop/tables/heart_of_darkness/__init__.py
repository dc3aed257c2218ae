"""The table of In the Heart of Darkness."""

from tabletop.tables.heart_of_darkness.setup import IslandSetup, set_up_words
from tabletop.tables.heart_of_darkness.table import IslandTable
from tabletop.tables.title import Title

HEART_OF_DARKNESS = Title(
    blurb="Escape a cursed island, without a word to each other. 1 to 4 players, with a campaign.",
    solo={"One survivor": (1, 0), "Several survivors": (2, 0), "Bot partners": (1, 2)},
    solo_note="One survivor, several, or bots",
    setup=IslandSetup,
    set_up_words=set_up_words,
    table=IslandTable,
)
