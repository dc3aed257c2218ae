"""Sprites at the size that the screen needs. Every surface here has premultiplied alpha."""

from functools import lru_cache

import pygame
from pygame import Rect, Surface

from tabletop.scene.cache import drawn
from tabletop.scene.originals import is_board, original, size_of
from tabletop.scene.theme import Colour

Size = tuple[int, int]
Crop = tuple[float, float, float, float]  # in fractions of the picture

WHOLE: Crop = (0, 0, 1, 1)
PREMULTIPLIED = pygame.BLEND_PREMULTIPLIED

# The size in units of each stretching picture, and of its corners, which do not stretch.
_SLICES = {
    "panel": (120, 120, 24, 24),
    "parchment": (240, 240, 24, 24),
    "frame": (160, 160, 48, 48),
    "tray": (220, 140, 24, 24),
    "ribbon": (120, 30, 22, 0),
    "ribbon-white": (120, 30, 22, 0),
    "banner": (240, 40, 36, 0),
}
_BUTTON_SLICES = (80, 40, 10, 10)
_OVERSAMPLING = 1.5


def band(share: float) -> Crop:
    """The middle of a picture, from side to side, with this share of its height."""
    return (0, (1 - share) / 2, 1, share)


def blank(size: Size) -> Surface:
    return Surface((max(1, size[0]), max(1, size[1])), pygame.SRCALPHA)


def picture(name: str, size: Size, crop: Crop = WHOLE) -> Surface:
    return drawn.get((name, size, crop), lambda: cropped(_reduced(name, size, crop), crop, size))


def _reduced(name: str, size: Size, crop: Crop) -> Surface:
    """A smaller copy that is still sharp enough, as a piece in flight needs a new size in every frame."""
    width, height = size_of(name)
    spare = min(width * crop[2] / size[0], height * crop[3] / size[1]) / _OVERSAMPLING
    if spare < 2 or is_board(name):
        return original(name)
    shrink = 1 << int(spare).bit_length() - 1
    smaller = max(1, width // shrink), max(1, height // shrink)
    return drawn.get((name, shrink), lambda: pygame.transform.smoothscale(original(name), smaller))


def cropped(whole: Surface, crop: Crop, size: Size) -> Surface:
    """Crops first, so that the work goes by what is shown."""
    x, y, width, height = crop
    left, top = round(x * whole.width), round(y * whole.height)
    right, bottom = round((x + width) * whole.width), round((y + height) * whole.height)
    part = Rect(left, top, max(1, right - left), max(1, bottom - top)).clamp(whole.get_rect())
    return pygame.transform.smoothscale(whole.subsurface(part.clip(whole.get_rect())), size)


def sliced(name: str, size: Size, scale: float) -> Surface:
    """A panel, button or ribbon from common/, stretched in its middle only."""

    def make() -> Surface:
        width, height, corner_x, corner_y = _SLICES.get(name, _BUTTON_SLICES)
        corner_scale = scale if corner_y else size[1] / height
        surface = blank(size)
        for left, across, x, w in _thirds(corner_x / width, round(corner_x * corner_scale), size[0]):
            for top, down, y, h in _thirds(corner_y / height, round(corner_y * corner_scale), size[1]):
                part = cropped(original(f"common/{name}"), (left, top, across, down), (w, h))
                surface.blit(part, (x, y), special_flags=PREMULTIPLIED)
        return surface

    return drawn.get(("sliced", name, size, scale), make)


def _thirds(fraction: float, corner: int, length: int) -> list[tuple[float, float, int, int]]:
    corner = min(corner, length // 2)
    thirds = [
        (0.0, fraction, 0, corner),
        (fraction, 1 - 2 * fraction, corner, length - 2 * corner),
        (1 - fraction, fraction, length - corner, corner),
    ]
    return [third for third in thirds if third[3] > 0]


def rounded_box(
    size: Size, radius: int, fill: Colour | None, edge: Colour | None, thickness: float
) -> Surface:
    def make() -> Surface:
        # pygame's shapes are jagged, so small ones are drawn larger and scaled down.
        over = 1 if not radius else 3 if size[0] * size[1] < 40_000 else 2
        large = blank((size[0] * over, size[1] * over))
        for colour, width in ((fill, 0), (edge, max(1, round(thickness * over)))):
            if colour:
                pygame.draw.rect(large, _premultiplied(colour), large.get_rect(), width, radius * over)
        return pygame.transform.smoothscale(large, size) if over > 1 else large

    return drawn.get(("box", size, radius, fill, edge, thickness), make)


@lru_cache(maxsize=256)
def _premultiplied(colour: Colour) -> pygame.Color:
    return pygame.Color(colour).premul_alpha()


def tinted(surface: Surface, colour: Colour) -> Surface:
    """Multiplied by a colour, which may have an alpha."""

    def make() -> Surface:
        copy = blank(surface.size)
        copy.fill(_premultiplied(colour))
        copy.blit(surface, special_flags=pygame.BLEND_RGBA_MULT)
        return copy

    return drawn.get((surface, colour), make)


def faded(surface: Surface, alpha: float) -> Surface:
    """In sixteen steps, so that a fade reuses its pictures."""
    step = round(alpha * 15)
    return surface if step >= 15 else tinted(surface, f"#ffffff{step * 17:02x}")


def rounded(surface: Surface, radius: int) -> Surface:
    def make() -> Surface:
        copy = surface.copy()
        copy.blit(rounded_box(surface.size, radius, "#ffffff", None, 0), special_flags=pygame.BLEND_RGBA_MULT)
        return copy

    return drawn.get((surface, "rounded", radius), make)


def turned(surface: Surface, degrees: float) -> Surface:
    """Clockwise, about its middle."""

    def make() -> Surface:
        padded = blank((surface.width + 4, surface.height + 4))  # so that the edges come out smooth
        padded.blit(surface, (2, 2), special_flags=PREMULTIPLIED)
        return pygame.transform.rotozoom(padded, -degrees, 1)

    return drawn.get((surface, "turned", degrees), make) if degrees else surface


def halo(surface: Surface, colour: Colour, blur: int) -> Surface:
    """A soft copy of the shape in one colour, `2 * blur` larger all round: a shadow or a glow."""

    def make() -> Surface:
        size = (surface.width + 4 * blur, surface.height + 4 * blur)
        shape = blank(size)
        shape.blit(surface, (2 * blur, 2 * blur), special_flags=PREMULTIPLIED)
        # Blurring a small copy looks the same, at a fraction of the cost.
        shrink = max(1, blur // 2)
        small = pygame.transform.smoothscale(shape, (size[0] // shrink, size[1] // shrink))
        small = pygame.transform.box_blur(pygame.transform.box_blur(small, blur // shrink), blur // shrink)
        small.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
        small.fill(colour, special_flags=pygame.BLEND_RGBA_MULT)
        return pygame.transform.smoothscale(small.premul_alpha(), size)

    return drawn.get((surface, "halo", colour, blur), make)


def cast_shadow(surface: Surface) -> Surface:
    """The shadow of something upright, lying back and to the right. Its foot is at its bottom left."""

    def make() -> Surface:
        low = pygame.transform.smoothscale(surface, (surface.width, max(1, surface.height * 2 // 5)))
        sheared = blank((low.width + low.height, low.height))
        for row in range(low.height):
            sheared.blit(low, (low.height - row, row), (0, row, low.width, 1), special_flags=PREMULTIPLIED)
        return halo(sheared, "#00000090", max(1, surface.width // 28))

    return drawn.get((surface, "cast"), make)
