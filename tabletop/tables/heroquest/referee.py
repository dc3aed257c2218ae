"""The referee's panel, for the notes of an imported quest that only people can judge."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect

from tabletop.games.heroquest import vocabulary as verbs
from tabletop.games.heroquest.state import Adventure
from tabletop.rules.decision import Decision
from tabletop.rules.moves import Move
from tabletop.scene.dialog import Dialog, message
from tabletop.scene.node import Node
from tabletop.scene.shapes import Label
from tabletop.scene.theme import BODY, MUTED
from tabletop.scene.widgets import Button, Scroller, split_across
from tabletop.tables.heroquest.looks import ART
from tabletop.tables.heroquest.sheets import sheet_rect
from tabletop.tables.intents import Intent
from tabletop.tables.parts.pages import board_cover
from tabletop.tables.table import Seating

REFEREE_KEY = "Referee"
_LABELS = {
    "gold": "Gold",
    "body": "Body",
    "item": "An item",
    "move": "Move",
    "door": "Open a door",
    "objective": "The objective is met",
}
_ITEMS_ABREAST = 4


def referee_button(decision: Decision, rect: FRect, seating: Seating) -> Iterator[Node]:
    seat = next((move.seat for move in decision.asides if move.seat in seating.people), None)
    if rulings := [move for move in decision.asides if move.verb == verbs.REFEREE and move.seat == seat]:
        yield Button(REFEREE_KEY, rect, lambda: seating.open(_panel(rulings, seating)), symbol="book")


def abandon_buttons(view: Adventure, decision: Decision, seating: Seating) -> Iterator[Node]:
    """For a hero who is cut off from the way out."""
    offers = {
        move.piece: move
        for move in decision.asides
        if move.verb == verbs.ABANDON and move.seat in seating.people
    }
    for hero in view.heroes:
        if move := offers.get(hero.name):
            words = f"No known way leads out for the {hero.name}, who would count as dead."
            ask = message(
                "Abandon a hero?",
                words,
                ("Play on", None),
                ("Abandon", partial(seating.commit, Intent(move))),
            )
            sheet = sheet_rect(view, hero)
            yield Button(
                "Abandon",
                (sheet.right - 96, sheet.bottom - 36, 88, 28),
                partial(seating.open, ask),
                key=str(move),
            )


def item_list(moves: Sequence[Move], seating: Seating) -> Node:
    """All that may be given, and then all that may be taken away."""
    page = board_cover()
    scroller = page.add(Scroller(page.area.inflate(-28, -28)))
    for first in range(0, len(moves), _ITEMS_ABREAST):
        row = Node((0, 0, scroller.sheet.size.x, 36))
        for move, cell in zip(moves[first:], split_across(row.area, _ITEMS_ABREAST), strict=False):
            row.add(Button(move.piece, cell, partial(seating.commit, Intent(move)), key=str(move)))
        scroller.append(row)
    return page


def _panel(rulings: Sequence[Move], seating: Seating) -> Dialog:
    heroes = list(dict.fromkeys(move.target for move in rulings))
    dialog = Dialog((680, 190 + 50 * len(heroes)), "The referee")
    words = "Carry out what a note says. Every change is written in the log."
    dialog.panel.add(Label(words, BODY.coloured(MUTED), (32, 66, 616, 36)))
    for index, hero in enumerate(sorted(heroes, key=lambda name: not name)):
        y, moves = 110 + 50 * index, [move for move in rulings if move.target == hero]
        if hero:
            dialog.panel.holding(ART.face(hero, (32, y, 42, 42)), Label(hero, BODY, (82, y, 110, 42), "left"))
        for move, cell in zip(moves, split_across((196, y + 3, 452, 36), len(moves)), strict=True):
            rule = dialog.closing(partial(seating.commit, Intent(move)))
            dialog.panel.add(Button(_LABELS[move.piece], cell, rule, key=str(move)))
    dialog.answer_with([("Close", None)])
    return dialog
