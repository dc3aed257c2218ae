"""Sits people at a position of HeroQuest that a test has set up."""

from pygame import Vector2

from tabletop.games.heroquest.content import GRID
from tabletop.storage.saves import Seat, Sitting
from tabletop.tables.heroquest.layout import middle_of
from tests.app.players import Mouse
from tests.games.heroquest.scenario import scenario


def in_dungeon(*heroes, person=None, zargon="steady", **position):
    return at_table(scenario(*heroes, **position).match, person, zargon)


def at_table(match, person=None, zargon="steady"):
    person = person or Mouse()
    person.app.sit_down(Sitting(match, [*[Seat()] * match.origin.players, Seat(bot=zargon)]))
    if person.dialog:
        person.press(person.dialog.first_focus)
    person.watch()
    return person


def where(person, name):
    return GRID.names[person.match.view(None).figure(name).square]


def on_screen(person, square):
    return person.screen.table.camera.world.to_screen(middle_of(GRID.numbers[square]))


def carry_over(person, piece, squares):
    """Picks the piece up and takes it over each square in turn, without letting go."""
    start = person.at_piece(piece)
    person.down(start)
    person.point(Vector2(start) + (8, 0))
    person.watch()
    for square in squares.split():
        person.point(on_screen(person, square))


def drag_along(person, piece, squares):
    carry_over(person, piece, squares)
    person.up(person.screen.pointer)
    person.watch()


def walked(person):
    return [text.rpartition(" ")[2] for text in person.match.history if " move " in text]
