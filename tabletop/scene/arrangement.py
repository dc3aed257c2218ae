"""Keeps the pieces where a view says that they are, by moving those that are somewhere else."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from pygame import Vector2
from pygame.typing import Point

from tabletop.scene.node import Node
from tabletop.scene.pieces import Card
from tabletop.scene.tweens import Script, Tween, change, glide, together, vanish

_GLIDE = 0.32


@dataclass
class Spot:
    """Where one piece belongs. Pieces of one `kind` look alike, and any of them will do."""

    kind: str
    zone: str
    make: Callable[[], Node]
    layer: Node
    pos: Point
    scale: float
    angle: float = 0
    depth: float = 0
    piece: str = ""
    targets: tuple[str, ...] = ()
    explain: Callable[[], Node] | None = None
    comes_from: Point | None = None  # on the screen, if it is new; otherwise it fades in


class Arrangement:
    def __init__(self, air: Node) -> None:
        self._air = air  # the layer that pieces fly through, above all the others
        self.placed: list[tuple[Spot, Node]] = []

    def node(self, kind: str) -> Node | None:
        return next((node for spot, node in self.placed if spot.kind == kind), None)

    def arrange(self, spots: Iterable[Spot], leave_for: Point | None = None) -> Tween:
        """Pieces with no spot fade away, flying to `leave_for` if that is given."""
        wanted = list(spots)
        found: dict[int, Node] = {}
        spare = self.placed
        # Those that stay in their zone are matched first, so that no two alike swap places.
        for name in (lambda spot: (spot.kind, spot.zone), lambda spot: spot.kind):
            waiting: dict[object, list[tuple[Spot, Node]]] = {}
            for pair in spare:
                waiting.setdefault(name(pair[0]), []).append(pair)
            for index, spot in enumerate(wanted):
                if index not in found and waiting.get(name(spot)):
                    found[index] = waiting[name(spot)].pop(0)[1]
            spare = [pair for pairs in waiting.values() for pair in pairs]
        self.placed = [(spot, found.get(index) or self._new(spot)) for index, spot in enumerate(wanted)]
        settling = [self._settle(spot, node, order) for order, (spot, node) in enumerate(self.placed)]
        return together(*filter(None, settling), *(self._leave(node, leave_for) for _, node in spare))

    def _new(self, spot: Spot) -> Node:
        node = spot.make()
        if spot.comes_from is None:
            spot.layer.add(node)
            node.pos, node.scale, node.alpha = Vector2(spot.pos) - (0, 30 * spot.scale), spot.scale, 0
        else:
            self._air.add(node)
            node.pos, node.scale = Vector2(spot.comes_from), 0.4
            if isinstance(node, Card):
                node.turn = 0
        return node

    def _settle(self, spot: Spot, node: Node, order: int) -> Tween | None:
        node.piece, node.targets, node.explain = spot.piece, spot.targets, spot.explain
        node.depth = spot.depth + order / 10_000
        pose = (node.parent, node.pos, node.scale, node.angle, node.alpha)
        at_rest = pose == (spot.layer, spot.pos, spot.scale, spot.angle, 1)
        return None if at_rest else Script(self._travel(spot, node))

    def _travel(self, spot: Spot, node: Node) -> Iterator[Tween]:
        pos, scale, seconds = Vector2(spot.pos), spot.scale, _GLIDE
        if node.parent is not spot.layer:
            node.move_into(self._air)
            pos, scale, seconds = (
                spot.layer.to_screen(pos),
                scale * spot.layer.screen_frame().scale,
                _GLIDE * 1.4,
            )
        turning = node.flip(seconds) if isinstance(node, Card) else together()
        yield together(
            glide(node, pos, seconds), change(node, seconds, scale=scale, angle=spot.angle, alpha=1), turning
        )
        spot.layer.add(node)
        node.pos, node.scale = Vector2(spot.pos), spot.scale

    def _leave(self, node: Node, leave_for: Point | None) -> Tween:
        node.piece, node.targets, node.explain = "", (), None
        if leave_for is None:
            return vanish(node, _GLIDE)
        node.move_into(self._air)
        return Script([glide(node, leave_for, _GLIDE), vanish(node, 0.15)])
