"""Playing by gamepad, and the list of controls."""

from weakref import WeakSet

import pygame
import pytest
from pygame import CONTROLLER_AXIS_LEFTX as LEFT_X
from pygame import CONTROLLER_AXIS_LEFTY as LEFT_Y
from pygame import CONTROLLER_AXIS_RIGHTY as RIGHT_Y
from pygame import CONTROLLER_AXIS_TRIGGERLEFT as LEFT_TRIGGER
from pygame import CONTROLLER_AXIS_TRIGGERRIGHT as RIGHT_TRIGGER

from tabletop.scene import gamepad
from tabletop.scene.gamepad import Pad
from tests.app.players import Gamepad, Keys, Mouse
from tests.app.seating import make, press, seated
from tests.games.heart_of_darkness.scenario import player
from tests.tables.island import on_island


def at_the_menu(hands=Gamepad):
    person = hands(pace="instant")
    person.app.show_menu()
    return person


@pytest.fixture
def person():
    return at_the_menu()


@pytest.fixture
def typist(person):
    """At the keyboard on the screen, whose grid shows every step."""
    press(person, "Together", "name 0")
    assert person.screen.focus == "key g"
    return person


def test_a_whole_turn_from_the_menu(person):
    press(person, "Together", "Start")
    match = person.match
    first, began = match.decision.seat, match.digest()
    walk = next(move for move in match.decision.moves if move.verb == "move")

    make(person, walk.piece, walk.target)
    person.tap(Pad.Y)
    person.watch()
    assert match.digest() == began
    make(person, walk.piece, walk.target)
    assert match.history == [str(walk)]

    person.tap(Pad.X)
    for _ in range(30):
        person.watch()
        if match.decision.seat != first and not person.screen.director.is_acting:
            break
        person.tap(Pad.A)
    assert match.decision.seat != first


def test_a_name_is_typed_on_the_screen(typist):
    press(typist, "key j", "key o", "key x")
    typist.tap(Pad.X, Pad.Y)
    press(typist, "Shift", "key é", "key v")
    typist.tap(Pad.START)
    press(typist, "Start")

    assert typist.screen.company.names[0] == "Jo Év"


def test_the_d_pad_goes_the_way_that_it_points():
    person = seated(person=Gamepad())
    stops = person.screen.stops()
    rightmost = max(stop.screen_rect().centerx for stop in stops)

    for stop in [stop for stop in stops if stop.screen_rect().centerx < rightmost - 10]:
        person.screen.focus = stop.key
        person.tap(Pad.RIGHT)
        assert person.screen.focused().screen_rect().centerx > stop.screen_rect().centerx


def test_a_stick_has_a_dead_zone_and_a_tremble_is_one_step(typist):
    typist.tilt(LEFT_X, 0.3)
    assert typist.screen.focus == "key g"

    for part in (0.6, 0.5, 0.6, 0.4, 1, 0):
        typist.tilt(LEFT_X, part)
    assert typist.screen.focus == "key h"


def test_a_slanting_stick_steps_one_way(typist):
    typist.tilt(LEFT_Y, -0.7)
    typist.tilt(LEFT_X, 0.65)

    assert typist.screen.focus == "key t"


def test_a_held_stick_repeats_and_keeps_the_loop_awake(typist):
    typist.tilt(LEFT_X, 1)
    typist.wait(0.3)
    assert typist.screen.focus == "key h" and typist.app.is_busy
    typist.wait(0.25)
    assert typist.screen.focus == "key k"

    typist.tilt(LEFT_X, 0)
    typist.wait(1)
    assert typist.screen.focus == "key k" and not typist.app.is_busy


def test_a_held_button_counts_once(typist):
    typist.hold(Pad.A)
    typist.wait(2)
    typist.tap(Pad.B)

    assert typist.find("name 0").value == "G"


@pytest.mark.parametrize("loss", [pygame.CONTROLLERDEVICEREMOVED, pygame.WINDOWFOCUSLOST])
def test_a_pad_that_is_lost_lets_go(typist, loss):
    typist.tilt(LEFT_X, 1, pad=4)
    typist.send(loss, instance_id=4)
    typist.wait(1)
    assert typist.screen.focus == "key h" and not typist.app.is_busy

    typist.tilt(LEFT_X, 1, pad=5)
    assert typist.screen.focus == "key j"


