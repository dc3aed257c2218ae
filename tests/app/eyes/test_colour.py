"""Nothing that play depends on is told by colour alone, for any of three kinds of colour blindness."""

from itertools import combinations

import pygame
import pytest

from tabletop.assets import SPRITES
from tabletop.scene.shapes import Box, Picture
from tabletop.scene.widgets import Button
from tabletop.tables import TITLES
from tabletop.tables.dark_venture.looks import ART as VENTURE
from tabletop.tables.heart_of_darkness.looks import ART as ISLAND
from tabletop.tables.heroquest.looks import ART as DUNGEON
from tabletop.tables.horrified.looks import ART as TOWN
from tabletop.tables.parts.readings import reading
from tests.app.eyes.colour import EYES, pixels_apart
from tests.app.eyes.tours import take_up_a_piece
from tests.app.players import Mouse

SIDE = 28  # pixels: about the smallest that any of these is shown, at 1280x720
PATCH = (0, 0, SIDE, SIDE)
TELLING = 0.1  # the share of a sign that must plainly differ from every other of its kind
MARK = 200  # the pixels that must plainly change, for a target to be seen to glow


def pictures(*names):
    return [Picture(name, PATCH) for name in names]


def dice(game):
    return pictures(*(f"{game}/dice/{path.stem}" for path in (SPRITES / game / "dice").glob("*.webp")))


SIGNS = {
    "Horrified's items": lambda: pictures(
        *(f"horrified/items/blank-{each}" for each in ("red", "yellow", "blue"))
    ),
    "actions left": lambda: pictures("common/pip", "common/pip-spent"),
    "a warning": lambda: [reading("2", PATCH, alarming=each) for each in (False, True)],
    "a switch": lambda: [Button("", PATCH, print, look=look) for look in ("plain", "chosen")],
    **{
        f"dice of {game}": lambda game=game: dice(game)
        for game in ("horrified", "heart-of-darkness", "heroquest")
    },
    **{
        f"faces of {art.folder}": lambda art=art: [art.face(name, PATCH) for name in art.colours]
        for art in (TOWN, ISLAND, DUNGEON, VENTURE)
    },
}


def least_apart(signs):
    drawn = [Box(PATCH, "#241e33").holding(sign).flattened(1) for sign in signs]
    return min(pixels_apart(eye, *pair) for eye in EYES for pair in combinations(drawn, 2)) / SIDE**2


@pytest.mark.parametrize("kind", SIGNS)
def test_signs_of_a_kind_are_told_apart(kind):
    assert least_apart(SIGNS[kind]()) >= TELLING


@pytest.mark.parametrize(
    "colours", [("#c83c28", "#647800"), ("#3cb4ff", "#00c8a0")], ids=["red-green", "blue-yellow"]
)
def test_signs_that_differ_only_in_hue_are_noticed(colours):
    assert least_apart(Box(PATCH, colour) for colour in colours) == 0


@pytest.mark.parametrize("name", TITLES)
def test_every_legal_target_stands_out_on_a_screenshot(name):
    screen = take_up_a_piece(name, person := Mouse())
    lit, window = person.photograph(), pygame.Rect(0, 0, 1280, 720)
    places = {stop.key: window.clip(stop.screen_rect().inflate(8, 8)) for stop in screen.hand.stops()}
    screen.hand.dim()
    unlit = person.photograph()

    marks = {
        (key, eye): pixels_apart(eye, lit.subsurface(place), unlit.subsurface(place))
        for key, place in places.items()
        for eye in EYES
    }

    assert len(places) > 1 and {key: count for key, count in marks.items() if count < MARK} == {}
