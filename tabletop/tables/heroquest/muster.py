"""The choices before a quest: the elements, the Spell Ring, and the order of play."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect, Vector2

from tabletop.games.heroquest import vocabulary as verbs
from tabletop.games.heroquest.content import Content
from tabletop.games.heroquest.state import Adventure
from tabletop.rules.decision import Decision
from tabletop.rules.moves import Move
from tabletop.scene.comfort import comfort
from tabletop.scene.node import Node, centred
from tabletop.scene.pieces import CARD_SIZE
from tabletop.scene.shapes import Label, Panel, Picture
from tabletop.scene.theme import BODY, GOLD, HEADING, SMALL
from tabletop.scene.widgets import Button, Look, split_across
from tabletop.tables.heroquest import looks
from tabletop.tables.heroquest.layout import AREAS
from tabletop.tables.heroquest.looks import ART
from tabletop.tables.intents import Intent
from tabletop.tables.parts.pages import board_cover
from tabletop.tables.table import Seating

TOPICS = ("element", "spell-ring", "order")
_ABREAST = 5


def question(content: Content, view: Adventure, decision: Decision, seating: Seating) -> Node:
    if decision.topic == "order":
        return _order(view, decision, seating)
    page = board_cover()
    fill = _elements if decision.topic == "element" else _spells
    return page.holding(*fill(content, page.area.inflate(-28, -28), decision, seating))


def _button(
    words: str, rect: FRect, move: Move, decision: Decision, seating: Seating, symbol: str | None = None
) -> Node:
    look: Look = "primary" if move == decision.suggested else "plain"
    return Button(words, rect, partial(seating.commit, Intent(move)), look=look, symbol=symbol, key=str(move))


def _elements(content: Content, area: FRect, decision: Decision, seating: Seating) -> Sequence[Node]:
    parts: list[Node] = []
    for move, cell in zip(decision.moves, split_across(area, len(decision.moves), 12), strict=True):
        parts.append(_button(move.piece, FRect(cell.topleft, (cell.width, 44)), move, decision, seating))
        names = content.elements[move.piece]
        step = (cell.height - 52) / len(names)
        for index, name in enumerate(names):
            row = Node((cell.x, cell.y + 52 + index * step, cell.width, step))
            top = 62 if comfort.text_scale == 1 else 0  # larger words need the picture's room
            if top:
                picture = centred(cell.width / 2, 30, 172, 60)
                row.add(Picture(looks.spell_picture(name), picture, crop=(0, 0.24, 1, 0.52), radius=5))
            title = row.add(
                Label(name, HEADING.sized(15).coloured(GOLD), (0, top, cell.width, 19 if top else 24))
            )
            top += int(title.size.y)
            words = content.spells[name].text
            row.add(Label(words, SMALL.coloured(BODY.colour), (0, top, cell.width, step - top - 2), top=True))
            parts.append(row)
    return parts


def _spells(content: Content, area: FRect, decision: Decision, seating: Seating) -> Sequence[Node]:
    moves = decision.moves
    abreast = max(_ABREAST, -(-len(moves) // 2))
    scale = min(1, area.width / abreast / (CARD_SIZE[0] + 6))
    cards = []
    for index, move in enumerate(moves):
        row, place = divmod(index, abreast)
        card = looks.spell_card(content, move.piece)
        card.scale = scale
        card.pos = Vector2(
            area.x + (place + 0.5) * area.width / abreast, area.y + (row + 0.5) * area.height / 2
        )
        card.key, card.on_click = str(move), partial(seating.commit, Intent(move))
        cards.append(card)
    return cards


def _order(view: Adventure, decision: Decision, seating: Seating) -> Node:
    panel = Panel("panel", FRect(AREAS.bar.topleft, (AREAS.bar.width, 130))).raised(4)
    panel.solid = True
    cells = split_across((16, 14, panel.size.x - 220, 102), len(view.heroes), 34)
    for index, (hero, cell) in enumerate(zip(view.heroes, cells, strict=True)):
        panel.holding(
            ART.portrait(hero.name, (cell.topleft, (cell.width, 78)), 5),
            Label(f"{index + 1}. {hero.name}", BODY, (cell.x, cell.bottom - 22, cell.width, 22)),
        )
        pair = {each.name for each in view.heroes[index : index + 2]}
        swaps = [
            move for move in decision.moves if move.verb == verbs.SWAP and {move.piece, move.target} == pair
        ]
        for move in swaps[:1]:
            panel.add(_button("", centred(cell.right + 17, 52, 30, 36), move, decision, seating, "swap"))
    begin = Move(decision.seat, verbs.BEGIN)
    return panel.holding(
        _button("Set out", centred(panel.size.x - 102, 65, 170, 52), begin, decision, seating)
    )
