"""Perk cards and monster cards."""

from collections.abc import Collection

from pygame import FRect

from tabletop.assets import slug
from tabletop.games.horrified.content import FRENZY, Content, MonsterCard
from tabletop.scene.node import Node, centred
from tabletop.scene.pieces import Card
from tabletop.scene.shapes import Box, Label, disc, icon
from tabletop.scene.theme import CREAM, SEPIA, WHITE, WRITING, Style
from tabletop.tables.horrified.looks import ART
from tabletop.tables.parts.art import enlarged_card


def perk_card(content: Content, name: str, owner: str = "") -> Card:
    front = ART.card_face("perk", f"perks/{slug(name)}", name)
    front.add(Label(content.perks[name].text, WRITING, (14, 131, 132, 82)))
    if owner:
        front.add(ART.face(owner, (5, 36, 42, 42)))
    return Card(front, ART.card_back("perk"))


def monster_card(content: Content, name: str, figures: Collection[str]) -> Card:
    """The symbols of monsters that are not among `figures` are faint, as they are skipped."""
    card = content.cards[name]
    front = ART.card_face("monster", f"events/{slug(name)}", name)
    front.holding(
        disc((14, 38, 48, 26), "#0b0d18d0", CREAM),
        ART.token_picture("bag", (17, 40, 22, 22)),
        Label(str(card.items), Style("title", 19, WHITE), (39, 40, 18, 22)),
        Label(event_text(content, card, figures), WRITING.sized(14.5), (12, 129, 136, 56)),
        Box((14, 186, 132, 1), "#6e4d22"),
    )
    for index, symbol in enumerate(card.strikes):
        front.add(strike_symbol(symbol, centred(25 + index * 24, 201, 23), figures))
    for x, symbol, number in ((88, "move", card.move), (119, "dice", card.dice)):
        front.add(icon(symbol, (x, 193, 17, 17), SEPIA))
        front.add(Label(str(number), Style("title", 17, SEPIA), (x + 16, 191, 14, 21)))
    return Card(front, ART.card_back("monster"))


def event_text(content: Content, card: MonsterCard, figures: Collection[str]) -> str:
    """HO-32."""
    monster = content.monsters.get(card.monster or "")
    if monster and monster.figures[0].name not in figures:
        return f"No event: it needs {monster.title} in play."
    return card.text


def strike_symbol(symbol: str, rect: FRect, figures: Collection[str]) -> Node:
    if symbol == FRENZY:
        return ART.token_picture("frenzy", rect)
    badge = ART.face(symbol, rect)
    if symbol not in figures:
        badge.add(disc(badge.area, "#d8c79fc8"))
    return badge


def perk_tip(content: Content, name: str, owner: str) -> Node:
    words = f"The {owner}'s perk. Drag it onto the board in any hero phase; it costs no action."
    return enlarged_card(perk_card(content, name), words)


def monster_card_tip(content: Content, card: MonsterCard, figures: Collection[str]) -> Node:
    words = f"The last monster card. Its monsters moved up to {card.move} and rolled {card.dice}."
    return enlarged_card(monster_card(content, card.name, figures), words)
