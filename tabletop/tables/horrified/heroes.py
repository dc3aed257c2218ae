"""The heroes' panels: who they are, their actions, and all that they hold."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect, Vector2

from tabletop.games.horrified.content import Content
from tabletop.games.horrified.sharing import held
from tabletop.games.horrified.state import Hero, State
from tabletop.scene.arrangement import Spot
from tabletop.scene.node import Node
from tabletop.scene.pieces import CARD_SIZE, TOKEN_SIZE
from tabletop.scene.shapes import Label
from tabletop.scene.theme import SMALL
from tabletop.tables.horrified import cards, looks
from tabletop.tables.horrified.layout import PERK_DECK
from tabletop.tables.horrified.looks import ART
from tabletop.tables.keeping import Kept
from tabletop.tables.parts.layout import LEFT, column
from tabletop.tables.parts.player_panel import PlayerPanel, Presence

_TALLEST = 390
_MARKS = {
    "Soul sign": ("soul", "Each Reincarnated Soul card pulls this hero toward the Mummy."),
    "Hunted emblem": ("hunted", "Each The Hunt Is On card sends the Wolf Man after this hero."),
}


class HeroPanel(PlayerPanel):
    def __init__(self, content: Content, hero: Hero, player: str, rect: FRect, actions: int | None) -> None:
        badge = content.badges[hero.name]
        presence = Presence(
            figure=hero.name,
            player=player,
            text=badge.text,
            allowed=badge.actions,
            actions=actions,
            explain=partial(looks.figure_tip, content, hero.name),
            trouble="" if hero.space else "Defeated",
        )
        super().__init__(ART, rect, presence, room_below=84)
        self.content, self.hero = content, hero
        self.targets = (hero.name,)
        self._satchel = FRect(11, self.top, self.size.x - 22, self.size.y - self.top - 10)
        if not (hero.items or hero.perks or hero.marks) and self._satchel.height > 60:
            self.add(
                Label("No items", SMALL._replace(face="italic"), self._satchel.move(14, 0).inflate(-28, 0))
            )

    def spots(self, layer: Node) -> Iterator[Spot]:
        content, hero = self.content, self.hero
        items = sorted(hero.items, key=partial(looks.item_order, content))
        side, places = _grid(self._satchel.move(self.pos), len(items) + len(hero.marks) + len(hero.perks))
        scale = side / TOKEN_SIZE
        for item in items:
            how = "Drag it onto a monster or its mat to spend it, or onto a hero to share it."
            pos = next(places)
            yield Spot(
                item, hero.name, partial(looks.item_token, content, item), layer, pos, scale,
                depth=-pos.x, piece=held(hero.name, item), targets=("", hero.name),
                explain=partial(looks.item_tip, content, item, how),
            )  # fmt: skip
        for mark in hero.marks:
            picture, words = _MARKS[mark]
            explain = partial(ART.token_tip, picture, mark, words)
            yield Spot(
                mark, hero.name, partial(ART.token, picture), layer, next(places), scale, explain=explain
            )
        for perk in hero.perks:
            yield Spot(
                f"{perk} in hand", hero.name, partial(cards.perk_card, content, perk), layer, next(places),
                scale=side / CARD_SIZE[1] * 1.08,
                piece=held(hero.name, perk),
                explain=partial(cards.perk_tip, content, perk, hero.name),
                comes_from=PERK_DECK,
            )  # fmt: skip


def hero_panels(content: Content, view: State, players: Sequence[str], kept: Kept) -> list[HeroPanel]:
    panels = []
    for hero, rect in zip(view.heroes, column(LEFT, len(view.heroes), _TALLEST), strict=True):
        shown = hero, players[hero.seat], rect, view.actions if hero.seat == view.active else None
        panels.append(kept.made(shown, HeroPanel, content, *shown))
    return panels


def _grid(room: FRect, count: int) -> tuple[float, Iterator[Vector2]]:
    """The largest tokens that fit. Below a size that can be read, they overlap instead."""
    side = next(
        (side for side in range(46, 23, -1) if room.width // side * (room.height // side) >= count), 24
    )
    rows = max(1, int(room.height // side))
    across = max(int(room.width // side), -(-count // rows))
    step = min(side + 2, (room.width - side) / max(1, across - 1))
    corner = Vector2(room.topleft) + (side / 2, side / 2 + min(4, (room.height - rows * side) / 2))
    return side, (corner + (index % across * step, index // across * side) for index in range(count))
