"""Draws dice as shaded, rounded cubes with their shadows. Every surface here is premultiplied."""

import functools
import itertools
import math
from collections.abc import Sequence

import pygame
from pygame import Color, Surface, Vector2, Vector3

from tabletop.scene.dice.geometry import FACES, ROUNDING, Pose, on_screen, towards_camera

MARGIN = 28  # units all round the floor, for dice in the air and their shadows
OVERSAMPLING = 2
CORE = 0.5 - ROUNDING  # a die is a smaller cube, of this half-edge, padded all over
PICTURE = 0.9  # a face's picture, as a share of the edge
OUTLINE = 0.022
SHADOW_GRID = 36  # a shadow is drawn this many pixels across, blurred, and enlarged
LIGHT = Vector3(-0.36, -0.14, 0.92).normalize()
SHADOW_SLANT = Vector3(0.16, 0.12, -1)  # steeper than the light, to keep shadows within the margin
BONE = Color("#f1e5c8")
INK = Color("#24141a")
SHADE = Color("#644a48")


def draw_dice(
    poses: Sequence[Pose],
    faces: Sequence[Surface],
    floor: tuple[float, float],
    edge: float,
    pixels_per_unit: float,
) -> Surface:
    """The floor and MARGIN all round it, clear but for the dice. `faces` are six square pictures."""
    margin = Vector2(MARGIN)
    size = (Vector2(floor) + 2 * margin) * pixels_per_unit
    canvas = Surface((round(size.x), round(size.y)), pygame.SRCALPHA)
    edge_pixels = edge * pixels_per_unit
    for pose in poses:
        centre = (on_screen(_cast(pose.position)) + margin) * pixels_per_unit
        _lay(canvas, _shadow(pose, edge, edge_pixels), centre)
    for pose in sorted(poses, key=lambda pose: towards_camera(pose.position)):
        centre = (on_screen(pose.position) + margin) * pixels_per_unit
        whole = Vector2(round(centre.x), round(centre.y))
        _lay(canvas, _die(pose, faces, edge_pixels, nudge=centre - whole), whole)
    return canvas


def _lay(canvas: Surface, picture: Surface, centre: Vector2) -> None:
    corner = centre - Vector2(picture.size) / 2
    canvas.blit(picture, (round(corner.x), round(corner.y)), special_flags=pygame.BLEND_PREMULTIPLIED)


def _cast(point: Vector3) -> Vector3:
    """Where a point's shadow falls on the floor."""
    return point + SHADOW_SLANT * point.z


def _corners(pose: Pose, face: int) -> list[Vector3]:
    """A face's corners, on a cube that reaches 1 from its centre."""
    across, down, normal = pose.axes[face]
    return [normal + x * across + y * down for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]


def _shadow(pose: Pose, edge: float, edge_pixels: float) -> Surface:
    span = 2.1  # edges
    grid = Surface((SHADOW_GRID, SHADOW_GRID), pygame.SRCALPHA)
    darkness = round(max(60, 165 - 70 * (pose.position.z / edge - 0.5)))
    middle, reach = Vector2(SHADOW_GRID / 2), 0.5 * SHADOW_GRID / span
    for face in range(len(FACES)):
        if pose.normal(face).dot(SHADOW_SLANT) < 0:
            outline = [middle + on_screen(_cast(corner)) * reach for corner in _corners(pose, face)]
            pygame.draw.polygon(grid, (0, 0, 0, darkness), outline)
    side = round(span * edge_pixels)
    return pygame.transform.smoothscale(pygame.transform.box_blur(grid, 1), (side, side))


def _die(pose: Pose, faces: Sequence[Surface], edge_pixels: float, nudge: Vector2) -> Surface:
    """One die. `nudge` moves it by part of a pixel, so that a slow die glides."""
    side = 2 * math.ceil(0.8 * edge_pixels + 2)
    canvas = Surface((side * OVERSAMPLING, side * OVERSAMPLING), pygame.SRCALPHA)
    centre = (Vector2(side / 2) + nudge) * OVERSAMPLING
    size = edge_pixels * OVERSAMPLING
    _draw_body(canvas, pose, _body_colour(faces[0]), centre, size)
    for picture, (across, down, normal) in zip(faces, pose.axes, strict=True):
        if towards_camera(normal) > 0.12:
            lit = _fitted(picture, math.ceil(size * PICTURE)).copy()
            lit.fill(_light_on(normal), special_flags=pygame.BLEND_RGBA_MULT)
            slanted = _slanted(lit, on_screen(across), on_screen(down))
            _lay(canvas, slanted, centre + on_screen(normal) * size * 0.485)
    return pygame.transform.smoothscale(canvas, (side, side))


