"""Sits a person at a position of Horrified that a test has set up."""

from tabletop.storage.saves import Seat, Sitting
from tests.app.players import Mouse
from tests.games.horrified.scenario import scenario


def seated(*heroes, person=None, bots=(), **position):
    """`bots` are seats. The position is given as to `scenario`."""
    person, match = person or Mouse(), scenario(*heroes, **position).match
    seats = [Seat(bot="steady" if seat in bots else None) for seat in range(len(match.seat_names()))]
    person.app.sit_down(Sitting(match, seats))
    person.screen.director.skip()
    person.wait(0.05)
    return person


def town(person):
    return person.match.view(None)


def make(person, piece, target=""):
    person.gesture(piece, target)
    person.watch()


def press(person, *keys):
    for key in keys:
        person.press(key)
        person.watch()


def at_the_menu(hands):
    person = hands(pace="instant", throw_dice_for_me=True)
    person.app.show_menu()
    return person
