"""Text, broken into lines in units so that it wraps alike at every window size."""

import math
import re
from functools import lru_cache
from importlib.resources import files

import pygame
from pygame import Surface

from tabletop.scene.cache import drawn
from tabletop.scene.pictures import blank
from tabletop.scene.theme import Style

BOLD = "**"
_FONTS = {
    "title": ("fontpkg_cinzel", "Cinzel[wght].ttf"),
    "body": ("fontpkg_alegreya_sans", "AlegreyaSans-Medium.ttf"),
    "bold": ("fontpkg_alegreya_sans", "AlegreyaSans-ExtraBold.ttf"),
    "italic": ("fontpkg_alegreya_sans", "AlegreyaSans-MediumItalic.ttf"),
}
_MEASURED_AT = 64
LONGEST = 2000
_SMALLEST_SHRINK = 0.8
_DISPLAY = 26  # type this large is lettering, which anyone can read as it is
_INK = 0.96  # from the top of a tall letter to the end of a tail, in sizes
_CLEARANCE = 4  # that text keeps from the edges of its box as it grows


@lru_cache(maxsize=96)
def _font(face: str, pixels: int) -> pygame.font.Font:
    pygame.font.init()
    package, file = _FONTS[face]
    font = pygame.font.Font(str(files(package) / "files" / file), pixels)
    font.bold = face == "title"
    return font


def clean(text: str) -> str:
    """pygame raises on a NUL, and a user's text may hold anything."""
    return "".join(letter if letter.isprintable() or letter == "\n" else " " for letter in text[:LONGEST])


def _runs(line: str, style: Style) -> list[tuple[str, str]]:
    parts = enumerate(line.split(BOLD))
    return [(part, "bold" if index % 2 else style.face) for index, part in parts if part]


@lru_cache(maxsize=8192)
def width_of(line: str, style: Style) -> float:
    pixels = sum(_font(face, _MEASURED_AT).size(part)[0] for part, face in _runs(clean(line), style))
    return pixels * style.size / _MEASURED_AT


def sink(style: Style) -> float:
    """How far down a line must go to look centred, as the body type rides high in its box."""
    return 0 if style.face == "title" else style.size * 0.06


def line_height(style: Style) -> float:
    return style.size * (1.2 if style.face == "title" else 1.12)


@lru_cache(maxsize=8192)
def wrap(text: str, style: Style, width: float) -> tuple[str, ...]:
    """Words between ** are bold."""
    lines = []
    for paragraph in clean(text).split("\n"):
        line = ""
        is_short = paragraph == paragraph.strip() and width_of(paragraph, style) <= width
        for word in [paragraph] if is_short else paragraph.split(" "):
            longer = f"{line} {word}" if line else word
            if line and width_of(longer, style) > width:
                lines.append(line)
                longer = BOLD + word if line.count(BOLD) % 2 else word
            line = longer
        lines.append(line)
    return tuple(shortened(line, style, width) for line in lines)


def ink_height(lines: int, style: Style) -> float:
    return (lines - 1) * line_height(style) + style.size * _INK


def lines_within(height: float, style: Style) -> int:
    return max(1, int(height / line_height(style) + 0.15))


def overflows(text: str, style: Style, width: float, height: float) -> bool:
    lines = wrap(text, style, width)
    is_shortened = sum(line.count("…") for line in lines) > text.count("…")
    return is_shortened or len(lines) > lines_within(height, style)


def grown_size(size: float, growth: float) -> float:
    return size if size >= _DISPLAY else size * growth


@lru_cache(maxsize=4096)
def fitted(text: str, style: Style, width: float, height: float, growth: float) -> Style:
    """The largest that fits the box, from `growth` times its size down to a little under it."""
    size = grown_size(style.size, growth)
    while size > style.size:
        larger, inner = style.sized(size), width - _CLEARANCE
        lines = len(wrap(text, larger, inner))
        is_low_enough = ink_height(lines, larger) + _CLEARANCE * (lines > 1) <= height
        if is_low_enough and not overflows(text, larger, inner, height):
            return larger
        size = math.ceil(size) - 1
    smaller = style
    while overflows(text, smaller, width, height) and smaller.size - 0.5 >= style.size * _SMALLEST_SHRINK:
        smaller = smaller.sized(smaller.size - 0.5)
    return smaller


def with_long_words_broken(text: str, style: Style, width: float) -> str:
    """A word wider than a line, such as a file's path, goes on in the next."""

    def broken(found: re.Match[str]) -> str:
        if width_of(found[0], style) <= width:
            return found[0]
        parts = [""]
        for letter in found[0]:
            if parts[-1] and width_of(parts[-1] + letter, style) > width:
                parts.append("")
            parts[-1] += letter
        return "\n".join(parts)

    return re.sub(r"\S{20,}", broken, clean(text))


def shortened(line: str, style: Style, width: float) -> str:
    if width_of(line, style) <= width:
        return line
    line = line[: int(width)]
    while line and width_of(f"{line}…", style) > width:
        line = line[:-1]
    return f"{line.rstrip()}…"


def render(line: str, style: Style, scale: float) -> Surface:
    """One line, exactly as wide as `width_of` says."""

    def make() -> Surface:
        # Type is drawn large and scaled down, as whole-pixel glyphs would be spaced unevenly.
        pixels = style.size * scale
        drawn_at = _MEASURED_AT * math.ceil(2 * pixels / _MEASURED_AT)
        runs = [(part, face) for part, face in _runs(line, style) if width_of(part, style)]
        parts = [_font(face, drawn_at).render(part, True, style.colour) for part, face in runs]
        whole = parts[0] if len(parts) == 1 else _side_by_side(parts)
        size = round(width_of(line, style) * scale), round(whole.height * pixels / drawn_at)
        # Even its clear pixels have the type's colour, so it can be premultiplied once it is small.
        return pygame.transform.smoothscale(whole, (max(1, size[0]), max(1, size[1]))).premul_alpha()

    return drawn.get((line, style, scale), make)


def _side_by_side(parts: list[Surface]) -> Surface:
    whole, x = blank((sum(part.width for part in parts), max((part.height for part in parts), default=1))), 0
    for part in parts:
        whole.blit(part, (x, 0), special_flags=pygame.BLEND_RGBA_MAX)
        x += part.width
    return whole
