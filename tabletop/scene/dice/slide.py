"""The flat half of a throw: squares that slide, spin and collide, simulated by pymunk."""

import math
from collections.abc import Sequence

import pymunk
from pygame import Vector2

from tabletop.scene.dice.geometry import Walls
from tabletop.scene.dice.track import STEP, Knock, Slide

WALL_THICKNESS = 200  # so that no die passes through in one step
BERTH = 1.14  # a die collides as a slightly larger one, which leaves a gap between dice at rest
CORNER = 0.2  # the radius of that larger die's corners, as a share of its edge
FASTEST_SPIN = 11  # radians a second
LOUDEST_BLOW = 900  # the change of speed, in units a second, that makes a knock of full strength
FAINTEST_KNOCK = 0.04


def slide(
    starts: Sequence[Slide], walls: Walls, edge: float, steps: int
) -> tuple[list[list[Slide]], list[Knock]]:
    """Each die's track, from its start to a dead stop after `steps` steps, and the collisions on the way."""
    space = _walled_space(walls)
    bodies = [_add_die(space, start, edge) for start in starts]
    tracks = [[start] for start in starts]
    knocks: list[Knock] = []

    def hear(arbiter: pymunk.Arbiter, _space: pymunk.Space, _data: object) -> None:
        blow = arbiter.total_impulse.length if arbiter.is_first_contact else 0
        if (strength := min(1, blow / LOUDEST_BLOW)) >= FAINTEST_KNOCK:
            knocks.append(Knock(len(tracks[0]) * STEP, strength))

    space.on_collision(post_solve=hear)
    for steps_left in range(steps, 0, -1):
        space.step(STEP)
        for body, track in zip(bodies, tracks, strict=True):
            track.append(_braked(body, steps_left))
    return tracks, knocks


def _walled_space(walls: Walls) -> pymunk.Space:
    space = pymunk.Space()
    space.iterations = 15
    left, right = -WALL_THICKNESS, walls.right + WALL_THICKNESS
    far, near = walls.far - WALL_THICKNESS, walls.near + WALL_THICKNESS
    corners = [(left, far), (right, far), (right, near), (left, near)]
    for index, corner in enumerate(corners):
        wall = pymunk.Segment(space.static_body, corners[index - 1], corner, WALL_THICKNESS)
        wall.elasticity, wall.friction = 1, 0.3
        space.add(wall)
    return space


def _add_die(space: pymunk.Space, start: Slide, edge: float) -> pymunk.Body:
    body = pymunk.Body()
    core = edge * (BERTH - 2 * CORNER)
    square = pymunk.Poly.create_box(body, (core, core), edge * CORNER)
    square.mass, square.elasticity, square.friction = 1, 0.92, 0.1
    body.position, body.angle = (start.position.x, start.position.y), start.yaw
    body.velocity, body.angular_velocity = (start.velocity.x, start.velocity.y), start.spin
    space.add(body, square)
    return body


def _braked(body: pymunk.Body, steps_left: int) -> Slide:
    """Slow evenly, at whatever rate stops the die on the last step: damping alone would creep for ever."""
    kept = 1 - 1 / steps_left
    (x, y), spin = body.velocity, body.angular_velocity
    body.velocity = velocity = x * kept, y * kept
    body.angular_velocity = spin = math.copysign(min(abs(spin), FASTEST_SPIN), spin) * kept**2
    return Slide(Vector2(body.position), body.angle, Vector2(velocity), spin)
