"""The table of Horrified."""

from tabletop.registry import deferred
from tabletop.tables.title import Title

HORRIFIED = Title(
    lettering="Horrified",
    blurb="Save the town from its monsters, together. 1 to 5 players, about an hour.",
    solo={"One hero": (1, 0), "Several heroes": (2, 0), "Bot partners": (1, 2)},
    solo_note="One hero, several, or bots",
    setup=deferred(__name__, "setup:HorrifiedSetup"),
    set_up_words=deferred(__name__, "setup:set_up_words"),
    table=deferred(__name__, "table:HorrifiedTable"),
    board="horrified/board",
)
