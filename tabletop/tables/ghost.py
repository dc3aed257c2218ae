"""Shows how a move is made: a pale twin of the piece glides to its ringed target, or a button is ringed."""

import math
from collections.abc import Sequence
from itertools import pairwise

from pygame import FRect, Vector2

from tabletop.scene.camera import Camera
from tabletop.scene.comfort import comfort
from tabletop.scene.node import Decoration, Node, around, centred
from tabletop.scene.pieces import Card, Twin
from tabletop.scene.shapes import Box, disc
from tabletop.scene.theme import ADVICE, HEIGHT, INK, WIDTH
from tabletop.scene.tweens import ease
from tabletop.tables.parts.map import TABLE
from tabletop.tables.ways import Drag, Way

_REPEATS = 3  # and then it stands still, so that the loop can sleep
_CYCLE = 1.7  # seconds
_SETS_OFF, _ARRIVES, _FADES = 0.12, 0.66, 0.86  # parts of a cycle
_PALE, _SMALLER = 0.72, 0.8
_GLOW = f"{ADVICE}38"
_RESTS_AT = 0.6  # of the way, so that it hides neither end
_WIDEST = 84
_DOT_GAP = 15
_SWELL = 7
_MARGIN = 30
_ANYWHERE = 110


class Ghost(Decoration):
    """Drawn afresh from where its ends are, so that it keeps up with the camera."""

    def __init__(self, camera: Camera) -> None:
        super().__init__()
        self._camera = camera
        self.way: Way | None = None
        self._ends: list[Node] = []  # the piece or the button, then any waypoints, and the target
        self._age = 0.0

    @property
    def is_moving(self) -> bool:
        return bool(self._ends) and self._age < _REPEATS * _CYCLE and not comfort.reduced_motion

    @property
    def rects(self) -> list[FRect]:
        """What it points at, which nothing should cover."""
        return [self._rect_of(node) for node in self._ends]

    def show(self, way: Way | None, root: Node) -> None:
        """Call it again whenever `root` is rebuilt. Only a new way starts it afresh."""
        self._ends = _ends_of(way, root) if way else []
        if way != self.way:
            self.way, self._age = way, 0
            self._bring_into_view()
        self.update(0)

    def update(self, dt: float) -> None:
        self._age += dt
        self.clear()
        if not self._ends:
            return
        phase = self._age / _CYCLE % 1 if self.is_moving else None
        swell = 0 if phase is None else round(_SWELL * math.sin(phase * math.pi) ** 2)
        if len(self._ends) > 1:
            path = [Vector2(rect.center) for rect in self.rects]
            self._dots(path)
            self._ring(self._ends[0], 0, lit=False)
            self._twin(self._ends[0], path, phase)
        self._ring(self._ends[-1], swell, lit=True)

    def _rect_of(self, node: Node) -> FRect:
        """A card that may be dropped anywhere on the board is shown to its middle."""
        rect, board = node.screen_rect(), self._camera.screen_rect()
        return around(board.center, _ANYWHERE) if node.targets[:1] == (TABLE,) else rect

    def _ring(self, node: Node, swell: int, *, lit: bool) -> None:
        rect, thickness = self._rect_of(node), 4.5 if lit else 2
        if self._is_on_board(node) and not self._camera.screen_rect().collidepoint(rect.center):
            return
        rect = rect.inflate(8 + swell, 8 + swell).clip(0, 0, WIDTH, HEIGHT)
        rect = centred(*rect.center, round(rect.width), round(rect.height))
        radius = min(rect.size) / 2 if self._is_on_board(node) else 10
        self.add(Box(rect.inflate(3, 3), None, INK, radius + 1.5, thickness + 3))
        self.add(Box(rect, _GLOW if lit else None, ADVICE, radius, thickness))

    def _dots(self, path: Sequence[Vector2]) -> None:
        count = int(_length(path) / _DOT_GAP)
        ends = self.rects[0], self.rects[-1]
        for point in (_along(path, step / count) for step in range(1, count)):
            if not any(end.collidepoint(point) for end in ends):
                self.add(disc(around(point, 8), ADVICE, INK, 1.5))

    def _twin(self, piece: Node, path: Sequence[Vector2], phase: float | None) -> None:
        twin = self.add(Twin(piece))
        twin.anchor, twin.scale = (0.5, 0.5), min(twin.scale * _SMALLER, _WIDEST / piece.size.x)
        if phase is None:
            twin.pos, twin.alpha = _along(path, _RESTS_AT), _PALE
            twin.visible = isinstance(piece, Card) or _length(path) > twin.size.y * twin.scale
        else:
            twin.pos = _along(path, ease(_part(phase, _SETS_OFF, _ARRIVES)))
            twin.alpha = _PALE * (_part(phase, 0, _SETS_OFF) - _part(phase, _FADES, 1))

    def _is_on_board(self, node: Node | None) -> bool:
        while node and node is not self._camera:
            node = node.parent
        return node is not None

    def _bring_into_view(self) -> None:
        camera, world, parts = self._camera, self._camera.world, []
        for node, rect in zip(self._ends, self.rects, strict=True):
            if self._is_on_board(node):
                corner = world.from_screen(rect.topleft)
                parts.append(FRect(corner, world.from_screen(rect.bottomright) - corner))
            else:
                node.reveal(rect)
        if parts:
            part = parts[0].unionall(parts).inflate(2 * _MARGIN, 2 * _MARGIN)
            if camera.zoom_for(part) < camera.zoom:
                camera.frame(part, camera.zoom)
            else:
                camera.keep_in_view(part)


def _ends_of(way: Way, root: Node) -> list[Node]:
    nodes = list(root.walk())
    if not isinstance(way, Drag):
        return [node for node in nodes if node.key == way.key and node.on_click][:1]
    ends = [node for node in nodes if node.piece == way.piece][-1:]
    for name in dict.fromkeys((*way.route, way.target)) if ends and way.target else ():
        last = Vector2(ends[-1].screen_rect().center)
        # A target may stand in several places, such as a standee and its mat.
        places = [node for node in nodes if node.targets[:1] == (name,)]
        places = places or [node for node in nodes if name in node.targets]
        ends += sorted(places, key=lambda node: last.distance_to(node.screen_rect().center))[:1]
    return ends


def _part(value: float, start: float, end: float) -> float:
    return min(1, max(0, (value - start) / (end - start)))


def _length(path: Sequence[Vector2]) -> float:
    return sum(start.distance_to(end) for start, end in pairwise(path))


def _along(path: Sequence[Vector2], part: float) -> Vector2:
    left = part * _length(path)
    for start, end in pairwise(path):
        if left < (step := start.distance_to(end)):
            return start.lerp(end, left / step)
        left -= step
    return path[-1]
