import itertools
import math

import pygame
import pytest
from pygame import Vector2, Vector3

from tabletop.scene.dice.cube import MARGIN, draw_dice
from tabletop.scene.dice.geometry import Walls, on_screen
from tabletop.scene.dice.slide import slide
from tabletop.scene.dice.throw import throw, waiting
from tabletop.scene.dice.track import STEP, Slide

FLOOR = (192, 104)
HANDFULS = [(1, 34), (2, 34), (3, 34), (4, 30), (5, 24), (8, 24)]
FLINGS = [None, (0, 0), (3, 0), (0, -700), (-400, 300), (90_000, 90_000)]
COLOURS = [(250, 0, 0), (0, 250, 0), (0, 0, 250), (250, 250, 0), (250, 0, 250), (0, 250, 250)]


@pytest.fixture(scope="module")
def throws():
    """The faces asked for, the edge and the throw, for every handful and fling."""
    made = []
    for seed, ((count, edge), fling) in enumerate(itertools.product(HANDFULS, FLINGS)):
        faces = [(seed + 5 * die) % 6 for die in range(count)]
        made.append((faces, edge, throw(faces, FLOOR, edge, seed, fling)))
    return made


@pytest.fixture(scope="module")
def pictures():
    squares = [pygame.Surface((40, 40), pygame.SRCALPHA) for _ in COLOURS]
    for square, colour in zip(squares, COLOURS, strict=True):
        square.fill(colour)
    return squares


def solid_bounds(picture):
    return picture.get_bounding_rect(min_alpha=250).move(-MARGIN, -MARGIN)


def are_apart(first, second, edge):
    """Whether a line along a side of one of two resting dice passes between them."""
    sides = [pose.normal(face) for pose in (first, second) for face in range(3)]
    between = second.position - first.position
    core, padding = 0.37 * edge, 0.13 * edge
    axes = [*sides, between.normalize()]
    return any(
        abs(between.dot(axis)) > 2 * padding + sum(core * abs(side.dot(axis)) for side in sides)
        for axis in axes
    )


def test_dice_rest_flat_on_the_faces_asked_for(throws):
    for faces, edge, thrown in throws:
        for face, pose in zip(faces, thrown.at(thrown.seconds), strict=True):
            assert pose.top_face() == face
            assert pose.normal(face).z == pytest.approx(1)
            assert pose.position.z == pytest.approx(edge / 2)


def test_dice_rest_apart(throws):
    for _, edge, thrown in throws:
        for first, second in itertools.combinations(thrown.at(thrown.seconds), 2):
            assert are_apart(first, second, edge)


def test_resting_dice_are_drawn_wholly_on_the_felt(throws, pictures):
    for _, edge, thrown in throws:
        picture = draw_dice(thrown.at(thrown.seconds), pictures, FLOOR, edge, 1)
        assert pygame.Rect((0, 0), FLOOR).contains(solid_bounds(picture))


def test_flying_dice_stay_within_the_margin(throws):
    for _, edge, thrown in throws:
        room = pygame.FRect((0, 0), FLOOR).inflate(Vector2(2 * MARGIN - 1.6 * edge))
        poses = [die.pose(step) for die in thrown.tumbles for step in range(thrown.steps + 1)]
        assert all(room.collidepoint(on_screen(pose.position)) for pose in poses)


def test_no_die_jumps_between_frames(throws):
    for _, _, thrown in throws:
        frames = [thrown.at(frame / 59) for frame in range(85)]
        for earlier, later in itertools.pairwise(frames):
            for before, after in zip(earlier, later, strict=True):
                assert before.position.distance_to(after.position) < 24
                assert before.normal(0).dot(after.normal(0)) > math.cos(math.radians(45))


def test_dice_glide_to_a_stop(throws):
    for _, _, thrown in throws:
        for before, rest in zip(thrown.at(thrown.seconds - 1 / 60), thrown.at(thrown.seconds), strict=True):
            assert before.position.distance_to(rest.position) < 0.3
            assert all(before.normal(face).distance_to(rest.normal(face)) < 0.01 for face in range(3))


def test_a_throw_starts_where_the_dice_lay_waiting(throws):
    for faces, edge, thrown in throws:
        for start, lying in zip(thrown.at(-1), waiting(len(faces), FLOOR, edge), strict=True):
            assert start.position == lying.position
            assert all(start.normal(face) == lying.normal(face) for face in range(3))


def test_a_throw_is_brief_and_knocks_as_it_goes(throws):
    for _, _, thrown in throws:
        times = [knock.time for knock in thrown.knocks]
        assert 1 <= thrown.seconds <= 1.4
        assert len(times) > 3
        assert times == sorted(times)
        assert all(0 < knock.time <= thrown.seconds and 0 < knock.strength <= 1 for knock in thrown.knocks)


def test_a_die_knocks_another_along():
    moving = Slide(Vector2(400, 500), 0, Vector2(300, 0), 0)
    still = Slide(Vector2(470, 500), 0, Vector2(), 0)

    (_, struck), knocks = slide([moving, still], Walls(right=1000, far=0, near=1000), 34, round(1 / STEP))

    assert struck[-1].position.x > 530
    assert len(knocks) == 1


@pytest.mark.parametrize("fling", [(600, 0), (-600, 0), (0, 600), (0, -600)])
def test_dice_set_off_the_way_they_are_flung(fling):
    thrown = throw([0], FLOOR, 34, seed=1, fling=fling)

    course = (thrown.at(0.02)[0].position - thrown.at(0)[0].position).xy

    assert course.normalize().dot(Vector2(fling).normalize()) > 0.9


def test_the_seed_decides_the_throw():
    first, again, other = (throw([1, 2], FLOOR, 34, seed).at(0.7) for seed in (7, 7, 8))

    assert first == again != other


def test_throwing_no_dice_takes_no_time():
    thrown = throw([], FLOOR, 34, seed=0)

    assert (thrown.seconds, thrown.knocks, thrown.at(1)) == (0, (), ())


@pytest.mark.parametrize("face", [-1, 6])
def test_a_face_that_no_die_has_is_refused(face):
    with pytest.raises(ValueError, match="0 to 5"):
        throw([face], FLOOR, 34, seed=0)


@pytest.mark.parametrize(("count", "edge"), HANDFULS)
def test_waiting_dice_lie_on_the_felt(count, edge, pictures):
    poses = waiting(count, FLOOR, edge)

    assert len(poses) == count
    assert pygame.Rect((0, 0), FLOOR).contains(solid_bounds(draw_dice(poses, pictures, FLOOR, edge, 1)))


@pytest.mark.parametrize("face", range(6))
def test_the_picture_on_top_is_the_face_thrown(face, pictures):
    (pose,) = throw([face], FLOOR, 34, seed=face).at(2)

    picture = draw_dice([pose], pictures, FLOOR, 34, 2)

    top = (on_screen(pose.position + Vector3(0, 0, 17)) + Vector2(MARGIN)) * 2
    assert tuple(picture.get_at(top)) == pytest.approx((*COLOURS[face], 255), abs=12)
    assert picture.size == (2 * (FLOOR[0] + 2 * MARGIN), 2 * (FLOOR[1] + 2 * MARGIN))
