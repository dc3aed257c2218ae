"""The colours that every drawing shares."""

INK = "#0b0d18"
WOOD = "#43291a"
PARCHMENT = "#ecdcb4"
BRASS_LIGHT = "#f3dc9a"
BRASS = "#c9a25a"
BRASS_DARK = "#6e4d22"
LEGAL = "#6ff0d0"  # kept for legal targets alone

DUSK = "#28406a"
MOON = "#cfe6ee"
LAMP = "#ffc45e"
BLOOD = "#a31f2e"


def mix(colour: str, other: str, share: float) -> str:
    channels = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(own + (new - own) * share) for own, new in channels).hex()
