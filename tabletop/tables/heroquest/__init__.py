"""The table of HeroQuest."""

from tabletop.registry import deferred
from tabletop.tables.title import Title

HEROQUEST = Title(
    lettering="HeroQuest",
    blurb="Four heroes in the dark, with the computer as Zargon. 1 to 4 players, with a campaign.",
    solo={"All four heroes": (1, 0), "With a bot": (1, 1), "With three bots": (1, 3)},
    solo_note="All four heroes, or with bots",
    setup=deferred(__name__, "setup:DungeonSetup"),
    set_up_words=deferred(__name__, "setup:set_up_words"),
    table=deferred(__name__, "table:DungeonTable"),
    board="heroquest/board",
    quick_bots=0,
)
