"""The questions that are answered by choosing a card: a hero, a discard, or what a scene offers."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from tabletop.games.dark_venture import vocabulary as verbs
from tabletop.games.dark_venture.content import Content
from tabletop.games.dark_venture.names import subject
from tabletop.games.dark_venture.state import World
from tabletop.rules.decision import Decision
from tabletop.rules.moves import Move
from tabletop.rules.picking import CONFIRM
from tabletop.rules.words import capital
from tabletop.scene.node import Node, centred
from tabletop.scene.shapes import Box, Picture
from tabletop.scene.theme import LAMP
from tabletop.scene.widgets import split_across
from tabletop.tables.dark_venture import cards, looks
from tabletop.tables.dark_venture.layout import LAND
from tabletop.tables.dark_venture.looks import ART
from tabletop.tables.intents import Intent
from tabletop.tables.parts.peeking import SIGN, look_away
from tabletop.tables.parts.spreads import SPREAD, SPREAD_ROW, card_row, lay_card, spread_panel
from tabletop.tables.table import Answer, Seating

_CAPTIONS = {
    "hero": "Choose your hero",
    "hand-limit": "Click the card to discard",
    "make-room": "Click what to leave on the ground",
    "story-quests": "Click a quest to give it up",
    "story-card": "Click your choice",
}
_BUTTONS = {verbs.AGREE: "Agree", verbs.DECLINE: "Decline", CONFIRM: "Keep the rest"}
_HEROES = centred(*LAND.center, 600, 430)
_MOST_CARDS = 11  # more than this lie in rows as tokens
_ABREAST = 14


def spread(content: Content, view: World, decision: Decision, seating: Seating) -> Node:
    moves = [move for move in decision.moves if move.piece]
    if decision.topic not in _CAPTIONS:
        return Node()
    if len(moves) > _MOST_CARDS:
        return _tokens(content, moves, _CAPTIONS[decision.topic], seating)
    if view.story.timeline:  # its cards are in the hand, and need the whole map to be dropped on
        return Node()
    is_hero = decision.topic == "hero"
    panel = spread_panel(_HEROES if is_hero else SPREAD, _CAPTIONS[decision.topic])
    row = FRect(16, 42, _HEROES.width - 32, _HEROES.height - 62) if is_hero else SPREAD_ROW
    places = card_row(row, len(moves))
    step = places[1].x - places[0].x if len(places) > 1 else row.width
    for move, place in zip(moves, places, strict=True):
        card = lay_card(panel, cards.card(content, move.piece), place, move, seating)
        cards.name_in_a_crowd(
            content, card, move.piece, (row.width if place is places[-1] else step) / card.scale
        )
        if not is_hero:
            card.glow = LAMP if move == decision.suggested else None
            card.explain = partial(cards.card_tip, content, move.piece)
    return panel


def in_secret(content: Content, view: World, seat: int, seating: Seating) -> Node:
    hero = view.players[seat].hero
    sign = Picture(ART.card_back("side"), SIGN.inflate(-14, 4))
    return look_away(f"{subject(content, hero)} must choose", sign, {seat: hero}, seating)


def answers(decision: Decision) -> list[Answer]:
    """The buttons in the bar. A question about the map has one for its suggestion."""
    labels = {move: _BUTTONS[move.verb] for move in decision.moves if move.verb in _BUTTONS}
    match decision.topic:
        case "draw":
            labels = {move: f"Draw from the {move.piece}" for move in decision.moves}
        case "story-option":
            labels = {move: capital(move.piece) for move in decision.moves}
        case "target":
            labels = {move: move.target for move in decision.moves}
        case "story-cell" | "story-place" if decision.suggested:
            move = decision.suggested
            labels = {move: "Anywhere will do" if decision.topic == "story-cell" else move.target}
    return [Answer(label, move, move == decision.suggested) for move, label in labels.items()]


def _tokens(content: Content, moves: Sequence[Move], caption: str, seating: Seating) -> Node:
    panel = spread_panel(SPREAD, caption)
    rows = -(-len(moves) // _ABREAST)
    cells = split_across(
        (SPREAD_ROW.topleft, (SPREAD_ROW.width, min(54, SPREAD_ROW.height / rows - 2))), _ABREAST, 2
    )
    for index, move in enumerate(moves):
        row, along = divmod(index, _ABREAST)
        cell = panel.add(Box(cells[along].move(0, row * (cells[0].height + 2)), "#00000058", "#c9a25a40", 5))
        cell.key, cell.on_click = str(move), partial(seating.commit, Intent(move))
        cell.explain = partial(cards.card_tip, content, move.piece)
        side = min(cell.size) - 4
        if move.piece in content.item_of:
            token = cell.add(looks.item_token(content, move.piece))
            token.pos, token.scale = cell.size / 2, side / token.size.x
        else:
            cell.add(ART.face(content.kind_of(move.piece), centred(*cell.area.center, side)))
    return panel
