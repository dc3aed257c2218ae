"""The panel that spells out a monster card, and points at the part that is being resolved."""

from collections.abc import Collection

from pygame import FRect

from tabletop.games.horrified.content import Content, MonsterCard
from tabletop.rules.events import Event
from tabletop.rules.words import counted
from tabletop.scene.node import Node, centred
from tabletop.scene.shapes import Box, Label, Panel
from tabletop.scene.theme import BODY, CREAM, GOLD, HEADING, LAMP, MUTED, SMALL
from tabletop.tables.horrified import cards
from tabletop.tables.horrified.looks import ART
from tabletop.tables.parts.layout import DOCK

WAITING, ITEMS, EVENT, STRIKE = range(-1, 3)
_PART_OF_RULE = {"HO-31": EVENT, "HO-32": EVENT, "HO-34": STRIKE, "HO-35": STRIKE, "HO-39": STRIKE}

_COLUMNS = (FRect(9, 9, 104, 76), FRect(115, 9, 286, 76), FRect(403, 9, 205, 76))


def part_after(event: Event, part: int | None) -> int | None:
    """The part of the card that is being resolved, or None while no card is."""
    match event.kind:
        case "drew":
            return ITEMS
        case "event":
            return EVENT
        case "dawn" | "turn" | "ended":
            return None
    return _PART_OF_RULE.get(event.rule, part)


def night_panel(content: Content, card: MonsterCard, figures: Collection[str], part: int) -> Node:
    panel = Panel("panel", DOCK).raised(4)
    panel.solid = True
    items, event, strike = (
        panel.add(_part(box, title, current=index == part))
        for index, (box, title) in enumerate(zip(_COLUMNS, ("Items", card.name, "Strike"), strict=True))
    )
    items.add(ART.token_picture("bag", (14, 28, 42, 42)))
    items.add(Label(str(card.items), HEADING.sized(28), (56, 30, 34, 38)))
    event.add(Label(cards.event_text(content, card, figures), BODY, (8, 26, event.size.x - 16, 46)))
    for index, symbol in enumerate(card.strikes):
        strike.add(cards.strike_symbol(symbol, centred(24 + index * 39, 48, 37), figures))
    figures_line = f"Move {card.move}\n{counted(card.dice, 'die', 'dice')}"
    strike.add(Label(figures_line, SMALL.sized(17).coloured(CREAM), (126, 27, 74, 42)))
    return panel


def _part(box: FRect, title: str, *, current: bool) -> Node:
    part = Box(box, "#ffc45e24" if current else None, LAMP if current else None, 6, 1.6)
    return part.holding(Label(title, HEADING.coloured(GOLD if current else MUTED), (4, 4, box.width - 8, 21)))