def test_a_pad_is_kept_open_for_as_long_as_it_is_plugged_in(person, monkeypatch):
    plugged, opened = {0, 1}, WeakSet()

    class FakeController:
        def __init__(self, index):
            if index not in plugged:
                raise pygame.error("no such pad")
            self.index = index
            opened.add(self)

        def attached(self):
            return self.index in plugged

    monkeypatch.setattr(gamepad.controller, "Controller", FakeController)
    for index in (0, 1, 2):
        person.send(pygame.CONTROLLERDEVICEADDED, device_index=index)
    plugged.remove(0)
    person.send(pygame.CONTROLLERDEVICEREMOVED, instance_id=0)
    assert {pad.index for pad in opened} == {1}

    plugged.add(0)
    person.send(pygame.CONTROLLERDEVICEADDED, device_index=0)
    assert {pad.index for pad in opened} == {0, 1}


def test_zoom_lens_log_rules_and_pause():
    person = seated(person=Gamepad())

    person.tilt(RIGHT_Y, -1)
    person.tilt(RIGHT_Y, 0)
    person.tilt(RIGHT_TRIGGER, 1)
    assert person.screen.table.camera.zoom > 1 and person.screen.table.lens_on

    for opens, title, closes in [
        (Pad.LEFT_CLICK, "The story so far", Pad.B),
        (Pad.RIGHT_CLICK, "The rules of Horrified", Pad.B),
        (Pad.START, "Paused", Pad.START),
        (Pad.BACK, "Controls", Pad.BACK),
    ]:
        person.tap(opens, Pad.X)
        assert person.dialog.title == title
        person.tap(closes)
        assert not person.dialog and not person.match.history


def test_the_right_stick_scrolls_a_page(person):
    press(person, "Rules")
    while (scroller := person.dialog.scroller).sheet.size.y <= scroller.size.y:
        person.tap(Pad.RB, Pad.A)

    person.tilt(RIGHT_Y, 1)

    assert scroller.sheet.pos.y < 0


@pytest.mark.parametrize("unplugged", [False, True])
def test_a_peek_lasts_while_the_trigger_is_held(unplugged):
    person = on_island(player(), player("Soldier"), person=Gamepad())

    person.tilt(LEFT_TRIGGER, 1)
    assert person.screen.company.peeking == person.match.decision.seat

    person.send(pygame.CONTROLLERDEVICEREMOVED, instance_id=0) if unplugged else person.tilt(LEFT_TRIGGER, 0)
    assert person.screen.company.peeking is None


def ask(person):
    person.send(pygame.KEYDOWN, key=pygame.K_SLASH, mod=pygame.KMOD_SHIFT, unicode="?")
    person.type("?")
    person.send(pygame.KEYUP, key=pygame.K_SLASH, mod=0)


@pytest.mark.parametrize("way", [(), ("Settings",), ("Together",), ("Together", "Start")])
def test_a_question_mark_lists_the_controls_anywhere(way):
    person = at_the_menu(Keys)
    press(person, *way)
    before = person.dialog, person.screen.focus

    ask(person)
    assert {"Mouse", "Keys", "Gamepad", "End the turn"} <= set(person.reads().splitlines())
    ask(person)
    assert (person.dialog, person.screen.focus) == before


def test_a_question_mark_in_a_name_is_typed():
    person = at_the_menu(Mouse)
    press(person, "Together", "name 0")

    ask(person)

    assert not person.dialog and person.find("name 0").value == "?"


def test_the_pause_menu_has_the_same_list_and_all_of_it_shows():
    person = on_island()
    ask(person)
    listed = [node.words for node in person.dialog.scroller.walk() if hasattr(node, "words")]
    assert "Show the routes" in listed and "Peek at your hand" in listed

    press(person, "Close", "Menu")

    scroller = person.dialog.scroller
    assert "\n".join(listed) in person.reads() and scroller.sheet.size.y <= scroller.size.y


@pytest.mark.parametrize(("entry", "way_out"), [("Settings", "Done"), ("Rules", "Close")])
def test_settings_and_rules_return_to_the_pause_menu(entry, way_out):
    person = seated(person=Gamepad())
    person.tap(Pad.START)

    press(person, entry, way_out)

    assert person.dialog.title == "Paused" and person.screen.focus == entry
