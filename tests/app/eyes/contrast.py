"""Measures each line of text against the pixels that are really behind it, as WCAG 2 does."""

from functools import cache
from unittest.mock import patch

import pygame

from tabletop.scene import text
from tabletop.scene.canvas import Canvas
from tabletop.scene.node import Frame
from tabletop.scene.pictures import PREMULTIPLIED
from tests.scene.afresh import painting_afresh

LEAST = 4.5
SPECKS = 0.1  # the share of a line that may lie on the grain of a picture
_SAMPLES = 40


def linear(channel):
    part = channel / 255
    return part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4


@cache
def luminance(red, green, blue):
    return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue)


def ratio(one, other):
    darker, lighter = sorted((luminance(*one[:3]), luminance(*other[:3])))
    return (lighter + 0.05) / (darker + 0.05)


def contrasts(paint):
    """For each line of text on the canvas that `paint` gives: its words, its colour and its contrast."""
    lines, render = {}, text.render

    def noting(line, style, scale):
        lines[surface := render(line, style, scale)] = (line, style.colour)
        return surface

    with patch.object(text, "render", noting), painting_afresh():
        canvas = paint()
    picture = pygame.Surface(canvas.clip[2:], depth=32)
    for blit in canvas.blits:
        if blit.surface not in lines:
            part = pygame.Rect(blit.rect).move(-blit.x, -blit.y)
            picture.blit(blit.surface, blit.rect, part, special_flags=PREMULTIPLIED)
        elif behind := [picture.get_at(point) for point in _strokes(blit)]:
            line, colour = lines[blit.surface]
            found = sorted(ratio(pygame.Color(colour), pixel) for pixel in behind)
            yield line, colour, found[int(len(found) * SPECKS)]


def faint(paint):
    return {
        f"{contrast:.1f} to 1: {line!r} in {colour}"
        for line, colour, contrast in contrasts(paint)
        if contrast < LEAST
    }


def alone(node, scale=1):
    """Paints a dialog, a tip or a card, with nothing beneath it."""
    canvas = Canvas((round(node.size.x * scale), round(node.size.y * scale)))
    node.paint_all(canvas, Frame(0, 0, scale))
    return canvas


def _strokes(blit):
    """Points spread over the letters that show."""
    mask = pygame.mask.from_surface(blit.surface, 127)
    box = blit.surface.get_bounding_rect(128).move(blit.x, blit.y).clip(blit.rect)
    places = range(0, box.width * box.height, mask.count() // _SAMPLES | 1)
    points = ((box.x + place % box.width, box.y + place // box.width) for place in places)
    return [(x, y) for x, y in points if mask.get_at((x - blit.x, y - blit.y))]
