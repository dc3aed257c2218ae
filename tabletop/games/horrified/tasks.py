"""The two actions that spend items on a monster: Advance and Defeat."""

from collections.abc import Iterator
from typing import Any

from tabletop.games.horrified.action import Turn
from tabletop.games.horrified.ending import vanquish
from tabletop.games.horrified.monsters.monster import Monster
from tabletop.games.horrified.prices import Price
from tabletop.games.horrified.supply import discard_items
from tabletop.rules.actions import Action
from tabletop.rules.decision import Asking, Flow
from tabletop.rules.events import Event
from tabletop.rules.moves import Move, Refusal
from tabletop.rules.picking import Picking, pick_several
from tabletop.rules.words import listed


def _price(turn: Turn, move: Move) -> Price | Refusal:
    if move.piece not in turn.state.tasks:
        return Refusal(
            "HO-21" if move.verb == "advance" else "HO-22", "Choose a monster that is still at large."
        )
    monster = turn.content.monsters[move.piece]
    return monster.price_of_advance(turn) if move.verb == "advance" else monster.price_of_defeat(turn)


def _check(turn: Turn, move: Move) -> Refusal | None:
    price = _price(turn, move)
    return price if isinstance(price, Refusal) else price.check_means(turn.hero)


def _choose_payment(turn: Turn, move: Move, rule: str, purpose: str) -> Asking[list[str] | None]:
    price = _price(turn, move)
    assert isinstance(price, Price)
    items = yield from pick_several(
        turn.hero.seat,
        Picking(tuple(turn.hero.items), price, rule),
        topic=move.verb,
        prompt=f"Choose {price.asks} to {purpose}.",
    )
    if items is not None:
        turn.spend_action()
    return items


def _advance(turn: Turn, move: Move) -> Flow:
    """HO-21, HO-24."""
    monster: Monster[Any] = turn.content.monsters[move.piece]
    purpose = monster.goal[0].lower() + monster.goal[1:]
    if items := (yield from _choose_payment(turn, move, "HO-21", purpose)):
        yield from monster.advance(turn, items)


def _defeat(turn: Turn, move: Move) -> Flow:
    """HO-22."""
    monster, hero = turn.content.monsters[move.piece], turn.hero
    if items := (yield from _choose_payment(turn, move, "HO-22", f"defeat {monster.title}")):
        discard_items(turn.night, items, hero.items)
        text = f"The {hero.name} defeats {monster.title} with {listed(items)}."
        turn.night.tell(Event("spent", "HO-22", text, hero.name, monster.name))
        vanquish(turn.night, monster)


def _advances(turn: Turn) -> Iterator[Move]:
    for name in turn.state.tasks if turn.hero.items else ():
        if turn.here in turn.content.monsters[name].workplaces(turn.state):
            yield turn.move("advance", name)


def _defeats(turn: Turn) -> Iterator[Move]:
    for name, task in turn.state.tasks.items():
        if turn.state.monsters[name] == turn.here and turn.content.monsters[name].is_complete(task):
            yield turn.move("defeat", name)


ADVANCE = Action(_advances, _check, _advance)
DEFEAT = Action(_defeats, _check, _defeat)
