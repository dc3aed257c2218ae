"""What the simulation of a throw records."""

from dataclasses import dataclass

from msgspec import Struct
from pygame import Vector2

STEP = 1 / 120  # seconds


@dataclass(frozen=True)
class Knock:
    time: float
    strength: float  # 0 to 1


class Slide(Struct, frozen=True, gc=False):
    """One die at one moment, seen from overhead."""

    position: Vector2
    yaw: float
    velocity: Vector2
    spin: float
