"""Choosing the text size, and reading what has had no room to grow."""

import pygame
import pytest

from tabletop.scene.shapes import Label
from tabletop.storage.settings import load_settings
from tests.app.eyes.sight import faults
from tests.app.players import Keys, Mouse
from tests.app.seating import press, seated


def drawn_size(label):
    return label.style.size * label.screen_frame().scale


def label_of(root, words):
    return next(node for node in root.walk() if isinstance(node, Label) and words in node.words)


@pytest.mark.parametrize("hands", [Mouse, Keys])
def test_the_settings_act_at_once_and_are_kept(hands):
    person = seated(person=hands())
    press(person, "Menu", "Settings")

    def sizes():
        return [
            drawn_size(label_of(person.screen.root, words))
            for words in ("actions left", "Resume", "Text size")
        ]

    usual = sizes()

    press(person, "text_size: 150%", "reduced_motion: Reduced")

    assert sizes() == pytest.approx([1.5 * size for size in usual], rel=0.05)
    assert (load_settings().text_size, load_settings().reduced_motion) == (150, True)
    assert all(
        faults(dialog, person.app.stage.frame, person.pixels) == set() for dialog in person.screen.dialogs
    )


@pytest.mark.parametrize(
    ("words", "text_size"),
    [("Smash the coffins", 150), ("Terror", 150), ("Player 1", 150), ("Smash the coffins", 125)],
)
def test_a_label_with_no_room_has_a_tip_at_full_size(words, text_size):
    person = seated(person=Mouse(text_size=text_size))
    label = label_of(person.screen.table, words)
    assert not label.is_full_size

    person.point(label.screen_rect().center)
    person.watch()

    assert drawn_size(label_of(person.screen.notes, label.words)) == 16 * text_size / 100


def test_at_the_usual_size_a_label_has_no_tip():
    person = seated()

    person.point(label_of(person.screen.table, "Player 1").screen_rect().center)
    person.watch()

    assert person.screen.notes.children == []


@pytest.mark.parametrize("hands", [Mouse, Keys])
def test_a_set_up_that_scrolls_can_be_worked(hands):
    person = hands(text_size=150)
    person.app.show_menu()
    press(person, "Solo")
    if hands is Mouse:
        person.point((640, 300))
        person.send(pygame.MOUSEWHEEL, precise_y=-20)

    press(person, "Wolf Man", "Invisible Man")

    assert person.screen.page.area.contains(person.find("Invisible Man").screen_rect())
    press(person, "Start")
    assert len(person.match.view(None).tasks) == 4
