"""Someone who has never played, and does only what the coach points at."""

import pygame

from tabletop.app.coach.bubble import BUBBLE, ONWARD
from tabletop.tables.ways import Drag
from tests.app.players import Mouse

MOST_DEEDS = 200


def begin_lesson(person, game):
    person.app.show_menu()
    person.press(f"box: {game}")
    person.press("Learn to play")
    rest(person)
    return person


def rest(person):
    """Until the coach waits. A page of the story is read and closed."""
    person.watch()
    while person.dialog:
        person.press(person.dialog.first_focus)
        person.watch()


def bubble(person):
    return next((node for node in person.screen.page.walk() if node.key == BUBBLE), None)


def obey(person):
    """With keys or a pad, that is never more than to press Enter."""
    screen, way = person.screen, person.screen.usher.ghost.way
    if not isinstance(person, Mouse):
        person.key(pygame.K_RETURN)
    elif screen.director.awaiting_throw:
        person.throw()
    elif isinstance(way, Drag):
        person.gesture(way.piece, way.target)
    else:
        person.press(way.key if way else ONWARD)
    rest(person)


def pauses(person):
    """Each moment at which the coach waits, to the end of the lesson."""
    for _ in range(MOST_DEEDS):
        if not person.screen.is_coaching:
            return
        yield person.screen.step
        obey(person)
    raise AssertionError(f"The lesson is stuck at: {person.screen.easel.remark}")


def go_to(person, step):
    next(each for each in pauses(person) if each >= step)
