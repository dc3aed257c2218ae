"""The table of Horrified."""

from tabletop.tables.horrified.setup import HorrifiedSetup
from tabletop.tables.horrified.table import HorrifiedTable
from tabletop.tables.title import Title

HORRIFIED = Title(
    blurb="Save the town from its monsters, together. 1 to 5 players, about an hour.",
    role=("hero", "heroes"),
    setup=HorrifiedSetup,
    table=HorrifiedTable,
)
