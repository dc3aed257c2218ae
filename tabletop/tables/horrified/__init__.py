"""The table of Horrified."""

from tabletop.tables.horrified.setup import HorrifiedSetup, set_up_words
from tabletop.tables.horrified.table import HorrifiedTable
from tabletop.tables.title import Title

HORRIFIED = Title(
    blurb="Save the town from its monsters, together. 1 to 5 players, about an hour.",
    solo={"One hero": (1, 0), "Several heroes": (2, 0), "Bot partners": (1, 2)},
    solo_note="One hero, several, or bots",
    setup=HorrifiedSetup,
    set_up_words=set_up_words,
    table=HorrifiedTable,
)
