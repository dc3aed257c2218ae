"""How each game looks. A table turns views and events into nodes, and never decides a rule."""

from tabletop.tables.dark_venture import DARK_VENTURE
from tabletop.tables.heart_of_darkness import HEART_OF_DARKNESS
from tabletop.tables.heroquest import HEROQUEST
from tabletop.tables.horrified import HORRIFIED
from tabletop.tables.title import Title

TITLES: dict[str, Title] = {
    "horrified": HORRIFIED,
    "heart-of-darkness": HEART_OF_DARKNESS,
    "heroquest": HEROQUEST,
    "dark-venture": DARK_VENTURE,
}
