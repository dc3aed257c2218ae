"""Cards laid out over the map for a private choice: a discard, the Tarot, or talk and trade."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from tabletop.games.heart_of_darkness import outlook
from tabletop.games.heart_of_darkness import vocabulary as verbs
from tabletop.games.heart_of_darkness.content import Content
from tabletop.games.heart_of_darkness.state import Island, Trade
from tabletop.rules.decision import Decision
from tabletop.rules.moves import Move
from tabletop.rules.words import counted
from tabletop.scene.node import Node, centred
from tabletop.scene.pieces import CARD_SIZE
from tabletop.scene.shapes import Box, Label, Panel, disc, icon
from tabletop.scene.theme import BODY, GOLD, HEADING, INK, LAMP, SMALL
from tabletop.tables.heart_of_darkness import looks
from tabletop.tables.heart_of_darkness.looks import ART
from tabletop.tables.intents import Intent
from tabletop.tables.parts.layout import BOARD
from tabletop.tables.table import Seating

_SPREAD = FRect(BOARD.x + 10, BOARD.bottom - 262, BOARD.width - 20, 254)
_TRADE = FRect(BOARD.x + 10, BOARD.y + 33, BOARD.width - 20, BOARD.height - 66)
_CAPTIONS = {
    "lift": "Click the curse to be rid of",
    "tarot": "The next card is on the left. Click one to put it on the bottom",
}


def choice_spread(content: Content, view: Island, decision: Decision, seating: Seating) -> Node:
    panel = _panel(_SPREAD, _CAPTIONS.get(decision.topic, "Click the card to discard"))
    moves = [move for move in decision.moves if move.piece]
    for move, place in zip(moves, _row(FRect(16, 38, _SPREAD.width - 32, 202), len(moves)), strict=True):
        if decision.topic == "tarot":
            card: Node = looks.spawn_card(content, move.piece, outlook.band(content, view.darkness))
        else:
            card = _card(content, move.piece)
        _lay(panel, card, place, move, seating).glow = LAMP if move == decision.suggested else None
    return panel


def trade_spread(content: Content, view: Island, trade: Trade, seating: Seating) -> Node:
    """Each row is what one of the two would hold. A click passes a card to the other row."""
    passing = sum(map(len, trade.passing))
    so_far = f"{counted(passing, 'thing')} would change hands" if passing else "Nothing changes hands yet"
    panel = _panel(_TRADE, f"{so_far}. Click a card to pass it across")
    for side, seat in enumerate(trade.seats):
        player, other = view.players[seat], view.players[trade.seats[1 - side]]
        row = panel.add(Box((14, 38 + side * 206, _TRADE.width - 28, 202), "#00000048", radius=8))
        row.add(ART.face(player.protagonist, (14, 12, 62, 62)))
        row.add(Label(player.protagonist, SMALL.sized(16).coloured(GOLD), (2, 78, 86, 38), top=True))
        for index, curse in enumerate(player.curses):
            label = row.add(Label(curse, SMALL, (2, 122 + 18 * index, 86, 18)))
            label.explain = partial(looks.card_tip, content, curse)
        things = sorted(outlook.holdings(view, trade, side).elements())
        received = list(trade.passing[1 - side])
        for thing, place in zip(things, _row(FRect(92, 8, row.size.x - 100, 186), len(things)), strict=True):
            card = _trap_card() if thing == verbs.A_TRAP else _card(content, thing)
            _lay(row, card, place, Move(trade.deciding, verbs.GIVE, thing, other.protagonist), seating)
            if thing in received:
                received.remove(thing)
                card.holding(
                    disc((-6, 30, 44, 44), LAMP, INK, 2),
                    icon("up" if side == 0 else "down", (3, 39, 26, 26), INK),
                )
    return panel


def look_away(words: str, peek_buttons: Callable[[FRect], Node]) -> Node:
    """Stands in for a spread, and is the same whatever the cards are."""
    panel = Panel("panel", centred(BOARD.centerx, BOARD.bottom - 92, 520, 150)).raised(6)
    panel.solid = True
    panel.add(ART.token_picture("silence", (22, 24, 60, 60)))
    panel.add(Label(words, BODY.sized(19), (92, 16, 410, 72), "left"))
    return panel.holding(peek_buttons(FRect(92, 94, 336, 38)))


def _panel(rect: FRect, caption: str) -> Node:
    panel = Panel("panel", rect).raised(6)
    panel.solid = True
    return panel.holding(Label(caption, HEADING.coloured(GOLD), (16, 11, rect.width - 32, 22)))


def _row(room: FRect, count: int) -> Sequence[FRect]:
    height = room.height if count <= 5 else room.height * 0.8
    width = height * CARD_SIZE[0] / CARD_SIZE[1]
    step = min(width + 8, (room.width - width) / max(1, count - 1))
    return [
        centred(room.centerx + (index - (count - 1) / 2) * step, room.centery, width, height)
        for index in range(count)
    ]


def _lay(panel: Node, card: Node, place: FRect, move: Move, seating: Seating) -> Node:
    card.pos.update(place.center)
    card.scale = place.height / CARD_SIZE[1]
    twins = sum(child.key.startswith(str(move)) for child in panel.children)
    card.key, card.on_click = str(move) + " again" * twins, partial(seating.commit, Intent(move))
    return panel.add(card)


def _card(content: Content, name: str) -> Node:
    """These can be read as they lie. Only a quest has more to tell."""
    card = looks.card(content, name)
    return card.explained(partial(looks.card_tip, content, name)) if name in content.quests else card


def _trap_card() -> Node:
    card = Panel("panel", ((0, 0), CARD_SIZE))
    card.anchor = (0.5, 0.5)
    return card.holding(
        ART.token_picture("trap", (30, 44, 100, 100)), Label("A trap", HEADING.sized(22), (0, 156, 160, 30))
    )
