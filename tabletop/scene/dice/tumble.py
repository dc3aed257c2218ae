"""The solid half of a throw: how a die rolls and hops along the track that it slides.

The roll is worked out backwards from the face that must end on top, so nothing is corrected at the end.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from pygame import Vector3

from tabletop.scene.dice.geometry import FACES, NEAR, QUARTER_TURN, RIGHT, UP, Pose, Rotation, standing_height
from tabletop.scene.dice.track import STEP, Knock, Slide

ROLLING_RADIUS = 0.6  # in edges
SLOWEST_ROLL, FASTEST_ROLL = 7, 20  # radians a second
LAST_SLIDE = 0.3  # in edges: the distance that a die skids after it falls flat
ROCK_SECONDS, ROCK_ANGLE = 0.16, 0.13  # it tips a little past flat, and drops back
TAKE_OFF_SECONDS = 0.3
HOPS = 3
BOUNCE = 0.62  # each hop's time in the air, as a share of the one before


@dataclass(frozen=True)
class Hop:
    start: float
    seconds: float
    height: float  # in edges

    def lift(self, time: float) -> float:
        progress = (time - self.start) / self.seconds
        return max(0, 4 * self.height * progress * (1 - progress))


class Tumble:
    """From `start` to `face` on top. A pose is worked out when it is asked for, to spread the cost."""

    def __init__(
        self, track: Sequence[Slide], start: Rotation, face: int, edge: float, hop_seconds: float
    ) -> None:
        flat_step = _falls_flat_at(track, edge)
        self._track, self._edge, self._hops = track, edge, _hops(hop_seconds)
        self._rolls = _rolled(track, face, flat_step, edge)
        self._difference = self._orientation(0).inverse() @ start
        self.knocks = [Knock(hop.start + hop.seconds, hop.height) for hop in self._hops]
        self.knocks.append(Knock(flat_step * STEP, 0.2))

    def pose(self, step: int) -> Pose:
        """It begins as the die lay waiting, and loses the difference while it spins through its first hop."""
        seconds, place = step * STEP, self._track[step].position
        orientation = self._orientation(step) @ self._difference.scaled(
            max(0, 1 - seconds / TAKE_OFF_SECONDS)
        )
        lift = self._edge * sum(hop.lift(seconds) for hop in self._hops)
        return Pose(Vector3(place.x, place.y, standing_height(orientation, self._edge) + lift), orientation)

    def _orientation(self, step: int) -> Rotation:
        return Rotation.about(UP, self._track[step].yaw) @ self._rolls[step]


def _hops(seconds: float) -> list[Hop]:
    hops = [Hop(0, seconds, height=0.85)]
    while len(hops) < HOPS:
        last = hops[-1]
        hops.append(Hop(last.start + last.seconds, last.seconds * BOUNCE, last.height * BOUNCE**2))
    return hops


def _falls_flat_at(track: Sequence[Slide], edge: float) -> int:
    """The step where rolling ends: early enough to rock and be still, late enough to have hopped."""
    step, skid = len(track) - 1, 0.0
    while step > 0.65 * len(track) and skid < LAST_SLIDE * edge:
        skid += track[step].position.distance_to(track[step - 1].position)
        step -= 1
    return min(step, len(track) - 2 - round(ROCK_SECONDS / STEP))


def _rolled(track: Sequence[Slide], face: int, flat_step: int, edge: float) -> list[Rotation]:
    """How the die lies at each step, before its yaw is applied."""
    # Of the four ways that the face can lie, take the one whose picture ends nearest to upright.
    upright = Rotation.about(UP, -QUARTER_TURN * round(track[-1].yaw / QUARTER_TURN))
    roll = upright @ FACES[face].inverse()
    wanted = _rolling_axis(track[flat_step])
    last_edge = max((RIGHT, NEAR, -RIGHT, -NEAR), key=wanted.dot)
    rolls = [
        Rotation.about(last_edge, _rock((step - flat_step) * STEP)) @ roll
        for step in range(len(track) - 1, flat_step - 1, -1)
    ]
    turned = 0.0
    for moment in reversed(track[:flat_step]):
        rate = moment.velocity.length() / (ROLLING_RADIUS * edge)
        angle = min(max(rate, SLOWEST_ROLL), FASTEST_ROLL) * STEP
        # The last quarter turn goes over a real edge, as a cube's must.
        axis = last_edge if turned < QUARTER_TURN else _rolling_axis(moment)
        roll = Rotation.about(axis, -angle) @ roll
        turned += angle
        rolls.append(roll)
    return rolls[::-1]


def _rolling_axis(moment: Slide) -> Vector3:
    """The axis across the die's course, before its yaw is applied."""
    course = math.atan2(moment.velocity.y, moment.velocity.x)
    return NEAR.rotate_z_rad(course - moment.yaw)


def _rock(seconds: float) -> float:
    return ROCK_ANGLE * math.sin(math.pi * seconds / ROCK_SECONDS) if seconds < ROCK_SECONDS else 0
