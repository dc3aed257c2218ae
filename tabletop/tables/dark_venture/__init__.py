"""The table of Dark Venture."""

from tabletop.registry import deferred
from tabletop.tables.title import Title

DARK_VENTURE = Title(
    lettering="Dark Venture",
    blurb="Build a strange land from your hand, and live its stories by nightfall. 1 to 4 players.",
    solo={"One hero": (1, 0), "Several heroes": (2, 0), "With bots": (1, 2)},
    solo_note="One hero, several, or bots",
    setup=deferred(__name__, "setup:VentureSetup"),
    set_up_words=deferred(__name__, "setup:set_up_words"),
    table=deferred(__name__, "table:VentureTable"),
    board="dark-venture/void",
    quick_bots=0,
)
