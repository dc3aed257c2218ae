"""Colours as they look to an eye that lacks one kind of cone."""

import math
from functools import cache

import pygame

from tests.app.eyes.contrast import linear

# Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB.
EYES = {
    "protanopia": (
        (0.152286, 1.052583, -0.204868),
        (0.114503, 0.786281, 0.099216),
        (-0.003882, -0.048116, 1.051998),
    ),
    "deuteranopia": (
        (0.367322, 0.860646, -0.227968),
        (0.280085, 0.672501, 0.047413),
        (-0.011820, 0.042940, 0.968881),
    ),
    "tritanopia": (
        (1.255528, -0.076749, -0.178779),
        (-0.078411, 0.930809, 0.147602),
        (0.004733, 0.691367, 0.303900),
    ),
}
PLAIN = 25  # a distance in CIELAB that is seen at a glance; about 2 can only just be seen
_TO_XYZ = ((0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0177, 0.1095, 0.8728))  # in shares of white


def _times(matrix, vector):
    return [sum(weight * part for weight, part in zip(row, vector, strict=True)) for row in matrix]


@cache
def seen_by(eye, colour):
    """In CIELAB."""
    light = [min(1, max(0, part)) for part in _times(EYES[eye], [linear(channel) for channel in colour])]
    x, y, z = (
        part ** (1 / 3) if part > 0.008856 else 7.787 * part + 16 / 116 for part in _times(_TO_XYZ, light)
    )
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def pixels_apart(eye, one, other):
    """How many pixels of two pictures of one size plainly differ."""
    pairs = zip(*(_colours(picture) for picture in (one, other)), strict=True)
    return sum(a != b and math.dist(seen_by(eye, a), seen_by(eye, b)) >= PLAIN for a, b in pairs)


def _colours(picture):
    channels = pygame.image.tobytes(picture, "RGB").translate(bytes(value & 0xF8 for value in range(256)))
    return zip(channels[::3], channels[1::3], channels[2::3], strict=True)
