"""The table of HeroQuest."""

from tabletop.tables.heroquest.setup import DungeonSetup, set_up_words
from tabletop.tables.heroquest.table import DungeonTable
from tabletop.tables.title import Title

HEROQUEST = Title(
    blurb="Four heroes in the dark, with the computer as Zargon. 1 to 4 players, with a campaign.",
    solo={"All four heroes": (1, 0), "With a bot": (1, 1), "With three bots": (1, 3)},
    solo_note="All four heroes, or with bots",
    setup=DungeonSetup,
    set_up_words=set_up_words,
    table=DungeonTable,
    quick_bots=0,
)
