"""The plan of a card: its edge, the window for its picture and the sheet for its words."""

from art.kit.modelling import box
from art.palette import INK
from art.sprite import Sprite
from art.svg import clipped, line, shape, tag

CARD = box(1, 1, 158, 222, 10)
FIELD = box(7, 7, 146, 210, 5)
WINDOW = "M12 36H148V126H12z"
SHEET = "M7 128H153V217H7z"


def card(name: str, body: str) -> Sprite:
    return Sprite(name, (160, 224), body)


def pierced(face: str) -> str:
    """With the window cut out of it."""
    hole = tag("clipPath", shape(f"M0 0H160V224H0z{WINDOW}", INK, clip_rule="evenodd"), id="pierced")
    return hole + tag("g", face, clip_path="url(#pierced)") + line(WINDOW, INK, 1.6)


def aged_sheet(burn: str, width: float = 6, strength: float = 0.45) -> str:
    """Parchment, browned towards its edges."""
    paper = shape(SHEET, "url(#parchment)") + shape(SHEET, INK, filter="url(#stain)")
    return clipped(SHEET, paper + line(SHEET, burn, width, opacity=strength, filter="url(#blur)"))
