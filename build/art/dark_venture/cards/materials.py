"""The loud colours of the cards, as things to model with."""

from art.kit.modelling import Material

ACID = Material("#f0ffa0", "#9ce428", "#3c8420")
BLAZE = Material("#ffdc90", "#ff8424", "#b4301c")
ORCHID = Material("#f8c8ff", "#b444e4", "#54188c")
TEAL = Material("#b8fff0", "#20b8b0", "#0c5468")
VOID = "#160828"
PLUMWOOD = Material("#d8a8f0", "#8c54b8", "#44246c")
CHROME = Material("#ffffff", "#b8c8e0", "#586890")
CLAY = Material("#f8c090", "#cc7444", "#74342c")
BASALT = Material("#9c8cb0", "#4c4060", "#241c34")
RAINBOW = ("#ff5868", "#ffa030", "#ffe848", "#70e050", "#40b8f8", "#b068f8")
