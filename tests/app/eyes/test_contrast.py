"""All text stands out from what is behind it by at least 4.5 to 1."""

from functools import partial

import pytest

from tabletop.scene.pieces import Card
from tabletop.scene.shapes import Box, Label
from tabletop.scene.theme import BODY
from tabletop.tables import TITLES
from tests.app.eyes.cards import every_card_tip
from tests.app.eyes.contrast import alone, contrasts, faint
from tests.app.eyes.tours import TOURS, take_up_a_piece
from tests.app.players import Keys, Mouse

ALIKE = ("lesson", "rulebook", "over_a_match", "narration")  # in every game


def kind_of(label):
    """Labels of one colour and face, on one sort of backing, are alike."""
    backing = label.parent
    return (
        label.style.colour,
        label.style.face,
        type(backing),
        getattr(backing, "name", getattr(backing, "fill", "")),
    )


@pytest.mark.parametrize(
    "tour", [name for name in TOURS if not name.startswith(ALIKE) or "horrified" in name]
)
def test_every_screen(tour):
    person, found, seen = Keys(pace="instant", reduced_motion=True), set(), set()
    for scene in TOURS[tour](person):
        # A screen is drawn only if it has a kind of label that has not been measured yet.
        kinds = {kind_of(node) for node in person.nodes() if isinstance(node, Label)}
        if kinds - seen:
            seen |= kinds
            for node in person.nodes():
                node.hovered = True  # which lightens a button
            paint = partial(alone, person.dialog) if person.dialog else person.app.stage.paint
            found |= {f"{scene}: {each}" for each in faint(paint)}

    assert seen and found == set()


@pytest.mark.parametrize("name", TITLES)
def test_a_table_that_glows(name):
    take_up_a_piece(name, person := Mouse(text_size=150))

    assert len(list(contrasts(person.app.stage.paint))) > 30
    assert faint(person.app.stage.paint) == set()


def test_the_faces_of_cards():
    cards = (node for note in every_card_tip() for node in note.walk() if isinstance(node, Card))
    faces = {card.face.children[1].name: card.face for card in cards}.values()  # one in each frame

    assert set().union(*(faint(partial(alone, face, 1.45)) for face in faces)) == set()


@pytest.mark.parametrize(("grey", "contrast"), [("#767676", 4.54), ("#777777", 4.48), ("#000000", 21)])
def test_the_measure_is_wcags(grey, contrast):
    page = Box((0, 0, 200, 30), "#ffffff").holding(Label("Words", BODY.coloured(grey), (0, 0, 200, 30)))

    assert [round(found, 2) for *_, found in contrasts(partial(alone, page))] == [contrast]
    assert bool(faint(partial(alone, page))) == (contrast < 4.5)
