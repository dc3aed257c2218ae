"""The table of Dark Venture."""

from tabletop.tables.dark_venture.setup import VentureSetup, set_up_words
from tabletop.tables.dark_venture.table import VentureTable
from tabletop.tables.title import Title

DARK_VENTURE = Title(
    blurb="Build a strange land from your hand, and live its stories by nightfall. 1 to 4 players.",
    solo={"One hero": (1, 0), "Several heroes": (2, 0), "With bots": (1, 2)},
    solo_note="One hero, several, or bots",
    setup=VentureSetup,
    set_up_words=set_up_words,
    table=VentureTable,
    quick_bots=0,
)
