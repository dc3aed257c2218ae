"""The heroes' panels: who they are, their actions, and all that they hold."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect, Vector2

from tabletop.games.horrified.content import Content
from tabletop.games.horrified.sharing import held
from tabletop.games.horrified.state import Hero, State
from tabletop.scene.arrangement import Spot
from tabletop.scene.node import Node, centred
from tabletop.scene.pieces import CARD_SIZE, TOKEN_SIZE
from tabletop.scene.shapes import Box, Label, Panel, Picture
from tabletop.scene.theme import ALARM, CREAM, GOLD, HEADING, LAMP, SMALL
from tabletop.tables.horrified import cards, looks
from tabletop.tables.horrified.layout import PERK_DECK
from tabletop.tables.horrified.looks import ART
from tabletop.tables.parts.layout import LEFT, column

_TALLEST = 390
_PORTRAIT_FROM = 180
_ABILITY_FROM = 250
_MARKS = {
    "Soul sign": ("soul", "Each Reincarnated Soul card pulls this hero toward the Mummy."),
    "Hunted emblem": ("hunted", "Each The Hunt Is On card sends the Wolf Man after this hero."),
}


class HeroPanel(Panel):
    shadow = 4.0

    def __init__(self, content: Content, view: State, hero: Hero, player: str) -> None:
        super().__init__("panel", column(LEFT, len(view.heroes), _TALLEST)[hero.seat])
        self.content, self.hero, self.player = content, hero, player
        self.targets = (hero.name,)
        self._is_active = hero.seat == view.active
        self._actions = view.actions if self._is_active else None
        top = self._portrait_head() if self.size.y >= _PORTRAIT_FROM else self._badge_head()
        self._satchel = FRect(11, top, self.size.x - 22, self.size.y - top - 10)
        if not (hero.items or hero.perks or hero.marks) and self._satchel.height > 60:
            self.add(
                Label("No items", SMALL._replace(face="italic"), self._satchel.move(14, 0).inflate(-28, 0))
            )
        if self._is_active:
            self.add(Box(self.area, None, LAMP, 8, 2.5))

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

    def _portrait_head(self) -> float:
        name, width = self.hero.name, self.size.x
        height = min(132, self.size.y * 0.62 - 58)
        picture = self.add(ART.portrait(name, (7, 7, width - 14, height), 4))
        picture.explain = partial(looks.figure_tip, self.content, name)
        if self.hero.space is None:
            picture.tint = "#707088"
        self.add(ART.name_ribbon(name, centred(width / 2, height + 9, width - 22, 30)))
        y = height + 24
        self._status(FRect(13, y, width - 26, 20))
        y += 22
        if self.size.y >= _ABILITY_FROM:
            self.add(Label(self.content.badges[name].text, SMALL, (13, y, width - 26, 33), "left"))
            y += 35
        self.add(Box((13, y, width - 26, 1), "#c9a25a60"))
        return y + 3

    def _badge_head(self) -> float:
        name = self.hero.name
        self.add(ART.face(name, (8, 8, 42, 42))).explained(partial(looks.figure_tip, self.content, name))
        self.add(
            Label(
                name,
                HEADING.coloured(GOLD if self._is_active else CREAM),
                (55, 9, self.size.x - 68, 20),
                "left",
            )
        )
        self._status(FRect(55, 29, self.size.x - 66, 19))
        return 51

    def _status(self, row: FRect) -> None:
        """The player's name, and a diamond for each action."""
        allowed = self.content.badges[self.hero.name].actions
        count = max(allowed, self._actions or 0)
        step = min(row.height * 0.8, row.width * 0.56 / count)
        for index in range(count):
            lit = self._actions is not None and index < self._actions
            place = centred(
                row.right - (count - index - 0.5) * step, row.centery, row.height * 0.83, row.height
            )
            self.add(Picture("common/pip" if lit else "common/pip-spent", place))
        words, colour = (self.player, CREAM) if self.hero.space else ("Defeated", ALARM)
        self.add(
            Label(
                words,
                SMALL.sized(15.5).coloured(colour),
                (row.x, row.y, row.width - count * step - 2, row.height),
                "left",
            )
        )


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