def _draw_body(canvas: Surface, pose: Pose, colour: Color, centre: Vector2, size: float) -> None:
    """A rod along each edge of the core makes the rounding, and flat faces fill the rest."""
    normals = [pose.normal(face) for face in range(len(FACES))]
    in_view = [face for face, normal in enumerate(normals) if towards_camera(normal) > 0]
    rods = []
    for first, second in itertools.combinations(range(len(FACES)), 2):
        along = normals[first].cross(normals[second])
        if along.length() > 0.5 and (first in in_view or second in in_view):
            outward = normals[first] + normals[second]
            ends = [centre + on_screen(outward + end) * CORE * size for end in (along, -along)]
            rods.append((outward.normalize(), ends))
    rods.sort(key=lambda rod: towards_camera(rod[0]))
    for _, ends in rods:
        _draw_rod(canvas, INK, ends, (ROUNDING + OUTLINE) * size)
    for outward, ends in rods:
        _draw_rod(canvas, _tinted(colour, _light_on(outward)), ends, ROUNDING * size)
    for face in in_view:
        padding = normals[face] * ROUNDING
        outline = [centre + on_screen(corner * CORE + padding) * size for corner in _corners(pose, face)]
        pygame.draw.polygon(canvas, _tinted(colour, _light_on(normals[face])), outline)


def _draw_rod(canvas: Surface, colour: Color, ends: Sequence[Vector2], radius: float) -> None:
    start, end = ends
    across = Vector2(0, radius - 0.5).rotate_rad(math.atan2(end.y - start.y, end.x - start.x))
    pygame.draw.polygon(canvas, colour, [start + across, end + across, end - across, start - across])
    for point in ends:
        pygame.draw.circle(canvas, colour, point, radius)


def _light_on(normal: Vector3) -> Color:
    return SHADE.lerp("white", pygame.math.clamp(0.36 + 0.7 * normal.dot(LIGHT), 0, 1))


def _tinted(colour: Color, light: Color) -> Color:
    return Color(colour.r * light.r // 255, colour.g * light.g // 255, colour.b * light.b // 255)


def _body_colour(picture: Surface) -> Color:
    """A die is the colour of its faces' borders, or bone if the pictures are bare symbols."""
    border = picture.get_at((picture.width // 2, picture.height // 16))
    return border if border.a == 255 else BONE


@functools.lru_cache(maxsize=24)
def _fitted(picture: Surface, side: int) -> Surface:
    """The picture at the size it is drawn, with a rounded border that fades into the die's edges."""
    mask = Surface((side, side), pygame.SRCALPHA)
    softness = max(1, side // 24)
    solid = mask.get_rect().inflate(-2 * softness, -2 * softness)
    pygame.draw.rect(mask, "white", solid, border_radius=side // 5)
    fitted = pygame.transform.box_blur(mask, softness)
    fitted.blit(pygame.transform.smoothscale(picture, (side, side)), special_flags=pygame.BLEND_RGBA_MULT)
    return fitted


def _slanted(picture: Surface, across: Vector2, down: Vector2) -> Surface:
    """The picture with its axes carried to `across` and `down`.

    pygame cannot shear, but any 2x2 map is a turn, a stretch and another turn. Read as complex numbers,
    the map is a turning part plus a mirroring part, whose lengths and angles give all three.
    """
    turning = Vector2(across.x + down.y, across.y - down.x) / 2
    mirroring = Vector2(across.x - down.y, across.y + down.x) / 2
    (turn_length, turn_angle), (mirror_length, mirror_angle) = turning.as_polar(), mirroring.as_polar()
    # Unfiltered turns are much the faster, and the oversampling smooths them.
    turned = pygame.transform.rotate(picture, (mirror_angle - turn_angle) / 2)
    width = round(turned.width * (turn_length + mirror_length))
    height = round(turned.height * (turn_length - mirror_length))
    stretched = pygame.transform.smoothscale(turned, (max(1, width), max(1, height)))
    return pygame.transform.rotate(stretched, -(turn_angle + mirror_angle) / 2)
