"""A die in space, and the camera that looks at it.

On the floor x runs right, y runs towards the player and z is up. Angles are in radians.
"""

import math
from dataclasses import dataclass
from functools import cached_property

from msgspec import Struct
from pygame import Vector2, Vector3

RIGHT, NEAR, UP = Vector3(1, 0, 0), Vector3(0, 1, 0), Vector3(0, 0, 1)
QUARTER_TURN = math.pi / 2
ROUNDING = 0.13  # the radius of a die's edges, as a share of its size
TILT = math.radians(24)  # how far the camera leans from straight overhead


class Rotation(Struct, frozen=True, gc=False):
    """A unit quaternion. `second @ first` turns by one and then by the other."""

    w: float = 1
    x: float = 0
    y: float = 0
    z: float = 0

    @staticmethod
    def about(axis: Vector3, angle: float) -> "Rotation":
        part = math.sin(angle / 2) / axis.length()
        return Rotation(math.cos(angle / 2), axis.x * part, axis.y * part, axis.z * part)

    def __matmul__(self, first: "Rotation") -> "Rotation":
        w, x, y, z = self.w, self.x, self.y, self.z
        return Rotation(
            w * first.w - x * first.x - y * first.y - z * first.z,
            w * first.x + x * first.w + y * first.z - z * first.y,
            w * first.y - x * first.z + y * first.w + z * first.x,
            w * first.z + x * first.y - y * first.x + z * first.w,
        )

    def apply(self, point: Vector3) -> Vector3:
        vector = self._vector()
        return point + 2 * vector.cross(vector.cross(point) + self.w * point)

    def inverse(self) -> "Rotation":
        return Rotation(self.w, -self.x, -self.y, -self.z)

    def scaled(self, share: float) -> "Rotation":
        """A share of this turn, taken the short way round."""
        vector = self._vector() * math.copysign(1, self.w)
        if vector.length() < 1e-9:
            return Rotation()
        return Rotation.about(vector, 2 * math.atan2(vector.length(), abs(self.w)) * share)

    def _vector(self) -> Vector3:
        return Vector3(self.x, self.y, self.z)


# Each of these carries the top of a cube to one of its six faces.
FACES = (
    Rotation(),
    Rotation.about(RIGHT, QUARTER_TURN),
    Rotation.about(NEAR, QUARTER_TURN),
    Rotation.about(NEAR, -QUARTER_TURN),
    Rotation.about(RIGHT, -QUARTER_TURN),
    Rotation.about(RIGHT, math.pi),
)


@dataclass(frozen=True)
class Pose:
    position: Vector3  # of the die's centre
    orientation: Rotation

    def normal(self, face: int) -> Vector3:
        return self.axes[face][2]

    @cached_property
    def axes(self) -> list[tuple[Vector3, Vector3, Vector3]]:
        """For each face: the way across its picture, the way down it, and the way out of the die."""
        turns = (self.orientation @ face for face in FACES)
        return [(turn.apply(RIGHT), turn.apply(NEAR), turn.apply(UP)) for turn in turns]

    def top_face(self) -> int:
        return max(range(len(FACES)), key=lambda face: self.normal(face).z)

    def towards(self, other: "Pose", share: float) -> "Pose":
        turn = (other.orientation @ self.orientation.inverse()).scaled(share)
        return Pose(self.position.lerp(other.position, share), turn @ self.orientation)


@dataclass(frozen=True)
class Walls:
    """The part of the floor where a resting die is wholly in view."""

    right: float
    far: float
    near: float

    @staticmethod
    def around(floor: tuple[float, float], edge: float) -> "Walls":
        # A die's top shows above its foot, so the far wall stands in from the felt's edge.
        return Walls(right=floor[0], far=edge * math.tan(TILT), near=floor[1] / math.cos(TILT))


def on_screen(point: Vector3) -> Vector2:
    """Where a point shows, in units from the felt's top left corner."""
    return point.rotate_x_rad(TILT).xy


def towards_camera(point: Vector3) -> float:
    return point.rotate_x_rad(TILT).z


def standing_height(orientation: Rotation, edge: float) -> float:
    """How high a die's centre is when its lowest point touches the floor."""
    reach = sum(abs(part) for part in orientation.inverse().apply(UP))
    return edge * ((0.5 - ROUNDING) * reach + ROUNDING)
