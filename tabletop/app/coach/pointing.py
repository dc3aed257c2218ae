"""The spotlight, and finding what it should fall on."""

from collections.abc import Callable, Sequence

import pygame
from pygame import FRect, Surface

from tabletop.scene import pictures
from tabletop.scene.cache import drawn
from tabletop.scene.canvas import Canvas
from tabletop.scene.node import Decoration, Frame, Node
from tabletop.scene.shapes import Box, Label
from tabletop.scene.theme import ADVICE, HEIGHT, INK, WIDTH

SCREEN = FRect(0, 0, WIDTH, HEIGHT)
_DUSK = (2, 2, 6, 105)
_COARSE = 6  # pixels of a 1280-wide window to one of the veil, whose edges are soft anyway
_SPILL = 44  # units of light round what is lit


def named(name: str, root: Node) -> Node | None:
    """A button, a piece, a target, or else the panel on which a label begins so. The largest, of several."""
    tests: tuple[Callable[[Node], bool], ...] = (
        lambda node: name in (node.key, node.piece),
        lambda node: node.targets[:1] == (name,),
        lambda node: node.rule == name,
        lambda node: name in _labels(node),
        lambda node: any(words.startswith(name) for words in _labels(node)),
    )
    nodes = [node for node in root.walk() if node.size.x]
    found = next(filter(None, (list(filter(test, nodes)) for test in tests)), [])
    return max(found, key=lambda node: node.screen_rect().width, default=None)


def _labels(node: Node) -> list[str]:
    return [child.words for child in node.children if isinstance(child, Label)]


class Spotlight(Decoration):
    """Dusk over the whole window, but for what is lit."""

    def __init__(self, lit: Sequence[FRect]) -> None:
        super().__init__()
        self._lit = [rect.inflate(_SPILL, _SPILL) for rect in lit]

    def paint(self, canvas: Canvas, frame: Frame) -> None:
        size = canvas.clip[2:]
        shrink = _COARSE * frame.scale
        holes = tuple(
            tuple(round(each / shrink) for each in (*rect.move(frame.x, frame.y).topleft, *rect.size))
            for rect in (FRect([side * frame.scale for side in rect]) for rect in self._lit)
        )

        def make() -> Surface:
            small = pictures.blank((round(size[0] / shrink), round(size[1] / shrink)))
            small.fill(_DUSK)
            for hole in holes:
                pygame.draw.rect(small, (0, 0, 0, 0), hole, border_radius=5)
            return pygame.transform.smoothscale(pygame.transform.box_blur(small, 2), size)

        canvas.put(drawn.get(("spotlight", size, holes), make), 0, 0)


def ring(rect: FRect) -> Node:
    rect = rect.inflate(8, 8).clip(SCREEN.inflate(-3, -3))
    return Decoration().holding(Box(rect.inflate(3, 3), None, INK, 11.5, 6), Box(rect, None, ADVICE, 10, 3))
