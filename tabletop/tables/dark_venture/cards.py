"""The cards of every deck, and the tips that show them."""

from collections.abc import Iterator

from pygame import FRect

from tabletop.assets import slug
from tabletop.games.dark_venture.content import STATS, Content, DeckName
from tabletop.games.dark_venture.state import World
from tabletop.rules.decks import HIDDEN
from tabletop.rules.words import capital, counted
from tabletop.scene.node import Node
from tabletop.scene.pieces import Card
from tabletop.scene.shapes import Box, Label, Picture
from tabletop.scene.theme import SEPIA, STRONG, WINE, WRITING
from tabletop.scene.tips import tip
from tabletop.tables.dark_venture.looks import ART, ITALIC, number
from tabletop.tables.parts.art import CARD_TEXT, enlarged_card
from tabletop.tables.parts.fanning import name_plate

FRAMES: dict[DeckName, str] = {
    "locations": "location",
    "items": "item",
    "characters": "character",
    "resources": "resource",
    "heroic": "heroic",
    "side": "side",
}
_HOW: dict[DeckName, str] = {
    "locations": "Drag it onto a glowing space beside the map, for 1 AP.",
    "items": "Drag it onto your hero, for 1 AP.",
    "characters": "Drag it onto any location, for 1 AP. It comes into play as an NPC.",
}
RULES = {
    "location": "DV-G08", "item": "DV-G11", "character": "DV-G10", "resource": "DV-G17",
    "heroic": "DV-G18", "side": "DV-G18", "omen": "DV-G04",
}  # fmt: skip
_PLATES = {
    "location": "#2c6428",
    "item": "#9c4818",
    "character": "#942030",
    "heroic": "#582890",
    "side": "#24488c",
}
_LANDINGS = {"afar": "far off", "near": "next door", "upon": "upon you"}
_MARKS = {"soul": "**The soul item:** it cannot be used or spent.", "meteor": "**A meteor fragment.**"}


def card_back(deck: DeckName) -> Card:
    return Card(None, ART.card_back(FRAMES[deck]))


def card(content: Content, name: str) -> Card:
    """A card of any deck, or an omen."""
    kind = content.kind_of(name)
    frame, marked = "omen", False
    if name in content.character_of:
        frame, marked = "character", content.characters[kind].expansion
    elif item := content.item_of.get(name):
        frame, marked = "resource" if item.kind == "resource" else "item", item.expansion
    elif location := content.locations.get(name):
        frame, marked = "location", location.expansion
    elif quest := content.quests.get(name):
        frame, marked = quest.kind, quest.expansion
    folder = "portraits" if frame == "character" else "pictures"
    front = ART.card_face(frame, f"{folder}/{slug(kind)}", kind).holding(*_card_text(content, name))
    front.rule = RULES[frame]
    if marked:
        front.add(Picture(f"{ART.folder}/cards/expansion-mark", (13, 38, 20, 20)))
    return Card(front, ART.card_back(frame))


def name_in_a_crowd(content: Content, card: Node, name: str, shown: float) -> None:
    """`shown` is how much of the card the next leaves in view, in its own units."""
    card.clear()
    frame = FRAMES[content.deck_of[name]] if name in content.deck_of else "item"
    card.holding(*name_plate(content.kind_of(name), _PLATES.get(frame, _PLATES["item"]), shown))


def _card_text(content: Content, name: str) -> Iterator[Node]:
    if character := content.character_of.get(name):
        strip = Box((12, 106, 136, 20), "#0b0d18d8")
        values = zip((*STATS, "health"), (*character.attributes, character.health), strict=True)
        for index, (token, value) in enumerate(values):
            strip.add(number(token, value, FRect(1 + index * 25.5, 2.5, 33 if token == "health" else 26, 15)))
        yield strip
        yield _heading(f"{character.faction} {character.role}")
        yield Label(character.text, WRITING.sized(14.5), (11, 146, 138, 70))
    elif location := content.locations.get(name):
        yield _heading(capital(", ".join(location.tags)))
        yield Label(location.blurb, ITALIC, (13, 148, 134, 66))
    elif quest := content.quests.get(name):
        yield _heading(f"{quest.points} QP")
        yield Label(quest.text, WRITING.sized(14.5), (11, 146, 138, 70))
    elif omen := content.omens.get(name):
        yield Label(omen.text, ITALIC.sized(13.5), (11, 129, 138, 50))
        deed = f"hunts you, {counted(omen.steps, 'step')}" if omen.steps else f"lands {_LANDINGS[omen.lands]}"
        yield Label(f"An invader {deed}.", STRONG.sized(14.5).coloured(WINE), (11, 179, 138, 36))
    else:
        yield Label(content.item_of[name].text, WRITING.coloured(SEPIA), CARD_TEXT)


def _heading(words: str) -> Node:
    return Label(words, STRONG.sized(14.5).coloured(WINE), (11, 130, 138, 17))


def card_tip(content: Content, name: str, words: str = "") -> Node:
    return enlarged_card(card(content, name), words)


def hand_tip(content: Content, deck: DeckName, name: str) -> Node:
    if name == HIDDEN:
        return tip(f"A hidden {FRAMES[deck]}", "Only its owner may look at it.")
    is_isle = deck == "locations" and content.locations[name].apart
    return card_tip(content, name, "Drag it onto the sea, for 1 AP." if is_isle else _HOW[deck])


def item_tip(content: Content, view: World, name: str) -> Node:
    item, holder = content.item_of[name], view.holder(name)
    lines = [_MARKS[view.marks[name]]] if name in view.marks else []
    if name in view.upgrades:
        lines.append(f"**Upgraded:** +{view.upgrades[name]}.")
    if name in view.banes:
        lines.append(f"+{view.banes[name]} attack against bohmerk.")
    if holder is None:
        lines.append("It lies loose. Drag it onto a character here to pick it up.")
    elif name in holder.equipped:
        lines.append("**Equipped.**")
    elif item.slot:
        lines.append("**Not equipped.** Drag it onto its holder to equip it, for 1 AP.")
    elif item.use:
        lines.append("To use it, drag it onto its holder or its target.")
    return card_tip(content, name, "\n".join(lines))
