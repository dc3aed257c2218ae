"""What cards and seats are called in a sentence."""

from tabletop.games.dark_venture.content import Content, DeckName
from tabletop.games.dark_venture.state import Player
from tabletop.rules.words import capital

A_CARD_OF: dict[DeckName, str] = {
    "locations": "a location",
    "items": "an item",
    "characters": "a character",
    "resources": "a resource",
    "heroic": "a heroic quest",
    "side": "a side quest",
}


def called(content: Content, card: str) -> str:
    """A character keeps its number, as several may fight at once."""
    if character := content.character_of.get(card):
        return f"the {card}" if character.article and character.count == 1 else card
    if item := content.item_of.get(card):
        return f"1 {item.name}" if item.kind == "resource" else f"the {item.name}"
    return f"the {card}" if card in content.locations else card


def subject(content: Content, card: str) -> str:
    return capital(called(content, card))


def seat_name(content: Content, player: Player) -> str:
    return called(content, player.hero) if player.hero else f"player {player.seat + 1}"
