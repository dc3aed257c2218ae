"""Perk cards, monster cards and their decks."""

from collections.abc import Collection

from pygame import FRect, Vector2

from tabletop.assets import slug
from tabletop.games.horrified.content import FRENZY, Content, MonsterCard
from tabletop.scene.node import Node, centred
from tabletop.scene.pieces import CARD_SIZE, Card
from tabletop.scene.shapes import Box, Label, Picture, disc, icon
from tabletop.scene.theme import CREAM, INK, SEPIA, WHITE, WRITING, Style
from tabletop.scene.tips import tip
from tabletop.tables.horrified.looks import enlarged, face, token_picture

_ENLARGED = 1.45


def _face(kind: str, folder: str, name: str) -> Node:
    return Node(((0, 0), CARD_SIZE)).holding(
        Picture(f"horrified/{folder}/{slug(name)}", (12, 36, 136, 90)),
        Picture(f"horrified/cards/{kind}-frame", ((0, 0), CARD_SIZE)),
        Label(name, Style("bold", 17 if len(name) < 19 else 15, "#fff3d6"), (10, 11, 140, 19)),
    )


def perk_card(content: Content, name: str, owner: str = "") -> Card:
    front = _face("perk", "perks", name)
    front.add(Label(content.perks[name].text, WRITING, (14, 131, 132, 82)))
    if owner:
        front.add(face(owner, (5, 36, 42, 42)))
    return Card(front, "horrified/cards/perk-back")


def monster_card(content: Content, name: str, figures: Collection[str]) -> Card:
    """The symbols of monsters that are not among `figures` are faint, as they are skipped."""
    card = content.cards[name]
    front = _face("monster", "events", name)
    front.holding(
        disc((14, 38, 48, 26), "#0b0d18d0", CREAM),
        token_picture("bag", (17, 40, 22, 22)),
        Label(str(card.items), Style("title", 19, WHITE), (39, 40, 18, 22)),
        Label(card.text, WRITING.sized(14.5), (12, 129, 136, 56)),
        Box((14, 186, 132, 1), "#6e4d22"),
    )
    for index, symbol in enumerate(card.strikes):
        front.add(strike_symbol(symbol, centred(25 + index * 24, 201, 23), figures))
    for x, symbol, number in ((88, "move", card.move), (119, "dice", card.dice)):
        front.add(icon(symbol, (x, 193, 17, 17), SEPIA))
        front.add(Label(str(number), Style("title", 17, SEPIA), (x + 16, 191, 14, 21)))
    return Card(front, "horrified/cards/monster-back")


def strike_symbol(symbol: str, rect: FRect, figures: Collection[str]) -> Node:
    if symbol == FRENZY:
        return token_picture("frenzy", rect)
    badge = face(symbol, rect)
    if symbol not in figures:
        badge.add(disc(badge.area, "#d8c79fc8"))
    return badge


def perk_tip(content: Content, name: str, owner: str) -> Node:
    words = f"The {owner}'s perk. Drag it onto the board in any hero phase; it costs no action."
    return tip("", words, enlarged(perk_card(content, name), _ENLARGED))


def monster_card_tip(content: Content, card: MonsterCard, figures: Collection[str]) -> Node:
    words = f"The last monster card. Its monsters moved up to {card.move} and rolled {card.dice}."
    return tip("", words, enlarged(monster_card(content, card.name, figures), _ENLARGED))


def deck(kind: str, count: int, middle: Vector2, scale: float) -> Node:
    """A face-down pile, as thick as it is deep, with the number of cards on top."""
    size = Vector2(CARD_SIZE) * scale
    pile = Box(centred(middle.x, middle.y, size.x, size.y), "#00000050", "#c9a25a60", 5)
    top = pile.area
    for _ in range(-(-count // 8)):
        pile.add(Box(top, "#b9a67c", INK, 4, 0.8))
        top = top.move(-0.6, -1.4)
    if count:
        pile.add(Picture(f"horrified/cards/{kind}-back", top))
    style = Style("title", max(15, size.y * 0.26), WHITE)
    return pile.holding(
        Label(str(count), style, (top.x, top.bottom - style.size * 1.4, top.width, style.size * 1.2))
    )
