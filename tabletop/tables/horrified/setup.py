"""Choosing heroes and monsters before a game."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import FRect

from tabletop.assets import slug
from tabletop.games.horrified.content import Content
from tabletop.games.horrified.monsters.monster import Monster
from tabletop.games.horrified.setup import FIRST_GAME, LEVELS, heroes_for
from tabletop.rules.chance import Chance
from tabletop.rules.game import Game
from tabletop.rules.words import counted
from tabletop.scene.node import Node, centred
from tabletop.scene.shapes import Box, Label, Panel, disc, icon
from tabletop.scene.theme import CREAM, GOLD, HEADING, INK, LAMP, MUTED, SMALL, TITLE
from tabletop.scene.widgets import Button, split_across, switch
from tabletop.tables.horrified.looks import ART
from tabletop.tables.title import Setup


class HorrifiedSetup(Setup):
    def __init__(self, game: Game[Any, Content], changed: Callable[[], None]) -> None:
        super().__init__(game, changed)
        self._content = game.content
        self._heroes: list[str | None] = [None] * game.player_counts[-1]  # None is at random
        self._monsters = [name for name in self._content.monsters if slug(name) in FIRST_GAME]
        self._level = len(self._monsters)
        self._at_random = False

    def options(self, players: int, seed: int) -> dict[str, object]:
        chance = Chance.seeded(~seed)
        heroes = [self._hero(seat, players) for seat in range(players)]
        free = [name for name in heroes_for(self._content, players) if name not in heroes]
        chosen = [] if self._at_random else self._monsters
        others = [name for name in self._content.monsters if name not in chosen]
        chance.shuffle(free)
        chance.shuffle(others)
        return {
            "heroes": [hero or free.pop() for hero in heroes] if any(heroes) else None,
            "monsters": (chosen + others)[: self._level],
        }

    # Heroes

    def seat_choice(self, seat: int, players: int, rect: FRect) -> Node:
        hero, choice = self._hero(seat, players), Node(rect)
        picture = FRect(0, 0, rect.width, rect.height - 56)
        name = centred(rect.width / 2, picture.bottom, rect.width - 6, 32)
        if hero:
            badge = self._content.badges[hero]
            choice.holding(ART.portrait(hero, picture, 5), ART.name_ribbon(hero, name))
            words = f"{counted(badge.actions, 'action')}. {badge.text}"
        else:
            choice.add(Box(picture, "#14111e", "#c9a25a60", 5))
            choice.add(icon("dice", centred(*picture.center, 54), MUTED))
            choice.add(ART.name_ribbon("Any hero", name))
            words = "Dealt at random. Use the arrows to choose one."
        choice.add(Label(words, SMALL.coloured(CREAM), (0, picture.bottom + 17, rect.width, 38)))
        for step, symbol, x in ((-1, "left", 17), (1, "right", rect.width - 17)):
            turn = partial(self._next_hero, seat, players, step)
            choice.add(
                Button(
                    "", centred(x, picture.centery, 28, 36), turn, symbol=symbol, key=f"hero {seat} {symbol}"
                )
            )
        return choice

    def remove_seat(self, seat: int) -> None:
        self._heroes = [*self._heroes[:seat], *self._heroes[seat + 1 :], None]

    def _hero(self, seat: int, players: int) -> str | None:
        return self._heroes[seat] if self._heroes[seat] in heroes_for(self._content, players) else None

    def _next_hero(self, seat: int, players: int, step: int) -> None:
        taken = self._heroes[:seat] + self._heroes[seat + 1 :]
        ring = [None, *(name for name in heroes_for(self._content, players) if name not in taken)]
        self._heroes[seat] = ring[(ring.index(self._hero(seat, players)) + step) % len(ring)]
        self.changed()

    # Monsters

    def game_choices(self, rect: FRect) -> Node:
        area = Node(rect)
        levels = {count: f"{level}: {count}" for count, level in LEVELS.items()}
        area.add(Label("Monsters", TITLE.coloured(GOLD), (4, 0, 150, 34), "left"))
        area.add(switch("level", (160, 0, 420, 34), levels, self._level, self._set_level))
        area.add(
            switch(
                "monsters",
                (604, 0, 240, 34),
                {False: "Chosen", True: "At random"},
                self._at_random,
                self._set_random,
            )
        )
        area.add(
            Label(self._advice(), SMALL.sized(16).coloured(CREAM), (860, 0, rect.width - 864, 34), "right")
        )
        cells = split_across((0, 42, rect.width, rect.height - 42), len(self._content.monsters))
        return area.holding(*map(self._monster_card, self._content.monsters.values(), cells))

    def _advice(self) -> str:
        left = self._level - (0 if self._at_random else len(self._monsters))
        if left:
            return f"{counted(left, 'monster')} will be drawn at random."
        return "Dracula and the Creature make a good first game."

    def _monster_card(self, monster: Monster[Any], rect: FRect) -> Node:
        chosen = monster.name in self._monsters and not self._at_random
        card = Panel("panel", rect).raised(4)
        card.key, card.on_click = monster.name, partial(self._toggle, monster.name)
        picture = FRect(7, 7, rect.width - 14, 100)
        for figure, part in zip(monster.figures, split_across(picture, len(monster.figures), 0), strict=True):
            card.add(ART.portrait(figure.name, part, 4)).tint = None if chosen else "#8c88a0"
        words = f"{monster.task_text} {monster.defeat_text}"
        card.holding(
            ART.name_ribbon(monster.name, centred(rect.width / 2, 108, rect.width - 14, 30)),
            Label(monster.goal, HEADING.sized(14).coloured(GOLD), (10, 125, rect.width - 20, 18)),
            Label(words, SMALL.coloured(CREAM), (12, 145, rect.width - 24, rect.height - 155), top=True),
        )
        if chosen:
            card.holding(
                Box(card.area, None, LAMP, 8, 3),
                disc((10, 10, 26, 26), LAMP, INK),
                icon("tick", (14, 14, 18, 18), INK),
            )
        return card

    def _set_level(self, level: int) -> None:
        self._level, self._monsters = level, self._monsters[:level]
        self.changed()

    def _set_random(self, at_random: bool) -> None:
        self._at_random = at_random
        self.changed()

    def _toggle(self, name: str) -> None:
        """One more than the level allows raises the level; at the top, it takes the oldest one's place."""
        if self._at_random:
            self._at_random, self._monsters = False, []
        if name in self._monsters:
            self._monsters.remove(name)
            self._level = max(min(LEVELS), self._level - 1)
        else:
            self._monsters = [*self._monsters, name][-max(LEVELS) :]
            self._level = max(self._level, len(self._monsters))
        self.changed()
