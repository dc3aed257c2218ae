"""The armoury between two quests, and handing over gold, there or in the dungeon."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from tabletop.games.heroquest import vocabulary as verbs
from tabletop.games.heroquest.content import Content, Gear
from tabletop.games.heroquest.quests.library import campaign_quest
from tabletop.games.heroquest.state import Adventure, Hero
from tabletop.rules.decision import Decision
from tabletop.rules.moves import Move
from tabletop.rules.words import counted, listed
from tabletop.scene.dialog import Dialog
from tabletop.scene.node import Node, centred
from tabletop.scene.shapes import Box, Label, Picture
from tabletop.scene.theme import BODY, BRASS, CREAM, GOLD, HEADING, MUTED, SEPIA, SMALL, STRONG, WINE, WRITING
from tabletop.scene.tips import tip
from tabletop.scene.widgets import Button, split_across
from tabletop.tables.heroquest import looks
from tabletop.tables.heroquest.gestures import SMITH
from tabletop.tables.heroquest.layout import FOES, GOAL, ORDERS
from tabletop.tables.heroquest.looks import ART
from tabletop.tables.heroquest.sheets import purse_rect
from tabletop.tables.intents import Intent
from tabletop.tables.parts.layout import BOARD
from tabletop.tables.parts.pages import SAVED, titled_parchment
from tabletop.tables.table import Seating

_SHOP = 250  # the height of its picture
_ROWS = 2
_RESULTS_SHOWN = 5
_VERDICTS = {"won": "won", "lost": "lost", "given-up": "given up"}


def armoury(content: Content, view: Adventure) -> Iterator[Node]:
    shop = Picture(f"{ART.folder}/armoury", (BOARD.topleft, (BOARD.width, _SHOP)), crop=(0, 0.14, 1, 0.67))
    shop.targets = (SMITH,)
    sign = shop.add(Box(centred(BOARD.width / 2, _SHOP - 24, 560, 32), "#0b0d18e0", BRASS, 16))
    percent = content.numbers.resale_percent
    words = f"Drag a ware onto a hero to buy it. Drag gear up here to sell it for {percent}%."
    sign.add(Label(words, BODY, sign.area))
    yield shop
    wares, richest = list(content.armoury.values()), max(hero.gold for hero in view.heroes)
    abreast = -(-len(wares) // _ROWS)
    height = (BOARD.height - _SHOP - 18) / _ROWS
    for row in range(_ROWS):
        shelf = FRect(BOARD.x + 9, BOARD.y + _SHOP + 7 + row * height, BOARD.width - 18, height - 5)
        for gear, cell in zip(wares[row * abreast :], split_across(shelf, abreast, 5), strict=False):
            yield _ware(content, gear, cell, is_dear=gear.price > richest)
    yield _record(content, view)
    yield Label(SAVED, BODY.coloured(MUTED), (BOARD.x, ORDERS.y + 16, BOARD.width, 44))


def _ware(content: Content, gear: Gear, rect: FRect, *, is_dear: bool) -> Node:
    tile = Box(rect, "#2e2740", "#c9a25a80", 7).raised(2)
    picture = tile.add(looks.item_picture(gear.name, centred(rect.width / 2, 37, 64)))
    picture.alpha = 0.55 if is_dear else 1
    tile.holding(
        Label(gear.name, SMALL.sized(15).coloured(CREAM), (3, 69, rect.width - 6, 34)),
        ART.token_picture("gold", (rect.width / 2 - 29, rect.height - 24, 19, 19)),
        Label(
            str(gear.price),
            STRONG.coloured(MUTED if is_dear else GOLD),
            (rect.width / 2 - 7, rect.height - 25, 46, 21),
            "left",
        ),
    )
    tile.piece = gear.name
    return tile.explained(partial(looks.gear_tip, content, gear.name, f"**{gear.price} gold.**"))


def _record(content: Content, view: Adventure) -> Node:
    page = titled_parchment(GOAL.union(FOES), "The armoury", 19, 42)
    inner, results = GOAL.width - 32, view.results or []
    y = 50.0
    for result in results[-_RESULTS_SHOWN:]:
        fallen = f" The {listed(result.fallen)} fell." if result.fallen and result is results[-1] else ""
        rounds = counted(result.rounds, "round")
        words = f"**Quest {result.quest}** {_VERDICTS[result.verdict]}, {rounds}.{fallen}"
        y += page.add(Label(words, WRITING.sized(16), (16, y, inner, 0), "left")).size.y + 4
    quest, top = campaign_quest(content, view.number), page.size.y - 246
    again = " again" if results and results[-1].quest == view.number else ""
    return page.holding(
        Label(f"Next: quest {view.number}{again}", STRONG.coloured(SEPIA), (16, top, inner, 24)),
        Picture(looks.quest_picture(quest.picture), (16, top + 27, inner, 92), crop=looks.SCENE, radius=5),
        Label(quest.name, HEADING.coloured(WINE), (16, top + 122, inner, 40)),
        Label(quest.objective.text, WRITING.sized(16), (16, top + 162, inner, 74), top=True),
    )


def purses(view: Adventure, decision: Decision, seating: Seating) -> Iterator[Node]:
    """A hero's gold is a button while any of it may be given."""
    for hero in view.heroes:
        gifts = [move for move in decision.moves if move.verb == verbs.GIVE and _is_gold(hero, move)]
        if gifts:
            button = Box(purse_rect(view, hero).inflate(4, 2), None, BRASS, 6)
            button.key, button.on_click = f"gold {hero.name}", partial(_offer_gold, hero, gifts, seating)
            yield button.explained(partial(tip, f"Gold: {hero.gold}", "Press to give some to another hero."))


def _is_gold(hero: Hero, move: Move) -> bool:
    return verbs.thing_of(hero.name, move.piece) not in ("", *hero.gear)


def _offer_gold(giver: Hero, gifts: list[Move], seating: Seating) -> None:
    receivers = list(dict.fromkeys(move.target for move in gifts))
    dialog = Dialog((640, 150 + 52 * len(receivers)), f"The {giver.name}'s {giver.gold} gold")
    for index, name in enumerate(receivers):
        y, moves = 74 + 52 * index, [move for move in gifts if move.target == name]
        dialog.panel.holding(
            ART.face(name, (32, y, 42, 42)), Label(f"To the {name}", BODY, (82, y, 130, 42), "left")
        )
        for move, cell in zip(moves, split_across((216, y + 3, 392, 36), len(moves)), strict=True):
            give = dialog.closing(partial(seating.commit, Intent(move)))
            dialog.panel.add(Button(verbs.thing_of(giver.name, move.piece), cell, give, key=str(move)))
    dialog.answer_with([("Cancel", None)])
    seating.open(dialog)
