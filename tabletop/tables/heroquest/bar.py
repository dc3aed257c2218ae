"""The action bar, and below it the orders that spare the party its clicks."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from tabletop.games.heroquest import goals
from tabletop.games.heroquest import vocabulary as verbs
from tabletop.games.heroquest.content import GRID, Content
from tabletop.games.heroquest.state import Adventure, Hero
from tabletop.rules.decision import Decision
from tabletop.rules.moves import Move
from tabletop.scene.dialog import message
from tabletop.scene.node import Node, centred
from tabletop.scene.shapes import Label, Panel, icon
from tabletop.scene.theme import CREAM, LAMP, MUTED, STRONG
from tabletop.scene.tips import tip
from tabletop.scene.widgets import Button, Look
from tabletop.tables.heroquest.gestures import PARTY, Meanings
from tabletop.tables.heroquest.layout import ORDERS
from tabletop.tables.heroquest.orders import Search, StandingOrders
from tabletop.tables.intents import Intent, Slot
from tabletop.tables.table import Seating

SEARCH_ALL, GO_HOME, LEAVE = "Search all", "Go home", "Leave"
_FLAG = FRect(ORDERS.topleft, (72, 91))
_UPPER, _MIDDLE, _LOWER = (
    FRect(_FLAG.right + 5, ORDERS.y + 31 * row, ORDERS.width - _FLAG.width - 5, 29) for row in range(3)
)
_IN_PEACE = "Orders can be given only while no monster is on the board."
# Each with its label, its symbol and its explanation.
_ACTIONS = {
    verbs.MOVE: ("Move", "move", "Pick the hero up to roll, and drag along the way that you want."),
    verbs.ATTACK: ("Attack", "attack", "Drag the hero onto a monster."),
    verbs.OPEN: ("Open", "door", "Drag the hero onto a door. That is not an action."),
    verbs.SEARCH_TREASURE: (
        "Treasure",
        "treasure",
        "Search this room. Each hero may, once. It is not always safe.",
    ),
    verbs.SEARCH_TRAPS: ("Traps", "trap", "Search this room, or the corridor in sight, for traps."),
    verbs.SEARCH_DOORS: (
        "Secrets",
        "secret-door",
        "Search this room, or the corridor in sight, for secret doors.",
    ),
    verbs.DISARM: ("Disarm", "disarm", "Drag the hero onto a trap that has been found."),
    verbs.JUMP: ("Jump", "jump", "Drag the hero to the square beyond a trap."),
}
_DIRECT = (verbs.SEARCH_TREASURE, verbs.SEARCH_TRAPS, verbs.SEARCH_DOORS)


def slots(view: Adventure, decision: Decision) -> Iterator[Slot]:
    roll = Move(decision.seat, verbs.ROLL)
    for verb, (label, symbol, words) in _ACTIONS.items():
        move = Move(decision.seat, verb)
        if verb == verbs.MOVE and roll in decision.moves:
            yield Slot(verbs.ROLL, "Roll", "dice", None, words, (roll,), direct=roll)
        elif verb not in (verbs.DISARM, verbs.JUMP) or view.dungeon.traps:
            yield Slot(verb, label, symbol, None, words, (move,), direct=move if verb in _DIRECT else None)


def flag(view: Adventure) -> Node:
    is_peace = not view.dungeon.monsters
    tile = Panel("button" if is_peace else "button-barred", _FLAG).raised(2)
    tile.holding(
        icon("flag", centred(tile.size.x / 2, 35, 44), LAMP if is_peace else MUTED),
        Label("Party", STRONG.sized(16).coloured(CREAM), (0, 62, tile.size.x, 20)),
    )
    tile.piece = PARTY if is_peace else ""
    words = "Drag the flag to any known square or door, and everyone goes there. They stop at any surprise."
    return tile.explained(partial(tip, "Lead the party", words if is_peace else _IN_PEACE))


def order_buttons(
    content: Content, meanings: Meanings, orders: StandingOrders, decision: Decision, seating: Seating
) -> Iterator[Node]:
    view, heroics = meanings.view, meanings.heroics(decision)
    if heroics is None or decision.seat not in seating.people:
        return
    hero, party = heroics.hero, meanings.ordered(seating.people)
    search = Search(content, party, hero.square)
    things = "" if view.dungeon.monsters else search.label(view)

    def begin_search() -> None:
        if first := search.next_move(view, hero, decision):
            seating.commit(Intent(first, order=partial(orders.give, search)))

    words = (
        f"The heroes here search for {things}, turn by turn."
        if things
        else "There is nothing left to search for here."
    )
    yield _order(SEARCH_ALL, "search", _UPPER, begin_search if things else None, view, words, seating)
    exits = [GRID.names[square] for square in view.dungeon.exits]
    home = [intent for name in exits for intent in heroics.marches(party, name)]
    words = f"Everyone walks to {goals.way_out(view)}." if home else "No way out is known from here."
    yield _order(
        GO_HOME, "stairs", _MIDDLE, partial(seating.commit, home[0]) if home else None, view, words, seating
    )
    if (leave := Move(hero.seat, verbs.LEAVE)) in decision.moves:
        button = Button(
            LEAVE, _LOWER, partial(_leave, view, hero, leave, seating), symbol="up", key=str(leave)
        )
        yield button.explained(
            partial(tip, LEAVE, f"The {hero.name} leaves the dungeon, and cannot come back.")
        )


def _order(
    label: str,
    symbol: str,
    rect: FRect,
    give: Callable[[], None] | None,
    view: Adventure,
    words: str,
    seating: Seating,
) -> Node:
    words = _IN_PEACE if view.dungeon.monsters else words
    is_urged = label == GO_HOME and view.dungeon.is_met
    look: Look = "barred" if give is None else "primary" if is_urged else "plain"
    press = give or (lambda: seating.open(message(label, words)))
    return Button(label, rect, press, look=look, symbol=symbol).explained(partial(tip, label, words))


def _leave(view: Adventure, hero: Hero, move: Move, seating: Seating) -> None:
    go = partial(seating.commit, Intent(move))
    if view.dungeon.is_met or view.dungeon.objective.goal == "escape":
        go()
    else:
        words = (
            f"The objective is not met, and the {hero.name} cannot come back. If all leave, it is given up."
        )
        seating.open(message("Leave the dungeon?", words, ("Stay", None), (LEAVE, go)))
