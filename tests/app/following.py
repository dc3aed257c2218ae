"""Plays a known game through the screen: for each of its moves, finds a gesture or a button that makes it."""

import pygame

from soak.picture import assert_table_shows_its_view
from tabletop.rules.moves import CONCEDE
from tabletop.tables.ways import Press, rest_of

_MOST_PRESSES = 30  # before any move is made


def follow(person, plan, after_each=lambda: None, passed_over=()):
    """`plan` is the moves of a whole game, in which every seat is a person's.

    The moves whose numbers are in `passed_over` are played behind the screen's back, but never the last.
    """
    plan = list(plan)
    while plan:
        before = len(plan)
        while len(plan) > 1 and len(person.match.history) in passed_over:
            person.match.play(plan.pop(0))
        if len(plan) < before:
            person.screen.director.reshow()
        settle(person)
        before = len(person.match.history)
        make(person, plan)
        made = person.match.history[before:]
        assert made, f"{plan[0]} was not made: {person.screen.refusal}"
        plan = rest_of(plan, made)
        assert plan is not None, f"The screen made {made}"
        settle(person)
        after_each()


def settle(person):
    person.watch()
    while person.dialog and (person.match.decision or person.screen.director.is_acting):
        person.press(person.dialog.first_focus)
        person.watch()
    while person.screen.director.awaiting_throw:
        person.throw()
        person.watch()
        faces = [event.faces for event in person.screen.director.journal.events if event.faces][-1]
        assert person.screen.director.awaiting_throw or person.screen.table.tray.showing == faces


def make(person, plan):
    """Do as the ghost would show, until a move is made."""
    screen, before = person.screen, len(person.match.history)
    if plan[0].verb == CONCEDE:
        for key in ("Menu", "Concede", "Concede"):
            person.press(key)
        return
    _stand_back(person)
    for _ in range(_MOST_PRESSES):
        way = screen.usher.way_to(plan)
        assert way, f"Nothing on the screen makes {plan[0]}"
        if isinstance(way, Press):
            person.press(way.key)
        elif screen.hand.held == way.piece and way.target and hasattr(person, "click"):
            person.click(person.at_target(way.target, way.piece))
        else:
            person.gesture(way.piece, way.target)
        if len(person.match.history) > before or screen.refusal:
            return
        if screen.table.is_grid and not person.dialog:
            _stand_back(person)


def _stand_back(person):
    """So that all of a large map is in the window."""
    table = person.screen.table
    if person.match.game.name == "heroquest" and not table.lens_on:
        person.press(table.lens.label)
    while person.match.game.name == "dark-venture" and table.camera.zoom > 1.001:
        person.key(pygame.K_MINUS)
    while table.camera.is_moving:
        person.screen.update(0.5)


def assert_picture_is_the_view(person):
    assert_table_shows_its_view(person.screen)
