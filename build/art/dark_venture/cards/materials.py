"""The loud colours of the cards, as things to model with."""

from art.kit.modelling import Material

ACID = Material("#f0ffa0", "#9ce428", "#3c8420")
BLAZE = Material("#ffdc90", "#ff8424", "#b4301c")
ORCHID = Material("#f8c8ff", "#b444e4", "#54188c")
TEAL = Material("#b8fff0", "#20b8b0", "#0c5468")
VOID = "#160828"
