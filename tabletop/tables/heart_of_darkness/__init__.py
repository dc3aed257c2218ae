"""The table of In the Heart of Darkness."""

from tabletop.tables.heart_of_darkness.setup import IslandSetup
from tabletop.tables.heart_of_darkness.table import IslandTable
from tabletop.tables.title import Title

HEART_OF_DARKNESS = Title(
    blurb="Escape a cursed island, without a word to each other. 1 to 4 players, with a campaign.",
    role=("survivor", "survivors"),
    setup=IslandSetup,
    table=IslandTable,
)
