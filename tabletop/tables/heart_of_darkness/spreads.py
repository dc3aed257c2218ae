"""Cards laid out over the map for a private choice: a discard, the Tarot, or talk and trade."""

from functools import partial

from pygame import FRect

from tabletop.games.heart_of_darkness import outlook
from tabletop.games.heart_of_darkness import vocabulary as verbs
from tabletop.games.heart_of_darkness.content import Content
from tabletop.games.heart_of_darkness.state import Island, Trade
from tabletop.rules.decision import Decision
from tabletop.rules.moves import Move
from tabletop.rules.words import counted
from tabletop.scene.node import Node
from tabletop.scene.pieces import CARD_SIZE
from tabletop.scene.shapes import Box, Label, Panel, disc, icon
from tabletop.scene.theme import GOLD, HEADING, INK, LAMP, SMALL
from tabletop.tables.heart_of_darkness import looks
from tabletop.tables.heart_of_darkness.looks import ART
from tabletop.tables.parts.layout import BOARD
from tabletop.tables.parts.spreads import SPREAD, SPREAD_ROW, card_row, lay_card, spread_panel
from tabletop.tables.table import Seating

_TRADE = FRect(BOARD.x + 10, BOARD.y + 33, BOARD.width - 20, BOARD.height - 66)
_CAPTIONS = {
    "lift": "Click the curse to be rid of",
    "tarot": "The next card is on the left. Click one to put it on the bottom",
}


def choice_spread(content: Content, view: Island, decision: Decision, seating: Seating) -> Node:
    panel = spread_panel(SPREAD, _CAPTIONS.get(decision.topic, "Click the card to discard"))
    moves = [move for move in decision.moves if move.piece]
    for move, place in zip(moves, card_row(SPREAD_ROW, len(moves)), strict=True):
        if decision.topic == "tarot":
            card: Node = looks.spawn_card(content, move.piece, outlook.band(content, view.darkness))
        else:
            card = _card(content, move.piece)
        lay_card(panel, card, place, move, seating).glow = LAMP if move == decision.suggested else None
    return panel


def trade_spread(content: Content, view: Island, trade: Trade, seating: Seating) -> Node:
    """Each row is what one of the two would hold. A click passes a card to the other row."""
    passing = sum(map(len, trade.passing))
    so_far = f"{counted(passing, 'thing')} would change hands" if passing else "Nothing changes hands yet"
    panel = spread_panel(_TRADE, f"{so_far}. Click a card to pass it across")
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
        for thing, place in zip(
            things, card_row(FRect(92, 8, row.size.x - 100, 186), len(things)), strict=True
        ):
            card = _trap_card() if thing == verbs.A_TRAP else _card(content, thing)
            lay_card(row, card, place, Move(trade.deciding, verbs.GIVE, thing, other.protagonist), seating)
            if thing in received:
                received.remove(thing)
                card.holding(
                    disc((-6, 30, 44, 44), LAMP, INK, 2),
                    icon("up" if side == 0 else "down", (3, 39, 26, 26), INK),
                )
    return panel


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
