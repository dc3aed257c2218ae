"""The colours that every drawing shares."""

INK = "#0b0d18"
PANEL = "#262033"
WOOD = "#43291a"
PARCHMENT = "#ecdcb4"
BRASS_LIGHT = "#f3dc9a"
BRASS = "#c9a25a"
BRASS_DARK = "#6e4d22"
LEGAL = "#6ff0d0"  # kept for legal targets alone

NIGHT = "#0f1430"
DUSK = "#28406a"
LAND = "#2c4a5c"
MOON = "#cfe6ee"
LAMP = "#ffc45e"
BLOOD = "#a31f2e"
