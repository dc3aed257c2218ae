"""Whatever is kept, put off or roughed out for speed, the picture ends as a fresh painting would be."""

import time

import pygame
import pytest
from pygame import Surface, Vector2

from tabletop.scene import originals
from tabletop.scene.cache import SurfaceCache
from tabletop.scene.camera import Backdrop, Camera
from tabletop.scene.comfort import comfort
from tabletop.scene.node import Node
from tabletop.scene.pieces import Card, Standee
from tabletop.scene.screen import Screen
from tabletop.scene.shapes import Box, Label, Picture, column
from tabletop.scene.stage import Stage
from tabletop.scene.theme import BODY
from tests.scene.afresh import painting_afresh

SIZE = (640, 360)
HURRIED = 1e-6  # spare seconds: no time for anything that can wait


class Window:
    def __init__(self, *nodes):
        self.stage, self.surface = Stage(Screen()), Surface(SIZE, depth=32)
        self.stage.resize(SIZE, SIZE)
        self.page = self.stage.screen.page.holding(*nodes)
        self.draw()

    def draw(self, spare=0.003):
        return self.stage.draw(self.surface, spare)

    def frames_until_finished(self, spare=0.003):
        for frames in range(1, 2000):
            self.draw(spare)
            if not self.stage.is_unfinished:
                return frames
            time.sleep(0.001)
        pytest.fail("The picture is never finished.")

    def is_as_if_fresh(self):
        fresh = Surface(SIZE, depth=32)
        with painting_afresh():
            self.stage.paint().draw(fresh)
        return pygame.image.tobytes(fresh, "RGB") == pygame.image.tobytes(self.surface, "RGB")


class Counted(Box):
    paintings = 0

    def paint(self, canvas, frame):
        Counted.paintings += 1
        super().paint(canvas, frame)


@pytest.mark.parametrize(
    "change",
    [
        lambda box, label: box.pos.update(300, 200),
        lambda box, label: setattr(box.size, "x", 90),
        lambda box, label: setattr(box, "glow", "#ffffff"),
        lambda box, label: setattr(box, "depth", 5),
        lambda box, label: setattr(box.parent, "alpha", 0.5),
        lambda box, label: setattr(box.parent, "clips", True),
        lambda box, label: setattr(label, "visible", False),
        lambda box, label: label.remove(),
        lambda box, label: label.add(Box((0, 0, 30, 30), "#00ff00")),
    ],
)
def test_any_change_to_a_node_shows(change):
    box, label = Box((20, 20, 200, 100), "#ff0000"), Label("Words", BODY, (30, 30, 200, 60))
    window = Window(Node().holding(Node((50, 50, 100, 100)).holding(box, label)))

    change(box, label)

    assert window.draw() and window.is_as_if_fresh()


@pytest.mark.parametrize("holder", [lambda node: node, lambda node: Card(node, "horrified/cards/perk-back")])
def test_a_new_text_size_shows(monkeypatch, holder):
    window = Window(holder(Node((0, 0, 160, 224)).holding(Label("Words", BODY, (60, 120, 100, 60)))))

    monkeypatch.setattr(comfort, "text_scale", 1.5)

    assert window.draw() and window.is_as_if_fresh()


def test_a_node_that_has_not_changed_is_not_painted_again():
    moving = Box((0, 0, 50, 50), "#ff0000")
    window, before = Window(Counted((20, 20, 50, 50), "#0000ff"), moving), Counted.paintings

    moving.pos.x = 30

    assert window.draw() and Counted.paintings == before
    assert window.is_as_if_fresh()


@pytest.mark.parametrize("spare", [0.003, HURRIED])
def test_a_zoom_in_and_out_ends_sharp_however_little_time_there_is(spare):
    world = Backdrop("dark-venture/void", (800, 500))
    world.add(Standee("horrified/standees/mayor")).pos.update(400, 300)
    camera = Camera((40, 40, 800, 500), world)
    window = Window(camera)

    for notches in (4, -3):
        camera.scroll(notches, Vector2(300, 200))
        camera.update(0.02)
        window.draw(spare)
        assert window.stage.is_unfinished
        while camera.is_moving:
            camera.update(0.05)
            window.draw(spare)
        window.frames_until_finished(spare)
        assert window.is_as_if_fresh()


def test_no_snapshot_stands_in_once_the_camera_has_forgotten_it():
    world = Backdrop("dark-venture/void", (800, 500))
    secret = world.add(Box((0, 0, 800, 500), "#ff00ff"))
    camera = Camera((0, 0, 800, 500), world)
    window = Window(camera)
    camera.scroll(3, Vector2(300, 200))
    camera.settle()
    window.draw(HURRIED)
    assert window.surface.get_at((100, 100)) == pygame.Color("#ff00ff")

    secret.remove()
    camera.forget_picture()
    window.draw(HURRIED)

    assert window.surface.get_at((100, 100)) != pygame.Color("#ff00ff")


def test_a_picture_that_must_be_decoded_holds_up_no_frame(monkeypatch):
    monkeypatch.setattr(originals, "_others", SurfaceCache(10**8))
    window = Window()
    window.page.add(Picture("horrified/ending-lost", (10, 10, 1203, 567)))

    assert not window.draw() and window.stage.is_unfinished
    window.frames_until_finished()
    assert window.is_as_if_fresh()


def test_new_words_appear_over_several_frames_when_time_is_short_and_known_words_at_once():
    def page():
        return column(600, [(f"Line {number} of a page never seen", BODY) for number in range(4)])

    window = Window()
    first = window.page.add(page())
    assert window.frames_until_finished(HURRIED) == 4 and window.is_as_if_fresh()

    first.remove()
    window.page.add(page())

    assert not window.draw(HURRIED) and not window.stage.is_unfinished


def test_a_card_is_rough_only_while_it_grows():
    card = Card(None, "horrified/cards/perk-back")
    card.pos.update(300, 300)
    card.angle = 7
    window = Window(card)

    card.scale = 1.3
    window.draw()

    assert window.stage.is_unfinished
    assert window.frames_until_finished() == 1 and window.is_as_if_fresh()


def test_the_cache_keeps_to_its_limit_but_remakes_nothing_that_is_still_in_use():
    cache = SurfaceCache(100_000)

    def make():
        return Surface((100, 100), pygame.SRCALPHA)

    in_use = cache.get("in use", make)
    for key in range(5):
        cache.get(key, make)

    assert 0 not in cache and 4 in cache
    assert cache.get("in use", make) is in_use
