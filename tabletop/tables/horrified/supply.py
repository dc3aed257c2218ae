"""The bottom of the table: the decks, the bag, the perks in hand and the terror track."""

from collections.abc import Iterator
from functools import partial

from pygame import Vector2

from tabletop.games.horrified.content import Content
from tabletop.games.horrified.sharing import held
from tabletop.games.horrified.state import State
from tabletop.rules.words import counted
from tabletop.scene.arrangement import Spot
from tabletop.scene.node import Node, centred
from tabletop.scene.pieces import CARD_SIZE, fan
from tabletop.scene.shapes import Label
from tabletop.scene.theme import WHITE, Style
from tabletop.scene.tips import tip
from tabletop.tables.horrified import cards
from tabletop.tables.horrified.layout import BAG, DECK_SCALE, MONSTER_DECK, MONSTER_DISCARDS, PERK_DECK
from tabletop.tables.horrified.looks import ART
from tabletop.tables.keeping import Kept
from tabletop.tables.parts.art import card_place
from tabletop.tables.parts.layout import FAN
from tabletop.tables.parts.track import track, track_mark

_FAN_SCALE = 0.72
_TERROR_COLOURS = ("#35456a", "#4a3f66", "#613858", "#7a2f48", "#922638", "#ad2030", "#c42428", "#e02a22")


def fixtures(content: Content, view: State, kept: Kept) -> list[Node]:
    counts = len(view.monster_deck), len(view.perk_deck), len(view.bag)
    return [kept.made(counts, _piles, *counts), kept.made(view.terror, _terror_track, content, view.terror)]


def _piles(monster_cards: int, perks: int, items: int) -> Node:
    drawn = f"{counted(monster_cards, 'card')} left. Each turn draws one; if none is left, you lose."
    earned = f"{counted(perks, 'card')} left. Bring a villager to safety to draw one."
    inside = f"{counted(items, 'item')} inside. When it is empty, the discards go back in."
    bag = ART.token_picture("bag", centred(BAG.x, BAG.y, 46)).raised()
    bag.add(Label(str(items), Style("title", 15, WHITE), (0, 20, 46, 20)).outlined())
    return Node().holding(
        ART.deck("monster", monster_cards, MONSTER_DECK, DECK_SCALE).explained(
            partial(tip, "Monster deck", drawn)
        ),
        card_place(MONSTER_DISCARDS, DECK_SCALE),
        ART.deck("perk", perks, PERK_DECK, 0.21).explained(partial(tip, "Perk deck", earned)),
        bag.explained(partial(ART.token_tip, "bag", "Item bag", inside)),
    )


def spots(content: Content, view: State, layer: Node) -> Iterator[Spot]:
    yield Spot(
        "terror",
        "",
        partial(ART.token, "terror"),
        layer,
        track_mark(_terror_levels(content), view.terror),
        0.62,
    )
    if view.monster_discards:
        last = content.cards[view.monster_discards[-1]]
        yield Spot(
            f"{last.name} against {list(view.monsters)}", "discards",
            partial(cards.monster_card, content, last.name, list(view.monsters)),
            layer, MONSTER_DISCARDS, DECK_SCALE,
            explain=partial(cards.monster_card_tip, content, last, list(view.monsters)),
        )  # fmt: skip
    if view.dawns:
        words = f"Break of Dawn has cancelled the next {counted(view.dawns, 'monster phase')}."
        explain = partial(ART.token_tip, "dawn", "Dawn", words)
        yield Spot(
            "dawn", "", partial(ART.token, "dawn"), layer, MONSTER_DECK - (2, 14), 1.05, explain=explain
        )


def fan_spots(content: Content, view: State, layer: Node) -> Iterator[Spot]:
    """Anyone may play a perk on any turn, so all of them lie in one fan, each with its owner's face."""
    perks = [(hero.name, perk) for hero in view.heroes for perk in hero.perks]
    width, height = Vector2(CARD_SIZE) * _FAN_SCALE
    places = fan(len(perks), FAN.width - width - 16, width + 2)
    for (owner, perk), (across, down, angle) in zip(perks, places, strict=True):
        yield Spot(
            f"{held(owner, perk)} in the fan", "fan", partial(cards.perk_card, content, perk, owner), layer,
            pos=(FAN.centerx + across, FAN.top + height / 2 + down), scale=_FAN_SCALE, angle=angle,
            piece=held(owner, perk),
            explain=partial(cards.perk_tip, content, perk, owner),
            comes_from=PERK_DECK,
        )  # fmt: skip


def _terror_levels(content: Content) -> range:
    return range(content.numbers.terror_limit + 1)


def _terror_track(content: Content, terror: int) -> Node:
    limit = content.numbers.terror_limit
    words = f"It rises whenever a hero or a villager is defeated. At {limit}, you lose."
    panel = track(f"Terror {terror} of {limit}", _terror_levels(content), _TERROR_COLOURS)
    return panel.explained(partial(ART.token_tip, "terror", f"Terror: {terror}", words))
