"""A throw, worked out in full beforehand, so that showing it is only a matter of asking for a moment."""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass

from pygame import Vector2, Vector3

from tabletop.scene.dice.geometry import FACES, RIGHT, UP, Pose, Rotation, Walls, standing_height
from tabletop.scene.dice.track import STEP, Knock, Slide
from tabletop.scene.dice.tumble import Tumble

__all__ = ["Knock", "Pose", "Throw", "throw", "waiting"]

SHORTEST, LONGEST = 1.1, 1.35  # seconds
GENTLEST, HARDEST = 480, 900  # units a second
KNOCK_GAP = 0.03  # seconds; knocks any closer are heard as one
WAITING_PITCH = 1.6  # in edges, from centre to centre
WAITING_YAW = math.pi / 4
WAITING_LEAN = math.radians(24)


@dataclass(frozen=True)
class Throw:
    tumbles: tuple[Tumble, ...]
    steps: int
    knocks: tuple[Knock, ...]  # in order of time

    @property
    def seconds(self) -> float:
        return self.steps * STEP

    def at(self, seconds: float) -> tuple[Pose, ...]:
        whole, share = divmod(max(0, seconds) / STEP, 1)
        if seconds >= self.seconds or whole >= self.steps:
            return tuple(die.pose(self.steps) for die in self.tumbles)
        step = int(whole)
        return tuple(die.pose(step).towards(die.pose(step + 1), share) for die in self.tumbles)


def throw(
    faces: Sequence[int],
    floor: tuple[float, float],
    edge: float,
    seed: int,
    fling: tuple[float, float] | None = None,
) -> Throw:
    """Throw dice from where they lie `waiting`, to rest with `faces` (each 0 to 5) on top.

    `floor` is the felt's size on screen, and `fling` a person's flick in units a second.
    """
    from tabletop.scene.dice.slide import slide  # so that the menu does not wait for pymunk

    if any(face not in range(len(FACES)) for face in faces):
        raise ValueError(f"A die's faces are numbered 0 to 5, not {list(faces)}.")
    if not faces:
        return Throw(tumbles=(), steps=0, knocks=())
    chance = random.Random(seed)
    rests = waiting(len(faces), floor, edge)
    velocity = _launch_velocity(fling, chance)
    starts = [_launched(rest, velocity, chance) for rest in rests]
    steps = round(chance.uniform(SHORTEST, LONGEST) / STEP)
    tracks, knocks = slide(starts, Walls.around(floor, edge), edge, steps)
    tumbles = tuple(
        Tumble(track, rest.orientation, face, edge, hop_seconds=chance.uniform(0.25, 0.34))
        for track, rest, face in zip(tracks, rests, faces, strict=True)
    )
    return Throw(tumbles, steps, _audible([*knocks, *(knock for die in tumbles for knock in die.knocks)]))


def waiting(count: int, floor: tuple[float, float], edge: float) -> tuple[Pose, ...]:
    """Dice in a row (or rows, if need be), each balanced on a corner to show three faces."""
    balance = Rotation.about(RIGHT, WAITING_LEAN) @ Rotation.about(UP, WAITING_YAW)
    height = standing_height(balance, edge)
    return tuple(
        Pose(Vector3(place.x, place.y, height), balance @ FACES[index % len(FACES)].inverse())
        for index, place in enumerate(_places(count, Walls.around(floor, edge), WAITING_PITCH * edge))
    )


def _audible(knocks: list[Knock]) -> tuple[Knock, ...]:
    heard: list[Knock] = []
    for knock in sorted(knocks, key=lambda knock: -knock.strength):
        if all(abs(knock.time - louder.time) >= KNOCK_GAP for louder in heard):
            heard.append(knock)
    return tuple(sorted(heard, key=lambda knock: knock.time))


def _places(count: int, walls: Walls, pitch: float) -> list[Vector2]:
    rows = math.ceil(count / max(1, walls.right // pitch))
    centre = Vector2(walls.right, walls.far + walls.near) / 2
    places = []
    for row in range(rows):
        in_row = len(range(row, count, rows))
        y = (row - (rows - 1) / 2) * min(pitch, (walls.near - walls.far) / rows)
        places += [centre + Vector2((column - (in_row - 1) / 2) * pitch, y) for column in range(in_row)]
    return places


def _launch_velocity(fling: tuple[float, float] | None, chance: random.Random) -> Vector2:
    flick = Vector2(fling or (0, 0))
    if flick.length() >= 1:
        return flick.clamp_magnitude(GENTLEST, HARDEST)
    heading = chance.choice((0, 180)) + chance.choice((-1, 1)) * chance.uniform(15, 45)
    return Vector2(chance.uniform(0.7, 0.9) * HARDEST, 0).rotate(heading)


def _launched(rest: Pose, velocity: Vector2, chance: random.Random) -> Slide:
    scattered = velocity.rotate(chance.uniform(-22, 22)) * chance.uniform(0.8, 1.1)
    return Slide(rest.position.xy, WAITING_YAW, scattered, spin=chance.uniform(-9, 9))
