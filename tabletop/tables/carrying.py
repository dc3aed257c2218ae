"""The picture of a piece that follows the pointer, while the piece itself stays behind as a ghost."""

from pygame import Vector2

from tabletop.scene.comfort import comfort
from tabletop.scene.node import Node
from tabletop.scene.pieces import Card, Twin
from tabletop.scene.tweens import Tween, call, change, glide, sequence, together

_GHOST = 0.35
_LIFT = 1.2
_WIDEST_ON_A_GRID = 50
_CLEARANCE = 12
_FLIGHT = 0.2


class Carried(Twin):
    def __init__(self, node: Node) -> None:
        super().__init__(node)
        self.scale *= 0.8 if isinstance(node, Card) and self.scale > 0.5 else _LIFT
        node.alpha = _GHOST

    def hang_above(self, pointer: Vector2) -> None:
        """Small, and clear of the pointer, as a square would be hidden under it."""
        self.scale = min(self.scale, _WIDEST_ON_A_GRID / self.size.x)
        self.pos += pointer - (0, _CLEARANCE) - self.screen_rect().midbottom

    def follow(self, by: Vector2) -> None:
        self.pos += by
        self.angle = 0 if comfort.reduced_motion else max(-9, min(9, round(by.x) - 4))

    def land(self, *, in_place: bool) -> None:
        """`in_place` leaves the piece where it was let go, to settle from there."""
        self.remove()
        self.node.alpha = 1
        if in_place and self.node.parent:
            self.node.pos = self.node.parent.from_screen(self.pos)

    def fly_back(self) -> Tween:
        home, self.node.alpha = Twin(self.node), 1
        back = together(glide(self, home.pos, _FLIGHT), change(self, _FLIGHT, scale=home.scale, angle=0))
        return sequence(back, call(self.remove))
