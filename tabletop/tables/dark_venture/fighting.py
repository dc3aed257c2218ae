"""The buttons of a battle turn, and the order to fight on without being asked."""

from functools import partial

from tabletop.games.dark_venture.content import Content
from tabletop.games.dark_venture.state import World
from tabletop.rules.decision import Decision
from tabletop.rules.moves import Move
from tabletop.scene.node import Node
from tabletop.scene.tips import tip
from tabletop.scene.widgets import Button
from tabletop.tables.dark_venture import labels
from tabletop.tables.dark_venture.handles import BATTLE
from tabletop.tables.dark_venture.layout import AREAS
from tabletop.tables.intents import Intent
from tabletop.tables.table import Orders, Seating

TO_THE_END = "Fight to the end"
_SECOND = 220


class FightOn(Orders):
    """Attacks the weakest foe at every battle turn of the seats that asked, until the combat is over."""

    def __init__(self) -> None:
        self._seats: set[int] = set()

    @property
    def words(self) -> str:
        return "Fighting to the end." if self._seats else ""

    def give(self, seats: set[int]) -> None:
        self._seats |= seats

    def next_move(self, decision: Decision) -> Move | None:
        is_meant = decision.topic in (BATTLE, "target") and decision.seat in self._seats
        return decision.suggested if is_meant else None

    def halt(self) -> None:
        self._seats = set()


def battle_buttons(
    content: Content, view: World, decision: Decision, orders: FightOn, seating: Seating
) -> Node:
    """Allies fight on together, but nobody gives orders for a rival."""
    attack, bar = decision.suggested, AREAS.bar
    assert attack is not None
    seats = {decision.seat} if view.mode == "competitive" else set(seating.people)
    fight_on = Intent(attack, order=partial(orders.give, seats))
    how = "Attacks the weakest foe, blow after blow, and neither flees nor uses an item. Escape halts."
    return Node().holding(
        Button(
            f"Attack {attack.target}: {labels.odds(content, view, attack)}",
            (bar.topleft, (bar.width - _SECOND - 6, bar.height)),
            partial(seating.commit, Intent(attack)),
            look="primary",
            symbol="attack",
            key=str(attack),
        ),
        Button(
            TO_THE_END,
            (bar.right - _SECOND, bar.y, _SECOND, bar.height),
            partial(seating.commit, fight_on),
            symbol="skip",
        ).explained(partial(tip, TO_THE_END, how)),
    )
