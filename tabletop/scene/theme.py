"""The colours, type and measures that every screen shares."""

from typing import Literal, NamedTuple

Colour = str

# Every screen is laid out at this size, in units, and drawn afresh at the window's real pixels.
WIDTH, HEIGHT = 1280, 720

INK = "#0b0d18"
CREAM = "#ecdcb4"
WHITE = "#ffffff"
MUTED = "#cdc4d0"
BRASS = "#c9a25a"
GOLD = "#f3dc9a"
LAMP = "#ffc45e"
SEPIA = "#2a1a18"
UMBER = "#5d4020"
WINE = "#701826"
BLOOD = "#a31f2e"
ALARM = "#ffab9c"
LEGAL = "#6ff0d0"  # kept for legal targets alone
ADVICE = "#ff8ae2"  # and this for what a hint or a lesson points at


class Style(NamedTuple):
    face: Literal["title", "body", "bold", "italic"]
    size: float
    colour: Colour = CREAM

    def sized(self, size: float) -> "Style":
        return Style(self.face, size, self.colour)

    def coloured(self, colour: Colour) -> "Style":
        return Style(self.face, self.size, colour)


TITLE = Style("title", 24)
HEADING = Style("title", 16)
BODY = Style("body", 17)
STRONG = Style("bold", 17)
SMALL = Style("body", 14.5, MUTED)
WRITING = Style("body", 17, SEPIA)
