"""Sits people at a position of In the Heart of Darkness that a test has set up."""

import pygame

from tabletop.storage.saves import Seat, Sitting
from tests.app.players import Mouse
from tests.games.heart_of_darkness.scenario import scenario


def on_island(*players, person=None, bots=(), name="", moves=(), **position):
    """`bots` are seats, and one `name` for all the rest makes them one person's. `moves` are already made."""
    person, game = person or Mouse(), scenario(*players, **position)
    game.play(*moves)
    seats = [Seat(bot="steady") if seat in bots else Seat(name) for seat in range(4)]
    person.app.sit_down(Sitting(game.match, seats))
    person.screen.director.skip()
    person.wait(0.05)
    return person


def hold_peek(person, seat):
    person.send(pygame.KEYDOWN, key=pygame.K_1 + seat, mod=0)


def end_peek(person, seat):
    person.send(pygame.KEYUP, key=pygame.K_1 + seat, mod=0)


def known(person, seat=0):
    """A player, as they know themself."""
    return person.match.view(seat).players[seat]


def cards_on_show(person):
    """The names of the cards in hands that lie face up."""
    return {node.piece.partition(" of seat ")[0] for node in person.nodes() if " of seat " in node.piece}
