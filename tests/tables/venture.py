"""Sits people at a position of Dark Venture that a test has set up."""

from tabletop.storage.saves import Seat, Sitting
from tests.app.following import settle
from tests.app.players import Mouse


def sitting_at(game, person=None, bots=(), name=""):
    """`game` is a scenario. `bots` are seats, and one `name` for all the rest makes them one person's."""
    person, seats = person or Mouse(pace="instant"), range(len(game.match.seat_names()))
    person.app.sit_down(
        Sitting(game.match, [Seat(bot="steady") if seat in bots else Seat(name) for seat in seats])
    )
    person.screen.director.skip()
    person.wait(0.05)
    return person


def do(person, piece, target=""):
    person.gesture(piece, target)
    settle(person)


def push(person, *keys):
    for key in keys:
        person.press(key)
        settle(person)


def aim(person, piece, target):
    """What is on show while the piece is held over the target."""
    person.carry(person.at_piece(piece), person.at_target(target, piece))
    words = person.reads()
    person.screen.interrupt()
    person.watch()
    return words


def glowing(person):
    return {node.targets[0] for node in person.nodes() if node.targets and node.glow and not node.piece}
